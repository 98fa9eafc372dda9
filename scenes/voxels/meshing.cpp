#include "meshing.hpp"

#include "myriad/utility.hpp"

namespace myriad::voxels {
namespace {

using voxel::Mesher;

constexpr std::uint32_t most_faces = 64'000'000;

}  // namespace

Meshing::Meshing(host::Host& host, const Settings& settings, voxel::World& world, Sandbox* sandbox)
    : host_{host}, settings_{settings}, world_{world}, sandbox_{sandbox},
      streamer_{
          host.world(), world, {settings.radius, settings.mesher, settings.occlusion}, most_faces},
      from_cpu_{host.device()} {}

bool Meshing::update(host::Frame& frame, const Sphere& range) {
    budget_.observe(frame_watch_.lap_ms(), streaming_ms_);
    try {
        remesh(frame, range);
    } catch (const MachineError& error) {
        // Flying on can also hit a limit, and then there is no earlier setting to roll back to.
        if (frame.pace() != host::Pace::interactive || settings_.mesher == Mesher::greedy) {
            throw;
        }
        host_.note(fmt::format("Back to greedy: {}", error.what()));
        host_.set("mesher", "greedy");
        return false;
    }
    streaming_ms_ = frame_watch_.ms();
    return true;
}

void Meshing::remesh(host::Frame& frame, const Sphere& range) {
    const StreamSettings before = streamer_.settings();
    const StreamSettings wanted{static_cast<int>(range.radius), settings_.mesher,
                                settings_.occlusion};
    const bool use_gpu = wanted.mesher == Mesher::gpu;
    const bool switched = wanted.mesher != before.mesher || use_gpu == on_gpu_.empty();
    const bool restyled = switched || wanted.occlusion != before.occlusion;
    const std::optional<CellChanges> stirred =
        sandbox_ != nullptr ? sandbox_->take_changes() : std::nullopt;
    if (sandbox_ != nullptr && !use_gpu && (stirred || switched)) {
        const auto pass = frame.pass("read-back");  // the price of meshing the sandbox on the CPU
        sandbox_->copy_to(world_);
    }
    StreamUpdate update;
    if (sandbox_ != nullptr && use_gpu && before.mesher == Mesher::gpu) {
        streamer_.configure(wanted);  // it has no chunks to stream, because all are on the GPU
    } else {
        // One draw can't mix two meshers' faces, so switching the mesher remeshes everything at
        // once.
        update =
            stream(frame, range.center, wanted, switched || frame.pace() == host::Pace::complete);
    }
    if (!use_gpu) {
        on_gpu_.clear();
        table_.reset();
        refuse_if_hopeless(frame.pace());
        return;
    }

    const auto pass = frame.pass("mesh");
    if (sandbox_ == nullptr) {
        mesh_streamed(update, restyled);
    } else {
        mesh_sandbox(stirred, restyled);
    }
}

void Meshing::mesh_sandbox(const std::optional<CellChanges>& changes, bool restyled) {
    CellTable& table = sandbox_->table();
    if (std::exchange(is_half_meshed_, true) || restyled) {
        // The faces of a large box may not fit in one storage block, so several meshers share its
        // chunks. A byte for each cell is room for an 8-byte face in every eighth one.
        const std::vector<voxel::Key>& keys = sandbox_->keys();
        std::vector<std::vector<voxel::Key>> shares(
            divide_rounding_up<std::size_t>(keys.size() * voxel::cells_in_chunk(table.side()),
                                            host_.device().limits().storage_block_bytes));
        for (const voxel::Key key : keys) {
            shares[hash(key.packed()) % shares.size()].push_back(key);
        }
        on_gpu_.clear();
        for (const std::vector<voxel::Key>& share : shares) {
            on_gpu_.emplace_back(host_.device()).mesh(table, share, settings_.occlusion);
        }
    } else {
        for (GpuMesher& mesher : on_gpu_) {
            if (changes || mesher.overflowed()) {
                mesher.update(table, changes.value_or(CellChanges{}), settings_.occlusion);
            }
            mesher.poll();
        }
    }
    is_half_meshed_ = false;
}

StreamUpdate Meshing::stream(host::Frame& frame, dvec3 center, const StreamSettings& wanted,
                             bool finish) {
    const auto pass = frame.pass("stream");
    streamer_.configure(wanted);
    StreamUpdate update = streamer_.update(center, finish ? finish_everything : budget_.ms());
    from_cpu_.apply(update, streamer_.slots());
    return update;
}

void Meshing::mesh_streamed(const StreamUpdate& update, bool restyled) {
    const voxel::Grid& grid = world_.grid();
    std::vector<voxel::Key> to_upload = joined(update.loaded, update.changed);
    if (!table_) {
        table_.emplace(host_.device(), world_.side());
        on_gpu_.emplace_back(host_.device());
        to_upload = grid.keys();
    }
    for (const voxel::Key key : update.evicted) {
        table_->erase(key);
    }
    for (const voxel::Key key : to_upload) {
        table_->put(key, grid.chunk(key));
    }
    if (restyled || !update.meshed.empty() || !update.dropped.empty()) {
        std::vector<voxel::Key> keys;
        host_.world().each([&](const StreamedChunk& chunk) { keys.push_back(chunk.key); });
        on_gpu_.front().mesh(*table_, keys, settings_.occlusion);
    }
}

/// The meshers that draw every cell are meant to be slow. This stops them hanging the machine.
void Meshing::refuse_if_hopeless(host::Pace pace) const {
    const Mesher mesher = settings_.mesher;
    const bool keeps_every_cell = voxel::writes_cells(mesher) || mesher == Mesher::unculled;
    const bool would_freeze = pace == host::Pace::interactive && host_.device().driver().software;
    const std::uint64_t usual = mesher == Mesher::draw_each ? 4'000'000 : 16'000'000;
    const std::uint64_t most = would_freeze ? 300'000 : usual;
    if (const std::uint64_t cells = streamer_.totals().world_triangles / 16;
        keeps_every_cell && cells > most) {
        throw MachineError{"mesher={} would draw {} cells, and its limit here is {}; lower radius, "
                           "or try voxels:meshers",
                           voxel::mesher_names.at(static_cast<std::size_t>(mesher)),
                           format_count(cells), format_count(most)};
    }
}

std::vector<const MeshBuffers*> Meshing::buffers() const {
    std::vector<const MeshBuffers*> all(std::max<std::size_t>(on_gpu_.size(), 1), &from_cpu_);
    std::ranges::transform(on_gpu_, all.begin(),
                           [](const GpuMesher& mesher) { return &mesher.buffers(); });
    return all;
}

std::optional<GpuMesher::Totals> Meshing::gpu_totals() const {
    GpuMesher::Totals sum;
    for (const GpuMesher& mesher : on_gpu_) {
        const auto [faces, triangles, sand, water] = mesher.totals();
        sum = {sum.faces + faces, sum.triangles + triangles, sum.sand + sand, sum.water + water};
    }
    return on_gpu_.empty() ? std::nullopt : std::optional{sum};
}

Meshing::Totals Meshing::totals() const {
    StreamTotals stream = streamer_.totals();
    const std::optional<GpuMesher::Totals> from_gpu = gpu_totals();
    if (!from_gpu) {
        return {stream.face_bytes / sizeof(voxel::Face), stream.world_triangles, stream};
    }
    stream.chunks = 0;
    stream.meshing_ms = 0;
    for (const GpuMesher& mesher : on_gpu_) {
        stream.chunks += mesher.buffers().slots.size();
        stream.meshing_ms += mesher.exact_ms();
    }
    return {from_gpu->faces, from_gpu->triangles, stream};
}

void Meshing::wait_for_totals() {
    std::ranges::for_each(on_gpu_, &GpuMesher::wait_for_totals);
}

}  // namespace myriad::voxels
