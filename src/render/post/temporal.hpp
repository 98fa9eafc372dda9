// What temporal anti-aliasing (TAA) remembers on the CPU: the last camera, and how many frames
// there have been. shaders/render/post/temporal.comp has the method.
#pragma once

#include "render/frame/frame_state.hpp"

namespace myriad::render {

class TemporalAntialiasing {
public:
    /// Call it once for each picture, with whether that one uses TAA.
    void advance(const Shot& shot, bool is_used);

    /// The next picture has nothing to do with the last.
    void forget() { last_.reset(); }

    /// Something may have changed, even if the time and the camera haven't.
    void disturb() { still_frames_ = -1; }

    [[nodiscard]] bool is_paused_at(double time) const { return last_ && last_->time == time; }

    /// Without history, a picture has no jitter and needs another kind of anti-aliasing.
    [[nodiscard]] bool has_history() const { return frames_ > 0; }

    /// Counts up by one from each picture to the next, and by more after a cut.
    [[nodiscard]] std::uint64_t picture_number() const { return picture_number_; }

    /// The camera's view, with this frame's jitter and with the last frame's camera.
    [[nodiscard]] ViewBlock jittered_view() const;

    [[nodiscard]] static std::vector<TargetDesc> targets();

    /// Blends "hdr" with its history, and takes the jitter out of the view for the passes after it.
    [[nodiscard]] Pass pass(UniformBlock<ViewBlock>& view) const;

private:
    struct Moment {
        Camera camera;
        ivec2 size{0};
        double time = 0;

        bool operator==(const Moment&) const = default;
    };

    std::optional<Moment> last_;
    Moment before_last_;
    bool was_used_ = false;
    std::uint32_t frames_ = 0;  // that the history has seen
    int still_frames_ = 0;
    std::uint64_t picture_number_ = 0;
};

}  // namespace myriad::render
