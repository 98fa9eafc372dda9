#version 450 core
#include "custom/gradient.glsl"
#include "custom/model.glsl"
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"
#include "state.glsl"

layout(local_size_x = 64) in;

struct Instance {
    mat3x4 model;
    vec4 paint;
    vec4 faded;
    vec4 texel;
};
layout(std430) writeonly buffer Shown { Instance shown[]; };
layout(std430) buffer Commands { DrawCommand commands[]; };
uniform vec4 tint;
uniform Gradient fade;
uniform sampler2D skin;
uniform vec3 asked;
uniform uint index_count;

void main() {
    if (past_the_end()) {
        return;
    }
    float x = state[item()].pair.x;
    shown[item()] = Instance(model_at(vec3(2.0 * x, 4, 0), vec3(1)), tint, color_at(fade, x / 4.0),
                             texelFetch(skin, ivec2(0), 0));
    if (item() == 0u) {
        uvec3 wish = uvec3(ivec3(asked));  // -1 is the largest uint
        commands[0].instance_count += wish.y;
        commands[0].base_instance = wish.x;
        commands[0].first_index = wish.z;
        commands[0].index_count = index_count;
    }
}
