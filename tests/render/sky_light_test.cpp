// The sky as a light, and what hides it: against integrals and rays that are worked out on the CPU.
#include "core/random.hpp"
#include "render/lighting/surroundings.hpp"
#include "render/lit_fixture.hpp"

namespace myriad::test {
namespace {

/// A panorama whose middle is along -z, with +x to the right of that.
io::HdrImage panorama_of(const std::function<vec3(vec3)>& light) {
    io::HdrImage image{{256, 128}};
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const vec2 share = (vec2{x, y} + 0.5F) / vec2{image.size};
            const quat turn = glm::angleAxis(tau * (0.5F - share.x), y_axis) *
                              glm::angleAxis(pi * (0.5F - share.y), x_axis);
            image.pixels.push_back(light(turn * -z_axis));
        }
    }
    return image;
}

/// Directions that are spread as a matte surface gathers light.
vec3 cosine_ray(vec3 normal, Random& random) {
    return glm::normalize(normal + 0.9999F * random.direction());
}

class SkyLight : public LitTest {
protected:
    io::Image ball_under(const std::function<vec3(vec3)>& sky, const render::Surface& surface) {
        shot.surroundings = render::photographed_sky(panorama_of(sky));
        shot.camera.eye = {0, 0, 1.6};
        world.destroy(ecs::Query{});
        world.create(Position{}, renderer_for(render::sphere_mesh(96), surface));
        return frame();
    }

    /// A point of the ball, as its normal.
    static vec3 facing(float x, float y) { return {x, y, std::sqrt(1 - (x * x) - (y * y))}; }
};

TEST_F(SkyLight, AWhiteBallVanishesInAWhiteFurnace) {
    for (const bool deferred : {false, true}) {
        shot.effects.ambient_occlusion = deferred;
        for (const vec2 finish : {vec2{0, 0.05}, {0, 0.5}, {0, 1}, {1, 0.05}, {1, 0.7}}) {
            const io::Image image = ball_under([](vec3) { return vec3{0.5}; },
                                               {.metallic = finish.x, .roughness = finish.y});
            EXPECT_NEAR(light_at(image, {0, 0}).g, 0.5, 0.005);
            EXPECT_EQ(count_covered(image, 2), 0) << deferred << " " << finish.x << " " << finish.y;
        }
    }
}

TEST_F(SkyLight, AMatteBallGetsTheCosineWeightedMeanOfThePanorama) {
    const auto sky = [](vec3 ray) {
        return vec3{ray.x > 0.3F ? 1.5F : 0.1F, ray.y > 0 ? 0.8F : 0.05F, ray.z > 0.6F ? 1 : 0};
    };
    const io::Image image = ball_under(sky, {.roughness = 1});
    for (const vec3 normal :
         {facing(0, 0), facing(0.6F, 0), facing(-0.6F, 0.3F), facing(0.1F, -0.7F)}) {
        Random random{1, 0};
        vec3 mean{0};
        for (int i = 0; i < 20'000; ++i) {
            mean += sky(cosine_ray(normal, random)) / 20'000.0F;
        }
        EXPECT_LT(glm::distance(light_at(image, pixel_of(0.5F * normal)), mean), 0.05) << normal.x;
    }
}

TEST_F(SkyLight, AMirrorShowsThePanoramaAndRoughnessBlursIt) {
    const auto sky = [](vec3 ray) { return vec3{glm::greaterThan(ray, vec3{0})} * 0.8F; };
    const io::Image mirror = ball_under(sky, {.metallic = 1, .roughness = 0});
    EXPECT_LT(glm::distance(light_at(mirror, {2, 2}), sky(ray_at({2, 2}))), 0.01);
    for (const vec3 normal : {facing(0.1F, 0.1F), facing(-0.3F, 0.1F), facing(0.55F, -0.55F)}) {
        const vec3 ray =
            glm::reflect(glm::normalize(0.5F * normal - vec3{shot.camera.eye}), normal);
        EXPECT_LT(glm::distance(light_at(mirror, pixel_of(0.5F * normal)), sky(ray)), 0.02)
            << normal.x;
    }
    // Just beside the edge between two colours, a rougher surface takes in more of the other one.
    float sharper = 0.81F;
    for (const float roughness : {0.2F, 0.5F, 0.9F}) {
        const float red = light_at(ball_under(sky, {.metallic = 1, .roughness = roughness}),
                                   pixel_of(0.5F * facing(0.1F, 0)))
                              .r;
        EXPECT_LT(red, sharper - 0.02F);
        EXPECT_GT(red, 0.4F);
        sharper = red;
    }
}

TEST(PhotographedSky, ASunInThePictureBecomesTheScenesWithAllItsPower) {
    const vec3 to_sun = glm::normalize(vec3{0.5, 0.6, -0.3});
    constexpr float radius = 0.05F;
    const render::Surroundings sunny = render::photographed_sky(panorama_of(
        [&](vec3 ray) { return vec3{glm::distance(ray, to_sun) < radius ? 2000 : 0.5F}; }));
    EXPECT_LT(glm::distance(sunny.sun.direction, to_sun), 0.01);
    EXPECT_NEAR(sunny.sun.color.g, 2000 * pi * radius * radius, 2);
    EXPECT_EQ(
        render::photographed_sky(panorama_of([](vec3 ray) { return vec3{1 + ray.y}; })).sun.color,
        vec3{0});
}

TEST_F(SkyLight, ThePhysicalSkyIsBlueAtNoonAndRedTowardsASettingSun) {
    shot.camera = {.eye = {0, 0, 0}, .target = {0, 0.6, -1}, .fov = 62};
    const auto sky_with_sun = [&](vec3 to_sun) {
        shot.surroundings = {{.atmosphere = render::Atmosphere{.clouds = 0}}, {to_sun, vec3{2}}};
        return frame();
    };
    const io::Image noon = sky_with_sun({0, 1, 0.6});
    const vec3 high = light_at(noon, {64, 0});
    const vec3 low = light_at(noon, {64, 124});
    EXPECT_GT(high.b, 2.5F * high.r);  // Rayleigh's law gives 5.7, and haze lessens that
    EXPECT_GT(low.r, 2 * high.r);      // there is more air towards the horizon
    const vec3 dusk = light_at(sky_with_sun({0.3, 0.02, -1}), {64, 124});
    EXPECT_GT(dusk.r, 2 * dusk.b);
}

class AmbientOcclusion : public LitTest {
protected:
    AmbientOcclusion() {
        shot.size = {256, 256};
        shot.camera = {.eye = {3, 3.5, 4}, .target = {0, 0, 0}, .fov = 20};
        shot.effects.ambient_occlusion = true;
        set_sky(0.8F);
    }

    /// A floor at y = 0, and walls at x = 0 and z = 0.
    void add_corner() {
        add_box({0, -0.5, 0}, {20, 1, 20});
        add_box({-0.5, 0, 0}, {1, 20, 20});
        add_box({0, 0, -0.5}, {20, 20, 1});
    }
};

TEST_F(AmbientOcclusion, InACornerItAgreesWithRayCasting) {
    add_corner();
    const io::Image image = frame();
    float error = 0;
    float darkest = 1;
    constexpr int points = 64;
    for (int i = 0; i < points; ++i) {
        const vec2 place = 0.02F + 0.022F * vec2{i % 8, i / 8};
        const ivec2 pixel = pixel_of({place.x, 0, place.y});
        const vec3 point = ground_at(pixel);
        // Occluders fade out over the last fifth of 7% of the picture's height.
        const auto reach = static_cast<float>(0.07 * 2 * shot.camera.half_height() *
                                              glm::distance(dvec3{point}, shot.camera.eye));
        Random random{2, 0};
        float open = 0;
        for (int ray = 0; ray < 4000; ++ray) {
            const vec3 along = cosine_ray(y_axis, random);
            const float to_wall = std::min(along.x < 0 ? -point.x / along.x : 9,
                                           along.z < 0 ? -point.z / along.z : 9);
            open += (1 - std::clamp(5 - (5 * to_wall / reach), 0.0F, 1.0F)) / 4000;
        }
        const float seen = light_at(image, pixel).g / 0.8F;
        EXPECT_NEAR(seen, open, 0.13) << place.x << " " << place.y;
        error += std::abs(seen - open) / points;
        darkest = std::min(darkest, open);
    }
    EXPECT_LT(error, 0.05);
    EXPECT_LT(darkest, 0.5);
}

TEST_F(AmbientOcclusion, WhatFloatsFarAboveTheFloorHasNoHalo) {
    add_box({0, -0.5, 0}, {20, 1, 20});
    add_box({0.9, 1.05, 1.2}, vec3{0.4F});
    EXPECT_EQ(count_covered(frame(), 1), 0);  // white things under an even sky all look alike
}

TEST_F(AmbientOcclusion, ItDarkensOnlyTheSkysLight) {
    add_corner();
    set_sky(0);
    lighting.sun = {{1, 2, 1.5}, vec3{2}};
    const io::Image with = frame();
    shot.effects.ambient_occlusion = false;
    EXPECT_GT(count_covered(with), 10'000);
    EXPECT_EQ(count_different(with, frame()), 0);
}

using Deferred = LitTest;

TEST_F(Deferred, GivesThePictureOfForwardShadingEvenForAnAlbedoAboveOne) {
    shot.surroundings =
        render::photographed_sky(panorama_of([](vec3 ray) { return 0.1F + 0.1F * ray; }));
    shot.surroundings->sun = {{1, 2, 3}, vec3{0.8F}};
    world.create(Position{}, Scale{vec3{3}},
                 renderer_for(render::sphere_mesh(32),
                              {.color = {3, 1.5, 0.2}, .metallic = 0.3F, .glow = 0.05F}));
    const io::Image forward = frame();
    shot.effects.details = true;
    EXPECT_EQ(count_different(frame(), forward), 0);
}

TEST_F(Deferred, AMaterialWhoseProgramWasHandedOutKeepsThatProgram) {
    const render::Material& material = host.material(render::describe({.unlit = true}));
    const gpu::Program& handed_out = material.program();
    shot.effects.details = true;
    const gpu::Program* used = nullptr;
    static_cast<void>(frame([&](host::Frame& recorded) {
        recorded.draw({.material = &material,
                       .calls = [&](const gpu::Program& program) { used = &program; }});
    }));
    EXPECT_EQ(used, &handed_out);
}

using Reflections = LitTest;

TEST_F(Reflections, ASmoothFloorShowsAThingWhereItsMirrorImageIs) {
    shot.camera = {.eye = {0, 1, 6}, .target = {0, 0, 0}, .fov = 30};
    shot.effects.details = true;
    lighting.reflections = true;
    add_box({0, -0.5, 0}, {20, 1, 20}, {.metallic = 1, .roughness = 0});
    add_box({0.5, 0.7, 0}, {0.6, 0.6, 0.05}, {.color = {0, 0.6, 0}, .unlit = true});
    const io::Image image = frame();
    EXPECT_NEAR(light_at(image, pixel_of({0.5, -0.7, 0})).g, 0.6, 0.02);
    for (const vec3 beside :
         {vec3{0.05, -0.7, 0}, {0.95, -0.7, 0}, {0.5, -0.25, 0}, {0.5, -1.15, 0}}) {
        EXPECT_EQ(light_at(image, pixel_of(beside)).g, 0) << beside.x << " " << beside.y;
    }
}

}  // namespace
}  // namespace myriad::test
