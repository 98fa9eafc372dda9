#include "render/material.hpp"

namespace myriad::render {

MaterialDesc describe(const Surface& surface, std::string vertex) {
    MaterialDesc desc{.vertex = std::move(vertex),
                      .fragment = "render/surface.frag",
                      .uniforms = {{"material.color", surface.color},
                                   {"material.metallic", surface.metallic},
                                   {"material.roughness", surface.roughness},
                                   {"material.glow", surface.glow}}};
    if (surface.unlit) {
        desc.defines.emplace_back("UNLIT");
    }
    if (surface.albedo != nullptr) {
        desc.defines.emplace_back("ALBEDO_MAP");
        desc.bindings.push_back(gpu::read("albedo_map", *surface.albedo));
    }
    return desc;
}

Material::Material(gpu::Device& device, MaterialDesc desc)
    : desc_{std::move(desc)},
      program_{&device.program({{desc_.vertex, desc_.fragment}, desc_.defines})} {}

const gpu::Program& Material::shadow_program(gpu::Device& device) const {
    gpu::ProgramSource source{{desc_.vertex}, desc_.defines};
    source.defines.emplace_back("DEPTH_ONLY");
    return device.program(source);
}

}  // namespace myriad::render
