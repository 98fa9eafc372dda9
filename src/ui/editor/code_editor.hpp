// The editor's text area: it draws a buffer with its line numbers, and takes the mouse.
#pragma once

#include "edit/code_actions.hpp"
#include "edit/text_buffer.hpp"
#include "ui/widgets/widgets.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace myriad::ui {

/// A small button at the end of a line.
struct LineButton {
    std::size_t line = 0;
    const char* label = "";
    std::function<void()> press;
};

class CodeEditor {
public:
    struct Marks {
        bool has_focus = false;
        std::string_view searched;
        std::map<std::size_t, std::string> errors;  // by line
        std::vector<LineButton> buttons;
    };

    /// Fills the window's width, and `height` as ImGui::BeginChild() takes it. Returns whether the
    /// text was clicked.
    bool show(edit::TextBuffer& buffer, Syntax syntax, const Marks& marks, const Fonts& fonts,
              float height);

    /// Scrolls to the cursor in the next show().
    void follow_cursor() { follows_cursor_ = true; }

    [[nodiscard]] bool is_dragging_a_number() const { return drag_ && drag_->has_moved; }
    [[nodiscard]] std::ptrdiff_t visible_lines() const {
        return static_cast<std::ptrdiff_t>(view_.y / cell_.y);
    }

private:
    struct Drag {
        edit::Literal literal;
        float from = 0;
        bool has_moved = false;
    };

    [[nodiscard]] vec2 place_of(std::size_t line, std::size_t column) const {
        return origin_ + cell_ * vec2{column, line};
    }

    /// Sizes a letter and the gutter, and returns the size of all the text.
    [[nodiscard]] vec2 measure(const edit::TextBuffer& buffer, const Fonts& fonts);

    /// `rounds` gives the nearest gap between letters, and otherwise it is the letter under the
    /// pointer.
    [[nodiscard]] std::size_t offset_at_pointer(const edit::TextBuffer& buffer, bool rounds) const;
    void show_buttons(const edit::TextBuffer& buffer, const Marks& marks, const Fonts& fonts) const;
    bool take_mouse(edit::TextBuffer& buffer, Syntax syntax);
    void drag_number(edit::TextBuffer& buffer);
    void scroll_to_cursor(const edit::TextBuffer& buffer) const;
    void draw_backgrounds(const edit::TextBuffer& buffer, const Marks& marks,
                          std::size_t line) const;
    void draw_text(const edit::TextBuffer& buffer, Syntax syntax, std::size_t first,
                   std::size_t end) const;
    void draw_numbers(const edit::TextBuffer& buffer, const Marks& marks, std::size_t first,
                      std::size_t end) const;

    vec2 origin_{0};  // of the first letter, on the screen
    vec2 cell_{1};    // the size of a letter
    vec2 view_{1};    // the size of the part that shows text
    float gutter_ = 0;
    bool follows_cursor_ = false;
    bool is_selecting_ = false;
    std::optional<Drag> drag_;
};

}  // namespace myriad::ui
