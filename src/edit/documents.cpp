#include "edit/documents.hpp"

#include "core/error.hpp"
#include "core/files_read.hpp"
#include "core/platform.hpp"
#include "edit/draft.hpp"
#include "io/limits.hpp"

#include <algorithm>

namespace myriad::edit {
namespace {

namespace fs = std::filesystem;

/// A built-in file's path within the data folder. A user's scene may be in a checkout too.
std::optional<io::Path> built_in_name(const io::Path& file) {
    const io::Path within = file.lexically_relative(platform::data_folder());
    const io::Path top = within.empty() ? "" : *within.begin();
    const bool is_ours = top == "shaders" || top == "scenes" || top == "assets" || top == "src";
    return is_ours ? std::optional{within} : std::nullopt;
}

std::string read_source(const io::Path& file) {
    io::require_size_within(1U << 20U, file, "a file to edit");
    return io::read_text(file);
}

std::vector<io::Path> files_below(const io::Path& folder) {
    std::vector<io::Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator file{folder, error}, end; !error && file != end;
         file.increment(error)) {
        if (file->is_regular_file(error) && !file->path().filename().string().starts_with('.')) {
            files.push_back(file->path());
        }
    }
    return files;
}

io::Path installed_copy_of(const io::Path& edit, const io::Path& state_folder) {
    return (platform::data_folder() / edit.lexically_relative(state_folder / "edits"))
        .lexically_normal();
}

/// Writes a file that this run may have read, in a folder that may not exist.
void write_own_file(const io::Path& file, std::string_view bytes) {
    std::error_code said_by_the_write;
    fs::create_directories(file.parent_path(), said_by_the_write);
    FilesRead::forget(file);
    io::write_file(file, bytes);
}

}  // namespace

Document::Document(io::Path file, const std::optional<io::Path>& state_folder)
    : file_{std::move(file)}, saved_file_{file_} {
    if (const std::optional<io::Path> name = built_in_name(file_)) {
        installed_ = read();
        saved_file_ = state_folder ? std::optional{*state_folder / "edits" / *name} : std::nullopt;
        watch_.add(file_);
    }
    if (state_folder) {
        draft_file_ = *state_folder / "drafts" / fmt::format("{:016x}.txt", fs::hash_value(file_));
    }
    watch_.add(saved_file_.value_or(file_));
    saved_ = read();
    buffer = TextBuffer{saved_};
    drafted_ = buffer.revision();
    was_typed_in_ = is_edited();
}

/// Returns what is saved, with plain line ends.
std::string Document::read() {
    std::error_code missing;
    std::string text =
        read_source(saved_file_ && exists(*saved_file_, missing) ? *saved_file_ : file_);
    has_carriage_returns_ = std::erase(text, '\r') > 0;
    return text;
}

void Document::set_text(const std::string& text) {
    const std::size_t line = buffer.line_of(buffer.cursor());
    buffer.replace(0, buffer.text().size(), text);
    buffer.move_to(buffer.offset_at(line, 0));
}

void Document::look_at_disk() {
    if (!watch_.changed()) {
        return;
    }
    try {
        if (installed_) {
            installed_ = read_source(file_);
            std::erase(*installed_, '\r');
        }
        const std::string now = read();
        on_disk_ = now == saved_ ? std::nullopt : std::optional{now};
    } catch (const InputError&) {
        saved_.clear();  // it is gone, so all of the text is unsaved
        drafted_ = 0;
        return;
    }
    if (on_disk_ && (!is_unsaved() || on_disk_ == buffer.text())) {
        take_the_disks();
    }
}

void Document::save() {
    if (!saved_file_) {
        throw MachineError{"there is no home folder to keep a change of {} in",
                           file_.filename().string()};
    }
    std::error_code missing;
    if (const std::string now = exists(*saved_file_, missing) ? read() : saved_; now != saved_) {
        on_disk_ = now;
        return;
    }
    if (is_built_in() && !is_edited()) {
        fs::remove(*saved_file_, missing);
    } else {
        std::string bytes;
        for (const char byte : buffer.text()) {
            bytes.append(byte == '\n' && has_carriage_returns_ ? "\r" : "").push_back(byte);
        }
        write_own_file(*saved_file_, bytes);
    }
    saved_ = buffer.text();
    on_disk_.reset();
    drafted_ = handed_out_ = 0;
}

void Document::keep_mine() {
    saved_ = std::exchange(on_disk_, std::nullopt).value_or(saved_);
    save();
}

void Document::take_the_disks() {
    const bool was_untouched = drafted_ == buffer.revision() && !was_typed_in_;
    saved_ = std::exchange(on_disk_, std::nullopt).value_or(saved_);
    set_text(saved_);
    drafted_ = was_untouched ? buffer.revision() : 0;
    handed_out_ = 0;
}

void Document::revert() {
    take_the_disks();
    if (installed_) {
        set_text(*installed_);
        if (saved_file_) {
            save();
        }
    }
}

/// A user's file keeps its draft once it is saved, so that its loops have a budget in the next run
/// too.
void Document::keep_draft() {
    if (std::exchange(drafted_, buffer.revision()) == buffer.revision()) {
        return;
    }
    was_typed_in_ = true;
    if (std::error_code missing; draft_file_ && is_built_in() && !is_unsaved()) {
        fs::remove(*draft_file_, missing);
    } else if (draft_file_) {
        write_own_file(*draft_file_, Draft{built_in_name(file_).value_or(file_).generic_string(),
                                           saved_, buffer.text()}
                                         .encode());
    }
}

Documents::Documents(std::optional<io::Path> state_folder)
    : state_folder_{std::move(state_folder)} {
    for (const char* const kind : {"edits", "drafts"}) {
        for (const io::Path& file :
             state_folder_ ? files_below(*state_folder_ / kind) : std::vector<io::Path>{}) {
            try {
                if (kind == std::string_view{"edits"}) {
                    open(installed_copy_of(file, *state_folder_));
                } else {
                    restore(file);
                }
            } catch (const InputError& error) {
                notes.push_back(
                    fmt::format("Your text is still in {}, but {}", file.string(), error.what()));
            }
        }
    }
}

void Documents::restore(const io::Path& draft_file) {
    const std::optional<Draft> draft = Draft::decode(io::read_bytes(draft_file));
    if (!draft) {
        throw InputError{"this Myriad can't read that draft"};
    }
    const io::Path file = (platform::data_folder() / draft->file).lexically_normal();
    const bool is_unsaved = draft->text != draft->saved;
    std::error_code missing;
    if (!is_unsaved && (!exists(file, missing) || Document{file, {}}.saved_ != draft->saved)) {
        fs::remove(draft_file, missing);  // another program has had the file since
        return;
    }
    Document& document = open(file);
    if (document.saved_ != draft->saved && document.saved_ != draft->text) {
        document.on_disk_ = std::exchange(document.saved_, draft->saved);
    }
    document.set_text(draft->text);
    document.draft_file_ = draft_file;
    document.drafted_ = document.buffer.revision();
    document.was_typed_in_ = true;
}

Document& Documents::open(const io::Path& file) {
    return documents_.try_emplace(file, file, state_folder_).first->second;
}

std::uint64_t Documents::revision() const {
    std::uint64_t sum = 0;
    for (const auto& [file, document] : documents_) {
        sum += document.buffer.revision();
    }
    return sum;
}

std::vector<const Document*> Documents::take_changed() {
    std::vector<const Document*> changed;
    for (auto& [file, document] : documents_) {
        if (document.was_typed_in_ &&
            std::exchange(document.handed_out_, document.buffer.revision()) !=
                document.buffer.revision()) {
            changed.push_back(&document);
        }
    }
    return changed;
}

EditedFiles saved_edits() {
    EditedFiles edits;
    if (const std::optional<io::Path> folder = platform::state_folder()) {
        for (const io::Path& file : files_below(*folder / "edits")) {
            edits[installed_copy_of(file, *folder)] = read_source(file);
        }
    }
    return edits;
}

}  // namespace myriad::edit
