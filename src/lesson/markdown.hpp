// Markdown as a flat list of blocks, which is all that a narrow panel needs.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace myriad::lesson {

/// A run of text in one style.
struct Span {
    std::string text;
    bool emphasis = false;
    bool strong = false;
    bool code = false;
    std::string link;

    bool operator==(const Span&) const = default;
};

using Words = std::vector<Span>;

struct Heading {
    unsigned level = 1;
    Words words;
};

struct Paragraph {
    Words words;
    int depth = 0;       // of the lists around it
    std::string marker;  // if it begins an item: a bullet, or "1."
    bool quoted = false;
};

struct Table {
    std::vector<std::vector<Words>> rows;  // the first is the header
};

struct Code {
    std::string info;  // what follows the opening fence
    std::vector<std::string> lines;
    int fence_line = 0;  // counted from 1; 0 if the block is only indented
};

struct Comment {
    std::string text;
};

using MarkdownBlock = std::variant<Heading, Paragraph, Table, Code, Comment>;

/// Any text is valid Markdown. Rules and HTML are left out, and an image becomes its description.
[[nodiscard]] std::vector<MarkdownBlock> parse_markdown(std::string_view text);

[[nodiscard]] std::string plain_text(const Words& words);

}  // namespace myriad::lesson
