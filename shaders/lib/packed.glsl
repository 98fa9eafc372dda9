// In a std430 array, a vec3 takes 16 bytes. Three floats take 12, as they do in C++.
struct Float3 {
    float x, y, z;
};

vec3 unpack(Float3 v) {
    return vec3(v.x, v.y, v.z);
}

Float3 pack(vec3 v) {
    return Float3(v.x, v.y, v.z);
}
