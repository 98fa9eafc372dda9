// The rambler's surface hook: each has a coat, a fur and a scarf of its own.
#include "lib/color.glsl"
#include "lib/random.glsl"

const uint coats[8] = uint[](0xe4483cu, 0xf5b52eu, 0x2f8fd0u, 0x22a596u, 0xf0833au, 0x8a62c8u, 0xf08aa8u, 0x34508fu);
const uint furs[8] = uint[](0xe8933fu, 0xf3e2c4u, 0xb07a4eu, 0xa9a6b0u, 0xd9b27cu, 0xfaf4ecu, 0xc8693au, 0x76625cu);
const uint wools[4] = uint[](0xfff0d0u, 0xffd23eu, 0xe8403au, 0x7fd8d0u);

void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) {
    uint lots = hash(uint(vertex.data.w) + 5u);
    vec3 paint = mix(mix(hex(coats[lots % 8u]), hex(furs[lots / 8u % 8u]), vertex.uv.x), hex(wools[lots / 64u % 4u]), vertex.uv.y);
    surface.albedo *= mix(vec3(1.0), srgb_to_linear(paint), vertex.color.a);
    surface.roughness = luminance(surface.albedo) < 0.015 ? 0.2 : 0.8;  // the eyes shine
}
