#include "gpu/slicing/slicer.hpp"

#include "gpu/resources/handle.hpp"

#include <utility>

namespace myriad::gpu {

Slicer::Scope::Scope(Slicer& slicer, Watch watch)
    : slicer_{slicer}, outer_watch_{std::exchange(slicer.watch_, std::move(watch))},
      was_in_scope_{std::exchange(slicer.in_scope_, true)} {}

Slicer::Scope::~Scope() {
    slicer_.watch_ = std::move(outer_watch_);
    slicer_.in_scope_ = was_in_scope_;
}

Slicer::Submitting::Submitting(Slicer& slicer) : slicer_{slicer} {
    slicer.end_run();
    slicer.submitting_ = true;
    slicer.since_counted_ = {};
}

void Slicer::start_small() {
    run_ = {};
    sizes_ = {};
    slicing_ = changed_ = changed_since_step_ = true;
}

void Slicer::begin_frame(bool has_steps) {
    end_run();
    changed_ = changed_ || (has_steps && changed_since_step_);
    changed_since_step_ = changed_since_step_ && !has_steps;
    if (!slicing_) {
        sizes_ = {};  // they are from before the quick frames, when the work was different
    }
    // The waits can double a frame's time, which would then keep it sliced for ever.
    const bool was_slow = since_frame_began_.lap_ms() > slow_frame_ms * (slicing_ ? 2 : 1);
    slicing_ = std::exchange(changed_, false) || was_slow;
    busy_ms_ = 0;
}

void Slicer::finish() {
    const Submitting submitting{*this};
    wait();
}

bool Slicer::admit(SliceSizes::Work work, std::uint64_t amount) {
    if (work.program != run_.work.program || run_.room == 0) {
        return false;
    }
    if (amount < run_.room - run_.admitted) {
        run_.admitted += amount;
        return true;
    }
    slice_busy_ms_ += run_.admitted > 0 ? since_counted_.lap_ms() : 0;
    return false;
}

void Slicer::end_run() {
    const Run ended = std::exchange(run_, {});
    sizes_.add(ended.work, ended.admitted);
}

std::uint64_t Slicer::room(SliceSizes::Work work) {
    if (sizes_.is_empty()) {
        since_slice_began_ = {};
    }
    return sizes_.room(work);
}

void Slicer::submitted(SliceSizes::Work work, std::uint64_t amount) {
    sizes_.add(work, amount);
    slice_busy_ms_ += since_counted_.lap_ms();  // a software driver does the work in the call
    if (sizes_.is_full()) {
        wait();
    } else if (!sizes_.is_empty()) {
        run_ = {work, sizes_.room(work)};
    }
}

void Slicer::wait() {
    end_run();
    if (sizes_.is_empty()) {
        return;
    }
    Fence{}.wait();
    const double busy_ms = std::exchange(slice_busy_ms_, 0) + since_counted_.lap_ms();
    busy_ms_ += sizes_.has_new_program() ? 0 : busy_ms;
    sizes_.close(since_slice_began_.ms());
    ++slices_;
    if (watch_) {
        watch_();
    }
}

}  // namespace myriad::gpu
