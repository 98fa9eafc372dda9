#include "lib/color.glsl"

// A linear colour that grows steadily lighter from 0 to 1: through violet and orange to pale yellow.
vec3 heat(float amount) {
    const uint stops[5] = uint[](0x08061cu, 0x4b1d8au, 0xc8357au, 0xff9a3cu, 0xfffbd0u);
    float along = clamp(amount, 0.0, 0.9999) * 4.0;
    return srgb_to_linear(mix(hex(stops[int(along)]), hex(stops[int(along) + 1]), fract(along)));
}
