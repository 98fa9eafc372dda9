// For code whose OpenGL calls are the lesson. The host binds the program and the material, in each
// pass and for each material of the model, and the scene makes the draw calls.
#pragma once

#include "render/instancing/instance_motion.hpp"
#include "render/instancing/transform.hpp"

namespace myriad::render {

/// A stretch of a mesh's indices that has one material. Most meshes have a single part.
struct MeshPart {
    std::size_t number = 0;
    std::size_t first_index = 0;
    GLsizei index_count = 0;
    std::optional<std::uint32_t> submesh;
    const Material* material = nullptr;

    /// As glDrawElements takes it, where the index buffer holds `copies` of each part.
    [[nodiscard]] const void* offset(std::size_t copies = 1) const {
        return gpu::offset_pointer(copies * first_index * sizeof(GLuint));
    }
};

struct ManualCalls {
    std::size_t instances = 0;
    gpu::Geometry geometry;  // the host binds it, unless it is empty

    /// Draws one part of every instance. The program is in use, with the part's material set.
    std::function<void(const gpu::Program&, const MeshPart&)> draw;

    /// If the calls are indirect: a part's commands, from which the GPU counts what was drawn.
    std::function<const gpu::Array*(std::size_t part)> commands;

    /// If it is set, a click can pick an instance.
    std::function<mat3x4(std::size_t instance)> matrix_of;

    /// For temporal anti-aliasing: nothing moves across the picture, or the vertex shader defines
    /// INSTANCE_NUMBER as the number that `matrix_of` takes.
    enum class Motion : std::uint8_t { unknown, none, numbered } motion = Motion::unknown;
};

class ManualDraw {
public:
    /// Compiles the model's materials with `shaders`.
    ManualDraw(gpu::Device& device, const MeshRenderer& model, const Shaders& shaders);

    [[nodiscard]] std::vector<Draw> draws(const ManualCalls& calls) const;

private:
    MeshRenderer model_;
    std::vector<MeshPart> parts_;
    std::vector<Material> materials_;
    mutable InstanceMotion motion_;
};

}  // namespace myriad::render
