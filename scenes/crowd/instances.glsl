// The instance hook: it stands each walker on the land, and says which poses it is between.
#include "walker.glsl"
#include "lib/instance.glsl"
#include "lib/kernel.glsl"

layout(std430) readonly restrict buffer Walkers { Walker walkers[]; };

uniform float sole;  // the height of the model's feet
uniform float tint;  // how much the colours of a model from a file vary

// `later` is 0 for this frame, and below 0 for the last one, which gives the motion vectors.
float row_of(Walker walker, int which, float later) {
    Clip clip = clip_at(clip_number(walker, which));
    return row_at(clip, walker.phases[which] + later * tempo_in(walker, clip) / clip.seconds);
}

Instance instance_hook(uint slot, float time) {
    Walker walker = walkers[slot];
    float later = time - view.time;
    float size = size_of(walker);
    mat3 axes = axes_of(walker.heading + later * walker.turning, land_at(walker.position.xz));
    vec3 middle = walker.position - view.eye - size * sole * axes[1];
    middle += later == 0.0 ? vec3(0.0) : later * velocity_of(walker, axes);

    float share = walker.fading_share > 0.0 ? min(walker.fading_share - later / 0.25, 1.0) : 0.0;
    vec3 color = 1.0 - tint * unpackUnorm4x8(hash(walker.id + 77u)).rgb;
    return Instance(transpose(mat4x3(size * axes[0], size * axes[1], size * axes[2], middle)), vec4(color, 1.0), 1.0,
                    playback(row_of(walker, 0, later), row_of(walker, 1, later), share, page_base + slot));
}
