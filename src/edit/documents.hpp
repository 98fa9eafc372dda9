// The files that are open in the editor. Unsaved text is kept as a draft in the user's state
// folder, and so is what they save of a built-in file, whose installed copy is never written.
#pragma once

#include "core/edited_files.hpp"
#include "core/file_watch.hpp"
#include "edit/text_buffer.hpp"
#include "io/file.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace myriad::edit {

class Document {
public:
    /// Throws an InputError if the file can't be read.
    Document(io::Path file, const std::optional<io::Path>& state_folder);

    [[nodiscard]] const io::Path& file() const { return file_; }
    [[nodiscard]] bool is_built_in() const { return installed_.has_value(); }
    [[nodiscard]] bool is_unsaved() const { return buffer.text() != saved_; }

    /// Whether shaders get another text than file() has.
    [[nodiscard]] bool is_edited() const { return buffer.text() != installed_.value_or(saved_); }

    /// Whether the file has changed on the disk under unsaved text. save() then does nothing, until
    /// keep_mine() or take_the_disks() has settled it.
    [[nodiscard]] bool has_conflict() const { return on_disk_.has_value(); }

    void save();
    void keep_mine();

    /// These two can be undone. A built-in goes back to what is installed, and any other file to
    /// what was last saved.
    void take_the_disks();
    void revert();

    /// Notices a change on the disk. Without unsaved text, the document follows it.
    void look_at_disk();

    /// Writes or removes the draft, if that is out of date.
    void keep_draft();

    TextBuffer buffer;

private:
    friend class Documents;

    [[nodiscard]] std::string read();
    void set_text(const std::string& text);

    io::Path file_;
    std::optional<std::string> installed_;
    std::optional<io::Path> saved_file_;
    std::optional<io::Path> draft_file_;
    std::string saved_;
    std::optional<std::string> on_disk_;
    bool has_carriage_returns_ = false;
    FileWatch watch_;
    std::uint64_t drafted_ = 0;  // the buffer's revision when its draft was written
    std::uint64_t handed_out_ = 0;
    bool was_typed_in_ = false;
};

class Documents {
public:
    /// Opens every document that has a draft or a saved edit in the folder. Without a folder,
    /// nothing is kept between runs.
    explicit Documents(std::optional<io::Path> state_folder);

    Document& open(const io::Path& file);

    [[nodiscard]] std::map<io::Path, Document>& all() { return documents_; }
    [[nodiscard]] const std::map<io::Path, Document>& all() const { return documents_; }
    [[nodiscard]] bool keeps_drafts() const { return state_folder_.has_value(); }

    /// The sum of their revisions.
    [[nodiscard]] std::uint64_t revision() const;

    /// The documents that have changed since the last call, and that anyone has ever typed in.
    [[nodiscard]] std::vector<const Document*> take_changed();

    /// What couldn't be opened again.
    std::vector<std::string> notes;

private:
    void restore(const io::Path& draft_file);

    std::optional<io::Path> state_folder_;
    std::map<io::Path, Document> documents_;
};

/// What this user has saved in place of built-in files.
[[nodiscard]] EditedFiles saved_edits();

}  // namespace myriad::edit
