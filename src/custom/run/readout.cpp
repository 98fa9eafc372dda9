#include "custom/run/readout.hpp"

#include "core/text.hpp"

#include <cmath>

namespace myriad::custom {
namespace {

std::string readout_number(double number) {
    const bool is_count =
        number >= 0 && number < 1e15 && (number >= 1000 || std::trunc(number) == number);
    return is_count ? format_count(static_cast<std::uint64_t>(std::round(number)))
                    : fmt::format("{:.4g}", number);
}

}  // namespace

void Readout::poll() {
    std::vector<std::string> numbers;
    if (definition_.value) {
        numbers.push_back(readout_number(resources_.values.number(*definition_.value)));
    } else {
        const gpu::Array& buffer = resources_.buffer(definition_.buffer);
        const gpu::Field& field = definition_.field;
        element_.resize(buffer.layout().stride);
        copy_.poll(resources_.host().device(), buffer, element_);
        for (std::size_t i = 0; i < field.type.rows * field.type.width; ++i) {
            numbers.push_back(readout_number(gpu::scalar_of(field, i, element_)));
        }
    }
    text_ = trim(join(numbers, ", ") + ' ' + definition_.unit);
}

}  // namespace myriad::custom
