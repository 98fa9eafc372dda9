// A place for a scene's subject to stand in: scenery, a floor, a sky and a sun.
//
// The scenery is one of the `look.details`. It is left out of the counters, and can't be picked.
// Without it, the subject stands on a plain floor.
#pragma once

#include "host/scene/frame.hpp"

namespace myriad::host {

enum class PlaceKind : std::uint8_t {
    lake,    // still water among mountains, at sunset
    temple,  // a ruin on a terrace in that lake
    desert,  // standing stones among dunes and mesas
    garden,  // a paved court among lawns and trees
};

class Place {
public:
    /// Sets the host's Look. The subject stands at `foot`, and reaches `radius` to each side. It is
    /// first seen from the direction `from`, so the tall things stand on its other side.
    Place(Host& host, PlaceKind kind, dvec3 foot, double radius, dvec3 from);

    /// `shift` moves the whole place.
    void draw(Frame& frame, dvec3 shift = dvec3{0});

private:
    void build();

    Host& host_;
    PlaceKind kind_;
    dvec3 foot_;
    float radius_;
    quat turn_;
    render::Floor floor_;  // with the details; its height is above the foot
    std::optional<dvec3> drawn_at_;
    gpu::ArrayOf<mat3x4> matrix_;
    std::vector<render::InstanceSet> pieces_;  // built when they are first drawn
};

}  // namespace myriad::host
