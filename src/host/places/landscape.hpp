// Land to the horizon, for a scene to stand on.
//
// It is an instance set of one square tile, in sizes that grow with the distance from the eye (a
// quadtree). A deform hook drapes each tile over the height map.
#pragma once

#include "host/places/height_map.hpp"
#include "host/scene/frame.hpp"

namespace myriad::host {

class Landscape {
public:
    /// `surface` is the land's surface hook.
    Landscape(Host& host, HeightMap map, std::string surface = "lib/landscape/pasture.glsl");

    [[nodiscard]] const HeightMap& map() const { return map_; }

    /// What a shader that includes lib/landscape/land.glsl needs, after those of `own`.
    [[nodiscard]] render::InstanceInputs inputs(render::InstanceInputs own = {}) const;

    /// Call it after Frame::cull(), since the land takes the frame's rasteriser.
    void draw(Frame& frame, render::InstanceInputs own = {});

private:
    /// A tile is split if the eye is within `reach` times its size.
    void split(vec3 eye, float reach, vec2 center, float size, std::vector<vec4>& tiles) const;

    HeightMap map_;
    gpu::Texture texture_;
    gpu::ArrayOf<vec4> tiles_;  // the middle of each, and its size
    render::InstanceSet set_;
    std::optional<vec4> tiled_for_;
};

}  // namespace myriad::host
