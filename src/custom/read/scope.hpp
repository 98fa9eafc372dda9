// Reads the keys that refer to something: to a file, or to what the scene.toml has declared so far.
#pragma once

#include "custom/definition.hpp"
#include "custom/read/section.hpp"

#include <algorithm>

namespace myriad::custom {

template <class Named>
[[nodiscard]] std::vector<std::string> names_of(const std::vector<Named>& things) {
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), &Named::name);
    return names;
}

/// Refuses more than 64 parameters, buffers, fields or anything else.
void require_few(const Section& section, std::string_view key, std::size_t count);

/// Each reader throws an InputError with the key's line, and the nearest name to a wrong one.
class Scope {
public:
    Scope(const Definition& declared, io::Path folder)
        : scene{declared}, folder_{std::move(folder)} {}

    /// Reads a number, or an expression in quotes. A count's number must be whole.
    [[nodiscard]] Formula formula(const Section& section, std::string_view key) const;
    [[nodiscard]] Formula count(const Section& section, std::string_view key) const;

    /// Reads a list of `size` of them, or one for all.
    [[nodiscard]] std::vector<Formula> formulas(const Section& section, std::string_view key,
                                                std::size_t size) const;

    [[nodiscard]] std::size_t buffer(const Section& section, std::string_view key) const;
    [[nodiscard]] std::vector<std::size_t> buffers(const Section& section,
                                                   std::string_view key) const;

    /// The size of a buffer.
    [[nodiscard]] Formula size_of(std::size_t buffer) const;

    /// Reads a list of buffers and images. Names that are among `targets` are left out.
    [[nodiscard]] ResourceList resources(const Section& section, std::string_view key,
                                         const std::vector<std::string>& targets = {}) const;

    /// Reads the key `only`.
    [[nodiscard]] Conditions conditions(const Section& section) const;

    [[nodiscard]] std::string file(const Section& section, std::string_view key,
                                   const std::string& name) const;

    /// Reads a shader whose name ends in `extension`. If the key is missing, the result is empty.
    [[nodiscard]] std::string shader(const Section& section, std::string_view key,
                                     std::string_view extension) const;

    /// Reads the key `mesh`.
    [[nodiscard]] std::vector<SourceChoice> meshes(const Section& section) const;

    [[nodiscard]] std::vector<std::string> parameters(bool (*is_wanted)(const ParamSpec&)) const;

    const Definition& scene;

private:
    [[nodiscard]] Formula formula_of(const Section& section, std::string_view key,
                                     const Value& value) const;
    [[nodiscard]] std::optional<std::set<std::string>> parameters_in(const std::string& name) const;

    io::Path folder_;
};

}  // namespace myriad::custom
