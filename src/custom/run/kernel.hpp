// Runs one of the compute shaders of a scene.toml, with its buffers, images and uniforms.
#pragma once

#include "custom/run/checked_program.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::custom {

class Kernel {
public:
    Kernel(Resources& resources, const KernelDefinition& definition, bool repeats);

    /// Whether the kernel's output depends on this parameter, or on the uniform of this name.
    [[nodiscard]] bool uses(const std::string& parameter) const;

    /// Whether this version of the shader has yet to run, as after a reload.
    [[nodiscard]] bool is_new() const { return program_.is_new(); }

    void run(const SimulationTime& now, std::optional<std::size_t> repetition);

private:
    void run_indirectly(std::size_t most, const std::vector<gpu::Binding>& bindings,
                        std::vector<gpu::Uniform> uniforms);

    Resources& resources_;
    const KernelDefinition& definition_;
    CheckedProgram program_;
    std::vector<gpu::Uniform> mesh_uniforms_;
    std::optional<gpu::ArrayOf<gpu::DispatchCommand>> dispatches_;
};

}  // namespace myriad::custom
