#include "io/toml/toml_text.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/csv/decimal_mark.hpp"
#include "io/limits.hpp"

#include <algorithm>

namespace myriad::io {
namespace {

/// The length of the string that `text` starts with, in any of TOML's four kinds of quotes.
std::size_t toml_string_length(std::string_view text) {
    const char quote = text.front();
    const bool has_lines = text.starts_with(std::string(3, quote));
    const std::string closing(has_lines ? 3 : 1, quote);
    std::size_t at = closing.size();
    while (at < text.size() && (has_lines || text[at] != '\n')) {
        if (text.substr(at).starts_with(closing)) {
            // Up to two more quotes before the closing three belong to the string.
            return has_lines ? std::min({text.find_first_not_of(quote, at), at + 5, text.size()})
                             : at + 1;
        }
        at += quote == '"' && text[at] == '\\' ? 2U : 1U;
    }
    return std::min(at, text.size());
}

/// Masks the text so that only its syntax is left: each byte of a comment becomes a space, and each
/// byte of a string becomes a quote.
std::string syntax_of(std::string text) {
    for (std::size_t at = 0; (at = text.find_first_of("#\"'", at)) != std::string::npos;) {
        const std::string_view rest = std::string_view{text}.substr(at);
        const bool is_comment = rest.starts_with('#');
        const std::size_t length =
            is_comment ? std::min(rest.find('\n'), rest.size()) : toml_string_length(rest);
        text.replace(at, length, length, is_comment ? ' ' : '"');
        at += length;
    }
    return text;
}

/// Repairs common typing habits in TOML. It searches the masked copy from syntax_of(), so strings
/// and comments never match. Each repair overwrites both copies without changing their length, so
/// their offsets stay the same.
class TomlMender {
public:
    TomlMender(std::string text, std::string name)
        : text_{std::move(text)}, syntax_{syntax_of(text_)}, name_{std::move(name)} {}

    std::string mended() && {
        check_nesting();
        constexpr std::string_view no_break_space = "\xC2\xA0";
        for (std::size_t at = 0; (at = syntax_.find(no_break_space, at)) != std::string::npos;) {
            overwrite(at, "  ");
        }
        bool in_title = true;
        for (const std::string_view line : split(syntax_, '\n')) {
            const std::size_t equals = line.find('=');
            in_title = in_title && equals == std::string_view::npos && !trim(line).starts_with('[');
            if (in_title) {
                overwrite(offset_of(line), std::string(line.size(), ' '));
            } else if (equals != std::string_view::npos) {
                mend_value(trim(line.substr(equals + 1)));
            }
        }
        return std::move(text_);
    }

private:
    [[noreturn]] void fail(std::size_t at, const std::string& cause) const {
        const auto breaks = std::ranges::count(std::string_view{text_}.substr(0, at), '\n');
        throw InputError{"{}, line {}: {}", name_, breaks + 1, cause};
    }

    [[nodiscard]] std::size_t offset_of(std::string_view piece) const {
        return static_cast<std::size_t>(piece.data() - syntax_.data());
    }

    void overwrite(std::size_t at, std::string_view with) {
        std::ranges::copy(with, &text_[at]);
        std::ranges::copy(with, &syntax_[at]);
    }

    /// Limits nesting, because the parser recurses into each level. A dot in a key counts as a
    /// level, since it makes a table within a table.
    void check_nesting() const {
        std::size_t brackets = 0;
        std::size_t dots = 0;
        for (std::size_t at = 0; at < syntax_.size(); ++at) {
            const auto is_one_of = [&](std::string_view marks) {
                return marks.find(syntax_[at]) != std::string_view::npos;
            };
            brackets += is_one_of("[{") ? 1U : 0U;
            brackets -= is_one_of("]}") && brackets > 0 ? 1U : 0U;
            dots += is_one_of(".") ? 1U : 0U;
            dots = is_one_of("=,;\n") ? 0 : dots;
            if (brackets > max_toml_nesting || dots >= max_toml_nesting) {
                fail(at, fmt::format("this is nested past the limit of {} levels; flatten it",
                                     max_toml_nesting));
            }
        }
    }

    void mend_value(std::string_view value) {
        std::string better = lower_case(value);
        if (better == "true" || better == "false") {
            overwrite(offset_of(value), better);
            return;
        }
        std::ranges::replace(better, ',', '.');
        std::ranges::replace(better, ';', ',');
        const bool is_list = value.starts_with('[') && value.ends_with(']') &&
                             value.find(';') != std::string_view::npos &&
                             value.find('"') == std::string_view::npos;
        const bool has_comma = value.find(',') != std::string_view::npos;
        if (!is_list && !(has_comma && parse_number(better))) {
            return;
        }
        if (!is_list && may_group_thousands(value)) {
            std::string whole{value};
            std::erase(whole, ',');
            fail(offset_of(value),
                 fmt::format("the comma in {} could mean two things; write {} or {}", value, whole,
                             better));
        }
        overwrite(offset_of(value), better);
    }

    std::string text_;
    std::string syntax_;
    std::string name_;
};

}  // namespace

std::string read_toml_text(const Path& path) {
    require_size_within(max_toml_bytes, path, "a TOML file");
    return mended_toml_text(read_text(path), path);
}

std::string mended_toml_text(std::string text, const Path& path) {
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return TomlMender{std::move(text), path.string()}.mended();
}

}  // namespace myriad::io
