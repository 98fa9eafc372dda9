#include "app/window/window_state.hpp"

#include "app/output/json.hpp"
#include "core/files_read.hpp"

#include <algorithm>
#include <utility>

namespace myriad::app {
namespace {

constexpr int window_state_format = 1;
constexpr std::uintmax_t largest_state_bytes = 16U << 10U;

WindowState state_from(const Json& json) {
    if (json.at("format") != window_state_format) {
        return {};
    }
    WindowState state{.maximised = json.value("maximised", false),
                      .scene = json.value("scene", ""),
                      .adaptive_quality = json.value("adaptive_quality", true),
                      .full_screen = json.value("full_screen", false),
                      .text_size = std::clamp(json.value("text_size", 1.0F), 0.75F, 2.0F)};
    if (json.contains("size")) {
        // Clamp the size, so that the window never reopens too small to find.
        const dvec2 size{json["size"].at(0).get<double>(), json["size"].at(1).get<double>()};
        state.size = glm::clamp(size, dvec2{320, 200}, dvec2{16'384});
    }
    return state;
}

Json state_json(const WindowState& state) {
    Json json{{"format", window_state_format}};
    if (state.size) {
        json["size"] = {state.size->x, state.size->y};
    }
    json["maximised"] = state.maximised;
    json["scene"] = state.scene;
    if (!state.adaptive_quality) {
        json["adaptive_quality"] = false;
    }
    if (state.full_screen) {
        json["full_screen"] = true;
    }
    if (state.text_size != 1) {
        json["text_size"] = state.text_size;
    }
    return json;
}

}  // namespace

WindowState load_window_state(const io::Path& file) {
    try {
        return std::filesystem::file_size(file) > largest_state_bytes
                   ? WindowState{}
                   : state_from(Json::parse(io::read_text(file)));
    } catch (const std::exception&) {
        return {};
    }
}

std::string name_to_reopen(const host::Target& target) {
    const host::SceneInfo& scene = *target.scene;
    const bool names_preset = !scene.is_folder() && target.title.starts_with(scene.name + ':');
    return names_preset ? target.title : scene.address();
}

WindowStateFile::WindowStateFile(std::optional<io::Path> file)
    : file_{std::move(file)}, state_{file_ ? load_window_state(*file_) : WindowState{}},
      saved_{state_} {}

std::string WindowStateFile::take_scene() {
    const std::string scene = std::exchange(state_.scene, {});
    return save() ? scene : "";
}

void WindowStateFile::note(const WindowState& now) {
    constexpr int lasting_frames = 120;
    if (std::exchange(state_, now) != now) {
        frames_to_wait_ = lasting_frames;
    } else if (std::exchange(frames_to_wait_, std::max(frames_to_wait_ - 1, 0)) == 1) {
        save();
    }
}

bool WindowStateFile::save() {
    if (file_ && state_ != saved_) {
        try {
            std::filesystem::create_directories(file_->parent_path());
            FilesRead::forget(*file_);
            io::write_file(*file_, json_text(state_json(state_)));
        } catch (const std::exception&) {
            return false;
        }
        saved_ = state_;
    }
    return true;
}

}  // namespace myriad::app
