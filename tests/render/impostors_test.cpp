#include "core/random.hpp"
#include "render/fixture.hpp"

namespace myriad::test {
namespace {

/// A lopsided crown of cards, each with a disc on it. It is red on one side and green on the other.
render::MeshData card_tree() {
    io::Image disc{{32, 32}};
    for (int i = 0; i < 32 * 32; ++i) {
        disc.at(i % 32, i / 32) = {
            255, 255, 255, std::hypot((i % 32) - 15.5, std::floor(i / 32.0) - 15.5) < 12 ? 255 : 0};
    }
    render::MeshData tree{.materials = {{.roughness = 1,
                                         .coverage = model::Coverage::cutout,
                                         .two_sided = true,
                                         .albedo_map = std::make_shared<const io::Image>(disc)}}};
    for (std::uint32_t card = 0; card < 256; ++card) {
        Random random{1, card};
        const vec3 middle =
            random.direction() * std::cbrt(random.unit()) * vec3{0.9F, 0.6F, 0.4F} + y_axis;
        const mat3 axes = glm::mat3_cast(glm::angleAxis(tau * random.unit(), random.direction()));
        for (const vec2 uv : {vec2{0, 0}, vec2{1, 0}, vec2{1, 1}, vec2{0, 1}}) {
            tree.vertices.push_back(
                {middle + axes * vec3{0.2F * uv - 0.1F, 0}, axes[2], uv,
                 middle.x > 0 ? u8vec4{255, 0, 0, 255} : u8vec4{0, 255, 0, 255}});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            tree.indices.push_back((4 * card) + corner);
        }
    }
    tree.submeshes = {{0, static_cast<std::uint32_t>(tree.indices.size())}};
    return tree;
}

class Impostors : public RenderTest {
protected:
    Impostors() : RenderTest{true} { look.tone_mapping = false; }

    struct Look {
        double covered = 0;
        double brightness = 0;
        double red_x = 0;  // the mean column of what is red
    };

    /// The mean of a few views of one tree, which is about `pixels` wide.
    Look seen(double pixels) {
        Look sum;
        constexpr int views = 6;
        double red = 0;
        for (int view = 0; view < views; ++view) {
            const dvec3 from{std::sin(0.2 * view), 0.1 * view, std::cos(0.2 * view)};
            shot.camera = {.eye = dvec3{y_axis} + glm::normalize(from) * 310.0 / pixels,
                           .target = y_axis};
            const io::Image image = picture();
            for (int i = 0; i < 128 * 128; ++i) {
                const u8vec4 pixel = image.at(i % 128, i / 128);
                sum.covered += pixel.r + pixel.g > 0 ? 1 : 0;
                sum.brightness += double{linear_of(pixel).r + linear_of(pixel).g};
                sum.red_x += pixel.r > pixel.g ? i % 128 : 0;
                red += pixel.r > pixel.g ? 1 : 0;
            }
        }
        sum.red_x /= red;
        return sum;
    }

    void plant() {
        world.create(Position{}, Rotation{glm::angleAxis(0.3F, y_axis)},
                     host.renderer(card_tree(), {}));
    }
};

TEST_F(Impostors, ATreeIsAsDenseAsBrightAndTheSameWayRoundAtEveryDistance) {
    plant();
    for (const double pixels : {100.0, 66.0, 45.0, 20.0}) {
        culling = {.frustum = true};
        const Look full = seen(pixels);
        for (const render::Raster raster : {render::Raster::hardware, render::Raster::compute}) {
            SCOPED_TRACE(fmt::format("{} pixels, raster {}", pixels, static_cast<int>(raster)));
            culling = {.frustum = true, .lod = true, .raster = raster, .impostors = true};
            const Look cheap = seen(pixels);
            EXPECT_NEAR(cheap.covered / full.covered, 1, 0.1);
            EXPECT_NEAR(cheap.brightness / full.brightness, 1, 0.25);
            EXPECT_NEAR(cheap.red_x, full.red_x, 1 + (0.03 * pixels));
            EXPECT_EQ(last.triangles == 8, pixels < 50);
        }
    }
}

TEST_F(Impostors, WithoutThemSimplerLevelsKeepTheLeaves) {
    plant();
    for (const double pixels : {24.0, 12.0}) {
        culling = {.frustum = true};
        const Look full = seen(pixels);
        culling.lod = true;
        EXPECT_NEAR(seen(pixels).covered / full.covered, 1, 0.15) << pixels;
        EXPECT_LT(last.triangles, 512) << pixels;
    }
}

TEST_F(Impostors, GlassKeepsItsMeshAndSaysSo) {
    world.create(Position{},
                 renderer_for(render::builtin_mesh("cube"),
                              {.coverage = render::Coverage::transparent, .opacity = 0.5F}));
    culling.impostors = true;
    shot.camera.eye = {0, 0, 50};
    EXPECT_GT(count_covered(picture()), 4);
    EXPECT_THAT(host.take_notes(), testing::ElementsAre(mentions("no impostors")));
}

}  // namespace
}  // namespace myriad::test
