// The deform hook of a character: morph targets first, and then linear blend skinning.
#include "lib/deform.glsl"
#include "lib/skinning.glsl"

uniform sampler2D baked_poses;  // a row for each frame of each clip
uniform sampler2D poses;        // or, if they aren't baked, a pose for each instance
uniform sampler2D previous_poses;
uniform sampler2D morph_offsets;
uniform bool poses_are_baked;
uniform uint pose_width;
uniform uint bone_count;

// A row between two frames gets a blend of both from the texture's own linear filter.
vec4 baked_texel(uint column, float row) {
    return textureLod(baked_poses, (vec2(column, row) + 0.5) / vec2(textureSize(baked_poses, 0)), 0.0);
}

vec4 pose_texel(uint column, vec4 playing, float time) {
    if (poses_are_baked) {
        vec4 texel = baked_texel(column, playing.x);
        return playing.z > 0.0 ? mix(texel, baked_texel(column, playing.y), playing.z) : texel;
    }
    ivec2 at = folded(uint(playing.w) * pose_width + column);
    return time == view.time ? texelFetch(poses, at, 0) : texelFetch(previous_poses, at, 0);
}

mat3x4 bone_matrix(uint bone, vec4 playing, float time) {
    return mat3x4(pose_texel(3u * bone, playing, time), pose_texel(3u * bone + 1u, playing, time),
                  pose_texel(3u * bone + 2u, playing, time));
}

Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
#ifdef MORPHS
    uvec3 range = uvec3(extras.streams[INFLUENCE_STREAMS]);  // a texel's column and row, and a count
    for (uint i = 0u; i < range.z; ++i) {
        ivec2 at = folded(range.y * 16384u + range.x + 2u * i);
        vec4 offset = texelFetch(morph_offsets, at, 0);
        uint target = uint(offset.w);
        float weight = pose_texel(3u * bone_count + target / 4u, instance.data, time)[target % 4u];
        vertex.position += weight * offset.xyz;
        vertex.normal += weight * texelFetch(morph_offsets, at + ivec2(1, 0), 0).xyz;
    }
#endif
    mat3x4 blend = mat3x4(0.0);
    for (int i = 0; i < 4 * INFLUENCE_STREAMS; ++i) {
        float influence = extras.streams[i / 4][i % 4];  // a bone's number, plus half its weight
        if (fract(influence) > 0.0) {
            blend += 2.0 * fract(influence) * bone_matrix(uint(influence), instance.data, time);
        }
    }
    vertex.position = transform_point(blend, vertex.position);
    vertex.normal = transform_normal(blend, vertex.normal);
    return vertex;
}
