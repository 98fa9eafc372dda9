// The real window, on a virtual display, worked with a virtual mouse and keyboard.
#pragma once

#include "io/image/image.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <memory>
#include <string>

namespace myriad::test {

/// Asks until the answer is yes, or a minute has passed. Tests wait for effects and never for a
/// time.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

struct Region {
    ivec2 corner{0};
    ivec2 size{0};
};

class DesktopTest : public testing::Test {
protected:
    static constexpr Region picture{{330, 0}, {950, 546}};
    static constexpr Region panel{{0, 0}, {330, 480}};

    /// Starts `myriad ARGUMENTS` at 1280x720, and waits for its first frame.
    void launch(const std::string& arguments, const std::string& environment = "");

    /// Starts any program on the display, in place of the last one, and doesn't wait.
    void start(const std::string& command);
    [[nodiscard]] Process& program() { return *myriad_; }
    [[nodiscard]] Outcome wait_for_exit() { return myriad_->wait(); }

    /// Runs a program on the display to its end.
    [[nodiscard]] Outcome run_on_display(const std::string& command) const;

    /// Without one, a window can't be minimised or asked to close.
    void start_window_manager();

    /// Quits with the keyboard, and returns what --stats wrote.
    [[nodiscard]] nlohmann::json quit();
    [[nodiscard]] nlohmann::json quit_and_discard_edits();
    [[nodiscard]] nlohmann::json stats_at_exit();

    void xdotool(const std::string& commands) const;
    [[nodiscard]] bool title_has(const std::string& words) const;

    /// Clicks once the pointer has been seen to arrive.
    void click(ivec2 place) const;

    [[nodiscard]] io::Image look_at(Region region) const;

    /// What a region shows once it has stopped changing.
    [[nodiscard]] io::Image settled(Region region) const;

    /// Whether `commands` lead to at least `pixels` changed pixels in a region that was still.
    [[nodiscard]] bool changes(Region region, std::size_t pixels,
                               const std::string& commands) const;

    Scratch scratch;

private:
    [[nodiscard]] std::string on_display(const std::string& command) const;

    Process display_{"exec Xvfb -displayfd 1 -screen 0 1280x720x24 -fbdir . -nolisten tcp -noreset",
                     scratch.folder()};
    std::unique_ptr<Process> window_manager_;
    std::unique_ptr<Process> myriad_;
};

}  // namespace myriad::test
