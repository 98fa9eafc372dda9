#include "render/particles/particle_style.hpp"

#include "core/lists.hpp"

#include <fmt/core.h>

namespace myriad::render {
namespace {

std::string_view obstacle_to(const ParticleStyle& style, const gpu::Limits& limits, ivec2 picture) {
    constexpr std::uint64_t source_blocks = 3;
    const glm::u64vec2 pixels{picture};
    switch (style.method) {
    case ParticleMethod::pulled:
        return limits.vertex_storage_blocks < source_blocks
                   ? "vertex shaders can't read storage blocks here"
                   : "";
    case ParticleMethod::points:
        if (style.stretched) {
            return "a point is always square, so it can't be stretched";
        }
        return limits.point_size <= 1 ? "a point can't be wider than a pixel here" : "";
    case ParticleMethod::compute:
        if (style.used_blend() == ParticleBlend::sorted) {
            return "atomics keep no order, which sorted blending needs";
        }
        return pixels.x * pixels.y * sizeof(uvec3) > limits.storage_block_bytes
                   ? "the picture is too large for a storage block"
                   : "";
    default:
        return "";
    }
}

}  // namespace

std::vector<std::string> particle_method_names() {
    return {"instanced", "pulled", "points", "geometry", "compute"};
}

std::vector<std::string> ParticleStyle::defines() const {
    const bool opaque = used_blend() == ParticleBlend::opaque;
    std::vector<std::string> macros;
    for (const auto& [wanted, macro] :
         {std::pair{opaque, "OPAQUE"}, std::pair{used_blend() == ParticleBlend::sorted, "SORTED"},
          std::pair{overdraw, "OVERDRAW"}, std::pair{sprite != nullptr, "SPRITE"},
          std::pair{second_sprite != nullptr, "SECOND_SPRITE"}, std::pair{stretched, "STRETCH"},
          std::pair{softness > 0 && among_solids && !opaque && !overdraw, "SOFT"}}) {
        if (wanted) {
            macros.emplace_back(macro);
        }
    }
    return macros;
}

std::string particle_fallback(const ParticleStyle& style, const gpu::Limits& limits,
                              ivec2 picture) {
    const std::string_view obstacle = obstacle_to(style, limits, picture);
    return obstacle.empty()
               ? ""
               : fmt::format("draw={} falls back to instanced: {}",
                             particle_method_names().at(static_cast<std::size_t>(style.method)),
                             obstacle);
}

gpu::ProgramSource particle_program(const std::string& file, const ParticleSet& set,
                                    std::vector<std::string> defines) {
    return {{"render/particles/" + file},
            joined(std::move(defines), set.defines),
            {{"render/particles/source.glsl", set.source}}};
}

std::vector<gpu::Binding> particle_bindings(const ParticleSet& set, const ParticleStyle& style,
                                            std::vector<gpu::Binding> more) {
    more.insert(more.end(), set.bindings.begin(), set.bindings.end());
    if (style.sprite != nullptr) {
        more.push_back(gpu::read("sprite", *style.sprite));
    }
    if (style.second_sprite != nullptr) {
        more.push_back(gpu::read("second_sprite", *style.second_sprite));
    }
    return more;
}

std::vector<gpu::Uniform> particle_uniforms(const ParticleSet& set, const ParticleStyle& style,
                                            std::vector<gpu::Uniform> more) {
    more.insert(more.end(), set.uniforms.begin(), set.uniforms.end());
    more.insert(more.end(), {{"sprite_frames", style.sprite_frames},
                             {"second_sprite_frames", style.second_sprite_frames},
                             {"softness", style.softness}});
    return more;
}

}  // namespace myriad::render
