// The text of a code editor, with its cursor, its selection and its history. Places in it are
// offsets in bytes of UTF-8, and lines and columns are counted from 0.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::edit {

inline constexpr std::size_t tab_width = 4;

/// The column after `text`, which starts at `column`.
[[nodiscard]] std::size_t column_after(std::string_view text, std::size_t column = 0);

enum class Motion : std::uint8_t {
    left,
    right,
    word_left,
    word_right,
    line_start,  // of its text first, and then of its indentation
    line_end,
    start,
    end,
};

class TextBuffer {
public:
    explicit TextBuffer(std::string text = {});

    [[nodiscard]] const std::string& text() const { return text_; }

    /// Grows with each change of the text.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    [[nodiscard]] std::size_t selection_start() const { return std::min(cursor_, anchor_); }
    [[nodiscard]] std::size_t selection_end() const { return std::max(cursor_, anchor_); }
    [[nodiscard]] std::string_view selected() const;

    [[nodiscard]] std::size_t line_count() const { return line_starts_.size(); }
    [[nodiscard]] std::size_t line_start(std::size_t line) const { return line_starts_[line]; }
    [[nodiscard]] std::string_view line(std::size_t number) const;
    [[nodiscard]] std::size_t line_of(std::size_t offset) const;
    [[nodiscard]] std::size_t column_of(std::size_t offset) const;

    /// The nearest place that exists.
    [[nodiscard]] std::size_t offset_at(std::size_t line, std::size_t column) const;

    /// With `selects`, the other end of the selection stays where it is.
    void move_to(std::size_t offset, bool selects = false);
    void move(Motion motion, bool selects = false);
    void move_by_lines(std::ptrdiff_t lines, bool selects = false);
    void select_word(std::size_t offset);

    /// Selects the next or the previous match, in small or capital letters, going round at the
    /// ends. With `stays`, a match at the selection counts. Returns whether there is one.
    bool find(std::string_view words, bool forwards = true, bool stays = false);

    /// Typed text joins what was typed just before it, as one step to undo.
    void type(std::string_view letters);
    void paste(std::string_view text);
    void new_line();

    /// Erases the selection, or if there is none, as far as the motion goes.
    void erase(Motion motion);

    /// Shifts the selected lines. Within one line, `inwards` types spaces to the next tab stop.
    void indent(bool inwards);

    /// With `joins`, a change within the last one is undone with it.
    void replace(std::size_t first, std::size_t end, std::string_view by, bool joins = false);
    void undo();
    void redo();

private:
    struct Change {
        std::size_t at = 0;
        std::string removed;
        std::string inserted;
    };

    [[nodiscard]] std::size_t after(Motion motion) const;
    [[nodiscard]] std::size_t across_word(std::size_t offset, bool forwards) const;
    void apply(std::size_t at, std::size_t length, std::string_view by);

    std::string text_;
    std::vector<std::size_t> line_starts_;
    std::uint64_t revision_ = 0;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0;
    std::size_t column_ = 0;  // that moving up and down tries to keep
    std::vector<Change> done_;
    std::vector<Change> undone_;
    bool may_join_ = false;
};

}  // namespace myriad::edit
