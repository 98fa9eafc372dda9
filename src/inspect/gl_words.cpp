#include "inspect/gl_words.hpp"

#include "core/text.hpp"

#include <glad/names.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>

namespace myriad::inspect {
namespace {

bool is_pointer(const Argument& argument) {
    return argument.type.ends_with('*') || argument.type == "GLsync" ||
           argument.type == "GLDEBUGPROC";
}

bool is_real(const Argument& argument) {
    return argument.type == "GLfloat" || argument.type == "GLdouble";
}

/// Returns the name of the first OpenGL constant that has this value and ends in `ending`.
std::string constant_name(std::int64_t value, std::string_view ending = "") {
    for (const glad::Constant& constant : glad::constants) {
        if (constant.value == value && std::string_view{constant.name}.ends_with(ending)) {
            return constant.name;
        }
    }
    return fmt::format("{:#x}", value);
}

/// Names a GLenum. Many constants share the small values, so the parameter's name decides which.
std::string enum_in_words(const Argument& argument) {
    constexpr std::array primitives{"GL_POINTS",      "GL_LINES",     "GL_LINE_LOOP",
                                    "GL_LINE_STRIP",  "GL_TRIANGLES", "GL_TRIANGLE_STRIP",
                                    "GL_TRIANGLE_FAN"};
    if (argument.name == "mode" && std::cmp_less(argument.whole, primitives.size())) {
        return primitives.at(static_cast<std::size_t>(argument.whole));
    }
    if (argument.whole > 1) {
        return constant_name(argument.whole);
    }
    if (argument.name.ends_with("factor")) {
        return argument.whole == 0 ? "GL_ZERO" : "GL_ONE";
    }
    return argument.whole == 0 ? "GL_NONE" : "1";
}

std::string bits_in_words(std::string_view function, std::int64_t bits) {
    if (bits == 0 || (function != "glMemoryBarrier" && function != "glClear")) {
        return fmt::format("{:#x}", bits);
    }
    std::vector<std::string> names;
    for (std::int64_t bit = 1; bit <= bits; bit *= 2) {
        if ((bits & bit) != 0) {
            names.push_back(
                constant_name(bit, function == "glClear" ? "_BUFFER_BIT" : "_BARRIER_BIT"));
        }
    }
    return join(names, " | ");
}

/// Returns the kind of OpenGL object that the argument names, or GL_NONE if it names no object.
GLenum kind_of(const Argument& argument) {
    constexpr auto kinds =
        std::to_array<std::pair<std::string_view, GLenum>>({{"buffer", GL_BUFFER},
                                                            {"readBuffer", GL_BUFFER},
                                                            {"writeBuffer", GL_BUFFER},
                                                            {"texture", GL_TEXTURE},
                                                            {"framebuffer", GL_FRAMEBUFFER},
                                                            {"vaobj", GL_VERTEX_ARRAY},
                                                            {"array", GL_VERTEX_ARRAY}});
    for (const auto& [name, kind] : kinds) {
        if (argument.type == "GLuint" && argument.name == name && argument.whole != 0) {
            return kind;
        }
    }
    return GL_NONE;
}

std::string part_of_program(const Argument& argument, const gpu::Program& program) {
    if (argument.name == "program") {
        return std::filesystem::path{program.files().front()}.filename().string();
    }
    const auto& uniforms = program.reflection().uniforms;
    const auto found =
        std::ranges::find(uniforms, argument.whole, &gpu::Reflection::Variable::location);
    return found == uniforms.end() ? std::to_string(argument.whole) : found->name;
}

std::string argument_in_words(std::string_view function, const Argument& argument) {
    if (is_pointer(argument)) {
        constexpr std::int64_t largest_offset = std::int64_t{1} << 32U;
        return argument.whole < largest_offset ? std::to_string(argument.whole)
                                               : std::string{argument.name};
    }
    if (is_real(argument)) {
        return fmt::format("{:.4g}", argument.real);
    }
    if (argument.type == "GLenum") {
        return enum_in_words(argument);
    }
    if (argument.type == "GLbitfield") {
        return bits_in_words(function, argument.whole);
    }
    if (argument.type == "GLboolean") {
        return argument.whole == 0 ? "GL_FALSE" : "GL_TRUE";
    }
    if (const GLenum kind = kind_of(argument); kind != GL_NONE) {
        return '"' + label_of(kind, static_cast<GLuint>(argument.whole)) + '"';
    }
    return std::to_string(argument.whole);
}

}  // namespace

std::vector<Argument> read_arguments(std::string_view function, std::va_list values) {
    const auto* const known = std::ranges::find_if(
        glad::functions, [&](const glad::Function& listed) { return listed.name == function; });
    std::vector<Argument> arguments;
    for (const std::string_view parameter : split(known->parameters, ',')) {
        const std::size_t gap = parameter.rfind(' ');
        if (gap == std::string_view::npos) {
            break;  // "void"
        }
        Argument argument{trim(parameter.substr(0, gap)), parameter.substr(gap + 1)};
        if (is_pointer(argument)) {
            argument.whole = std::bit_cast<std::intptr_t>(va_arg(values, const void*));
        } else if (is_real(argument)) {
            argument.real = va_arg(values, double);
        } else if (argument.type.ends_with("ptr") || argument.type.ends_with("64")) {
            argument.whole = va_arg(values, std::int64_t);
        } else {
            const int number = va_arg(values, int);
            const bool has_sign = argument.type == "GLint" || argument.type == "GLsizei";
            argument.whole = has_sign ? std::int64_t{number} : static_cast<unsigned>(number);
        }
        arguments.push_back(argument);
    }
    return arguments;
}

std::string label_of(GLenum kind, GLuint id) {
    if (kind == GL_TEXTURE && glIsTexture(id) == GL_FALSE) {
        return std::to_string(id);  // it is about to become a view
    }
    std::array<char, 256> label{};
    GLsizei length = 0;
    glGetObjectLabel(kind, id, static_cast<GLsizei>(label.size()), &length, label.data());
    return length > 0 ? std::string{label.data()} : std::to_string(id);
}

std::string in_words(std::string_view function, const std::vector<Argument>& arguments,
                     const gpu::Program* program) {
    std::vector<std::string> words;
    for (const Argument& argument : arguments) {
        const bool of_program = argument.name == "program" || argument.name == "location";
        words.push_back(of_program && program != nullptr ? part_of_program(argument, *program)
                                                         : argument_in_words(function, argument));
    }
    return join(words, ", ");
}

}  // namespace myriad::inspect
