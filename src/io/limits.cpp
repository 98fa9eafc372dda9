#include "io/limits.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace myriad::io {

std::uint64_t require_size_within(std::uint64_t most_bytes, const Path& path,
                                  std::string_view kind) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw InputError{"can't read {}: {}; check the path", path.string(), error.message()};
    }
    if (size > most_bytes) {
        throw InputError{"{} is {}, and the limit for {} is {}; use a smaller one", path.string(),
                         format_bytes(size), kind, format_bytes(most_bytes)};
    }
    return size;
}

}  // namespace myriad::io
