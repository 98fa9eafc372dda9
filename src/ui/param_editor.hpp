#pragma once

#include "ui/file_picker.hpp"
#include "ui/session.hpp"

#include <optional>
#include <string>

namespace myriad::ui {

/// Makes a parameter's row from its declaration: name, help, widget and reset button.
class ParamEditor {
public:
    ParamEditor(Session& session, FilePicker& picker) : session_{session}, picker_{picker} {}

    void show(const Params::Entry& entry);

private:
    std::optional<Value> edit(const Params::Entry& entry);
    std::optional<Value> edit_number(const Params::Entry& entry);
    std::optional<Value> edit_name(const Params::Entry& entry);

    Session& session_;
    FilePicker& picker_;

    // The slider in use. One that restarts the scene takes effect on release.
    std::string held_;
    double held_value_ = 0;
};

}  // namespace myriad::ui
