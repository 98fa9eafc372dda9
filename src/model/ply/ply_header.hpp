// The header of a PLY file, which lists the elements (such as vertices and faces) and their
// properties.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::model {

struct PlyType {
    std::string_view name;
    std::string_view other_name;
    std::size_t size = 0;
    bool is_whole = true;
    bool is_signed = true;
};

struct PlyProperty {
    std::string name;
    PlyType type;
    std::optional<PlyType> length_type;  // set only if the property is a list
};

struct PlyElement {
    std::string name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    std::string format;
    std::vector<std::string> textures;
    std::vector<PlyElement> elements;

    /// The first element of that name, or null.
    [[nodiscard]] const PlyElement* find(std::string_view element) const;
    [[nodiscard]] std::uint64_t count_of(std::string_view element) const;
};

/// Parses the header and removes it from the front of `file`, which leaves the body.
[[nodiscard]] PlyHeader take_ply_header(std::string_view& file);

}  // namespace myriad::model
