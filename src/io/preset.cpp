#include "io/preset.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace myriad::io {
namespace {

std::string place_of(const toml::node& node, const Path& path) {
    return fmt::format("{}, line {}", path.string(), node.source().begin.line);
}

toml::table parse_toml(const Path& path) {
    std::string text = read_text(path);
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    // Each dot in a key is a table within a table, and the parser recurses into them.
    constexpr std::ptrdiff_t most_dots = 4000;
    if (std::ranges::count(text, '.') > most_dots) {
        throw InputError{"{} has over {} dots, which is more than a preset can nest", path.string(),
                         most_dots};
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError{"{}, line {}: not valid TOML: {}", path.string(),
                         error.source().begin.line, error.description()};
    }
}

std::optional<Value> value_of(const toml::node& node) {
    if (const toml::array* const list = node.as_array()) {
        const bool numbers = std::ranges::all_of(*list, &toml::node::is_number);
        if (!numbers || list->size() != 3) {
            return std::nullopt;
        }
        return dvec3{list->at(0).value_or(0.0), list->at(1).value_or(0.0),
                     list->at(2).value_or(0.0)};
    }
    if (node.is_boolean()) {
        return node.value<bool>();
    }
    if (node.is_integer()) {
        return node.value<std::int64_t>();
    }
    if (node.is_floating_point()) {
        return node.value<double>();
    }
    return node.value<std::string>();
}

/// TOML reads `camera.eye` as a table within a table; here it becomes one name again.
void flatten(const toml::table& table, const std::string& prefix, const Path& path,
             std::vector<Setting>& settings) {
    for (const auto& [key, node] : table) {
        const std::string name = prefix + std::string{key.str()};
        if (const toml::table* const inner = node.as_table()) {
            flatten(*inner, name + '.', path, settings);
        } else if (const std::optional<Value> value = value_of(node)) {
            settings.push_back({name, *value, place_of(node, path)});
        } else {
            throw InputError{"{}: {} must be a number, true or false, a \"string\" or [x, y, z]",
                             place_of(node, path), name};
        }
    }
}

void check_format(const toml::table& file, const Path& path) {
    const std::int64_t format = file["format"].value_exact<std::int64_t>().value_or(0);
    if (format < 1) {
        throw InputError{"{} doesn't say its format; start it with format = {}", path.string(),
                         preset_format};
    }
    if (format > preset_format) {
        throw InputError{"{} has format {}, and this Myriad reads up to {}; update Myriad",
                         path.string(), format, preset_format};
    }
}

void check_keys(const toml::table& file, const Path& path) {
    const std::vector<std::string> known{"format", "scene", "summary", "size", "params"};
    for (const auto& [key, node] : file) {
        if (std::ranges::count(known, key.str()) == 0) {
            const bool mistyped = nearest_name(key.str(), known).has_value();
            throw InputError{"{}: unknown key {}; {}", place_of(node, path), in_quotes(key.str()),
                             mistyped ? suggest(key.str(), known) : "parameters go under [params]"};
        }
    }
}

ivec2 size_of(const toml::node& node, const Path& path) {
    const toml::node_view<const toml::node> list{node};
    const ivec2 size{list[0].value_or(0), list[1].value_or(0)};
    if (size != glm::clamp(size, 1, longest_picture_side) || list[2]) {
        throw InputError{"{}: size must be [width, height], each from 1 to {}",
                         place_of(node, path), longest_picture_side};
    }
    return size;
}

/// Whether a byte sequence is UTF-8, which is all that TOML can hold.
bool fits_toml(std::string text) {
    std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
    try {
        return toml::parse("#" + text).empty();
    } catch (const toml::parse_error&) {
        return false;
    }
}

std::string toml_text(const Value& value) {
    if (const auto* const on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    if (const auto* const vector = std::get_if<dvec3>(&value)) {
        return fmt::format("[{}, {}, {}]", vector->x, vector->y, vector->z);
    }
    if (const auto* const text = std::get_if<std::string>(&value)) {
        if (!fits_toml(*text)) {
            throw InputError{"a preset can't hold {}, which is not UTF-8; rename the file",
                             in_quotes(*text)};
        }
        std::ostringstream out;
        out << toml::toml_formatter{toml::value{*text}, toml::format_flags::allow_unicode_strings};
        return out.str();
    }
    return to_text(value);
}

}  // namespace

Preset load_preset(const Path& path) {
    const toml::table file = parse_toml(path);
    check_format(file, path);
    check_keys(file, path);
    Preset preset{.scene = file["scene"].value_or(std::string{}),
                  .summary = file["summary"].value_or(std::string{})};
    if (preset.scene.empty()) {
        throw InputError{"{} names no scene; add a line like scene = \"NAME\"", path.string()};
    }
    if (const toml::node* const size = file.get("size")) {
        preset.size = size_of(*size, path);
    }
    if (const toml::node* const params = file.get("params")) {
        if (!params->is_table()) {
            throw InputError{"{}: params must be a table, [params]", place_of(*params, path)};
        }
        flatten(*params->as_table(), "", path, preset.settings);
    }
    return preset;
}

void save_preset(const Path& path, const Preset& preset) {
    std::string text =
        fmt::format("format = {}\nscene = {}\n", preset_format, toml_text(preset.scene));
    if (!preset.summary.empty()) {
        text += fmt::format("summary = {}\n", toml_text(preset.summary));
    }
    if (preset.size) {
        text += fmt::format("size = [{}, {}]\n", preset.size->x, preset.size->y);
    }
    text += "\n[params]\n";
    for (const Setting& setting : preset.settings) {
        text += fmt::format("{} = {}\n", setting.key, toml_text(setting.value));
    }
    write_file(path, text);
}

}  // namespace myriad::io
