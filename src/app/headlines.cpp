#include "app/headlines.hpp"

#include "app/console.hpp"
#include "app/measure.hpp"

namespace myriad::app {
namespace {

/// The pass's GPU time. Without trustworthy timers, the frame's, which holds little else.
double kernel_ms(const Json& run, const std::string& name) {
    for (const Json& pass : run["passes"]) {
        if (pass["name"] == name && !pass["gpu_ms"].is_null()) {
            return pass["gpu_ms"];
        }
    }
    return run["frame_ms"]["median"];
}

Json headline(host::Stage& stage, const Options& options, const host::SceneInfo& scene,
              const host::Workload& workload, Json& runs) {
    const host::Target target =
        host::resolve_target(scene.name + (workload.preset.empty() ? "" : ":" + workload.preset))
            .with({{"shadows", false}, {"post", false}})
            .with(workload.settings)
            .with(options.settings);
    const auto run = [&](const host::Workload::Variant& variant) {
        Json stats = measure(stage, target.with(variant.settings),
                             {.size = picture_size(options, target), .rasterise = !workload.kernel},
                             options.frames);
        stats["name"] = workload.name + (variant.label.empty() ? "" : ": " + variant.label);
        runs.push_back(stats);
        return stats;
    };
    const auto compare_with = [&](const host::Workload::Variant& variant) {
        return Json{{"name", variant.label}, {"ms", run(variant)["frame_ms"]["median"]}};
    };

    const Json own = run({});
    Json line{{"name", workload.name}, {"ms", own["frame_ms"]["median"]}};
    if (workload.kernel) {
        const std::size_t bytes =
            own["params"]["count"].get<std::size_t>() * workload.kernel->bytes_per_item;
        const double ms = kernel_ms(own, workload.kernel->pass);
        stage.unload();
        line["ms"] = ms;
        line["bytes"] = bytes;
        line["gb_per_s"] = static_cast<double>(bytes) / ms / 1e6;
        line["ceiling"] = {{"name", "a copy of as many bytes"},
                           {"ms", measure_copy(stage.device(), bytes)}};
    } else {
        line["ceiling"] = compare_with(workload.ceiling);
    }
    line["share_of_ceiling"] = line["ceiling"]["ms"].get<double>() / line["ms"].get<double>();
    line["baseline"] = compare_with(workload.baseline);
    return line;
}

}  // namespace

void run_headlines(host::Stage& stage, const Options& options, Json& results) {
    std::size_t total = 0;
    for (const host::SceneInfo& scene : host::scenes()) {
        total += scene.workloads.size();
    }
    Progress progress;
    Json lines = Json::array();
    for (const host::SceneInfo& scene : host::scenes()) {
        for (const host::Workload& workload : scene.workloads) {
            progress.show(workload.name, lines.size() + 1, total);
            lines.push_back(headline(stage, options, scene, workload, results["runs"]));
        }
    }
    results["headlines"] = lines;
}

}  // namespace myriad::app
