#version 450 core
// Asks the instance hook what each character is playing, for whatever poses the skeletons.
#include "lib/kernel.glsl"
#include "render/instancing/instance_hook.glsl"

layout(local_size_x = 256) in;
layout(std430) writeonly restrict buffer Playbacks { vec4 playbacks[]; };

void main() {
    if (!past_the_end()) {
        playbacks[item()] = instance_hook(slot(), view.time).data;
    }
}
