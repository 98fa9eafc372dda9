#include "inspect/instances.hpp"

#include "compute/elements.hpp"
#include "core/lists.hpp"
#include "render/culling/culled_part.hpp"

#include <algorithm>
#include <limits>

namespace myriad::inspect {
namespace {

constexpr const char* hits_kernel = "inspect/hits.comp";

/// shaders/inspect/hits.comp has the same struct.
struct alignas(16) Hit {
    Placed placed;
};

InstanceGroup group_of(const render::CulledDraw& draw, const render::Recording& recording) {
    const render::MaterialDesc& material = draw.set->culled_parts().front().desc().material;
    InstanceGroup group{.size = draw.count,
                        .is_culled = true,
                        .kernel = {{hits_kernel}, material.defines, material.substitutes},
                        .bindings = joined(draw.bindings, material.bindings),
                        .uniforms = joined(material.uniforms, draw.uniforms),
                        .parameters = recording.parameters};
    if (material.substitutes.contains(render::deform_hook)) {
        group.deformed_parts = draw.set->culled_parts();
    }
    for (const render::MeshRenderer& shape : draw.set->desc().model) {
        group.shapes.push_back({shape.mesh->data().get(), shape.mesh->part(shape.submesh)});
    }
    for (const gpu::Binding& binding : draw.bindings) {
        if (group.elements == nullptr && binding.array != nullptr &&
            (binding.array->paging() == gpu::Paging::per_item ||
             binding.array->size() == draw.count)) {
            group.elements = binding.array;
        }
    }
    return group;
}

InstanceGroup group_of(const render::Draw& draw) {
    if (draw.shape == nullptr) {
        return {};
    }
    InstanceGroup group{
        .shapes = {{draw.shape, {0, static_cast<std::uint32_t>(draw.shape->indices.size())}}},
        .commands = draw.commands};
    if (draw.matrix_of) {
        group.size = draw.later_part ? 0 : draw.instances;
        group.matrix_on_cpu = draw.matrix_of;
        return group;
    }
    for (const gpu::Array* const array : draw.geometry.instances) {
        const std::vector<gpu::Field>& fields = array->layout().fields;
        const auto model = std::ranges::find(fields, "model", &gpu::Field::name);
        if (model != fields.end() && model->type.rows == 3) {
            group.size = std::min(draw.instances, array->size());
            group.elements = array;
            group.kernel = {{hits_kernel}};
            render::add_buffer_source(group.kernel, *array);
            group.bindings = {gpu::read("Elements", *array)};
        }
    }
    return group;
}

/// The parts of a mesh have a draw each, and share their instances.
void add_group(InstanceGroup group, const host::Frame& frame, std::vector<InstanceGroup>& groups) {
    const auto same = std::ranges::find(groups, group.elements, &InstanceGroup::elements);
    if (group.size == 0 || (group.elements != nullptr && same != groups.end())) {
        if (group.size > 0 && same->shapes.size() == 1) {
            same->shapes[0].part = {
                0, static_cast<std::uint32_t>(same->shapes[0].mesh->indices.size())};
        }
        return;
    }
    group.chunks = frame.chunks_of(group.elements);
    groups.push_back(std::move(group));
}

float largest_radius(const InstanceGroup& group) {
    float radius = 0;
    for (std::size_t shape = 0; shape < group.shapes.size(); ++shape) {
        radius = std::max(radius, shape_radius(group, shape));
    }
    return radius;
}

template <class T>
gpu::ArrayOf<T> scratch_array(gpu::Device& device, const char* name, std::size_t size) {
    gpu::ArrayOf<T> array{device, name, size, {}, gpu::Paging::whole, gpu::Owner::host};
    array.fill_with_zeros();
    return array;
}

/// Returns at most `most` hits, in no order.
std::vector<Placed> run_hits_kernel(gpu::Device& device, const InstanceGroup& group,
                                    gpu::Items items, std::size_t most,
                                    const std::vector<gpu::Uniform>& search) {
    gpu::ArrayOf<Hit> hits = scratch_array<Hit>(device, "Hits", most);
    gpu::ArrayOf<std::uint32_t> count = scratch_array<std::uint32_t>(device, "HitCount", 1);
    std::vector<gpu::Binding> bindings = group.bindings;
    bindings.insert(bindings.end(), {gpu::write(hits), gpu::write(count)});
    const gpu::Program& kernel = device.program(group.kernel);
    if (group.parameters) {
        kernel.set(group.parameters(kernel));
    }
    kernel.set(search);
    gpu::dispatch(device, kernel, items, bindings, group.uniforms);

    hits.resize(std::min<std::size_t>(count.to_vector().front(), most));
    std::vector<Placed> placed(hits.size());
    std::ranges::transform(hits.to_vector(), placed.begin(), &Hit::placed);
    for (Placed& one : placed) {  // as the culling kernel does with a shape that doesn't exist
        one.shape = std::min(one.shape, static_cast<std::uint32_t>(group.shapes.size() - 1));
    }
    return placed;
}

Placed placed_on_cpu(const InstanceGroup& group, std::size_t index, dvec3 eye) {
    mat3x4 rows = group.matrix_on_cpu(index);
    for (int axis = 0; axis < 3; ++axis) {
        rows[axis].w -= static_cast<float>(eye[axis]);
    }
    return {rows, static_cast<std::uint32_t>(index)};
}

std::vector<Placed> placed_along_on_cpu(const InstanceGroup& group, const Ray& ray) {
    const float mesh_radius = largest_radius(group);
    std::vector<Placed> touched;
    for (std::size_t index = 0; index < group.size; ++index) {
        const Placed placed = placed_on_cpu(group, index, ray.eye);
        const dvec3 center = origin_of(placed.rows);
        const double along = glm::dot(center, ray.direction);
        const double reach = double{radius_of(placed.rows, mesh_radius)} + (along * ray.slack);
        if (along > -reach && glm::distance(center, along * ray.direction) <= reach) {
            touched.push_back(placed);
        }
    }
    return touched;
}

std::optional<gpu::Field> id_field(gpu::Device& device, const InstanceGroup& group) {
    if (group.elements != nullptr) {
        for (const gpu::Field& field : buffer_of(device, *group.elements, 0)->layout.fields) {
            if (field.name == "id" && field.type.is_whole()) {
                return field;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<InstanceGroup> instance_groups(const host::Frame& frame) {
    std::vector<InstanceGroup> groups;
    if (frame.recordings().size() > 1) {
        return groups;  // pictures side by side aren't where the camera has them
    }
    for (const render::CulledDraw& draw : frame.recordings().front().culled) {
        if (draw.counted) {
            add_group(group_of(draw, frame.recordings().front()), frame, groups);
        }
    }
    for (const render::Draw& draw : frame.draws()) {
        add_group(group_of(draw), frame, groups);
    }
    return groups;
}

std::vector<Placed> placed_along(gpu::Device& device, const InstanceGroup& group, const Ray& ray) {
    if (group.matrix_on_cpu) {
        return placed_along_on_cpu(group, ray);
    }
    // A full list holds a random few, so the search is repeated on the nearer half of them.
    constexpr std::size_t most = 16'384;
    constexpr int most_rounds = 16;
    std::vector<Placed> placed;
    float farthest = std::numeric_limits<float>::max();
    for (int round = 0; round < most_rounds; ++round) {
        placed = run_hits_kernel(device, group, group.size, most,
                                 {{"pick_ray", ray.direction},
                                  {"pick_radius", largest_radius(group)},
                                  {"pick_slack", ray.slack},
                                  {"pick_farthest", farthest}});
        if (placed.size() < most) {
            break;
        }
        const auto distance = [](const Placed& one) { return glm::length(origin_of(one.rows)); };
        std::ranges::sort(placed, {}, distance);
        farthest = distance(placed[most / 2]);
    }
    return placed;
}

Placed placed_at(gpu::Device& device, const InstanceGroup& group, std::size_t index, dvec3 eye) {
    if (group.matrix_on_cpu) {
        return placed_on_cpu(group, index, eye);
    }
    return run_hits_kernel(device, group, {index, index + 1}, 1, {{"pick_ray", vec3{0}}}).at(0);
}

std::vector<vec4> deformed_corners(gpu::Device& device, const InstanceGroup& group,
                                   const Placed& placed) {
    const std::size_t page = placed.index / gpu::page_items(device.limits());
    const std::size_t page_base = page * gpu::page_items(device.limits());
    std::vector<vec4> all;
    for (const render::CulledPart& part : group.deformed_parts) {
        const render::MaterialDesc& material = part.desc().material;
        const std::uint32_t count = part.desc().shapes[placed.shape].indices.index_count;
        if (count == 0 || part.desc().is_impostor) {
            continue;
        }
        gpu::ArrayOf<vec4> corners = scratch_array<vec4>(device, "Corners", count);
        const gpu::Program& kernel = part.kernel("inspect/corners.comp", material.defines);
        kernel.set(joined(group.parameters(kernel), group.uniforms));
        gpu::dispatch_image(device, kernel, {count, 1},
                            joined(joined(material.bindings, group.bindings),
                                   joined(part.shapes()->bindings(), {gpu::write(corners)})),
                            {{"page_base", page_base},
                             {"picked_slot", placed.index - page_base},
                             {"picked_shape", placed.shape}},
                            page);
        all = joined(std::move(all), corners.to_vector());
    }
    return all;
}

float shape_radius(const InstanceGroup& group, std::size_t shape) {
    const float own = group.shapes.at(shape).mesh->radius();
    return group.deformed_parts.empty()
               ? own
               : group.deformed_parts.front().desc().material.bounding_radius.value_or(own);
}

std::optional<std::uint32_t> id_at(gpu::Device& device, const InstanceGroup& group,
                                   std::size_t index) {
    const std::optional<gpu::Field> field = id_field(device, group);
    if (!field) {
        return std::nullopt;
    }
    std::vector<std::byte> element(group.elements->layout().stride);
    group.elements->read_back(index, element);
    return static_cast<std::uint32_t>(
        static_cast<std::int64_t>(gpu::scalar_of(*field, 0, element)));
}

std::optional<std::size_t> find_id(gpu::Device& device, const InstanceGroup& group,
                                   std::uint32_t id) {
    const std::optional<gpu::Field> field = id_field(device, group);
    if (!field) {
        return std::nullopt;
    }
    gpu::ArrayOf<std::uint32_t> found = scratch_array<std::uint32_t>(device, "Found", 1);
    gpu::dispatch(device,
                  device.program({{"inspect/find_id.comp"},
                                  joined(compute::element_defines(*group.elements),
                                         {fmt::format("ID_WORD {}", field->offset / 4)})}),
                  group.size, {gpu::read("Elements", *group.elements), gpu::write(found)},
                  {{"id", id}});
    const std::uint32_t number = found.to_vector().front();
    return number == 0 ? std::nullopt : std::optional<std::size_t>{number - 1};
}

ListedBuffer buffer_of(gpu::Device& device, const gpu::Array& array, std::size_t index) {
    const GLuint id = array.page(index / gpu::page_items(device.limits())).id();
    const std::vector<ListedBuffer> buffers = live_buffers(device);
    return *std::ranges::find(buffers, id, &gpu::BufferRecord::id);
}

float radius_of(const mat3x4& rows, float mesh_radius) {
    // Gershgorin's bound, as largest_stretch() in shaders/lib/transform.glsl explains.
    const mat3 squared = mat3{rows} * glm::transpose(mat3{rows});
    const vec3 reach = glm::abs(squared[0]) + glm::abs(squared[1]) + glm::abs(squared[2]);
    return mesh_radius * std::sqrt(std::max({reach.x, reach.y, reach.z}));
}

}  // namespace myriad::inspect
