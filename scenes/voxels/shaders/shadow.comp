#version 450 core
// Rasterises faces into a shadow map in which they are only a few texels wide, where the hardware is
// slow. A work group takes one of the commands that cull.comp wrote, and an invocation takes a face.
#include "lib/draw_command.glsl"
#include "lib/environment.glsl"
#include "lib/kernel.glsl"
#include "chunk_place.glsl"

layout(local_size_x = 64) in;
layout(std430) readonly restrict buffer Commands { DrawCommand commands[]; };
layout(std430) readonly restrict buffer Faces { uvec2 faces[]; };
layout(r32ui) uniform restrict uimage2DArray computed_shadows;

uniform int shadow_region;

// Returns a corner of a face in texels, with its depth.
vec3 corner_in_map(uvec2 face, uint corner, vec3 chunk) {
    vec3 local = vec3(unpack3(face.x, 5) + unpack3(face.y >> (3u * corner), 1) * (1 + unpack3(face.x >> 15, 5)));
    vec3 place = (environment.shadow_from_relative[shadow_region] * vec4(chunk + local, 1.0)).xyz;
    return vec3((0.5 + 0.5 * place.xy) * vec2(imageSize(computed_shadows).xy), place.z);
}

// The sun's rays are parallel, so a quad is a parallelogram. A texel is inside it if it lies between 0
// and 1 along both edges. A triangle is the half in which the two add up to less than 1.
void cast_shadow(uvec2 face, vec3 chunk) {
    vec3 origin = corner_in_map(face, 1u, chunk);
    mat2x3 edges = mat2x3(corner_in_map(face, 2u, chunk) - origin, corner_in_map(face, 0u, chunk) - origin);
    if (determinant(mat2(edges)) <= 0.0) {
        return;
    }
    mat2 along_edges = inverse(mat2(edges));
    float most = bits(face.y, 6, 3) == bits(face.y, 9, 3) ? 1.0 : 2.0;
    ivec2 first = max(ivec2(ceil(origin.xy + min(edges[0].xy, 0.0) + min(edges[1].xy, 0.0) - 0.51)), 0);
    ivec2 last = min(ivec2(floor(origin.xy + max(edges[0].xy, 0.0) + max(edges[1].xy, 0.0) - 0.49)), imageSize(computed_shadows).xy - 1);
    const float margin = 1e-3;  // so that rounding leaves no crack between two faces
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            vec2 at = along_edges * (vec2(x, y) + 0.5 - origin.xy);
            if (min(at.x, at.y) > -margin && max(at.x, at.y) < 1.0 + margin && at.x + at.y < most + margin) {
                float depth = clamp(origin.z + (edges * at).z, 1e-9, 1.0);
                imageAtomicMax(computed_shadows, ivec3(x, y, shadow_region), floatBitsToUint(depth));
            }
        }
    }
}

void main() {
    DrawCommand command = commands[item() / gl_WorkGroupSize.x];
    vec3 chunk = chunk_corner(uint(command.base_vertex) >> 6) - eye_from_middle;
    for (uint i = gl_LocalInvocationID.x; i < command.instance_count; i += gl_WorkGroupSize.x) {
        cast_shadow(faces[command.base_instance + i], chunk);
    }
}
