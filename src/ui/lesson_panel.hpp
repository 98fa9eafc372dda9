#pragma once

#include "ui/session.hpp"
#include "ui/widgets.hpp"

namespace myriad::ui {

/// The running scene's lesson.
class LessonPanel {
public:
    explicit LessonPanel(Session& session) : session_{session} {}

    /// Fills the current ImGui window.
    void show(const Fonts& fonts) { text(session_.stage().target().scene->summary, fonts.body); }

private:
    Session& session_;
};

}  // namespace myriad::ui
