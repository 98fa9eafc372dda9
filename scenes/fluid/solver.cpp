#include "solver.hpp"

#include "myriad/math.hpp"

#include <cstddef>

namespace myriad::fluid {
namespace {

/// In cells for each substep. An explicit method becomes unstable if sound is much faster.
constexpr double sound_speed = 0.66;

/// Eight particles fill each cell of a box. They are laid layer by layer, from the floor up.
ivec3 first_box(const Settings& settings, ivec3 cells) {
    ivec3 box = 2 * cells;
    if (settings.start == Start::dam) {
        const double layers = std::max(double{settings.dam} * box.y, 1.0);
        const double length = std::ceil(settings.count / (layers * box.z));
        box.x = static_cast<int>(std::clamp<double>(length, 1, box.x));
    }
    return box;
}

}  // namespace

Solver::Solver(host::Host& host, const Settings& settings, Tank& tank)
    : host_{host}, settings_{settings}, tank_{tank},
      drops_{host.table<Drop>("Drops", {},
                              {{"pos", gpu::float3, offsetof(Drop, position)},
                               {"vel", gpu::float3, offsetof(Drop, velocity)},
                               {"density", gpu::float1, offsetof(Drop, density)},
                               {"foam", gpu::float1, offsetof(Drop, foam)}})},
      sorted_{host.table<Drop>("Sorted", {}, drops_.layout().fields)},
      sums_{host.table<ivec4>("Sums", {})}, nodes_{host.table<vec4>("Nodes", {})},
      blocks_{host.device()} {
    const glm::u64vec3 nodes{tank.cells() + 3};  // one layer lies beyond each wall
    const auto grid_bytes_each = static_cast<std::size_t>(5 / settings.fill);
    host.require_room(settings.count, 0, (2 * sizeof(Drop)) + 8 + grid_bytes_each);
    gpu::require_within(
        host.device().limits(), &gpu::Limits::storage_block_bytes,
        std::max(settings.count * sizeof(Drop), nodes.x * nodes.y * nodes.z * sizeof(vec4)),
        "So high a count, with this fill,");
    drops_.resize(settings.count);
    for (gpu::Array* const array : std::initializer_list<gpu::Array*>{&sums_, &nodes_}) {
        array->resize(nodes.x * nodes.y * nodes.z);
        array->fill_with_zeros();
    }
    host.dispatch(host.kernel("scenes/fluid/shaders/fill.comp"), drops_.size(),
                  {gpu::write(drops_), tank.binding()},
                  joined(tank.uniforms(), {{"box", first_box(settings, tank.cells())}}));
}

/// The liquid is squeezed by g h / c^2 at the depth h, where c is the speed of sound. A longer
/// substep makes sound slower, so this keeps the squeeze at the floor to 7%.
double Solver::pace() const {
    const dvec3 size = settings_.tank;
    const double level = double{settings_.fill} * size.y;
    const double slope = std::sin(glm::radians(2 * double{std::abs(settings_.tilt)}));
    const double depth = std::max(level, std::sqrt(level * size.x * slope));  // in the low corner
    const double slowest_sound = std::sqrt(std::max(settings_.gravity.get(), 9.81) * depth / 0.07);
    const double longest = sound_speed * double{tank_.cell()} / slowest_sound;
    return std::min(longest * settings_.substeps / host::fixed_step, 1.0);
}

void Solver::step(const host::Step& step, const Stirring& stirring) {
    const double dt = pace() * double{step.dt()} / settings_.substeps;
    const double share = std::min(double{step.dt()} / host::fixed_step,
                                  1.0);  // so that a display's rate changes nothing
    for (std::uint32_t i = 0; i < settings_.substeps && dt > 0; ++i) {
        constexpr std::uint32_t substeps_between_sorts = 4;
        if (substeps_++ % substeps_between_sorts == 0) {
            sort(step);
        }
        tank_.move(dt);
        substep(step, {{"dt", dt},
                       {"stiffness", std::pow(sound_speed * share, 2)},
                       {"thickness", 0.22 * double{settings_.viscosity} * share},
                       {"substep", substeps_},
                       {"down", glm::conjugate(tank_.turn()) * -y_axis},
                       {"rod.place", stirring.place},
                       {"rod.axis", stirring.axis},
                       {"rod.velocity", stirring.velocity},
                       {"rod.radius", stirring.radius}});
    }
}

/// Puts the particles of each block of 4 x 4 x 4 cells side by side.
void Solver::sort(const host::Step& step) {
    const auto pass = step.pass("sort");
    blocks_.build(drops_, "pos", tank_.half_size(), 4 * tank_.cell());
    blocks_.reorder(drops_, sorted_);
    drops_.swap_elements(sorted_);
}

void Solver::substep(const host::Step& step, std::vector<gpu::Uniform> uniforms) {
    constexpr std::size_t lanes = 128;  // as in shaders/transfer.comp
    uniforms = blocks_.uniforms(joined(tank_.uniforms(), uniforms));
    const bool is_shared = settings_.atomics == Atomics::shared;
    step.dispatch(host_.kernel("scenes/fluid/shaders/transfer.comp",
                               {is_shared ? "SHARED_SUMS" : "GLOBAL_SUMS"}),
                  lanes * blocks_.cell_count(),
                  blocks_.bindings(
                      {gpu::write(drops_), gpu::read(nodes_), gpu::write(sums_), tank_.binding()}),
                  uniforms);
    step.dispatch(host_.kernel("scenes/fluid/shaders/nodes.comp"), nodes_.size(),
                  {gpu::write(sums_), gpu::write(nodes_), tank_.binding()}, uniforms);
}

}  // namespace myriad::fluid
