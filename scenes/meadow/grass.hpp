// Grass with no blade stored. The CPU lists the tiles in view, and how many blades each needs at
// its distance. blades.glsl then makes each blade from its tile and its number.
#pragma once

#include "myriad/places.hpp"
#include "myriad/scene.hpp"

namespace myriad::meadow {

class Grass {
public:
    Grass(host::Host& host, const host::Landscape& land);

    /// It draws about `blades` in a level view.
    void draw(host::Frame& frame, std::uint32_t blades, const render::Culling& culling,
              render::InstanceInputs inputs);

    /// How far from the eye there are blades.
    [[nodiscard]] static float reach_of(std::uint32_t blades) { return Density{blades}.reach; }

    [[nodiscard]] render::InstanceSet& set() { return set_; }
    [[nodiscard]] const render::InstanceSet& set() const { return set_; }

private:
    /// Blades for each square metre: `densest` nearby, and falling with the square of the distance
    /// from `falloff` on, so that each part of the picture gets about as many.
    struct Density {
        explicit Density(std::uint32_t blades);

        float densest;
        float falloff;
        float reach;
    };

    void list_tiles(const render::Shot& shot, const Density& density);

    const host::Landscape& land_;
    gpu::ArrayOf<ivec4>
        tufts_;  // 64 blades each: a tile's x and z, the first's number, and 1 if it is used
    render::InstanceSet set_;
    std::optional<std::tuple<render::Camera, ivec2, std::uint32_t>> listed_for_;
};

}  // namespace myriad::meadow
