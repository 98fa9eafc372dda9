#include "ui/shell/scene_panel.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <bit>

namespace myriad::ui {
namespace {

ImU32 display_color(vec3 linear) {
    const u8vec4 srgb = srgb_bytes(linear);
    return std::bit_cast<ImU32>(srgb);
}

/// Draws a bar centred behind the next line of text, so that a column of bars forms a funnel chart.
void show_bar(double share) {
    const vec2 room{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
    const vec2 middle = from_im(ImGui::GetCursorScreenPos()) + room / 2.0F;
    const vec2 half{room.x * static_cast<float>(share) / 2, (room.y / 2) + dp(2)};
    ImGui::GetWindowDrawList()->AddRectFilled(im(middle - half), im(middle + half), palette::field,
                                              dp(4));
}

bool has_words(const ParamSpec& spec, std::string_view words) {
    const std::string about =
        words.empty() ? ""
                      : lower_case(spec.name + ' ' + spec.help + ' ' + join(spec.choices, " "));
    return std::ranges::all_of(split(words, ' '), [&](std::string_view word) {
        return about.find(word) != std::string::npos;
    });
}

bool fold(const char* title, const Fonts& fonts) {
    const TextStyle style{fonts.small, palette::muted};
    return ImGui::TreeNodeEx(title, ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                        ImGuiTreeNodeFlags_SpanAvailWidth);
}

/// Returns one column width for all parameter names. Very long names are left out of it, so that
/// they don't squeeze the other rows.
float width_of_names(const Params& params) {
    float widest = dp(94);
    for (const Params::Entry& entry : params.entries()) {
        const float width = width_of(entry.spec.name, ImGui::GetFont());
        widest = width < dp(130) ? std::max(widest, width) : widest;
    }
    return widest;
}

}  // namespace

void pick_file_to_open(Session& session, FilePicker& picker) {
    picker.open({.title = "Open a file",
                 .extensions = host::openable_extensions(),
                 .chosen = [&session](const io::Path& file) { session.open(file.string()); }});
}

void pick_preset_to_save(Session& session, FilePicker& picker) {
    picker.open({.title = "Save a preset",
                 .extensions = {".toml"},
                 .save_as = "my-" + session.stage().target().scene->name + ".toml",
                 .chosen = [&session](const io::Path& file) { session.save_preset(file); }});
}

void start_action(const host::Action& action, Session& session, FilePicker& picker) {
    if (action.save_as.empty()) {
        session.act(action.label);
        return;
    }
    picker.open({.title = action.label,
                 .extensions = {io::extension_of(action.save_as)},
                 .save_as = action.save_as,
                 .chosen = [&session, label = action.label](const io::Path& file) {
                     session.act(label, file);
                 }});
}

void ScenePanel::show(const Fonts& fonts, Rect place) {
    const Panel panel{"Scene", place};
    show_header(fonts);
    ImGui::BeginChild("Scrolling");
    show_params(fonts);
    show_actions();
    show_advice_button();
    show_readouts(fonts);
    ImGui::EndChild();
}

void ScenePanel::show_header(const Fonts& fonts) {
    const host::Target& target = session_.stage().target();
    if (icon_button("##gallery", Icon::gallery, "All scenes (Esc)")) {
        session_.gallery_open = true;
    }
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - dp(4));
    text(target.title, fonts.heading);
    const float below = ImGui::GetCursorPosY();
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x -
                    ImGui::GetFrameHeight());
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + dp(4));
    if (icon_button("##search", search_ ? Icon::close : Icon::search,
                    "Find a parameter (Ctrl+F)")) {
        search_ ? stop_search() : start_search();
    }
    ImGui::SetCursorPosY(below);

    // Two lines are always kept, so that the widgets below are in the same place in every scene.
    ImGui::BeginChild("Summary", {0, dp(30)}, {}, ImGuiWindowFlags_NoScrollbar);
    if (search_) {
        show_search();
    } else {
        wrapped_text(target.summary.empty() ? target.scene->summary : target.summary, fonts.small,
                     palette::muted);
    }
    ImGui::EndChild();
    show_presets();
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

void ScenePanel::show_search() {
    if (std::exchange(wants_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##words", "Find a parameter", search_->data(), search_->size());
}

void ScenePanel::show_presets() {
    const host::SceneInfo& scene = *session_.stage().target().scene;
    ImGui::SetNextItemWidth(-dp(172));
    if (ImGui::BeginCombo("##presets", "Presets")) {
        if (ImGui::Selectable("default")) {
            session_.open(scene.address());
        }
        for (const std::string& preset : scene.preset_names()) {
            if (ImGui::Selectable(preset.c_str())) {
                session_.open(scene.address() + ':' + preset);
            }
        }
        ImGui::Separator();
        if (ImGui::Selectable("Copy as a command line")) {
            ImGui::SetClipboardText(host::command_line_for(session_.stage().target()).c_str());
            session_.messages.push_back({"Copied the command that opens this scene as it is now."});
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (ImGui::Button("Open", {dp(56), 0})) {
        pick_file_to_open(session_, picker_);
    }
    tooltip("A preset or a data file (Ctrl+O)");
    ImGui::SameLine();
    if (ImGui::Button("Save", {dp(56), 0})) {
        pick_preset_to_save(session_, picker_);
    }
    tooltip("Every parameter, and the camera, as a preset (Ctrl+S)");
    ImGui::SameLine(0, dp(20));
    if (icon_button("##reset all", Icon::reset, "Reset every parameter")) {
        std::vector<std::string> names;
        for (const Params::Entry& entry : session_.stage().params().entries()) {
            names.push_back(entry.spec.name);
        }
        session_.reset(std::move(names));
    }
}

void ScenePanel::show_params(const Fonts& fonts) {
    const host::SceneParams& params = session_.stage().params();
    const float name_width = width_of_names(params);
    const std::string words = search_ ? lower_case(search_->data()) : "";
    bool found_any = false;
    const auto show_all = [&](bool advanced) {
        for (const auto entries : {params.entries().subspan(params.common_count),
                                   params.entries().first(params.common_count)}) {
            for (const Params::Entry& entry : entries) {
                if (entry.spec.options.advanced == advanced && has_words(entry.spec, words)) {
                    found_any = true;
                    editor_.show(entry, name_width);
                }
            }
        }
    };
    show_all(false);
    if (!words.empty() || fold("Camera and more", fonts)) {
        show_all(true);
    }
    if (!found_any) {
        text("No parameter has those words.", fonts.small, palette::muted);
    }
}

void ScenePanel::show_actions() {
    bool first = true;
    for (const host::Action& action : session_.stage().scene().actions()) {
        if (!std::exchange(first, false)) {
            ImGui::SameLine();
        }
        ImGui::BeginDisabled(!action.enabled);
        if (ImGui::Button(action.label.c_str())) {
            start_action(action, session_, picker_);
        }
        ImGui::EndDisabled();
        tooltip(action.shortcut == 0 ? action.help
                                     : action.help + " (Ctrl+" + action.shortcut + ')');
    }
}

void ScenePanel::show_advice_button() {
    if (!session_.stage().target().scene->contest) {
        return;
    }
    ImGui::PushStyleColor(ImGuiCol_Button, palette::accent_fill);
    if (ImGui::Button("Advise: which is fastest here?", {-1, dp(30)})) {
        advice_.open();
    }
    ImGui::PopStyleColor();
    tooltip("Times every technique on this mesh, still and moving, in under a minute");
}

void ScenePanel::show_readouts(const Fonts& fonts) {
    const std::vector<host::Readout> readouts = session_.stage().scene().readouts();
    if (readouts.empty()) {
        return;
    }
    ImGui::Separator();
    ImGui::Spacing();
    const TextStyle style{fonts.small};
    for (const host::Readout& readout : readouts) {
        if (readout.bar) {
            show_bar(*readout.bar);
        }
        if (readout.swatch) {
            dot(display_color(*readout.swatch));
        }
        text(readout.label, fonts.small, palette::muted);
        tooltip(readout.help);
        ImGui::SameLine();
        right_aligned_text(readout.value, fonts.small);
    }
}

}  // namespace myriad::ui
