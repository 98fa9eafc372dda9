// What the kernels share. An #include looks beside the file first, then in Myriad's shaders/.

// The same fields as [buffers.Scales] in scene.toml, in the same order.
struct Scale {
    float along;   // the path, from 0 to 1
    float around;  // the body, from 0 to 1
    float shade;   // its place in the palette
    float size;
};

// The block's name is what binds it, so it needs no binding number.
layout(std430) buffer Scales { Scale scales[]; };
