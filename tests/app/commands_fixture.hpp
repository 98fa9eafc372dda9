#pragma once

#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace myriad::test {

using nlohmann::json;

/// Runs the program with no display, in a folder of its own.
class Commands : public testing::Test {
protected:
    [[nodiscard]] Outcome shell(const std::string& command) const {
        return run_shell("unset DISPLAY WAYLAND_DISPLAY; " + command, scratch.folder());
    }

    [[nodiscard]] json json_from(const std::string& command) const {
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return json::parse(outcome.out);
    }

    /// The message of a command that must fail.
    [[nodiscard]] std::string failure(const std::string& command, int status = 2) const {
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.status, status) << command;
        EXPECT_EQ(outcome.out, "") << command;
        EXPECT_LE(std::ranges::count(outcome.err, '\n'), 2) << outcome.err;
        return outcome.err;
    }

    Scratch scratch;
};

inline std::vector<std::string> names_in(const json& list) {
    std::vector<std::string> names;
    std::ranges::transform(list, std::back_inserter(names),
                           [](const json& item) { return item.at("name"); });
    return names;
}

}  // namespace myriad::test
