// A star without mass. It is indexed by its slot, so the host can split the buffer into pages.
struct Tracer {
    vec3 pos;
    uint color;  // sRGB, a byte for each channel
    vec3 vel;
    float light;
};

layout(std430) restrict buffer Tracers { Tracer tracers[]; };
