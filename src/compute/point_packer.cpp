#include "compute/point_packer.hpp"

#include "gpu/commands/dispatch.hpp"

namespace myriad::compute {

PointPacker::PointPacker(gpu::Device& device)
    : device_{&device}, loose_{device, "LoosePoints", 0, {}, gpu::Paging::whole},
      extremes_{device, "Extremes", 6, {}, gpu::Paging::whole},
      keys_{device, "Keys", 0, {}, gpu::Paging::whole},
      order_{device, "Order", 0, {}, gpu::Paging::whole}, sort_{device} {}

gpu::ArrayOf<LoosePoint>& PointPacker::loose_points(std::size_t count) {
    loose_.resize(count);
    keys_.resize(count);
    order_.resize(count);
    return loose_;
}

void PointPacker::pack(gpu::ArrayOf<PointBatch>& batches, std::size_t first, std::size_t span) {
    const std::size_t count = loose_.size();
    const auto run = [&](const gpu::ProgramSource& kernel, gpu::Items items,
                         const std::vector<gpu::Binding>& bindings) {
        gpu::dispatch(*device_, device_->program(kernel), items, bindings,
                      {{"point_count", count}, {"first_item", first}, {"span", span}});
    };
    extremes_.fill_with_zeros();
    run({{"compute/point_keys.comp"}, {"FIND_BOUNDS"}}, count,
        {gpu::read(loose_), gpu::write(extremes_)});
    run({{"compute/point_keys.comp"}}, count,
        {gpu::read(loose_), gpu::read(extremes_), gpu::write(keys_), gpu::write(order_)});
    sort_.run(keys_, order_);
    run({{"compute/point_pack.comp"}}, {first, first + count},
        {gpu::read(loose_), gpu::read(order_), gpu::write("Batches", batches)});
}

}  // namespace myriad::compute
