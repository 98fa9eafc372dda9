// The file in which the editor keeps a document's text between runs. docs/formats.md describes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace myriad::edit {

struct Draft {
    std::string file;   // for one of Myriad's own, the path within its data folder
    std::string saved;  // what was on the disk, to tell whether that has changed since
    std::string text;

    [[nodiscard]] std::string encode() const;

    /// Returns nothing for a damaged draft, or one of a later format.
    [[nodiscard]] static std::optional<Draft> decode(std::string_view bytes);

    bool operator==(const Draft&) const = default;
};

}  // namespace myriad::edit
