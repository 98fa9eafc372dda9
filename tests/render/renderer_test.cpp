#include "fixture.hpp"

namespace myriad::test {
namespace {

using Rendering = RenderTest;

/// The mesh as it would be had an artist made it that way: flat normals from the moved corners.
render::MeshData reshaped(render::MeshData mesh, vec3 scale) {
    for (render::Vertex& vertex : mesh.vertices) {
        vertex.position *= scale;
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (scale.x * scale.y * scale.z < 0) {
            std::swap(mesh.indices[i], mesh.indices[i + 1]);
        }
        const auto corner = [&](std::size_t k) -> render::Vertex& {
            return mesh.vertices[mesh.indices[i + k]];
        };
        corner(0).normal = corner(1).normal = corner(2).normal = glm::normalize(glm::cross(
            corner(1).position - corner(0).position, corner(2).position - corner(0).position));
    }
    return mesh;
}

TEST_F(Rendering, StretchedAndMirroredInstancesLookLikeMeshesMadeThatWay) {
    const render::MeshData rock = render::builtin_mesh("rock");
    for (const vec3 scale :
         {vec3{4, 1, 2}, vec3{-3, 3, 3}, vec3{1, -4, 2}, vec3{-2, -4, 1}, vec3{-4, -2, -1}}) {
        const io::Image instanced = picture_of(renderer_for(rock), Scale{scale});
        const io::Image modelled = picture_of(renderer_for(reshaped(rock, scale)), Position{});
        EXPECT_GT(count_covered(instanced), 1000);
        EXPECT_LT(count_different(instanced, modelled), 10);
    }
}

TEST_F(Rendering, ASunlitMatteSurfaceFollowsLambertsLaw) {
    look.sky = {vec3{0}, vec3{0}, vec3{0}};
    look.tone_mapping = false;
    const render::MeshRenderer quad =
        renderer_for(render::builtin_mesh("quad"), {.color = vec3{0.8F}, .roughness = 1});
    for (const float angle : {0.5F, 1.0F, 1.3F}) {
        look.sun = {{0, std::sin(angle), std::cos(angle)}, vec3{2}};
        const float seen =
            srgb_to_linear(static_cast<float>(picture_of(quad, Position{}).at(64, 64).r) / 255);
        EXPECT_NEAR(seen, 0.8F * 2 * std::cos(angle) / pi,
                    0.04F);  // the rest is the sun's halo and sheen
    }
}

TEST_F(Rendering, ShadowsFallAlongTheSunAndObeyTheRenderersSwitches) {
    look.sun.direction = {-1, 0, 1};
    look.shadow_regions = {{dvec3{0}, 4}};
    const auto wall_brightness = [&](bool casts, bool receives) {
        render::MeshRenderer wall =
            renderer_for(render::builtin_mesh("quad"), {.color = vec3{0.4F}, .roughness = 1});
        render::MeshRenderer block = renderer_for(render::builtin_mesh("cube"));
        wall.receives_shadows = receives;
        block.casts_shadows = casts;
        world.destroy(ecs::Query{});
        world.create(wall, Scale{vec3{4}});
        world.create(block, Position{{-1.5F, 0, 1.5F}});  // so that its shadow is at the origin
        const io::Image image = picture();
        return std::pair{int{image.at(64, 64).r}, int{image.at(64, 20).r}};
    };
    const auto [shaded, lit] = wall_brightness(true, true);
    EXPECT_LT(shaded, lit - 25);
    EXPECT_NEAR(wall_brightness(false, true).first, lit, 3);
    EXPECT_NEAR(wall_brightness(true, false).first, lit, 3);
}

TEST_F(Rendering, AnAlbedoMapIsUprightAndKeepsItsColours) {
    io::Image map{{8, 8}};
    for (int i = 0; i < 64; ++i) {
        map.at(i % 8, i / 8) = {i % 8 < 4 ? 200 : 30, i / 8 < 4 ? 150 : 60, 90, 255};
    }
    io::save_image(scratch / "map.png", map);
    const io::Image image =
        picture_of(renderer_for(render::builtin_mesh("quad"),
                                {.albedo = &host.texture(scratch / "map.png"), .unlit = true}),
                   Scale{vec3{4}});
    EXPECT_LE(glm::distance(vec3{image.at(32, 32)}, vec3{200, 150, 90}), 2);
    EXPECT_LE(glm::distance(vec3{image.at(96, 96)}, vec3{30, 60, 90}), 2);
}

TEST_F(Rendering, ASubmeshIsDrawnAlone) {
    render::MeshData quad = render::builtin_mesh("quad");
    quad.submeshes = {{0, 3}, {3, 3}};
    render::MeshRenderer half = renderer_for(quad, {.unlit = true});
    half.submesh = 1;
    const io::Image image = picture_of(half, Scale{vec3{4}});
    EXPECT_GT(image.at(32, 32).r, 200);
    EXPECT_EQ(image.at(96, 96).r, 0);
}

TEST_F(Rendering, FogFollowsBeersLaw) {
    look = {.sky = {vec3{0}, vec3{0}},
            .sun = {.color = vec3{0}},
            .fog = {.density = 0.2F},
            .tone_mapping = false};
    const io::Image image =
        picture_of(renderer_for(render::builtin_mesh("quad"), {.unlit = true}), Position{});
    EXPECT_NEAR(srgb_to_linear(static_cast<float>(image.at(64, 64).r) / 255), std::exp(-0.2F * 5),
                0.01F);
}

TEST_F(Rendering, AntiAliasingComesCloserToTheTrueCoverage) {
    look.bloom = 0;
    look.tone_mapping = false;
    const float slope = 0.2F;
    world.create(
        renderer_for({.vertices = {{{-9, -9 * slope, 0}}, {{0, -30, 0}}, {{9, 9 * slope, 0}}},
                      .indices = {0, 1, 2}},
                     {.unlit = true}),
        Position{});
    const auto error = [&](bool post) {
        shot.post = post;
        const io::Image image = picture();
        float sum = 0;
        for (int x = 20; x < 108; ++x) {
            const float edge = 64 - (slope * (static_cast<float>(x) + 0.5F - 64));
            for (int y = 40; y < 88; ++y) {
                const float covered = std::clamp(static_cast<float>(y) + 1 - edge, 0.0F, 1.0F);
                sum += std::abs(covered - (static_cast<float>(image.at(x, y).r) / 255));
            }
        }
        return sum;
    };
    EXPECT_LT(error(true), 0.6F * error(false));
}

TEST_F(Rendering, BloomSpreadsBrightLightAndFadesWithDistance) {
    shot.post = true;
    const io::Image image =
        picture_of(renderer_for(render::builtin_mesh("quad"), {.color = vec3{50}, .unlit = true}),
                   Scale{vec3{0.3F}});
    EXPECT_GT(image.at(74, 64).r, image.at(90, 64).r + 10);
    EXPECT_NEAR(image.at(74, 64).r, image.at(53, 64).r, 3);
}

TEST(BuiltinMeshes, FaceOutwardsAndFitTheUnitCube) {
    for (const std::string& name : render::builtin_mesh_names()) {
        const render::MeshData mesh = render::builtin_mesh(name);
        float volume = 0;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const render::Vertex& a = mesh.vertices.at(mesh.indices[i]);
            const vec3 area =
                glm::cross(mesh.vertices.at(mesh.indices[i + 1]).position - a.position,
                           mesh.vertices.at(mesh.indices[i + 2]).position - a.position);
            EXPECT_GT(glm::dot(area, a.normal), 0) << name;
            EXPECT_TRUE(glm::all(glm::lessThan(glm::abs(a.position), vec3{0.501F}))) << name;
            volume += glm::dot(area, a.position) / 6;
        }
        EXPECT_EQ(volume > 1e-3F, !mesh.two_sided) << name;
    }
}

}  // namespace
}  // namespace myriad::test
