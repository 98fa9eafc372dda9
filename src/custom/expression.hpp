// Arithmetic on named numbers, such as "ceil(count / 256) + 1".
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::custom {

class Expression {
public:
    Expression() : terms_(1) {}  // is 0

    /// Throws an InputError that says what is wrong.
    explicit Expression(std::string_view text);

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] double value(const std::function<double(const std::string&)>& value_of) const;

private:
    class Parser;

    /// A number, a name, or a function of the one or two values before it.
    struct Term {
        double number = 0;
        std::string name;
        double (*function)(double, double) = nullptr;
        std::size_t arguments = 0;
    };

    std::vector<Term> terms_;  // in postfix order
};

}  // namespace myriad::custom
