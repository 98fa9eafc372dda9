// One member of the crowd, and what follows from the clips that it plays.
#include "lib/landscape/land.glsl"
#include "lib/random.glsl"
#include "lib/skinning.glsl"

struct Walker {
    vec3 position;  // of its feet
    float heading;  // the angle from z towards x
    vec2 phases;    // of the clip that it plays, and of the one that is fading out
    float fading_share;
    float throttle;  // below 1, it steps more slowly, because someone is in its way
    uint id;
    uint clips;      // 10 bits each: the two clips, and which of the gaits it would like
    float patience;  // the seconds until it would like another
    float turning;   // in radians a second
};

uniform ivec4 gaits;  // the clips for standing, greeting, walking and running
uniform float field;  // the radius of the disc that the crowd keeps to
uniform float width;  // how far apart two walkers must stay
uniform float scale;
uniform float pace;
uniform float carried;  // the speed of a model whose clips go nowhere

const uint standing = 0u, greeting = 1u, walking = 2u, running = 3u;

// `which` is 0 for the clip that it plays, 1 for the one that is fading out, and 2 for its gait.
uint clip_number(Walker walker, int which) {
    return bitfieldExtract(walker.clips, 10 * which, 10);
}

float size_of(Walker walker) {
    return scale * mix(0.85, 1.1, float(hash(walker.id) & 255u) / 255.0);
}

// How many seconds of a clip it plays in a second. Those on the spot are never slowed.
float tempo_in(Walker walker, Clip clip) {
    float own = pace * mix(0.85, 1.2, float(hash(walker.id) >> 24) / 255.0);
    return clip.velocity == vec2(0.0) ? own : own * walker.throttle;
}

// Its velocity along its own x and z. A cross-fade blends the feet's places, so blending the clips'
// velocities alike keeps the planted foot still.
vec2 stride_of(Walker walker) {
    Clip playing = clip_at(clip_number(walker, 0)), fading = clip_at(clip_number(walker, 1));
    vec2 blend = mix(playing.velocity * tempo_in(walker, playing), fading.velocity * tempo_in(walker, fading), walker.fading_share);
    return size_of(walker) * (blend + vec2(0.0, carried * pace * walker.throttle));
}

// Its own x, y and z. It stands square on the slope, so that both feet touch it.
mat3 axes_of(float heading, LandPoint land) {
    vec3 up = normal_of(land);
    vec2 way = circle(heading).yx;
    vec3 ahead = normalize(vec3(way.x, dot(land.slope, way), way.y));
    return mat3(cross(up, ahead), up, ahead);
}

vec3 velocity_of(Walker walker, mat3 axes) {
    vec2 stride = stride_of(walker);
    return axes * vec3(stride.x, 0.0, stride.y);
}

uint random_gait(inout Random random) {
    float lot = unit(random);
    return lot < 0.14 ? standing : lot < 0.22 ? greeting : lot < 0.85 ? walking : running;
}
