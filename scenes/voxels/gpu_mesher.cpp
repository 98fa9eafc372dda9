#include "gpu_mesher.hpp"

#include "myriad/gpu.hpp"
#include "textures.hpp"

#include <algorithm>

namespace myriad::voxels {

using gpu::read;

GpuMesher::GpuMesher(gpu::Device& device)
    : device_{&device}, prisms_{make_prism_tables(device)},
      keys_{device, "Keys", 0, {}, gpu::Paging::whole},
      tallies_{device, "Tallies", 0, {}, gpu::Paging::whole},
      bricks_{device, "Bricks", 0, {}, gpu::Paging::whole},
      offsets_{device, "Offsets", 0, {}, gpu::Paging::whole}, stale_{device},
      totals_{device, "Totals"}, prefix_sum_{device}, buffers_{device},
      earlier_faces_{MeshBuffers{device}.faces} {}

void GpuMesher::mesh(CellTable& table, std::span<const voxel::Key> keys, bool occlusion) {
    gpu::Fence{}.wait();  // it stalls anyway; this keeps earlier work out of the timing
    const Stopwatch watch;
    constexpr std::size_t brick_cells = 512;
    std::vector<std::uint32_t> packed(keys.size());
    std::ranges::transform(keys, packed.begin(), &voxel::Key::packed);
    keys_.assign(packed);
    tallies_.resize(keys.size());
    bricks_.resize(keys.size() * voxel::cells_in_chunk(table.side()) / brick_cells);
    offsets_.resize(keys.size() + 1);
    buffers_.slots.resize(keys.size());

    count(table, {});
    std::uint32_t total = 0;
    offsets_.read_back(keys.size(), std::as_writable_bytes(std::span{&total, 1}));
    write(table, total, occlusion);
    totals_.fetch();
    exact_ms_ = watch.ms();
}

void GpuMesher::update(CellTable& table, const CellChanges& changes, bool occlusion) {
    count(table, changes);
    std::swap(buffers_.faces, earlier_faces_);
    write(table, totals().faces, occlusion);
}

void GpuMesher::count(CellTable& table, const CellChanges& changes) {
    const std::vector<gpu::Binding> own{read(keys_), gpu::write(tallies_), gpu::write(offsets_)};
    std::vector<gpu::Binding> for_list = joined(own, {read(buffers_.slots)});
    std::vector<std::string> defines;
    if (changes.activities != nullptr) {
        for_list.push_back(read(*changes.activities));
        defines.emplace_back("INCREMENTAL");
    }
    offsets_.fill_with_zeros();
    stale_.fill(
        device_->program({{"scenes/voxels/shaders/stale.comp"}, defines}), keys_.size(), for_list,
        {{"side", table.side()}, {"activities_across", changes.across}, {"since", changes.since}});
    stale_.for_each(
        device_->program({{"scenes/voxels/shaders/mesh.comp"}}),
        joined(joined(own, table.bindings()), {read("prisms", prisms_), gpu::write(bricks_)}),
        table.uniforms());
    prefix_sum_.run(offsets_);
}

void GpuMesher::write(CellTable& table, std::size_t known_faces, bool occlusion) {
    gpu::Array& faces = buffers_.faces;
    const std::size_t visible = device_->limits().storage_block_bytes / sizeof(voxel::Face);
    const std::size_t roomy = std::min((2 * known_faces) + 200'000, visible);
    if (faces.size() < std::max(known_faces, roomy * 7 / 8)) {
        buffers_.faces =
            MeshBuffers{*device_}.faces;  // growing would copy it, and leave spare room
        faces.resize(std::max(known_faces, roomy));
    }
    const std::vector<gpu::Binding> own{read(keys_), read(tallies_), read(offsets_),
                                        gpu::write(faces)};
    stale_.for_each(
        device_->program({{"scenes/voxels/shaders/mesh.comp"}, {"WRITE"}}),
        joined(joined(own, table.bindings()), {read("prisms", prisms_), read(bricks_)}),
        joined(table.uniforms(), {{"capacity", faces.size()}, {"occlusion", occlusion}}));

    constexpr std::size_t group_size = 64;
    totals_.array().fill_with_zeros();
    gpu::dispatch(*device_, device_->program({{"scenes/voxels/shaders/slots.comp"}}),
                  group_size * keys_.size(),
                  joined(own, {read("EarlierFaces", earlier_faces_), gpu::write(buffers_.slots),
                               gpu::write(totals_.array())}),
                  {{"capacity", faces.size()}});
}

}  // namespace myriad::voxels
