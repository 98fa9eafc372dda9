#version 450 core
// Steers each walker, chooses its clip, and moves it exactly as far as that clip's feet do.
//
// Nobody is ever pushed aside, since the feet would slide. A walker turns away from those nearby, and
// slows down by the free space ahead (Tordeux, Chraibi and Seyfried, "Collision-Free Speed Model for
// Pedestrian Dynamics", 2016).
#include "walker.glsl"
#include "lib/kernel.glsl"
#include "lib/noise.glsl"
#include "lib/spatial_grid.glsl"

layout(local_size_x = 128) in;
layout(std430) writeonly restrict buffer Walkers { Walker walkers[]; };
layout(std430) readonly restrict buffer Neighbours { Walker neighbours[]; };  // all, in the grid's order

uniform uint seed;
uniform float dt;
uniform float time;
uniform vec3 eye;
uniform vec4 pointed_at;  // w is 0 if the pointer isn't over the land
uniform int pointer;

const int draws = 1, scatters = 2;

struct Surroundings {
    ivec2 push;  // in whole thousandths, so that the order of the neighbours can't change the sum
    float free;  // the distance ahead, in widths
};

// `offset` leads to someone else, in widths.
void notice(inout Surroundings around, vec2 ahead, vec2 offset) {
    float apart = length(offset);
    if (apart > 2.5 || apart == 0.0) {
        return;
    }
    float along = dot(offset, ahead);
    float squared_aside = apart * apart - along * along;
    vec2 away = -offset / apart;
    // All keep to the same side, so two that meet head on don't mirror each other.
    around.push += ivec2(1600.0 * exp(2.6 * (1.0 - max(apart, 0.8))) * rotate(away, 0.5) * (along > 0.0 ? 1.0 : 0.3));
    if (along > 0.0 && squared_aside < 1.0) {
        around.free = min(around.free, max(along - sqrt(1.0 - squared_aside), 0.0));
    }
}

Surroundings look_around(Walker self, vec2 ahead) {
    Surroundings around = Surroundings(ivec2(0), 1e6);
    for (int row = 1; row < nearby_rows; row += 3) {  // the grid is one cell high
        uvec2 stretch = nearby_row(self.position, row);
        for (uint i = stretch.x; i < min(stretch.y, stretch.x + 400u); ++i) {
            notice(around, ahead, (neighbours[i].position.xz - self.position.xz) / width);
        }
    }
    return around;
}

// Returns the way that it wants to go. The pointer may change its gait.
vec2 wish_of(Walker self, vec2 ahead, inout uint gait) {
    vec2 place = self.position.xz;
    float whim = noise_and_slope(vec2(0.15 * time, float(self.id % 65536u) * 3.7)).x;
    vec2 stream = circle(1.57 + 7.0 * noise_and_slope(place / (40.0 * width) + 0.01 * time).x);
    vec2 wish = rotate(ahead, 0.5 * whim) + 0.12 * stream;
    wish -= place / field * smoothstep(0.0, 4.0 * width, length(place) - field);
    vec3 from_eye = (self.position - eye) / width;
    wish += 0.6 * from_eye.xz * (1.0 - smoothstep(3.5, 6.0, length(from_eye)));

    // The pointer reaches farther where it is far away, so that it always covers much of the picture.
    vec2 to_pointer = pointed_at.xz - place;
    float reach = 4.0 * width + 0.12 * distance(pointed_at.xyz, eye);
    float closeness = pointed_at.w * reach / max(length(to_pointer), 1e-3);
    if (pointer == scatters && closeness > 1.0) {
        gait = running;
        wish = -2.0 * normalize(to_pointer + 1e-6);
    } else if (pointer == draws && closeness > 0.25) {
        gait = closeness > 2.0 ? greeting : closeness > 0.7 ? walking : running;
        wish = normalize(to_pointer + 1e-6);
    }
    return wish;
}

float speed_in(uint gait, Walker self) {
    return size_of(self) * pace * (length(clip_at(uint(gaits[gait])).velocity) + carried);
}

// A new clip waits for the last cross-fade to end. From a walk to a run it keeps the phase, and so the foot.
void play(inout Walker self, uint clip, inout Random random) {
    if (self.fading_share == 0.0 && clip != clip_number(self, 0)) {
        self.clips = clip | clip_number(self, 0) << 10 | clip_number(self, 2) << 20;
        self.phases = vec2(clip_at(clip).velocity == vec2(0.0) ? unit(random) : self.phases.x, self.phases.x);
        self.fading_share = 1.0;
    }
}

void main() {
    if (past_the_end()) {
        return;
    }
    Walker self = neighbours[item()];
    Random random = random_for(seed + floatBitsToUint(time), self.id);
    self.patience -= dt * pace;
    if (self.patience < 0.0) {
        self.patience = between(random, 3.0, 10.0);
        self.clips = bitfieldInsert(self.clips, random_gait(random), 20, 10);
    }

    uint gait = clip_number(self, 2);
    vec2 way = clip_at(uint(gaits[walking])).velocity;  // a chosen clip may strafe or back away
    vec2 ahead = circle(self.heading + atan(way.x, way.y + 1e-9)).yx;
    vec2 wish = wish_of(self, ahead, gait);
    Surroundings around = look_around(self, ahead);
    wish += vec2(around.push) / 1000.0;
    float off_course = atan(wish.x * ahead.y - wish.y * ahead.x, dot(wish, ahead) + 1e-9);
    float eagerness = speed_in(gait, self) > 0.0 ? pace * (gait == running ? 3.0 : 1.5) : 0.0;
    self.turning = mix(self.turning, eagerness * clamp(1.5 * off_course, -1.0, 1.0), min(8.0 * dt, 1.0));

    float safe_speed = around.free * width / 0.3;
    gait = gait == running && safe_speed < 0.6 * speed_in(running, self) ? walking : gait;
    gait = gait == walking && safe_speed < 0.2 * speed_in(walking, self) ? standing : gait;
    play(self, uint(gaits[gait]), random);
    float eased = self.throttle + 4.0 * dt;
    self.throttle = 1.0;
    self.throttle = min(min(eased, 1.0), safe_speed / max(length(stride_of(self)), 1e-6));

    self.position += dt * velocity_of(self, axes_of(self.heading, land_at(self.position.xz)));
    self.position.y = land_at(self.position.xz).height;
    self.heading = mod(self.heading + dt * self.turning, tau);
    for (int which = 0; which < 2; ++which) {
        Clip clip = clip_at(clip_number(self, which));
        self.phases[which] = fract(self.phases[which] + dt * tempo_in(self, clip) / clip.seconds);
    }
    self.fading_share = max(self.fading_share - dt / 0.25, 0.0);
    walkers[self.id] = self;
}
