#include "core/ramp.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

namespace myriad {
namespace {

std::optional<float> parse_share(std::string_view text) {
    const std::optional<double> number = parse_number(text);
    return number && *number >= 0 && *number <= 1 ? std::optional{static_cast<float>(*number)}
                                                  : std::nullopt;
}

std::optional<vec4> parse_color(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    const char* const end = std::to_address(text.end());
    std::uint32_t bits = 0;
    if (std::from_chars(&text[1], end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    bits = text.size() == 7 ? (bits << 8U) | 255U : bits;
    return vec4{bits >> 24U, (bits >> 16U) & 255U, (bits >> 8U) & 255U, bits & 255U} / 255.0F;
}

std::optional<vec4> parse_stop_value(Ramp::Kind kind, std::string_view text) {
    if (kind == Ramp::Kind::colors) {
        return parse_color(text);
    }
    const std::optional<float> share = parse_share(text);
    return share ? std::optional{vec4{1, 1, 1, *share}} : std::nullopt;
}

}  // namespace

std::optional<Ramp> Ramp::parse(Kind kind, std::string_view text) {
    Ramp ramp{.kind = kind};
    std::string spaced{trim(text)};
    std::ranges::replace(spaced, '\t', ' ');
    for (const std::string_view word : split(spaced, ' ')) {
        if (word.empty()) {
            continue;
        }
        const std::vector<std::string_view> parts = split(word, ':');
        const bool lone_color = kind == Kind::colors && parts.size() == 1 && word == trim(text);
        const std::optional<float> place = lone_color ? 0.0F : parse_share(parts.front());
        const std::optional<vec4> value = parse_stop_value(kind, parts.back());
        if ((parts.size() != 2 && !lone_color) || !place || !value ||
            ramp.stops.size() == most_stops) {
            return std::nullopt;
        }
        ramp.stops.insert(std::ranges::upper_bound(ramp.stops, *place, {}, &Stop::place),
                          {*place, *value});
    }
    return ramp.stops.empty() ? std::nullopt : std::optional{ramp};
}

std::string Ramp::text() const {
    std::vector<std::string> words;
    for (const Stop& stop : stops) {
        const ivec4 bytes = glm::round(stop.value * 255.0F);
        words.push_back(kind == Kind::curve
                            ? fmt::format("{:.3g}:{:.3g}", stop.place, stop.value.a)
                            : fmt::format("{:.3g}:#{:02x}{:02x}{:02x}{:02x}", stop.place, bytes.r,
                                          bytes.g, bytes.b, bytes.a));
    }
    return join(words, " ");
}

vec4 Ramp::at(float place) const {
    const auto after = std::ranges::upper_bound(stops, place, {}, &Stop::place);
    if (after == stops.begin()) {
        return after->value;
    }
    const Stop& before = *std::prev(after);
    if (after == stops.end()) {
        return before.value;
    }
    return glm::mix(before.value, after->value,
                    (place - before.place) / (after->place - before.place));
}

}  // namespace myriad
