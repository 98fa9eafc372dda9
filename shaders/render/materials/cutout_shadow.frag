#version 450 core
// Lets the sun through the holes of a cut-out surface.
#include "render/materials/cutout.glsl"
#include "render/materials/interpolated.glsl"

void main() {
    if (is_cut_out(interpolated(), ivec2(gl_FragCoord.xy))) {
        discard;
    }
}
