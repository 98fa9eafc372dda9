// A table of a TOML file, read so that each mistake names its file and line.
#pragma once

#include "core/param_spec.hpp"
#include "io/file.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace myriad::custom {

/// All of these throw an InputError. A key without a `fallback` must be there.
class Section {
public:
    [[nodiscard]] static Section of_file(const io::Path& file);

    /// Refuses a file whose `format` is missing, or later than this one.
    void require_format(int newest) const;

    /// Refuses any other key, and names the nearest.
    void allow(const std::vector<std::string>& known) const;

    /// At the key's line, or if it is missing, at the table's.
    [[noreturn]] void fail(std::string_view key, std::string_view message) const;

    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] Value value(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key,
                                   std::optional<std::string> fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback) const;
    [[nodiscard]] double number(std::string_view key, Range range,
                                std::optional<double> fallback = {}) const;
    [[nodiscard]] dvec3 vector(std::string_view key, dvec3 fallback) const;

    /// Linear, from "#rrggbb".
    [[nodiscard]] vec3 color(std::string_view key, vec3 fallback) const;

    /// The position of the key's text among `names`.
    [[nodiscard]] std::size_t choice(std::string_view key, const std::vector<std::string>& names,
                                     std::optional<std::string> fallback = {}) const;

    /// These are empty if the key is missing. A lone text counts as a list of one.
    [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
    [[nodiscard]] Section table(std::string_view key) const;
    [[nodiscard]] std::vector<Section> tables(std::string_view key) const;

    /// In the order of the file.
    [[nodiscard]] std::vector<std::string> keys() const;

private:
    struct Table;  // keeps the parser's header out of this one

    explicit Section(std::shared_ptr<const Table> table) : table_{std::move(table)} {}

    /// Checks the key's value as a parameter's would be.
    [[nodiscard]] Value accepted(std::string_view key, ParamSpec spec) const;

    std::shared_ptr<const Table> table_;
};

}  // namespace myriad::custom
