#include "support/gpu_fixture.hpp"
#include "support/models.hpp"

namespace myriad::test {
namespace {

using ModelsInScenes = GpuTest;

/// One triangle, instanced twice under a node that stretches x by 2: at (1, 0, 0), and at (0, 3, 0)
/// with an eighth of a turn about z, which makes a shear.
std::string instanced_gltf(const Scratch& scratch) {
    const std::array<float, 23> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 1,           0,          0,
                                        0, 3, 0, 0, 0, 0, 1, 0, 0, 0.38268343F, 0.92387953F};
    const auto bytes = std::bit_cast<std::array<char, sizeof numbers>>(numbers);
    static_cast<void>(scratch.write("herd.bin", {bytes.data(), bytes.size()}));
    return scratch.write("herd.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "extensionsUsed": ["EXT_mesh_gpu_instancing"],
        "nodes": [{"mesh": 0, "scale": [2, 1, 1], "extensions": {"EXT_mesh_gpu_instancing":
                   {"attributes": {"TRANSLATION": 1, "ROTATION": 2}}}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "buffers": [{"uri": "herd.bin", "byteLength": 92}],
        "bufferViews": [{"buffer": 0, "byteLength": 92}],
        "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "VEC4"}]})");
}

TEST_F(ModelsInScenes, AGltfFileWithInstancesOpensInTransformsWithThem) {
    load(instanced_gltf(scratch));
    EXPECT_EQ(stage.target().scene->name, "transforms");
    run();
    constexpr float s = 0.70710678F;
    const auto is = [](const std::vector<float>& row) {
        return testing::Pointwise(testing::FloatNear(1e-5F), row);
    };
    EXPECT_THAT(dump("matrices"),
                testing::UnorderedElementsAre(is({2, 0, 0, 2, 0, 1, 0, 0, 0, 0, 1, 0}),
                                              is({2 * s, -2 * s, 0, 0, s, s, 0, 3, 0, 0, 1, 0})));
}

TEST_F(ModelsInScenes, InstancesFarFromTheOriginKeepTheirSpacing) {
    std::string text = io::read_text(instanced_gltf(scratch));
    text.replace(text.find(R"("scale": [2, 1, 1])"), 18,
                 R"("translation": [6378137, 0, 0], "scale": [0.1, 1, 1])");
    load(scratch.write("far.gltf", text));
    run();
    const std::vector<std::vector<float>> rows = dump("matrices");
    EXPECT_NEAR(std::abs(rows.at(0)[3] - rows.at(1)[3]), 0.1, 1e-5);
    EXPECT_THAT(stage.host().take_notes(), testing::Contains(mentions("6378137")));
}

TEST_F(ModelsInScenes, OnlyAnOpenOrInsideOutObjIsTwoSided) {
    const std::string closed = io::read_text(two_part_model(scratch));
    const auto two_sided = [&](const std::string& text) {
        return model::load(scratch.write("sides.obj", text)).materials.front().two_sided;
    };
    std::string mirrored = closed;
    mirrored.replace(mirrored.find("v 100 30 0\nv 100 -30 0"), 22, "v 100 -30 0\nv 100 30 0");
    EXPECT_FALSE(two_sided(closed));
    EXPECT_TRUE(two_sided(closed.substr(0, closed.rfind("f 1 4 6"))));
    EXPECT_TRUE(two_sided(mirrored));
}

TEST_F(ModelsInScenes, EverySceneWithAMeshTakesAFileAndShowsEachOfItsMaterials) {
    const std::string file = two_part_model(scratch);
    EXPECT_EQ(host::resolve_target(file).scene->name, "techniques");
    for (const host::SceneInfo& scene : host::scenes()) {
        const auto params = scene.make_params();
        if (params->find("mesh") == nullptr || params->find("count") == nullptr) {
            continue;
        }
        load(scene.name, {{"mesh", file}, {"count", "700"}});
        const io::Image image = run(1, {480, 270});
        const auto mostly = [&](int channel) {
            return std::ranges::count_if(image.pixels, [=](u8vec4 c) {
                return c[channel] > 40 && c[channel] / 2 > std::max(c[1 - channel], c.b);
            });
        };
        EXPECT_GT(mostly(0), 5) << scene.name;
        EXPECT_GT(mostly(1), 5) << scene.name;
        EXPECT_EQ(counters().instances, 700) << scene.name;
    }
}

TEST_F(ModelsInScenes, AMissingTextureIsANoteAndAChangedFileIsReadAgain) {
    static_cast<void>(scratch.write("one.mtl", "newmtl a\nmap_Kd gone.png\n"));
    const std::string start =
        "mtllib one.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    const std::string file = scratch.write("one.obj", start);
    load(file, {{"count", "1"}});
    EXPECT_THAT(stage.host().take_notes(), testing::Contains(mentions("gone.png")));

    static_cast<void>(scratch.write("one.obj", start + "f 3/1 2/1 1/1\n"));
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) +
                                               std::chrono::seconds{2});
    load(file, {{"count", "1"}});
    run();
    EXPECT_EQ(counters().triangles, 2);
}

}  // namespace
}  // namespace myriad::test
