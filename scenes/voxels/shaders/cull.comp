#version 450 core
// Frustum and back-face culling for multi-draw indirect. Writes a command for each face direction
// of each chunk, with no instances if the chunk is out of view or all those faces point away.
#include "lib/draw_command.glsl"
#include "lib/kernel.glsl"
#include "lib/view.glsl"
#include "chunk_place.glsl"

layout(local_size_x = 256) in;

layout(std430) readonly restrict buffer Slots { Slot slots[]; };
layout(std430) writeonly restrict buffer Commands { DrawCommand commands[]; };

uniform uint index_count;
uniform bool both_sides;
uniform vec2 distances;  // only chunks whose centres lie so far ahead are kept

#ifdef FOR_SHADOWS
uniform vec3 to_sun;
uniform vec4 region;  // a sphere, relative to the eye

// A shadow map is a square around its region, and takes in everything between that and the sun.
bool in_view(vec3 center, float half_side) {
    vec3 offset = center - region.xyz;
    float sunward = dot(offset, to_sun);
    float reach = 1.42 * region.w + 1.74 * half_side;
    return length(offset - sunward * to_sun) < reach && sunward > -reach;
}

bool may_face(vec3 normal, vec3 center, float half_side) {
    return dot(normal, to_sun) > 0.0;
}
#else
// The chunk's bounding box must reach the inner side of each of the frustum's four side planes.
bool in_view(vec3 center, float half_side) {
    vec3 wide = view.forward * view.half_width;
    vec3 high = view.forward * view.half_height;
    vec3 planes[4] = {wide + view.right, wide - view.right, high + view.up, high - view.up};
    float ahead = dot(center, view.forward);
    bool inside = ahead >= distances.x && ahead < distances.y;
    for (int i = 0; i < 4; ++i) {
        inside = inside && dot(planes[i], center) + dot(abs(planes[i]), vec3(half_side)) >= 0.0;
    }
    return inside;
}

// Faces with this normal can show only if the eye is in front of the rearmost plane they can be on.
bool may_face(vec3 normal, vec3 center, float half_side) {
    return dot(normal, center) < half_side;
}
#endif

void main() {
    if (past_the_end()) {
        return;
    }
    uint chunk = item() / 7u;
    uint direction = item() % 7u;
    uint first = slots[chunk].first_face;
    for (uint earlier = 0u; earlier < direction; ++earlier) {
        first += slots[chunk].counts[earlier];
    }
    float half_side = 0.5 * float(side);
    vec3 center = chunk_corner(slots[chunk].key) + half_side - eye_from_middle;
    bool facing = both_sides || direction == slanted || may_face(vec3(step_towards(direction)), center, half_side);
    uint count = facing && in_view(center, half_side) ? slots[chunk].counts[direction] : 0u;

    // OpenGL 4.5 has no gl_DrawID, so base_vertex puts the key in the high bits of gl_VertexID.
    commands[item()] = DrawCommand(index_count, count, 0u, int(slots[chunk].key << 6), first);
}
