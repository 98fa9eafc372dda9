#include "ui/shell/stats_panel.hpp"

#include "core/text.hpp"
#include "ui/widgets/frame_time_graph.hpp"

#include <algorithm>
#include <array>

namespace myriad::ui {
namespace {

std::string ms_text(double ms) {
    return fmt::format("{:.{}f}", ms, ms < 100 ? 2 : 0);
}

void show_frame_time(const host::Summary& summary, const Fonts& fonts) {
    text(ms_text(summary.median_ms) + " ms", fonts.strong);
    ImGui::SameLine();
    right_aligned_text(fmt::format("{:.0f} fps, p99 {}", 1000 / std::max(summary.median_ms, 0.001),
                                   ms_text(summary.p99_ms)),
                       fonts.small, palette::muted);
}

/// Shows the times of up to `rows` passes in one column, starting at the pass `first`.
void show_passes(const host::Summary& summary, std::size_t first, std::size_t rows,
                 const Fonts& fonts) {
    if (first >= summary.passes.size() ||
        !ImGui::BeginTable(first == 0 ? "Passes" : "More passes", 3)) {
        return;
    }
    ImGui::TableSetupColumn("Pass", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("CPU", ImGuiTableColumnFlags_WidthFixed, dp(36));
    ImGui::TableSetupColumn("GPU", ImGuiTableColumnFlags_WidthFixed, dp(36));
    ImGui::TableNextColumn();
    text("Pass, ms", fonts.small, palette::muted);
    for (const char* const heading : {"CPU", "GPU"}) {
        ImGui::TableNextColumn();
        right_aligned_text(heading, fonts.small, palette::muted);
    }
    for (std::size_t i = first; i < std::min(first + rows, summary.passes.size()); ++i) {
        const gpu::PassTime& pass = summary.passes[i];
        ImGui::TableNextColumn();
        dot(pass_color(i));
        text(pass.name, fonts.small);
        ImGui::TableNextColumn();
        right_aligned_text(ms_text(pass.cpu_ms), fonts.figures);
        ImGui::TableNextColumn();
        right_aligned_text(pass.gpu_ms ? ms_text(*pass.gpu_ms) : "-", fonts.figures);
        tooltip(pass.gpu_ms ? "" : "This driver's timers can't be trusted");
    }
    ImGui::EndTable();
}

void show_counters(const gpu::Counters& counters, const Fonts& fonts) {
    const std::array<std::pair<const char*, std::string>, 8> rows{
        {{"Draw calls", format_count(counters.draw_calls)},
         {"Dispatches", format_count(counters.dispatches)},
         {"Instances", format_count(counters.instances)},
         {"Drawn", format_count(counters.instances_drawn)},
         {"Triangles", format_count(counters.triangles)},
         {"Uploaded", format_bytes(counters.upload_bytes)},
         {"Read back", format_bytes(counters.readback_bytes)},
         {"GPU memory", format_bytes(counters.gpu_bytes)}}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {dp(4), 0});
    for (const auto& [label, value] : rows) {
        text(label, fonts.small, palette::muted);
        tooltip("In the last frame, and of the scene's own work: not shadows, sky, post-processing "
                "or widgets");
        ImGui::SameLine();
        right_aligned_text(value, fonts.figures);
    }
    ImGui::PopStyleVar();
}

/// Shortens a text to the words that fit in the rest of the line, without the details that drivers
/// add to a GPU's name after a slash.
std::string fitted(const std::string& text, ImFont* font) {
    std::string name = text.substr(0, text.find('/'));
    while (!name.empty() && width_of(name, font) > ImGui::GetContentRegionAvail().x) {
        const std::size_t space = name.rfind(' ');
        name.resize(space == std::string::npos ? 0 : space);
    }
    return name;
}

}  // namespace

void StatsPanel::show(const Fonts& fonts, Rect place) {
    const host::Statistics& statistics = session_.stage().statistics();
    if (summary_age_.ms() > 250 || statistics.frames() < 3) {
        summary_ = statistics.summary(60);
        summary_age_ = {};
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(12), dp(10)});
    const Panel panel{"Statistics", place};
    ImGui::PopStyleVar();
    timeline_.show();
    show_controls(fonts);

    // The counters and the passes have fixed widths. As the window narrows, the passes first shrink
    // to one scrolling column. Then the graph is dropped, and its heading moves above the passes.
    const TextStyle style{fonts.small};
    const float gap = dp(16);
    const float room = ImGui::GetContentRegionAvail().x - dp(170);
    const std::size_t pass_columns = room > dp(640) ? 2 : 1;
    const float graph_width = room - (static_cast<float>(pass_columns) * (dp(200) + gap)) - gap;
    const std::size_t rows =
        std::max<std::size_t>(divide_rounding_up(summary_.passes.size(), pass_columns), 6);
    const auto column = [&](ImGuiID id, float width, const auto& contents) {
        ImGui::BeginChild(id, {width, 0});
        contents();
        ImGui::EndChild();
        ImGui::SameLine(0, gap);
    };
    const bool has_graph = graph_width > dp(160);
    if (has_graph) {
        column(10, graph_width, [&] {
            show_frame_time(summary_, fonts);
            show_frame_graph(statistics, summary_, {graph_width, dp(88)}, fonts);
        });
    }
    for (ImGuiID i = 0; i < pass_columns; ++i) {
        column(1 + i, has_graph ? dp(200) : std::max(room - gap, dp(120)), [&] {
            if (!has_graph) {
                show_frame_time(summary_, fonts);
            }
            show_passes(summary_, i * rows, rows, fonts);
        });
    }
    column(11, 0, [&] { show_counters(summary_.counters, fonts); });
}

void StatsPanel::show_controls(const Fonts& fonts) {
    host::Clock& clock = session_.clock;
    if (icon_button("##pause", clock.paused ? Icon::play : Icon::pause,
                    clock.paused ? "Play (Space)" : "Pause (Space)")) {
        clock.paused = !clock.paused;
    }
    ImGui::SameLine();
    if (icon_button("##step", Icon::step, "One step (.)")) {
        clock.single_step();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(dp(110));
    slider("##speed", clock.scale, {{host::Clock::slowest, host::Clock::fastest}, true}, false);
    label_last_item(fmt::format("{:.2g}x speed", clock.scale));
    tooltip("Time scale ([ and ])");

    const auto button = [](const char* label, float width, std::string_view help) {
        ImGui::SameLine();
        const bool clicked = ImGui::Button(label, {dp(width), 0});
        tooltip(help);
        return clicked;
    };
    session_.flying = session_.flying !=
                      button(session_.flying ? "Fly###camera" : "Orbit###camera", 52,
                             "What dragging does: orbit the target, or turn the camera's head (C)");
    Quality& quality = session_.quality;
    quality.adapts =
        quality.adapts !=
        button(
            quality.adapts ? "Adapt on###adapt" : "Adapt off###adapt", 76,
            "Whether slow frames lower the resolution, and then the counts that you haven't set");
    const float room = ImGui::GetWindowWidth();
    if (room > dp(740)) {
        session_.vsync =
            session_.vsync != button(session_.vsync ? "V-sync on###vsync" : "V-sync off###vsync",
                                     86, "Switch it off to see how fast frames can come");
        if (button("Screenshot", 90, "Save the picture in the current folder (F12)")) {
            session_.save_screenshot();
        }
    }
    session_.keys_open = session_.keys_open != button("Keys", 50, "All keys (F1)");

    ImGui::SameLine();
    const gpu::Driver& driver = session_.stage().device().driver();
    std::string notice = quality.lowered();
    if (notice.empty() && driver.software) {
        const host::Stage& stage = session_.stage();
        const bool is_plain = stage.has_scene() && !stage.params().effects().details;
        notice = fmt::format("Software driver{}{}", is_plain ? ", effects off" : "",
                             room > dp(960) ? ", low counts, half resolution" : "");
    }
    right_aligned_text(fitted(notice.empty() ? driver.renderer : notice, fonts.small), fonts.small,
                       notice.empty() ? palette::muted : palette::warning);
    tooltip(driver.renderer + ", OpenGL " + driver.version);
}

}  // namespace myriad::ui
