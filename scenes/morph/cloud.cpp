#include "cloud.hpp"

#include "myriad/meshes.hpp"
#include "myriad/utility.hpp"

#include <algorithm>

namespace myriad::morph {
namespace {

constexpr float longest_side = 4;   // even a cube then fits in the default view
constexpr float covered_area = 30;  // as in scenes/morph/look.glsl

std::vector<render::Vertex> evenly_chosen(const std::vector<render::Vertex>& all,
                                          std::size_t count) {
    std::vector<render::Vertex> chosen(std::min(count, all.size()));
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        chosen[i] = all[i * all.size() / chosen.size()];
    }
    return chosen;
}

void fit_to_view(std::vector<render::Vertex>& points) {
    const model::Bounds box = model::bounds_of(points);
    const double scale = double{longest_side} / std::max(box.longest_side(), 1e-30);
    for (render::Vertex& point : points) {
        point.position = (dvec3{point.position} - box.center()) * scale;
    }
}

/// Makes up a shaded colour. Particles are unlit, so one plain colour would show only an outline.
u8vec4 invented_color(const render::Vertex& point, const model::Bounds& box, bool has_normal) {
    const auto height = static_cast<float>(
        ((point.position.y - box.center().y) / std::max(box.longest_side(), 1e-30)) + 0.5);
    const vec3 tint = glm::mix(rgb(0x2f8bff), rgb(0xffa060), height * height);
    const float facing = glm::dot(point.normal, glm::normalize(vec3{-0.5F, 0.7F, 0.6F}));
    return srgb_bytes(tint * (has_normal ? 0.12F + (0.88F * std::max(facing, 0.0F)) : 1.0F));
}

float surface_area(const render::MeshData& mesh) {
    double twice = 0;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return mesh.vertices[mesh.indices[i + k]].position;
        };
        twice += double{glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)))};
    }
    return static_cast<float>(twice / 2);
}

const model::Model& model_in(host::Host& host, const std::string& file) {
    const model::Model& model = host.model(file);
    if (!model.splats.all.empty()) {
        host.note(file + ": its Gaussian splats are shown as points, without their shapes");
    }
    return model;
}

void frame_if_unusual(host::Host& host, const model::Bounds& box) {
    const dvec3 sides = box.max - box.min;
    const bool lies_flat = sides.y < std::min(sides.x, sides.z) / 3;  // as a scan of land does
    if (!host.placing().fit || lies_flat) {
        host.frame_camera({box.center(), std::max(glm::length(sides) / 2, 1e-4)},
                          {0, lies_flat ? 1 : 0.3, 1});
    }
}

}  // namespace

Cloud make_cloud(host::Host& host, const std::string& file, std::uint32_t particles) {
    const model::Model& model = model_in(host, file);
    const bool is_mesh = model.points.empty();
    const model::Placing placing = host.placing();
    Cloud cloud;
    std::vector<render::Vertex> points;
    if (is_mesh) {
        const render::MeshData& mesh = host.mesh_data(file);
        const float scale = placing.fit ? longest_side : 1;
        points =
            render::sample_surface(mesh, std::min<std::size_t>(particles, most_cloud_points), 1);
        for (render::Vertex& point : points) {
            point.position *= scale;
        }
        cloud.scale = scale * std::sqrt(surface_area(mesh) / covered_area);
    } else {
        points = evenly_chosen(model.points, particles);
        const mat3 upright{placing.upright(model)};
        for (render::Vertex& point : points) {
            point.position = upright * point.position;
        }
        if (placing.fit) {
            fit_to_view(points);
        } else {
            host.set_origin(glm::dmat3{upright} * model.origin);
        }
        constexpr float widest = 0.15F;  // keeps sparse points from growing until they touch
        cloud.scale =
            std::min(0.8F, widest * std::sqrt(static_cast<float>(particles) / covered_area));
    }
    if (points.empty()) {
        throw InputError{"{} has no area, so there is nothing to show", file};
    }
    const model::Bounds box = model::bounds_of(points);
    frame_if_unusual(host, box);
    if (!placing.fit) {
        cloud.scale *= is_mesh ? 1 : static_cast<float>(box.longest_side()) / longest_side;
    }
    const auto is_grey = [&](const render::Vertex& point) {
        const u8vec4 first = points.front().color;
        return point.color == first && first.r == first.g && first.g == first.b;
    };
    const bool plain = !model.has_colors && std::ranges::all_of(points, is_grey);
    cloud.points.reserve(points.size());
    for (const render::Vertex& point : points) {
        cloud.points.push_back(
            {point.position, plain ? invented_color(point, box, is_mesh) : point.color});
    }
    return cloud;
}

}  // namespace myriad::morph
