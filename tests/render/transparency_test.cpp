// Glass against the "over" operator, and cut-outs against the share of their texels that is solid.
#include "core/random.hpp"
#include "render/lit_fixture.hpp"
#include "render/particles/particle_renderer.hpp"

namespace myriad::test {
namespace {

class Glass : public LitTest, public testing::WithParamInterface<bool> {
protected:
    struct Pane {
        float depth;
        vec3 color;
        float opacity;
    };

    Glass() : LitTest{GetParam()} {
        culling.frustum = GetParam();  // so both the plain draw and the culled one are tried
        shot.post = false;
        lighting.background = vec3{0.2F};
    }

    /// Each pane has a material of its own, and so a draw of its own.
    vec3 seen_through(const std::vector<Pane>& panes) {
        world.destroy(ecs::Query{});
        for (const Pane& pane : panes) {
            world.create(Position{z_axis * pane.depth},
                         renderer_for(render::builtin_mesh("quad"),
                                      {.color = pane.color,
                                       .unlit = true,
                                       .coverage = render::Coverage::transparent,
                                       .opacity = pane.opacity}));
        }
        return light_at(frame(), {62, 60});
    }

    static vec3 blended_back_to_front(std::vector<Pane> panes) {
        std::ranges::sort(panes, {}, &Pane::depth);
        vec3 color{0.2F};
        for (const Pane& pane : panes) {
            color = glm::mix(color, pane.color, pane.opacity);
        }
        return color;
    }
};

TEST_P(Glass, BlendsByDepthInWhateverOrderItIsDrawn) {
    for (std::uint32_t trial = 0; trial < 10; ++trial) {
        Random random{6, trial};
        std::vector<Pane> panes(trial + 1);
        std::ranges::generate(panes, [&] {
            return Pane{random.between(-2, 2),
                        {random.unit(), random.unit(), random.unit()},
                        random.between(0.3F, 0.8F)};
        });
        // Four layers are exact, and so is a fifth, as the mean of one.
        EXPECT_LT(glm::distance(seen_through(panes), blended_back_to_front(panes)),
                  trial < 5 ? 0.012 : 0.04)
            << trial;
    }
}

TEST_P(Glass, TwoPanesInOnePlaneBothCount) {
    const std::vector<Pane> panes(2, {0, vec3{1}, 0.5F});
    EXPECT_LT(glm::distance(seen_through(panes), blended_back_to_front(panes)), 0.012);
}

TEST_P(Glass, BehindAWallTakesNoLayerFromWhatIsInFront) {
    const Pane near{1, {1, 0, 0}, 0.5F};
    static_cast<void>(seen_through({near, {-1, {0, 1, 0}, 0.9F}}));
    add_box(vec3{0}, {2, 2, 0.1}, {.color = vec3{0.2F}, .unlit = true});
    EXPECT_LT(glm::distance(light_at(frame(), {62, 60}), blended_back_to_front({near})), 0.012);
}

INSTANTIATE_TEST_SUITE_P(Limits, Glass, testing::Bool(), [](const auto& tested) {
    return tested.param ? "minimum_culled" : "native";
});

TEST_P(Glass, TintsTheParticlesBehindIt) {
    const std::string source = scratch.write("spark.glsl", R"(#include "lib/particle.glsl"
        Particle load_particle(uint slot, uint id) { return plain_particle(-view.eye, 1.0, vec4(0.2)); })");
    render::ParticleRenderer particles{device};
    const auto draw = [&](host::Frame& recorded) {
        recorded.draw(particles, {.source = source, .slots = 1}, {});
    };
    const float bare = light_at(frame(draw), {62, 60}).g;
    static_cast<void>(seen_through({{1, vec3{0}, 0.5F}}));
    EXPECT_GT(bare, 0.6);
    EXPECT_NEAR(light_at(frame(draw), {62, 60}).g, bare / 2, 0.01);
}

using CutOuts = LitTest;

TEST_F(CutOuts, KeepTheirCoverageAndTheirColourAtAnyDistance) {
    // A quarter of the texels are leaves. The rest are black, and only just below the cutoff.
    io::Image leaves{ivec2{512}};
    for (std::uint32_t i = 0; i < leaves.pixels.size(); ++i) {
        const bool is_leaf = Random{7, (i % 512 / 4) + (128 * (i / 2048))}.unit() < 0.25F;
        leaves.pixels[i] = is_leaf ? u8vec4{0, 255, 0, 150} : u8vec4{0, 0, 0, 100};
    }
    const render::MeshRenderer card =
        host.renderer(render::builtin_mesh("quad"),
                      {.albedo = &host.texture(leaves, "Leaves", gpu::Format::srgba8),
                       .unlit = true,
                       .coverage = render::Coverage::cutout});
    shot.post = false;
    for (const render::Raster raster : {render::Raster::hardware, render::Raster::compute}) {
        culling.raster = raster;
        for (const int cards : {4, 20, 90}) {
            world.destroy(ecs::Query{});
            const float width = 4.4F / static_cast<float>(cards);  // together they fill the picture
            for (int i = 0; i < cards * cards; ++i) {
                world.create(Position{{(vec2{i % cards, i / cards} + 0.5F) * width - 2.2F, 0}},
                             Scale{vec3{width}}, card);
            }
            EXPECT_NEAR(total_light(frame()) / (128 * 128), 0.25, 0.025) << cards;
        }
    }
}

}  // namespace
}  // namespace myriad::test
