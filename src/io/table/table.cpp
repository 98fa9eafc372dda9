#include "io/table/table.hpp"

#include "core/math.hpp"

#include <glm/gtc/packing.hpp>

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace myriad::io {
namespace {

double number_of_bits(std::uint64_t bits, NumberType type) {
    if (type.kind == NumberType::Kind::whole) {
        return static_cast<double>(bits);
    }
    if (type.kind == NumberType::Kind::integer) {
        const std::size_t unused = 64 - (8 * type.bytes);
        const std::uint64_t sign = std::uint64_t{1} << (63 - unused);
        return static_cast<double>(std::bit_cast<std::int64_t>((bits ^ sign) - sign));
    }
    if (type.bytes == 2) {
        return glm::unpackHalf1x16(static_cast<std::uint16_t>(bits));
    }
    return type.bytes == 4 ? double{std::bit_cast<float>(static_cast<std::uint32_t>(bits))}
                           : std::bit_cast<double>(bits);
}

std::optional<std::uint32_t> word_of(double value, NumberType::Kind kind) {
    if (kind == NumberType::Kind::real) {
        const bool overflows =
            std::isfinite(value) && std::abs(value) > double{std::numeric_limits<float>::max()};
        return overflows ? std::nullopt
                         : std::optional{std::bit_cast<std::uint32_t>(static_cast<float>(value))};
    }
    const double least = kind == NumberType::Kind::whole ? 0 : -0x1p31;
    if (value >= least && value < least + 0x1p32 && std::trunc(value) == value) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    }
    return std::nullopt;
}

}  // namespace

double Table::at(std::size_t row, const Column& column) const {
    const std::size_t first = column.offset + (row * column.stride);
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < column.type.bytes; ++i) {
        const std::size_t next = column.type.big_endian ? i : column.type.bytes - 1 - i;
        bits = (bits << 8U) | static_cast<unsigned char>(bytes[first + next]);
    }
    return column.scale * number_of_bits(bits, column.type);
}

std::optional<std::size_t> Table::copy(const Column& column, std::size_t count,
                                       NumberType::Kind kind, std::span<std::byte> out,
                                       std::size_t stride) const {
    for (std::size_t row = 0; row < count; ++row) {
        const std::optional<std::uint32_t> word = word_of(at(row, column), kind);
        if (!word) {
            return row;
        }
        std::memcpy(&out[row * stride], &*word, sizeof *word);
    }
    return std::nullopt;
}

}  // namespace myriad::io
