#include "support/gpu_fixture.hpp"
#include "voxel/meshing/mesher.hpp"
#include "voxel/model.hpp"
#include "voxel/world_file.hpp"

namespace myriad::test {
namespace {

class Voxels : public MinimumGpuTest {
protected:
    std::uint64_t counter(const std::string& name) {
        const std::vector<host::Counter> all = stage.scene().counters();
        return std::ranges::find(all, name, &host::Counter::name)->value;
    }

    /// Without a step, so that the water doesn't ripple.
    io::Image still(ivec2 size = {200, 150}) {
        stage.frame({.size = size, .steps = 0});
        return run(0);
    }

    void click_middle() {
        stage.scene().input(
            {.ray = stage.params().camera().ray({0.5, 0.5}, 1), .pressed = true, .held = true});
        stage.scene().input({});
    }

    void act(const std::string& label, const io::Path& file = {}) {
        const std::vector<host::Action> actions = stage.scene().actions();
        std::ranges::find(actions, label, &host::Action::label)->run(file);
    }

    static std::vector<Setting> terrain_at(dvec3 offset) {
        return {{"radius", "48"},
                {"chunk", "8"},
                {"camera.eye", dvec3{0.25, 45, 0.5} + offset},
                {"camera.target", dvec3{8, 0, 9} + offset}};
    }
};

TEST_F(Voxels, SmallFacesLookTheSameFromEitherRasteriser) {
    // From the second eye, the nearest chunks are left to the hardware.
    for (const auto& [world, eye] :
         {std::pair{"deluge", "140,110,200"}, {"deluge", "70,60,95"}, {"shapes", "50,50,90"}}) {
        load("voxels", {{"world", world},
                        {"extent", "64"},
                        {"chunk", "8"},
                        {"mesher", "gpu"},
                        {"camera.eye", eye}});
        const io::Image by_hardware = still();
        const std::uint64_t drawn = counters().instances_drawn;
        stage.set({{"raster", "compute"}});
        EXPECT_LT(count_different(by_hardware, still(), 12), 200 * 150 / 100)
            << world << ' ' << eye;
        EXPECT_EQ(stage.statistics().summary(1).counters.instances_drawn, drawn);
    }
}

TEST_F(Voxels, ASandboxThatIsFilledInSegmentsLosesNoStep) {
    load("voxels", {{"world", "sandbox"}, {"extent", "192"}, {"camera.target", "0,1e6,0"}});
    run(1, {8, 8});
    EXPECT_EQ(counter("awake_chunks"), 6 * 6 * 6);
}

TEST_F(Voxels, TheSolidBlockHasTheKnownTriangleCounts) {
    load("voxels",
         {{"world", "solid"}, {"chunk", "8"}, {"extent", "64"}, {"camera.target", "0,1e6,0"}});
    for (const auto& [mesher, triangles] : {std::pair{"unculled", 4'194'304},
                                            {"in-chunk", 393'216},
                                            {"culled", 49'152},
                                            {"gpu", 49'152},
                                            {"greedy", 6 * 64 * 2}}) {
        stage.set({{"mesher", mesher}});
        still({8, 8});
        EXPECT_EQ(counter("world_triangles"), triangles) << mesher;
        EXPECT_EQ(counter("chunks"), 512);
        EXPECT_EQ(counter("chunks_pending"), 0);
    }
}

TEST_F(Voxels, EveryMesherShowsTheSamePictureWhenSwitchedLive) {
    for (const auto& [target, settings] :
         {std::pair<std::string, std::vector<Setting>>{"voxels:shapes", {}},
          {"voxels:sandbox", {{"extent", "24"}}}}) {
        load(target, settings);
        stage.set({{"shadows", true}});
        const io::Image first = still();
        EXPECT_GT(count_covered(first, 20), 2000);
        for (const std::string_view mesher : voxel::mesher_names) {
            stage.set({{"mesher", std::string{mesher}}});
            EXPECT_LT(count_different(first, still(), 6), 200)
                << target << ' ' << mesher;  // of 30,000
        }
    }
}

TEST_F(Voxels, CullingDropsChunksAndDirectionsButNoPixel) {
    load("voxels", terrain_at({}));
    const io::Image culled = still();
    EXPECT_EQ(counters().draw_calls, 1);
    EXPECT_LT(counters().instances_drawn, counters().instances / 2);
    stage.set({{"mesher", "draw-each"}});  // which culls nothing
    EXPECT_LT(count_different(culled, still(), 6), 200);
    EXPECT_EQ(counters().draw_calls, counters().instances);
}

TEST_F(Voxels, MergedFacesLeaveNoCracks) {
    load("voxels", terrain_at({}));
    stage.set({{"radius", "120"}, {"camera.fov", "30"}});
    stage.host().look().background = vec3{1, 0, 1};
    stage.host().look().fog.density = 0;
    for (int view = 0; view < 6; ++view) {
        stage.set({{"camera.target", dvec3{11 * std::cos(view), 0, 11 * std::sin(view)}}});
        EXPECT_EQ(std::ranges::count_if(still({640, 480}).pixels,
                                        [](u8vec4 pixel) { return pixel.r > 200 && pixel.g < 30; }),
                  0);
    }
}

TEST_F(Voxels, TheWorldIsTheSameAfterAnyNumberOfLaps) {
    load("voxels", terrain_at({}));
    const io::Image home = still();
    for (const dvec3 laps : {dvec3{1, 0, 0}, dvec3{0, -1, 0}, dvec3{-400'000, 0, 300'000}}) {
        stage.set(terrain_at(laps * 2048.0));
        EXPECT_LT(count_different(home, still(), 6), 20);
    }
}

TEST_F(Voxels, EditsSurviveFlyingAwayUndoAndAFile) {
    for (const char* const mesher : {"greedy", "gpu"}) {
        load("voxels", terrain_at({}));
        stage.set({{"mesher", mesher}, {"tool", "dig"}, {"brush", "9"}});
        const io::Image untouched = still();
        click_middle();
        const io::Image dug = still();
        EXPECT_GT(count_different(untouched, dug), 200) << mesher;

        stage.set(terrain_at({700, 0, 0}));
        still();
        stage.set(terrain_at({}));
        EXPECT_LT(count_different(dug, still()), 10) << mesher;

        act("Save world", scratch / "dug.mvox");
        EXPECT_FALSE(stage.has_unsaved_edits());
        act("Undo");
        EXPECT_TRUE(stage.has_unsaved_edits());  // the file still has the hole
        EXPECT_LT(count_different(untouched, still()), 10) << mesher;
        stage.unload();
        load((scratch / "dug.mvox").string(), terrain_at({}));
        EXPECT_LT(count_different(dug, still(), 6), 200) << mesher;
    }
}

TEST_F(Voxels, WhatIsBuiltCanBePickedUpAgain) {
    load("voxels", {{"world", "solid"},
                    {"extent", "4"},
                    {"tool", "build"},
                    {"brush", "1"},
                    {"type", "snow"},
                    {"shape", "half-b"},
                    {"rotation", "0"},
                    {"camera.eye", "1.2,20,1.2"},
                    {"camera.target", "1.2,0,1.2"}});
    still();
    const std::uint64_t before = counter("world_triangles");
    click_middle();
    still();
    EXPECT_GT(counter("world_triangles"), before);
    stage.set({{"tool", "pick"}, {"type", "grass"}, {"shape", "cube"}});
    click_middle();
    still();
    EXPECT_EQ(to_text(stage.params().at("type").value()), "snow");
    EXPECT_EQ(to_text(stage.params().at("shape").value()), "half-b");
}

TEST_F(Voxels, APaletteColourReachesTheScreen) {
    voxel::Palette palette{};
    palette[7] = {200, 40, 90, 255};
    load(scratch.write("one.mvox", voxel::encode_world(voxel::model_world(
                                       std::array{ivec4{0, 0, 0, 7}}, palette, 8, "one"))),
         {{"camera.eye", "0.5,9,0.5"}, {"camera.target", "0.5,0,0.5"}});
    stage.host().look() = {
        .sky = {vec3{1}, vec3{1}, vec3{1}}, .sun = {.color = vec3{0}}, .tone_mapping = false};
    const vec3 seen{still().at(100, 75)};
    EXPECT_NEAR(srgb_to_linear(seen.r / 255), srgb_to_linear(200.0F / 255),
                0.06);  // white light, and a faint sheen
    EXPECT_NEAR(srgb_to_linear(seen.g / 255), srgb_to_linear(40.0F / 255), 0.06);
    EXPECT_NEAR(srgb_to_linear(seen.b / 255), srgb_to_linear(90.0F / 255), 0.06);
}

TEST_F(Voxels, TheSandboxRunsWithNoUploadAndNoReadBack) {
    load("voxels:sandbox", {{"extent", "32"}});
    const io::Image start = run(1);
    const std::uint64_t sand = counter("sand_cells");
    EXPECT_GT(count_different(start, run(30)), 50);
    EXPECT_EQ(counters().upload_bytes + counters().readback_bytes, 0);
    EXPECT_EQ(counter("sand_cells"), sand);
}

TEST_F(Voxels, ARefusalKeepsTheWorldOnScreen) {
    load("voxels", terrain_at({}));
    const io::Image before = still();
    EXPECT_THAT(refusal([&] { stage.set({{"world", scratch.write("cut.vox", "VOX ")}}); }),
                mentions("cut.vox"));
    stage.set({{"radius", "2000"}});
    EXPECT_THAT(refusal([&] { still(); }), mentions("radius", "128 chunks"));
    EXPECT_EQ(count_different(before, still()), 0);
}

TEST_F(Voxels, AWorldWithAnEndIsWholeFromAnyDistance) {
    load("voxels", {{"world", "solid"},
                    {"extent", "32"},
                    {"chunk", "8"},
                    {"camera.eye", "16,16,1500"},
                    {"camera.target", "16,16,16"},
                    {"camera.fov", "3"}});
    still();
    EXPECT_EQ(counter("chunks"), 64);
    EXPECT_EQ(counters().instances_drawn, 16);  // the side that faces the eye
}

TEST_F(Voxels, ASavedSandboxKeepsItsExtentAndCanBePouredInto) {
    load("voxels:sandbox", {{"extent", "16"}});
    still();
    const std::uint64_t sand = counter("sand_cells");
    act("Save world", scratch / "box.mvox");
    load((scratch / "box.mvox").string(), {{"extent", "200"},
                                           {"tool", "build"},
                                           {"camera.eye", "2,40,13"},
                                           {"camera.target", "2,0,14"}});
    still();
    EXPECT_EQ(to_text(stage.params().at("extent").value()), "16");
    EXPECT_EQ(counter("sand_cells"), sand);
    click_middle();
    still();
    EXPECT_GT(counter("sand_cells"), sand);
}

TEST_F(Voxels, UnsavedEditsAreNotDiscardedWithoutAWarning) {
    load("voxels", {{"world", "empty"},
                    {"tool", "build"},
                    {"brush", "1"},
                    {"camera.eye", "0,9,9"},
                    {"camera.target", "0,0,0"}});
    click_middle();
    EXPECT_THAT(refusal([&] { stage.set({{"chunk", "8"}}); }), mentions("unsaved"));
    EXPECT_THAT(refusal([&] { stage.set({{"chunk", "8"}}); }), mentions("unsaved"));
    stage.give_up_edits();
    still();
    EXPECT_EQ(counter("world_triangles"), 12);
    stage.set({{"chunk", "8"}});
    still();
    EXPECT_EQ(counter("world_triangles"), 0);
}

TEST_F(Voxels, AMesherThatMeetsItsLimitInTheWindowGivesWayToGreedy) {
    load("voxels", {{"world", "solid"}, {"extent", "170"}, {"mesher", "draw-each"}});
    for (int frame = 0; frame < 2000 && to_text(stage.params().at("mesher").value()) != "greedy";
         ++frame) {
        stage.frame({.size = {8, 8}, .pace = host::Pace::interactive, .rasterise = false});
    }
    EXPECT_THAT(stage.host().take_notes(), testing::Contains(mentions("greedy", "limit")));
}

TEST_F(Voxels, TheEmptyWorldIsNearlyFree) {
    load("voxels", {{"world", "empty"}, {"radius", "1024"}});
    still();
    EXPECT_EQ(counter("chunks"), 0);
    EXPECT_LT(counter("cell_bytes") + counters().gpu_bytes, 100U << 20U);
}

}  // namespace
}  // namespace myriad::test
