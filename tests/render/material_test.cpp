#include "fixture.hpp"

namespace myriad::test {
namespace {

using render::Coverage;

/// A quad 4 across faces the camera, so a pixel is 1/31 of a unit.
class Materials : public RenderTest {
protected:
    Materials() {
        look.sky = {vec3{0}, vec3{0}, vec3{0}};
        look.sun = {z_axis, vec3{1}};
        look.tone_mapping = false;
    }

    /// Its left half is `left`, and its right half `right`.
    const gpu::Texture* halves(u8vec4 left, u8vec4 right) {
        io::Image image{{64, 1}};
        for (int x = 0; x < 64; ++x) {
            image.at(x, 0) = x < 32 ? left : right;
        }
        return &host.texture(image, "Halves", gpu::Format::rgba8);
    }

    io::Image quad_in(const render::Surface& surface, vec3 scale = vec3{4}) {
        return picture_of(renderer_for(render::builtin_mesh("quad"), surface), Scale{scale});
    }

    static float light_at(const io::Image& image, int x) {
        return srgb_to_linear(static_cast<float>(image.at(x, 64).r) / 255);
    }
};

TEST_F(Materials, ANormalMapTurnsTheSurfaceRightAndUpAsGltfSays) {
    const gpu::Texture* const map =
        halves({204, 128, 230, 255}, {128, 204, 230, 255});  // 0.6 right; 0.6 up
    const render::Surface surface{.roughness = 1, .maps = {.normal = map}};
    look.sun.direction = {0.6F, 0, 0.8F};
    const io::Image from_right = quad_in(surface);
    EXPECT_NEAR(light_at(from_right, 40), 1 / pi, 0.025);
    EXPECT_NEAR(light_at(from_right, 88), 0.64F / pi, 0.025);
    // In a mirror image, the map's right is the world's left.
    EXPECT_NEAR(light_at(quad_in(surface, {-4, 4, 4}), 88), 0.28F / pi, 0.025);
    look.sun.direction = {0, 0.6F, 0.8F};
    EXPECT_NEAR(light_at(quad_in(surface), 88), 1 / pi, 0.025);
}

TEST_F(Materials, AHeightMapShowsWhatLiesThatDeep) {
    shot.camera.eye = {3, 0, 4};
    const gpu::Texture* const edge = halves({0, 0, 0, 255}, u8vec4{255});
    const auto dark_pixels = [&](const io::Image& image) {
        int x = 64 + 25;
        while (x > 0 && light_at(image, x) > 0.12F) {
            --x;
        }
        return x;
    };
    const render::Surface flat{.roughness = 1, .albedo = edge};
    render::Surface sunken = flat;
    sunken.maps = {.height = halves(u8vec4{0}, u8vec4{0}), .depth = 0.1F};
    const int really_deep = dark_pixels(picture_of(renderer_for(render::builtin_mesh("quad"), flat),
                                                   Scale{vec3{4}}, Position{{0, 0, -0.4F}}));
    EXPECT_GT(really_deep - dark_pixels(quad_in(flat)), 5);
    EXPECT_NEAR(dark_pixels(quad_in(sunken)), really_deep, 1);
}

TEST_F(Materials, OcclusionDimsTheSkyButNotTheSun) {
    const render::Surface surface{.roughness = 1,
                                  .maps = {.occlusion = halves(u8vec4{255}, u8vec4{51})}};
    const io::Image sunlit = quad_in(surface);
    EXPECT_NEAR(light_at(sunlit, 88), light_at(sunlit, 39),
                0.025);  // the halo round the sun is sky
    look.sun.color = vec3{0};
    look.sky = {vec3{0.5F}, vec3{0.5F}, vec3{0.5F}};
    const io::Image overcast = quad_in(surface);
    EXPECT_NEAR(light_at(overcast, 88) / light_at(overcast, 39), 0.2, 0.01);
}

TEST_F(Materials, EmissionNeedsNoLight) {
    look.sun.color = vec3{0};
    const io::Image image =
        quad_in({.emission = vec3{0.5F}, .maps = {.emission = halves(u8vec4{255}, u8vec4{102})}});
    EXPECT_NEAR(light_at(image, 40), 0.5, 0.01);
    EXPECT_NEAR(light_at(image, 88), 0.2, 0.01);
}

TEST_F(Materials, ADetailMapRepeatsAndAHalfChangesNothing) {
    const io::Image image =
        quad_in({.color = vec3{0.4F},
                 .unlit = true,
                 .maps = {.detail = halves(u8vec4{128}, u8vec4{255}), .detail_tiles = 2}});
    for (const int x : {18, 79}) {
        EXPECT_NEAR(light_at(image, x), 0.4, 0.01);
        EXPECT_NEAR(light_at(image, x + 31), 0.8, 0.01);
    }
}

TEST_F(Materials, AFinishMapMakesMetalWhichHasNoDiffuseLight) {
    look.sun.direction = {0, 0.8F, 0.6F};
    const io::Image image = quad_in({.metallic = 1,
                                     .roughness = 0.1F,
                                     .maps = {.finish = halves({0, 255, 0, 255}, u8vec4{255})}});
    EXPECT_NEAR(light_at(image, 40), 0.6F / pi, 0.02);
    EXPECT_LT(light_at(image, 88), 0.02);
}

TEST_F(Materials, TransparencyBlendsAndACutOutHasHoles) {
    look.background = vec3{0.2F};
    render::Surface surface{.albedo = halves({255, 255, 255, 51}, {255, 255, 255, 204}),
                            .unlit = true,
                            .coverage = Coverage::transparent};
    const io::Image blended = quad_in(surface);
    EXPECT_NEAR(light_at(blended, 40), 0.2 + (0.8 * 0.2), 0.01);
    EXPECT_NEAR(light_at(blended, 88), 0.8 + (0.2 * 0.2), 0.01);
    surface.coverage = Coverage::cutout;
    const io::Image cut = quad_in(surface);
    EXPECT_NEAR(light_at(cut, 40), 0.2, 0.01);
    EXPECT_NEAR(light_at(cut, 88), 1, 0.01);
}

TEST_F(Materials, TheSunShinesThroughTheHolesOfACutOut) {
    look.shadow_regions = {{dvec3{0}, 8}};
    static_cast<void>(quad_in({.roughness = 1}));
    world.create(
        renderer_for(render::builtin_mesh("quad"),
                     {.albedo = halves(u8vec4{0}, u8vec4{255}), .coverage = Coverage::cutout}),
        Scale{vec3{4}}, Position{{0, 0, 6}});  // behind the camera
    const io::Image image = picture();
    EXPECT_NEAR(light_at(image, 40), 1 / pi, 0.025);
    EXPECT_LT(light_at(image, 88), 0.02);
}

}  // namespace
}  // namespace myriad::test
