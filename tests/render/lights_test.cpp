// Local lights, against a loop over all of them on the CPU; and the sun's shadows, against
// geometry.
#include "core/random.hpp"
#include "render/lighting/lights.hpp"
#include "render/lighting/shadows.hpp"
#include "render/lit_fixture.hpp"
#include "render/particles/particle_renderer.hpp"

namespace myriad::test {
namespace {

class LocalLights : public LitTest, public testing::WithParamInterface<bool> {
protected:
    LocalLights() : LitTest{GetParam()} {
        shot.size = {200, 120};
        shot.camera = {.eye = {0, 3, 9}, .target = {0, 0, 0}, .fov = 30};
        shot.effects.lights = true;
        lighting.floor = render::Floor{0, vec3{1}};
    }

    static std::vector<render::Light> scattered(std::uint32_t count, float brightness) {
        std::vector<render::Light> lamps;
        for (std::uint32_t i = 0; i < count; ++i) {
            Random random{3, i};
            lamps.push_back(
                {{random.between(-12, 12), random.between(0.2F, 0.8F), random.between(-30, 12)},
                 brightness * vec3{random.unit(), random.unit(), random.unit()},
                 1.6F,
                 0.1F});
        }
        return lamps;
    }

    /// Lambert's law, and the GGX highlight of the floor's roughness of 0.8.
    [[nodiscard]] vec3 light_from_all(const std::vector<render::Light>& lamps, ivec2 pixel) const {
        vec3 sum{0};
        const vec3 to_eye = -ray_at(pixel);
        for (const render::Light& lamp : lamps) {
            const vec3 offset = vec3{lamp.position} - ground_at(pixel);
            const float distance = glm::length(offset);
            const vec3 to_lamp = offset / distance;
            const vec3 halfway = glm::normalize(to_lamp + to_eye);
            const float alpha = std::min(0.64F + (0.5F * lamp.radius / distance), 1.0F);
            const float facets =
                std::pow(alpha / (1 + (halfway.y * halfway.y * ((alpha * alpha) - 1))), 2.0F) / pi;
            const float fresnel = 0.04F + (0.96F * std::pow(1 - glm::dot(halfway, to_eye), 5.0F));
            const float brdf =
                (1 / pi) + (fresnel * facets * 0.5F /
                            glm::mix(2 * to_lamp.y * to_eye.y, to_lamp.y + to_eye.y, alpha));
            const float window =
                std::pow(std::max(1 - std::pow(distance / lamp.range, 4.0F), 0.0F), 2.0F);
            sum += lamp.color * brdf * to_lamp.y * window /
                   ((distance * distance) + (lamp.radius * lamp.radius));
        }
        return sum;
    }

    void expect_lit_by(const io::Image& image, const std::vector<render::Light>& lamps) const {
        float mean = 0;
        int count = 0;
        for (int y = 0; y < shot.size.y; y += 3) {
            for (int x = y % 4; x < shot.size.x; x += 4, ++count) {
                const vec3 expected = glm::min(light_from_all(lamps, {x, y}), 1.0F);
                ASSERT_LT(glm::distance(light_at(image, {x, y}), expected),
                          0.002F + (0.025F * glm::length(expected)))
                    << x << " " << y;
                mean += expected.g;
            }
        }
        EXPECT_GT(mean / static_cast<float>(count), 0.05F);
    }
};

TEST_P(LocalLights, ThousandsOfBinnedLightsGiveWhatALoopOverAllGives) {
    lighting.lights = scattered(3000, 0.1F);
    expect_lit_by(frame(), lighting.lights);
}

TEST_P(LocalLights, InstancesShineInTheirColours) {
    std::vector<render::Light> lamps = scattered(700, 1);
    const render::MeshRenderer speck =
        renderer_for(render::scaled(render::builtin_mesh("cube"), 1e-5F));
    for (render::Light& lamp : lamps) {
        const u8vec4 tint = srgb_bytes(lamp.color);
        world.create(Position{lamp.position}, render::Tint{tint}, speck);
        lamp.color = 0.4F * linear_of(tint);
    }
    expect_lit_by(frame([&](host::Frame& recorded) {
                      recorded.add_lights(batches.batches().front().set(), {vec3{0.4F}, 1.6F});
                  }),
                  lamps);
}

TEST_P(LocalLights, ASampleOfTheParticlesShinesAsMuchAsAll) {
    const std::string source = scratch.write("row.glsl", R"(#include "lib/particle.glsl"
        Particle load_particle(uint slot, uint id) {
            return plain_particle(vec3(0.002 * float(id) - 4.0, 1.0, 0.0) - view.eye, 0.1, vec4(0.1, 0.2, 0.3, 0.0));
        })");
    std::vector<render::Light> lamps(4000);
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        lamps[i] = {
            {(0.002 * static_cast<double>(i)) - 4, 1, 0}, vec3{0.1, 0.2, 0.3} * 0.01F * 1.5F, 4};
    }
    render::ParticleRenderer particles{device};
    expect_lit_by(frame([&](host::Frame& recorded) {
                      recorded.add_lights(particles, {.source = source, .slots = lamps.size()},
                                          {.color = vec3{1.5}, .range = 4, .most = 250});
                  }),
                  lamps);
}

INSTANTIATE_TEST_SUITE_P(Limits, LocalLights, testing::Bool(),
                         [](const auto& tested) { return tested.param ? "minimum" : "native"; });

class SunShadows : public LitTest {
protected:
    SunShadows() {
        shot.size = {256, 256};
        shot.camera = {.eye = {0, 6, 0}, .target = {0, 0, 0}, .up = {0, 0, -1}, .fov = 20};
        lighting.floor = render::Floor{0, vec3{1}};
        lighting.sun = {{1, 1, 0}, vec3{3}};
        lighting.shadow_regions = {{dvec3{0}, 8}};
    }
};

TEST_F(SunShadows, BothRasterisersPutTheShadowOfEachBallWhereARayFindsIt) {
    const render::MeshRenderer ball = renderer_for(render::sphere_mesh(48));
    std::vector<vec3> centers;
    for (int i = 0; i < 16; ++i) {
        centers.push_back(vec3{-0.75, 0, -0.75} + 0.5F * vec3{i % 4, 0, i / 4} +
                          vec3{3, 3, 0} * (i % 2 == 0 ? 1.0F : 4.0F));
        world.create(Position{centers.back()}, Scale{vec3{0.25}},
                     ball);  // some are beyond the map's near side
    }
    for (const float crossover : {0.0F, 96.0F}) {
        shot.shadow_crossover = crossover;
        const io::Image image = frame([](const host::Frame& recorded) {
            EXPECT_EQ(recorded.recordings().front().shadow_casters.size(), 1);
        });
        int dark = 0;
        for (int i = 0; i < 256 * 256; i += 7) {
            const ivec2 pixel{i % 256, i / 256};
            float miss = 9;
            for (const vec3 center : centers) {
                miss = std::min(miss, glm::length(glm::cross(center - ground_at(pixel),
                                                             glm::normalize(vec3{1, 1, 0}))) -
                                          0.125F);
            }
            if (std::abs(miss) > 0.035F) {
                ASSERT_EQ(light_at(image, pixel).g < 0.1F, miss < 0)
                    << crossover << ": " << pixel.x << " " << pixel.y;
                dark += miss < 0 ? 1 : 0;
            }
        }
        EXPECT_GT(dark, 500);
    }
}

TEST_F(SunShadows, AnEdgeWidensWithTheDistanceFromWhatCastsIt) {
    shot.effects.details = true;
    for (const float height : {2.0F, 4.5F}) {
        world.destroy(ecs::Query{});
        add_box({height + 1, height, 0}, {2, 0.01, 4});
        const io::Image image = frame();
        const float full = light_at(image, {10, 128}).g;
        const auto in_penumbra = std::ranges::count_if(image.pixels, [&](u8vec4 pixel) {
            return std::abs(linear_of(pixel).g - (0.5F * full)) < 0.45F * full;
        });
        const float pixel_width = ground_at({129, 128}).x - ground_at({128, 128}).x;
        // The sun's disc is 0.028 wide, and four fifths of that lie between 5% and 95% of its area.
        // At 45 degrees, the way to the floor and the spread on it are each longer by the root
        // of 2.
        const float expected = 0.8F * 0.028F * 2 * height;
        EXPECT_NEAR(static_cast<float>(in_penumbra) / 256 * pixel_width, expected,
                    0.25F * expected);
    }
}

TEST_F(SunShadows, AShadowsEdgeStaysStillWhileTheCascadesFollowTheCamera) {
    lighting.cascades = render::Cascades{300, 600, 2};  // so coarse that a texel is several pixels
    add_box({3, 3, 0}, vec3{1});
    const io::Image first = frame();
    ASSERT_GT(count_covered(first, 20), 5000);
    const double pixel_width = ground_at({129, 128}).x - ground_at({128, 128}).x;
    for (const int pixels : {3, 11, 30}) {
        shot.camera.eye.x = shot.camera.target.x = pixels * pixel_width;
        const io::Image moved = frame();
        for (int x = 0; x + pixels < 256; ++x) {
            ASSERT_NEAR(moved.at(x, 150).g, first.at(x + pixels, 150).g, 3) << pixels << " " << x;
        }
    }
}

TEST(Cascades, HoldAllOfTheViewAndKeepTheirSizeAsTheCameraTurns) {
    const render::Cascades cascades{5, 180, 3};
    const std::vector<Sphere> first = render::cascade_regions(cascades, {}, 1.8);
    for (std::uint32_t i = 0; i < 500; ++i) {
        Random random{4, i};
        const render::Camera camera{.eye = random.direction() * 90.0F,
                                    .target = random.direction()};
        const dvec3 ray = camera.ray(glm::round(dvec2{random.unit(), random.unit()}), 1.8);
        const double ahead = random.between(0, 180);
        const std::size_t stretch = (ahead > 5 ? 1U : 0U) + (ahead > 30 ? 1U : 0U);
        const Sphere region = render::cascade_regions(cascades, camera, 1.8).at(stretch);
        const dvec3 corner = camera.eye + ray * ahead / glm::dot(ray, -camera.axes()[2]);
        EXPECT_LE(glm::distance(corner, region.center), region.radius * 1.000001);
        EXPECT_EQ(region.radius, first.at(stretch).radius);
    }
}

}  // namespace
}  // namespace myriad::test
