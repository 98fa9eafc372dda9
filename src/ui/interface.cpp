#include "ui/interface.hpp"

#include "ui/context.hpp"
#include "ui/gallery.hpp"
#include "ui/overlays.hpp"
#include "ui/scene_panel.hpp"
#include "ui/stats_panel.hpp"

namespace myriad::ui {

struct Interface::Parts {
    Parts(GLFWwindow* in_window, Session& for_session) : window{in_window}, session{for_session} {}

    /// Shows the panels that surround a scene, and returns the room that is left for it.
    Rect show_panels(Rect screen) {
        const vec2 panels{dp(330), dp(174)};
        const bool too_small = screen.size.x < 1.5F * panels.x || screen.size.y < 1.5F * panels.y;
        if (session.panels_hidden || too_small) {
            return screen;
        }
        const Rect picture{{panels.x, 0}, screen.size - panels};
        scene_panel.show(context->fonts(), {{0, 0}, {panels.x, screen.size.y}});
        stats_panel.show(context->fonts(),
                         {{panels.x, picture.size.y}, {picture.size.x, panels.y}});
        return picture;
    }

    GLFWwindow* window;
    Session& session;
    std::unique_ptr<Context> context = std::make_unique<Context>(window, display_scale(window));
    FilePicker picker;
    Gallery gallery{session.stage().device()};
    ScenePanel scene_panel{session, picker};
    StatsPanel stats_panel{session};
};

Interface::Interface(GLFWwindow* window, Session& session)
    : parts_{std::make_unique<Parts>(window, session)} {}

Interface::~Interface() = default;

Viewport Interface::lay_out() {
    Parts& parts = *parts_;
    if (const DisplayScale scale = display_scale(parts.window); scale != parts.context->scale()) {
        parts.context
            .reset();  // the window has moved to another display, so the fonts are made anew
        parts.context = std::make_unique<Context>(parts.window, scale);
    }
    parts.context->begin_frame();
    const Fonts& fonts = parts.context->fonts();
    const Rect screen{{0, 0}, from_im(ImGui::GetIO().DisplaySize)};

    Rect picture = screen;
    if (parts.session.showing_scene()) {
        picture = parts.show_panels(screen);
    } else if (parts.gallery.show(parts.session, fonts, screen)) {
        open_file();
    }
    show_messages(parts.session, fonts, picture);
    parts.session.keys_open =
        parts.session.keys_open && !parts.picker.is_open();  // one dialog at a time
    show_keys(parts.session, fonts);
    parts.picker.show(fonts);

    const vec2 pixels = from_im(ImGui::GetIO().DisplayFramebufferScale);
    const vec2 corner{picture.corner.x, screen.size.y - picture.corner.y - picture.size.y};
    return {glm::round(corner * pixels), glm::max(ivec2{glm::round(picture.size * pixels)}, 1)};
}

void Interface::draw() {
    parts_->context->draw();
}

bool Interface::wants_mouse() const {
    return ImGui::GetIO().WantCaptureMouse || !parts_->session.showing_scene();
}

bool Interface::wants_keys() const {
    return ImGui::GetIO().WantTextInput || parts_->picker.is_open();
}

void Interface::open_file() {
    pick_file_to_open(parts_->session, parts_->picker);
}

void Interface::save_preset() {
    if (parts_->session.showing_scene()) {
        pick_preset_to_save(parts_->session, parts_->picker);
    }
}

void Interface::escape() {
    Session& session = parts_->session;
    if (parts_->picker.is_open() || session.keys_open) {
        parts_->picker.close();
        session.keys_open = false;
    } else if (!wants_keys()) {
        session.gallery_open = !session.gallery_open;
    }
}

}  // namespace myriad::ui
