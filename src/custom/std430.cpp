#include "custom/std430.hpp"

#include "core/suggest.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace myriad::custom {
namespace {

struct GlslType {
    std::string_view name;
    gpu::FieldType shape;
    GLenum code;
};

constexpr auto glsl_types = [] {
    using enum gpu::Scalar;
    return std::to_array<GlslType>({{"float", {real, 1}, GL_FLOAT},
                                    {"vec2", {real, 2}, GL_FLOAT_VEC2},
                                    {"vec3", {real, 3}, GL_FLOAT_VEC3},
                                    {"vec4", {real, 4}, GL_FLOAT_VEC4},
                                    {"int", {integer, 1}, GL_INT},
                                    {"ivec2", {integer, 2}, GL_INT_VEC2},
                                    {"ivec3", {integer, 3}, GL_INT_VEC3},
                                    {"ivec4", {integer, 4}, GL_INT_VEC4},
                                    {"uint", {whole, 1}, GL_UNSIGNED_INT},
                                    {"uvec2", {whole, 2}, GL_UNSIGNED_INT_VEC2},
                                    {"uvec3", {whole, 3}, GL_UNSIGNED_INT_VEC3},
                                    {"uvec4", {whole, 4}, GL_UNSIGNED_INT_VEC4},
                                    {"mat3x4", {real, 4, 3}, GL_FLOAT_MAT3x4},
                                    {"mat4", {real, 4, 4}, GL_FLOAT_MAT4}});
}();

bool same_shape(gpu::FieldType a, gpu::FieldType b) {
    return a.scalar == b.scalar && a.width == b.width && a.rows == b.rows;
}

const GlslType& glsl_type_of(const gpu::Field& field) {
    return *std::ranges::find_if(
        glsl_types, [&](const GlslType& type) { return same_shape(type.shape, field.type); });
}

gpu::Field parse_field(std::string_view declaration) {
    std::vector<std::string_view> words = split(trim(split(declaration, ';').front()), ' ');
    std::erase(words, "");
    if (words.size() != 2 || !is_identifier(words.back()) ||
        trim(declaration).find(';') < trim(declaration).size() - 1) {
        throw InputError{"can't read the field {}; write a type and a name, like \"vec3 place\"",
                         in_quotes(declaration)};
    }
    const auto* const type = std::ranges::find(glsl_types, words.front(), &GlslType::name);
    if (type == glsl_types.end()) {
        std::vector<std::string> names(glsl_types.size());
        std::ranges::transform(glsl_types, names.begin(), &GlslType::name);
        throw InputError{"a field can't be of the type {}; {}", in_quotes(words.front()),
                         suggest(words.front(), names)};
    }
    return {std::string{words.back()}, type->shape};
}

std::string block_declaration(const gpu::Array& array) {
    std::string members;
    for (const gpu::Field& field : array.layout().fields) {
        members += fmt::format("{} {}; ", glsl_type_of(field).name, field.name);
    }
    return fmt::format(
        "struct Element {{ {}}}; layout(std430) buffer {} {{ Element elements[]; }};", members,
        array.name());
}

/// Describes the first mismatch between a shader's block and a buffer's layout, or returns "". A
/// driver may omit the members that a shader doesn't use, so only those it reports are compared.
std::string first_difference(const gpu::Reflection::Block& block, const gpu::Layout& layout) {
    for (const gpu::Field& member : block.fields) {
        const std::string name = member.name.substr(member.name.rfind('.') + 1);
        const auto field = std::ranges::find(layout.fields, member.offset, &gpu::Field::offset);
        if (field == layout.fields.end() || !same_shape(field->type, member.type) ||
            (layout.fields.size() > 1 && field->name != name)) {
            return fmt::format("the buffer has no {} {} at byte {}", glsl_type_of(member).name,
                               name, member.offset);
        }
    }
    if (block.stride != layout.stride) {
        return fmt::format("an element has {} bytes there, and {} in the buffer", block.stride,
                           layout.stride);
    }
    return "";
}

}  // namespace

bool is_identifier(std::string_view name) {
    constexpr std::string_view letters =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    constexpr std::size_t digits = 10;
    return !name.empty() && name.find_first_not_of(letters) == std::string_view::npos &&
           letters.find(name.front()) >= digits && !name.starts_with("gl_");
}

gpu::Layout std430_layout(std::span<const std::string> declarations) {
    gpu::Layout layout;
    std::size_t widest = 4;
    for (const std::string& declaration : declarations) {
        gpu::Field field = parse_field(declaration);
        if (std::ranges::count(layout.fields, field.name, &gpu::Field::name) > 0) {
            throw InputError{"two fields are called {}; rename one", field.name};
        }
        // A field's alignment is its size rounded up to a power of two, and a matrix's is that of
        // one column. So a vec3 starts at a multiple of 16 bytes, but a scalar may follow in the
        // last four.
        const std::size_t alignment = std::bit_ceil(field.type.row_bytes());
        field.offset = round_up(layout.stride, alignment);
        layout.stride = field.offset + (field.type.rows * field.type.row_bytes());
        widest = std::max(widest, alignment);
        layout.fields.push_back(std::move(field));
    }
    layout.stride = round_up(layout.stride, widest);
    return layout;
}

void check_block(const gpu::Program& program, const gpu::Array& array, std::string_view shader) {
    const std::vector<gpu::Reflection::Block>& blocks = program.reflection().blocks;
    const auto block = std::ranges::find(blocks, array.name(), &gpu::Reflection::Block::name);
    if (block == blocks.end()) {
        return;
    }
    if (const std::string difference = first_difference(*block, array.layout());
        !difference.empty()) {
        throw gpu::ProgramError{program,    "{}: {} doesn't fit: {}. Declare it like this:\n{}",
                                shader,     array.name(),
                                difference, block_declaration(array)};
    }
}

void check_attributes(const gpu::Program& program, const gpu::Array& array) {
    const std::vector<gpu::Field>& fields = array.layout().fields;
    for (const gpu::Reflection::Variable& input : program.reflection().inputs) {
        const auto field = std::ranges::find(fields, input.name, &gpu::Field::name);
        if (field != fields.end() && glsl_type_of(*field).code != input.type) {
            throw gpu::ProgramError{
                program,
                "{0}: the input {1} has another type in {2}; write: in {3} {1};",
                program.files().front(),
                input.name,
                array.name(),
                glsl_type_of(*field).name};
        }
    }
}

}  // namespace myriad::custom
