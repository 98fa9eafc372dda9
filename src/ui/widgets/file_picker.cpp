#include "ui/widgets/file_picker.hpp"

#include "core/platform.hpp"
#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace myriad::ui {

namespace fs = std::filesystem;

void FilePicker::open(Request request) {
    std::error_code no_folder;
    enter(folder_.empty() ? fs::current_path(no_folder) : folder_, request);
    set_name(request.save_as);
    request_ = std::move(request);
}

void FilePicker::set_name(const std::string& name) {
    name_.fill('\0');
    name.copy(name_.data(), name_.size() - 1);
}

void FilePicker::enter(const io::Path& folder, const Request& request) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    about_to_replace_.clear();
    for (fs::directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error)) {
        std::error_code unreadable;
        const bool is_file = !file->is_directory(unreadable);
        const bool wanted =
            !is_file || std::ranges::count(request.extensions, io::extension_of(file->path())) > 0;
        if (std::string name = file->path().filename().string(); wanted && !name.starts_with('.')) {
            entries_.push_back({is_file, std::move(name)});
        }
    }
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair{entry.is_file, lower_case(entry.name)};
    });
    problem_ = error ? "Can't read this folder: " + error.message() : "";
}

void FilePicker::show(const Fonts& fonts) {
    constexpr const char* id = "File picker";
    if (request_ && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    if (!begin_dialog(id, {dp(620), dp(480)})) {
        return;
    }
    if (const std::optional<Request> request = request_) {
        text(request->title, fonts.heading);
        const bool double_clicked = show_entries(*request);
        if (show_footer(*request, fonts) || double_clicked) {
            if (const std::optional<io::Path> file = confirm(*request)) {
                close();
                request->chosen(*file);
            }
        }
    }
    if (!request_) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

bool FilePicker::show_entries(const Request& request) {
    std::optional<io::Path> next_folder;
    if (ImGui::Button("Up")) {
        next_folder = folder_.parent_path();
    }
    ImGui::SameLine();
    if (ImGui::Button("Home")) {
        next_folder = platform::home_folder();
    }
    ImGui::SameLine();
    text(folder_.string(), ImGui::GetFont(), palette::muted);

    bool confirmed = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette::panel);
    ImGui::BeginChild("Entries", {0, -dp(56)});
    for (const Entry& entry : entries_) {
        ImGui::PushID(&entry);
        const bool clicked = ImGui::Selectable("##entry", entry.name == name_.data(),
                                               ImGuiSelectableFlags_AllowDoubleClick |
                                                   ImGuiSelectableFlags_DontClosePopups);
        ImGui::SameLine(dp(10));
        text(entry.is_file ? entry.name : entry.name + '/', ImGui::GetFont(),
             entry.is_file ? palette::text : palette::accent);
        ImGui::PopID();
        if (clicked && entry.is_file) {
            set_name(entry.name);
            confirmed = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        } else if (clicked && !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            next_folder = folder_ / entry.name;
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (next_folder) {
        enter(*next_folder, request);
    }
    return confirmed;
}

bool FilePicker::show_footer(const Request& request, const Fonts& fonts) {
    const std::string hint = request.extensions.empty()
                                 ? "Name a folder that doesn't exist yet"
                                 : "Showing " + join(request.extensions, " ");
    text(problem_.empty() ? hint : problem_, fonts.small,
         problem_.empty() ? palette::muted : palette::warning);
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-dp(176));
    bool confirmed = ImGui::InputTextWithHint(
        "##name", "A name or a path", name_.data(), name_.size(),
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    const char* const saving = about_to_replace_.empty() ? "Save" : "Replace";
    confirmed = ImGui::Button(request.save_as.empty() ? "Open" : saving, {dp(80), 0}) || confirmed;
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {dp(80), 0})) {
        close();
    }
    return confirmed && name_.front() != '\0';
}

std::optional<io::Path> FilePicker::confirm(const Request& request) {
    const std::string_view name = name_.data();
    io::Path file = name.starts_with("~/")
                        ? platform::home_folder().value_or(folder_) / name.substr(2)
                        : folder_ / name;
    std::error_code unreadable;
    if (fs::is_directory(file, unreadable)) {
        enter(file, request);
        set_name(request.save_as);
        return std::nullopt;
    }
    if (request.save_as.empty()) {
        problem_ = "There is no file " + file.string();
        return fs::exists(file, unreadable) ? std::optional{file} : std::nullopt;
    }
    if (request.extensions.empty()) {
        return file;
    }
    if (io::extension_of(file) != request.extensions.front()) {
        file += request.extensions.front();
    }
    if (fs::exists(file, unreadable) && std::exchange(about_to_replace_, file) != file) {
        problem_ = file.filename().string() + " is there already. Replace it?";
        return std::nullopt;
    }
    return file;
}

}  // namespace myriad::ui
