#include "core/text.hpp"
#include "ui/inspector/inspector_tabs.hpp"

#include <algorithm>

namespace myriad::ui {
std::string short_name(const gpu::Program& program) {
    std::vector<std::string> stages;
    for (const io::Path file : program.files()) {
        if (file.extension() != ".glsl") {
            stages.push_back(file.filename().string());
        }
    }
    return join(stages, " + ");
}

std::string variant_of(const gpu::Program& program) {
    return program.defines().empty() ? "" : "Compiled with " + join(program.defines(), ", ");
}

void ShadersTab::show(const Fonts& fonts) {
    session_.keep_trace_fresh();
    if (std::ranges::count(session_.stage().device().programs().in_use(), program_) == 0) {
        program_ = nullptr;
    }
    for (const inspect::TracedPass& pass : session_.inspector().trace()) {
        if (program_ == nullptr && pass.owner == gpu::Owner::scene && !pass.programs.empty()) {
            go_to(*pass.programs.front());
        }
    }
    show_programs(fonts);
    if (program_ != nullptr) {
        show_files(fonts);
    }
}

void ShadersTab::show_programs(const Fonts& fonts) {
    ImGui::SetNextItemWidth(-1);
    const std::string title = program_ == nullptr ? "Choose a pass" : short_name(*program_);
    if (!ImGui::BeginCombo("##program", title.c_str(), ImGuiComboFlags_HeightLarge)) {
        return;
    }
    std::vector<const gpu::Program*> unlisted = session_.stage().device().programs().in_use();
    int id = 0;
    const auto offer = [&](const gpu::Program* program, std::string_view pass) {
        ImGui::PushID(id++);
        if (ImGui::Selectable(short_name(*program).c_str(), program == program_)) {
            go_to(*program);
        }
        tooltip(variant_of(*program));
        ImGui::PopID();
        ImGui::SameLine();
        right_aligned_text(pass, fonts.small, palette::muted);
    };
    for (const inspect::TracedPass& pass : session_.inspector().trace()) {
        for (const gpu::Program* const program : pass.programs) {
            if (std::erase(unlisted, program) > 0) {
                offer(program, pass.name);
            }
        }
    }
    for (const gpu::Program* const program : unlisted) {
        offer(program, "not in this frame");
    }
    ImGui::EndCombo();
}

void ShadersTab::show_files(const Fonts& fonts) {
    if (const std::string variant = variant_of(*program_); !variant.empty()) {
        wrapped_text(variant, fonts.small, palette::muted);
    }
    text("Its stages, each with what it includes. A click opens one in the editor.", fonts.small,
         palette::muted);
    ImGui::BeginChild("Files");
    for (const std::string& file : program_->files()) {
        ImGui::SetCursorPosX(file.ends_with(".glsl") ? dp(18) : 0);
        if (ImGui::Selectable(
                (io::Path{file}.is_absolute() ? io::Path{file}.filename().string() : file)
                    .c_str())) {
            session_.edit(session_.files.locate(file));
        }
        tooltip(session_.files.locate(file).string());
    }
    ImGui::EndChild();
}

}  // namespace myriad::ui
