// Splats in a PLY file: the original layout, with a float for everything, and the compressed one,
// whose values are fractions of the ranges in a chunk of 256 splats.
#include "model/splats/splat_ply.hpp"

#include "model/limits.hpp"
#include "model/ply/ply_values.hpp"
#include "model/splats/splat_builder.hpp"

#include <array>

namespace myriad::model {
namespace {

constexpr std::size_t chunk_splats = 256;

bool has_property(const PlyElement& element, std::string_view name) {
    return std::ranges::count(element.properties, name, &PlyProperty::name) > 0;
}

/// Reads an element's rows, and gives the properties that are named in `wanted`, in that order.
class NamedRows {
public:
    NamedRows(const PlyElement& element, PlyValues& values, const std::vector<std::string>& wanted)
        : element_{&element}, values_{&values}, row_(wanted.size() + 1) {
        for (const std::string& name : wanted) {
            if (!has_property(element, name)) {
                fail_as_damaged("its element {} lacks the property {}", element.name, name);
            }
        }
        for (const PlyProperty& property : element.properties) {
            places_.push_back(static_cast<std::size_t>(std::ranges::find(wanted, property.name) -
                                                       wanted.begin()));
        }
    }

    std::span<const double> next() {
        for (std::size_t i = 0; i < places_.size(); ++i) {
            if (const PlyProperty& property = element_->properties[i]; property.length_type) {
                values_->skip(property);
            } else {
                row_[places_[i]] = values_->take(property.type);
            }
        }
        values_->end_row();
        return row_;
    }

private:
    const PlyElement* element_;
    PlyValues* values_;
    std::vector<std::size_t> places_;
    std::vector<double> row_;  // the last place takes whatever isn't wanted
};

dvec3 three_at(std::span<const double> row, std::size_t first) {
    return {row[first], row[first + 1], row[first + 2]};
}

/// The harmonics are the properties f_rest_N: all of red, then green, then blue.
struct PlyHarmonics {
    explicit PlyHarmonics(const PlyElement* element) {
        while (element != nullptr && degree < 4 &&
               has_property(*element,
                            fmt::format("f_rest_{}", (3 * (degree + 1) * (degree + 3)) - 1))) {
            ++degree;
        }
        coefficients.resize(std::size_t{degree} * (degree + 2));
    }

    [[nodiscard]] std::vector<std::string> after(std::vector<std::string> names) const {
        for (std::size_t i = 0; i < 3 * coefficients.size(); ++i) {
            names.push_back(fmt::format("f_rest_{}", i));
        }
        return names;
    }

    void take(std::span<const double> row, double scale = 1, double offset = 0) {
        const std::size_t each = coefficients.size();
        for (std::size_t k = 0; k < each; ++k) {
            coefficients[k] = dvec3{row[k], row[each + k], row[(2 * each) + k]} * scale + offset;
        }
    }

    std::uint32_t degree = 0;
    std::vector<vec3> coefficients;
};

/// Splits a word into three fractions. The first and the last have `outer` bits, and the middle 10.
vec3 fractions_of(std::uint32_t word, std::uint32_t outer) {
    const uvec3 most{(1U << outer) - 1, 1023, (1U << outer) - 1};
    return vec3{(uvec3{word} >> uvec3{outer + 10, outer, 0}) & most} / vec3{most};
}

class SplatPlyReader {
public:
    SplatPlyReader(const PlyHeader& header, std::string_view body)
        : header_{&header}, values_{body, header.format} {}

    Model read() && {
        std::optional<SplatBuilder> builder;
        const PlyElement* const harmonics = header_->find("sh");
        for (const PlyElement& element : header_->elements) {
            values_.require_room_for(element);
            const bool is_first = &element == header_->find(element.name);
            if (is_first && element.name == "vertex" && !has_property(element, "packed_position")) {
                builder = read_plain(element);
            } else if (is_first && element.name == "vertex") {
                read_words(element);
            } else if (is_first && element.name == "chunk") {
                read_chunks(element);
            } else if (&element == harmonics && element.count == words_.size() && !builder) {
                builder = unpack(&element);
            } else {
                NamedRows rows{element, values_, {}};
                for (std::uint64_t i = 0; i < element.count && !element.properties.empty(); ++i) {
                    rows.next();
                }
            }
        }
        if (!builder) {
            builder = unpack(nullptr);
            if (harmonics != nullptr) {
                builder->note("its harmonics don't match its splats, and are left out");
            }
        }
        if (values_.has_more()) {
            builder->note(
                "it goes on after the rows that its header lists, and the rest is left out");
        }
        return std::move(*builder).finish();
    }

private:
    struct Chunk {
        std::array<dvec3, 3> least{};  // of the positions, the scales' logarithms and the colours
        std::array<dvec3, 3> most{dvec3{1}, dvec3{1}, dvec3{1}};
    };

    SplatBuilder read_plain(const PlyElement& element) {
        PlyHarmonics harmonics{&element};
        const bool is_flat = !has_property(element, "scale_2");  // 2D splats are discs
        NamedRows rows{element, values_,
                       harmonics.after({"x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2", "rot_1",
                                        "rot_2", "rot_3", "rot_0", "opacity", "scale_0", "scale_1",
                                        is_flat ? "scale_1" : "scale_2"})};
        SplatBuilder builder{element.count, harmonics.degree, down};
        for (std::uint64_t i = 0; i < element.count; ++i) {
            const std::span row = rows.next();
            harmonics.take(row.subspan(14));
            builder.add(three_at(row, 0),
                        {.opacity = static_cast<float>(1 / (1 + std::exp(-row[10]))),
                         .scale = glm::exp(three_at(row, 11)) * dvec3{1, 1, is_flat ? 0 : 1},
                         .rotation = vec4{three_at(row, 6), row[9]},
                         .color = color_of_constant_term(three_at(row, 3))},
                        harmonics.coefficients);
        }
        return builder;
    }

    void read_chunks(const PlyElement& element) {
        std::vector<std::string> names;
        const std::size_t ranges = has_property(element, "min_r") ? 3 : 2;
        const std::array parts{"x", "y", "z", "scale_x", "scale_y", "scale_z", "r", "g", "b"};
        for (const char* const end : {"min", "max"}) {
            for (const char* const part : std::span{parts}.first(3 * ranges)) {
                names.push_back(fmt::format("{}_{}", end, part));
            }
        }
        require_at_most((max_points / chunk_splats) + 1, element.count, "chunks");
        NamedRows rows{element, values_, names};
        for (std::uint64_t i = 0; i < element.count; ++i) {
            const std::span row = rows.next();
            Chunk& chunk = chunks_.emplace_back();
            for (std::size_t range = 0; range < ranges; ++range) {
                chunk.least.at(range) = three_at(row, 3 * range);
                chunk.most.at(range) = three_at(row, 3 * (ranges + range));
            }
        }
    }

    void read_words(const PlyElement& element) {
        require_at_most(max_points, element.count, "splats");
        NamedRows rows{element,
                       values_,
                       {"packed_position", "packed_scale", "packed_color", "packed_rotation"}};
        const auto word = [](double value) {
            return value >= 0 && value < 0x1p32 ? static_cast<std::uint32_t>(value) : 0;
        };
        for (std::uint64_t i = 0; i < element.count; ++i) {
            const std::span row = rows.next();
            words_.push_back({word(row[0]), word(row[1]), word(row[2]), word(row[3])});
        }
    }

    SplatBuilder unpack(const PlyElement* with_harmonics) {
        if (chunks_.size() * chunk_splats < words_.size()) {
            fail_as_damaged("it has too few chunks for its splats");
        }
        PlyHarmonics harmonics{with_harmonics};
        SplatBuilder builder{words_.size(), harmonics.degree, down};
        std::optional<NamedRows> rows;
        if (with_harmonics != nullptr) {
            rows.emplace(*with_harmonics, values_, harmonics.after({}));
        }
        std::size_t index = 0;
        for (const auto& [position, scale, color, rotation] : words_) {
            const auto within = [&chunk = chunks_[index++ / chunk_splats]](std::size_t range,
                                                                           dvec3 share) {
                return glm::mix(chunk.least.at(range), chunk.most.at(range), share);
            };
            if (rows) {  // each is a byte, for the range from -4 to 4
                harmonics.take(rows->next(), 1.0 / 32, (0.5 / 32) - 4);
            }
            const vec4 abgr = glm::unpackUnorm4x8(color);
            const vec4 wxyz = from_smallest_three((fractions_of(rotation, 10) - 0.5F) *
                                                      std::numbers::sqrt2_v<float>,
                                                  rotation >> 30U);
            builder.add(within(0, fractions_of(position, 11)),
                        {.opacity = abgr[0],
                         .scale = glm::exp(within(1, fractions_of(scale, 11))),
                         .rotation = {wxyz[1], wxyz[2], wxyz[3], wxyz[0]},
                         .color = within(2, {abgr[3], abgr[2], abgr[1]})},
                        harmonics.coefficients);
        }
        return builder;
    }

    static constexpr dvec3 down{0, -1, 0};  // these files' y points at the ground

    const PlyHeader* header_;
    PlyValues values_;
    std::vector<Chunk> chunks_;
    std::vector<std::array<std::uint32_t, 4>> words_;
};

}  // namespace

bool has_splats(const PlyHeader& header) {
    const PlyElement* const vertices = header.find("vertex");
    const auto has = [&](const char* name) { return has_property(*vertices, name); };
    const std::array plain{"f_dc_0", "opacity", "scale_0", "scale_1", "rot_0"};
    return vertices != nullptr && header.count_of("face") == 0 &&
           (has("packed_position") || std::ranges::all_of(plain, has));
}

Model read_splat_ply(const PlyHeader& header, std::string_view body) {
    return SplatPlyReader{header, body}.read();
}

}  // namespace myriad::model
