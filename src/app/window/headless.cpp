#include "app/window/headless.hpp"

#include "app/window/egl.hpp"
#include "app/window/shader_folders.hpp"
#include "app/window/window.hpp"
#include "core/error.hpp"
#include "edit/documents.hpp"

namespace myriad::app {
namespace {

/// Stands in for EGL where there is none.
namespace hidden_window {

[[maybe_unused]] std::vector<std::string> device_names() {
    return {"the display's GPU, in a hidden window"};
}

[[maybe_unused]] std::shared_ptr<void> open_context(std::optional<int> device_index) {
    if (device_index.value_or(0) != 0) {
        throw InputError{"--device is {}, but this build has only device 0; `myriad info` says how "
                         "to choose a GPU",
                         device_index.value_or(0)};
    }
    return std::make_shared<Window>(Window::Desc{.size = ivec2{1}, .hidden = true});
}

[[maybe_unused]] GLADloadfunc load_function() {
    return Window::load_function();
}

}  // namespace hidden_window

#ifdef MYRIAD_WITHOUT_EGL
namespace offscreen = hidden_window;
#else
namespace offscreen = egl;
#endif

}  // namespace

std::vector<std::string> headless_devices() {
    return offscreen::device_names();
}

Headless::Headless(std::optional<int> device_index, bool minimum_limits)
    : context_{offscreen::open_context(device_index)},
      device_{{offscreen::load_function(), shader_folders(), minimum_limits}} {}

Headless::Headless(const Options& options) : Headless{options.device, options.minimum_limits} {
    for (auto& [file, text] : options.edits ? edit::saved_edits() : EditedFiles{}) {
        device_.programs().edit(file, std::move(text));
    }
}

}  // namespace myriad::app
