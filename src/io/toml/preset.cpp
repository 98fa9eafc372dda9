#include "io/toml/preset.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "io/toml/toml.hpp"
#include "io/toml/toml_text.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

namespace myriad::io {
namespace {

std::string place_of(const toml::node& node, const Path& path) {
    return fmt::format("{}, line {}", path.string(), node.source().begin.line);
}

/// A TOML table's entries, keyed by their names in lower case.
using Entries = std::map<std::string, const toml::node*>;

void add_entry(Entries& entries, const std::string& name, const toml::node& node,
               const Path& path) {
    if (!entries.emplace(name, &node).second) {
        throw InputError{"{}: {} is set twice; remove one", place_of(node, path), in_quotes(name)};
    }
}

std::string plain_name(const toml::key& key) {
    return lower_case(trim(key.str()));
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
             Entries& entries) {
    for (const auto& [key, node] : table) {
        if (const toml::table* const inner = node.as_table()) {
            flatten(*inner, prefix + plain_name(key) + '.', path, entries);
        } else {
            add_entry(entries, prefix + plain_name(key), node, path);
        }
    }
}

std::vector<Setting> settings_of(const toml::node& params, const Path& path) {
    if (!params.is_table()) {
        throw InputError{"{}: params must be a table, [params]", place_of(params, path)};
    }
    Entries entries;
    flatten(*params.as_table(), "", path, entries);
    std::vector<Setting> settings;
    for (const auto& [name, node] : entries) {
        const std::optional<Value> value = value_of(*node);
        if (!value) {
            throw InputError{"{}: {} must be a number, true or false, a \"string\" or [x, y, z], "
                             "where a comma is no decimal mark",
                             place_of(*node, path), in_quotes(name)};
        }
        settings.push_back({name, *value, place_of(*node, path)});
    }
    return settings;
}

toml::node_view<const toml::node> entry_of(const Entries& entries, const std::string& name) {
    return toml::node_view<const toml::node>{entries.contains(name) ? entries.at(name) : nullptr};
}

void check_format(const Entries& file, const Path& path) {
    const std::int64_t format = entry_of(file, "format").value_exact<std::int64_t>().value_or(0);
    if (format < 1) {
        throw InputError{"{} doesn't say its format as a number; start it with format = {}",
                         path.string(), preset_format};
    }
    if (format > preset_format) {
        throw InputError{"{} has format {}, and this Myriad reads up to {}; update Myriad",
                         path.string(), format, preset_format};
    }
}

void check_keys(const Entries& file, const Path& path) {
    const std::vector<std::string> known{"format", "scene", "summary", "size", "params"};
    for (const auto& [key, node] : file) {
        if (std::ranges::count(known, key) == 0) {
            const bool mistyped = nearest_name(key, known).has_value();
            throw InputError{"{}: unknown key {}; {}", place_of(*node, path), in_quotes(key),
                             mistyped ? suggest(key, known) : "parameters go under [params]"};
        }
    }
}

/// Reads a width or a height. Returns 0 unless it is a whole number of pixels within the limit.
int side_of(toml::node_view<const toml::node> node) {
    const double side = node.value_or(0.0);
    return side >= 1 && side <= longest_picture_side && side == std::trunc(side)
               ? static_cast<int>(side)
               : 0;
}

ivec2 size_of(const toml::node& node, const Path& path) {
    const toml::node_view<const toml::node> list{node};
    const ivec2 size{side_of(list[0]), side_of(list[1])};
    if (size.x == 0 || size.y == 0 || list[2]) {
        throw InputError{"{}: size must be [width, height], each from 1 to {}",
                         place_of(node, path), longest_picture_side};
    }
    return size;
}

std::string toml_text(const Value& value) {
    if (const auto* const on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    if (const auto* const vector = std::get_if<dvec3>(&value)) {
        return fmt::format("[{}, {}, {}]", vector->x, vector->y, vector->z);
    }
    if (const auto* const text = std::get_if<std::string>(&value)) {
        if (!utf8::is_valid(*text)) {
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
    const toml::table root = parse_toml(read_toml_text(path), path);
    Entries file;
    for (const auto& [key, node] : root) {
        add_entry(file, plain_name(key), node, path);
    }
    check_format(file, path);
    check_keys(file, path);
    Preset preset{.scene = std::string{trim(entry_of(file, "scene").value_or(std::string{}))},
                  .summary = entry_of(file, "summary").value_or(std::string{})};
    if (preset.scene.empty()) {
        throw InputError{"{} names no scene; add a line like scene = \"NAME\"", path.string()};
    }
    if (const toml::node* const size = entry_of(file, "size").node()) {
        preset.size = size_of(*size, path);
    }
    if (const toml::node* const params = entry_of(file, "params").node()) {
        preset.settings = settings_of(*params, path);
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
        // TOML reads `look.ao` as a key of the table `look`, which a value called `look` rules out.
        const std::string table = setting.key.substr(0, setting.key.find('.'));
        const bool clashes =
            table != setting.key && std::ranges::count(preset.settings, table, &Setting::key) > 0;
        text += fmt::format("{} = {}\n", clashes ? toml_text(setting.key) : setting.key,
                            toml_text(setting.value));
    }
    write_file(path, text);
}

}  // namespace myriad::io
