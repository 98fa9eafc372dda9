#include "render/materials/material.hpp"

#include "core/lists.hpp"
#include "gpu/shaders/shader_source.hpp"

#include <algorithm>
#include <array>

namespace myriad::render {
namespace {

/// A map that a surface lacks is compiled out of its shaders.
void add_map(MaterialDesc& desc, const gpu::Texture* map, const char* sampler, const char* macro) {
    if (map != nullptr) {
        desc.defines.emplace_back(macro);
        desc.bindings.push_back(gpu::read(sampler, *map));
    }
}

void add_lighting_maps(MaterialDesc& desc, const Surface::Maps& maps) {
    add_map(desc, maps.finish, "finish_map", "FINISH_MAP");
    add_map(desc, maps.normal, "normal_map", "NORMAL_MAP");
    add_map(desc, maps.height, "height_map", "HEIGHT_MAP");
    add_map(desc, maps.occlusion, "occlusion_map", "OCCLUSION_MAP");
    add_map(desc, maps.emission, "emission_map", "EMISSION_MAP");
}

gpu::ProgramSource stages(const MaterialDesc& desc, const std::string& fragment) {
    gpu::ProgramSource source{
        {desc.vertex, desc.geometry, fragment}, desc.defines, desc.substitutes};
    std::erase(source.files, "");
    return source;
}

}  // namespace

MaterialDesc describe(const Surface& surface, std::string vertex) {
    MaterialDesc desc{.vertex = std::move(vertex),
                      .fragment = standard_fragment_shader,
                      .faces = surface.two_sided ? gpu::Faces::both : gpu::Faces::front,
                      .uniforms = {{"material.color", surface.color},
                                   {"material.metallic", surface.metallic},
                                   {"material.roughness", surface.roughness},
                                   {"material.glow", surface.glow},
                                   {"material.opacity", surface.opacity},
                                   {"material.cutoff", surface.cutoff},
                                   {"material.emission", surface.emission},
                                   {"material.normal_strength", surface.maps.normal_strength},
                                   {"material.occlusion_strength", surface.maps.occlusion_strength},
                                   {"material.depth", surface.maps.depth},
                                   {"material.detail_tiles", surface.maps.detail_tiles}}};
    add_map(desc, surface.albedo, "albedo_map", "ALBEDO_MAP");
    add_map(desc, surface.maps.detail, "detail_map", "DETAIL_MAP");
    if (surface.linear_colors) {
        desc.defines.emplace_back("LINEAR_COLORS");
    }
    if (surface.unlit) {
        desc.defines.emplace_back("UNLIT");
    } else {
        add_lighting_maps(desc, surface.maps);
    }
    if (surface.coverage == Coverage::cutout) {
        desc.defines.emplace_back("CUTOUT");
        add_map(desc, surface.coverage_map, "coverage_map", "COVERAGE_MAP");
        if (surface.albedo != nullptr) {
            desc.uniforms.emplace_back("albedo_map_size", surface.albedo->size());
        }
        desc.shadow_fragment = "render/materials/cutout_shadow.frag";
    } else if (surface.coverage == Coverage::transparent) {
        desc.defines.emplace_back("TRANSPARENT");
        desc.blend = gpu::Blend::alpha;
    }
    return desc;
}

MaterialDesc with_shaders(MaterialDesc desc, const Shaders& shaders) {
    for (const auto& [hook, file] :
         {std::pair{deform_hook, shaders.deform}, std::pair{surface_hook, shaders.surface},
          std::pair{"lib/tint.glsl", shaders.tint}}) {
        if (!file.empty()) {
            desc.substitutes[hook] = file;
        }
    }
    if (!shaders.surface.empty()) {
        desc.defines.emplace_back("SURFACE_HOOK");
    }
    if (!shaders.vertex.empty()) {
        desc.vertex = shaders.vertex;
    }
    if (!shaders.fragment.empty()) {
        desc.fragment = shaders.fragment;
        desc.shadow_fragment.clear();
    }
    if (!shaders.vertex.empty() || !shaders.fragment.empty()) {
        std::erase(desc.defines, "LINEAR_COLORS");  // both stages must know of it
    }
    desc.bounding_radius = shaders.bounding_radius ? shaders.bounding_radius : desc.bounding_radius;
    desc.blend = shaders.blend.value_or(desc.blend);
    desc.defines = joined(desc.defines, shaders.defines);
    desc.bindings = joined(desc.bindings, shaders.bindings);
    return desc;
}

bool changes_the_surface(const std::string& define) {
    constexpr std::array macros{"ALBEDO_MAP",     "DETAIL_MAP",    "FINISH_MAP",   "NORMAL_MAP",
                                "HEIGHT_MAP",     "OCCLUSION_MAP", "EMISSION_MAP", "UNLIT",
                                "CUTOUT",         "TRANSPARENT",   "SURFACE_HOOK", "COVERAGE_MAP",
                                "IMPOSTOR_ALBEDO"};
    return std::ranges::count(macros, define) > 0;
}

bool has_own_vertex_shader(const gpu::Device& device, const MaterialDesc& desc) {
    return device.programs().path().real_name(desc.vertex) != standard_vertex_shader ||
           !desc.geometry.empty();
}

bool can_write_motion(const gpu::Device& device, const MaterialDesc& desc) {
    const gpu::ShaderPath& path = device.programs().path();
    if (!desc.geometry.empty() || path.real_name(desc.fragment) != standard_fragment_shader) {
        return false;
    }
    return !has_own_vertex_shader(device, desc) ||
           std::ranges::count(gpu::load_shader(path, desc.vertex, {}, desc.substitutes).files,
                              "lib/vertex_output.glsl") > 0;
}

Material::Material(gpu::Device& device, MaterialDesc desc)
    : device_{&device}, desc_{std::move(desc)} {}

const gpu::Program& Material::program() const {
    const gpu::Program& plain = variant();
    has_one_program_ = true;
    return plain;
}

const gpu::Program& Material::variant(const std::vector<std::string>& defines) const {
    if (program_ == nullptr || (defines != defines_ && !has_one_program_)) {
        gpu::ProgramSource source = stages(desc_, desc_.fragment);
        source.defines = joined(std::move(source.defines), defines);
        program_ = &device_->program(source);
        defines_ = defines;
    }
    return *program_;
}

const gpu::Program& Material::shadow_program(gpu::Device& device) const {
    gpu::ProgramSource source = stages(desc_, desc_.shadow_fragment);
    source.defines.emplace_back("DEPTH_ONLY");
    return device.program(source);
}

}  // namespace myriad::render
