// Where everything starts. A galaxy is a heavy core, a disc of stars, and a round halo of dark matter.
#include "lib/color.glsl"
#include "lib/random.glsl"

uniform uint seed;
uniform int start;
uniform float miss;
uniform float tilt;

const float core_mass = 2.4, disc_mass = 0.5, halo_mass = 3.1;
const float halo_radius = 2.0;

struct Star {
    vec3 pos;
    vec3 vel;
    vec3 color;  // sRGB
    float light;
};

// The speed of a circular orbit. Each part pulls like a Plummer sphere, whose mass thins out beyond a radius.
float circular_speed(float r, float softening) {
    vec3 masses = start == START_PLANETS ? vec3(core_mass, 0.0, 0.0) : vec3(core_mass, disc_mass, halo_mass);
    vec3 radii = vec3(softening, 1.2, halo_radius);
    return r * sqrt(dot(masses, pow(r * r + radii * radii, vec3(-1.5))));
}

float plummer_radius(inout Random random, float radius) {
    return radius * inversesqrt(pow(between(random, 1e-5, 0.9), -2.0 / 3.0) - 1.0);
}

// A place on one of two trailing, logarithmic spiral arms. The disc thins out exponentially.
vec3 on_an_arm(inout Random random, float looseness) {
    float r = 0.25 - 0.85 * log(between(random, 0.06, 1.0) * between(random, 0.06, 1.0));
    float angle = pi * floor(2.0 * unit(random)) + 2.9 * log(r + 0.3) + looseness * blur(random).x;
    return r * vec3(circle(angle), 0.0).xzy;
}

Star disc_star(inout Random random, float softening) {
    Star star;
    float kind = unit(random);
    vec3 axis = vec3(0.0, 1.0, 0.0);
    if (kind < 0.14) {  // the bulge, of old stars whose orbits lie every way
        star.pos = plummer_radius(random, 0.3) * direction(random) * vec3(1.0, 0.7, 1.0);
        axis = direction(random) + 0.6 * axis;
        star.color = hex(0xffcf94u);
    } else if (kind < 0.8) {  // the disc, which is bluer farther out
        star.pos = on_an_arm(random, kind < 0.42 ? 3.0 : 0.75) + blur(random) * vec3(0.16, 0.07, 0.16);
        star.color = mix(hex(0xffc98fu), hex(0x86aaffu), smoothstep(0.5, 1.9, length(star.pos)));
    } else {  // young clusters, some in glowing hydrogen
        Random cluster = random_for(seed + 7u, uint(1400.0 * unit(random) * unit(random)));
        star.pos = 1.12 * on_an_arm(cluster, 0.42) + blur(random) * between(cluster, 0.025, 0.13) * vec3(1.0, 0.4, 1.0);
        star.color = unit(cluster) < 0.24 ? hex(0xff6f9cu) : hex(0x7cb4ffu);
    }
    star.vel = circular_speed(length(star.pos), softening) * normalize(cross(axis, star.pos) + 1e-9);
    star.light = 0.45 * inversesqrt(between(random, 1e-5, 1.0));  // a few are far brighter than the rest
    return star;
}

// The halo doesn't turn. Random motions hold it up, and are faster where the potential is deeper.
Star halo_star(inout Random random) {
    float r = plummer_radius(random, halo_radius);
    float depth = (core_mass + disc_mass) / length(vec2(r, 1.0)) + halo_mass / length(vec2(r, halo_radius));
    return Star(r * direction(random), sqrt(depth) * blur(random), hex(0x8f84c8u), 0.15);
}

// Takes a star from its galaxy's own coordinates to the world's.
Star in_galaxy(Star star, uint galaxy) {
    if (start == START_PLANETS) {
        return star;
    }
    float side = galaxy == 0u ? -1.0 : 1.0;
    float angle = radians(galaxy == 0u ? 12.0 : tilt);
    star.pos.xy = rotate(star.pos.xy, side * angle);
    star.vel.xy = rotate(star.vel.xy, side * angle);
    star.pos += side * vec3(4.4, 0.0, 0.6);
    star.vel -= side * vec3(0.42, 0.0, 0.7 * miss + 0.06);
    return star;
}

// Bodies 0 and 1 are the cores. Two in five of each galaxy's others are its halo.
bool is_dark(uint body) {
    return body / 2u % 5u < 2u;
}

Star body_star(uint body, float softening) {
    Random random = random_for(seed, body);
    if (body < (start == START_PLANETS ? 1u : 2u)) {
        return in_galaxy(Star(vec3(0.0), vec3(0.0), hex(0xfff0d8u), 4.0), body);
    }
    if (start == START_PLANETS) {
        Star planet = disc_star(random, softening);
        planet.pos = between(random, 1.5, 4.0) * normalize(planet.pos * vec3(1.0, 0.05, 1.0));
        planet.vel = between(random, 0.8, 1.1) * circular_speed(length(planet.pos), softening) *
                     normalize(cross(vec3(0.0, 1.0, 0.0), planet.pos));
        return planet;
    }
    return in_galaxy(is_dark(body) ? halo_star(random) : disc_star(random, softening), body % 2u);
}
