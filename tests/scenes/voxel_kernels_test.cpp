// The GPU's table of cells, its mesher and the sandbox, without the scene around them.
#include "support/gpu_fixture.hpp"
#include "voxel/geometry.hpp"
#include "voxels/gpu_mesher.hpp"
#include "voxels/sandbox.hpp"

#include <map>
#include <numeric>

namespace myriad::test {
namespace {

using voxel::Natural;
using voxel::testing::Sample;

class VoxelKernels : public MinimumGpuTest {
protected:
    std::vector<Sample> meshed_on_gpu(const voxel::Grid& grid) {
        voxels::CellTable table{device, grid.side()};
        for (const voxel::Key key : grid.keys()) {
            table.put(key, grid.chunk(key));
        }
        voxels::GpuMesher mesher{device};
        mesher.mesh(table, grid.keys(), true);
        return samples_of(mesher, grid.side());
    }

    static std::vector<Sample> samples_of(const voxels::GpuMesher& mesher, int side) {
        const std::vector<voxel::Face> faces = mesher.buffers().faces.to_vector();
        std::vector<Sample> samples;
        for (const voxels::SlotRecord& slot : mesher.buffers().slots.to_vector()) {
            std::size_t next = slot.first_face;
            for (std::size_t direction = 0; direction < voxel::direction_count; ++direction) {
                for (const voxel::Face face :
                     std::span{faces}.subspan(next, slot.counts.at(direction))) {
                    EXPECT_TRUE(direction == voxel::slanted ||
                                voxel::testing::face_normal(face) ==
                                    vec3{voxel::step_towards(direction)});
                    voxel::testing::sample_face(
                        face, (voxel::Key::unpacked(slot.key) - voxel::Key{}) * side, samples);
                }
                next += slot.counts.at(direction);
            }
        }
        std::ranges::sort(samples);
        return samples;
    }

    /// A sandbox with nothing in it but a floor.
    static voxel::World bare_box(int extent) {
        voxel::World world{{.kind = voxel::SourceKind::sandbox, .extent = extent}, 8};
        std::vector<ivec3> all;
        voxel::for_each_cell({ivec3{0}, ivec3{extent}}, [&](ivec3 at) { all.push_back(at); });
        world.set(all, {});
        std::erase_if(all, [](ivec3 at) { return at.y > 0; });
        world.set(all, voxel::cube(Natural::stone));
        return world;
    }

    /// How many cells of a type each layer holds.
    static std::map<int, int> layers_of(const voxels::Sandbox& sandbox, voxel::World& world,
                                        Natural type) {
        sandbox.copy_to(world);
        std::map<int, int> layers;
        voxel::for_each_cell({ivec3{-1}, ivec3{world.recipe().extent + 1}}, [&](ivec3 at) {
            if (world.get(at).a == static_cast<int>(type)) {
                ++layers[at.y];
            }
        });
        return layers;
    }

    static void run_steps(voxels::Sandbox& sandbox, int steps) {
        for (int step = 0; step < steps; ++step) {
            sandbox.step();
        }
    }
};

TEST_F(VoxelKernels, TheGpuMesherGivesTheReferenceSurfaceAcrossBordersAndTheWrap) {
    for (const int side : {8, 16, 32}) {
        for (const voxel::testing::Patch& patch : voxel::testing::random_patches(side)) {
            ASSERT_TRUE(meshed_on_gpu(patch.grid(side)) ==
                        voxel::testing::ReferenceSurface(patch, side, true).samples())
                << side;
        }
    }
}

TEST_F(VoxelKernels, TheSandboxConservesEveryTypeOfCell) {
    voxel::World world{{.kind = voxel::SourceKind::sandbox, .extent = 27}, 8};
    voxels::Sandbox sandbox{device, world, 1};
    sandbox.fill(world, sandbox.keys().size());
    const auto total = [](const std::map<int, int>& layers) {
        return std::transform_reduce(layers.begin(), layers.end(), 0, std::plus{},
                                     [](const auto& layer) { return layer.second; });
    };
    const auto sand = layers_of(sandbox, world, Natural::sand);
    const auto water = layers_of(sandbox, world, Natural::water);
    const auto brick = layers_of(sandbox, world, Natural::brick);
    run_steps(sandbox, 300);
    EXPECT_NE(layers_of(sandbox, world, Natural::sand), sand);
    EXPECT_EQ(total(layers_of(sandbox, world, Natural::sand)), total(sand));
    EXPECT_EQ(total(layers_of(sandbox, world, Natural::water)), total(water));
    EXPECT_EQ(layers_of(sandbox, world, Natural::brick), brick);
}

TEST_F(VoxelKernels, WaterFindsItsLevelAndSandHeapsUpBeneathIt) {
    voxel::World world = bare_box(16);
    std::vector<ivec3> block;
    voxel::for_each_cell({{4, 7, 4}, {12, 15, 12}}, [&](ivec3 at) { block.push_back(at); });
    world.set(block, voxel::cube(Natural::water));
    voxels::Sandbox sandbox{device, world, 1};
    sandbox.fill(world, sandbox.keys().size());
    run_steps(sandbox, 3000);
    EXPECT_EQ(layers_of(sandbox, world, Natural::water), (std::map<int, int>{{1, 256}, {2, 256}}));

    for (int grain = 0; grain < 25; ++grain) {
        sandbox.paint(std::array{ivec3{8, 15, 8}}, voxel::cube(Natural::sand));
        run_steps(sandbox, 60);
    }
    // No slope is steeper than one in one, so the heap is a pyramid of diamonds: 1, 5, 13, 25
    // cells.
    const std::map<int, int> heap = layers_of(sandbox, world, Natural::sand);
    EXPECT_EQ(heap.begin()->first, 1);
    EXPECT_GE(heap.at(1), 13);
    EXPECT_THAT(heap.size(), testing::AnyOf(2, 3));
}

TEST_F(VoxelKernels, ChunksSleepOnlyWhenNothingInThemCanFallAndTheBrushWakesThem) {
    voxel::World world = bare_box(32);
    std::vector<ivec3> block;
    voxel::for_each_cell({{13, 20, 5}, {19, 26, 11}}, [&](ivec3 at) { block.push_back(at); });
    world.set(block, voxel::cube(Natural::sand));
    voxels::Sandbox sandbox{device, world, 1};
    sandbox.fill(world, sandbox.keys().size());
    run_steps(sandbox, 8);
    EXPECT_GT(sandbox.motion(true).moving_cells, 20);
    EXPECT_THAT(sandbox.motion(true).awake_chunks, testing::AllOf(testing::Ge(4), testing::Le(12)));
    run_steps(sandbox, 150);
    EXPECT_EQ(sandbox.motion(true).awake_chunks, 0);

    sandbox.copy_to(world);
    const auto is_air = [&](ivec3 at) { return world.get(at).empty(); };
    voxel::for_each_cell({{1, 1, 1}, ivec3{31}}, [&](ivec3 at) {
        EXPECT_TRUE(is_air(at) || !is_air(at - ivec3{0, 1, 0}));
    });

    sandbox.paint(std::array{ivec3{31, 31, 31}}, voxel::cube(Natural::sand));
    const int on_the_floor = layers_of(sandbox, world, Natural::sand).at(1);
    run_steps(sandbox, 80);
    EXPECT_EQ(layers_of(sandbox, world, Natural::sand).at(1), on_the_floor + 1);
}

TEST_F(VoxelKernels, MovingCellsAreThoseThatArriveWhereAirWas) {
    voxel::World world = bare_box(16);
    std::vector<ivec3> grains;
    voxel::for_each_cell({{0, 5, 0}, {8, 8, 8}}, [&](ivec3 at) { grains.push_back(2 * at); });
    world.set(grains, voxel::cube(Natural::sand));
    voxels::Sandbox sandbox{device, world, 1};
    sandbox.fill(world, sandbox.keys().size());
    run_steps(sandbox, 2);  // in the first, no block has a grain above air
    sandbox.copy_to(world);
    const auto gone =
        std::ranges::count_if(grains, [&](ivec3 at) { return world.get(at).empty(); });
    EXPECT_GT(gone, 150);
    EXPECT_EQ(sandbox.motion(true).moving_cells, gone);
}

TEST_F(VoxelKernels, MeshingOnlyWhatChangedGivesTheSurfaceOfMeshingAll) {
    for (const int side : {8, 32}) {
        voxel::World world{{.kind = voxel::SourceKind::deluge, .extent = 40}, side};
        voxels::Sandbox sandbox{device, world, 1};
        sandbox.fill(world, sandbox.keys().size());
        voxels::GpuMesher mesher{device};
        mesher.mesh(sandbox.table(), sandbox.keys(), true);
        for (int frame = 0; frame < 12; ++frame) {
            if (frame == 7) {
                sandbox.paint(std::array{ivec3{31, 0, 32}}, {});  // at a corner of chunks at rest
            } else if (frame == 9) {
                sandbox.undo();
            }
            run_steps(sandbox, frame % 3);
            if (const std::optional<voxels::CellChanges> changes = sandbox.take_changes()) {
                mesher.update(sandbox.table(), *changes, true);
            }
            if (frame == 8 || frame == 11) {
                sandbox.copy_to(world);
                static_cast<void>(world.load({ivec3{0}, ivec3{40}}));
                ASSERT_TRUE(samples_of(mesher, side) == meshed_on_gpu(world.grid()))
                    << side << ", " << frame;
            }
        }
    }
}

TEST_F(VoxelKernels, TheSandboxPicksPaintsAndUndoes) {
    voxel::World world = bare_box(16);
    voxels::Sandbox sandbox{device, world, 1};
    sandbox.fill(world, sandbox.keys().size());
    const auto pick = [&] {
        return sandbox
            .pick(
                {.eye = {3.5, 41, -19.5}, .ray = glm::normalize(dvec3{0, -2, 1.25}), .exact = true})
            .value();
    };
    EXPECT_EQ(pick().place, ivec3(3, 0, 5));
    EXPECT_EQ(pick().before, ivec3(3, 1, 5));
    sandbox.paint(std::array{ivec3{3, 1, 5}, ivec3{-1, 0, 99}}, voxel::cube(Natural::brick));
    EXPECT_EQ(pick().cell, voxel::cube(Natural::brick));
    sandbox.undo();
    EXPECT_EQ(pick().cell, voxel::cube(Natural::stone));
    sandbox.redo();
    EXPECT_EQ(layers_of(sandbox, world, Natural::brick), (std::map<int, int>{{1, 1}}));
}

}  // namespace
}  // namespace myriad::test
