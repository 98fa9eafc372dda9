#version 450 core
// A billboard: the quad's corners are laid out along the camera's own right and up, so it faces the
// camera from any side.
#include "lib/color.glsl"
#include "lib/view.glsl"
#include "morph/look.glsl"
#include "morph/progress.glsl"

in vec3 position;  // of the quad's corner, from -0.5 to 0.5
in vec3 pos;       // these three are the particle's
in vec4 prev_look;
in vec4 next_look;

uniform uint page_base;
uniform float size;
uniform float pixels;
uniform float turn;

out vec2 corner;
flat out vec3 tint;

void main() {
    vec4 look = mix(prev_look, next_look, progress(page_base + uint(gl_InstanceID)));
    vec3 center = pos;
    center.xz = rotate(center.xz, turn);
    center -= view.eye;

    // A quad narrower than a pixel would flicker in and out.
    float tile = sqrt(covered_area / float(count)) * look.a * largest_scale;
    float width = max(size * tile, pixels * view.pixel_size * dot(center, view.forward));
    gl_Position = project(center + width * (position.x * view.right + position.y * view.up));

    corner = 2.0 * position.xy;
    tint = srgb_to_linear(look.rgb);
#ifdef ADDITIVE
    // The wider, the fainter: the shape is as bright at any size and count.
    tint *= min(square(tile / width), 4.0);
#endif
}
