#pragma once

#include "gpu/resources/texture.hpp"
#include "ui/shell/session.hpp"
#include "ui/widgets/file_picker.hpp"
#include "ui/widgets/widgets.hpp"

#include <optional>
#include <string>
#include <vector>

namespace myriad::ui {

/// Shows a card for each scene and for each preset.
class Gallery {
public:
    explicit Gallery(gpu::Device& device) : device_{device} {}

    void show(Session& session, FilePicker& picker, const Fonts& fonts, Rect place);

private:
    struct Card {
        std::string target;
        std::string summary;
        std::optional<gpu::Texture> picture;
    };

    void make_cards();
    static void show_cards(const std::vector<Card>& cards, float least_width, Session& session,
                           const Fonts& fonts);
    static bool show_card(const Card& card, float width, const Fonts& fonts);

    gpu::Device& device_;
    std::vector<Card> scenes_;
    std::vector<Card> presets_;
};

}  // namespace myriad::ui
