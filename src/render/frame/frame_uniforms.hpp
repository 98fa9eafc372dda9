// The two uniform blocks (UBOs) that any shader may include: lib/view.glsl and
// lib/environment.glsl.
#pragma once

#include "render/frame/camera.hpp"
#include "render/lighting/look.hpp"

#include <array>
#include <span>

namespace myriad::render {

inline constexpr int shadow_map_size = 2048;

// Both blocks follow the std140 layout, where a float may share the 16 bytes of the vec3 before it.

struct ViewBlock {
    static constexpr unsigned binding = 0;

    mat4 clip_from_relative{1};
    vec3 eye{0};
    float near_plane = 0;
    vec3 right{0};
    float half_width = 0;
    vec3 up{0};
    float half_height = 0;
    vec3 forward{0};
    float pixel_size = 0;
    float time = 0;
    float previous_time = 0;
    vec2 jitter{0};
    vec2 size{0};
    std::uint32_t noise_frame = 0;
    alignas(16) mat4 previous_clip_from_relative{1};
};

struct EnvironmentBlock {
    static constexpr unsigned binding = 1;

    std::array<mat4, max_shadow_regions> shadow_from_relative{};
    vec4 shadow_texel{0};
    vec3 sun_direction{0};
    int shadow_regions = 0;
    vec3 sun_color{0};
    float stars = 0;
    vec3 zenith{0};
    float fog_density = 0;
    vec3 horizon{0};
    float fog_base = 0;
    vec3 ground{0};
    float fog_thickness = 0;
};

[[nodiscard]] ViewBlock view_block(const Camera& camera, ivec2 size);

/// A view for positions that are relative to `origin` and not to this camera's eye.
[[nodiscard]] ViewBlock view_block(const Camera& camera, ivec2 size, dvec3 origin);

/// Shadows are cast in `shadow_regions`, and not in the look's own.
[[nodiscard]] EnvironmentBlock environment_block(const Look& look, const Camera& camera,
                                                 std::span<const Sphere> shadow_regions);

}  // namespace myriad::render
