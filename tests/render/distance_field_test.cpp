#include "compute/distance_field.hpp"
#include "core/random.hpp"
#include "gpu/commands/dispatch.hpp"
#include "render/geometry/builtin_meshes.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

class DistanceFields : public MinimumGpuTest {
protected:
    /// Compares the field with `exact` at random places near the mesh.
    void expect_distances(const render::MeshData& mesh, const auto& exact, float tolerance) {
        const compute::DistanceField field{device, mesh.triangles(), 60'000};
        Random random{2, 0};
        std::vector<vec4> places(2000);
        for (vec4& place : places) {
            place = vec4{random.direction() * 0.55F * std::cbrt(random.unit()), 0};
        }
        gpu::ArrayOf<vec4> probes{device, "Probes", 0};
        probes.assign(places);
        const io::Path kernel = scratch.write("probe.comp", R"(#version 450 core
#include "lib/distance_field.glsl"
#include "lib/kernel.glsl"
layout(local_size_x = 64) in;
layout(std430) buffer Probes { vec4 probes[]; };
void main() { if (!past_the_end()) { probes[slot()].w = field_distance(probes[slot()].xyz); } }
)");
        gpu::dispatch(device, device.program({{kernel.string()}}), places.size(),
                      {gpu::write(probes), field.binding()}, field.uniforms());
        for (const vec4 probe : probes.to_vector()) {
            ASSERT_NEAR(probe.w, exact(vec3{probe}), tolerance)
                << probe.x << ' ' << probe.y << ' ' << probe.z;
        }
    }
};

TEST_F(DistanceFields, ASphereAndACubeHaveTheirExactDistancesWithinAVoxel) {
    expect_distances(
        render::sphere_mesh(64), [](vec3 place) { return glm::length(place) - 0.5F; }, 0.026F);
    expect_distances(
        render::builtin_mesh("cube"),
        [](vec3 place) {
            const vec3 beyond = glm::abs(place) - 0.5F;
            return std::max({beyond.x, beyond.y, beyond.z});
        },
        0.026F);
}

TEST_F(DistanceFields, AHoleOrAMeshThatIsInsideOutChangesNoSign) {
    render::MeshData ball = render::sphere_mesh(64);
    ball.indices.erase(ball.indices.begin() + 7500, ball.indices.begin() + 7530);
    std::ranges::reverse(ball.indices);
    expect_distances(ball, [](vec3 place) { return glm::length(place) - 0.5F; }, 0.04F);
}

TEST_F(DistanceFields, AMeshWithoutSizeIsRefused) {
    EXPECT_THAT(refusal([&] { compute::DistanceField{device, {{}, {}}, 1000}; }),
                mentions("without any size"));
}

}  // namespace
}  // namespace myriad::test
