#version 450 core
// Rasterises faces that are only a few pixels wide, where the hardware is slow. A work group takes one
// of the commands that cull.comp wrote, and an invocation takes a face. voxel.frag shades the result.
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"
#include "nearest_face.glsl"

layout(local_size_x = 128) in;
layout(std430) readonly restrict buffer Commands { DrawCommand commands[]; };
layout(std430) readonly restrict buffer Faces { uvec2 faces[]; };
layout(r32ui) uniform restrict uimage2DArray nearest_faces;

// Returns a point in pixels, with its distance ahead.
vec3 in_picture(vec3 relative) {
    vec4 clip = project(relative);
    return vec3((0.5 + 0.5 * clip.xy / clip.w) * view.size, clip.w);
}

void plot(ivec2 pixel, uvec3 words) {
    if (imageLoad(nearest_faces, ivec3(pixel, 0)).r <= (words.x | 1023u)) {  // a look costs less than an atomic
        for (int layer = 0; layer < 3; ++layer) {
            imageAtomicMax(nearest_faces, ivec3(pixel, layer), words[layer]);
        }
    }
}

// A face is so small that perspective leaves it a parallelogram, or half of one, as in shadow.comp.
void rasterise(uvec2 face, vec3 chunk) {
    vec3 cell = chunk + vec3(unpack3(face.x, 5));
    vec3 origin = in_picture(cell + vec3(unpack3(face.y >> 3, 1)));
    mat2x3 edges = mat2x3(in_picture(cell + vec3(unpack3(face.y >> 6, 1))) - origin, in_picture(cell + vec3(unpack3(face.y, 1))) - origin);
    const float margin = 0.02;  // in pixels; it closes the cracks that this leaves
    ivec2 first = max(ivec2(ceil(origin.xy + min(edges[0].xy, 0.0) + min(edges[1].xy, 0.0) - 0.5 - margin)), 0);
    ivec2 last = min(ivec2(floor(origin.xy + max(edges[0].xy, 0.0) + max(edges[1].xy, 0.0) - 0.5 + margin)), ivec2(view.size) - 1);
    float area = determinant(mat2(edges));
    if (any(greaterThan(first, last)) || area < 1e-4) {
        return;
    }
    mat2 along_edges = inverse(mat2(edges));
    vec2 slack = margin / area * vec2(length(edges[1].xy), length(edges[0].xy));
    float most = bits(face.y, 6, 3) == bits(face.y, 9, 3) ? 1.0 : 2.0;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            vec2 at = along_edges * (vec2(x, y) + 0.5 - origin.xy);
            if (all(lessThan(abs(at - 0.5), 0.5 + slack)) && at.x + at.y < most + slack.x + slack.y) {
                plot(ivec2(x, y), pack_nearest_face(origin.z + (edges * clamp(at, 0.0, 1.0)).z, face.y));
            }
        }
    }
}

void main() {
    DrawCommand command = commands[item() / gl_WorkGroupSize.x];
    vec3 chunk = chunk_corner(uint(command.base_vertex) >> 6) - eye_from_middle;
    for (uint i = gl_LocalInvocationID.x; i < command.instance_count; i += gl_WorkGroupSize.x) {
        rasterise(faces[command.base_instance + i], chunk);
    }
}
