#include "edit/text_buffer.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cctype>

namespace myriad::edit {
namespace {

bool is_in_name(char letter) {
    const auto code = static_cast<unsigned char>(letter);
    return std::isalnum(code) != 0 || letter == '_' || code >= 0x80;
}

std::string_view indentation_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

}  // namespace

std::size_t column_after(std::string_view text, std::size_t column) {
    for (const char byte : text) {
        if (!continues_letter(byte)) {
            column += byte == '\t' ? tab_width - (column % tab_width) : 1;
        }
    }
    return column;
}

TextBuffer::TextBuffer(std::string text) : text_{std::move(text)} {
    apply(0, 0, "");
}

std::string_view TextBuffer::selected() const {
    return std::string_view{text_}.substr(selection_start(), selection_end() - selection_start());
}

std::string_view TextBuffer::line(std::size_t number) const {
    const std::string_view rest = std::string_view{text_}.substr(line_starts_[number]);
    return rest.substr(0, rest.find('\n'));
}

std::size_t TextBuffer::line_of(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) -
                                    line_starts_.begin()) -
           1;
}

std::size_t TextBuffer::column_of(std::size_t offset) const {
    const std::size_t number = line_of(offset);
    return column_after(line(number).substr(0, offset - line_starts_[number]));
}

std::size_t TextBuffer::offset_at(std::size_t line, std::size_t column) const {
    std::size_t offset = line_starts_[std::min(line, line_count() - 1)];
    for (std::size_t reached = 0; offset < text_.size() && text_[offset] != '\n' &&
                                  (reached < column || continues_letter(text_[offset]));
         ++offset) {
        reached = column_after({&text_[offset], 1}, reached);
    }
    return offset;
}

void TextBuffer::move_to(std::size_t offset, bool selects) {
    cursor_ = std::min(offset, text_.size());
    anchor_ = selects ? anchor_ : cursor_;
    column_ = column_of(cursor_);
    may_join_ = false;
}

std::size_t TextBuffer::across_word(std::size_t offset, bool forwards) const {
    for (const bool in_name : {false, true}) {
        while (forwards && offset < text_.size() && is_in_name(text_[offset]) == in_name) {
            ++offset;
        }
        while (!forwards && offset > 0 && is_in_name(text_[offset - 1]) == in_name) {
            --offset;
        }
    }
    return offset;
}

std::size_t TextBuffer::after(Motion motion) const {
    const std::size_t number = line_of(cursor_);
    const std::size_t first_letter = line_starts_[number] + indentation_of(line(number)).size();
    std::size_t offset = cursor_;
    switch (motion) {
    case Motion::left:
        offset -= offset > 0 ? 1U : 0U;
        while (offset > 0 && continues_letter(text_[offset])) {
            --offset;
        }
        return offset;
    case Motion::right:
        offset = std::min(offset + 1, text_.size());
        while (offset < text_.size() && continues_letter(text_[offset])) {
            ++offset;
        }
        return offset;
    case Motion::word_left:
    case Motion::word_right:
        return across_word(offset, motion == Motion::word_right);
    case Motion::line_start:
        return offset == first_letter ? line_starts_[number] : first_letter;
    case Motion::line_end:
        return line_starts_[number] + line(number).size();
    default:
        return motion == Motion::start ? 0 : text_.size();
    }
}

void TextBuffer::move(Motion motion, bool selects) {
    if (!selects && cursor_ != anchor_ && (motion == Motion::left || motion == Motion::right)) {
        move_to(motion == Motion::left ? selection_start() : selection_end());
    } else {
        move_to(after(motion), selects);
    }
}

void TextBuffer::move_by_lines(std::ptrdiff_t lines, bool selects) {
    const std::size_t column = column_;
    const auto wanted =
        std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(line_of(cursor_)) + lines, 0);
    move_to(offset_at(static_cast<std::size_t>(wanted), column), selects);
    column_ = column;
}

void TextBuffer::select_word(std::size_t offset) {
    move_to(offset);
    while (anchor_ > 0 && is_in_name(text_[anchor_ - 1])) {
        --anchor_;
    }
    while (cursor_ < text_.size() && is_in_name(text_[cursor_])) {
        ++cursor_;
    }
}

bool TextBuffer::find(std::string_view words, bool forwards, bool stays) {
    const std::string all = lower_case(text_);
    const std::string wanted = lower_case(words);
    const std::size_t from = selection_start();
    std::size_t found =
        forwards ? all.find(wanted, from + (stays ? 0 : 1)) : all.rfind(wanted, from - 1);
    if (found == std::string::npos) {
        found = forwards ? all.find(wanted) : all.rfind(wanted);
    }
    if (wanted.empty() || found == std::string::npos) {
        return false;
    }
    move_to(found);
    move_to(found + wanted.size(), true);
    return true;
}

void TextBuffer::type(std::string_view letters) {
    const std::size_t start = line_starts_[line_of(selection_start())];
    const std::string_view before =
        std::string_view{text_}.substr(start, selection_start() - start);
    const bool closes_block =
        letters == "}" && before == indentation_of(before) && before.ends_with("    ");
    replace(selection_start() - (closes_block ? tab_width : 0), selection_end(), letters, true);
}

void TextBuffer::paste(std::string_view text) {
    std::string plain{text};
    std::erase(plain, '\r');
    replace(selection_start(), selection_end(), plain);
}

void TextBuffer::new_line() {
    const std::size_t start = line_starts_[line_of(selection_start())];
    const std::string_view before =
        std::string_view{text_}.substr(start, selection_start() - start);
    const std::size_t deeper = trim(before).ends_with('{') ? tab_width : 0;
    replace(selection_start(), selection_end(),
            '\n' + std::string{indentation_of(before)} + std::string(deeper, ' '));
}

void TextBuffer::erase(Motion motion) {
    const std::size_t other = cursor_ == anchor_ ? after(motion) : anchor_;
    replace(std::min(cursor_, other), std::max(cursor_, other), "", cursor_ == anchor_);
}

void TextBuffer::indent(bool inwards) {
    const std::size_t first = line_of(selection_start());
    const std::size_t last = line_of(selection_end() - (cursor_ == anchor_ ? 0 : 1));
    if (inwards && selected().find('\n') == std::string_view::npos) {
        type(std::string(tab_width - (column_of(selection_start()) % tab_width), ' '));
        return;
    }
    std::vector<std::string> lines;
    for (std::size_t number = first; number <= last; ++number) {
        const std::string_view old = line(number);
        const std::size_t fewer =
            old.starts_with('\t') ? 1 : std::min(indentation_of(old).size(), tab_width);
        lines.push_back(inwards ? std::string(old.empty() ? 0 : tab_width, ' ').append(old)
                                : std::string{old.substr(fewer)});
    }
    const bool had_selection = cursor_ != anchor_;
    const std::size_t start = line_starts_[first];
    replace(start, line_starts_[last] + line(last).size(), join(lines, "\n"));
    anchor_ = had_selection ? start : anchor_;
}

void TextBuffer::replace(std::size_t first, std::size_t end, std::string_view by, bool joins) {
    const std::string inserted{by};  // which may be a view of the text
    std::string removed = text_.substr(first, end - first);
    if (removed != inserted) {
        if (joins && may_join_ && first >= done_.back().at &&
            end <= done_.back().at + done_.back().inserted.size()) {
            done_.back().inserted.replace(first - done_.back().at, end - first, inserted);
        } else {
            done_.push_back({first, std::move(removed), inserted});
        }
        undone_.clear();
        apply(first, end - first, inserted);
        may_join_ = joins;
    } else {
        anchor_ = cursor_ = end;
    }
}

void TextBuffer::undo() {
    if (!done_.empty()) {
        const Change& change = undone_.emplace_back(std::move(done_.back()));
        done_.pop_back();
        apply(change.at, change.inserted.size(), change.removed);
    }
}

void TextBuffer::redo() {
    if (!undone_.empty()) {
        const Change& change = done_.emplace_back(std::move(undone_.back()));
        undone_.pop_back();
        apply(change.at, change.removed.size(), change.inserted);
    }
}

void TextBuffer::apply(std::size_t at, std::size_t length, std::string_view by) {
    text_.replace(at, length, by);
    ++revision_;
    line_starts_ = {0};
    for (std::size_t end = 0; (end = text_.find('\n', end)) != std::string::npos;) {
        line_starts_.push_back(++end);
    }
    move_to(at + by.size());
}

}  // namespace myriad::edit
