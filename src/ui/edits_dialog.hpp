#pragma once

#include "ui/file_picker.hpp"
#include "ui/session.hpp"

namespace myriad::ui {

/// Asks what to do with unsaved edits, while the session holds back something that would lose them.
void show_edits_dialog(Session& session, FilePicker& picker, const Fonts& fonts);

}  // namespace myriad::ui
