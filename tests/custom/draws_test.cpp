// The draws and passes of a scene.toml. A unit at z = 0 is 4 pixels of these pictures.
#include "custom/written_scene.hpp"
#include "model/rigged_triangle.hpp"

namespace myriad::test {
namespace {

class TomlDraws : public WrittenScene {
protected:
    TomlDraws() {
        write("places.csv", "x,y,z\n-5,0,0\n5,0,0\n500,0,0\n");
        write("place.glsl", R"(#include "custom/model.glsl"
            #include "lib/instance.glsl"
            layout(std430) readonly buffer Places { vec4 places[]; };
            uniform float side;
            Instance instance_hook(uint slot, float time) { return instance_from(model_at(places[slot].xyz, vec3(side))); })");
    }

    void open_with_places(const std::string& toml, const std::vector<Setting>& settings = {}) {
        open("derived.side = 4\n" + toml +
                 "\n[buffers.Places]\nfrom = 'places.csv'\nfields = ['vec4 pos']\ncolumns.pos = "
                 "['x', 'y', 'z']\n",
             settings);
    }

    io::Image picture() { return run(2, {80, 80}); }
};

TEST_F(TomlDraws, AnInstanceSetHasHooksCullingAndBothRasterisers) {
    write("lift.glsl", R"(#include "lib/deform.glsl"
        uniform float lift;
        Vertex deform_hook(Vertex v, VertexExtras e, Instance i, float time) { v.position.y += lift; return v; })");
    write("green.glsl", R"(#include "lib/surface.glsl"
        uniform vec3 paint;
        void surface_hook(SurfaceInput vertex, inout SurfaceOutput surface) { surface.albedo = paint; })");
    for (const char* const raster : {"hardware", "compute"}) {
        open_with_places(R"(params.lift = { type = "number", default = 1, min = 0, max = 1 }
            params.paint = { type = "color", default = "#00ff00" }
            culling = { frustum = true, lod = true }
            look.tone_mapping = false
            [[draws]]
            mesh = "quad"
            instances = ["Places"]
            instance = "place.glsl"
            deform = "lift.glsl"
            surface = "green.glsl"
            bounding_radius = 2
            material.unlit = true)",
                         {{"raster", raster}});
        const io::Image image = picture();
        EXPECT_EQ(count_covered(image), 2 * 16 * 16) << raster;
        EXPECT_EQ(image.at(20, 24), (u8vec4{0, 255, 0, 255}));
        EXPECT_EQ(counters().instances_drawn, 2);
        EXPECT_THAT(stage.host().take_notes(), testing::IsEmpty());
    }
}

TEST_F(TomlDraws, AHookThatDoesNotFitItsBufferIsRefusedByName) {
    write("place.glsl", R"(#include "lib/instance.glsl"
        layout(std430) readonly buffer Places { uvec4 places[]; };
        Instance instance_hook(uint slot, float time) { return instance_from(mat3x4(float(places[slot].x))); })");
    open_with_places(
        "draws = [{ mesh = ['quad', 'cube'], instances = ['Places'], instance = 'place.glsl' }]");
    EXPECT_THAT(refusal([&] { picture(); }),
                mentions("place.glsl: Places doesn't fit", "vec4 pos"));
}

TEST_F(TomlDraws, ParticlesAreDrawnInEachWayAndSorted) {
    // The nearer one is red, and comes first.
    write("pair.glsl", R"(#include "lib/particle.glsl"
        uniform float width;
        Particle load_particle(uint slot, uint id) {
            return plain_particle(vec3(5.125, 0.125, -0.01 * float(id)) - view.eye, width, vec4(1u - id, 0, id, 1));
        })");
    for (const char* const method : {"instanced", "pulled", "points", "geometry", "compute"}) {
        for (const std::string blend : {"additive", "sorted", "opaque"}) {
            open(fmt::format("params.width = {{ type = 'number', default = 3, min = 0, max = 9 }}\n"
                             "draws = [{{ particles = 'pair.glsl', count = 2, blend = '{}' }}]",
                             blend),
                 {{"draw", method}});
            const io::Image image = picture();
            const u8vec4 middle = image.at(60, 39);
            EXPECT_GT(middle.r, 200) << method << ' ' << blend;
            EXPECT_EQ(middle.b > 200, blend == "additive") << method << ' ' << blend;
            EXPECT_LE(count_covered(image), 13 * 13);
        }
    }
}

TEST_F(TomlDraws, ASkinnedModelPlaysItsClipTheSameInEachWay) {
    write("clip.glb", RiggedTriangle{}.file());
    write("dance.glsl", R"(#include "custom/model.glsl"
        #include "lib/instance.glsl"
        #include "lib/skinning.glsl"
        uniform float moment;
        Instance instance_hook(uint slot, float time) {
            Instance instance = instance_from(model_at(vec3(0.0), vec3(6.0)));
            instance.data = playback(row_at(clip_at(0u), moment), 0.0, 0.0, slot);
            return instance;
        })");
    const auto pose = [&](const char* skinning, double moment) {
        open(fmt::format("params.moment = {{ type = 'number', default = {}, min = 0, max = 1 }}\n"
                         "draws = [{{ mesh = 'clip.glb', instance = 'dance.glsl', count = 1, "
                         "skinning = '{}' }}]",
                         moment, skinning));
        return picture();
    };
    const io::Image baked = pose("baked", 0.5);
    EXPECT_GT(count_different(baked, pose("baked", 0)), 20);
    EXPECT_LE(count_different(baked, pose("kernel", 0.5)), 3);
    EXPECT_LE(count_different(baked, pose("cpu", 0.5)), 3);
}

TEST_F(TomlDraws, LampsAndInstancesLightWhatIsNearThem) {
    const auto floor_beside = [&](const std::string& lamps, const std::string& lights) {
        open_with_places(
            "look.sun.strength = 0\nlook.floor = { height = -3, color = '#ffffff' }\n"
            "look.sky = { zenith = '#000000', horizon = '#000000', ground = '#000000' }\n" +
                lamps +
                "\ndraws = [{ mesh = 'quad', instances = ['Places'], instance = 'place.glsl'" +
                lights + " }]",
            {{"post", true}});
        return picture().at(20, 54);
    };
    EXPECT_LT(floor_beside("", "").r, 10);
    const u8vec4 red = floor_beside(
        "look.lights = [{ position = [-5, 0, 2], color = '#ff0000', strength = 30 }]", "");
    EXPECT_GT(red.r, red.b + 60);
    const u8vec4 blue = floor_beside("", ", lights = { color = '#0000ff', strength = 30 }");
    EXPECT_GT(blue.b, blue.r + 60);
}

TEST_F(TomlDraws, APassWorksOnThePictureAndRemembersTheLastFrame) {
    write("count.comp", R"(#version 450 core
        #include "lib/image_kernel.glsl"
        layout(rgba8) uniform writeonly image2D picture;
        layout(r32f) uniform writeonly image2D frames;
        uniform sampler2D previous_frames;
        void main() {
            vec4 count = texelFetch(previous_frames, this_pixel(), 0) + 1.0;
            imageStore(frames, this_pixel(), count);
            imageStore(picture, this_pixel(), vec4(count.x, this_pixel().x, 0, 255) / 255.0);
        })");
    open(R"(images.frames = { format = "r32f", history = true }
        passes = [{ shader = "count.comp", reads = ["previous_frames"], writes = ["picture", "frames"] }])");
    EXPECT_EQ(run(3, {33, 9}).at(32, 8), (u8vec4{3, 32, 0, 255}));
}

}  // namespace
}  // namespace myriad::test
