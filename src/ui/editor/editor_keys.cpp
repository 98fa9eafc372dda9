#include "ui/editor/editor_keys.hpp"

#include "core/text.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <utf8.h>

#include <optional>

namespace myriad::ui {
namespace {

using edit::Motion;

std::string letter_in_utf8(char32_t letter) {
    std::string bytes;
    utf8::unchecked::append(letter, std::back_inserter(bytes));
    return bytes;
}

std::string_view clipboard_text() {
    const char* const text = ImGui::GetClipboardText();
    return text == nullptr ? "" : text;
}

bool is_enter(const Keystroke& stroke) {
    return stroke.key == GLFW_KEY_ENTER || stroke.key == GLFW_KEY_KP_ENTER;
}

/// Returns whether the stroke was for the search.
bool apply_to_search(const Keystroke& stroke, edit::TextBuffer& buffer, Search& search) {
    if (stroke.control && stroke.letter == 'F') {
        const std::string_view selected = buffer.selected();
        const bool suits = !selected.empty() && selected.find('\n') == std::string_view::npos;
        search = {true, suits ? std::string{selected} : search.words, true};
        return true;
    }
    if (stroke.key == GLFW_KEY_F3 || (search.is_open && is_enter(stroke))) {
        buffer.find(search.words, !stroke.shift);
        return true;
    }
    const bool pastes = stroke.control && stroke.letter == 'V';
    if (!search.is_open || (stroke.key != 0 && stroke.key != GLFW_KEY_BACKSPACE && !pastes)) {
        return false;
    }
    edit::TextBuffer words{std::exchange(search.is_fresh, false) ? "" : search.words};
    words.move(Motion::end);
    if (stroke.key == GLFW_KEY_BACKSPACE) {
        words.erase(Motion::left);
    } else {
        words.paste(pastes ? std::string{split(clipboard_text(), '\n').front()}
                           : letter_in_utf8(stroke.letter));
    }
    search.words = words.text();
    buffer.find(search.words, true, true);
    return true;
}

void apply_shortcut(const Keystroke& stroke, edit::TextBuffer& buffer) {
    if ((stroke.letter == 'C' || stroke.letter == 'X') && !buffer.selected().empty()) {
        ImGui::SetClipboardText(std::string{buffer.selected()}.c_str());
        if (stroke.letter == 'X') {
            buffer.erase(Motion::left);
        }
    } else if (stroke.letter == 'V') {
        buffer.paste(clipboard_text());
    } else if (stroke.letter == 'A') {
        buffer.move(Motion::start);
        buffer.move(Motion::end, true);
    } else if (stroke.letter == 'Y' || (stroke.letter == 'Z' && stroke.shift)) {
        buffer.redo();
    } else if (stroke.letter == 'Z') {
        buffer.undo();
    }
}

std::optional<Motion> motion_of(const Keystroke& stroke) {
    switch (stroke.key) {
    case GLFW_KEY_LEFT:
    case GLFW_KEY_BACKSPACE:
        return stroke.control ? Motion::word_left : Motion::left;
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_DELETE:
        return stroke.control ? Motion::word_right : Motion::right;
    case GLFW_KEY_HOME:
        return stroke.control ? Motion::start : Motion::line_start;
    case GLFW_KEY_END:
        return stroke.control ? Motion::end : Motion::line_end;
    default:
        return std::nullopt;
    }
}

}  // namespace

void apply_keystroke(const Keystroke& stroke, edit::TextBuffer& buffer, Search& search,
                     std::ptrdiff_t page) {
    if (apply_to_search(stroke, buffer, search)) {
        return;
    }
    const std::optional<Motion> motion = motion_of(stroke);
    if (stroke.key == 0) {
        buffer.type(letter_in_utf8(stroke.letter));
    } else if (stroke.key == GLFW_KEY_BACKSPACE || stroke.key == GLFW_KEY_DELETE) {
        buffer.erase(*motion);
    } else if (motion) {
        buffer.move(*motion, stroke.shift);
    } else if (stroke.key == GLFW_KEY_UP || stroke.key == GLFW_KEY_PAGE_UP) {
        buffer.move_by_lines(stroke.key == GLFW_KEY_UP ? -1 : -page, stroke.shift);
    } else if (stroke.key == GLFW_KEY_DOWN || stroke.key == GLFW_KEY_PAGE_DOWN) {
        buffer.move_by_lines(stroke.key == GLFW_KEY_DOWN ? 1 : page, stroke.shift);
    } else if (is_enter(stroke)) {
        buffer.new_line();
    } else if (stroke.key == GLFW_KEY_TAB) {
        buffer.indent(!stroke.shift);
    } else if (stroke.control) {
        apply_shortcut(stroke, buffer);
    }
}

}  // namespace myriad::ui
