// What the emitter keeps for each particle, and what a kind of particle has in common.

struct State {
    vec3 position;
    float age;      // in seconds; below 0 in a free slot
    vec3 velocity;  // for a piece of trail, the segment that it covers
    uint tag;       // 18 bits of tint, 12 bits for chance_of(), and the two flags below
};

const uint is_child = 1u;  // born where another particle died
const uint is_trail = 2u;  // a piece of trail left behind by another particle

uint make_tag(vec3 srgb_tint, float chance, uint flags) {
    uvec3 tint = uvec3(round(63.0 * srgb_tint));
    return tint.r << 26u | tint.g << 20u | tint.b << 14u | uint(4095.0 * chance) << 2u | flags;
}

vec3 tint_of(uint tag) {
    return vec3(uvec3(tag) >> uvec3(26u, 20u, 14u) & 63u) / 63.0;
}

// Returns the random cut in lifetime, 0 to 1. A trail piece keeps its particle's life_of() here.
float chance_of(uint tag) {
    return float(tag >> 2u & 4095u) / 4095.0;
}

// KindParams in scenes/emitter/settings.hpp says what these are.
struct Kind {
    float lifetime;
    float variety;
    float speed;
    float speed_variety;
    float weight;
    float drag;
    float curl;
    float trail;
    float size;
    float brightness;
    float cover;
    float stretch;
    float lit;
};
uniform Kind parent;
uniform Kind child;

Kind kind_of(uint tag) {
    if ((tag & is_child) != 0u) {
        return child;
    }
    return parent;
}

float lifetime_of(uint tag) {
    Kind kind = kind_of(tag);
    return (tag & is_trail) != 0u ? kind.trail : kind.lifetime * (1.0 - kind.variety * chance_of(tag));
}

// Returns the particle's normalised age, from 0 at birth to 1 at death.
float life_of(State state) {
    return clamp(state.age / max(lifetime_of(state.tag), 1e-6), 0.0, 1.0);
}
