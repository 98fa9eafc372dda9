#include "core/percentile.hpp"
#include "inspect/inspector.hpp"
#include "inspect/instances.hpp"
#include "model/animation/character.hpp"
#include "model/rigged_triangle.hpp"
#include "support/gpu_fixture.hpp"
#include "support/models.hpp"

namespace myriad::test {
namespace {

class Crowd : public MinimumGpuTest {
protected:
    static constexpr std::size_t phase_column = 4;

    struct Seen {
        std::vector<vec4> corners;  // in the model's space, with the vertex's number
        mat3x4 rows{1};             // to the world
        float radius = 0;

        [[nodiscard]] vec3 world(std::size_t corner) const {
            return vec4{vec3{corners[corner]}, 1} * rows;
        }
    };

    /// Takes some steps, and returns the first character as the GPU then has it.
    Seen first_after(int steps) {
        Seen seen;
        const auto look = [&](const host::Frame& frame) {
            const inspect::InstanceGroup group = inspect::instance_groups(frame).at(0);
            const inspect::Placed placed =
                inspect::placed_at(device, group, 0, frame.shot().camera.eye);
            seen = {inspect::deformed_corners(device, group, placed), placed.rows,
                    inspect::shape_radius(group, 0)};
            for (int axis = 0; axis < 3; ++axis) {
                seen.rows[axis].w += static_cast<float>(frame.shot().camera.eye[axis]);
            }
        };
        stage.frame({.size = {8, 8}, .steps = steps, .inspect = look});
        return seen;
    }

    void expect_the_cpus_poses(const std::string& file) {
        const model::Model loaded = model::load(file);
        const model::Character character = model::character_of(loaded, file);
        for (const char* const skinning : {"cpu", "kernel", "baked"}) {
            for (std::size_t clip = 0; clip < loaded.rig->clips.size(); ++clip) {
                SCOPED_TRACE(fmt::format("{} {} clip {}", file, skinning, clip));
                load("crowd", {{"mesh", file},
                               {"count", "1"},
                               {"clip", std::to_string(clip)},
                               {"skinning", skinning}});
                for (int look = 0; look < 3; ++look) {
                    const Seen seen = first_after(13);
                    const double seconds =
                        double{dump("walkers")[0][phase_column]} * loaded.rig->clips[clip].seconds;
                    const model::Mesh posed = model::flattened(
                        model::posed(loaded, clip, seconds), file, {model::Placing::Up::y, false});
                    expect_same_corners(seen, posed, character);
                }
            }
        }
    }

    static void expect_same_corners(const Seen& seen, const model::Mesh& posed,
                                    const model::Character& character) {
        ASSERT_EQ(seen.corners.size(), posed.indices.size());
        std::vector<vec3> expected(character.mesh.vertices.size());
        for (std::size_t i = 0; i < posed.indices.size(); ++i) {
            expected[character.mesh.indices[i]] =
                model::transformed(character.from_file, posed.vertices[posed.indices[i]].position);
        }
        // A pose may be shifted over the ground as a whole, to keep its feet still.
        const vec4 first = seen.corners.front();
        const vec3 shift =
            (vec3{first} - expected.at(static_cast<std::size_t>(first.w))) * vec3{1, 0, 1};
        ASSERT_LT(glm::length(shift), 0.15F);
        for (const vec4 corner : seen.corners) {
            ASSERT_LT(glm::distance(vec3{corner} - shift,
                                    expected.at(static_cast<std::size_t>(corner.w))),
                      0.01F);
            ASSERT_LE(glm::length(vec3{corner}), seen.radius);
        }
    }

    /// The median speed of the lowest vertex while it is on the ground, over that of the body.
    double slip(std::vector<Setting> settings) {
        settings.insert(settings.end(), {{"count", "1"}, {"camera.eye", "0,50,0"}});
        load("crowd", settings);
        std::vector<Seen> frames(70);
        std::ranges::generate(frames, [&] { return first_after(1); });
        const auto height = [](vec4 corner) { return corner.y; };
        float ground = 0;
        for (const Seen& seen : frames) {
            ground = std::min(ground, std::ranges::min(seen.corners, {}, height).y);
        }
        std::vector<double> slips;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            const auto lowest =
                static_cast<std::size_t>(std::ranges::min_element(frames[i].corners, {}, height) -
                                         frames[i].corners.begin());
            if (std::max(frames[i].corners[lowest].y, frames[i - 1].corners[lowest].y) <
                ground + 0.02F) {
                slips.push_back(
                    glm::distance(frames[i].world(lowest), frames[i - 1].world(lowest)) /
                    glm::distance(inspect::origin_of(frames[i].rows),
                                  inspect::origin_of(frames[i - 1].rows)));
            }
        }
        EXPECT_GT(slips.size(), 10);
        return median(slips);
    }

    [[nodiscard]] std::vector<vec2> places() const {
        std::vector<vec2> all;
        for (const std::vector<float>& row : dump("walkers")) {
            all.emplace_back(row[0], row[2]);
        }
        return all;
    }

    void walk(int steps) { stage.frame({.size = {8, 8}, .steps = steps, .rasterise = false}); }
};

TEST_F(Crowd, MorphsAndManyJointsGiveTheCpusPoses) {
    expect_the_cpus_poses(scratch.write("rigged.glb", RiggedTriangle{}.file()));
}

TEST_F(Crowd, TheSamplesGiveTheCpusPoses) {
    if (!samples_folder()) {
        GTEST_SKIP() << "MYRIAD_SAMPLES is not set";
    }
    for (const char* const name :
         {"Fox.glb", "CesiumMan.glb", "maya_game_sausage_7500_binary_combined.fbx"}) {
        expect_the_cpus_poses((samples_folder().value_or("") / "animated" / name).string());
    }
}

TEST_F(Crowd, APlantedFootStaysWhereItIs) {
    EXPECT_LT(slip({{"clip", "walk"}}), 0.1);
    EXPECT_LT(slip({{"clip", "run"}, {"pace", 0.6}}), 0.1);
    if (const std::optional<io::Path> samples = samples_folder()) {
        EXPECT_LT(slip({{"mesh", (*samples / "animated/Fox.glb").string()}, {"clip", "Walk"}}),
                  0.15);
        // A shift of the whole pose can't take all of this one's slip away.
        EXPECT_LT(slip({{"mesh", (*samples / "animated/CesiumMan.glb").string()}}), 0.3);
    }
}

TEST_F(Crowd, EveryWayToPoseAndToRasteriseGivesOnePictureAndOneMotion) {
    for (const char* const view : {"picture", "motion"}) {
        const auto picture = [&](const char* skinning, const char* raster) {
            load("crowd", {{"count", "25"},
                           {"skinning", skinning},
                           {"raster", raster},
                           {"look.shadow_raster", raster},
                           {"lod", false},
                           {"shadows", true},
                           {"post", true},
                           {"look.details", false},
                           {"look.ao", false},
                           {"look.view", view},
                           {"camera.eye", "0,2,8"},
                           {"camera.target", "0,0.5,0"}});
            walk(100);  // by now some are between two clips
            return run(2, {160, 90});
        };
        const io::Image baked = picture("baked", "hardware");
        EXPECT_GT(count_covered(baked, 4), 300) << view;
        EXPECT_LT(count_different(baked, picture("cpu", "hardware"), 6), 60) << view;
        EXPECT_LT(count_different(baked, picture("kernel", "hardware"), 6), 60) << view;
        EXPECT_LT(count_different(baked, picture("baked", "compute"), 6), 100) << view;
    }
}

TEST_F(Crowd, TheyKeepApartAndMoveOn) {
    load("crowd", {{"count", "300"}, {"camera.eye", "0,50,0"}});
    const std::vector<vec2> start = places();
    for (int look = 0; look < 6; ++look) {
        walk(150);
        const std::vector<vec2> now = places();
        for (std::size_t a = 0; a < now.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                ASSERT_GT(glm::distance(now[a], now[b]), 0.5F);  // a rambler is 0.45 wide
            }
        }
    }
    const std::vector<vec2> end = places();
    std::vector<double> gone(end.size());
    std::ranges::transform(start, end, gone.begin(),
                           [](vec2 from, vec2 to) { return glm::distance(from, to); });
    EXPECT_GT(median(gone), 2);
}

TEST_F(Crowd, ThePointerDrawsOrScattersThem) {
    const auto near_pointer = [&](const char* pointer) {
        load("crowd",
             {{"count", "200"}, {"room", 4.0}, {"pointer", pointer}, {"camera.eye", "8,12,0"}});
        stage.scene().input({.ray = dvec3{0, -1, 0}});
        walk(360);
        return std::ranges::count_if(
            places(), [](vec2 place) { return glm::distance(place, vec2{8, 0}) < 3.5F; });
    };
    const auto usual = near_pointer("none");
    EXPECT_GT(near_pointer("draw"), 2 * usual);
    EXPECT_LT(2 * near_pointer("scatter"), usual);
}

TEST_F(Crowd, AClickFindsThePoseAndNotTheMeshAtRest) {
    load("crowd", {{"mesh", scratch.write("rigged.glb", RiggedTriangle{}.file())}, {"count", "1"}});
    const Seen seen = first_after(1);
    const auto lowest = static_cast<std::size_t>(
        std::ranges::min_element(seen.corners, {}, [](vec4 corner) { return corner.y; }) -
        seen.corners.begin());
    const vec3 middle = (seen.world(0) + seen.world(1) + seen.world(2)) / 3.0F;
    const vec3 normal =
        glm::normalize(glm::cross(seen.world(1) - seen.world(0), seen.world(2) - seen.world(0)));
    ASSERT_LT(seen.corners[lowest].y, -1);  // at rest it ends at -0.5
    inspect::Inspector inspector{stage};
    for (const float share : {0.8F, 1.2F}) {
        const dvec3 aim = glm::mix(middle, seen.world(lowest), share);
        stage.set({{"camera.target", aim}, {"camera.eye", aim + 5.0 * dvec3{normal}}});
        inspector.pick({0.5, 0.5});
        inspector.frame({.size = {32, 32}, .steps = 0});
        EXPECT_EQ(inspector.followed().has_value(), share < 1);
    }
}

TEST_F(Crowd, AModelWithNoClipsIsCarriedAlongAndAWrongClipIsRefused) {
    load("crowd", {{"mesh", two_part_model(scratch)}, {"count", "1"}});
    EXPECT_THAT(stage.host().take_notes(), testing::Contains(mentions("two.obj", "no clips")));
    const vec2 start = places()[0];
    walk(60);
    EXPECT_GT(glm::distance(start, places()[0]), 0.3F);
    EXPECT_THAT(refusal([&] { load("crowd", {{"count", "1"}, {"clip", "wlak"}}); }),
                mentions("wlak", "walk"));
}

}  // namespace
}  // namespace myriad::test
