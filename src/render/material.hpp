#pragma once

#include "gpu/bindings.hpp"
#include "gpu/draw.hpp"

#include <string>
#include <vector>

namespace myriad::render {

/// Shaders, and the values that they are given in every draw.
struct MaterialDesc {
    std::string vertex;  // with DEPTH_ONLY defined, it also draws the shadow
    std::string fragment;
    std::vector<std::string> defines;
    gpu::Blend blend = gpu::Blend::opaque;
    gpu::Faces faces = gpu::Faces::front;
    std::vector<gpu::Uniform> uniforms;
    std::vector<gpu::Binding> bindings;
};

/// The standard material, shaders/lib/material.glsl: unlit, or metallic-roughness.
struct Surface {
    vec3 color{1};  // multiplies the vertex colours and the albedo map
    float metallic = 0;
    float roughness = 0.5F;
    float glow = 0;  // light of its own, as a multiple of its colour
    const gpu::Texture* albedo = nullptr;
    bool unlit = false;
};

/// The default vertex shader takes each instance's matrix from the attribute `model`.
[[nodiscard]] MaterialDesc describe(const Surface& surface,
                                    std::string vertex = "render/instanced.vert");

class Material {
public:
    Material(gpu::Device& device, MaterialDesc desc);

    [[nodiscard]] const MaterialDesc& desc() const { return desc_; }
    [[nodiscard]] const gpu::Program& program() const { return *program_; }

    /// Compiled when it is first needed.
    [[nodiscard]] const gpu::Program& shadow_program(gpu::Device& device) const;

private:
    MaterialDesc desc_;
    const gpu::Program* program_;
};

}  // namespace myriad::render
