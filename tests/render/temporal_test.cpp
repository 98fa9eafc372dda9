// Temporal anti-aliasing, against supersampling and against known motions.
#include "core/random.hpp"
#include "render/geometry/mesh_building.hpp"
#include "render/lit_fixture.hpp"
#include "render/particles/particle_renderer.hpp"

namespace myriad::test {
namespace {

using render::Antialiasing;
using render::Raster;

constexpr render::Surface bright{.color = vec3{0.8F}, .unlit = true};

float mean_error(const io::Image& a, const io::Image& b) {
    float sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += std::pow(linear_of(a.pixels[i]).g - linear_of(b.pixels[i]).g, 2.0F);
    }
    return std::sqrt(sum / static_cast<float>(a.pixels.size()));
}

class Temporal : public LitTest {
protected:
    explicit Temporal(bool minimum_limits = false) : LitTest{minimum_limits} {
        shot.size = {96, 96};
        shot.camera.fov = glm::degrees(2 * std::atan(0.2));  // from 5 away, a unit is 48 pixels
    }

    /// The picture at the end of so many frames of 1/60 s. `before_each` may move things.
    io::Image after(int frames, Antialiasing antialiasing,
                    const std::function<void(host::Frame&)>& draw = {}) {
        shot.effects.antialiasing = antialiasing;
        renderer.forget_scene();
        io::Image image;
        for (int i = antialiasing == Antialiasing::taa ? 0 : frames - 1; i < frames; ++i) {
            shot.time = is_paused ? 0 : i / 60.0;
            before_each(static_cast<float>(shot.time));
            image = frame(draw);
        }
        return image;
    }

    io::Image supersampled(int frames, const std::function<void(host::Frame&)>& draw = {}) {
        shot.size *= 8;
        const io::Image large = after(frames, Antialiasing::off, draw);
        shot.size /= 8;
        return io::shrunk(large, 8);
    }

    std::function<void(float)> before_each = [](float) {};
    bool is_paused = false;
};

enum class Mover : std::uint8_t { entity, instance_hook, deform_hook, camera };

/// Slanted bars, which all move by 0.6 of a pixel to the right and 0.4 up in each frame.
class TemporalInMotion : public Temporal,
                         public testing::WithParamInterface<std::tuple<Mover, Raster, bool>> {
protected:
    static constexpr vec3 velocity{0.75, 0.5, 0};

    TemporalInMotion() : Temporal{std::get<2>(GetParam())} {
        const Mover mover = std::get<0>(GetParam());
        culling.raster = std::get<1>(GetParam());
        render::MeshData bars;
        for (int i = 0; i < 7; ++i) {
            render::append(bars, render::builtin_mesh("quad"), {(0.2 * i) - 0.8, -0.15, 0},
                           glm::angleAxis(0.1F + (0.02F * static_cast<float>(i)), z_axis),
                           {0.1, 1.1, 1});
        }
        render::Shaders shaders;
        if (mover == Mover::deform_hook) {
            shaders = {.deform = scratch.write("deform.glsl", R"(#include "lib/deform.glsl"
                Vertex deform_hook(Vertex vertex, VertexExtras extras, Instance instance, float time) {
                    vertex.position += instance.data.xyz;
                    return vertex;
                })"),
                       .bounding_radius = 2};
        }
        const render::MeshRenderer shape = host.renderer(bars, bright, shaders);
        if (mover == Mover::entity || mover == Mover::camera) {
            const ecs::Entity entity = world.create(Position{}, shape);
            before_each = [this, entity, mover](float time) {
                world.get<Position>(entity).value =
                    mover == Mover::entity ? velocity * time : vec3{0};
                shot.camera.target = mover == Mover::camera ? -velocity * time : vec3{0};
                shot.camera.eye = shot.camera.target + dvec3{0, 0, 5};
            };
            return;
        }
        const std::string hook = fmt::format(R"(#include "lib/instance.glsl"
            Instance instance_hook(uint slot, float time) {{
                vec3 moved = vec3(0.75, 0.5, 0.0) * time;
                Instance instance = instance_from(transpose(mat4x3(vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), moved * {}.0)));
                instance.data.xyz = moved;
                return instance;
            }})",
                                             mover == Mover::instance_hook ? 1 : 0);
        set.emplace(device, render::InstanceSetDesc{
                                {shape}, {.function = scratch.write("hook.glsl", hook)}});
        draw = [this](host::Frame& recorded) { recorded.draw(set.value(), {.count = 1}); };
    }

    std::optional<render::InstanceSet> set;
    std::function<void(host::Frame&)> draw;
};

TEST_P(TemporalInMotion, TheMotionVectorIsTheTrueMotionAndThePictureNearsSupersampling) {
    const io::Image truth = supersampled(24, draw);
    const float aliased = mean_error(after(24, Antialiasing::off, draw), truth);
    const io::Image smooth = after(24, Antialiasing::taa, draw);
    EXPECT_LT(mean_error(smooth, truth), 0.7F * aliased);
    EXPECT_NEAR(total_light(smooth), total_light(truth), 0.03F * total_light(truth));

    shot.effects.view = render::PassView::motion;
    const ivec2 on_a_bar = pixel_of(vec3{-0.2, -0.15, 0} + vec3{shot.camera.target});
    const io::Image view = after(2, Antialiasing::taa, draw);
    const vec2 shown = vec2{view.at(on_a_bar.x, on_a_bar.y)} / 127.5F - 1.0F;
    EXPECT_LT(glm::distance(shown / (1 - glm::length(shown)), vec2{0.6, 0.4}), 0.03);
}

INSTANTIATE_TEST_SUITE_P(Each, TemporalInMotion,
                         testing::Values(std::tuple{Mover::entity, Raster::hardware, false},
                                         std::tuple{Mover::entity, Raster::hardware, true},
                                         std::tuple{Mover::entity, Raster::compute, true},
                                         std::tuple{Mover::instance_hook, Raster::hardware, true},
                                         std::tuple{Mover::instance_hook, Raster::compute, false},
                                         std::tuple{Mover::deform_hook, Raster::hardware, false},
                                         std::tuple{Mover::deform_hook, Raster::compute, true},
                                         std::tuple{Mover::camera, Raster::hardware, false}));

TEST_F(Temporal, APausedPictureConvergesEvenWhereThingsAreThinnerThanAPixel) {
    is_paused = true;
    const render::MeshRenderer quad = renderer_for(render::builtin_mesh("quad"), bright);
    for (int i = 0; i < 9; ++i) {
        world.create(Position{{(0.2 * i) - 0.8, 0, 0}},
                     Rotation{glm::angleAxis(0.03F * static_cast<float>(i), z_axis)},
                     Scale{{0.006 * (i + 1), 1.6, 1}}, quad);
    }
    const io::Image truth = supersampled(1);
    const float aliased = mean_error(after(1, Antialiasing::off), truth);
    const io::Image converged = after(160, Antialiasing::taa);
    EXPECT_LT(mean_error(converged, truth), 0.15F * aliased);
    EXPECT_LT(mean_error(converged, frame()), 0.002F);

    // What changes in the pause shows at once.
    world.destroy(ecs::Query{});
    add_box(vec3{0}, vec3{9, 9, 1}, bright);
    renderer.disturb();
    for (int i = 0; i < 14; ++i) {
        static_cast<void>(frame());
    }
    EXPECT_EQ(count_covered(frame(), 1), 0);
}

TEST_F(Temporal, InstancesOfOnePixelNeitherFadeNorLeaveTrails) {
    culling = {.lod = true, .raster = Raster::compute};
    const render::MeshRenderer speck =
        renderer_for(render::scaled(render::builtin_mesh("cube"), 0.005F), bright);
    std::vector<ecs::Entity> specks(16);
    std::ranges::generate(specks, [&] { return world.create(Position{}, speck); });
    const auto place_of = [](std::uint32_t i, float time) {
        return vec3{0.4F * vec2{i % 4, i / 4} - 0.6F +
                        time * vec2{Random{5, i}.direction()} * 0.3F + time * vec2{0.5, 0},
                    0};
    };
    before_each = [&](float time) {
        for (std::uint32_t i = 0; i < specks.size(); ++i) {
            world.get<Position>(specks[i]).value = place_of(i, time);
        }
    };
    io::Image image = after(24, Antialiasing::taa);
    EXPECT_NEAR(total_light(image), 16 * 0.8F, 0.3F * 16 * 0.8F);
    for (std::uint32_t i = 0; i < 16 * 25; ++i) {
        const ivec2 near = pixel_of(place_of(i / 25, 23 / 60.0F)) + ivec2{i % 5, i / 5 % 5} - 2;
        image.at(near.x, near.y) = u8vec4{0};
    }
    EXPECT_EQ(total_light(image), 0);
}

TEST_F(Temporal, ParticlesAreJustAsWithoutIt) {
    add_box({0, 0, -1}, {9, 9, 1}, {.color = vec3{0.1F}, .unlit = true});
    const std::string source = scratch.write("sparks.glsl", R"(#include "lib/particle.glsl"
        Particle load_particle(uint slot, uint id) {
            return plain_particle(vec3(3.0 * view.time - 0.5, 0.1 * float(id), 0.0) - view.eye, 0.04, vec4(0.3));
        })");
    render::ParticleRenderer particles{device};
    const auto draw = [&](host::Frame& recorded) {
        recorded.draw(particles, {.source = source, .slots = 5}, {});
    };
    const io::Image plain = after(12, Antialiasing::fxaa, draw);
    EXPECT_GE(count_covered(plain, 20), 5);
    EXPECT_EQ(count_different(after(12, Antialiasing::taa, draw), plain), 0);
}

TEST_F(Temporal, ADrawThatCannotSayHowItMovesGetsFxaaUntilItIsPaused) {
    gpu::ArrayOf<mat3x4> matrices =
        host.table<mat3x4>("Matrices", {mat3x4{1}}, render::matrix_layout().fields);
    const render::InstanceSet set{device,
                                  {{renderer_for(render::sphere_mesh(16), bright)}, {{&matrices}}}};
    const auto draw = [&](host::Frame& recorded) {
        render::Draw unknown = set.plain_draw();
        unknown.has_true_motion = false;
        recorded.draw(std::move(unknown));
    };
    const io::Image filtered = after(1, Antialiasing::fxaa, draw);
    EXPECT_EQ(count_different(after(8, Antialiasing::taa, draw), filtered), 0);
    is_paused = true;
    EXPECT_GT(count_different(after(8, Antialiasing::taa, draw), filtered), 20);
}

}  // namespace
}  // namespace myriad::test
