// Smooth noise, for patterns that need no texture.
#include "lib/random.glsl"

// Value noise: random values on a grid, smoothly interpolated. It runs from 0 to 1.
float value_noise(vec3 at) {
    uvec3 cell = uvec3(ivec3(floor(at)) + 1024);
    vec3 blend = smoothstep(0.0, 1.0, fract(at));
    uvec4 corners = cell.y * 7919u + cell.z * 104729u + uvec4(0u, 7919u, 104729u, 112648u) + cell.x;
    vec4 low = vec4(hash(corners.x), hash(corners.y), hash(corners.z), hash(corners.w));
    vec4 high = vec4(hash(corners.x + 1u), hash(corners.y + 1u), hash(corners.z + 1u), hash(corners.w + 1u));
    vec4 x = mix(low, high, blend.x);
    vec2 y = mix(x.xz, x.yw, blend.y);
    return mix(y.x, y.y, blend.z) / 4294967296.0;
}

// A random number from 0 to 1 for a cell of a plane.
float cell_noise(vec2 cell) {
    return float(hash(uint(int(cell.x)) + 7919u * uint(int(cell.y)))) / 4294967296.0;
}

// Value noise on a plane, from -0.5 to 0.5, and then its slopes along x and y.
vec3 noise_and_slope(vec2 at) {
    vec2 cell = floor(at);
    vec2 part = at - cell;
    vec2 blend = part * part * (3.0 - 2.0 * part);
    float a = cell_noise(cell), b = cell_noise(cell + vec2(1.0, 0.0));
    float c = cell_noise(cell + vec2(0.0, 1.0)), d = cell_noise(cell + 1.0);
    return vec3(mix(mix(a, b, blend.x), mix(c, d, blend.x), blend.y) - 0.5,
                6.0 * part * (1.0 - part) * vec2(mix(b - a, d - c, blend.y), mix(c - a, d - b, blend.x)));
}

// Fractal noise (fBm), with its slopes: each octave is twice as fine and half as strong as the last.
// Octaves that are finer than `blur`, the width of a pixel, fade out, or they would shimmer.
vec3 fractal_noise(vec2 at, int octaves, float blur) {
    vec3 sum = vec3(0.0);
    mat2 grid = mat2(1.0);
    float size = 1.0;
    for (int i = 0; i < octaves && size > 1.5 * blur; ++i) {
        vec3 octave = noise_and_slope(grid * at + 17.3 * float(i));
        sum += vec3(octave.x, octave.yz * grid) * size * saturate(size / max(3.0 * blur, 1e-9) - 0.5);
        grid = mat2(1.6, 1.2, -1.2, 1.6) * grid;  // turning each octave hides the grid
        size *= 0.5;
    }
    return sum;
}

// Interleaved gradient noise (Jimenez, 2014), from 0 to 1. Neighbouring pixels get very different
// values, and so does one pixel in consecutive frames, so a few of either average out well.
float pixel_noise(ivec2 pixel, uint frame) {
    vec2 at = vec2(pixel) + 5.588238 * float(frame % 64u);
    return fract(52.9829189 * fract(dot(at, vec2(0.06711056, 0.00583715))));
}
