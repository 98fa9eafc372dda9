#pragma once

#include "ui/shell/timeline.hpp"
#include "ui/widgets/widgets.hpp"

namespace myriad::ui {

/// The strip under a scene: the clock's controls, the frame-time graph, the passes, the counters.
class StatsPanel {
public:
    explicit StatsPanel(Session& session) : session_{session} {}

    void show(const Fonts& fonts, Rect place);

private:
    void show_controls(const Fonts& fonts);

    Session& session_;
    Timeline timeline_{session_};
    host::Summary summary_;  // renewed a few times a second, so that the figures can be read
    Stopwatch summary_age_;
};

}  // namespace myriad::ui
