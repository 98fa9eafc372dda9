#include "render/frame/frame_uniforms.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace myriad::render {
namespace {

double shadow_texel(const Sphere& region) {
    return 2 * region.radius / shadow_map_size;
}

/// The sun's orthographic view of `region`, with depth 1 on the sunny side.
mat4 shadow_from_relative(const Sphere& region, vec3 to_sun, dvec3 eye) {
    const glm::dmat3 sun_from_world = glm::transpose(axes_looking(-dvec3{to_sun}, {0, 1, 0}));
    // Moving in whole texels keeps the edges of shadows still when the region moves.
    const double texel = shadow_texel(region);
    const dvec3 center = glm::round(sun_from_world * region.center / texel) * texel;

    glm::dmat4 matrix = glm::translate(glm::dmat4{1}, {0, 0, 0.5});
    matrix = glm::scale(matrix, dvec3{1, 1, 0.5} / region.radius);
    matrix = glm::translate(matrix, sun_from_world * eye - center);
    return mat4{matrix * glm::dmat4{sun_from_world}};
}

}  // namespace

ViewBlock view_block(const Camera& camera, ivec2 size) {
    const double aspect = static_cast<double>(size.x) / size.y;
    const mat3 axes{camera.axes()};
    return {.clip_from_relative = camera.clip_from_relative(aspect),
            .eye = camera.eye,
            .near_plane = Camera::near_plane,
            .right = axes[0],
            .half_width = static_cast<float>(camera.half_height() * aspect),
            .up = axes[1],
            .half_height = static_cast<float>(camera.half_height()),
            .forward = -axes[2],
            .pixel_size = static_cast<float>(2 * camera.half_height() / size.y),
            .size = size};
}

ViewBlock view_block(const Camera& camera, ivec2 size, dvec3 origin) {
    ViewBlock block = view_block(camera, size);
    block.clip_from_relative = glm::translate(block.clip_from_relative, vec3{origin - camera.eye});
    block.eye = origin;
    return block;
}

EnvironmentBlock environment_block(const Look& look, const Camera& camera,
                                   std::span<const Sphere> shadow_regions) {
    EnvironmentBlock block{.sun_direction = glm::normalize(look.sun.direction),
                           .sun_color = look.sun.color,
                           .stars = look.sky.stars,
                           .zenith = look.sky.zenith,
                           .fog_density = look.fog.density,
                           .horizon = look.sky.horizon,
                           .fog_base = static_cast<float>(double{look.fog.base} - camera.eye.y),
                           .ground = look.sky.ground,
                           .fog_thickness = look.fog.thickness};
    for (const Sphere& region : shadow_regions) {
        block.shadow_from_relative.at(static_cast<std::size_t>(block.shadow_regions)) =
            shadow_from_relative(region, block.sun_direction, camera.eye);
        block.shadow_texel[block.shadow_regions++] = static_cast<float>(shadow_texel(region));
    }
    return block;
}

}  // namespace myriad::render
