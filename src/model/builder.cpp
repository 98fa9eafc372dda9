#include "model/builder.hpp"

#include "model/limits.hpp"
#include "model/welder.hpp"

namespace myriad::model {
namespace {

constexpr float plain_grey = 0.7F;

/// Adding zero turns -0 into 0, so that equal values have equal bits.
Vertex checked_vertex(Vertex vertex) {
    if (!is_finite(vertex.position)) {
        fail_as_damaged("a vertex's position is not a finite number");
    }
    vertex.position += 0.0F;
    vertex.normal = unit_or(vertex.normal, vec3{0}) + 0.0F;
    vertex.uv = is_finite(vec3{vertex.uv, 0}) ? vertex.uv + 0.0F : vec2{0};
    return vertex;
}

vec3 remainder_of(dvec3 translation) {
    vec3 remainder{0};
    for (int axis = 0; axis < 3; ++axis) {
        // Without volatile, GCC 12's vectoriser skips the rounding.
        const volatile auto rounded = static_cast<float>(translation[axis]);
        remainder[axis] = static_cast<float>(translation[axis] - rounded);
    }
    return remainder;
}

/// Keeps one of each vertex that is in use.
void weld(Mesh& mesh) {
    constexpr std::uint32_t unseen = ~0U;
    std::vector<std::uint32_t> renumbered(mesh.vertices.size(), unseen);
    Welder<Vertex> welder;
    for (std::uint32_t& index : mesh.indices) {
        if (renumbered.at(index) == unseen) {
            renumbered[index] = welder.add(checked_vertex(mesh.vertices[index]));
        }
        index = renumbered[index];
    }
    mesh.vertices = std::move(welder).values();
}

void supply_normals(Mesh& mesh, Shading shading) {
    const auto lacks_normal = [](const Vertex& vertex) { return vertex.normal == vec3{0}; };
    if (std::ranges::none_of(mesh.vertices, lacks_normal)) {
        return;
    }
    const std::vector<vec3> normals = corner_normals(mesh, shading);
    std::vector<Vertex> vertices = mesh.vertices;
    Welder<Vertex> splits;  // a vertex on a crease needs a copy for each further normal
    for (std::size_t corner = 0; corner < normals.size(); ++corner) {
        std::uint32_t& index = mesh.indices[corner];
        if (!lacks_normal(mesh.vertices[index])) {
            continue;
        }
        Vertex vertex = vertices[index];
        vertex.normal = normals[corner];
        if (lacks_normal(vertices[index])) {
            vertices[index] = vertex;
        } else if (vertices[index].normal != vertex.normal) {
            index = static_cast<std::uint32_t>(vertices.size()) + splits.add(vertex);
        }
    }
    const std::vector<Vertex> copies = std::move(splits).values();
    vertices.insert(vertices.end(), copies.begin(), copies.end());
    mesh.vertices = std::move(vertices);
}

/// Survey coordinates can be so large that a float's steps show as stairs.
void note_coarse_positions(const std::vector<Vertex>& vertices, Notes& notes) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
    }
    const double step = glm::length(bounds.center()) * std::numeric_limits<float>::epsilon();
    if (bounds.longest_side() > 0 && step > bounds.longest_side() / 1000) {
        add_note(notes, "it is so far from the origin that its positions are coarse; export it "
                        "nearer to the origin");
    }
}

}  // namespace

void Shape::close_part(std::uint32_t material) {
    std::vector<Part>& parts = mesh.parts;
    const std::uint32_t first =
        parts.empty() ? 0 : parts.back().first_index + parts.back().index_count;
    const std::uint32_t count = static_cast<std::uint32_t>(mesh.indices.size()) - first;
    if (!parts.empty() && parts.back().material == material) {
        parts.back().index_count += count;
    } else if (count > 0) {
        parts.push_back({first, count, material});
    }
}

std::uint32_t Builder::add_material(Material material) {
    const auto within = [](float value, float most) {
        return value > 0 ? std::min(value, most) : 0;
    };
    for (float* const share :
         {&material.color.r, &material.color.g, &material.color.b, &material.opacity,
          &material.metallic, &material.roughness, &material.occlusion_strength}) {
        *share = within(*share, 1);
    }
    for (float* const amount :
         {&material.emission.r, &material.emission.g, &material.emission.b, &material.cutoff}) {
        *amount = within(*amount, 1e4F);
    }
    material.normal_strength = std::clamp(material.normal_strength, -100.0F, 100.0F);
    model_.materials.push_back(std::move(material));
    return static_cast<std::uint32_t>(model_.materials.size() - 1);
}

std::uint32_t Builder::plain_material(bool under_vertex_colors) {
    std::optional<std::uint32_t>& known = plain_materials_.at(under_vertex_colors ? 1 : 0);
    if (!known) {
        known = add_material({.color = vec3{under_vertex_colors ? 1 : plain_grey}});
    }
    return *known;
}

std::size_t Builder::add_shape(Shape shape, Shading missing_normals) {
    StoredShape& stored = shapes_.emplace_back(StoredShape{.points = std::move(shape.points)});
    if (!shape.mesh.indices.empty()) {
        weld(shape.mesh);
        supply_normals(shape.mesh, missing_normals);
        note_coarse_positions(shape.mesh.vertices, model_.notes);
        stored.mesh = static_cast<std::uint32_t>(model_.meshes.size());
        model_.meshes.push_back(std::move(shape.mesh));
    }
    return shapes_.size() - 1;
}

void Builder::place(std::size_t shape, const dmat4& matrix, bool as_gpu_instance) {
    const mat4 rounded{matrix};
    for (int column = 0; column < 4; ++column) {
        if (!is_finite(rounded[column]) ||
            std::abs(rounded[column].w - (column == 3 ? 1.0F : 0.0F)) > 1e-4F) {
            fail_as_damaged("a node's transform is not a finite, affine matrix");
        }
    }
    const StoredShape& stored = shapes_.at(shape);
    if (stored.mesh) {
        model_.placements.push_back({*stored.mesh, rounded, remainder_of(matrix[3])});
        model_.gpu_instances += as_gpu_instance ? 1 : 0;
    }
    if (!stored.points.empty()) {
        placed_points_.emplace_back(shape, matrix);
    }
}

void Builder::gather_points() {
    std::uint64_t count = 0;
    for (const auto& [shape, matrix] : placed_points_) {
        count += shapes_[shape].points.size();
    }
    require_at_most(max_points, count, "points");
    model_.points.reserve(count);
    for (const auto& [shape, matrix] : placed_points_) {
        const dmat3 turn = normal_matrix(matrix);
        for (Vertex point : shapes_[shape].points) {
            point.position = transformed(matrix, point.position);
            point.normal = unit_or(turn * dvec3{point.normal}, z_axis);
            model_.points.push_back(checked_vertex(point));
        }
    }
    note_coarse_positions(model_.points, model_.notes);
}

Model Builder::finish() && {
    if (model_.placements.empty() && placed_points_.empty()) {
        throw InputError{"it has {}; export it with faces",
                         has_lines_ ? "only lines" : "no triangles or points"};
    }
    if (model_.placements.empty()) {
        gather_points();
    } else if (!placed_points_.empty()) {
        add_note(model_.notes, points_note);
    }
    if (has_lines_) {
        add_note(model_.notes, "its lines are left out");
    }
    return std::move(model_);
}

}  // namespace myriad::model
