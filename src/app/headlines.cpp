#include "app/headlines.hpp"

#include "app/console.hpp"
#include "app/measure.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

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

/// A --set applies to the scenes that have such a parameter.
std::vector<Setting> settings_for(const host::SceneInfo& scene, std::vector<Setting> settings) {
    const std::unique_ptr<host::SceneParams> params = scene.make_params();
    std::erase_if(settings,
                  [&](const Setting& setting) { return params->find(setting.key) == nullptr; });
    return settings;
}

void check_settings(const std::vector<Setting>& settings) {
    for (const Setting& setting : settings) {
        const auto takes_it = [&](const host::SceneInfo& scene) {
            return !settings_for(scene, {setting}).empty();
        };
        if (std::ranges::none_of(host::scenes(), takes_it)) {
            throw InputError{"no scene has a parameter {}; `myriad describe SCENE` lists them",
                             in_quotes(setting.key)};
        }
    }
}

Json headline(host::Stage& stage, const Options& options, const host::SceneInfo& scene,
              const host::Workload& workload, Json& runs) {
    host::Target target =
        host::resolve_target(scene.name + (workload.preset.empty() ? "" : ":" + workload.preset))
            .with({{"shadows", false}, {"post", false}})
            .with(workload.settings)
            .with(settings_for(scene, options.settings));
    target.size = workload.size ? workload.size : target.size;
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
    check_settings(options.settings);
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
