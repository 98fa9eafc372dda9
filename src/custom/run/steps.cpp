#include "custom/run/steps.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace myriad::custom {
namespace {

/// Makes an algorithm when it is first used, so that a scene holds no buffers for the others.
template <class Algorithm>
Algorithm& made(std::optional<Algorithm>& algorithm, const Resources& resources) {
    return algorithm ? *algorithm : algorithm.emplace(resources.host().device());
}

}  // namespace

Steps::Steps(Resources& resources) : resources_{resources} {
    add_kernels(resources.definition().steps, false);
}

void Steps::add_kernels(const std::vector<StepDefinition>& steps, bool repeats) {
    for (const StepDefinition& step : steps) {
        if (const auto* const kernel = std::get_if<KernelDefinition>(&step.work)) {
            kernels_.try_emplace(kernel, resources_, *kernel, repeats || step.repeat);
        } else if (const auto* const group = std::get_if<Group>(&step.work)) {
            add_kernels(group->steps, step.repeat.has_value());
        }
    }
}

bool Steps::use(When when, const std::string& parameter) const {
    const auto is_in = [&](const Formula& formula) {
        return formula.parameters.contains(parameter);
    };
    return std::ranges::any_of(
        resources_.definition().all_steps(), [&](const StepDefinition* step) {
            const auto* const kernel = std::get_if<KernelDefinition>(&step->work);
            const auto* const grid = std::get_if<Grid>(&step->work);
            return step->when == when &&
                   (step->only.contains(parameter) || (step->repeat && is_in(*step->repeat)) ||
                    (kernel != nullptr && kernels_.at(kernel).uses(parameter)) ||
                    (grid != nullptr &&
                     std::ranges::any_of(joined(grid->half_size, {grid->reach}), is_in)));
        });
}

bool Steps::set_up_has_changed() const {
    return std::ranges::any_of(set_up_by_, &Kernel::is_new);
}

void Steps::run(When when, const host::TimedWork* timed) {
    when_ = when;
    timed_ = timed;
    if (when == When::once) {
        set_up_by_.clear();
    }
    for (const StepDefinition& step : resources_.definition().steps) {
        if (step.when == when) {
            run(step, std::nullopt);
        }
    }
}

std::unique_ptr<gpu::Profiler::Pass> Steps::pass(std::string_view name) const {
    return timed_ == nullptr
               ? nullptr
               : std::make_unique<gpu::Profiler::Pass>(timed_->profiler(), name, gpu::Owner::scene);
}

void Steps::run(const StepDefinition& step, Repetition repetition) {
    constexpr double most_repetitions = 1024;
    const Values& values = resources_.values;
    const std::size_t times = step.repeat ? values.count(*step.repeat, most_repetitions) : 1;
    for (std::size_t i = 0; i < times && values.hold(step.only); ++i) {
        std::visit([&](const auto& work) { this->run(work, step.repeat ? i : repetition); },
                   step.work);
    }
}

void Steps::run(const Group& group, Repetition repetition) {
    for (const StepDefinition& member : group.steps) {
        run(member, repetition);
    }
}

void Steps::run(const KernelDefinition& kernel, Repetition repetition) {
    const auto timed = pass(io::Path{kernel.shader}.stem().string());
    kernels_.at(&kernel).run(when_ == When::once ? SimulationTime{} : resources_.values.now,
                             repetition);
    if (when_ == When::once) {
        set_up_by_.push_back(&kernels_.at(&kernel));
    }
}

void Steps::require_same_size(std::size_t a, std::size_t b, std::string_view step) const {
    const gpu::Array& first = resources_.buffer(a);
    const gpu::Array& second = resources_.buffer(b);
    if (first.size() != second.size()) {
        throw InputError{"{0} needs buffers of one size, but {1} has {2} elements and {3} has {4}; "
                         "give {3} size = \"{1}\" in {5}",
                         step,
                         first.name(),
                         format_count(first.size()),
                         second.name(),
                         format_count(second.size()),
                         definition_name};
    }
}

void Steps::run(const Sort& sort, Repetition /*repetition*/) {
    require_same_size(sort.keys, sort.values, "a sort");
    const auto timed = pass("sort " + resources_.buffer(sort.keys).name());
    made(sort_, resources_)
        .run(resources_.buffer(sort.keys), resources_.buffer(sort.values), sort.bits);
}

void Steps::run(const Scan& scan, Repetition /*repetition*/) {
    const auto timed = pass("scan " + resources_.buffer(scan.numbers).name());
    made(scan_, resources_).run(resources_.buffer(scan.numbers));
}

void Steps::run(const Compact& compact, Repetition /*repetition*/) {
    require_same_size(compact.flags, compact.indices, "a compaction");
    const auto timed = pass("compact " + resources_.buffer(compact.flags).name());
    gpu::Array& total = resources_.buffer(compact.total);
    total.fill_with_zeros();  // which is the total of no flags at all
    made(compaction_, resources_)
        .run(resources_.buffer(compact.flags), resources_.buffer(compact.indices), total);
}

void Steps::run(const Grid& grid, Repetition /*repetition*/) {
    const Values& values = resources_.values;
    const vec3 half_size{values.number(grid.half_size[0]), values.number(grid.half_size[1]),
                         values.number(grid.half_size[2])};
    const float longest = std::max({half_size.x, half_size.y, half_size.z});
    if (std::min({half_size.x, half_size.y, half_size.z}) < 0 || longest < 1e-9F ||
        longest > 1e9F) {
        throw InputError{"{} must be from 0 to 1e9, and not 0 along all three axes",
                         grid.half_size[0].origin};
    }
    const auto timed = pass("grid");
    // Wider cells find the same neighbours, and keep a flat grid from having too many.
    const float reach = std::max(static_cast<float>(values.number(grid.reach)), longest / 2048);
    compute::SpatialGrid& cells = resources_.grid(grid.items);
    cells.build(resources_.buffer(grid.items), grid.position, half_size, reach);
    if (grid.sorted) {
        require_same_size(grid.items, *grid.sorted, "a grid");
        cells.reorder(resources_.buffer(grid.items), resources_.buffer(*grid.sorted));
    }
}

void Steps::run(const Swap& swap, Repetition /*repetition*/) {
    const auto& [buffers, images] = swap.pair;
    if (buffers.empty()) {
        std::swap(resources_.image(images[0]), resources_.image(images[1]));
    } else {
        require_same_size(buffers[0], buffers[1], "a swap");
        resources_.buffer(buffers[0]).swap_elements(resources_.buffer(buffers[1]));
    }
}

}  // namespace myriad::custom
