// What a person can do in the window. Panels and keys only ask: the work is done between frames,
// where a failure becomes a message and the last working scene stays.
#pragma once

#include "core/stopwatch.hpp"
#include "host/stage.hpp"

#include <functional>
#include <future>
#include <string>
#include <vector>

namespace myriad::ui {

struct Message {
    std::string text;
    bool is_error = false;
    Stopwatch age;
};

/// What is shown to the right of the picture.
enum class Side : std::uint8_t { nothing, lesson, inspector };

class Session {
public:
    explicit Session(host::Stage& stage) : stage_{stage} {}

    /// For the command line's target, so a failure is thrown: here, or if a model has to be read
    /// first, from a later run_frame(). `overrides` are not lowered for a software driver.
    void start(host::Target target, const std::vector<Setting>& overrides = {});

    /// With `settings` on top, as if they were part of a preset.
    void open(std::string target, std::vector<Setting> settings = {});
    void set(std::vector<Setting> settings);
    void reset(std::vector<std::string> parameters);
    void reset_camera();
    void save_preset(io::Path file);
    void save_screenshot();
    void toggle(Side panel) { side = side == panel ? Side::nothing : panel; }
    void quit() { has_quit_ = true; }
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    /// Runs the scene's action with this label.
    void act(std::string label, io::Path file = {});
    void give_input(host::Input input);

    /// Does what was asked for, then draws the scene if it is showing.
    void run_frame(double elapsed_seconds, ivec2 picture_size);

    /// The model that is being read. Meanwhile the last scene, or the gallery, carries on.
    [[nodiscard]] std::optional<io::Path> loading() const;

    [[nodiscard]] host::Stage& stage() const { return stage_; }
    [[nodiscard]] bool showing_scene() const { return stage_.has_scene() && !gallery_open; }

    host::Clock clock;
    bool gallery_open = false;  // over a scene; without one, the gallery always shows
    bool panels_hidden = false;
    Side side = Side::nothing;
    bool keys_open = false;
    bool flying = false;  // dragging turns the camera's head, instead of orbiting
    bool vsync = true;
    std::vector<Message> messages;

private:
    struct Loading {
        io::Path file;
        std::future<void> read;
        std::function<void()> then;
        bool failure_is_fatal = false;
    };

    void switch_to(host::Target target, const std::vector<Setting>& overrides);

    /// Runs `work` now, or once the model files among `settings` are read.
    void after_loading(const std::vector<Setting>& settings, std::function<void()> work);
    void finish_loading();
    void ask(std::function<void()> request);
    bool attempt(const std::function<void()>& work);
    void tell(std::string text, bool is_error = false);
    [[nodiscard]] int affordable_steps() const;

    host::Stage& stage_;
    std::vector<std::function<void()>> requests_;
    std::optional<Loading> loading_;
    bool has_quit_ = false;
};

}  // namespace myriad::ui
