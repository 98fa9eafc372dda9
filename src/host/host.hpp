// What a scene is built from and on. A Host lives exactly as long as its scene, and owns the ECS
// world and whatever it hands out by reference.
#pragma once

#include "ecs/schedule.hpp"
#include "gpu/dispatch.hpp"
#include "host/scene_params.hpp"
#include "io/file.hpp"
#include "render/draw.hpp"
#include "render/look.hpp"

#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace myriad::host {

class Host {
public:
    Host(gpu::Device& device, SceneParams& params, double aspect = 1)
        : device_{device}, params_{params}, aspect_{aspect} {}

    [[nodiscard]] ecs::World& world() { return world_; }
    [[nodiscard]] ecs::Schedule& systems() { return systems_; }
    [[nodiscard]] render::Look& look() { return look_; }
    [[nodiscard]] gpu::Device& device() const { return device_; }

    /// The picture's width over its height, when the scene was built.
    [[nodiscard]] double aspect() const { return aspect_; }

    /// An element for each of `count` items. It binds to the storage block called `name`, and its
    /// `fields` to the vertex attributes of theirs.
    template <class T>
    [[nodiscard]] gpu::ArrayOf<T> buffer(std::string name, std::size_t count,
                                         std::vector<gpu::Field> fields = {}) const {
        return {device_, std::move(name), count, std::move(fields)};
    }

    /// A copy of `elements` that any item may index.
    template <class T>
    [[nodiscard]] gpu::ArrayOf<T> table(std::string name, const std::vector<T>& elements,
                                        std::vector<gpu::Field> fields = {}) const {
        gpu::ArrayOf<T> array{device_, std::move(name), elements.size(), std::move(fields),
                              gpu::Paging::whole};
        array.assign(elements);
        return array;
    }

    [[nodiscard]] const gpu::Program& kernel(std::string file,
                                             std::vector<std::string> defines = {}) const {
        return device_.program({{std::move(file)}, std::move(defines)});
    }

    [[nodiscard]] const render::Mesh& mesh(const render::MeshData& data);
    [[nodiscard]] const render::Mesh& mesh(std::string_view name);
    [[nodiscard]] const gpu::Texture& texture(const io::Path& image_file);
    [[nodiscard]] const render::Material& material(render::MaterialDesc desc);

    /// The path of a file under assets/.
    [[nodiscard]] static io::Path asset(std::string_view name);

    /// Runs a kernel once for each item. Within a frame, use Step's or Frame's, which are timed.
    void dispatch(const gpu::Program& kernel, gpu::Items items,
                  const std::vector<gpu::Binding>& bindings,
                  const std::vector<gpu::Uniform>& uniforms = {}) const;

    /// `uniforms`, after a value for each uniform of `program` that is named like a parameter.
    [[nodiscard]] std::vector<gpu::Uniform>
    with_parameters(const gpu::Program& program, const std::vector<gpu::Uniform>& uniforms) const;

    /// Moves the default camera to where `sphere` just fits, on its side `from`. A camera that the
    /// user set stays.
    void frame_camera(const Sphere& sphere, dvec3 from);

    /// For a default that depends on what was loaded. A value that the user set stays.
    void set_default(std::string_view parameter, const Value& value) {
        params_.set_default(parameter, value);
    }

    /// While the scene is built: for a parameter that a loaded file decides, whatever was set.
    void dictate(std::string parameter, Value value) {
        params_.set({std::move(parameter), std::move(value)});
    }

    /// Changes a parameter as a widget would, before the next draw(). Not one that restarts.
    void set(std::string parameter, Value value) {
        requested_.push_back({std::move(parameter), std::move(value)});
    }
    [[nodiscard]] std::vector<Setting> take_settings() { return std::exchange(requested_, {}); }

    /// Throws a MachineError, before anything is allocated, if `count` items that each take this
    /// many bytes can't fit. It names the largest count that can.
    void require_room(std::size_t count, std::size_t cpu_bytes_each,
                      std::size_t gpu_bytes_each) const;

    /// Tells the user something that isn't an error.
    void note(std::string text) { notes_.push_back(std::move(text)); }
    [[nodiscard]] std::vector<std::string> take_notes() { return std::exchange(notes_, {}); }

private:
    gpu::Device& device_;
    SceneParams& params_;
    double aspect_;
    std::deque<render::Mesh> meshes_;  // a deque never moves what it holds
    std::deque<gpu::Texture> textures_;
    std::deque<render::Material> materials_;
    ecs::World world_;
    ecs::Schedule systems_;
    render::Look look_;
    std::vector<std::string> notes_;
    std::vector<Setting> requested_;
};

}  // namespace myriad::host
