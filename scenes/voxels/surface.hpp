#pragma once

#include "mesh_buffers.hpp"
#include "myriad/scene.hpp"
#include "settings.hpp"
#include "small_faces.hpp"

#include <deque>

namespace myriad::voxels {

/// Draws the faces: a compute shader culls the chunks, and one multi-draw indirect draws the rest.
class Surface {
public:
    Surface(host::Host& host, const Settings& settings, const voxel::World& world);

    struct Subject {
        std::vector<const MeshBuffers*> meshes;
        std::span<const SlotRecord> slots;  // the CPU's copy, which only draw-each needs
        std::size_t faces;
        Sphere range;  // the world wraps, and a chunk is drawn at its copy nearest to this centre
        Sphere brush;
        bool is_simulated;  // falling cells have no motion vectors
    };

    void draw(host::Frame& frame, const Subject& subject);

private:
    [[nodiscard]] render::MaterialDesc material() const;
    [[nodiscard]] render::Draw shared_draw(host::Frame& frame, const Subject& subject);
    const gpu::Array& cull(host::Frame& frame, const MeshBuffers& mesh, dvec3 middle,
                           bool for_shadows, std::vector<gpu::Uniform> uniforms);
    [[nodiscard]] std::vector<const gpu::Array*>
    cull_shadows(host::Frame& frame, const MeshBuffers& mesh, dvec3 middle);
    [[nodiscard]] std::vector<gpu::Uniform> eye_uniforms(dvec3 eye, dvec3 middle) const;
    [[nodiscard]] std::uint32_t indices_each() const;

    host::Host& host_;
    const Settings& settings_;
    int side_;
    gpu::Texture tiles_;
    gpu::Texture palette_;
    gpu::Texture prisms_;
    std::optional<std::uint32_t> terrain_seed_;
    std::optional<gpu::Texture> lake_depths_;
    gpu::ArrayOf<std::uint32_t> face_indices_;
    gpu::ArrayOf<std::uint32_t> cell_indices_;
    std::deque<gpu::ArrayOf<gpu::DrawCommand>> commands_;  // for each time that a frame culls
    std::size_t commands_used_ = 0;
    gpu::ArrayOf<gpu::DrawCommand> no_commands_;
    std::optional<render::Material> material_;
    std::optional<SmallFaces> small_faces_;
};

}  // namespace myriad::voxels
