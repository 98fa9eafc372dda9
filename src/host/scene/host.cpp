#include "host/scene/host.hpp"

#include "core/error.hpp"
#include "core/platform.hpp"
#include "host/scene/room.hpp"
#include "render/instancing/instance_set.hpp"

#include <algorithm>

namespace myriad::host {
namespace {

/// A name becomes its position among the choices, as the scene's enum has it.
gpu::Uniform as_uniform(const Params::Entry& entry) {
    return std::visit(
        [&]<class T>(const T& value) -> gpu::Uniform {
            if constexpr (std::same_as<T, std::string>) {
                const std::vector<std::string>& choices = entry.spec.choices;
                return {entry.spec.name, std::ranges::find(choices, value) - choices.begin()};
            } else {
                return {entry.spec.name, value};
            }
        },
        entry.value());
}

}  // namespace

std::vector<gpu::Uniform> Host::with_parameters(const gpu::Program& program,
                                                const std::vector<gpu::Uniform>& uniforms) const {
    std::vector<gpu::Uniform> all;
    for (const gpu::Reflection::Variable& uniform : program.reflection().uniforms) {
        if (const Params::Entry* const entry = params_.find(uniform.name)) {
            all.push_back(as_uniform(*entry));
        }
    }
    all.insert(all.end(), uniforms.begin(), uniforms.end());
    return all;
}

void Host::dispatch(const gpu::Program& kernel, gpu::Items items,
                    const std::vector<gpu::Binding>& bindings,
                    const std::vector<gpu::Uniform>& uniforms) const {
    gpu::dispatch(device_, kernel, items, bindings, with_parameters(kernel, uniforms));
}

render::Camera Host::camera() const {
    render::Camera camera = params_.camera();
    camera.eye -= origin_;
    camera.target -= origin_;
    return camera;
}

void Host::frame_camera(const Sphere& sphere, dvec3 from) {
    const dvec3 center = origin_ + sphere.center;
    const double narrower_half = params_.camera().half_height() * std::min(aspect(), 1.0);
    const double distance = sphere.radius / std::sin(std::atan(narrower_half));
    const dvec3 eye = center + glm::normalize(from) * distance;
    const Range range = params_.at("camera.eye").spec.range;
    if (glm::length(center) + distance < range.max) {
        params_.set_default("camera.eye", eye);
        params_.set_default("camera.target", center);
    } else {
        note(fmt::format("the camera goes no farther than {}, so it can't show everything",
                         range.max));
    }
}

void Host::afford(std::string_view parameter, const render::MeshData& mesh,
                  std::optional<std::size_t> triangles) {
    const std::size_t budget = triangles.value_or(device_.driver().software ? 300'000 : 12'000'000);
    const auto copies =
        static_cast<std::int64_t>(std::max<std::size_t>(3 * budget / mesh.indices.size(), 1));
    set_default(parameter,
                std::min(copies, std::get<std::int64_t>(params_.at(parameter).spec.initial)));
}

void Host::require_room(std::size_t count, std::size_t cpu_bytes_each, std::size_t gpu_bytes_each,
                        std::size_t gpu_bytes_besides) const {
    const gpu::Driver& driver = device_.driver();
    const std::optional<std::uint64_t> on_gpu = device_.memory().free();
    const std::uint64_t used = driver.free_memory.value_or(0) - on_gpu.value_or(0);
    require_fit(count, {cpu_bytes_each, gpu_bytes_each, gpu_bytes_besides},
                {.ram = platform::available_memory(),
                 .gpu = on_gpu,
                 .video = driver.video_memory - std::min(driver.video_memory, used)});
}

void Host::require_room_to_cull(std::size_t count, std::size_t cpu_bytes_each,
                                std::size_t gpu_bytes_each, std::size_t materials) const {
    using render::InstanceSet;
    require_room(count, cpu_bytes_each,
                 gpu_bytes_each + (materials * InstanceSet::culling_bytes_each),
                 InstanceSet::work_list_bytes(count, device_.limits()));
}

/// Culling takes under a byte for each instance, and a list or two of a page besides.
void Host::require_room_to_cull_batches(std::size_t count, std::size_t batch_bytes,
                                        std::size_t materials) const {
    const std::size_t list_bytes =
        std::min(count, gpu::page_items(device_.limits())) * sizeof(std::uint32_t);
    require_room(
        count, 0,
        divide_rounding_up(batch_bytes + (materials * 5 * gpu::batch_items / 8), gpu::batch_items),
        render::InstanceSet::work_list_bytes(count, device_.limits()) +
            ((1 + materials) * list_bytes));
}

}  // namespace myriad::host
