#pragma once

#include "core/math.hpp"
#include "io/file.hpp"

#include <string>
#include <vector>

namespace myriad::io {

/// An image of sRGB pixels with straight (not premultiplied) alpha, stored top row first.
struct Image {
    ivec2 size{0};
    bool has_alpha = false;
    std::vector<u8vec4> pixels;

    Image() = default;
    explicit Image(ivec2 image_size)
        : size{image_size},
          pixels(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)) {}

    [[nodiscard]] u8vec4& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const u8vec4& at(int x, int y) const { return pixels[index(x, y)]; }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return (static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x)) +
               static_cast<std::size_t>(x);
    }
};

/// An image of linear light, which may be far brighter than white. Its top row is first.
struct HdrImage {
    ivec2 size{0};
    std::vector<vec3> pixels;
};

/// Reads a Radiance (.hdr) file.
[[nodiscard]] HdrImage load_hdr_image(const Path& path);

/// Those that load_image() reads, and those that save_image() writes.
[[nodiscard]] std::vector<std::string> image_extensions();
[[nodiscard]] std::vector<std::string> saved_image_extensions();

/// Reads an image, turned upright as its EXIF data asks. What is brighter than white in a Radiance
/// (.hdr) file becomes white.
[[nodiscard]] Image load_image(const Path& path);

/// Decodes a texture: a PNG, JPEG, WebP, Radiance, TGA or BMP file's bytes. EXIF data is ignored,
/// because texture coordinates address the pixels as they are stored. `name` is for the error.
[[nodiscard]] Image decode_image(std::string_view file, const Path& name);

/// Downsamples with a box filter: averages each square of `factor` by `factor` pixels, in linear
/// colour.
[[nodiscard]] Image shrunk(const Image& image, int factor);

/// Throws the error that save_image() would throw about this path.
void require_image_path(const Path& path);

/// Writes a PNG or JPEG file, as the extension says. Only a PNG keeps the alpha, if the image has
/// one.
void save_image(const Path& path, const Image& image);

}  // namespace myriad::io
