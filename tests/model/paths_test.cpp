// Names with spaces, in any script, and with extensions in capitals.
#include "model/fixture.hpp"

namespace myriad::model {
namespace {

using ModelPaths = ModelFiles;

constexpr std::array scripts{"my model", "Würfel à", "модель Ц", "模型　二", "نموذج", "🌨 snow"};

TEST_F(ModelPaths, AnObjFindsItsLibraryAndItsTexture) {
    for (const std::string name : scripts) {
        put(fmt::format("{0}/{0} maps/{0}.TGA", name), tga_of({u8vec4{9}}));
        put(fmt::format("{0}/{0} library.MTL", name),
            fmt::format("newmtl {0}\r\nmap_Kd {0} maps\\{0}.TGA\r\n", name));
        const Model model = loaded(
            fmt::format("{0}/{0}.OBJ", name),
            fmt::format("mtllib {0} library.MTL\nusemtl {0}\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3",
                        name));
        EXPECT_THAT(model.notes, IsEmpty()) << name;
        ASSERT_TRUE(model.materials.at(0).albedo_map) << name;
        EXPECT_EQ(model.materials.at(0).albedo_map->at(0, 0), u8vec4{9});
    }
}

std::string percent_encoded(std::string_view name) {
    std::string uri;
    for (const char byte : name) {
        uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return uri;
}

TEST_F(ModelPaths, AGltfFindsItsBufferAndItsTextureEncodedOrNot) {
    for (const std::string name : scripts) {
        put(fmt::format("{0}/{0}.BIN", name), packed<float>({0, 0, 0, 2, 0, 0, 0, 1, 0}));
        put(fmt::format("{0}/{0}.TGA", name), tga_of({u8vec4{9}}));
        for (const std::string& uri : {name, percent_encoded(name)}) {
            const std::string text = R"({"asset": {"version": "2.0"},
                "buffers": [{"uri": "@.BIN", "byteLength": 36}], "images": [{"uri": "@.TGA"}],
                "bufferViews": [{"buffer": 0, "byteLength": 36}], "textures": [{"source": 0}],
                "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
                "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}]})";
            const Model model = loaded(fmt::format("{0}/{0}.GLTF", name),
                                       replaced(replaced(text, "@", uri), "@", uri));
            EXPECT_EQ(facts_of(model, name).area, 1) << uri;
            EXPECT_TRUE(model.materials.at(0).albedo_map) << uri;
        }
    }
}

TEST_F(ModelPaths, EveryOtherFormatOpensToo) {
    for (const auto& [seed, extension] : {std::pair{"ply/big.ply", ".PLY"},
                                          {"stl/binary.stl", ".STL"},
                                          {"fbx/binary.fbx", ".FBX"},
                                          {"gltf/binary.glb", ".GLB"}}) {
        const io::Path file = io::Path{MYRIAD_TEST_DATA} / "../fuzz/seeds" / seed;
        for (const std::string name : scripts) {
            EXPECT_EQ(measured(name + extension, io::read_bytes(file)).area,
                      facts_of(load(file), seed).area);
        }
    }
}

}  // namespace
}  // namespace myriad::model
