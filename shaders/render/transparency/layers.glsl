// Order-independent transparency, with a k-buffer: each pixel keeps its nearest four layers exactly
// (Kubisch, "Order Independent Transparency in OpenGL 4.x", 2014). Layers behind those are averaged
// (Bavoil and Myers, "Order Independent Transparency with Dual Depth Peeling", 2008).

const int exact_layers = 4;  // as in src/render/frame/transparency.cpp
const uint layer_is_filled = 0x80000000u;  // a depth is positive, so its sign bit is free

layout(r32ui) uniform coherent restrict uimage2DArray layer_depths;  // nearest first, and 0 if unused
layout(rgba16f) uniform restrict image2DArray layer_colors;
