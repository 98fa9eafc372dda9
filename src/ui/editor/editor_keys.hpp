// What each key does to the editor's text, and to its search.
#pragma once

#include "edit/text_buffer.hpp"
#include "ui/editor/keystroke.hpp"

#include <string>

namespace myriad::ui {

struct Search {
    bool is_open = false;  // typing goes into `words`
    std::string words;
    bool is_fresh = false;  // the next letter replaces them
};

/// Page Up and Page Down move by `page` lines.
void apply_keystroke(const Keystroke& stroke, edit::TextBuffer& buffer, Search& search,
                     std::ptrdiff_t page);

}  // namespace myriad::ui
