#include "core/params.hpp"

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace myriad {

std::size_t Params::declare(ParamSpec spec) {
    if (find(spec.name) != nullptr) {
        throw std::logic_error{fmt::format("the parameter {} is declared twice", spec.name)};
    }
    spec.initial = spec.accept(spec.initial);
    entries_.push_back({.spec = std::move(spec)});
    return entries_.size() - 1;
}

const Params::Entry* Params::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.name == name; });
    return found == entries_.end() ? nullptr : &*found;
}

std::size_t Params::index_of(std::string_view name) const {
    if (const Entry* const entry = find(lower_case(name))) {
        return static_cast<std::size_t>(entry - entries_.data());
    }
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        names.push_back(entry.spec.name);
    }
    throw InputError{"there is no parameter {}; {}", in_quotes(name), suggest(name, names)};
}

void Params::set(const Setting& setting) {
    try {
        Entry& entry = entries_[index_of(setting.key)];
        entry.chosen = entry.spec.accept(setting.value);
    } catch (const InputError& error) {
        if (setting.origin.empty()) {
            throw;
        }
        throw InputError{"{}: {}", setting.origin, error.what()};
    }
}

void Params::reset(std::string_view name) {
    entries_[index_of(name)].chosen.reset();
}

void Params::set_default(std::string_view name, const Value& value) {
    ParamSpec& spec = entries_[index_of(name)].spec;
    spec.initial = spec.accept(value);
}

std::vector<Setting> Params::chosen() const {
    std::vector<Setting> settings;
    for (const Entry& entry : entries_) {
        if (entry.chosen) {
            settings.push_back({.key = entry.spec.name, .value = *entry.chosen});
        }
    }
    return settings;
}

}  // namespace myriad
