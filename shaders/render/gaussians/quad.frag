#version 450 core
#include "render/gaussians/ellipse.glsl"

flat in vec2 center;
flat in vec4 rows;
flat in vec4 color;

out vec4 result;  // with premultiplied alpha

void main() {
    result = vec4(color.rgb, 1.0) * opacity_at(gl_FragCoord.xy - center, rows, color.a);
}
