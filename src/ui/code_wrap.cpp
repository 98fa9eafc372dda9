#include "ui/code_wrap.hpp"

#include <algorithm>

namespace myriad::ui {
namespace {

bool continues_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Before a comment, after a comma, at a space, after a bracket: the first of these that doesn't
/// leave the row nearly empty.
std::size_t row_length(std::string_view rest, std::size_t room) {
    if (rest.size() <= room) {
        return rest.size();
    }
    const std::size_t start = std::min(rest.find_first_not_of(' '), room);
    const std::size_t least = start + ((room - start) / 3);
    if (const std::size_t comment = rest.find("  //", start); comment <= room) {
        return comment + 1;
    }
    for (const std::string_view breaks : {",;", " ", "(|."}) {
        const std::size_t last = rest.find_last_of(breaks, breaks == " " ? room : room - 1);
        if (last != std::string_view::npos && last >= least) {
            return last + 1;
        }
    }
    while (room > 1 && continues_a_letter(rest[room])) {
        --room;
    }
    return room;
}

}  // namespace

std::vector<CodeRow> wrap_code(std::string_view line, std::size_t columns) {
    columns = std::max<std::size_t>(columns, 8);
    const std::size_t hang =
        std::min(std::min(line.find_first_not_of(' '), line.size()) + 4, columns / 2);
    std::vector<CodeRow> rows{{0, row_length(line, columns), 0}};
    for (std::size_t first = line.find_first_not_of(' ', rows.back().end);
         first != std::string_view::npos; first = line.find_first_not_of(' ', rows.back().end)) {
        rows.push_back({first, first + row_length(line.substr(first), columns - hang), hang});
    }
    return rows;
}

}  // namespace myriad::ui
