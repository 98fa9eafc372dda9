#include "io/image/image.hpp"

#include "core/color.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/image/exif.hpp"
#include "io/image/image_encoding.hpp"
#include "io/image/png_chunk.hpp"
#include "io/limits.hpp"

#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstring>
#include <memory>
#include <span>

namespace myriad::io {
namespace {

[[noreturn]] void fail_to_decode(const Path& path) {
    const char* const reason = stbi_failure_reason();
    throw InputError{"{} is not a readable PNG, JPEG or Radiance image ({}); save it again",
                     path.string(), reason == nullptr ? "damaged" : reason};
}

/// Checks the size in an image's header before any memory is allocated for the pixels. stb_image
/// would invent the pixels that a truncated file lacks.
/// The densest PNG file has 1 bit a pixel, and Deflate compresses by at most 1,032 to 1.
void check_claimed_size(glm::i64vec2 size, std::size_t file_bytes, const Path& path,
                        std::uint64_t most_pixels_in_a_byte = 8256) {
    const auto pixels = static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y);
    if (pixels > max_image_pixels) {
        throw InputError{"{} is {}x{}, and the limit for an image is {} pixels; scale it down",
                         path.string(), size.x, size.y, format_count(max_image_pixels)};
    }
    if (pixels == 0 || pixels > file_bytes * most_pixels_in_a_byte) {
        throw InputError{"{} is damaged or cut short: it claims {}x{} pixels in {}; save it again",
                         path.string(), size.x, size.y, format_bytes(file_bytes)};
    }
}

Image decode_webp(std::string_view file, const Path& name) {
    const auto* const bytes = std::bit_cast<const std::uint8_t*>(file.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(bytes, file.size(), &features) == VP8_STATUS_OK &&
        features.has_animation == 0) {
        // A plain colour takes the same few bytes at any size, but a small file may not be huge.
        check_claimed_size({features.width, features.height}, file.size(), name, 1U << 19U);
        Image image{{features.width, features.height}};
        image.has_alpha = features.has_alpha != 0;
        if (WebPDecodeRGBAInto(bytes, file.size(), &image.pixels.front().x,
                               std::span{image.pixels}.size_bytes(),
                               4 * features.width) != nullptr) {
            return image;
        }
    }
    throw InputError{"{} is {} WebP image; save it again as a still one", name.string(),
                     features.has_animation == 0 ? "a damaged" : "an animated"};
}

/// Feeds a Radiance file to stb_image. Past the end of a truncated file, stb_image reads zeros. A
/// zero is a run of no pixels, so it would never finish a row. This feeds it 0xFF instead, which is
/// a long run, and sets `ran_out` so that the file is refused.
struct RadianceSource {
    std::string_view rest;
    bool ran_out = false;

    static int read(void* self, char* data, int size) {
        auto& [rest, ran_out] = *static_cast<RadianceSource*>(self);
        ran_out = rest.empty();
        std::fill_n(data, size, '\xFF');
        const std::size_t copied = rest.copy(data, static_cast<std::size_t>(size));
        rest.remove_prefix(copied);
        return ran_out ? size : static_cast<int>(copied);
    }

    static int at_end(void* self) { return static_cast<RadianceSource*>(self)->ran_out ? 1 : 0; }
};

HdrImage decode_radiance(std::string_view file, const Path& name) {
    RadianceSource source{file};
    const stbi_io_callbacks callbacks{RadianceSource::read, [](void*, int) {},
                                      RadianceSource::at_end};
    ivec2 size{0};
    const std::unique_ptr<float, void (*)(void*)> light{
        stbi_loadf_from_callbacks(&callbacks, &source, &size.x, &size.y, nullptr, 3),
        stbi_image_free};
    if (source.ran_out) {
        throw InputError{"{} is cut short; save it again", name.string()};
    }
    if (!light) {
        fail_to_decode(name);
    }
    const std::span pixels{std::bit_cast<const vec3*>(light.get()),
                           static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)};
    return {size, {pixels.begin(), pixels.end()}};
}

/// Returns nothing for a file of another format.
std::optional<HdrImage> decode_if_radiance(std::string_view file, const Path& name) {
    const auto* const bytes = std::bit_cast<const stbi_uc*>(file.data());
    const auto length = static_cast<int>(std::min<std::size_t>(file.size(), INT_MAX));
    ivec2 size{0};
    if (stbi_is_hdr_from_memory(bytes, length) == 0) {
        return std::nullopt;
    }
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) == 0) {
        fail_to_decode(name);
    }
    check_claimed_size(glm::abs(glm::i64vec2{size}), file.size(), name, 16);  // in runs of 127
    return decode_radiance(file, name);
}

}  // namespace

HdrImage load_hdr_image(const Path& path) {
    std::optional<HdrImage> image = decode_if_radiance(read_bytes(path), path);
    if (!image) {
        throw InputError{"{} is not a Radiance image; save it as .hdr", path.string()};
    }
    return std::move(*image);
}

Image decode_image(std::string_view file, const Path& name) {
    if (file.starts_with("RIFF")) {
        return decode_webp(file, name);
    }
    // Check a PNG file's size here, because stb_image reports billions of pixels as an unknown
    // type.
    if (const std::string_view header = png_chunk(file, "IHDR"); header.size() >= 8) {
        check_claimed_size({png_number(header), png_number(header.substr(4))}, file.size(), name);
    }
    const auto* const bytes = std::bit_cast<const stbi_uc*>(file.data());
    const auto length = static_cast<int>(file.size());
    ivec2 size{0};
    int channels = 0;
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels) == 0) {
        fail_to_decode(name);
    }
    if (const std::optional<HdrImage> light = decode_if_radiance(file, name)) {
        Image image{light->size};
        std::ranges::transform(light->pixels, image.pixels.begin(),
                               [](vec3 color) { return srgb_bytes(glm::min(color, 1.0F)); });
        return image;
    }
    check_claimed_size(glm::abs(glm::i64vec2{size}), file.size(), name);  // a BMP's may be negative
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 4), stbi_image_free};
    if (!pixels) {
        fail_to_decode(name);
    }
    Image image{size};
    image.has_alpha = channels % 2 == 0;
    std::memcpy(image.pixels.data(), pixels.get(), std::span{image.pixels}.size_bytes());
    return image;
}

std::vector<std::string> image_extensions() {
    return {".png", ".jpg", ".jpeg", ".webp", ".hdr"};
}

std::vector<std::string> saved_image_extensions() {
    return {".png", ".jpg", ".jpeg"};
}

Image load_image(const Path& path) {
    const std::string file = read_bytes(path);
    return upright(decode_image(file, path), exif_orientation(file));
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
    if (std::ranges::count(saved_image_extensions(), extension_of(path)) == 0) {
        throw InputError{"can't write a picture to {}; end the name in .png or .jpg",
                         path.string()};
    }
    require_writable(path);
}

void save_image(const Path& path, const Image& image) {
    require_image_path(path);
    write_file(path, extension_of(path) == ".png" ? encode_png(image) : encode_jpeg(image));
}

}  // namespace myriad::io
