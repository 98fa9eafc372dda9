#version 450 core
// Makes a light at each instance, in its colour.
#include "render/lighting/lights/glow.glsl"
#include "lib/srgb.glsl"
#include "render/instancing/source.glsl"

uniform uint in_first_page;
uniform float in_all_pages;

void main() {
    if (!past_the_end()) {
        Instance instance = instance_hook(sampled_slot(in_first_page), view.time);
        store_light(origin_of(instance.rows), srgb_to_linear(instance.color.rgb), in_all_pages);
    }
}
