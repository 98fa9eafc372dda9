#include "ui/shell/overlays.hpp"

#include "edit/code_actions.hpp"

#include <algorithm>
#include <array>

namespace myriad::ui {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 22> keys{{
    {"Drag", "Orbit, or look around when flying"},
    {"Right drag", "Look around"},
    {"Middle drag, Shift+drag", "Pan"},
    {"Wheel", "Zoom"},
    {"W A S D, Q E", "Fly, down and up; Shift is faster"},
    {"C", "Switch between orbiting and flying"},
    {"R", "Reset the camera"},
    {"Space", "Pause"},
    {"Full stop", "One step"},
    {"[ and ]", "Slower and faster"},
    {"L", "The lesson"},
    {"Page Up, Page Down", "Turn its steps"},
    {"Enter", "Press its next \"show me\""},
    {"I", "The inspector"},
    {"Click", "Follow an instance in the inspector"},
    {"F2", "The editor; Esc takes the keys back"},
    {"H", "Hide the panels"},
    {"F12 or P", "Save a screenshot"},
    {"Ctrl+O, Ctrl+S", "Open a file; save a preset"},
    {"Esc", "The gallery, and back"},
    {"F1 or ?", "This list"},
    {"Ctrl+Q", "Quit"},
}};

void show_caption(const host::Caption& caption, const Fonts& fonts, Rect over) {
    const std::string id = fmt::format("Caption {} {}", caption.place.x, caption.place.y);
    const Floating window{id.c_str(),
                          over.corner + over.size * caption.place,
                          vec2{0.5F},
                          {dp(10), dp(5)},
                          ImGuiWindowFlags_NoInputs};
    text(caption.title, fonts.strong);
    if (!caption.detail.empty()) {
        text(caption.detail, fonts.small, palette::muted);
    }
}

}  // namespace

void show_captions(Session& session, const Fonts& fonts, Rect over) {
    if (const std::optional<io::Path> file = session.loading()) {
        show_caption({.title = "Loading " + file->filename().string()}, fonts, over);
    }
    if (session.showing_scene()) {
        host::Stage& stage = session.stage();
        for (const host::Caption& caption : stage.scene().captions(stage.statistics())) {
            show_caption(caption, fonts, over);
        }
    }
}

void show_messages(Session& session, const Fonts& fonts, Rect over) {
    constexpr double note_seconds = 6;
    std::erase_if(session.messages, [](const Message& message) {
        return !message.is_error && message.age.seconds() > note_seconds;
    });
    if (session.messages.empty()) {
        return;
    }
    ImGui::SetNextWindowSize({std::min(dp(560), over.size.x - dp(20)), 0});
    const Floating window{
        "Messages", over.corner + vec2{over.size.x / 2, dp(16)}, {0.5F, 0}, {dp(16), dp(14)}};
    bool answered = false;
    for (const Message& message : session.messages) {
        wrapped_text(message.text, fonts.body, message.is_error ? palette::error : palette::text);
        if (message.too_slow && ImGui::Button("Run it anyway")) {
            session.run_anyway(*message.too_slow);
            answered = true;
        }
        if (const edit::Fault fault = edit::Fault::of(message.text);
            message.is_error && fault.line > 0 &&
            ImGui::Button(("Edit it##" + message.text).c_str())) {
            session.edit(session.files.locate(fault.file), fault.line);
            answered = true;
        }
    }
    if (std::ranges::any_of(session.messages, &Message::is_error)) {
        text("Click to dismiss", fonts.small, palette::muted);
    }
    if (answered || (ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() &&
                     ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
        session.messages.clear();
    }
}

void show_keys(Session& session, const Fonts& fonts) {
    constexpr const char* id = "Keys";
    if (session.keys_open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    if (!begin_dialog(id, {dp(480), dp(579)})) {
        return;
    }
    text("Keys", fonts.heading);
    for (const auto& [key, action] : keys) {
        text(key, fonts.body, palette::accent);
        ImGui::SameLine(dp(205));
        text(action);
    }
    ImGui::Spacing();
    if (ImGui::Button("Close", {dp(80), 0}) || !session.keys_open) {
        session.keys_open = false;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace myriad::ui
