// A table of numbers from a CSV or a NumPy file. docs/formats.md says what each may hold.
#pragma once

#include "io/file.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace myriad::io {

struct NumberType {
    enum class Kind : std::uint8_t { real, integer, whole };

    Kind kind = Kind::real;
    std::size_t bytes = 8;
    bool big_endian = false;
};

/// A strided view of a table's bytes.
struct Column {
    std::string name;
    NumberType type;
    std::size_t offset = 0;
    std::size_t stride = 0;
    double scale = 1;
    std::string fault;  // why it can't be read as numbers, if it can't
};

struct Table {
    std::string bytes;
    std::size_t rows = 0;
    std::vector<Column> columns;
    bool has_names = true;  // if not, the columns are called "0", "1" and so on
    std::vector<std::string> notes;

    [[nodiscard]] double at(std::size_t row, const Column& column) const;

    /// Writes a column's first `count` values as numbers of 32 bits, `stride` bytes apart. Returns
    /// the first row whose value such a number can't hold, if there is one.
    [[nodiscard]] std::optional<std::size_t> copy(const Column& column, std::size_t count,
                                                  NumberType::Kind kind, std::span<std::byte> out,
                                                  std::size_t stride) const;
};

/// These throw an InputError that starts with `name`.
[[nodiscard]] Table parse_npy(std::string bytes, const std::string& name);
[[nodiscard]] Table parse_csv_table(std::string_view text, const std::string& name);

}  // namespace myriad::io
