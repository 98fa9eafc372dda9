#include "asteroids.hpp"

#include "myriad/math.hpp"
#include "myriad/utility.hpp"

#include <algorithm>
#include <array>

namespace myriad::belt {
namespace {

/// A bowl with a raised rim, at a distance from its middle. Both are in units of its radius.
float crater_height(float across) {
    const float rim = std::max(1.6F - across, 0.0F);
    return std::min(0.26F * ((across * across) - 0.75F), 0.18F * rim * rim);
}

/// An asteroid's surface: a sphere roughened by sine waves, flat chips and craters.
class Surface {
public:
    explicit Surface(std::uint32_t seed) {
        Random random{seed, 0};
        stretch_ = {1, random.between(0.6F, 0.85F), random.between(0.7F, 1)};
        for (std::size_t i = 0; i < waves_.size(); ++i) {
            const float frequency = 1.6F * std::pow(1.09F, static_cast<float>(i));
            waves_.at(i) = {random.direction() * frequency, random.between(0, tau)};
        }
        for (vec4& chip : chips_) {
            chip = {random.direction(), random.between(0.68F, 0.95F)};
        }
        for (vec4& crater : craters_) {
            crater = {random.direction(), 0.07F + (0.36F * std::pow(random.unit(), 4.0F))};
        }
    }

    /// Returns the height that the waves and the craters add to the chipped sphere.
    [[nodiscard]] float relief(vec3 direction) const {
        float height = 0;
        for (const vec4 wave : waves_) {
            height += 0.075F * std::sin(glm::dot(vec3{wave}, direction) + wave.w) /
                      glm::length(vec3{wave});
        }
        for (const vec4 crater : craters_) {
            height += crater.w * crater_height(glm::distance(direction, vec3{crater}) / crater.w);
        }
        return height;
    }

    [[nodiscard]] vec3 point(vec3 direction, float height) const {
        float radius = 1;
        for (const vec4 chip : chips_) {
            radius = std::min(radius, chip.w / std::max(glm::dot(direction, vec3{chip}), 0.01F));
        }
        return direction * (radius + height) * stretch_;
    }

private:
    vec3 stretch_{1};
    std::array<vec4, 40> waves_{};    // a direction times a frequency, and a phase
    std::array<vec4, 16> chips_{};    // planes: a normal and a distance
    std::array<vec4, 60> craters_{};  // a direction and a radius
};

/// Returns a cube whose faces are grids of squares and share the vertices on their edges.
render::MeshData gridded_cube(int cells) {
    render::MeshData mesh;
    for (int face = 0; face < 6; ++face) {
        const auto corner = [&](int u, int v) {
            const int axis = face / 2;
            vec3 position{0};
            position[axis] = face % 2 == 0 ? 1 : -1;
            position[(axis + 1 + (face % 2)) % 3] =
                (2.0F * static_cast<float>(u) / static_cast<float>(cells)) - 1;
            position[(axis + 2 - (face % 2)) % 3] =
                (2.0F * static_cast<float>(v) / static_cast<float>(cells)) - 1;
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({position, vec3{0}});
        };
        for (int cell = 0; cell < cells * cells; ++cell) {
            for (const ivec2 offset : {ivec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                corner((cell % cells) + offset.x, (cell / cells) + offset.y);
            }
        }
    }
    return render::welded(std::move(mesh));
}

}  // namespace

render::MeshData asteroid(std::uint32_t seed) {
    const Surface surface{seed};
    render::MeshData mesh = gridded_cube(32);
    parallel_for(mesh.vertices.size(), 256, [&](std::size_t i) {
        render::Vertex& vertex = mesh.vertices[i];
        const vec3 direction =
            glm::normalize(glm::tan(vertex.position * (pi / 4)));  // tan evens the cell sizes
        const float height = surface.relief(direction);
        vertex.position = surface.point(direction, height);
        vertex.color = srgb_bytes(
            vec3{std::clamp(0.75F + (2.2F * height), 0.3F, 1.0F)});  // dust gathers in hollows
    });
    mesh = render::scaled(render::with_smooth_normals(mesh), 0.5F / mesh.radius());
    for (render::Vertex& vertex : mesh.vertices) {  // stone.glsl needs the place on the rock
        vertex.uv = vertex.position;
        vertex.color.a = static_cast<std::uint8_t>(std::lround(255 * (vertex.position.z + 0.5F)));
    }
    return mesh;
}

io::Image crater_map() {
    constexpr int side = 512;
    const auto index = [](ivec2 at) {
        const uvec2 wrapped{(at + side) % side};
        return (std::size_t{wrapped.y} * side) + wrapped.x;
    };
    std::vector<float> heights(std::size_t{side} * side);  // in texels
    Random random{7, 0};
    for (int crater = 0; crater < 7000; ++crater) {
        // Most are so small that they make the grain.
        const float radius = std::min(1.5F / std::pow(random.unit() + 1e-4F, 0.55F), 56.0F);
        const ivec2 middle{random.between(0, side), random.between(0, side)};
        const auto reach = static_cast<int>(1.6F * radius);
        for (int i = 0; i < 4 * reach * reach; ++i) {
            const ivec2 offset = ivec2{i % (2 * reach), i / (2 * reach)} - reach;
            heights[index(middle + offset)] +=
                radius * crater_height(glm::length(vec2{offset}) / radius);
        }
    }
    io::Image map{ivec2{side}};
    for (int i = 0; i < side * side; ++i) {
        const ivec2 at{i % side, i / side};
        const vec2 slope{heights[index(at + ivec2{1, 0})] - heights[index(at - ivec2{1, 0})],
                         heights[index(at + ivec2{0, 1})] - heights[index(at - ivec2{0, 1})]};
        const float shade = 0.5F + (0.025F * heights[index(at)]) + random.between(-0.12F, 0.12F);
        map.at(at.x, at.y) =
            glm::clamp(vec4{0.5F + 0.25F * slope, shade, 1}, 0.0F, 1.0F) * 255.0F + 0.5F;
    }
    return map;
}

}  // namespace myriad::belt
