#include "app/measure.hpp"

#include "app/console.hpp"

namespace myriad::app {
namespace {

struct Duration {
    std::size_t fewest_frames;
    std::size_t most_frames;
    double seconds;
};

/// Long enough for shaders to be optimised and for the GPU's clocks to rise.
constexpr Duration warm_up{3, 100'000, 0.25};
constexpr Duration timed{7, 200, 2};

std::size_t repeat(Duration duration, const std::function<void()>& frame) {
    const Stopwatch watch;
    std::size_t frames = 0;
    for (; frames < duration.fewest_frames ||
           (frames < duration.most_frames && watch.seconds() < duration.seconds);
         ++frames) {
        frame();
    }
    return frames;
}

}  // namespace

Json measure(host::Stage& stage, const host::Target& target, host::FrameRequest request,
             std::optional<int> frames) {
    stage.unload();  // first, so that two runs never have to fit in memory together
    stage.expect_size(request.size);
    stage.load(target);
    print_notes(stage.host().take_notes());
    const auto frame = [&] { stage.frame(request); };
    const auto exactly = static_cast<std::size_t>(frames.value_or(0));

    frame();  // loads all there is to load; from here on, a scene keeps to its budget as in the
              // window
    request.pace = host::Pace::budgeted;
    repeat(warm_up, frame);
    const std::size_t count = repeat(frames ? Duration{exactly, exactly, 0} : timed, frame);
    // Reports come two frames late, so it takes two more for the timed ones to be in.
    repeat({2, 2, 0}, frame);
    return stats_json(stage, request.size, count, stage.statistics().summary(count));
}

double measure_copy(gpu::Device& device, std::size_t bytes) {
    const std::size_t count = divide_rounding_up(bytes, 2 * sizeof(vec4));
    gpu::ArrayOf<vec4> source{device, "Source", count};
    gpu::ArrayOf<vec4> target{device, "Target", count};
    // Noise, because a GPU may move zeros faster than real data.
    gpu::dispatch(device, device.program({{"gpu/noise.comp"}}), count,
                  {gpu::write("Target", source)});

    gpu::Profiler profiler{device};
    const auto frame = [&] {
        profiler.begin_frame();
        {
            const auto pass = profiler.pass("copy");
            gpu::dispatch(device, device.program({{"gpu/copy.comp"}}), count,
                          {gpu::read(source), gpu::write(target)});
        }
        profiler.end_frame();
    };
    repeat(warm_up, frame);
    const std::size_t frames = repeat(timed, frame);
    profiler.finish();

    host::Statistics statistics;
    for (gpu::FrameReport& report : profiler.take_reports()) {
        statistics.add(std::move(report));
    }
    const host::Summary summary = statistics.summary(frames);
    return summary.passes.front().gpu_ms.value_or(summary.median_ms);
}

}  // namespace myriad::app
