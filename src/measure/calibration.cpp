#include "measure/calibration.hpp"

#include "core/parallel.hpp"
#include "core/stopwatch.hpp"
#include "gpu/commands/dispatch.hpp"

#include <atomic>

namespace myriad::measure {
namespace {

/// Doubles the repeats until they take long enough for other programs to have had their turns.
/// Returns the time of one.
double time_of_one(const std::function<void(std::size_t repeats)>& work) {
    work(1);  // this compiles, and wakes threads
    for (std::size_t repeats = 1;; repeats *= 2) {
        const Stopwatch watch;
        work(repeats);
        if (const double ms = watch.ms(); ms > 30) {
            return ms / static_cast<double>(repeats);
        }
    }
}

}  // namespace

Calibration calibrate(gpu::Device& device) {
    std::atomic<std::uint32_t> sum = 0;  // the compiler can't drop work that ends up here
    const auto on_cpu = [&](std::size_t repeats) {
        parallel_for(256 * repeats, 1, [&](std::size_t item) {
            auto value = static_cast<std::uint32_t>(item);
            for (int i = 0; i < 4096; ++i) {
                value = (value * 747796405U) ^ (value >> 15U);
            }
            sum += value;
        });
    };
    gpu::ArrayOf<std::uint32_t> result{device, "Result",           1,
                                       {},     gpu::Paging::whole, gpu::Owner::host};
    const auto on_gpu = [&](std::size_t repeats) {
        constexpr std::size_t most_at_once = 256;
        for (std::size_t done = 0; done < repeats; done += most_at_once) {
            gpu::dispatch(device, device.program({{"gpu/calibration.comp"}}),
                          std::min(repeats, most_at_once) << 16U, {gpu::write(result)});
        }
        gpu::Fence{}.wait();
    };
    return {time_of_one(on_cpu), time_of_one(on_gpu)};
}

Json calibration_json(gpu::Device& device, std::optional<Calibration> before) {
    const Calibration after = calibrate(device);
    return {{"cpu_ms", (before.value_or(after).cpu_ms + after.cpu_ms) / 2},
            {"gpu_ms", (before.value_or(after).gpu_ms + after.gpu_ms) / 2}};
}

}  // namespace myriad::measure
