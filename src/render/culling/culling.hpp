// How the GPU should cull, simplify and rasterise instance sets, and what it reports back.
// docs/culling.md follows a set through a frame.
#pragma once

#include "render/frame/camera.hpp"

#include <cstdint>
#include <optional>

namespace myriad::render {

enum class Raster : std::uint8_t { hardware, compute, automatic };

/// shaders/render/culling/views/views.glsl has the same numbers.
enum class DebugView : std::uint8_t { shaded, lod, raster, overdraw, pyramid };

/// The longest edge, in pixels, that the compute rasteriser takes. Much beyond it, a triangle's
/// area in subpixels would overflow 32 bits.
inline constexpr float largest_compute_triangle = 96;

struct Culling {
    bool frustum = false;
    bool occlusion = false;
    bool lod = false;
    float lod_pixels = 1;  // the error that a level of detail may show

    /// If set, levels with more triangles than this are skipped, even without `lod`.
    std::uint32_t most_triangles_each = 0;
    Raster raster = Raster::hardware;
    float crossover = 16;  // with `automatic`, triangles with longer edges go to the hardware

    // The rest hold for a whole frame, so a set's own Culling doesn't change them.

    DebugView view = DebugView::shaded;
    std::optional<Camera> frozen;  // this camera culls and picks levels, in place of the real one

    /// The sizes of two work lists. When one is full, the frame is slower but looks the same.
    std::uint32_t list_capacity = 4U << 20U;  // instances in one hardware draw
    std::uint32_t id_capacity = UINT32_MAX;   // ids in the visibility buffer

    /// Each set draws an instance that is under about 64 pixels across as a picture on a quad.
    bool impostors = false;

    [[nodiscard]] bool needs_lods() const { return lod || most_triangles_each > 0; }

    /// If not, a plain instanced draw gives the same picture.
    [[nodiscard]] bool does_anything() const {
        return frustum || occlusion || impostors || needs_lods() || raster != Raster::hardware ||
               view != DebugView::shaded;
    }
};

/// How many instances of a set each step of culling kept.
struct CullStats {
    std::uint32_t in_frustum = 0;
    std::uint32_t by_hardware = 0;  // wholly or in part
    std::uint32_t by_compute = 0;
    std::uint32_t as_points = 0;
    std::uint32_t crowded_out = 0;  // of those, how many needed a mesh, but found its list full

    [[nodiscard]] std::uint32_t drawn() const { return by_hardware + by_compute + as_points; }
};

}  // namespace myriad::render
