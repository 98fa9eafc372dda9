// Building a model matrix, as Myriad keeps one: the top three rows, in a mat3x4.

// The mesh's x, y and z axes become these vectors, and its origin goes to `place`.
mat3x4 model_from(vec3 x, vec3 y, vec3 z, vec3 place) {
    return transpose(mat4x3(x, y, z, place));
}

// Moved and scaled, but not turned.
mat3x4 model_at(vec3 place, vec3 size) {
    return model_from(vec3(size.x, 0, 0), vec3(0, size.y, 0), vec3(0, 0, size.z), place);
}
