#pragma once

#include "gpu_mesher.hpp"
#include "myriad/scene.hpp"
#include "sandbox.hpp"
#include "settings.hpp"
#include "streamer_budget.hpp"

#include <optional>

namespace myriad::voxels {

/// Keeps the surface on the GPU up to date with the cells, by whichever mesher is chosen.
class Meshing {
public:
    struct Totals {
        std::uint64_t faces = 0;
        std::uint64_t triangles = 0;
        StreamTotals stream;
    };

    /// `sandbox` is null unless the cells live on the GPU.
    Meshing(host::Host& host, const Settings& settings, voxel::World& world, Sandbox* sandbox);

    /// Streams and meshes the chunks in `range`. Returns false if this frame has nothing to draw.
    [[nodiscard]] bool update(host::Frame& frame, const Sphere& range);

    /// A large sandbox has several, if one would be too large for a storage block.
    [[nodiscard]] std::vector<const MeshBuffers*> buffers() const;
    [[nodiscard]] std::span<const SlotRecord> slots() const { return streamer_.slots(); }

    /// The GPU mesher's totals are a few frames old, unless wait_for_totals() was just called.
    [[nodiscard]] Totals totals() const;
    void wait_for_totals();

    /// Nothing unless the GPU mesher is in use.
    [[nodiscard]] std::optional<GpuMesher::Totals> gpu_totals() const;

private:
    void remesh(host::Frame& frame, const Sphere& range);
    StreamUpdate stream(host::Frame& frame, dvec3 center, const StreamSettings& wanted,
                        bool finish);
    void mesh_streamed(const StreamUpdate& update, bool restyled);
    void mesh_sandbox(const std::optional<CellChanges>& changes, bool restyled);
    void refuse_if_hopeless(host::Pace pace) const;

    host::Host& host_;
    const Settings& settings_;
    voxel::World& world_;
    Sandbox* sandbox_;
    Streamer streamer_;
    StreamBudget budget_;
    Stopwatch frame_watch_;
    double streaming_ms_ = 0;
    MeshBuffers from_cpu_;
    std::optional<CellTable> table_;  // for the GPU mesher, where there is no sandbox
    std::vector<GpuMesher> on_gpu_;
    bool is_half_meshed_ = false;  // the watchdog may abandon a frame at any point
};

}  // namespace myriad::voxels
