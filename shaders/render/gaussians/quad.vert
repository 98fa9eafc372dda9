#version 450 core
// Each splat is an instance of a quad that just holds its ellipse. They come farthest first.
#include "lib/view.glsl"
#include "render/gaussians/ellipse.glsl"

in uint splat;  // an instanced attribute, from the sorted order

uniform usampler2D ellipses;

flat out vec2 center;
flat out vec4 rows;
flat out vec4 color;

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(-1, 1), vec2(1, -1), vec2(1, 1));
    Ellipse ellipse = ellipse_from(texelFetch(ellipses, texel_of(splat, 0), 0), texelFetch(ellipses, texel_of(splat, 1), 0));
    vec2 corner = corners[gl_VertexID] * ellipse.sigmas * visible_sigmas(ellipse.color.a);
    vec2 pixel = ellipse.center + corner.x * ellipse.axis + corner.y * vec2(-ellipse.axis.y, ellipse.axis.x);
    gl_Position = vec4(2.0 * pixel / view.size - 1.0, ellipse.depth, 1.0);
    center = ellipse.center;
    rows = to_sigmas(ellipse);
    color = ellipse.color;
}
