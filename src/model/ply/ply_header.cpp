#include "model/ply/ply_header.hpp"

#include "core/text.hpp"
#include "model/faults.hpp"
#include "model/scan.hpp"

#include <array>

namespace myriad::model {
namespace {

constexpr auto ply_types = std::to_array<PlyType>({{"char", "int8", 1},
                                                   {"uchar", "uint8", 1, true, false},
                                                   {"short", "int16", 2},
                                                   {"ushort", "uint16", 2, true, false},
                                                   {"int", "int32", 4},
                                                   {"uint", "uint32", 4, true, false},
                                                   {"float", "float32", 4, false},
                                                   {"double", "float64", 8, false}});

PlyType ply_type(std::string_view name) {
    for (const PlyType& type : ply_types) {
        if (name == type.name || name == type.other_name) {
            return type;
        }
    }
    fail_as_damaged("its header has the unknown type {}", in_quotes(name));
}

PlyProperty ply_property(std::string_view line) {
    PlyProperty property;
    std::string_view type = take_word(line);
    if (type == "list") {
        property.length_type = ply_type(take_word(line));
        type = take_word(line);
    }
    property.type = ply_type(type);
    property.name = take_word(line);
    return property;
}

PlyElement ply_element(std::string_view line) {
    const std::string_view name = take_word(line);
    const std::optional<std::uint64_t> count = number_in<std::uint64_t>(take_word(line));
    if (!count) {
        fail_as_damaged("its header has no count for the element {}", in_quotes(name));
    }
    return {std::string{name}, *count};
}

}  // namespace

const PlyElement* PlyHeader::find(std::string_view element) const {
    const auto found = std::ranges::find(elements, element, &PlyElement::name);
    return found == elements.end() ? nullptr : &*found;
}

std::uint64_t PlyHeader::count_of(std::string_view element) const {
    const PlyElement* const found = find(element);
    return found == nullptr ? 0 : found->count;
}

PlyHeader take_ply_header(std::string_view& file) {
    if (file.starts_with("\xEF\xBB\xBF")) {
        file.remove_prefix(3);
    }
    if (lower_case(trim(take_line(file))) != "ply") {
        fail_as_damaged("it doesn't start as a PLY file does");
    }
    PlyHeader header;
    while (!file.empty()) {
        std::string_view line = take_line(file);
        const std::string_view keyword = take_word(line);
        if (keyword == "format") {
            header.format = take_word(line);
        } else if (keyword == "element") {
            header.elements.push_back(ply_element(line));
        } else if (keyword == "property" && !header.elements.empty()) {
            header.elements.back().properties.push_back(ply_property(line));
        } else if (keyword == "comment" && take_word(line) == "TextureFile") {
            header.textures.emplace_back(trim(line));
        } else if (keyword == "end_header") {
            return header;
        }
    }
    fail_as_cut_short("it ends in its header");
}

}  // namespace myriad::model
