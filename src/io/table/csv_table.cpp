#include "core/error.hpp"
#include "core/text.hpp"
#include "io/csv/csv.hpp"
#include "io/csv/decimal_mark.hpp"
#include "io/limits.hpp"
#include "io/table/table.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace myriad::io {
namespace {

/// A comma in a cell is a decimal mark, unless it could as well group thousands in a file of
/// commas.
std::optional<double> number_in_cell(std::string_view cell, char separator) {
    if (const std::optional<double> plain = parse_number(cell)) {
        return plain;
    }
    std::string text{cell};
    if (constexpr std::string_view minus = "\xE2\x88\x92"; text.starts_with(minus)) {
        text.replace(0, minus.size(), "-");
    }
    if (separator != ',' || !may_group_thousands(text)) {
        std::ranges::replace(text, ',', '.');
    }
    return parse_number(text);
}

/// The row's cells. Several spaces in a row are one separator.
std::vector<std::string_view> cells_in_row(const CsvReader& reader) {
    std::vector<std::string_view> cells{reader.cells().begin(), reader.cells().end()};
    if (reader.separator() == ' ') {
        std::erase(cells, "");
    }
    return cells;
}

bool is_blank_row(const CsvReader& reader) {
    return std::ranges::all_of(reader.cells(), &std::string_view::empty);
}

struct TableStart {
    CsvReader first_row{"", ','};
    std::ptrdiff_t numbers = 0;
    std::string_view header;  // the last line with any text before that row
};

/// The first row is the first with a number in it, unless one of only words follows, as a header
/// does a title.
TableStart start_with(std::string_view text, char separator) {
    constexpr std::size_t lines_to_search = 100;
    TableStart start;
    for (CsvReader reader{text, separator}; reader.line() < lines_to_search;) {
        const bool is_comment = reader.skip_comment_mark();
        if (!reader.next() || (is_comment && start.numbers > 0)) {
            break;
        }
        const auto numbers = std::ranges::count_if(reader.cells(), [&](std::string_view cell) {
            return !is_comment && number_in_cell(cell, separator).has_value();
        });
        if (numbers > 0 && start.numbers > 0) {
            break;
        }
        if (numbers > 0) {
            start = {reader, numbers, start.header};
        } else if (!is_blank_row(reader) && start.numbers <= 1) {
            start = {.header = trim(reader.row_text())};
        }
    }
    return start;
}

/// NumPy puts spaces between numbers whatever is between the names, so those are split on their
/// own.
std::vector<std::string> names_in_header(std::string_view header, std::size_t width, char usual) {
    std::vector<std::string> names;
    for (const char separator : {usual, ',', ' '}) {
        CsvReader reader{header, separator};
        const auto cells = reader.next() ? cells_in_row(reader) : std::vector<std::string_view>{};
        if (cells.size() > names.size() && names.size() < width) {
            names = {cells.begin(), cells.end()};
        }
    }
    return names;
}

/// Whether a file's numbers could all be whole, with their marks grouping thousands.
struct MarkDoubt {
    bool has_unusual_mark = false;
    bool all_may_group = true;

    void note(std::string_view number, char separator) {
        if (const std::size_t mark = number.find_first_of(".,"); mark != std::string_view::npos) {
            has_unusual_mark = has_unusual_mark || number[mark] != (separator == ';' ? ',' : '.');
            all_may_group = all_may_group && may_group_thousands(number);
        }
    }
};

void add_table_row(Table& table, const CsvReader& reader, const std::string& name,
                   MarkDoubt& doubt) {
    const std::vector<std::string_view> cells = cells_in_row(reader);
    const std::size_t width = table.columns.size();
    if (reader.unclosed_quote() ||
        (cells.size() > width &&
         !std::ranges::all_of(std::span{cells}.subspan(width), &std::string_view::empty))) {
        throw InputError{"{}, line {}: the row has {} cells and the header {}; check its quotes, "
                         "separators and decimal marks",
                         name, reader.line(), cells.size(), width};
    }
    if (table.bytes.size() > 2 * max_file_bytes) {
        throw InputError{"{} has too many numbers for a CSV file; save it as .npy", name};
    }
    for (std::size_t i = 0; i < width; ++i) {
        const std::string_view cell = i < cells.size() ? cells[i] : "";
        const std::optional<double> number = number_in_cell(cell, reader.separator());
        if (number) {
            doubt.note(cell, reader.separator());
        } else if (table.columns[i].fault.empty()) {
            table.columns[i].fault = fmt::format(
                "has {} on line {}", cell.empty() ? "nothing" : in_quotes(cell), reader.line());
        }
        const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(number.value_or(0));
        table.bytes.append(bytes.data(), bytes.size());
    }
    ++table.rows;
}

}  // namespace

Table parse_csv_table(std::string_view text, const std::string& name) {
    TableStart start;
    for (const char separator : {';', '\t', '|', ',', ' '}) {
        if (TableStart other = start_with(text, separator); other.numbers > start.numbers) {
            start = std::move(other);
        }
    }
    if (const std::string_view line = trim(text);
        start.numbers == 0 && !line.empty() &&
        line.find_first_of("\r\n") == std::string_view::npos) {
        return {};  // only a header
    }
    CsvReader& reader = start.first_row;
    const std::size_t width = cells_in_row(reader).size();
    std::vector<std::string> names = names_in_header(start.header, width, reader.separator());
    if (start.numbers == 0 || std::max(width, names.size()) > max_csv_columns) {
        throw InputError{
            "{} must have rows of 1 to {} numbers, below a line that names the columns", name,
            format_count(max_csv_columns)};
    }
    Table table{.has_names = !names.empty()};
    names.resize(table.has_names ? names.size() : width);
    for (std::size_t i = 0; i < names.size(); ++i) {
        table.columns.push_back({.name = table.has_names ? names[i] : std::to_string(i),
                                 .offset = i * sizeof(double),
                                 .stride = names.size() * sizeof(double)});
    }
    MarkDoubt doubt;
    add_table_row(table, reader, name, doubt);
    while (reader.next()) {
        if (!is_blank_row(reader) && !trim(reader.row_text()).starts_with("# ")) {
            add_table_row(table, reader, name, doubt);
        }
    }
    if (doubt.has_unusual_mark && doubt.all_may_group) {
        table.notes.push_back(
            fmt::format("{}: read each point or comma in a number as a decimal mark; if "
                        "they group thousands, save the numbers without them",
                        name));
    }
    return table;
}

}  // namespace myriad::io
