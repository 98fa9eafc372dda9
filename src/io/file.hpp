// Whole files in and out, with errors that name the file and the cause.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace myriad::io {

using Path = std::filesystem::path;

/// ".png" for "Photo.PNG".
[[nodiscard]] std::string extension_of(const Path& path);

/// A pipe, a device, or a name such as /dev/stdout for a file that is open already.
[[nodiscard]] bool is_stream(const Path& path);

/// Refuses a file of over 1 GiB.
[[nodiscard]] std::string read_bytes(const Path& path);

/// The file as UTF-8, whether it was saved so or as UTF-16, without a byte-order mark.
[[nodiscard]] std::string read_text(const Path& path);

/// A file that appears whole or not at all: it is written beside its place and renamed into it,
/// so a failure leaves an older file as it was.
class OutputFile {
public:
    explicit OutputFile(Path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    struct Close {
        void operator()(std::FILE* file) const;
    };

    Path path_;
    Path draft_;  // empty when writing straight to a pipe or a device
    std::unique_ptr<std::FILE, Close> file_;
};

void write_file(const Path& path, std::string_view bytes);

/// Throws what writing to `path` would, so that long work can fail before it starts.
void require_writable(const Path& path);

}  // namespace myriad::io
