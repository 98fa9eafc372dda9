#include "custom/read/section.hpp"

#include "core/color.hpp"
#include "core/error.hpp"
#include "core/ramp.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "io/toml/toml.hpp"
#include "io/toml/toml_text.hpp"

#include <algorithm>

namespace myriad::custom {

namespace {

std::optional<Value> scalar_in(const toml::node& node) {
    if (node.is_boolean()) {
        return node.value_or(false);
    }
    if (node.is_integer()) {
        return node.value_or(std::int64_t{0});
    }
    if (node.is_floating_point()) {
        return node.value_or(0.0);
    }
    return node.is_string() ? std::optional<Value>{node.value_or(std::string{})} : std::nullopt;
}

}  // namespace

struct Section::Table {
    io::Path file;
    std::shared_ptr<const toml::table> root;
    const toml::table* entries = nullptr;  // null if the file has no such table

    [[nodiscard]] const toml::node* find(std::string_view key) const {
        return entries == nullptr ? nullptr : entries->get(key);
    }
    [[nodiscard]] Section inner(const toml::table* table) const {
        return Section{std::make_shared<const Table>(Table{file, root, table})};
    }
};

Section Section::of_file(const io::Path& file, const EditedFiles& edits) {
    const auto edit = edits.find(file);
    const auto root = std::make_shared<const toml::table>(io::parse_toml(
        edit == edits.end() ? io::read_toml_text(file) : io::mended_toml_text(edit->second, file),
        file));
    return Table{file, root}.inner(root.get());
}

void Section::require_format(int newest) const {
    if (!has("format")) {
        fail("format", fmt::format("the format is missing; start with format = {}", newest));
    }
    if (const double format = number("format", {1, 1e9}); format > newest) {
        fail("format",
             fmt::format("this is format {}, and this Myriad reads up to {}; update Myriad", format,
                         newest));
    }
}

void Section::allow(const std::vector<std::string>& known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(known, key) == 0) {
            fail(key, fmt::format("unknown key {}; {}", in_quotes(key), suggest(key, known)));
        }
    }
}

void Section::fail(std::string_view key, std::string_view message) const {
    throw InputError{"{}: {}", place(key), message};
}

std::string Section::place(std::string_view key) const {
    const toml::node* const node = has(key) ? table_->find(key) : table_->entries;
    const std::uint32_t line = node == nullptr ? 1 : std::max(node->source().begin.line, 1U);
    return fmt::format("{}, line {}", table_->file.string(), line);
}

bool Section::has(std::string_view key) const {
    return table_->find(key) != nullptr;
}

Value Section::value(std::string_view key) const {
    if (!has(key)) {
        fail(key, fmt::format("the key {} is missing here; add it", key));
    }
    if (const std::optional<Value> scalar = scalar_in(*table_->find(key))) {
        return *scalar;
    }
    const toml::node_view<const toml::node> node{table_->find(key)};
    if (!node[0].is_number() || !node[1].is_number() || !node[2].is_number() || node[3]) {
        fail(key, fmt::format("{} takes one value, or for a vector, [x, y, z]", key));
    }
    return dvec3{node[0].value_or(0.0), node[1].value_or(0.0), node[2].value_or(0.0)};
}

Value Section::accepted(std::string_view key, ParamSpec spec) const {
    const Value given = value(key);
    spec.name = key;
    try {
        return spec.accept(given);
    } catch (const InputError& error) {
        fail(key, error.what());
    }
}

std::string Section::text(std::string_view key, std::optional<std::string> fallback) const {
    if (!has(key) && fallback) {
        return std::move(*fallback);
    }
    if (has(key) && !table_->find(key)->is_string()) {
        fail(key, fmt::format("{} must be a \"text in quotes\"", key));
    }
    return to_text(value(key));
}

bool Section::flag(std::string_view key, bool fallback) const {
    return has(key) ? std::get<bool>(accepted(key, {.type = ParamType::toggle})) : fallback;
}

double Section::number(std::string_view key, Range range, std::optional<double> fallback) const {
    if (!has(key) && fallback) {
        return *fallback;
    }
    return std::get<double>(accepted(key, {.type = ParamType::number, .range = range}));
}

dvec3 Section::vector(std::string_view key, dvec3 fallback) const {
    const ParamSpec spec{.type = ParamType::vector, .range = {-1e9, 1e9}};
    return has(key) ? std::get<dvec3>(accepted(key, spec)) : fallback;
}

vec3 Section::color(std::string_view key, vec3 fallback) const {
    if (!has(key)) {
        return fallback;
    }
    const std::string given = to_text(value(key));
    const std::optional<Ramp> ramp = Ramp::parse(Ramp::Kind::colors, "0:" + given);
    if (!ramp || ramp->stops.size() != 1) {
        fail(key,
             fmt::format("{} must be a colour like \"#ffcc66\", not {}", key, in_quotes(given)));
    }
    const vec4 srgb = ramp->at(0);
    return {srgb_to_linear(srgb.r), srgb_to_linear(srgb.g), srgb_to_linear(srgb.b)};
}

std::size_t Section::choice(std::string_view key, const std::vector<std::string>& names,
                            std::optional<std::string> fallback) const {
    const std::string name = text(key, std::move(fallback));
    const auto found = std::ranges::find(names, lower_case(name));
    if (found == names.end()) {
        fail(key, fmt::format("{} can't be {}; {}", key, in_quotes(name), suggest(name, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<std::string> Section::texts(std::string_view key) const {
    if (!has(key)) {
        return {};
    }
    const toml::array* const list = table_->find(key)->as_array();
    if (list == nullptr) {
        return {text(key)};
    }
    std::vector<std::string> all;
    for (const toml::node& node : *list) {
        if (!node.is_string()) {
            fail(key, fmt::format(R"({} must be a list of texts, like ["a", "b"])", key));
        }
        all.push_back(node.value_or(std::string{}));
    }
    return all;
}

std::vector<Value> Section::values(std::string_view key) const {
    if (!has(key) || !table_->find(key)->is_array()) {
        return {value(key)};
    }
    std::vector<Value> all;
    for (const toml::node& node : *table_->find(key)->as_array()) {
        const std::optional<Value> item = scalar_in(node);
        if (!item) {
            fail(key, fmt::format("{} must be a list of plain values", key));
        }
        all.push_back(*item);
    }
    return all;
}

Section Section::table(std::string_view key) const {
    if (has(key) && !table_->find(key)->is_table()) {
        fail(key, fmt::format("{} must be a table with keys of its own", in_quotes(key)));
    }
    return table_->inner(has(key) ? table_->find(key)->as_table() : nullptr);
}

std::vector<Section> Section::tables(std::string_view key) const {
    std::vector<Section> all;
    if (has(key)) {
        if (!table_->find(key)->is_array_of_tables()) {
            fail(key, fmt::format("start each of the {0} with [[{0}]], in double brackets", key));
        }
        for (const toml::node& node : *table_->find(key)->as_array()) {
            all.push_back(table_->inner(node.as_table()));
        }
    }
    return all;
}

std::vector<std::string> Section::keys() const {
    std::vector<std::string> names;
    if (table_->entries != nullptr) {
        for (const auto& entry : *table_->entries) {
            names.emplace_back(entry.first.str());
        }
    }
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
        const toml::source_position start = table_->find(name)->source().begin;
        return std::pair{start.line, start.column};
    });
    return names;
}

}  // namespace myriad::custom
