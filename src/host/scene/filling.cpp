#include "host/scene/filling.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace myriad::host {

void Filling::advance_once(const std::function<void(gpu::Items)>& fill) {
    if (!is_done()) {
        const std::size_t end = std::min(filled_ + segment_, total_);
        fill({filled_, end});
        filled_ = end;
    }
}

void Filling::advance(const Frame& frame, const std::function<void(gpu::Items)>& fill) {
    for (bool first = true; !is_done() && (first || frame.pace() != Pace::interactive);
         first = false) {
        advance_once(fill);
        if (frame.show_progress) {
            frame.show_progress(what_, filled_, total_);
        }
    }
}

std::vector<Caption> Filling::captions() const {
    if (is_done()) {
        return {};
    }
    return {{.place = {0.5F, 0.9F},
             .title = fmt::format("{}: {}%", what_, 100 * filled_ / total_),
             .detail = fmt::format("{} of {}", format_count(filled_), format_count(total_))}};
}

}  // namespace myriad::host
