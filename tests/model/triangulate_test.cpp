#include "model/fixture.hpp"
#include "model/triangulate.hpp"

#include <random>

namespace myriad::model {
namespace {

/// From each starting corner, both ways round and in each plane. If the unsigned areas add up to
/// the shoelace formula's, no triangle is flipped or outside.
void expect_covered(std::vector<vec2> outline) {
    double expected = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const dvec2 a = outline[i];
        const dvec2 b = outline[(i + 1) % outline.size()];
        expected += ((a.x * b.y) - (a.y * b.x)) / 2;
    }
    for (std::size_t turn = 0; turn < 2 * outline.size(); ++turn) {
        std::ranges::rotate(outline, outline.begin() + 1);
        std::vector<vec3> corners;
        corners.reserve(outline.size());
        for (const vec2 at : outline) {
            corners.push_back(
                std::array{vec3{at, 5}, vec3{5, at}, vec3{at.x, 5, at.y}}.at(turn % 3));
        }
        if (turn >= outline.size()) {
            std::ranges::reverse(corners);
        }
        std::vector<std::uint32_t> indices;
        ASSERT_TRUE(triangulate(corners, indices));
        ASSERT_EQ(indices.size(), 3 * (corners.size() - 2));
        double area = 0;
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return dvec3{corners.at(indices[i + k])}; };
            area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
        }
        ASSERT_NEAR(area, std::abs(expected), 1e-9);
    }
}

TEST(Triangulate, CoversADartAndRepeatedCorners) {
    expect_covered({{0, 0}, {2, 1}, {4, 0}, {2, 4}});
    expect_covered(
        {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}});
}

TEST(Triangulate, CoversRandomStarsWithABridgedHole) {
    std::mt19937 random{4};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<vec2> outline;
        const auto add_ring = [&](float least, float most, float direction) {
            const int count = std::uniform_int_distribution{6, 14}(random);
            const std::size_t first = outline.size();
            for (int i = 0; i < count; ++i) {
                const float angle =
                    direction * tau * static_cast<float>(i) / static_cast<float>(count);
                outline.push_back(std::uniform_real_distribution{least, most}(random)*vec2{
                    std::cos(angle), std::sin(angle)});
            }
            outline.push_back(outline[first]);
        };
        add_ring(4, 10, 1);
        add_ring(0.5F, 3, -1);
        expect_covered(outline);
    }
}

TEST(Triangulate, CoversRandomSkylinesFullOfCollinearCorners) {
    std::mt19937 random{5};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<vec2> outline{{8, 0}, {4, 0}, {0, 0}};
        for (int x = 0; x < 8; ++x) {
            const int height = std::uniform_int_distribution{1, 3}(random);
            outline.insert(outline.end(), {vec2{x, height}, vec2{x + 1, height}});
        }
        expect_covered(outline);
    }
}

TEST(Triangulate, CoversAWallWithTwoWindows) {
    expect_covered({{0, 0},
                    {1, 1},
                    {1, 2},
                    {2, 2},
                    {2, 1},
                    {1, 1},
                    {0, 0},
                    {5, 0},
                    {4, 1},
                    {3, 1},
                    {3, 2},
                    {4, 2},
                    {4, 1},
                    {5, 0},
                    {5, 3},
                    {0, 3}});
}

TEST(Triangulate, ReportsAPolygonThatCrossesItself) {
    std::vector<std::uint32_t> indices;
    EXPECT_FALSE(
        triangulate(std::vector<vec3>{{0, 0, 0}, {4, 0, 0}, {1, 3, 0}, {2, 3, 0}}, indices));
    EXPECT_EQ(indices.size(), 6U);
}

}  // namespace
}  // namespace myriad::model
