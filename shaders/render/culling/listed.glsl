// An instance in the hardware's list. src/render/culling/work_lists.hpp has the same struct.
struct ListedInstance {
    mat3x4 rows;
    vec4 data;
    uint color;
    float sunlight;
};

// With temporal anti-aliasing, a second list has the same instance as it was in the last frame.
struct ListedBefore {
    mat3x4 rows;
    vec4 data;
};
