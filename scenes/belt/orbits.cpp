#include "orbits.hpp"

#include "myriad/compute.hpp"

namespace myriad::belt {
namespace {

constexpr std::size_t orbit_bytes = 16;
constexpr std::size_t cell_bytes = 32;
constexpr std::size_t rock_batch_bytes = 4 * gpu::batch_items;

gpu::Array plain_orbits(const host::Host& host, std::size_t count) {
    const gpu::Layout layout{orbit_bytes,
                             {{"radius", gpu::float1, 0},
                              {"start", gpu::uint1, 4},
                              {"height", gpu::float1, 8},
                              {"size", gpu::float1, 12}}};
    return {host.device(), {"Orbits", layout, count}};
}

gpu::Array make_orbits(const host::Host& host, const Settings& settings, std::size_t materials) {
    if (settings.layout == Layout::plain) {
        host.require_room_to_cull(settings.count, 0, orbit_bytes, materials);
        return plain_orbits(host, settings.count);
    }
    host.require_room_to_cull_batches(settings.count, cell_bytes + rock_batch_bytes, materials);
    return {
        host.device(),
        {"Batches", {rock_batch_bytes}, gpu::batches_for(settings.count), gpu::Paging::per_batch}};
}

/// Cells are about as long as they are wide, and flatter, so that those on top can hide the rest.
ivec2 strata_for(std::size_t count) {
    constexpr double width_over_length = 0.1;
    const auto batches = static_cast<double>(gpu::batches_for(count));
    const double layers = std::clamp(std::round(std::cbrt(batches) / 10), 1.0, 16.0);
    return {std::max(std::sqrt(width_over_length * batches / layers), 1.0), layers};
}

}  // namespace

Orbits::Orbits(host::Host& host, const Settings& settings, const Ring& ring, std::size_t materials)
    : host_{host}, ring_{ring}, count_{settings.count},
      array_{make_orbits(host, settings, materials)},
      cells_{host.device(),
             {"Cells",
              {cell_bytes},
              settings.layout == Layout::packed ? array_.size() : 0,
              gpu::Paging::per_batch}},
      inside_{host.table("Inside", std::vector<std::uint32_t>(8192 + 1))},
      filling_{"Scattering rocks", count_, 1U << 24U} {
    host.dispatch(host.kernel("scenes/belt/density.comp"), inside_.size(), {gpu::write(inside_)},
                  {{"rock", ring.rock}});
    compute::PrefixSum{host.device()}.run(inside_);
    filling_.advance_once([&](gpu::Items items) { scatter(items, array_); });
}

std::vector<const gpu::Array*> Orbits::buffers() const {
    return cells_.size() > 0 ? std::vector<const gpu::Array*>{&array_, &cells_}
                             : std::vector{&array_};
}

void Orbits::scatter(const host::Frame& frame) {
    filling_.advance(frame, [&](gpu::Items items) {
        const auto pass = frame.pass("scatter");
        scatter(items, array_);
    });
}

void Orbits::scatter(gpu::Items items, gpu::Array& into) const {
    const bool packed = into.paging() == gpu::Paging::per_batch;
    host_.dispatch(host_.kernel("scenes/belt/scatter.comp",
                                std::vector<std::string>(packed ? 1 : 0, "PACKED")),
                   items, {gpu::read(inside_), gpu::write(cells_), gpu::write(into)},
                   {{"strata", strata_for(count_)},
                    {"rock", ring_.rock},
                    {"thickness", ring_.thickness},
                    {"lane", dvec2{lane_radius, ring_.lane_height}}});
}

const gpu::Array& Orbits::unpacked() const {
    if (array_.paging() != gpu::Paging::per_batch) {
        return array_;
    }
    unpacked_.reset();
    host_.require_room(count_, 0, orbit_bytes);
    scatter(count_, unpacked_.emplace(plain_orbits(host_, count_)));
    return *unpacked_;
}

}  // namespace myriad::belt
