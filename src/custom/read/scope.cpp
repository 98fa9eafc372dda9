#include "custom/read/scope.hpp"

#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "custom/read/read_param.hpp"
#include "render/geometry/builtin_meshes.hpp"

#include <cmath>

namespace myriad::custom {
namespace {

bool is_numeric(const ParamSpec& spec) {
    return spec.type == ParamType::integer || spec.type == ParamType::number ||
           spec.type == ParamType::toggle;
}

bool is_count(const ParamSpec& spec) {
    return spec.type == ParamType::integer && spec.range.min >= 0;
}

bool has_few_values(const ParamSpec& spec) {
    return spec.type == ParamType::choice || spec.type == ParamType::toggle;
}

std::size_t index_among(const std::vector<std::string>& names, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

void require_few(const Section& section, std::string_view key, std::size_t count) {
    constexpr std::size_t most = 64;
    if (count > most) {
        section.fail(key, fmt::format("there are {} {}, and the limit is {}", count, key, most));
    }
}

std::vector<std::string> Scope::parameters(bool (*is_wanted)(const ParamSpec&)) const {
    std::vector<std::string> names;
    for (const ParamSpec& spec : scene.params) {
        if (is_wanted(spec)) {
            names.push_back(spec.name);
        }
    }
    return names;
}

/// The parameters that a parameter or a derived value depends on, or nothing if there is no such
/// name.
std::optional<std::set<std::string>> Scope::parameters_in(const std::string& name) const {
    if (std::ranges::count(parameters(is_numeric), name) > 0) {
        return std::set{name};
    }
    const auto found = std::ranges::find(scene.derived, name, &Derived::name);
    return found == scene.derived.end() ? std::nullopt : std::optional{found->formula.parameters};
}

Formula Scope::formula_of(const Section& section, std::string_view key, const Value& value) const {
    Formula result{.origin = fmt::format("{}: {}", section.place(key), key)};
    try {
        result.expression = Expression{to_text(value)};
    } catch (const InputError& error) {
        section.fail(key, error.what());
    }
    for (const std::string& name : result.expression.names()) {
        // Of a parameter and a buffer with one name, the buffer wins unless the other is a count.
        const std::size_t buffer = index_among(names_of(scene.buffers), name);
        const bool is_size =
            buffer < scene.buffers.size() && std::ranges::count(parameters(is_count), name) == 0;
        std::optional<std::set<std::string>> used =
            is_size ? size_of(buffer).parameters : parameters_in(name);
        if (is_size) {
            result.buffers.insert(name);
        }
        if (!used) {
            const std::vector<std::string> known = joined(
                joined(parameters(is_numeric), names_of(scene.derived)), names_of(scene.buffers));
            section.fail(key, fmt::format("{} may name a parameter that is a number, a derived "
                                          "value or an earlier buffer, not {}; {}",
                                          key, in_quotes(name), suggest(name, known)));
        }
        result.parameters.merge(*used);
    }
    return result;
}

Formula Scope::formula(const Section& section, std::string_view key) const {
    return formula_of(section, key, section.value(key));
}

Formula Scope::count(const Section& section, std::string_view key) const {
    if (!std::holds_alternative<std::string>(section.value(key))) {
        if (const double number = section.number(key, {0, 2e9}); std::trunc(number) != number) {
            section.fail(key, fmt::format("{} must be a whole number", key));
        }
    }
    return formula(section, key);
}

std::vector<Formula> Scope::formulas(const Section& section, std::string_view key,
                                     std::size_t size) const {
    const std::vector<Value> values = section.values(key);
    if (values.size() != 1 && values.size() != size) {
        section.fail(key, fmt::format("{} takes one number, or a list of {}", key, size));
    }
    std::vector<Formula> all(size);
    for (std::size_t i = 0; i < size; ++i) {
        all[i] = formula_of(section, key, values[i % values.size()]);
    }
    return all;
}

Formula Scope::size_of(std::size_t buffer) const {
    const BufferDefinition& sized = scene.buffers[buffer];
    return sized.size.value_or(
        Formula{Expression{sized.name}, "the size of " + sized.name, {}, {sized.name}});
}

std::size_t Scope::buffer(const Section& section, std::string_view key) const {
    static_cast<void>(section.text(key));  // which refuses a list, and a missing key
    return buffers(section, key).front();
}

std::vector<std::size_t> Scope::buffers(const Section& section, std::string_view key) const {
    const ResourceList listed = resources(section, key);
    if (!listed.images.empty()) {
        section.fail(key, fmt::format("{} takes buffers, and {} is an image", key,
                                      scene.images[listed.images.front()].name));
    }
    return listed.buffers;
}

ResourceList Scope::resources(const Section& section, std::string_view key,
                              const std::vector<std::string>& targets) const {
    const std::vector<std::string> known =
        joined(joined(names_of(scene.buffers), names_of(scene.images)), targets);
    ResourceList listed;
    for (const std::string& name : section.texts(key)) {
        const std::size_t index = index_among(known, name);
        if (index == known.size()) {
            section.fail(key, fmt::format("there is no buffer {}{}; {}",
                                          known.size() > scene.buffers.size() ? "or image " : "",
                                          in_quotes(name), suggest(name, known)));
        }
        if (index < scene.buffers.size()) {
            listed.buffers.push_back(index);
        } else if (std::ranges::count(targets, name) == 0) {
            listed.images.push_back(index - scene.buffers.size());
            if (scene.images[listed.images.back()].size.empty()) {
                section.fail(key, fmt::format("{} has no size, so only passes can use it", name));
            }
        }
    }
    return listed;
}

Conditions Scope::conditions(const Section& section) const {
    const Section only = section.table("only");
    only.allow(parameters(has_few_values));
    Conditions conditions;
    for (const std::string& name : only.keys()) {
        const ParamSpec& spec = *std::ranges::find(scene.params, name, &ParamSpec::name);
        std::vector<Value>& accepted = conditions[name];
        for (const Value& value : only.values(name)) {
            try {
                accepted.push_back(spec.accept(value));
            } catch (const InputError& error) {
                only.fail(name, error.what());
            }
        }
    }
    return conditions;
}

std::string Scope::file(const Section& section, std::string_view key,
                        const std::string& name) const {
    const io::Path path = (folder_ / name).lexically_normal();
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) {
        std::vector<std::string> others;
        for (const auto& other : std::filesystem::directory_iterator{folder_, unreadable}) {
            others.push_back(other.path().filename().string());
        }
        section.fail(key, fmt::format("there is no file {}; {}", in_quotes(name),
                                      nearest_name(name, others) ? suggest(name, others)
                                                                 : "paths start at this folder"));
    }
    return path.string();
}

std::string Scope::shader(const Section& section, std::string_view key,
                          std::string_view extension) const {
    if (!section.has(key)) {
        return "";
    }
    if (!section.text(key).ends_with(extension)) {
        section.fail(key, fmt::format("{} must be a file whose name ends in {}", key, extension));
    }
    return file(section, key, section.text(key));
}

std::vector<SourceChoice> Scope::meshes(const Section& section) const {
    const std::vector<std::string> own = parameters(is_mesh);
    const std::vector<std::string> known = joined(own, render::builtin_mesh_names());
    std::vector<SourceChoice> all;
    for (const std::string& name : section.texts("mesh")) {
        const std::size_t index = index_among(known, lower_case(name));
        if (name.find_first_of("./") != std::string::npos) {
            all.push_back({file(section, "mesh", name)});
        } else if (index < known.size()) {
            all.push_back({known[index], index < own.size()});
        } else {
            section.fail(
                "mesh", fmt::format("mesh can't be {}; {}", in_quotes(name), suggest(name, known)));
        }
    }
    if (all.empty()) {
        section.fail("mesh", "the key mesh is missing here; add it");
    }
    return all;
}

}  // namespace myriad::custom
