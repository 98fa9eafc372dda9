#include "core/text.hpp"
#include "ui/inspector/inspector_tabs.hpp"

#include <algorithm>

namespace myriad::ui {
namespace {

void show_systems(ecs::Schedule& schedule, const Fonts& fonts) {
    if (schedule.entries().empty()) {
        return;
    }
    text("Systems, in order", fonts.strong);
    for (const ecs::Schedule::Entry& entry : schedule.entries()) {
        bool enabled = entry.system.enabled;
        labelled_switch(entry.system.name, enabled, "Whether it runs", fonts);
        if (enabled != entry.system.enabled) {
            schedule.enable(entry.system.name, enabled);
        }
        ImGui::SameLine();
        right_aligned_text(
            entry.sleeping ? "asleep: nothing matches" : fmt::format("{:.3f} ms", entry.last_ms),
            fonts.figures, enabled && !entry.sleeping ? palette::text : palette::muted);
    }
    ImGui::Spacing();
}

/// Draws a box for each chunk, filled in proportion to the rows that the chunk uses.
void show_chunks(const inspect::ArchetypeCensus& archetype, const Fonts& fonts) {
    constexpr std::size_t most_lines = 6;
    const vec2 box{dp(9), dp(16)};
    const vec2 pitch = box + dp(2);
    const auto per_line =
        static_cast<std::size_t>(std::max(ImGui::GetContentRegionAvail().x / pitch.x, 1.0F));
    const std::size_t shown = std::min(archetype.chunks.size(), per_line * most_lines);
    const vec2 origin = from_im(ImGui::GetCursorScreenPos());
    ImGui::Dummy(im(pitch * vec2{per_line, divide_rounding_up(shown, per_line)}));
    const bool hovered = ImGui::IsItemHovered();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < shown; ++i) {
        // The last chunks are shown, because only there can a chunk be partly empty.
        const auto& chunk = archetype.chunks[archetype.chunks.size() - shown + i];
        const vec2 corner = origin + pitch * vec2{i % per_line, i / per_line};
        const float empty =
            1 - (static_cast<float>(chunk.size) / static_cast<float>(archetype.capacity));
        list.AddRectFilled(im(corner), im(corner + box), palette::field);
        list.AddRectFilled(im(corner + vec2{0, std::min(box.y * empty, box.y - 1)}),
                           im(corner + box),
                           chunk.changed ? palette::warning : palette::accent_fill);
        if (hovered && ImGui::IsMouseHoveringRect(im(corner), im(corner + pitch))) {
            tooltip(fmt::format("Chunk {}: {} of {} rows{}", chunk.id, chunk.size,
                                archetype.capacity, chunk.changed ? ", changed" : ""));
        }
    }
    if (shown < archetype.chunks.size()) {
        text(fmt::format("The last {} chunks", shown), fonts.small, palette::muted);
    }
}

void show_archetype(const inspect::ArchetypeCensus& archetype, const Fonts& fonts) {
    const std::size_t chunks = archetype.chunks.size();
    ImGui::Separator();
    wrapped_text(archetype.name(), fonts.body);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {dp(8), dp(3)});
    wrapped_text(fmt::format("{} in {} of {} rows, {:.0f}% full",
                             counted(archetype.entities, "entity", "entities"),
                             counted(chunks, "chunk"), archetype.capacity,
                             100 * static_cast<double>(archetype.entities) /
                                 static_cast<double>(chunks * archetype.capacity)),
                 fonts.small, palette::muted);
    show_chunks(archetype, fonts);
    for (const inspect::ArchetypeCensus::Column& column : archetype.columns) {
        const bool changed = column.changed_chunks > 0;
        dot(changed ? palette::warning : palette::accent_fill);
        text(fmt::format("{}, {}", column.name, counted(column.bytes, "byte")), fonts.small);
        ImGui::SameLine();
        right_aligned_text(changed ? "changed in " + counted(column.changed_chunks, "chunk")
                                   : "unchanged",
                           fonts.small, changed ? palette::warning : palette::muted);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
}

}  // namespace

void show_ecs_tab(Session& session, const Fonts& fonts) {
    session.inspector().ask_for_census();
    host::Host& host = session.stage().host();
    ImGui::BeginChild("World");
    show_systems(host.systems(), fonts);
    if (host.world().size() == 0) {
        wrapped_text(
            "This world has no entities. The scenes movers and transforms are made of them.",
            fonts.body, palette::muted);
    } else {
        text("Archetypes", fonts.strong);
        ImGui::SameLine();
        right_aligned_text(counted(host.world().size(), "entity", "entities"), fonts.small,
                           palette::muted);
        wrapped_text("Each box is a chunk of 16 KiB. Amber ones were written in the last step.",
                     fonts.small, palette::muted);
        for (const inspect::ArchetypeCensus& archetype : session.inspector().census()) {
            show_archetype(archetype, fonts);
        }
    }
    ImGui::EndChild();
}

}  // namespace myriad::ui
