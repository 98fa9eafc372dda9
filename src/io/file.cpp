#include "io/file.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <random>
#include <system_error>

namespace myriad::io {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t max_file_bytes = 1U << 30U;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail_to_write(const Path& path, std::error_code error) {
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large) {
        throw MachineError{"can't write {}: {}; make room", path.string(), error.message()};
    }
    throw InputError{"can't write {}: {}; choose another place", path.string(), error.message()};
}

void append_utf8(std::string& text, std::uint32_t code) {
    const std::uint32_t tail =
        (code < 0x80 ? 0U : 1U) + (code < 0x800 ? 0U : 1U) + (code < 0x10000 ? 0U : 1U);
    constexpr std::array<std::uint32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead.at(tail) | (code >> (6 * tail)));
    for (std::uint32_t left = tail; left > 0; --left) {
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
    }
}

std::string utf16_to_utf8(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const std::uint32_t first = static_cast<unsigned char>(bytes[at]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {  // a surrogate pair
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

}  // namespace

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

bool is_stream(const Path& path) {
    std::error_code unknown;
    const std::string name = path.generic_string();
    return fs::is_other(path, unknown) || name.starts_with("/dev/std") ||
           name.starts_with("/dev/fd/");
}

std::string read_bytes(const Path& path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    if (error) {
        throw InputError{"can't read {}: {}; check the path", path.string(), error.message()};
    }
    if (size > max_file_bytes) {
        throw InputError{"{} is {}, and the limit for a file is {}", path.string(),
                         format_bytes(size), format_bytes(max_file_bytes)};
    }
    std::string bytes(size, '\0');
    std::ifstream file{path, std::ios::binary};
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError{"can't read {}: {}", path.string(), last_error().message()};
    }
    return bytes;
}

std::string read_text(const Path& path) {
    std::string text = read_bytes(path);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        text = utf16_to_utf8(text, text.front() == '\xFE');
    }
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
    }
    return text;
}

void OutputFile::Close::operator()(std::FILE* file) const {
    static_cast<void>(std::fclose(file));  // commit() has flushed and checked
}

OutputFile::OutputFile(Path path) : path_{std::move(path)} {
    std::error_code unknown;
    if (fs::is_directory(path_, unknown)) {
        fail_to_write(path_, std::make_error_code(std::errc::is_a_directory));
    }
    if (!is_stream(path_)) {
        if (fs::is_symlink(path_, unknown) && fs::exists(path_, unknown)) {
            path_ = fs::canonical(path_);  // replace the file, not the link to it
        }
        draft_ = path_.parent_path() / fmt::format(".myriad-{:08x}.tmp", std::random_device{}());
    }
    file_.reset(std::fopen((draft_.empty() ? path_ : draft_).string().c_str(),
                           draft_.empty() ? "ab" : "wb"));
    if (!file_) {
        fail_to_write(path_, last_error());
    }
}

OutputFile::~OutputFile() {
    std::error_code already_renamed;
    fs::remove(draft_, already_renamed);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail_to_write(path_, last_error());
    }
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0) {
        fail_to_write(path_, last_error());
    }
    file_.reset();
    std::error_code error;
    if (!draft_.empty()) {
        fs::rename(draft_, path_, error);
    }
    if (error) {
        fail_to_write(path_, error);
    }
}

void write_file(const Path& path, std::string_view bytes) {
    OutputFile file{path};
    file.write(bytes);
    file.commit();
}

void require_writable(const Path& path) {
    if (!is_stream(path)) {
        const OutputFile trial{path};
    }
}

}  // namespace myriad::io
