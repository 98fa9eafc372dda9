#include "ui/shell/interface.hpp"

#include "ui/shell/advice_dialog.hpp"
#include "ui/shell/context.hpp"
#include "ui/shell/edits_dialog.hpp"
#include "ui/shell/gallery.hpp"
#include "ui/shell/overlays.hpp"
#include "ui/shell/scene_panel.hpp"
#include "ui/shell/side_panel.hpp"
#include "ui/shell/stats_panel.hpp"

namespace myriad::ui {

struct Interface::Parts {
    Parts(GLFWwindow* in_window, Session& for_session) : window{in_window}, session{for_session} {}

    /// Shows the panels that surround a scene, and returns the room that is left for it.
    Rect show_panels(Rect screen) {
        const vec2 panels{dp(330), dp(174)};
        const bool too_small = screen.size.x < 1.5F * panels.x || screen.size.y < 1.5F * panels.y;
        if (too_small && !std::exchange(said_too_small, true)) {
            session.messages.push_back({"Enlarge the window to see the panels."});
        }
        if (session.panels_hidden || too_small || session.side != Side::editor) {
            side_panel.editor().hide();
        }
        if (session.panels_hidden || too_small) {
            return screen;
        }
        float left = panels.x;
        float right = 0;
        if (session.side != Side::nothing) {
            right = std::round(session.side == Side::editor
                                   ? std::clamp(screen.size.x * 0.4F, dp(500), dp(900))
                                   : std::clamp(screen.size.x * 0.3F, dp(420), dp(620)));
            right += side_panel.is_wide() ? left : 0;
            // If the three columns don't fit side by side, the parameters are hidden.
            left = side_panel.is_wide() || screen.size.x < left + right + dp(420) ? 0 : left;
            right = std::min(right, screen.size.x - dp(120));
            side_panel.show(context->fonts(), {{screen.size.x - right, 0}, {right, screen.size.y}});
        }
        if (left > 0) {
            scene_panel.show(context->fonts(), {{0, 0}, {left, screen.size.y}});
        }
        const Rect picture{{left, 0}, screen.size - vec2{left + right, panels.y}};
        stats_panel.show(context->fonts(), {{left, picture.size.y}, {picture.size.x, panels.y}});
        return picture;
    }

    /// Shows the gallery, and beside it the editor if that is mending a scene that won't open.
    void show_gallery(Rect screen) {
        if (session.side == Side::editor && !session.why_not_open().empty()) {
            const float width = std::round(screen.size.x / 2);
            screen.size.x -= width;
            side_panel.show(context->fonts(), {{screen.size.x, 0}, {width, screen.size.y}});
        } else {
            side_panel.editor().hide();
        }
        gallery.show(session, picker, context->fonts(), screen);
    }

    [[nodiscard]] DisplayScale scale() const {
        const DisplayScale display = display_scale(window);
        return {display.content * session.text_size, display.framebuffer};
    }

    GLFWwindow* window;
    Session& session;
    std::unique_ptr<Context> context = std::make_unique<Context>(window, scale());
    Rect last_picture{{0, 0}, {1, 1}};
    bool said_too_small = false;
    FilePicker picker;
    Gallery gallery{session.stage().device()};
    AdviceDialog advice{session, picker};
    ScenePanel scene_panel{session, picker, advice};
    StatsPanel stats_panel{session};
    SidePanel side_panel{session};
};

Interface::Interface(GLFWwindow* window, Session& session)
    : parts_{std::make_unique<Parts>(window, session)} {}

Interface::~Interface() = default;

void Interface::press(int key) {
    parts_->context->press(key);
}

void Interface::type(const Keystroke& stroke) {
    if (is_editing()) {
        parts_->side_panel.editor().press(stroke);
    }
}

bool Interface::is_editing() const {
    return parts_->side_panel.editor().has_focus() && !parts_->picker.is_open() &&
           !parts_->advice.is_open() && !parts_->session.edits_at_risk() &&
           !parts_->session.keys_open;
}

Viewport Interface::lay_out() {
    Parts& parts = *parts_;
    if (const DisplayScale scale = parts.scale(); scale != parts.context->scale()) {
        // The display or the size of the text is another, so the fonts are loaded again.
        parts.context.reset();
        parts.context = std::make_unique<Context>(parts.window, scale);
    }
    parts.context->begin_frame();
    const Fonts& fonts = parts.context->fonts();
    const Rect screen{{0, 0}, from_im(ImGui::GetIO().DisplaySize)};

    Rect picture = screen;
    if (parts.session.showing_scene()) {
        picture = parts.show_panels(screen);
        parts.side_panel.show_over(fonts, picture);
    } else {
        parts.show_gallery(screen);
    }
    parts.last_picture = {picture.corner, glm::max(picture.size, 1.0F)};
    show_captions(parts.session, fonts, picture);
    show_messages(parts.session, fonts, picture);
    parts.session.keys_open = parts.session.keys_open && !parts.picker.is_open() &&
                              !parts.advice.is_open() &&
                              !parts.session.edits_at_risk();  // one dialog at a time
    show_keys(parts.session, fonts);
    parts.advice.show(fonts);
    show_edits_dialog(parts.session, parts.picker, fonts);
    parts.picker.show(fonts);

    const vec2 pixels = from_im(ImGui::GetIO().DisplayFramebufferScale);
    const vec2 corner{picture.corner.x, screen.size.y - picture.corner.y - picture.size.y};
    return {glm::round(corner * pixels), glm::max(ivec2{glm::round(picture.size * pixels)}, 1)};
}

void Interface::end_layout() {
    parts_->context->end_frame();
}

void Interface::draw() {
    parts_->context->draw();
}

bool Interface::advising() const {
    return parts_->advice.is_open();
}

void Interface::advise() {
    parts_->advice.work();
}

bool Interface::wants_mouse() const {
    return ImGui::GetIO().WantCaptureMouse || !parts_->session.showing_scene();
}

bool Interface::wants_keys() const {
    return ImGui::GetIO().WantTextInput || is_editing() || parts_->picker.is_open() ||
           parts_->advice.is_open() || parts_->session.edits_at_risk();
}

bool Interface::wants_clicks() const {
    return parts_->side_panel.is_following();
}

void Interface::search() {
    if (parts_->session.showing_scene() && !wants_keys()) {
        parts_->scene_panel.start_search();
    }
}

void Interface::open_file() {
    pick_file_to_open(parts_->session, parts_->picker);
}

void Interface::save_preset() {
    if (parts_->session.showing_scene() && !is_editing()) {
        pick_preset_to_save(parts_->session, parts_->picker);
    }
}

void Interface::shortcut(char letter) {
    if (parts_->session.showing_scene() && !wants_keys()) {
        for (const host::Action& action : parts_->session.stage().scene().actions()) {
            if (action.shortcut == letter) {
                start_action(action, parts_->session, parts_->picker);
            }
        }
    }
}

std::optional<dvec2> Interface::pointer() const {
    const Rect picture = parts_->last_picture;
    const dvec2 place = (from_im(ImGui::GetIO().MousePos) - picture.corner) / picture.size;
    return !wants_mouse() && place == glm::clamp(place, 0.0, 1.0) ? std::optional{place}
                                                                  : std::nullopt;
}

double Interface::picture_aspect() const {
    return parts_->last_picture.size.x / parts_->last_picture.size.y;
}

void Interface::escape() {
    Session& session = parts_->session;
    if (parts_->picker.is_open() || session.keys_open) {
        parts_->picker.close();
        session.keys_open = false;
    } else if (session.edits_at_risk()) {
        session.keep_edits();
    } else if (parts_->advice.is_open()) {
        parts_->advice.back_out();
    } else if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::SetWindowFocus(nullptr);  // losing the focus closes a drop-down list
    } else if (is_editing()) {
        parts_->side_panel.editor().escape();
    } else if (session.showing_scene() && parts_->scene_panel.is_searching()) {
        parts_->scene_panel.stop_search();
    } else if (session.seeking() || (session.showing_scene() && session.comparison())) {
        session.seeking() ? session.stop_seeking() : session.stop_comparing();
    } else if (!wants_keys()) {
        session.gallery_open = !session.gallery_open;
    }
}

}  // namespace myriad::ui
