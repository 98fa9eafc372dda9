#include "render/instancing/instance_motion.hpp"

#include "gpu/commands/dispatch.hpp"
#include "render/instancing/instance_batch.hpp"

#include <bit>

namespace myriad::render {

InstanceMotion* InstanceMotion::follow(const gpu::Array& matrices, std::size_t count) {
    matrices_ = &matrices;
    count_ = count;
    return count <= most_instances ? this : nullptr;
}

InstanceMotion* InstanceMotion::follow(std::function<mat3x4(std::size_t)> matrix_of,
                                       std::size_t count) {
    matrix_of_ = std::move(matrix_of);
    count_ = count;
    return count <= most_instances ? this : nullptr;
}

void InstanceMotion::update(gpu::Device& device, std::uint64_t frame) {
    const std::uint64_t before = std::exchange(frame_, frame);
    if (before == frame) {
        return;
    }
    if (!last_) {
        last_.emplace(device, "LastMatrices", 0, std::vector<gpu::Field>{}, gpu::Paging::per_item,
                      gpu::Owner::host);
    }
    if (matrix_of_) {
        std::vector<mat3x4> all(count_);
        for (std::size_t i = 0; i < count_; ++i) {
            all[i] = matrix_of_(i);
        }
        if (!uploaded_) {
            uploaded_.emplace(device, "Uploaded matrices", 0, matrix_layout().fields,
                              gpu::Paging::per_item, gpu::Owner::host);
        }
        uploaded_->assign(all);
        matrices_ = &*uploaded_;
    }
    constexpr std::size_t instances_in_a_line = 1024;
    const ivec2 size{3 * instances_in_a_line,
                     std::bit_ceil(divide_rounding_up(count_, instances_in_a_line))};
    if (!changes_ || changes_->size() != size) {
        changes_.emplace(device, gpu::TextureDesc{.name = "Matrix motion",
                                                  .format = gpu::Format::rgba16f,
                                                  .size = size,
                                                  .owner = gpu::Owner::host});
    }
    const std::size_t known = before + 1 == frame ? last_->size() : 0;
    last_->resize(count_);
    gpu::ProgramSource kernel{{"render/instancing/matrix_motion.comp"}};
    add_buffer_source(kernel, *matrices_);
    gpu::dispatch(
        device, device.program(kernel), count_,
        {gpu::read("Elements", *matrices_), gpu::write(*last_), gpu::write("changes", *changes_)},
        {{"known", known}});
}

void InstanceMotion::add_binding(std::vector<gpu::Binding>& bindings) const {
    if (changes_) {
        bindings.push_back(gpu::read("matrix_motion", *changes_));
    }
}

Pass motion_pass(const Recording& recording, std::uint64_t frame) {
    const auto run = [&recording, frame](PassContext& pass) {
        const auto update = [&](const auto& draws) {
            for (const auto& draw : draws) {
                if (draw.motion != nullptr) {
                    draw.motion->update(pass.device(), frame);
                }
            }
        };
        update(recording.draws);
        update(recording.culled);
    };
    return {"motion", FrameStage::shadows, {}, {}, run, Accounting::host};
}

}  // namespace myriad::render
