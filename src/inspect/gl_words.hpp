// Puts OpenGL calls into words, with names where the call has only numbers.
#pragma once

#include "gpu/device.hpp"

#include <cstdarg>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace myriad::inspect {

struct Argument {
    std::string_view type;  // as the specification has it: "GLenum", "const void *"
    std::string_view name;
    std::int64_t whole = 0;  // also of a pointer
    double real = 0;
};

/// Takes the arguments of the OpenGL function with this name from what the loader hands over.
[[nodiscard]] std::vector<Argument> read_arguments(std::string_view function, std::va_list values);

/// The name that an object was made with, or its number. `kind` is GL_BUFFER, GL_TEXTURE and so on.
[[nodiscard]] std::string label_of(GLenum kind, GLuint id);

/// What goes between the call's brackets. `program` is the one that the call concerns, if known.
[[nodiscard]] std::string in_words(std::string_view function,
                                   const std::vector<Argument>& arguments,
                                   const gpu::Program* program);

}  // namespace myriad::inspect
