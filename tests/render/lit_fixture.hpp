#pragma once

#include "render/fixture.hpp"

namespace myriad::test {

/// Draws with the effects, over time, and reads the picture as linear light. All effects start off,
/// and there is no sun, no bloom and no tone curve.
class LitTest : public RenderTest {
protected:
    explicit LitTest(bool minimum_limits = false) : RenderTest{minimum_limits} {
        lighting = {
            .sun = {.color = vec3{0}}, .background = vec3{0}, .bloom = 0, .tone_mapping = false};
        set_sky(0);
        shot.post = true;
        shot.effects = {.antialiasing = render::Antialiasing::off};
    }

    void set_sky(float brightness) {
        lighting.sky = {vec3{brightness}, vec3{brightness}, vec3{brightness}};
    }

    io::Image frame(const std::function<void(host::Frame&)>& more = {}) {
        return picture_in(lighting, shot.time, more);
    }

    ecs::Entity add_box(vec3 center, vec3 size, const render::Surface& surface = {.roughness = 1}) {
        return world.create(Position{center}, Scale{size},
                            renderer_for(render::builtin_mesh("cube"), surface));
    }

    /// The ray through the middle of a pixel, counted from the top left.
    [[nodiscard]] vec3 ray_at(ivec2 pixel) const {
        return shot.camera.ray((dvec2{pixel} + 0.5) / dvec2{shot.size},
                               static_cast<double>(shot.size.x) / shot.size.y);
    }

    /// Where that ray crosses the plane y = 0.
    [[nodiscard]] vec3 ground_at(ivec2 pixel) const {
        const vec3 eye = shot.camera.eye;
        return eye - ray_at(pixel) * (eye.y / ray_at(pixel).y);
    }

    [[nodiscard]] ivec2 pixel_of(vec3 point) const {
        const dvec3 seen = (dvec3{point} - shot.camera.eye) * shot.camera.axes();
        const dvec2 offset = dvec2{seen.x, -seen.y} / (-seen.z * shot.camera.half_height());
        return 0.5 * (dvec2{shot.size} + offset * static_cast<double>(shot.size.y));
    }

    render::Look& lighting = host.look();
};

[[nodiscard]] inline vec3 light_at(const io::Image& image, ivec2 pixel) {
    return linear_of(image.at(pixel.x, pixel.y));
}

/// The sum of a picture's green light.
[[nodiscard]] inline float total_light(const io::Image& image) {
    float sum = 0;
    for (const u8vec4 pixel : image.pixels) {
        sum += linear_of(pixel).g;
    }
    return sum;
}

}  // namespace myriad::test
