// The two ways in which Myriad fails. Any other exception is a bug in the program or in a scene.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace myriad {

/// A failure whose message is written for the user: the cause, then what to do about it.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error{fmt::format(format, std::forward<Args>(args)...)} {}
};

/// The input or the call is wrong. Exit status 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request is fine, but this machine can't do it. Exit status 1.
class MachineError : public Error {
public:
    using Error::Error;
};

}  // namespace myriad
