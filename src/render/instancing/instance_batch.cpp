#include "render/instancing/instance_batch.hpp"

#include "core/parallel.hpp"

#include <algorithm>
#include <cstring>

namespace myriad::render {
namespace {

static_assert(offsetof(quat, x) == 0, "the kernels read a quaternion as x, y, z, w");

template <class Component>
auto value_or_identity(std::span<const Component> column, std::size_t row) {
    return column.empty() ? Component{}.value : column[row].value;
}

void write_matrices(const ecs::ChunkView& chunk, std::size_t row, std::span<std::byte> out) {
    if (chunk.has<Matrix>()) {
        std::memcpy(out.data(), &chunk.column<const Matrix>()[row], out.size());
        return;
    }
    const auto positions = chunk.column<const Position>();
    const auto rotations = chunk.column<const Rotation>();
    const auto scales = chunk.column<const Scale>();
    for (; !out.empty(); out = out.subspan(sizeof(mat3x4)), ++row) {
        const mat3x4 rows =
            model_rows(value_or_identity(positions, row), value_or_identity(rotations, row),
                       value_or_identity(scales, row));
        std::memcpy(out.data(), &rows, sizeof rows);
    }
}

gpu::Items spanning(gpu::Items a, gpu::Items b) {
    if (a.first == a.end || b.first == b.end) {
        return a.first == a.end ? b : a;
    }
    return {std::min(a.first, b.first), std::max(a.end, b.end)};
}

InstanceSource source_of(const gpu::Array& matrices, const gpu::Array* tints,
                         const std::string& function) {
    if (tints == nullptr) {
        return {{&matrices}, function};
    }
    return {{&matrices, tints}, function.empty() ? "render/instancing/tinted_hook.glsl" : function};
}

}  // namespace

mat3x4 model_rows(vec3 position, quat rotation, vec3 scale) {
    const mat3 axes = glm::mat3_cast(glm::normalize(rotation));
    return glm::transpose(
        glm::mat4x3{axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z, position});
}

gpu::Layout matrix_layout() {
    return {sizeof(mat3x4), {{"model", gpu::matrix3x4}}};
}

InstanceBatch::InstanceBatch(gpu::Device& device, const BatchKey& key, MatrixBuilder builder,
                             const std::string& function)
    : device_{&device}, key_{key}, matrices_{std::make_unique<gpu::ArrayOf<mat3x4>>(
                                       device, "Matrices", 0, matrix_layout().fields)},
      tints_{key.tint ? std::make_unique<gpu::ArrayOf<Tint>>(device, "Tints", 0) : nullptr},
      set_{device,
           {.model = {key.renderer},
            .source = source_of(*matrices_, tints_.get(), function),
            .mirrored = key.mirrored}} {
    if (builder == MatrixBuilder::cpu || key.matrix) {
        return;
    }
    gpu::ProgramSource source{{"render/instancing/matrices.comp"}};
    if (key.position) {
        positions_.emplace(device, "Positions", 0);
        source.defines.emplace_back("HAS_POSITION");
    }
    if (key.rotation) {
        rotations_.emplace(device, "Rotations", 0);
        source.defines.emplace_back("HAS_ROTATION");
    }
    if (key.scale) {
        scales_.emplace(device, "Scales", 0);
        source.defines.emplace_back("HAS_SCALE");
    }
    kernel_ = &device.program(source);
}

void InstanceBatch::place(std::span<const ecs::ChunkView> chunks) {
    slots_.resize(chunks.size());
    std::size_t total = 0;
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        const Slot old = slots_[i];
        const std::size_t first = std::exchange(total, total + chunks[i].size());
        const bool moved = old.chunk != chunks[i].id() || old.first != first || old.end != total;
        slots_[i] = {chunks[i].id(), first, total, moved};
    }
    matrices_->resize(total);
}

gpu::Items InstanceBatch::upload_changed(gpu::Array& array, std::span<const ecs::ChunkView> chunks,
                                         const Changed& changed,
                                         const WriteRows& write_rows) const {
    const std::size_t stride = array.layout().stride;

    // Each chunk writes its own part of the mapped memory, so all cores can fill it at once.
    const auto fill = [&](std::size_t first, std::span<std::byte> memory) {
        const std::size_t end = first + (memory.size() / stride);
        const auto from = std::ranges::upper_bound(slots_, first, {}, &Slot::end);
        const auto to = std::ranges::lower_bound(slots_, end, {}, &Slot::first);
        parallel_for(static_cast<std::size_t>(to - from), 16, [&](std::size_t i) {
            const std::size_t index = static_cast<std::size_t>(from - slots_.begin()) + i;
            const Slot& slot = slots_[index];
            const std::size_t start = std::max(slot.first, first);
            const std::size_t count = std::min(slot.end, end) - start;
            write_rows(chunks[index], start - slot.first,
                       memory.subspan((start - first) * stride, count * stride));
        });
    };

    // Asking a chunk is a cache miss, and a large world has tens of thousands of chunks.
    std::vector<std::uint8_t> stale(slots_.size());
    parallel_for(slots_.size(), 1024,
                 [&](std::size_t i) { stale[i] = slots_[i].moved || changed(chunks[i]) ? 1 : 0; });

    // Neighbours that both changed go up together, as one copy.
    gpu::Items written{0};
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const std::size_t run_start = i;
        while (i < slots_.size() && stale[i] != 0) {
            ++i;
        }
        if (i > run_start) {
            const gpu::Items run{slots_[run_start].first, slots_[i - 1].end};
            device_->ring().reserve((run.end - run.first) * stride);
            array.upload(run.first, run.end - run.first, fill);
            written = spanning(written, run);
        }
    }
    return written;
}

template <class Component>
gpu::Items InstanceBatch::upload_column(gpu::ArrayOf<Component>& column,
                                        std::span<const ecs::ChunkView> chunks, ecs::Version seen) {
    const auto changed = [&](const ecs::ChunkView& chunk) {
        return chunk.changed_since<Component>(seen);
    };
    const auto copy_rows = [](const ecs::ChunkView& chunk, std::size_t row,
                              std::span<std::byte> out) {
        std::memcpy(out.data(), &chunk.column<const Component>()[row], out.size());
    };
    column.resize(matrices_->size());
    return upload_changed(column, chunks, changed, copy_rows);
}

void InstanceBatch::upload(std::span<const ecs::ChunkView> chunks, ecs::Version seen) {
    place(chunks);
    if (kernel_ == nullptr) {
        const auto changed = [&](const ecs::ChunkView& chunk) {
            return chunk.changed_since<Position>(seen) || chunk.changed_since<Rotation>(seen) ||
                   chunk.changed_since<Scale>(seen) || chunk.changed_since<Matrix>(seen);
        };
        upload_changed(*matrices_, chunks, changed, write_matrices);
    }
    const auto upload_if_present = [&](auto& column) {
        if (column) {
            stale_ = spanning(stale_, upload_column(*column, chunks, seen));
        }
    };
    upload_if_present(positions_);
    upload_if_present(rotations_);
    upload_if_present(scales_);
    if (tints_) {
        upload_column(*tints_, chunks, seen);
    }
}

std::vector<ecs::ChunkId> InstanceBatch::chunks() const {
    std::vector<ecs::ChunkId> ids(slots_.size());
    std::ranges::transform(slots_, ids.begin(), &Slot::chunk);
    return ids;
}

void InstanceBatch::mark_all_stale() {
    stale_ = kernel_ == nullptr ? 0 : matrices_->size();
}

void InstanceBatch::build_matrices() {
    if (!has_stale_matrices()) {
        return;
    }
    std::vector bindings{gpu::write(*matrices_)};
    const auto read_if_present = [&](const auto& column) {
        if (column) {
            bindings.push_back(gpu::read(*column));
        }
    };
    read_if_present(positions_);
    read_if_present(rotations_);
    read_if_present(scales_);
    gpu::dispatch(*device_, *kernel_, std::exchange(stale_, gpu::Items{0}), bindings);
}

}  // namespace myriad::render
