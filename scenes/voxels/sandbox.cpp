#include "sandbox.hpp"

#include "myriad/utility.hpp"

#include <bit>

namespace myriad::voxels {
namespace {

/// The grid of 2 x 2 x 2 blocks in sand.comp (a Margolus neighbourhood) repeats its shifts every
/// four steps. So a chunk in which nothing could move for four steps is at rest.
constexpr std::uint32_t block_shifts = 4;

}  // namespace

Sandbox::Sandbox(gpu::Device& device, const voxel::World& start, std::uint32_t seed)
    : device_{device}, extent_{start.recipe().extent}, seed_{seed}, all_awake_until_{block_shifts},
      table_{device, start.side(), divide_rounding_up(extent_, start.side())},
      activities_across_{(extent_ / start.side()) + 1},
      activities_{device, "Activities", 0, {}, gpu::Paging::whole}, awake_{device},
      motion_{device, "Motions"}, places_{device, "Places", 0, {}, gpu::Paging::whole},
      picked_{device, "Picked"} {
    voxel::for_each_cell({ivec3{0}, ivec3{divide_rounding_up(extent_, start.side())}},
                         [&](ivec3 chunk) { keys_.push_back(voxel::Key::wrapping(chunk)); });
    const auto across = static_cast<std::size_t>(activities_across_);
    activities_.resize(across * across * across);
    activities_.fill_with_zeros();
}

void Sandbox::fill(const voxel::World& start, gpu::Items chunks) {
    std::vector<voxel::Chunk> made(chunks.end - chunks.first, voxel::Chunk{start.side()});
    parallel_for(made.size(), 1,
                 [&](std::size_t i) { made[i] = start.chunk(keys_[chunks.first + i]); });
    for (std::size_t i = 0; i < made.size(); ++i) {
        table_.put(keys_[chunks.first + i], made[i]);
    }
    filled_ = chunks.end;
}

std::vector<gpu::Uniform> Sandbox::activity_uniforms() const {
    return {{"side", table_.side()},
            {"activities_across", activities_across_},
            {"step_number", steps_},
            {"version", version_}};
}

void Sandbox::step() {
    if (!is_filled()) {
        return;
    }
    awake_.fill(device_.program({{"scenes/voxels/shaders/awake.comp"}}), activities_.size(),
                {gpu::read(activities_)},
                {{"side", table_.side()},
                 {"since", steps_ < all_awake_until_ ? 0 : steps_ + 1 - block_shifts}});
    motion_.array().fill_with_zeros();
    awake_.for_each(device_.program({{"scenes/voxels/shaders/sand.comp"}}),
                    {gpu::write("cells", table_.volume()), gpu::write(activities_),
                     gpu::write(motion_.array())},
                    joined(activity_uniforms(), {{"box", extent_}, {"seed", seed_}}));
    ++steps_;
    changed_ = true;
}

std::optional<CellChanges> Sandbox::take_changes() {
    if (!std::exchange(changed_, false)) {
        return std::nullopt;
    }
    const std::uint32_t ended = version_++;
    return CellChanges{&activities_, activities_across_,
                       std::exchange(all_changed_, false) ? 0 : ended};
}

const Sandbox::Motion& Sandbox::motion(bool wait) {
    if (wait) {
        motion_.fetch();
    } else {
        motion_.poll();
    }
    return motion_.latest();
}

void Sandbox::copy_to(voxel::World& world) const {
    std::size_t next = 0;
    for (int layer = 0; is_filled() && next < keys_.size(); ++layer) {
        for (const voxel::Chunk& chunk : table_.read_back(layer)) {
            world.replace(keys_[next++], chunk);
        }
    }
}

std::optional<Picked> Sandbox::pick(const Aim& aim) {
    if (!is_filled()) {
        return std::nullopt;
    }
    gpu::dispatch(device_, device_.program({{"scenes/voxels/shaders/pick.comp"}}), 1,
                  joined(table_.bindings(), {gpu::write(picked_.array())}),
                  joined(table_.uniforms(), {{"box", extent_},
                                             {"origin", aim.eye},
                                             {"ray", aim.ray},
                                             {"through_loose", aim.pouring}}));
    if (aim.exact) {
        picked_.fetch();
    } else {
        picked_.poll();
    }
    const PickResult& result = picked_.latest();
    return result.cell.empty() ? std::nullopt
                               : std::optional<Picked>{{result.place, result.before, result.cell}};
}

std::optional<int> Sandbox::pouring_ceiling(voxel::Cell cell) const {
    const bool loose =
        cell == voxel::cube(voxel::Natural::sand) || cell == voxel::cube(voxel::Natural::water);
    return loose ? std::optional{extent_ - 1} : std::nullopt;
}

void Sandbox::paint(std::span<const ivec3> places, voxel::Cell cell) {
    if (!std::exchange(in_stroke_, true)) {
        if (!snapshot_) {
            snapshot_.emplace(device_, table_.volume().desc());
        }
        snapshot_->copy_from(table_.volume());
        undone_ = false;
    }
    std::vector<ivec4> inside;
    for (const ivec3 place : places) {
        if (place == glm::clamp(place, 0, extent_ - 1)) {
            inside.emplace_back(place, 0);
        }
    }
    places_.assign(inside);
    gpu::dispatch(
        device_, device_.program({{"scenes/voxels/shaders/paint.comp"}}), inside.size(),
        {gpu::read(places_), gpu::write("cells", table_.volume()), gpu::write(activities_)},
        joined(activity_uniforms(), {{"paint", std::bit_cast<std::uint32_t>(cell)},
                                     {"only_into_air", pouring_ceiling(cell).has_value()}}));
    changed_ = true;
}

void Sandbox::swap_snapshot() {
    std::swap(snapshot_.value(), table_.volume());
    undone_ = !undone_;
    in_stroke_ = false;
    changed_ = all_changed_ = true;
    all_awake_until_ = steps_ + block_shifts;
}

}  // namespace myriad::voxels
