#version 450 core
// A work group packs 256 points, which the sort has made neighbours, into one batch.
#include "compute/point_ranges.glsl"
#include "lib/random.glsl"

layout(std430) readonly restrict buffer Order { uint order[]; };
layout(std430) writeonly restrict buffer Batches { PointBatch batches[]; };

uniform uint first_item;

shared uint words[256];
shared uint bytes[256];

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint batch = slot() / 256u;
    Point point = loose_point(order[min(item() - first_item, point_count - 1u)]);
    find_extremes(point);
    vec3 size = highest[0].position - lowest[0].position;
    vec3 place = (point.position - lowest[0].position) / max(size, 1e-30);

    // Rounding at random (dithering) keeps the mean colour right, although there are so few steps.
    Random random = random_for(0u, item());
    vec4 share = (point.look - lowest[0].look) / max(highest[0].look - lowest[0].look, 1e-6);
    uvec4 look = min(uvec4(15.0 * share + unit(random)), 15u);

    words[lane] = packUnorm4x8(vec4(place, 0.0)) | look.r << 24 | look.g << 28;
    bytes[lane] = look.b | look.a << 4;
    barrier();
    if (lane % 4u == 0u) {
        batches[batch].words[lane / 4u] = uvec4(words[lane], words[lane + 1u], words[lane + 2u], words[lane + 3u]);
        batches[batch].bytes[lane / 4u] = bytes[lane] | bytes[lane + 1u] << 8 | bytes[lane + 2u] << 16 | bytes[lane + 3u] << 24;
    }
    if (lane == 0u) {
        batches[batch].ranges = PointRanges(lowest[0].position, packUnorm4x8(lowest[0].look), size, packUnorm4x8(highest[0].look));
    }
}
