#include "core/points.hpp"

#include "core/text.hpp"

#include <cmath>

namespace myriad {

std::optional<Points> Points::parse(std::string_view text) {
    Points points;
    for (const std::string_view point : split(text, ';')) {
        if (trim(point).empty()) {
            continue;
        }
        const std::vector<std::string_view> parts = split(point, ',');
        if (parts.size() != 3 || points.places.size() == most) {
            return std::nullopt;
        }
        vec3& place = points.places.emplace_back();
        for (int axis = 0; const std::string_view part : parts) {
            const std::optional<double> number = parse_number(part);
            if (!number || std::abs(*number) > double{reach}) {
                return std::nullopt;
            }
            place[axis++] = static_cast<float>(*number);
        }
    }
    return points;
}

std::string Points::text() const {
    std::vector<std::string> words;
    words.reserve(places.size());
    for (const vec3 place : places) {
        words.push_back(fmt::format("{:g},{:g},{:g}", place.x, place.y, place.z));
    }
    return join(words, "; ");
}

}  // namespace myriad
