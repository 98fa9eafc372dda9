#include "core/text.hpp"
#include "inspect/census.hpp"
#include "inspect/instances.hpp"
#include "support/gpu_fixture.hpp"

namespace myriad::test {
namespace {

using BufferTables = GpuTest;
using testing::ElementsAre;

std::vector<std::string> headings(const inspect::BufferTable& table) {
    std::vector<std::string> names;
    for (const gpu::Field& field : table.layout().fields) {
        names.push_back(inspect::type_name(field.type) + ' ' + field.name);
    }
    return names;
}

TEST_F(BufferTables, ACommandHasItsFiveFieldsByNameAndOnlyTheRowsAskedForAreRead) {
    gpu::ArrayOf<gpu::DrawCommand> commands{device, "Mine", 0};
    commands.assign(std::vector<gpu::DrawCommand>{{}, {36, 4'000'000'000, 6, -2, 7}, {}});
    const inspect::BufferTable table{device, *inspect::buffer_of(device, commands, 0)};
    EXPECT_THAT(headings(table),
                ElementsAre("uint index_count", "uint instance_count", "uint first_index",
                            "int base_vertex", "uint base_instance"));
    EXPECT_EQ(device.counters().readback_bytes, 0);
    EXPECT_THAT(table.rows(1, 1), ElementsAre(ElementsAre("36", "4000000000", "6", "-2", "7")));
    EXPECT_EQ(device.counters().readback_bytes, 20);
    EXPECT_EQ(table.rows(2, 100).size(), 1);
    EXPECT_TRUE(table.rows(50, 1).empty());
}

TEST_F(BufferTables, ABufferWithoutFieldsTakesThemFromTheShaderThatUsesIt) {
    const std::string kernel = scratch.write("fill.comp", R"(#version 450 core
        struct Thing { vec2 place; int charge; uint tags[1]; };
        layout(local_size_x = 1) in;
        layout(std430) buffer Things { Thing things[]; };
        void main() { things[gl_GlobalInvocationID.x] = Thing(vec2(1.5, -2.0), -3, uint[](9u)); })");
    gpu::ArrayOf<vec4> things{device, "Things", 2};
    const inspect::ListedBuffer record = inspect::buffer_of(device, things, 0);
    EXPECT_THAT(headings({device, *record}), testing::Contains(std::string{"uint word 3"}));

    gpu::dispatch(device, device.program({{kernel}}), 2, {gpu::write(things)});
    const inspect::BufferTable table{device, *record};
    EXPECT_THAT(headings(table), ElementsAre("vec2 place", "int charge", "uint tags"));
    EXPECT_THAT(table.rows(1, 1), ElementsAre(ElementsAre("    1.500    -2.000", "-3", "9")));
}

TEST_F(BufferTables, TheListHasWhatIsAliveAndAUniformBlockHasItsNames) {
    load("uniform-array", {{"count", "3"}, {"camera.eye", "1,2,30"}});
    run();
    const std::size_t before = inspect::live_buffers(device).size();
    {
        const gpu::ArrayOf<float> passing{device, "Passing", 4};
        EXPECT_EQ(inspect::live_buffers(device).size(), before + 1);
    }
    const std::vector<inspect::ListedBuffer> buffers = inspect::live_buffers(device);
    EXPECT_EQ(buffers.size(), before);

    const inspect::BufferTable view{device,
                                    **std::ranges::find(buffers, "View", &gpu::BufferRecord::name)};
    EXPECT_EQ(headings(view).at(1), "vec3 eye");
    EXPECT_EQ(view.rows(0, 1).at(0).at(1), "    1.000     2.000    30.000");
}

struct Heat {
    float value = 0;
};
struct Asleep {};
struct Nickname {
    int number = 0;

    [[nodiscard]] std::string text() const { return fmt::format("number {}", number); }
};

TEST(Census, CountsChunksAndSaysWhichColumnsWereWritten) {
    ecs::World world;
    const ecs::Entity first = world.create(Heat{2.5F}, Nickname{7}, Asleep{});
    static_cast<void>(world.instantiate(first, 2499));
    world.create(Heat{});
    const ecs::Version seen = world.checkpoint();
    world.get<Heat>(first).value = 4;

    const std::vector<inspect::ArchetypeCensus> census = inspect::take_census(world, seen);
    ASSERT_EQ(census.size(), 2);
    const inspect::ArchetypeCensus& many = census.front();
    EXPECT_EQ(many.name(), "Heat, Nickname, Asleep");
    EXPECT_EQ(many.entities, 2500);
    EXPECT_EQ(many.capacity, 16384 / (8 + 4 + 4));
    ASSERT_EQ(many.chunks.size(), 3);
    EXPECT_EQ(many.chunks.back().size, 2500 - 2048);
    for (const inspect::ArchetypeCensus::Column& column : many.columns) {
        EXPECT_EQ(column.changed_chunks, column.name == "Heat" ? 1 : 0);
    }
    EXPECT_FALSE(census.back().chunks.at(0).changed);
    EXPECT_THAT(inspect::components_of(world, first),
                ElementsAre(testing::FieldsAre("Asleep", "a tag"), testing::FieldsAre("Heat", "4"),
                            testing::FieldsAre("Nickname", "number 7")));
}

}  // namespace
}  // namespace myriad::test
