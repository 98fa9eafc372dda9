// Reads a table of a TOML file, so that each error message names the file and the line.
#pragma once

#include "core/edited_files.hpp"
#include "core/param_spec.hpp"
#include "io/file.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace myriad::custom {

/// The readers throw an InputError for a wrong value. A key is required unless it has a `fallback`.
class Section {
public:
    [[nodiscard]] static Section of_file(const io::Path& file, const EditedFiles& edits = {});

    /// Refuses a file whose `format` is missing, or greater than `newest`.
    void require_format(int newest) const;

    /// Refuses any key that isn't in `known`, and suggests the nearest one that is.
    void allow(const std::vector<std::string>& known) const;

    /// Throws an InputError that names the key's line, or the table's line if the key is missing.
    [[noreturn]] void fail(std::string_view key, std::string_view message) const;

    /// Returns "FILE, line N", as fail() starts its message.
    [[nodiscard]] std::string place(std::string_view key) const;

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] Value value(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string> fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    [[nodiscard]] double number(std::string_view key, Range range,
                                std::optional<double> fallback = {}) const;
    [[nodiscard]] dvec3 vector(std::string_view key, dvec3 fallback) const;

    /// Reads an sRGB colour, "#rrggbb", and returns it as linear RGB.
    [[nodiscard]] vec3 color(std::string_view key, vec3 fallback) const;

    /// Returns the index of the key's text in `names`.
    [[nodiscard]] std::size_t choice(std::string_view key, const std::vector<std::string>& names,
                                     std::optional<std::string> fallback = {}) const;

    /// texts(), table() and tables() return an empty result if the key is missing. texts() takes a
    /// single string as a list of one.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] Section table(std::string_view key) const;
    [[nodiscard]] std::vector<Section> tables(std::string_view key) const;

    /// Returns the items of a list, or a lone value as a list of one.
    [[nodiscard]] std::vector<Value> values(std::string_view key) const;

    /// Returns the keys in the order in which the file has them.
    [[nodiscard]] std::vector<std::string> keys() const;

private:
    struct Table;  // is defined in section.cpp, so that this header needn't include toml++

    explicit Section(std::shared_ptr<const Table> table) : table_{std::move(table)} {}

    /// Returns the key's value, checked as if it were given to the parameter `spec`.
    [[nodiscard]] Value accepted(std::string_view key, ParamSpec spec) const;

    std::shared_ptr<const Table> table_;
};

}  // namespace myriad::custom
