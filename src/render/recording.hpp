#pragma once

#include "render/crowd.hpp"
#include "render/culling.hpp"
#include "render/draw.hpp"

namespace myriad::render {

/// All that a scene asks for in one frame.
struct Recording {
    std::vector<Draw> draws;
    std::vector<Paint> paints;
    std::vector<CrowdDraw> crowds;
    Culling culling;
};

}  // namespace myriad::render
