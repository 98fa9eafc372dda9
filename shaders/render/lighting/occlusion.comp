#version 450 core
// Ground-truth ambient occlusion, or GTAO (Jimenez, Wu, Pesce and Jarabo, "Practical Real-Time
// Strategies for Accurate Indirect Occlusion", 2016). It finds how much of the sky a point can see.
//
// Each slice is a plane through the eye and the point. A walk across the picture finds the highest
// horizon on both sides, and the cosine-weighted arc between the two has an exact integral.
#include "lib/math.glsl"
#include "render/lighting/surfaces.glsl"

layout(r32f) uniform writeonly restrict image2D noisy_occlusion;
uniform float reach;  // in pixels

const int slices = 3;
const int steps = 8;

// The light from the view direction out to the angle `horizon`, where the normal is at the angle `n`.
float arc(float horizon, float n) {
    return 0.25 * (cos(n) + 2.0 * horizon * sin(n) - cos(2.0 * horizon - n));
}

// Returns the cosine of the angle from the view direction to the horizon. It is at least `lowest`.
float horizon_towards(vec2 direction, vec3 point, vec3 normal, float lowest, float start) {
    vec3 to_eye = -normalize(point);
    float radius = reach * view.pixel_size * distance_at(this_pixel());
    float horizon = lowest;
    for (int i = 0; i < steps; ++i) {
        float along = pow((float(i) + start) / float(steps), 1.4);  // most steps are near the point
        vec3 to_sample = point_at(within_picture(this_pixel() + ivec2(round(direction * mix(1.5, reach, along))))) - point;
        float span = max(length(to_sample), 0.5 * radius / reach);  // at the picture's edge it finds itself
        // What is far in front of the point doesn't count, or everything would have a dark halo.
        // Neither does the point's own plane.
        float weight = saturate(5.0 - 5.0 * span / radius) * saturate(16.0 * dot(to_sample, normal) / span - 0.5);
        horizon = max(horizon, mix(lowest, dot(to_sample, to_eye) / span, weight));
    }
    return horizon;
}

float visible_sky(vec3 normal) {
    // The 16 pixels of each 4 x 4 block take different directions and steps, and a blur joins them.
    const int order[16] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
    float rank = float(order[(this_pixel().x & 3) + 4 * (this_pixel().y & 3)]);
    vec2 noise = fract(vec2((rank + 0.5) / 16.0, rank * 0.618034) + float(view.noise_frame % 64u) * vec2(0.754878, 0.569840));

    vec3 point = point_at(this_pixel());
    vec3 to_eye = -normalize(point);
    float visible = 0.0;
    float whole = 0.0;
    for (int slice = 0; slice < slices; ++slice) {
        vec2 direction = circle(pi * (float(slice) + noise.x) / float(slices));
        vec3 across = direction.x * view.right + direction.y * view.up;
        across = normalize(across - dot(across, to_eye) * to_eye);
        vec2 normal_in_slice = vec2(max(dot(normal, to_eye), 1e-4), dot(normal, across));
        float n = atan(normal_in_slice.y, normal_in_slice.x);
        for (int side = -1; side <= 1; side += 2) {
            float open = n + float(side) * 0.5 * pi;
            float horizon = horizon_towards(float(side) * direction, point, normal, cos(open), fract(noise.y + 0.37 * float(slice)));
            visible += length(normal_in_slice) * arc(float(side) * acos(clamp(horizon, -1.0, 1.0)), n);
            whole += length(normal_in_slice) * arc(open, n);
        }
    }
    return saturate(visible / whole);
}

void main() {
    if (outside(ivec2(view.size))) {
        return;
    }
    GBufferSurface surface = surface_at(this_pixel());
    imageStore(noisy_occlusion, this_pixel(), vec4(surface.lit ? visible_sky(surface.normal) : 1.0));
}
