#include "edit/draft.hpp"

#include "core/text.hpp"

namespace myriad::edit {
namespace {

constexpr std::string_view draft_heading = "Myriad draft, format 1";

}  // namespace

std::string Draft::encode() const {
    return fmt::format("{}\n{}\n{}\n{}{}", draft_heading, file, saved.size(), saved, text);
}

std::optional<Draft> Draft::decode(std::string_view bytes) {
    const std::vector<std::string_view> lines = split(bytes, '\n');
    if (lines.size() < 4 || lines[0] != draft_heading) {
        return std::nullopt;
    }
    bytes.remove_prefix(lines[0].size() + lines[1].size() + lines[2].size() + 3);
    const double length = parse_number(lines[2]).value_or(-1);
    if (length < 0 || length > static_cast<double>(bytes.size())) {
        return std::nullopt;
    }
    const auto border = static_cast<std::size_t>(length);
    return Draft{std::string{lines[1]}, std::string{bytes.substr(0, border)},
                 std::string{bytes.substr(border)}};
}

}  // namespace myriad::edit
