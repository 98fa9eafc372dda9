// What the renderer asks about an instance. A source of instances, such as crowd/instances.glsl,
// answers in two functions of its slot in the current page.

// For culling, which asks about every instance, so it should be cheap.
struct Bounds {
    vec3 center;  // relative to the eye
    float scale;  // the most that the shape is enlarged
    uint shape;
};

struct Instance {
    mat3x4 rows;     // to positions relative to the eye
    vec3 tint;       // multiplies the vertices' sRGB colours
    float sunlight;  // below 1, something eclipses it
    float phase;     // for crowd/bend.glsl
};
