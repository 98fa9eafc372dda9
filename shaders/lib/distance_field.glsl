// Reads a compute::DistanceField. Places and distances are in the mesh's own units.

uniform sampler3D distance_field;
uniform vec3 field_first;     // the middle of the first voxel
uniform float field_spacing;  // between voxels

// The distance to the surface, which is negative inside. Beyond the volume it is a lower bound.
float field_distance(vec3 place) {
    vec3 size = vec3(textureSize(distance_field, 0));
    vec3 voxel = (place - field_first) / field_spacing;
    vec3 within = clamp(voxel, vec3(0.0), size - 1.0);
    float sampled = textureLod(distance_field, (within + 0.5) / size, 0.0).r;
    return voxel == within ? sampled : length(vec2(sampled, field_spacing * distance(voxel, within)));
}

// The direction in which the distance grows fastest, which at the surface is its normal.
vec3 field_normal(vec3 place) {
    vec3 gradient = vec3(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        vec3 offset = 0.4 * field_spacing * mat3(1.0)[axis];
        gradient[axis] = field_distance(place + offset) - field_distance(place - offset);
    }
    return length(gradient) > 1e-4 * field_spacing ? normalize(gradient) : vec3(0.0, 1.0, 0.0);
}
