#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/headless.hpp"
#include "app/json.hpp"
#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "host/dump.hpp"

namespace myriad::app {
namespace {

struct Dump {
    std::string buffer;
    std::string file;
};

std::vector<Dump> parse_dumps(const Options& options, const host::SceneInfo& scene) {
    std::vector<Dump> dumps;
    for (const std::string& text : options.dumps) {
        auto [buffer, file] = split_assignment(text, "--dump BUFFER=FILE.csv");
        if (std::ranges::count(scene.buffers, buffer) == 0) {
            throw InputError{"{} has no buffer {} to dump; {}", scene.name, in_quotes(buffer),
                             suggest(buffer, scene.buffers)};
        }
        io::require_writable(file);
        dumps.push_back({std::move(buffer), std::move(file)});
    }
    return dumps;
}

/// So that a long run doesn't end in a path that can't be written.
void check_outputs(const Options& options) {
    std::ranges::for_each(options.out, io::require_image_path);
    for (const std::string& file : {options.stats, options.save}) {
        if (!file.empty()) {
            io::require_writable(file);
        }
    }
}

void run_frames(host::Stage& stage, ivec2 size, std::size_t frames) {
    Progress progress;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        progress.show("rendering", frame, frames);
        stage.frame({.size = size});
    }
    stage.finish();
}

}  // namespace

void render_command(const Options& options) {
    const host::Target target = host::resolve_target(options.target).with(options.settings);
    static_cast<void>(target.make_params());  // a wrong setting is reported even without a GPU
    const std::vector<Dump> dumps = parse_dumps(options, *target.scene);
    check_outputs(options);
    const ivec2 size = picture_size(options, target);
    const auto frames = static_cast<std::size_t>(options.frames.value_or(60));

    Headless headless{options.device, options.minimum_limits};
    host::Stage stage{headless.device()};
    stage.load(target);
    print_notes(stage.host().take_notes());
    run_frames(stage, size, frames);
    const host::Summary summary = stage.statistics().summary();

    for (const std::string& file : options.out) {
        io::save_image(file, stage.renderer().read_picture());
    }
    for (const Dump& dump : dumps) {
        host::dump_csv(stage.scene().buffer(dump.buffer), dump.file);
    }
    if (!options.save.empty()) {
        host::save_preset(options.save, *target.scene, stage.params(), size);
    }
    const std::string stats = json_text(stats_json(stage, size, frames, summary));
    if (!options.stats.empty()) {
        io::write_file(options.stats, stats);
    }
    if (headless.device().error_count() > 0) {
        print_notes({"OpenGL reported an error: " + headless.device().first_error()});
    }
    fmt::print("{}", options.json
                         ? stats
                         : fmt::format("{}: {} frame(s) at {}x{}, {:.2f} ms each on {}\n",
                                       target.title, frames, size.x, size.y, summary.median_ms,
                                       headless.device().driver().renderer));
}

}  // namespace myriad::app
