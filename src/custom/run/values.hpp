// The numbers of a running TOML scene, for its formulas and as uniforms: its parameters, what is
// derived from them, the clock, the pointer and the keys.
#pragma once

#include "custom/definition.hpp"
#include "host/scene/scene.hpp"

#include <map>
#include <string>
#include <vector>

namespace myriad::custom {

/// The simulation's clock, which shaders get as the uniforms `time`, `dt` and `steps`.
struct SimulationTime {
    double time = 0;
    float dt = 0;
    std::uint64_t steps = 0;
};

class Values {
public:
    Values(const host::Host& host, const host::SceneParams& params, const Definition& definition);

    /// Call it when a parameter has changed.
    void refresh();

    /// Lets formulas name a buffer, for its size.
    void set_size(const std::string& buffer, std::size_t size);

    /// These throw an InputError that names the formula's line. A count is rounded down.
    [[nodiscard]] double number(const Formula& formula) const;
    [[nodiscard]] std::size_t count(const Formula& formula, double most = 2e9) const;

    [[nodiscard]] std::string text(const SourceChoice& choice) const;
    [[nodiscard]] bool hold(const Conditions& conditions) const;

    /// Whether a uniform's value follows from this parameter.
    [[nodiscard]] bool depends_on(std::string_view uniform, const std::string& parameter) const;

    /// A press counts until forget_presses(), so that no step misses it.
    void take(const host::Input& input);
    void forget_presses();

    /// Returns all the uniforms but those of the plain parameters, which the host sets.
    [[nodiscard]] std::vector<gpu::Uniform> uniforms(const SimulationTime& at) const;
    [[nodiscard]] std::vector<gpu::Uniform> uniforms() const { return uniforms(now); }

    /// The names of all the uniforms that something sets.
    [[nodiscard]] std::vector<std::string> uniform_names() const;

    SimulationTime now;

private:
    const host::Host& host_;
    const host::SceneParams& params_;
    const Definition& definition_;
    std::map<std::string, double> numbers_;
    std::map<std::string, double> sizes_;
    std::vector<gpu::Uniform> from_parameters_;
    host::Input input_;
};

/// Returns the parameter that a uniform belongs to: "palette" for "palette.stops[2].color".
[[nodiscard]] std::string_view parameter_of(std::string_view uniform);

}  // namespace myriad::custom
