// The meshes of each place. The subject has a radius of 1, stands at the origin, and is seen from
// z.
#pragma once

#include "host/places/place.hpp"

namespace myriad::host {

/// How far a terrace stands above the floor around it.
inline constexpr float terrace_height = 0.12F;

struct Scenery {
    render::MeshData mesh;
    render::Surface surface{.roughness = 0.85F};
    std::string hook;  // a surface hook, if it has one
    bool casts_shadows = true;
};

[[nodiscard]] std::vector<Scenery> scenery_of(PlaceKind kind);

}  // namespace myriad::host
