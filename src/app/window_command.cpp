#include "app/commands.hpp"
#include "app/controls.hpp"
#include "app/json.hpp"
#include "core/error.hpp"
#include "core/platform.hpp"

namespace myriad::app {
namespace {

/// Whatever is wrong with the call is said before a window flashes up.
std::optional<host::Target> checked_target(const Options& options) {
    if (!options.stats.empty()) {
        io::require_writable(options.stats);
    }
    if (options.device.value_or(0) != 0) {
        throw InputError{"--device is for commands; a window uses its display's GPU"};
    }
    if (options.target.empty()) {
        if (!options.settings.empty()) {
            throw InputError{"--set needs a scene to set it in; `myriad list` shows them"};
        }
        return std::nullopt;
    }
    host::Target target = host::resolve_target(options.target);
    static_cast<void>(target.with(options.settings).make_params());
    return target;
}

struct Outcome {
    std::size_t frames = 0;
    ivec2 window_size{0};
    ivec2 picture_size{0};
};

Outcome run_window(Window& window, ui::Session& session, std::optional<int> frame_limit) {
    host::Stage& stage = session.stage();
    ui::Interface interface{window.handle(), session};
    Controls controls{window, session, interface};
    // A software driver's time goes mostly into pixels.
    const int coarseness = stage.device().driver().software ? 2 : 1;

    Outcome outcome;
    Stopwatch frame_watch;
    while (!session.has_quit() && (!frame_limit || std::cmp_less(outcome.frames, *frame_limit))) {
        const bool minimised = window.size().x == 0 || window.size().y == 0;
        const Events events = window.poll(minimised || !session.showing_scene());
        const double elapsed = frame_watch.lap_ms() / 1000;
        if (events.close_requested) {
            session.quit();
        }
        if (minimised) {
            continue;
        }
        for (const Events::Key key : events.keys) {
            interface.press(key.code);
        }
        const ui::Viewport viewport = interface.lay_out();
        controls.handle(events, elapsed);
        outcome = {outcome.frames, window.size(), glm::max(viewport.size / coarseness, 1)};
        if (interface.advising()) {
            interface.advise();  // the scene rests, so that it doesn't colour the timings
        } else {
            session.run_frame(elapsed, outcome.picture_size);
        }
        outcome.frames += session.loading() && !stage.has_scene() ? 0U : 1U;

        stage.renderer().present(session.showing_scene(), viewport.corner, viewport.size);
        interface.draw();
        window.set_title(session.showing_scene() ? stage.target().title + " - Myriad" : "Myriad");
        window.swap(session.vsync);
    }
    stage.finish();
    return outcome;
}

}  // namespace

void window_command(const Options& options) {
    const std::optional<host::Target> target = checked_target(options);
    Window window{options.size};
    gpu::Device device{
        {Window::load_function(), platform::data_folder() / "shaders", options.minimum_limits}};
    host::Stage stage{device};
    ui::Session session{stage};
    if (target) {
        session.start(*target, options.settings);
    }
    const Outcome outcome = run_window(window, session, options.frames);

    if (!options.stats.empty()) {
        Json stats =
            stats_json(stage, outcome.window_size, outcome.frames, stage.statistics().summary());
        stats["picture_size"] = {outcome.picture_size.x, outcome.picture_size.y};
        io::write_file(options.stats, json_text(stats));
    }
}

}  // namespace myriad::app
