// Every scene, with random legal parameters. The environment makes the run longer or heavier:
//
//   MYRIAD_SOAK_SWITCHES=200  how often the scene changes
//   MYRIAD_SOAK_SEED=1
//   MYRIAD_SOAK_SCALE=0.25    counts go up to this many times their software cap

#include "core/text.hpp"
#include "gpu/reset.hpp"
#include "scenes/gl_census.hpp"
#include "scenes/random_settings.hpp"
#include "support/gpu_fixture.hpp"

#include <malloc.h>

#include <cstdlib>

namespace myriad::test {
namespace {

double soak_setting(const char* name, double usual) {
    const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
    return text == nullptr ? usual : parse_number(text).value_or(usual);
}

std::string as_command_line(const std::vector<Setting>& settings) {
    std::string line;
    for (const Setting& setting : settings) {
        line += fmt::format(" --set {}='{}'", setting.key, to_text(setting.value));
    }
    return line;
}

/// The first field that holds a NaN or an infinity, or "". Of a long array, it reads both ends.
std::string first_bad_field(const gpu::Array& array) {
    const gpu::Layout& layout = array.layout();
    const std::size_t rows = std::min<std::size_t>(array.size(), 10'000);
    std::vector<std::byte> bytes(rows * layout.stride);
    for (const std::size_t first : {std::size_t{0}, array.size() - rows}) {
        array.read_back(first, bytes);
        for (const gpu::Field& field : layout.fields) {
            const std::size_t scalars = field.type.width * field.type.rows;
            for (std::size_t i = 0; i < rows * scalars; ++i) {
                const auto element = std::span{bytes}.subspan(i / scalars * layout.stride);
                if (!std::isfinite(gpu::scalar_of(field, i % scalars, element))) {
                    return fmt::format("{}[{}].{}", array.name(), first + (i / scalars),
                                       field.name);
                }
            }
        }
    }
    return "";
}

class Soak : public GpuTest {
protected:
    /// False if Myriad turns the work down with a message, which is no fault. Anything else is.
    bool is_taken(const std::function<void()>& work) {
        bool taken = false;
        try {
            work();
            taken = true;
        } catch (const gpu::ProgramError& error) {
            ADD_FAILURE() << error.what();
        } catch (const Error& error) {
            gpu::require_context();  // a reset is no refusal, and ends the test
            EXPECT_LE(std::ranges::count(std::string_view{error.what()}, '\n'), 1) << error.what();
            refusals += fmt::format("{}\n", error.what());
        }
        EXPECT_EQ(device.error_count(), 0) << device.first_error();
        return taken;
    }

    /// The hardware blends these straight into 16-bit floats, where no shader can clamp the sum.
    [[nodiscard]] bool has_sorted_particles() const {
        const Params::Entry* const blend = stage.params().find("blend");
        return blend != nullptr && to_text(blend->value()) == "sorted";
    }

    /// In the picture as it is before tone mapping, which would hide them.
    void expect_only_numbers() {
        const std::vector<vec4> light = read_labelled_texture("HDR colour");
        gpu::require_context();  // what a lost one reads back could pass for a NaN
        const auto is_bad = [may_overflow = has_sorted_particles()](vec4 texel) {
            return glm::any(glm::isnan(texel)) || (!may_overflow && glm::any(glm::isinf(texel)));
        };
        EXPECT_FALSE(light.empty());
        EXPECT_EQ(std::ranges::count_if(light, is_bad), 0) << "of " << light.size() << " pixels";
        for (const std::string& name : stage.target().scene->buffers) {
            for (const auto& section : stage.scene().buffer(name).sections) {
                for (const gpu::Array* const array : section) {
                    EXPECT_EQ(first_bad_field(*array), "");
                }
            }
        }
    }

    void draw_some_frames(RandomSettings& random) {
        const ivec2 size =
            random.one_of(std::array<ivec2, 4>{{{64, 36}, {64, 36}, {31, 57}, {1, 1}}});
        for (int frame = 0; frame < 2; ++frame) {
            stage.frame({.size = size, .steps = random.one_of(std::array{0, 1, 12})});
            expect_only_numbers();
        }
    }

    /// Opens a scene or one of its presets, and then changes it as it runs.
    bool visit(const host::SceneInfo& scene, RandomSettings random) {
        std::vector<std::string> targets{scene.name};
        for (const std::string& preset : scene.preset_names()) {
            targets.push_back(scene.name + ':' + preset);
        }
        const std::string target = random.one_of(targets);
        const auto params = scene.make_params();
        const auto settings = random.some_of(*params, random.one_of(std::array{0.15F, 0.4F, 0.8F}));
        SCOPED_TRACE(target + as_command_line(settings));
        const bool drawn = is_taken([&] {
            stage.load(host::resolve_target(target).with(settings));
            draw_some_frames(random);
        });
        for (int change = 0; drawn && change < 2; ++change) {
            const ParamSpec& spec = params->entries()[random.below(params->entries().size())].spec;
            const Setting setting{spec.name, random.value_for(spec)};
            changes += as_command_line({setting});
            SCOPED_TRACE("and then" + changes);
            is_taken([&] {
                stage.set({setting});
                draw_some_frames(random);
            });
        }
        changes.clear();
        return drawn;
    }

    /// Each scene follows a random one, and has its share of the visits.
    void tour(std::uint32_t visits) {
        const auto seed = static_cast<std::uint32_t>(soak_setting("MYRIAD_SOAK_SEED", 1));
        const double scale = soak_setting("MYRIAD_SOAK_SCALE", 0.25);
        std::vector<std::string> order = host::scene_names();
        std::map<std::string, std::size_t> drawn;
        refusals.clear();
        for (std::uint32_t id = 0; id < visits; ++id) {
            RandomSettings random{seed, id, scale};
            const std::size_t turn = id % order.size();
            std::swap(order[turn], order[turn + random.below(order.size() - turn)]);
            drawn[order[turn]] += visit(host::find_scene(order[turn]), random) ? 1U : 0U;
        }
        for (const auto& [scene, times] : drawn) {
            EXPECT_GE(times, visits / order.size() / 3) << scene << " is mostly refused:\n"
                                                        << refusals;
        }
        stage.unload();
    }

    std::string refusals;
    std::string changes;
};

std::int64_t heap_bytes() {
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

/// The first half fills the caches. The second is the same again, and so may add nothing.
TEST_F(Soak, SwitchingScenesWithRandomParametersLeavesNoErrorNoNanAndNothingBehind) {
    for (int segment = 0; segment < 16; ++segment) {  // the ring makes each on its first use
        static_cast<void>(device.ring().take(gpu::UploadRing::segment_bytes));
    }
    const auto half = static_cast<std::uint32_t>(soak_setting("MYRIAD_SOAK_SWITCHES", 200) / 2);
    tour(half);
    ASSERT_FALSE(HasFailure());
    std::map<std::string, std::size_t> before = count_gl_objects();
    const std::uint64_t video = device.memory().used_by(gpu::Owner::host);

    // The driver's compiled shaders are on the heap too, and may take some rounds to settle. A leak
    // would go on in every round.
    constexpr std::int64_t settled = 2U << 20U;
    std::int64_t growth = settled;
    for (int round = 0; round < 4 && std::abs(growth) >= settled; ++round) {
        const std::int64_t heap = heap_bytes();
        tour(half);
        growth = heap_bytes() - heap;
    }
    std::map<std::string, std::size_t> after = count_gl_objects();
    // Each of the two frames in flight keeps as many timestamps as its longest frame has needed.
    EXPECT_LE(after.extract("queries").mapped(), 2 * before.extract("queries").mapped());
    EXPECT_GT(before.at("programs"), 0);
    EXPECT_EQ(after, before);
    EXPECT_EQ(device.memory().used_by(gpu::Owner::scene), 0);
    EXPECT_EQ(device.memory().used_by(gpu::Owner::host), video);
    EXPECT_LT(growth, settled);
    RecordProperty("heap_growth", std::to_string(growth));
}

/// The middle pixel of an odd picture looks exactly along the axis, where directions cancel out.
TEST_F(Soak, LookingAlongAnAxisFromNearOrFarLeavesNoNan) {
    for (const host::SceneInfo& scene : host::scenes()) {
        stage.load(host::resolve_target(scene.name)
                       .with(RandomSettings{0, 0, 0.05}.some_of(*scene.make_params(), 0))
                       .with({{"shadows", false}, {"camera.target", dvec3{0}}}));
        for (const double distance : {50.0, -50.0, 1e8, -1e8}) {
            for (const dvec3 axis : {dvec3{1, 0, 0}, dvec3{0, 1, 0}, dvec3{0, 0, 1}}) {
                const Setting eye{"camera.eye", distance * axis};
                SCOPED_TRACE(scene.name + as_command_line({eye}));
                stage.set({eye});
                stage.frame({.size = {3, 3}, .steps = 0});
                expect_only_numbers();
            }
        }
    }
}

TEST_F(Soak, TheLargestCountRunsOrIsRefusedOnASmallCardAndTheLastSceneStays) {
    constexpr std::uint64_t card_bytes = 24U << 20U;
    if (!device.memory().free()) {
        GTEST_SKIP() << "the driver doesn't say how much memory it has";
    }
    const auto taken_by_others = device.memory().claim(
        device.memory().free().value_or(0) - card_bytes, gpu::Owner::host, "");
    const auto draw = [&] { stage.frame({.size = {16, 16}, .pace = host::Pace::interactive}); };
    for (const host::SceneInfo& scene : host::scenes()) {
        const auto params = scene.make_params();
        const host::Target small = host::resolve_target(scene.name)
                                       .with(RandomSettings{0, 0, 0.05}.some_of(*params, 0))
                                       .with({{"shadows", false}});
        for (const Params::Entry& entry : params->entries()) {
            if (entry.spec.options.software_cap) {
                SCOPED_TRACE(scene.name + ' ' + entry.spec.name);
                load("uniform-array", {{"count", std::int64_t{3}}});
                draw();
                const bool taken = is_taken([&] {
                    stage.load(small.with({{entry.spec.name, entry.spec.range.max}}));
                    draw();
                });
                EXPECT_EQ(stage.target().scene->name, taken ? scene.name : "uniform-array");
                draw();
                expect_only_numbers();
            }
        }
    }
    EXPECT_THAT(refusals, mentions("memory", "would fit"));
}

}  // namespace
}  // namespace myriad::test
