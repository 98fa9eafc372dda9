#include "io/image.hpp"

#include "core/color.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <span>

namespace myriad::io {
namespace {

constexpr std::uint64_t max_pixels = 1U << 28U;

using Bytes = std::span<const unsigned char>;

Bytes bytes_of(std::string_view file) {
    return {std::bit_cast<const unsigned char*>(file.data()), file.size()};
}

[[noreturn]] void fail_to_decode(const Path& path) {
    const char* const reason = stbi_failure_reason();
    throw InputError{"{} is not a readable PNG or JPEG image ({}); save it again as one",
                     path.string(), reason == nullptr ? "damaged" : reason};
}

Image decode(Bytes bytes, const Path& path) {
    const auto length = static_cast<int>(bytes.size());
    ivec2 size{0};
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), length, &size.x, &size.y, &channels) == 0) {
        fail_to_decode(path);
    }
    if (static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y) > max_pixels) {
        throw InputError{"{} is {}x{}, and the limit for an image is {} pixels; scale it down",
                         path.string(), size.x, size.y, format_count(max_pixels)};
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes.data(), length, &size.x, &size.y, &channels, 4),
        stbi_image_free};
    if (!pixels) {
        fail_to_decode(path);
    }
    Image image{size};
    image.has_alpha = channels % 2 == 0;
    std::memcpy(image.pixels.data(), pixels.get(), std::span{image.pixels}.size_bytes());
    return image;
}

/// EXIF's number for how the camera was held; 1 is upright.
int orientation_of(Bytes bytes) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif{
        exif_data_new_from_data(bytes.data(), static_cast<unsigned>(bytes.size())),
        exif_data_unref};
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Image upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8) {
        return stored;
    }
    const bool transposed = orientation >= 5;
    const bool flip_x = orientation % 4 >= 2;
    const bool flip_y = orientation == 3 || orientation == 4 || orientation >= 7;
    Image image{transposed ? ivec2{stored.size.y, stored.size.x} : stored.size};
    image.has_alpha = stored.has_alpha;
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const ivec2 from{flip_x ? image.size.x - 1 - x : x, flip_y ? image.size.y - 1 - y : y};
            image.at(x, y) = transposed ? stored.at(from.y, from.x) : stored.at(from.x, from.y);
        }
    }
    return image;
}

void append_to_string(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
}

}  // namespace

std::vector<std::string> image_extensions() {
    return {".png", ".jpg", ".jpeg"};
}

Image load_image(const Path& path) {
    const std::string file = read_bytes(path);
    return upright(decode_image(file, path), orientation_of(bytes_of(file)));
}

Image decode_image(std::string_view file, const Path& name) {
    return decode(bytes_of(file), name);
}

Image shrunk(const Image& image, int factor) {
    std::array<float, 256> light{};
    for (std::size_t byte = 0; byte < light.size(); ++byte) {
        light.at(byte) = srgb_to_linear(static_cast<float>(byte) / 255);
    }
    Image small{image.size / factor};
    for (int y = 0; y < small.size.y; ++y) {
        for (int x = 0; x < small.size.x; ++x) {
            vec3 sum{0};
            for (int i = 0; i < factor * factor; ++i) {
                const u8vec4 pixel =
                    image.at((x * factor) + (i % factor), (y * factor) + (i / factor));
                sum += vec3{light.at(pixel.r), light.at(pixel.g), light.at(pixel.b)};
            }
            small.at(x, y) = srgb_bytes(sum / static_cast<float>(factor * factor));
        }
    }
    return small;
}

void require_image_path(const Path& path) {
    if (std::ranges::count(image_extensions(), extension_of(path)) == 0) {
        throw InputError{"can't write a picture to {}; end the name in .png or .jpg",
                         path.string()};
    }
    require_writable(path);
}

void save_image(const Path& path, const Image& image) {
    require_image_path(path);
    const std::vector<glm::u8vec3> opaque(image.pixels.begin(), image.pixels.end());
    const ivec2 size = image.size;
    constexpr int jpeg_quality = 91;  // the lowest at which stb keeps colour at full resolution
    std::string bytes;
    const int encoded =
        extension_of(path) == ".png"
            ? stbi_write_png_to_func(append_to_string, &bytes, size.x, size.y, 3, opaque.data(), 0)
            : stbi_write_jpg_to_func(append_to_string, &bytes, size.x, size.y, 3, opaque.data(),
                                     jpeg_quality);
    if (encoded == 0) {
        throw MachineError{"ran out of memory encoding {}; try a smaller size", path.string()};
    }
    write_file(path, bytes);
}

}  // namespace myriad::io
