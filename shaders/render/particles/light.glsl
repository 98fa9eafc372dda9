// Additive blending for the compute splatter. Light is accumulated in fixed point with 32-bit
// integer atomics, which are the only atomics that OpenGL 4.5 has.
//
// Atomics are the main cost of a splat, so red, green and blue are bit fields of one word, `fine`,
// and one atomic adds all three. A field overflows easily, but the atomic returns the old word,
// which shows whether it did. The carry is then added to the channel's counter in `coarse`. Carries
// are as rare as bright pixels, however many particles there are.

layout(std430) restrict buffer Fine { uint fine[]; };
layout(std430) restrict buffer Coarse { uint coarse[]; };  // three for each pixel

const float steps_per_unit = 2048.0;
const uvec3 field_start = uvec3(0u, 11u, 22u);
const uvec3 field_bits = uvec3(11u, 11u, 10u);
const uvec3 field_mask = (uvec3(1u) << field_bits) - 1u;
const float brightest = 1000.0;          // tone mapping shows no difference above this
const uint most_carries = 1u << 20u;

void add_carries(uint pixel, uvec3 carries) {
    if (carries == uvec3(0u)) {
        return;
    }
    for (uint channel = 0u; channel < 3u; ++channel) {
        uint at = 3u * pixel + channel;
        if (carries[channel] > 0u && atomicAdd(coarse[at], carries[channel]) > most_carries) {
            atomicMin(coarse[at], most_carries);  // saturate far beyond white, and never wrap round
        }
    }
}

// `dither` is uniformly distributed from 0 to 1, and makes the rounding stochastic, so that light
// fainter than one fixed-point step is right on average.
uvec3 light_steps(vec3 light, float dither) {
    return uvec3(clamp(light, 0.0, brightest) * steps_per_unit + dither);
}

uint pack_fields(uvec3 steps) {
    uvec3 fields = (steps & field_mask) << field_start;
    return fields.r | fields.g | fields.b;
}

uvec3 unpack_fields(uint word) {
    return uvec3(word) >> field_start & field_mask;
}

// Returns what didn't fit when `steps` were added to the word `old`. A carry also spills into the next
// field, as one step in 2,048, which is too little to see.
uvec3 carries_of(uint old, uvec3 steps) {
    uint added = pack_fields(steps);
    uint sum = old + added;
    return (steps >> field_bits) + uvec3(uvec2(old ^ added ^ sum) >> field_start.gb & 1u, sum < old);
}

void add_light(uint pixel, uvec3 steps) {
    uint added = pack_fields(steps);
    uint old = added == 0u ? 0u : atomicAdd(fine[pixel], added);
    add_carries(pixel, carries_of(old, steps));
}

// Returns the pixel's accumulated light, and clears it for the next frame.
vec3 take_light(uint pixel) {
    uvec3 steps = unpack_fields(fine[pixel]);
    uvec3 carries = uvec3(coarse[3u * pixel], coarse[3u * pixel + 1u], coarse[3u * pixel + 2u]);
    fine[pixel] = 0u;
    if (carries != uvec3(0u)) {
        coarse[3u * pixel] = coarse[3u * pixel + 1u] = coarse[3u * pixel + 2u] = 0u;
    }
    return (vec3(steps) + vec3(carries) * vec3(field_mask + 1u)) / steps_per_unit;
}
