// Runs the [[kernels]] of a scene.toml: its own compute shaders, and the algorithms of src/compute.
#pragma once

#include "compute/compaction.hpp"
#include "compute/radix_sort.hpp"
#include "custom/run/kernel.hpp"

#include <map>

namespace myriad::custom {

class Steps {
public:
    explicit Steps(Resources& resources);

    /// With `timed`, each step is a pass of the frame.
    void run(When when, const host::TimedWork* timed = nullptr);

    /// Whether what those steps do depends on this parameter, or on the uniform of this name.
    [[nodiscard]] bool use(When when, const std::string& parameter) const;

    /// Whether the shader of a step that runs once has been reloaded since it ran.
    [[nodiscard]] bool set_up_has_changed() const;

private:
    using Repetition = std::optional<std::size_t>;

    void add_kernels(const std::vector<StepDefinition>& steps, bool repeats);
    void run(const StepDefinition& step, Repetition repetition);
    void run(const KernelDefinition& kernel, Repetition repetition);
    void run(const Group& group, Repetition repetition);
    void run(const Sort& sort, Repetition repetition);
    void run(const Scan& scan, Repetition repetition);
    void run(const Compact& compact, Repetition repetition);
    void run(const Grid& grid, Repetition repetition);
    void run(const Swap& swap, Repetition repetition);
    [[nodiscard]] std::unique_ptr<gpu::Profiler::Pass> pass(std::string_view name) const;

    /// Throws an InputError unless they have one size.
    void require_same_size(std::size_t a, std::size_t b, std::string_view step) const;

    Resources& resources_;
    std::map<const KernelDefinition*, Kernel> kernels_;
    std::vector<const Kernel*> set_up_by_;
    When when_ = When::once;  // of the steps that are running
    const host::TimedWork* timed_ = nullptr;
    std::optional<compute::RadixSort> sort_;
    std::optional<compute::PrefixSum> scan_;
    std::optional<compute::Compaction> compaction_;
};

}  // namespace myriad::custom
