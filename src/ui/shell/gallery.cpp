#include "ui/shell/gallery.hpp"

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "custom/new_folder.hpp"
#include "io/image/image.hpp"
#include "ui/shell/scene_panel.hpp"

#include <algorithm>
#include <bit>

namespace myriad::ui {
namespace {

/// Returns an empty image if the file is missing or broken. The card then shows without a picture.
io::Image read_thumbnail(const io::Path& file) {
    try {
        return io::load_image(file);
    } catch (const InputError&) {
        return {};
    }
}

std::optional<gpu::Texture> upload_thumbnail(gpu::Device& device, const io::Image& image) {
    if (image.pixels.empty()) {
        return std::nullopt;
    }
    gpu::Texture texture{device,
                         {.name = "Thumbnail",
                          .size = image.size,
                          .levels = gpu::full_mip_chain(image.size),
                          .sampling = gpu::Sampling::tiled,
                          .owner = gpu::Owner::host}};
    texture.upload(image.pixels);
    return texture;
}

/// Returns a preset's summary. A broken preset keeps its card, and clicking it shows the error.
std::string summary_of(const std::string& target) {
    try {
        return host::resolve_target(target).summary;
    } catch (const InputError&) {
        return "This preset can't be read";
    }
}

void show_new_scene_button(Session& session, FilePicker& picker, const Fonts& fonts) {
    if (ImGui::Button("New scene", {dp(110), 0})) {
        ImGui::OpenPopup("Starters");
    }
    ImGui::SetNextWindowPos(
        {ImGui::GetItemRectMax().x + dp(190), ImGui::GetItemRectMax().y + dp(6)}, ImGuiCond_Always,
        {1, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(14), dp(12)});
    const bool is_open = ImGui::BeginPopup("Starters");
    ImGui::PopStyleVar();
    if (!is_open) {
        return;
    }
    text("Start from", fonts.small, palette::muted);
    for (const custom::Starter& starter : custom::starters()) {
        if (ImGui::Selectable(starter.name.c_str())) {
            picker.open({.title = "A new folder for your scene",
                         .save_as = "my-" + starter.name,
                         .chosen = [&session, name = starter.name](const io::Path& folder) {
                             session.start_new_scene(name, folder);
                         }});
        }
        ImGui::SameLine(dp(90));
        text(starter.summary, fonts.body, palette::muted);
    }
    ImGui::EndPopup();
}

void show_header(Session& session, FilePicker& picker, const Fonts& fonts) {
    const float top = ImGui::GetCursorPosY();
    text("Myriad", fonts.title);
    ImGui::SameLine();
    const float buttons = dp(session.stage().has_scene() ? 392 : 304);
    ImGui::SetCursorPos(
        {ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - buttons, top + dp(10)});
    ImGui::BeginGroup();
    show_new_scene_button(session, picker, fonts);
    ImGui::SameLine();
    if (session.stage().has_scene()) {
        session.gallery_open = !ImGui::Button("Back", {dp(80), 0});
        ImGui::SameLine();
    }
    if (ImGui::Button("Open a file", {dp(110), 0})) {
        pick_file_to_open(session, picker);
    }
    ImGui::SameLine();
    session.keys_open = ImGui::Button("Keys", {dp(68), 0}) || session.keys_open;
    ImGui::EndGroup();

    wrapped_text("GPU particles and instancing, live. Pick a scene, or drop a 3D model, a "
                 "photograph, a CSV list, a voxel model or a preset here.",
                 fonts.body, palette::muted);
    const gpu::Driver& driver = session.stage().device().driver();
    if (driver.software) {
        wrapped_text(fmt::format("{} is a software driver, so scenes start small, at half "
                                 "resolution and with effects off.",
                                 driver.renderer),
                     fonts.body, palette::warning);
    }
    ImGui::Dummy({0, dp(4)});
}

}  // namespace

/// Loading the thumbnails waits until the gallery is first shown, and runs on all cores, so that
/// the window opens sooner.
void Gallery::make_cards() {
    std::vector<std::pair<const host::SceneInfo*, std::string>> shown;  // preset name, or ""
    for (const host::SceneInfo& scene : host::scenes()) {
        shown.emplace_back(&scene, "");
        for (const std::string& preset : scene.preset_names()) {
            shown.emplace_back(&scene, preset);
        }
    }
    std::vector<io::Image> images(shown.size());
    parallel_for(shown.size(), 1, [&](std::size_t i) {
        images[i] = read_thumbnail(shown[i].first->thumbnail_file(shown[i].second));
    });
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const auto& [scene, preset] = shown[i];
        std::optional<gpu::Texture> picture = upload_thumbnail(device_, images[i]);
        if (preset.empty()) {
            scenes_.push_back({scene->name, scene->summary, std::move(picture)});
        } else {
            const std::string target = scene->name + ':' + preset;
            presets_.push_back({target, summary_of(target), std::move(picture)});
        }
    }
}

void Gallery::show(Session& session, FilePicker& picker, const Fonts& fonts, Rect place) {
    if (scenes_.empty()) {
        make_cards();
    }
    const float margin = std::max(dp(36), (place.size.x - dp(1500)) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, dp(24)});
    const Panel panel{"Gallery", place, palette::backdrop};
    ImGui::PopStyleVar();

    show_header(session, picker, fonts);
    show_cards(scenes_, dp(270), session, fonts);
    text("Presets", fonts.body, palette::muted);
    show_cards(presets_, dp(205), session, fonts);
}

void Gallery::show_cards(const std::vector<Card>& cards, float least_width, Session& session,
                         const Fonts& fonts) {
    const float gap = dp(16);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const auto fitting = static_cast<std::size_t>(std::max(room / (least_width + gap), 1.0F));
    const std::size_t columns = std::min(fitting, std::max<std::size_t>(cards.size(), 3));
    const float width = std::max(std::floor(room / static_cast<float>(columns)) - gap, 1.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (i % columns != 0) {
            ImGui::SameLine();
        }
        if (show_card(cards[i], width, fonts)) {
            session.open(cards[i].target);
        }
    }
    ImGui::PopStyleVar();
}

bool Gallery::show_card(const Card& card, float width, const Fonts& fonts) {
    const vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const vec2 picture{width, std::round(width * 9 / 16)};
    const vec2 size = picture + vec2{0, dp(70)};
    const bool clicked = ImGui::InvisibleButton(card.target.c_str(), im(size));
    const bool hovered = ImGui::IsItemHovered();

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = dp(9);
    list.AddRectFilled(im(corner), im(corner + size), hovered ? palette::field : palette::panel,
                       rounding);
    if (card.picture) {
        const vec2 inset = 1.0F / vec2{card.picture->size()};  // keeps the far edge from wrapping
        list.AddImageRounded(std::bit_cast<ImTextureID>(std::uintptr_t{card.picture->id()}),
                             im(corner), im(corner + picture), im(inset * 2.0F),
                             im(1.0F - inset * 2.0F), color(0xffffff), rounding,
                             ImDrawFlags_RoundCornersTop);
    }
    list.AddRect(im(corner), im(corner + size), hovered ? palette::accent : palette::line, rounding,
                 0, dp(1));

    const auto caption = [&](const std::string& words, ImFont* font, ImU32 ink, float down) {
        const TextStyle style{font};
        list.AddText(font, ImGui::GetFontSize(), im(corner + vec2{dp(12), picture.y + down}), ink,
                     words.c_str(), nullptr, width - dp(24));
    };
    list.PushClipRect(im(corner), im(corner + size - dp(8)), true);
    caption(card.target, fonts.strong, palette::text, dp(10));
    caption(card.summary, fonts.small, palette::muted, dp(32));
    list.PopClipRect();
    return clicked;
}

}  // namespace myriad::ui
