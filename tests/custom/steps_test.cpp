// The steps of a scene.toml, and what they work on, against answers from the CPU.
#include "custom/written_scene.hpp"

#include <numeric>

namespace myriad::test {
namespace {

using TomlSteps = WrittenScene;

constexpr const char* count_of_1000 =
    "params.count = { type = 'integer', default = 1000, min = 0, max = 1e8 }\n";

std::string uint_buffer(const char* name, const char* size) {
    return fmt::format("buffers.{} = {{ size = '{}', fields = ['uint n'] }}\n", name, size);
}

TEST_F(TomlSteps, SortScanCompactAndAnIndirectKernel) {
    kernel("fill.comp", uints({"Keys", "Order", "Sums", "Flags"}),
           "uint i = item(); Keys_[i] = Sums_[i] = i * i % 101u; Order_[i] = i; Flags_[i] = uint(i "
           "% 3u == 0u);");
    kernel("mark.comp", uints({"Kept", "Total", "Marks"}),
           "Marks_[item()] = item() < Total_[0] ? Kept_[item()] + 1u : 7u;");
    std::string toml = count_of_1000 + uint_buffer("Total", "1");
    for (const char* const name : {"Keys", "Order", "Sums", "Flags", "Kept", "Marks"}) {
        toml += uint_buffer(name, "count");
    }
    open(
        toml +
        R"(kernels = [{ when = "once", shader = "fill.comp", writes = ["Keys", "Order", "Sums", "Flags"] },
        { when = "once", sort = "Keys", values = "Order", bits = 16 }, { when = "once", scan = "Sums" },
        { when = "step", compact = "Flags", into = "Kept", total = "Total" },
        { when = "step", shader = "mark.comp", indirect = "Total", reads = ["Kept", "Total"], writes = ["Marks"] }])");
    run(1, {8, 8});
    const auto key = [](float i) { return std::fmod(i * i, 101.0F); };
    std::vector<float> order(1000);
    std::iota(order.begin(), order.end(), 0);
    std::vector<float> sums(1000);
    std::transform_exclusive_scan(order.begin(), order.end(), sums.begin(), 0.0F, std::plus{}, key);
    std::ranges::stable_sort(order, {}, key);
    EXPECT_EQ(first_column("Order"), order);
    EXPECT_EQ(first_column("Sums"), sums);
    const std::vector<float> marks = first_column("Marks");
    for (std::size_t i = 0; i < marks.size(); ++i) {  // 334 are kept, and they take two groups
        const std::size_t beyond = i < 512 ? 7 : 0;
        ASSERT_EQ(marks[i], i < 334 ? (3 * i) + 1 : beyond) << i;
    }
    EXPECT_EQ(counters().readback_bytes, 0);
    stage.set({{"count", 0.0}});
    run(1, {8, 8});
    EXPECT_THAT(first_column("Total"), testing::ElementsAre(0));
}

TEST_F(TomlSteps, AGroupRepeatsAndSwapsWhileItsConditionHolds) {
    kernel("next.comp", uints({"Old", "New"}) + "uniform uint repetition; uniform float base;",
           "New_[item()] = uint(base) * Old_[item()] + repetition + 1u;");
    open(R"(params.times = { type = "integer", default = 3, min = -1, max = 9 }
        params.go = { type = "switch", default = true }
        derived.base = '2 * max(times, 5)'
        )" +
         uint_buffer("Old", "2") + uint_buffer("New", "Old") + R"([[kernels]]
        when = "step"
        repeat = "times"
        only = { go = true }
        group = [{ shader = "next.comp", reads = ["Old"], writes = ["New"] }, { swap = ["Old", "New"] }])");
    run(2, {8, 8});
    EXPECT_THAT(first_column("Old"), testing::Each(123'123));
    stage.set({{"go", false}});
    run(1, {8, 8});
    EXPECT_THAT(first_column("New"), testing::Each(12'312));
    stage.set({{"go", true}, {"times", -1.0}});
    EXPECT_THAT(refusal([&] { run(1, {8, 8}); }),
                mentions("scene.toml, line 11: repeat comes to -1"));
}

TEST_F(TomlSteps, AGridFindsTheNeighboursThatASearchOfAllDoes) {
    const std::string points = "layout(std430) buffer Points { vec4 points[]; };\n";
    kernel(
        "scatter.comp", points + "#include \"lib/random.glsl\"",
        "Random random = random_for(1u, item()); points[item()] = vec4(5.0 * blur(random), 0.0);");
    kernel(
        "near.comp",
        points + uints({"Near"}) +
            "layout(std430) buffer Sorted { vec4 sorted[]; };\n#include \"lib/spatial_grid.glsl\"",
        "vec3 own = points[item()].xyz; for (int row = 0; row < nearby_rows; ++row) { uvec2 s = "
        "nearby_row(own, row);"
        "for (uint i = s.x; i < s.y; ++i) { Near_[item()] += uint(distance(own, sorted[i].xyz) < "
        "1.0); } }");
    open(uint_buffer("Near", "400") + R"(buffers.Points = { size = 400, fields = ["vec4 pos"] }
        buffers.Sorted = { size = 400, fields = ["vec4 pos"] }
        kernels = [{ when = "once", shader = "scatter.comp", writes = ["Points"] },
        { when = "once", grid = "Points", reach = 1, half_size = [4, "2 * 2", 0], into = "Sorted" },
        { when = "once", shader = "near.comp", grid = "Points", reads = ["Points", "Sorted"], writes = ["Near"] }])");
    const std::vector<std::vector<float>> all = dump("Points");
    const std::vector<float> near = first_column("Near");
    for (std::size_t i = 0; i < all.size(); ++i) {
        ASSERT_EQ(near[i], std::ranges::count_if(all, [&](const std::vector<float>& other) {
                      return std::hypot(other[0] - all[i][0], other[1] - all[i][1],
                                        other[2] - all[i][2]) < 1;
                  }));
    }
}

TEST_F(TomlSteps, ABufferBeyondOneBlockIsPagedIfItIsIndexedBySlot) {
    const std::string blocks = "layout(std430) buffer Big { mat4 big[]; };\n" + uints({"Seen"});
    kernel("fill.comp", blocks, "uint i = slot(); big[i] = mat4(float(item()));");
    kernel("look.comp", blocks,
           "if (item() % 1050000u == 0u) { Seen_[item() / 1050000u] = uint(big[slot()][3][3]); }");
    const std::string toml =
        uint_buffer("Seen", "3") + R"(buffers.Big = { size = 2_100_001, fields = ["mat4 m"] }
        kernels = [{ when = "once", shader = "fill.comp", writes = ["Big", "Seen"] },
                   { when = "once", shader = "look.comp", items = "Big", reads = ["Big"], writes = ["Seen"] }])";
    open(toml);
    EXPECT_THAT(first_column("Seen"), testing::ElementsAre(0, 1'050'000, 2'100'000));
    kernel("fill.comp", blocks, "big[item()] = mat4(1.0);");
    EXPECT_THAT(refusal<MachineError>([&] { open(toml); }),
                mentions("2,097,152 would fit", "fill.comp:7", "slot()"));
}

TEST_F(TomlSteps, ABufferWinsOverAParameterOfItsNameUnlessThatIsACount) {
    open("params.a = { type = 'number', default = 0.5, min = 0, max = 1 }\n" +
         uint_buffer("a", "3") + count_of_1000 + uint_buffer("count", "5") +
         uint_buffer("Sum", "a + count"));
    EXPECT_EQ(dump("Sum").size(), 1003);
}

TEST_F(TomlSteps, KernelsWriteImagesThatSwapAndAreSampled) {
    const auto grow = [&](const char* format) {
        write("grow.comp", fmt::format(R"(#version 450 core
            #include "lib/image_kernel.glsl"
            uniform sampler2D old;
            layout({}) uniform writeonly image2D fresh;
            void main() {{ imageStore(fresh, this_pixel(), texelFetch(old, this_pixel(), 0) + float(this_pixel().x)); }})",
                                       format));
    };
    kernel("read.comp", uints({"Row"}) + "uniform sampler2D old;",
           "Row_[item()] = uint(texelFetch(old, ivec2(item(), 8), 0).x);");
    const std::string toml =
        uint_buffer("Row", "20") + R"(images.old = { size = [20, 9], format = "r32f" }
        images.fresh = { size = ["Row", 9], format = "r32f" }
        kernels = [{ when = "step", shader = "grow.comp", reads = ["old"], writes = ["fresh"] }, { when = "step", swap = ["old", "fresh"] },
                   { when = "frame", shader = "read.comp", reads = ["old"], writes = ["Row"] }])";
    grow("rgba8");
    open(toml);
    EXPECT_THAT(refusal([&] { run(1, {8, 8}); }), mentions("grow.comp", "layout(r32f)"));
    grow("r32f");
    open(toml);
    run(3, {8, 8});
    EXPECT_EQ(first_column("Row")[19], 3 * 19);
}

TEST_F(TomlSteps, ThePointerAndTheKeysReachAKernelAndAReadOutShowsItsResult) {
    kernel("listen.comp", uints({"Heard"}) + "#include \"custom/input.glsl\"",
           "Heard_[0] += 1000u * uint(pointer.pressed) + 100u * uint(key_pressed(key_0 + 7)) + "
           "10u * uint(key_held(key_right) && !key_held(key_a)) + uint(pointer.over && "
           "pointer.ray.y == 1.0);");
    open(uint_buffer("Heard", "1") + R"(input.left_button = true
        kernels = [{ when = "step", shader = "listen.comp", writes = ["Heard"] }]
        readouts = [{ label = "Heard", buffer = "Heard", unit = "times" }, { label = "Third", value = "Heard / 3" }])");
    EXPECT_TRUE(stage.scene().takes_left_button());
    stage.scene().input({.pressed = true, .keys_pressed = U"7"});
    stage.frame({.size = {8, 8}, .steps = 0});  // a press waits for the next step, and counts once
    stage.scene().input({.ray = dvec3{0, 1, 0}, .keys_held = U"→Z"});
    run(2, {8, 8});
    for (int i = 0; i < 3; ++i) {
        stage.frame({.size = {8, 8}, .steps = 0});
        stage.finish();
    }
    EXPECT_EQ(stage.scene().readouts().at(0).value, "1,122 times");
    EXPECT_EQ(stage.scene().readouts().at(1).value, "0.3333");
}

TEST_F(TomlSteps, EachMistakeNamesItsLineAndWhatToDo) {
    kernel("k.comp", "", "");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"kernels = [{ when = 'step', sort = 'A', values = 'V' }]",
         "V must have one field, a uint"},
        {"kernels = [{ when = 'step', srot = 'A' }]", "did you mean 'sort'"},
        {"kernels = [{ when = 'step', swap = ['A', 'V'] }]", "fields of the same types"},
        {"kernels = [{ when = 'step', grid = 'A', reach = 1, half_size = 1 }]", "vec3 or a vec4"},
        {"kernels = [{ when = 'step', shader = 'k.comp', grid = 'V', writes = ['A'] }]",
         "no earlier step"},
        {"kernels = [{ when = 'step', group = [{ when = 'once', scan = 'A' }] }]",
         "unknown key 'when'"},
        {"kernels = [{ when = 'step', scan = 'A', only = { count = 1 } }]", "unknown key 'count'"},
        {"derived.x = 'cuont * 2'", "did you mean 'count'"},
        {"buffers.B = { size = '1 / (count - 1000)', fields = ['uint n'] }", "division by 0"},
        {"culling.raster = 'computer'", "did you mean 'compute'"},
        {"params.view = { type = 'switch', default = true }\n[culling]", "has view already"},
        {"passes = [{ shader = 'k.comp', writes = ['A'] }]", "must write one of hdr"},
        {"readouts = [{ label = 'a', buffer = 'V', field = 'poss' }]", "did you mean 'pos'"}};
    for (const auto& mistake : mistakes) {
        EXPECT_THAT(refusal([&] {
                        open(count_of_1000 + uint_buffer("A", "4") +
                             "buffers.V = { size = 4, fields = ['vec4 pos'] }\n" + mistake.first);
                    }),
                    mentions("scene.toml, line 7: ", mistake.second));
    }
}

}  // namespace
}  // namespace myriad::test
