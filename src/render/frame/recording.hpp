// What a scene asks the renderer for in one frame.
#pragma once

#include "render/culling/culling.hpp"
#include "render/frame/effects.hpp"
#include "render/frame/pass.hpp"

namespace myriad::render {

class InstanceSet;

/// An instance set that goes through the culling kernels in this frame.
struct CulledDraw {
    InstanceSet* set = nullptr;
    std::size_t count = 0;
    Culling culling;
    std::vector<gpu::Binding> bindings;  // for its hooks and shaders
    std::vector<gpu::Uniform> uniforms;
    bool mirrored = false;
    bool casts_shadows = true;  // these two can only switch off what the set's model has on
    bool receives_shadows = true;
    bool counted = true;          // in the statistics' `instances` and `instances_drawn`
    bool has_true_motion = true;  // as in Draw
    InstanceMotion* motion = nullptr;
};

/// How instances or particles shine on what is around them.
struct Glow {
    vec3 color{1};  // multiplies their own; otherwise these three are as in Light
    float range = 10;
    float radius = 0.1F;
    std::size_t most = 1024;  // if there are more, an even sample of them shines for all
};

/// A kernel that writes `glow.most` local lights. Frame::add_lights() makes these.
struct LightSource {
    gpu::ProgramSource kernel;
    std::vector<gpu::Binding> bindings;
    std::vector<gpu::Uniform> uniforms;
    Glow glow;
};

struct Recording {
    std::vector<Draw> draws;
    std::vector<CulledDraw> culled;
    std::vector<Pass> passes;
    std::vector<TargetDesc> targets;
    Culling culling;  // for the sets that have none of their own
    ParameterUniforms parameters;
    std::vector<LightSource> lights;

    /// With this, a large set that is drawn plainly still has its shadows culled and simplified. It
    /// is then among `shadow_casters` too.
    bool has_shadows = false;
    std::vector<CulledDraw> shadow_casters;
    std::vector<Draw> shadow_draws;  // the other way round: the plain shadows of small culled sets

    bool is_compared = false;  // it is one of two pictures side by side
};

}  // namespace myriad::render
