// .spz: splats as columns of bytes. Up to version 3, gzip compresses the whole file. Version 4 has
// a plain header, and compresses each column with zstd.
#include "model/faults.hpp"
#include "model/limits.hpp"
#include "model/readers.hpp"
#include "model/scan.hpp"
#include "model/splats/splat_builder.hpp"

#include <glm/gtc/packing.hpp>
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace myriad::model {
namespace {

constexpr std::string_view spz_magic = "NGSP";

struct SpzHeader {
    std::array<char, 4> magic;
    std::uint32_t version;
    std::uint32_t count;
    std::uint8_t degree;
    std::uint8_t fraction_bits;  // of the fixed-point positions
    std::uint8_t flags;
    std::uint8_t streams;

    [[nodiscard]] std::size_t harmonics_each() const { return std::size_t{degree} * (degree + 2U); }

    /// The bytes that a splat has in each column: position, opacity, colour, scale, rotation and
    /// harmonics.
    [[nodiscard]] std::array<std::size_t, 6> widths() const {
        return {version == 1 ? 6U : 9U, 1, 3, 3, version < 3 ? 3U : 4U, 3 * harmonics_each()};
    }
};

using SpzColumns = std::array<std::string, 6>;

SpzHeader spz_header(std::string_view bytes) {
    if (!bytes.starts_with(spz_magic)) {
        fail_as_damaged("it doesn't start as an SPZ file does");
    }
    if (bytes.size() < sizeof(SpzHeader)) {
        fail_as_cut_short("it ends in its header");
    }
    const auto header = value_at<SpzHeader>(bytes, 0);
    if (header.version < 1 || header.version > 4) {
        throw InputError{"it is SPZ version {}, and Myriad reads 1 to 4; export it as .ply",
                         header.version};
    }
    if (header.degree > 4 || header.fraction_bits > 24) {
        fail_as_damaged("its header has impossible values");
    }
    require_at_most(max_points, header.count, "splats");
    require_at_most(max_unpacked_bytes, header.count * (20 + header.widths().back()),
                    "bytes once it is unpacked");
    return header;
}

/// Unpacks gzip piece by piece, so that memory follows what the file holds and not what it claims.
class Gunzip {
public:
    explicit Gunzip(std::string_view file) {
        constexpr int with_gzip_header = 16;
        stream_.next_in = std::bit_cast<Bytef*>(file.data());
        stream_.avail_in = static_cast<uInt>(std::min<std::size_t>(file.size(), UINT32_MAX));
        inflateInit2(&stream_, MAX_WBITS + with_gzip_header);
    }
    Gunzip(const Gunzip&) = delete;
    Gunzip& operator=(const Gunzip&) = delete;
    ~Gunzip() { inflateEnd(&stream_); }

    std::string take(std::size_t size) {
        std::string bytes;
        while (bytes.size() < size) {
            const std::size_t piece = std::min<std::size_t>(size - bytes.size(), 1U << 20U);
            bytes.resize(bytes.size() + piece);
            stream_.next_out = std::bit_cast<Bytef*>(&bytes[bytes.size() - piece]);
            stream_.avail_out = static_cast<uInt>(piece);
            if (inflate(&stream_, Z_NO_FLUSH) == Z_DATA_ERROR) {
                fail_as_damaged("it can't be unpacked as SPZ");
            }
            if (stream_.avail_out > 0) {
                fail_as_cut_short("it has fewer splats than its header says");
            }
        }
        return bytes;
    }

private:
    z_stream stream_{};
};

/// Like Gunzip, this allocates only as the bytes arrive.
std::string unzstd(std::string_view packed, std::size_t size) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx};
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    std::string bytes;
    while (bytes.size() < size) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min<std::size_t>(size, done + (1U << 20U)));
        ZSTD_outBuffer output{bytes.data(), bytes.size(), done};
        if (ZSTD_isError(ZSTD_decompressStream(context.get(), &output, &input)) != 0 ||
            output.pos < output.size) {
            fail_as_damaged("a column of its splats can't be unpacked");
        }
    }
    return bytes;
}

/// A table lists the packed and the unpacked size of each column, and the columns follow it.
SpzColumns zstd_columns(std::string_view file, const SpzHeader& header) {
    constexpr std::size_t header_bytes = 32;
    constexpr std::size_t entry_bytes = 16;
    if (file.size() < header_bytes) {
        fail_as_cut_short("it ends in its header");
    }
    const std::size_t table = value_at<std::uint32_t>(file, sizeof header);
    std::size_t at = table + (entry_bytes * header.streams);
    if (at > file.size() || header.streams < (header.degree > 0 ? 6 : 5)) {
        fail_as_cut_short("it lacks some of its columns");
    }
    SpzColumns columns;
    for (std::size_t i = 0; i < columns.size() && header.widths().at(i) > 0; ++i) {
        const auto packed = value_at<std::uint64_t>(file, table + (entry_bytes * i));
        if (packed > file.size() - at) {
            fail_as_cut_short("a column is longer than the rest of the file");
        }
        columns.at(i) = unzstd(file.substr(at, packed), header.count * header.widths().at(i));
        at += packed;
    }
    return columns;
}

vec3 three_bytes(std::string_view column, std::size_t index) {
    return value_at<glm::u8vec3>(column, 3 * index);
}

dvec3 spz_position(const SpzHeader& header, std::string_view column, std::size_t index) {
    if (header.version == 1) {
        return glm::unpackHalf(value_at<glm::u16vec3>(column, 6 * index));
    }
    dvec3 position{0};
    for (int axis = 0; axis < 3; ++axis) {  // each is a signed number of three bytes
        const dvec3 bytes = three_bytes(column, (3 * index) + static_cast<std::size_t>(axis));
        position[axis] = glm::dot(bytes, dvec3{1, 0x1p8, 0x1p16}) - (bytes.z < 128 ? 0 : 0x1p24);
    }
    return position * std::ldexp(1.0, -header.fraction_bits);
}

vec4 spz_rotation(const SpzHeader& header, std::string_view column, std::size_t index) {
    if (header.version < 3) {
        return from_smallest_three(three_bytes(column, index) / 127.5F - 1.0F, 3);
    }
    const auto word = value_at<std::uint32_t>(column, 4 * index);
    const auto part = [word](std::uint32_t shift) {  // a sign, and nine bits
        const float size =
            static_cast<float>((word >> shift) & 511U) / 511 / std::numbers::sqrt2_v<float>;
        return ((word >> shift) & 512U) == 0 ? size : -size;
    };
    return from_smallest_three({part(20), part(10), part(0)}, word >> 30U);
}

Model spz_model(const SpzHeader& header, const SpzColumns& columns) {
    const auto& [positions, opacities, colors, scales, rotations, coefficients] = columns;
    SplatBuilder builder{header.count, header.degree, {0, 1, 0}};
    if ((header.flags & 2U) != 0) {
        builder.note("its extensions are left out");
    }
    std::vector<vec3> harmonics(header.harmonics_each());
    for (std::size_t i = 0; i < header.count; ++i) {
        for (std::size_t k = 0; k < harmonics.size(); ++k) {
            harmonics[k] = three_bytes(coefficients, (i * harmonics.size()) + k) / 128.0F - 1.0F;
        }
        builder.add(
            spz_position(header, positions, i),
            {.opacity = static_cast<float>(value_at<std::uint8_t>(opacities, i)) / 255,
             .scale = glm::exp(three_bytes(scales, i) / 16.0F - 10.0F),
             .rotation = spz_rotation(header, rotations, i),
             .color = color_of_constant_term((three_bytes(colors, i) / 255.0F - 0.5F) / 0.15F)},
            harmonics);
    }
    return std::move(builder).finish();
}

}  // namespace

Model read_spz(std::string_view file, const io::Path& /*path*/) {
    if (file.starts_with(spz_magic)) {
        const SpzHeader header = spz_header(file);
        return spz_model(header, zstd_columns(file, header));
    }
    Gunzip stream{file};
    const SpzHeader header = spz_header(stream.take(sizeof(SpzHeader)));
    SpzColumns columns;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns.at(i) = stream.take(header.count * header.widths().at(i));
    }
    return spz_model(header, columns);
}

}  // namespace myriad::model
