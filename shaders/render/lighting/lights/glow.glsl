// For the kernels that make lights of instances or particles. If there are more of those than lights,
// an even sample of them shines for all.
#include "lib/kernel.glsl"
#include "render/lighting/lights/lights.glsl"

layout(local_size_x = 64) in;
layout(std430) writeonly restrict buffer LocalLights { LocalLight local_lights[]; };

uniform uint first_light;
uniform uint light_count;
uniform vec3 glow_color;
uniform float glow_range;
uniform float glow_radius;

// Which of `count` slots this invocation's light is at. It is `count` or more if there are too few.
uint sampled_slot(uint count) {
    return count <= light_count ? item() : min(uint((float(item()) + 0.5) / float(light_count) * float(count)), count - 1u);
}

void store_light(vec3 center, vec3 color, float all_sources) {
    color *= glow_color * max(all_sources / float(light_count), 1.0);
    bool shines = all(lessThan(abs(center), vec3(1e18))) && any(greaterThan(color, vec3(0.0)));
    local_lights[first_light + item()] = LocalLight(center, shines ? glow_range : 0.0, color, glow_radius);
}
