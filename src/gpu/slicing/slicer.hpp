// Submits heavy work in slices. OpenGL can't stop a draw or a dispatch once it has started, and
// Windows resets a GPU that is busy with one for two seconds (timeout detection and recovery). So
// while work is slow, or its cost is unknown, each call is cut into parts that are waited for.
// Quick frames go to the driver as they are.
#pragma once

#include "core/stopwatch.hpp"
#include "gpu/slicing/slice_sizes.hpp"

#include <functional>

namespace myriad::gpu {

class Slicer {
public:
    /// After a frame that took longer than this, the next is sliced. A sliced frame may take
    /// twice as long.
    static constexpr double slow_frame_ms = 150;

    /// Is called after each slice. It may throw, which abandons the rest of the work.
    using Watch = std::function<void()>;

    /// Work is sliced only while a Scope lives, so that code which times the GPU is left alone.
    class Scope {
    public:
        Scope(Slicer& slicer, Watch watch);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Slicer& slicer_;
        Watch outer_watch_;
        bool was_in_scope_;
    };

    /// Lets the slicer's own calls through to the driver, uncounted and untraced.
    class Submitting {
    public:
        explicit Submitting(Slicer& slicer);
        Submitting(const Submitting&) = delete;
        Submitting& operator=(const Submitting&) = delete;
        ~Submitting() { slicer_.submitting_ = false; }

    private:
        Slicer& slicer_;
    };

    /// Something has changed, so the cost of the work up to the end of the next frame is unknown.
    /// If that frame is paused, so is the cost of the first frame that has a step.
    void start_small();

    void begin_frame(bool has_steps);

    /// Waits for the last slice, if there is one.
    void finish();

    [[nodiscard]] bool is_slicing() const { return in_scope_ && slicing_; }
    [[nodiscard]] bool is_submitting() const { return submitting_; }

    /// The time that this frame's slices have taken so far, without the compiling of shaders.
    [[nodiscard]] double busy_ms() const { return busy_ms_; }

    /// How many slices have been waited for since the device was made.
    [[nodiscard]] std::size_t slices() const { return slices_; }

    /// The quick way for a run of small calls with one program, such as a draw for each object,
    /// which reading the clock would slow down. Returns true, and counts the call, if it leaves
    /// room in the slice. The caller then hands it to the driver as it is.
    [[nodiscard]] bool admit(SliceSizes::Work work, std::uint64_t amount);

    /// These three need a Submitting. After a call, submitted() waits if that filled the slice.
    [[nodiscard]] std::uint64_t room(SliceSizes::Work work);
    void submitted(SliceSizes::Work work, std::uint64_t amount);
    void wait();

private:
    /// The calls that admit() has let through, and that `sizes_` doesn't know of yet.
    struct Run {
        SliceSizes::Work work;
        std::uint64_t room = 0;
        std::uint64_t admitted = 0;
    };

    void end_run();

    SliceSizes sizes_;
    Run run_;
    Watch watch_;
    bool in_scope_ = false;
    bool slicing_ = false;
    bool changed_ = false;
    bool changed_since_step_ = false;
    bool submitting_ = false;
    Stopwatch since_frame_began_;
    Stopwatch since_slice_began_;
    Stopwatch since_counted_;
    double slice_busy_ms_ = 0;  // in calls and waits, as opposed to the CPU's work between them
    double busy_ms_ = 0;
    std::size_t slices_ = 0;
};

}  // namespace myriad::gpu
