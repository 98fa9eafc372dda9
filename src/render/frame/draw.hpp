// A draw as data, which the renderer replays in every pass that it belongs to. Most scenes never
// fill one in: an InstanceSet or a ManualDraw does it for them.
#pragma once

#include "gpu/commands/draw.hpp"
#include "render/geometry/mesh.hpp"
#include "render/materials/material.hpp"

#include <functional>
#include <vector>

namespace myriad::render {

class InstanceMotion;

struct Draw {
    const Material* material = nullptr;
    gpu::Geometry geometry;
    std::size_t instances = 0;  // how many exist, whether or not the commands draw them

    /// Indirect commands: one for each page of the instances, or with `multi_draw`, any number
    /// over instances that aren't paged, all in one call.
    const gpu::Array* commands = nullptr;
    bool multi_draw = false;

    /// Commands for each shadow region, if `commands` leave out what the camera can't see. Null
    /// leaves the draw out of that region.
    std::vector<const gpu::Array*> shadow_commands;

    /// For code whose OpenGL calls are the lesson. The program, the bindings and any geometry are
    /// bound. If the calls are indirect, `commands` is there to be counted.
    std::function<void(const gpu::Program&)> calls;

    bool two_sided = false;
    bool mirrored = false;
    bool casts_shadows = true;
    bool receives_shadows = true;
    std::vector<gpu::Binding> bindings;
    std::vector<gpu::Uniform> uniforms;

    gpu::Primitive primitive = gpu::Primitive::triangles;

    /// These instances are left out of the statistics, as when an earlier draw has counted them.
    bool later_part = false;

    /// With this mesh, and a field `model` among the instances or `matrix_of`, a click can pick
    /// one.
    const MeshData* shape = nullptr;
    std::function<mat3x4(std::size_t instance)> matrix_of;

    /// Temporal anti-aliasing smears what moves unseen, so while time runs it is used only if every
    /// draw has this. Set it if the draw stands still, or if `motion` has all that moves it.
    bool has_true_motion = false;
    InstanceMotion* motion = nullptr;
    bool lists_motion = false;  // its vertex shader works out `vertex_motion` by itself

    /// The standard transparent material is blended by depth, and not in the order of drawing.
    bool in_any_order = false;

    bool is_backdrop = false;  // it is left out of the frame's counters
};

}  // namespace myriad::render
