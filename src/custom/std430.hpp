// Computes the offset of each field of a GLSL struct, and the struct's stride, by the std430 rules:
// the memory layout of shader storage buffers (SSBOs). Also checks that a shader declares a buffer
// in the same way.
//
// Source: the OpenGL 4.5 core specification, section 7.6.2.2, "Standard Uniform Block Layout".
#pragma once

#include "gpu/resources/array.hpp"
#include "gpu/shaders/program.hpp"

#include <span>
#include <string>
#include <string_view>

namespace myriad::custom {

/// Whether `name` has the form of a GLSL variable's name.
[[nodiscard]] bool is_identifier(std::string_view name);

/// Lays out declarations such as "vec3 place". Throws an InputError for a malformed one.
[[nodiscard]] gpu::Layout std430_layout(std::span<const std::string> declarations);

/// Throws a ProgramError, which shows the right declaration, if the program has a storage block
/// with the array's name but another layout. If the array has only one field, the shader may give
/// that field any name. The error starts with `shader`.
void check_block(const gpu::Program& program, const gpu::Array& array, std::string_view shader);

/// Throws a ProgramError if a vertex attribute has a field's name but another type.
void check_attributes(const gpu::Program& program, const gpu::Array& array);

}  // namespace myriad::custom
