#include "render/impostors/impostor_views.hpp"

#include "core/color.hpp"
#include "core/parallel.hpp"
#include "model/geometry.hpp"

#include <array>

namespace myriad::render {
namespace {

constexpr int samples_across = 2 * impostor_side;

/// One view, with four samples for each of its texels.
class Photograph {
public:
    Photograph(const ImpostorViews& views, ivec2 cell)
        : center_{views.center}, radius_{views.radius} {
        const float azimuth = tau * static_cast<float>(cell.x) / impostor_grid.x;
        const float elevation = glm::radians((25 * static_cast<float>(cell.y)) - 20);
        const vec3 right{std::cos(azimuth), 0, -std::sin(azimuth)};
        const vec3 back =
            glm::cross(right, y_axis) * std::cos(elevation) + y_axis * std::sin(elevation);
        axes_ = {right, glm::cross(back, right), back};
    }

    void draw(const PaintedPart& part) {
        const auto indices = std::span{part.mesh->indices}.subspan(part.indices.first_index,
                                                                   part.indices.index_count);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::vector<Vertex>& all = part.mesh->vertices;
            draw_triangle(part, {&all[indices[i]], &all[indices[i + 1]], &all[indices[i + 2]]});
        }
    }

    void develop(ImpostorViews& views, ivec2 cell) const {
        for (int i = 0; i < impostor_side * impostor_side; ++i) {
            const ivec2 texel{i % impostor_side, i / impostor_side};
            vec4 color{0};
            vec3 normal{0};
            for (int corner = 0; corner < 4; ++corner) {
                const Sample& sample =
                    samples_[index_of(2 * texel + ivec2{corner % 2, corner / 2})];
                color += sample.color / 4.0F;
                normal += sample.normal / 4.0F;
            }
            const ivec2 at = cell * impostor_side + texel;
            views.albedo.at(at.x, at.y) = {glm::u8vec3{srgb_bytes(glm::min(vec3{color}, 1.0F))},
                                           std::lround(255 * color.a)};
            views.normals.at(at.x, at.y) = glm::round(127.5F * vec4{normal + 1.0F, 2 * color.a});
        }
    }

private:
    struct Sample {
        float nearness = -std::numeric_limits<float>::max();
        vec4 color{0};
        vec3 normal{0};
    };

    static std::size_t index_of(ivec2 at) {
        return (static_cast<std::size_t>(at.y) * samples_across) + static_cast<std::size_t>(at.x);
    }

    void draw_triangle(const PaintedPart& part, const std::array<const Vertex*, 3>& corners) {
        // In samples from the top left, and towards the eye.
        const auto seen = [&](const Vertex* vertex) {
            return ((vertex->position - center_) * axes_ * vec3{1, -1, 1} / radius_ + 1.0F) *
                   (samples_across / 2.0F);
        };
        const vec3 a = seen(corners[0]);
        const vec3 b = seen(corners[1]);
        const vec3 c = seen(corners[2]);
        const auto area = [](vec2 p, vec2 q, vec2 r) {
            return ((q.y - p.y) * (r.x - p.x)) - ((q.x - p.x) * (r.y - p.y));
        };
        const float whole = area(a, b, c);
        if (whole == 0 || (whole < 0 && !part.two_sided)) {
            return;
        }
        const ivec2 first = glm::max(ivec2{glm::ceil(glm::min(a, glm::min(b, c)) - 0.5F)}, 0);
        const ivec2 last =
            glm::min(ivec2{glm::floor(glm::max(a, glm::max(b, c)) - 0.5F)}, samples_across - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const vec2 at = vec2{x, y} + 0.5F;
                const vec3 weights = vec3{area(at, b, c), area(a, at, c), area(a, b, at)} / whole;
                const float nearness = glm::dot(weights, vec3{a.z, b.z, c.z});
                Sample& sample = samples_[index_of({x, y})];
                if (std::min({weights.x, weights.y, weights.z}) < 0 ||
                    nearness <= sample.nearness) {
                    continue;
                }
                if (const vec4 color = color_at(part, corners, weights); color.a >= part.cutoff) {
                    const vec3 normal =
                        mat3{corners[0]->normal, corners[1]->normal, corners[2]->normal} * weights;
                    sample = {nearness,
                              {vec3{color}, 1},
                              model::unit_or(normal * axes_ * glm::sign(whole), z_axis)};
                }
            }
        }
    }

    static vec4 color_at(const PaintedPart& part, const std::array<const Vertex*, 3>& corners,
                         vec3 weights) {
        static const std::array<float, 256> linear = [] {
            std::array<float, 256> table{};
            for (std::size_t byte = 0; byte < table.size(); ++byte) {
                table.at(byte) = srgb_to_linear(static_cast<float>(byte) / 255);
            }
            return table;
        }();
        const auto decoded = [](u8vec4 bytes) {
            return vec4{linear.at(bytes.r), linear.at(bytes.g), linear.at(bytes.b),
                        static_cast<float>(bytes.a) / 255};
        };
        vec4 color = part.color * (mat3x4{decoded(corners[0]->color), decoded(corners[1]->color),
                                          decoded(corners[2]->color)} *
                                   weights);
        if (part.albedo != nullptr) {
            const vec2 uv =
                glm::fract(glm::mat3x2{corners[0]->uv, corners[1]->uv, corners[2]->uv} * weights);
            const ivec2 texel =
                glm::clamp(ivec2{uv * vec2{part.albedo->size}}, ivec2{0}, part.albedo->size - 1);
            color *= decoded(part.albedo->at(texel.x, texel.y));
        }
        return color;
    }

    vec3 center_;
    float radius_;
    mat3 axes_{1};
    std::vector<Sample> samples_ =
        std::vector<Sample>(std::size_t{samples_across} * samples_across);
};

}  // namespace

ImpostorViews impostor_views(std::span<const PaintedPart> parts) {
    const std::vector<Vertex>& vertices = parts.front().mesh->vertices;
    ImpostorViews views{.center = model::bounds_of(vertices).center(), .radius = 1e-12F};
    for (const Vertex& vertex : vertices) {
        // A margin keeps a view's mipmaps from mixing with those of the next.
        views.radius = std::max(views.radius, 1.06F * glm::distance(vertex.position, views.center));
    }
    parallel_for(std::size_t{impostor_grid.x} * impostor_grid.y, 1, [&](std::size_t view) {
        const ivec2 cell{view % impostor_grid.x, view / impostor_grid.x};
        Photograph photograph{views, cell};
        for (const PaintedPart& part : parts) {
            photograph.draw(part);
        }
        photograph.develop(views, cell);
    });
    return views;
}

}  // namespace myriad::render
