#include "app/commands/commands.hpp"
#include "app/output/console.hpp"
#include "app/output/outputs.hpp"
#include "app/window/headless.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "custom/resolve.hpp"
#include "gpu/reset.hpp"
#include "measure/advisor.hpp"
#include "measure/calibration.hpp"
#include "measure/scene_advisor.hpp"
#include "render/geometry/builtin_meshes.hpp"
#include "report/save.hpp"

namespace myriad::app {
namespace {

void run_advisor(measure::Advisor& advisor) {
    Progress progress;
    while (advisor.advance()) {
        print_notes(advisor.take_notes());
        progress.show(advisor.activity(), static_cast<std::size_t>(100 * advisor.progress()), 100);
        if (platform::interrupted()) {
            advisor.interrupt();
        }
    }
}

/// A model is raced as a wall of copies, unless its own placement is asked about.
bool asks_about_a_mesh(const Options& options) {
    const std::string& text = options.target;
    if (options.placement || model::is_model_file(text) ||
        std::ranges::count(render::builtin_mesh_names(), lower_case(text)) > 0) {
        return !options.placement;
    }
    // What names nothing at all is taken for a mesh, whose error lists the built-in ones.
    const std::string name = text.substr(0, text.rfind(':'));
    std::error_code missing;
    return std::ranges::count(host::scene_names(), lower_case(name)) == 0 &&
           !std::filesystem::exists(text, missing) &&
           !std::filesystem::is_directory(name, missing) &&
           text.find_first_of("./") == std::string::npos;
}

host::Target placement_of(const std::string& file) {
    if (!model::is_model_file(file)) {
        throw InputError{"--placement is for a model file, and {} is none; leave it out", file};
    }
    for (const host::SceneInfo& scene : host::scenes()) {
        if (std::ranges::count(scene.opens, "instances", &host::FileType::parameter) > 0) {
            return {.scene = &scene,
                    .title = io::Path{file}.filename().string(),
                    .settings = {{"instances", file}}};
        }
    }
    throw MachineError{"this build has no scene that shows a model as it is placed"};
}

void advise_on_mesh(const Options& options, const measure::AdviceRequest& asked,
                    gpu::Device& device, measure::Calibration before) {
    measure::Advisor advisor{device, std::make_shared<host::ModelCache>(), asked};
    run_advisor(advisor);
    // Fail after a GPU reset, or the techniques that it cut off would be reported as unable to run.
    gpu::require_context();

    Json advice = measure::advice_json(advisor.findings(), device.driver());
    advice["calibration"] = measure::calibration_json(device, before);
    deliver(options, advice, report::advice_document(advice), advisor.findings().pictures);
    fail_if_interrupted(advice);
}

void advise_on_scene(const Options& options, const measure::AdviceRequest& asked,
                     gpu::Device& device, measure::Calibration before) {
    measure::SceneAdvice advice = [&] {
        Progress progress;
        return measure::advise_on_scene(device, asked,
                                        {.stop = platform::interrupted,
                                         .on_progress = std::bind_front(&Progress::show, &progress),
                                         .on_notes = print_notes});
    }();
    gpu::require_context();

    advice.json["calibration"] = measure::calibration_json(device, before);
    deliver(options, advice.json, report::scene_advice_document(advice.json), advice.pictures);
    fail_if_interrupted(advice.json);
}

}  // namespace

void advise_command(const Options& options) {
    platform::hold_interrupts();
    const bool about_a_mesh = asks_about_a_mesh(options);
    measure::AdviceRequest asked;
    if (about_a_mesh) {
        asked = measure::advice_request_for(options.target, options.settings);
    } else {
        asked.target =
            (options.placement ? placement_of(options.target) : custom::resolve(options.target))
                .with(options.settings);
    }
    asked.size = options.size;
    asked.budget_ms = options.budget_ms.value_or(asked.budget_ms);
    note_inputs(asked.target);
    check_results_files(options.out, report::extensions());

    Headless headless{options};
    (about_a_mesh ? advise_on_mesh : advise_on_scene)(options, asked, headless.device(),
                                                      measure::calibrate(headless.device()));
}

}  // namespace myriad::app
