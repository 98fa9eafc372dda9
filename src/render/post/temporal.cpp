#include "render/post/temporal.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace myriad::render {
namespace {

/// The Halton sequence mirrors the digits of `index` about the point. Any run of it is evenly
/// spread.
double halton(std::uint32_t index, std::uint32_t base) {
    double value = 0;
    for (double digit_size = 1.0 / base; index > 0; index /= base) {
        value += digit_size * (index % base);
        digit_size /= base;
    }
    return value;
}

}  // namespace

void TemporalAntialiasing::advance(const Shot& shot, bool is_used) {
    const Moment now{shot.camera, shot.size, shot.time};
    const bool goes_on =
        std::exchange(was_used_, is_used) && is_used && last_ && last_->size == now.size;
    frames_ = goes_on ? frames_ + 1 : 0;
    still_frames_ = goes_on && now == last_ ? std::min(still_frames_ + 1, 1000) : 0;
    picture_number_ += last_ ? 1U : 2U;
    before_last_ = last_.value_or(now);
    last_ = now;
}

ViewBlock TemporalAntialiasing::jittered_view() const {
    const Moment now = last_.value_or(before_last_);
    ViewBlock view = view_block(now.camera, now.size);
    view.time = static_cast<float>(now.time);
    view.previous_time = static_cast<float>(before_last_.time);
    view.previous_clip_from_relative =
        view_block(before_last_.camera, now.size, now.camera.eye).clip_from_relative;
    view.noise_frame = frames_;
    if (has_history()) {
        // A short cycle flickers least, and a long one converges furthest.
        const std::uint32_t index = 1 + (frames_ % (still_frames_ > 0 ? 1296 : 12));
        view.jitter = (dvec2{halton(index, 2), halton(index, 3)} - 0.5) / dvec2{now.size};
        view.clip_from_relative =
            glm::translate(mat4{1}, vec3{2.0F * view.jitter, 0}) * view.clip_from_relative;
    }
    return view;
}

std::vector<TargetDesc> TemporalAntialiasing::targets() {
    return {{.name = "smoothed"},
            {.name = "history", .history = true},
            {.name = "tracking", .history = true}};
}

Pass TemporalAntialiasing::pass(UniformBlock<ViewBlock>& view) const {
    const auto run = [this, &view](PassContext& pass) {
        pass.dispatch(pass.device().program({{"render/post/temporal.comp"}}),
                      {{"has_history", has_history() && pass.has_history("history")},
                       {"still_frames", still_frames_}});
        pass.replace("hdr", "smoothed");
        ViewBlock steady = jittered_view();
        steady.clip_from_relative =
            glm::translate(mat4{1}, vec3{-2.0F * steady.jitter, 0}) * steady.clip_from_relative;
        steady.jitter = vec2{0};
        view.send(steady);
    };
    return {"anti-alias",
            FrameStage::temporal_antialiasing,
            {"gbuffer", "distances", "previous_history", "previous_tracking"},
            {"smoothed", "history", "tracking", "hdr"},
            run,
            Accounting::host};
}

}  // namespace myriad::render
