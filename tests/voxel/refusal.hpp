// Checks on the messages of errors.
#pragma once

#include "core/error.hpp"

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

namespace myriad::voxel::testing {

/// Whether `action` throws an Expected whose message is one line with all of `words` in it.
template <class Expected = InputError>
::testing::AssertionResult refuses(const auto& action,
                                   std::initializer_list<std::string_view> words) {
    try {
        action();
    } catch (const Expected& error) {
        const std::string_view message = error.what();
        bool fits = message.find('\n') == std::string_view::npos;
        for (const std::string_view word : words) {
            fits = fits && message.find(word) != std::string_view::npos;
        }
        return ::testing::AssertionResult{fits} << "the message is: " << message;
    }
    return ::testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace myriad::voxel::testing
