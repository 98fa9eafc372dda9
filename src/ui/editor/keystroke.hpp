#pragma once

namespace myriad::ui {

/// A key going down or repeating, or a character being typed. The editor takes both from one list,
/// so that a slow frame can't put them out of order.
struct Keystroke {
    int key = 0;          // a GLFW_KEY_ code, or 0 for a character
    char32_t letter = 0;  // the character, or else the capital letter on the key
    bool control = false;
    bool shift = false;
    bool repeats = false;
};

}  // namespace myriad::ui
