#include "io/image/image_encoding.hpp"

#include "core/error.hpp"

#include <stb_image_write.h>

namespace myriad::io {
namespace {

void append_to_string(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
}

/// Calls stb's PNG or JPEG writer. The two differ only in their last argument, which is the row
/// stride for PNG and the quality for JPEG.
std::string encoded(const Image& image, decltype(&stbi_write_png_to_func) write, int last) {
    const std::vector<glm::u8vec3> opaque(image.pixels.begin(), image.pixels.end());
    std::string bytes;
    const void* const pixels =
        image.has_alpha ? static_cast<const void*>(image.pixels.data()) : opaque.data();
    if (write(append_to_string, &bytes, image.size.x, image.size.y, image.has_alpha ? 4 : 3, pixels,
              last) == 0) {
        throw MachineError{"ran out of memory encoding a picture of {}x{}; try a smaller size",
                           image.size.x, image.size.y};
    }
    return bytes;
}

}  // namespace

std::string encode_png(const Image& image) {
    constexpr int no_padding = 0;
    return encoded(image, stbi_write_png_to_func, no_padding);
}

std::string encode_jpeg(const Image& image) {
    constexpr int quality = 91;  // the lowest at which stb keeps colour at full resolution
    return encoded(image, stbi_write_jpg_to_func, quality);
}

}  // namespace myriad::io
