// Turns a table of numbers, or a point cloud, into a buffer's elements.
#pragma once

#include "custom/definition.hpp"

#include <future>
#include <string>
#include <vector>

namespace myriad::custom {

struct FileElements {
    std::vector<std::byte> bytes;
    std::vector<std::string> notes;
};

/// Matches the file's columns to the buffer's fields by name. Throws an InputError that names the
/// column and the field that don't fit. Any thread may call it.
[[nodiscard]] FileElements read_elements(const BufferDefinition& buffer, const io::Path& file);

/// A buffer's one file, or a numbered sequence of them. The next is read in the background.
class DataFiles {
public:
    /// A sequence is `first`, and the files whose names differ from it only by a higher last
    /// number.
    DataFiles(const BufferDefinition& buffer, const io::Path& first);

    /// Goes to the file that is due once so many have been played. Returns whether that is another.
    bool seek(double played);

    [[nodiscard]] const FileElements& elements() const { return elements_; }

private:
    const BufferDefinition* buffer_;
    std::vector<io::Path> files_;
    std::size_t current_ = 0;
    FileElements elements_;
    std::future<FileElements> next_;
};

}  // namespace myriad::custom
