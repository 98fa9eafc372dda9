#include "custom/run/values.hpp"

#include "core/lists.hpp"
#include "core/ramp.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::custom {
namespace {

/// Sets a colour, and the uniforms of a Gradient in shaders/custom/gradient.glsl. The last stop is
/// repeated to fill the array.
void add_colors(std::vector<gpu::Uniform>& uniforms, const std::string& name, const Ramp& ramp) {
    uniforms.emplace_back(name, ramp.at(0));
    for (std::size_t i = 0; i < Ramp::most_stops; ++i) {
        const Ramp::Stop& stop = ramp.stops[std::min(i, ramp.stops.size() - 1)];
        uniforms.emplace_back(fmt::format("{}.stops[{}].color", name, i), stop.value);
        uniforms.emplace_back(fmt::format("{}.stops[{}].place", name, i), stop.place);
    }
}

/// A bit for each key, as shaders/custom/input.glsl numbers them.
ivec4 key_bits(const std::u32string& keys) {
    glm::uvec4 bits{0};
    for (const char32_t key : keys) {
        const std::uint32_t code = key >= U'←' && key <= U'↓' ? key - U'←' : key;
        if (code < 128) {
            bits[static_cast<int>(code / 32)] |= 1U << (code % 32);
        }
    }
    return ivec4{bits};
}

}  // namespace

std::string_view parameter_of(std::string_view uniform) {
    return uniform.substr(0, uniform.find_first_of(".["));
}

Values::Values(const host::Host& host, const host::SceneParams& params,
               const Definition& definition)
    : host_{host}, params_{params}, definition_{definition} {
    refresh();
}

void Values::refresh() {
    from_parameters_.clear();
    for (const ParamSpec& spec : definition_.params) {
        const Value& value = params_.at(spec.name).value();
        if (spec.type == ParamType::colors) {
            add_colors(from_parameters_, spec.name,
                       *Ramp::parse(Ramp::Kind::colors, to_text(value)));
        }
        std::visit(
            [&]<class T>(const T& held) {
                if constexpr (std::is_arithmetic_v<T>) {
                    numbers_[spec.name] = static_cast<double>(held);
                }
            },
            value);
    }
    for (const auto& [name, formula] : definition_.derived) {
        from_parameters_.emplace_back(name, numbers_[name] = number(formula));
    }
}

void Values::set_size(const std::string& buffer, std::size_t size) {
    sizes_[buffer] = static_cast<double>(size);
}

double Values::number(const Formula& formula) const {
    const double value = formula.expression.value([&](const std::string& name) {
        return (formula.buffers.contains(name) ? sizes_ : numbers_).at(name);
    });
    if (!(std::abs(value) < 1e30)) {
        throw InputError{
            "{} comes to {}; look for a division by 0, or the root of a negative number",
            formula.origin, value};
    }
    return value;
}

std::size_t Values::count(const Formula& formula, double most) const {
    const double value = std::floor(number(formula) + 1e-6);  // 0.29 * 100 is just below 29
    if (value < 0 || value > most) {
        throw InputError{"{} comes to {}, and must be from 0 to {}", formula.origin, value,
                         format_count(static_cast<std::uint64_t>(most))};
    }
    return static_cast<std::size_t>(value);
}

std::string Values::text(const SourceChoice& choice) const {
    return choice.is_parameter ? to_text(params_.at(choice.name).value()) : choice.name;
}

bool Values::hold(const Conditions& conditions) const {
    return std::ranges::all_of(conditions, [&](const auto& condition) {
        return std::ranges::count(condition.second, params_.at(condition.first).value()) > 0;
    });
}

bool Values::depends_on(std::string_view uniform, const std::string& parameter) const {
    const auto derived = std::ranges::find(definition_.derived, uniform, &Derived::name);
    return parameter_of(uniform) == parameter || (derived != definition_.derived.end() &&
                                                  derived->formula.parameters.contains(parameter));
}

void Values::take(const host::Input& input) {
    const host::Input before = std::exchange(input_, input);
    input_.pressed = input.pressed || before.pressed;
    std::ranges::copy_if(
        before.keys_pressed, std::back_inserter(input_.keys_pressed),
        [&](char32_t key) { return std::ranges::count(input.keys_pressed, key) == 0; });
}

void Values::forget_presses() {
    input_.pressed = false;
    input_.keys_pressed.clear();
}

std::vector<gpu::Uniform> Values::uniforms(const SimulationTime& at) const {
    return joined(from_parameters_, {{"time", at.time},
                                     {"dt", at.dt},
                                     {"steps", at.steps},
                                     {"pointer.eye", host_.camera().eye},
                                     {"pointer.ray", input_.ray.value_or(dvec3{0})},
                                     {"pointer.over", input_.ray.has_value()},
                                     {"pointer.held", input_.held},
                                     {"pointer.pressed", input_.pressed},
                                     {"keys.held", key_bits(input_.keys_held)},
                                     {"keys.pressed", key_bits(input_.keys_pressed)}});
}

std::vector<std::string> Values::uniform_names() const {
    std::vector<std::string> names{given_uniforms.begin(), given_uniforms.end()};
    for (const Params::Entry& entry : params_.entries()) {
        names.push_back(entry.spec.name);
    }
    std::ranges::transform(definition_.derived, std::back_inserter(names), &Derived::name);
    return names;
}

}  // namespace myriad::custom
