#version 450 core
// Runs in every step: the three rules of boids (Reynolds, "Flocks, Herds, and Schools", 1987).
#include "boid.glsl"
#include "custom/input.glsl"  // pointer, nearest_on_ray()
#include "lib/curl_noise.glsl"
#include "lib/kernel.glsl"
#include "lib/spatial_grid.glsl"  // nearby_row()

layout(local_size_x = 128) in;
layout(std430) readonly restrict buffer Sorted { Boid sorted[]; };

uniform float separation, alignment, cohesion, fear;
uniform float sight, speed;
uniform float time, dt;

vec3 flocking(Boid self) {
    float seen = 0.0;
    vec3 away = vec3(0.0), middle = vec3(0.0), velocity = vec3(0.0);
    for (int row = 0; row < nearby_rows; ++row) {
        uvec2 stretch = nearby_row(self.pos, row);
        uint stride = (stretch.y - stretch.x) / 24u + 1u;  // of a crowded row, it sees a sample
        for (uint i = stretch.x + (self.id + floatBitsToUint(time)) % stride; i < stretch.y; i += stride) {
            Boid other = sorted[i];
            vec3 to = (other.pos - self.pos) / sight;
            float squared = dot(to, to);
            if (squared < 1.0 && other.id != self.id) {
                seen += 1.0;
                away -= to * (1.0 - squared) / (squared + 0.02);
                middle += to;
                velocity += other.vel - self.vel;
            }
        }
    }
    return 0.1 * separation * away + (cohesion * middle + alignment * velocity / speed) / max(seen, 1.0);
}

void main() {
    if (past_the_end()) {
        return;
    }
    Boid self = sorted[item()];
    vec3 force = flocking(self) + 0.5 * curl_noise(1.3 * self.pos / home.x, 0.25 * time);
    force -= 2.5 * self.pos / home * max(length(self.pos / home) - 0.7, 0.0);
    if (pointer.over) {
        vec3 from = self.pos - nearest_on_ray(self.pos);
        force += fear * from / (length(from) + 0.1) * exp(-dot(from, from) / 150.0);
    }
    force *= speed * min(1.0, 4.0 / max(length(force), 1e-6));

    self.bank = mix(self.bank, clamp(cross(self.vel, force).y / (speed * speed), -1.0, 1.0), 4.0 * dt);
    self.vel += (force - vec3(0.0, 0.5 * self.vel.y, 0.0)) * dt;  // birds prefer level flight
    self.vel *= mix(1.0, speed / max(length(self.vel), 1e-6), 3.0 * dt);
    self.pos += self.vel * dt;
    boids[slot()] = self;
}
