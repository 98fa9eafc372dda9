#include "gpu/barriers.hpp"

namespace myriad::gpu {
namespace {

bool is_shader_write(const Access& access) {
    return access.writes && (access.use == Use::storage || access.use == Use::image);
}

}  // namespace

bool BarrierTracker::needs_barrier(const Access& access) const {
    const History& history = *access.history;
    const bool write_unseen =
        history.shader_write > covered_.at(static_cast<std::size_t>(access.use));
    const bool still_in_use = history.any_use > covered_by_any_;
    return write_unseen || (is_shader_write(access) && still_in_use);
}

UseMask BarrierTracker::before(std::span<const Access> accesses) {
    UseMask barriers = 0;
    for (const Access& access : accesses) {
        barriers |= needs_barrier(access) ? mask_of(access.use) : 0;
    }
    // A barrier isn't tied to a resource: it covers every command so far.
    for (std::size_t use = 0; use < use_count; ++use) {
        if ((barriers & mask_of(static_cast<Use>(use))) != 0) {
            covered_.at(use) = covered_by_any_ = commands_;
        }
    }
    ++commands_;
    for (const Access& access : accesses) {
        access.history->any_use = commands_;
        if (is_shader_write(access)) {
            access.history->shader_write = commands_;
        }
    }
    return barriers;
}

}  // namespace myriad::gpu
