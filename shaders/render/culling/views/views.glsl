// The debug views that colour instances. See DebugView in src/render/culling/culling.hpp.
#include "lib/instance.glsl"
#include "render/culling/tables.glsl"
#include "lib/color.glsl"

uniform int shown;

Instance as_shown(Instance instance, Bin bin, bool by_compute) {
    const int lod_view = 1, raster_view = 2;
    const uint level_colors[8] = uint[](0xff4d5eu, 0xff9a3cu, 0xffe14du, 0x63e06bu, 0x3cd8e8u, 0x4d7dffu, 0xb066ffu, 0xff70d0u);
    if (shown == lod_view) {
        instance.color.rgb = bin.triangles == 0u ? vec3(0.8) : hex(level_colors[bin.level % 8u]);
#ifdef IS_IMPOSTOR
        instance.color.rgb = hex(0xd8e4ffu);
#endif
    } else if (shown == raster_view) {
        instance.color.rgb = hex(by_compute ? (bin.triangles == 0u ? 0x5a78ffu : 0x3ce8c0u) : 0xff8a2au);
    }
    return instance;
}
