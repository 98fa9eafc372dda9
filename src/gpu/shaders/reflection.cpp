#include "gpu/shaders/reflection.hpp"

#include "gpu/shaders/loop_budget.hpp"
#include "gpu/shaders/slice_offsets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace myriad::gpu {
namespace {

/// Queries one of a program's interfaces: the list of its uniforms, its storage blocks, and so on.
struct Resources {
    GLuint program;
    GLenum kind;

    [[nodiscard]] GLuint size() const {
        GLint count = 0;
        glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
        return static_cast<GLuint>(count);
    }

    [[nodiscard]] GLint get(GLuint index, GLenum property) const {
        GLint value = 0;
        glGetProgramResourceiv(program, kind, index, 1, &property, 1, nullptr, &value);
        return value;
    }

    [[nodiscard]] std::size_t amount(GLuint index, GLenum property) const {
        return static_cast<std::size_t>(get(index, property));
    }

    /// Returns a resource's name, without the "[0]" that OpenGL appends to the name of an array.
    [[nodiscard]] std::string name(GLuint index) const {
        std::string text(amount(index, GL_NAME_LENGTH), '\0');
        glGetProgramResourceName(program, kind, index, static_cast<GLsizei>(text.size()), nullptr,
                                 text.data());
        text.pop_back();
        return text.ends_with("[0]") ? text.substr(0, text.size() - 3) : text;
    }

    [[nodiscard]] std::vector<Reflection::Variable> variables() const {
        std::vector<Reflection::Variable> found;
        for (GLuint i = 0; i < size(); ++i) {
            if (const GLint location = get(i, GL_LOCATION); location >= 0) {
                found.push_back({name(i), static_cast<GLenum>(get(i, GL_TYPE)), location});
            }
        }
        return found;
    }

    [[nodiscard]] std::uint64_t count_where(GLenum property) const {
        std::uint64_t count = 0;
        for (GLuint i = 0; i < size(); ++i) {
            count += amount(i, property);
        }
        return count;
    }
};

// The enum values of the image and sampler types lie in a few contiguous ranges.
bool is_image(GLenum type) {
    return type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
}

bool is_sampler(GLenum type) {
    return (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_2D_RECT_SHADOW) ||
           (type >= GL_SAMPLER_1D_ARRAY && type <= GL_SAMPLER_CUBE_SHADOW) ||
           (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER);
}

/// Converts an OpenGL type to a FieldType. Returns nothing for a type that a Field can't describe.
std::optional<FieldType> field_type(GLint type) {
    using enum Scalar;
    constexpr auto known =
        std::to_array<std::pair<GLint, FieldType>>({{GL_FLOAT, {real, 1}},
                                                    {GL_FLOAT_VEC2, {real, 2}},
                                                    {GL_FLOAT_VEC3, {real, 3}},
                                                    {GL_FLOAT_VEC4, {real, 4}},
                                                    {GL_UNSIGNED_INT, {whole, 1}},
                                                    {GL_UNSIGNED_INT_VEC2, {whole, 2}},
                                                    {GL_UNSIGNED_INT_VEC3, {whole, 3}},
                                                    {GL_UNSIGNED_INT_VEC4, {whole, 4}},
                                                    {GL_INT, {integer, 1}},
                                                    {GL_INT_VEC2, {integer, 2}},
                                                    {GL_INT_VEC3, {integer, 3}},
                                                    {GL_INT_VEC4, {integer, 4}},
                                                    {GL_BOOL, {whole, 1}},
                                                    {GL_FLOAT_MAT3, {real, 4, 3}},
                                                    {GL_FLOAT_MAT3x4, {real, 4, 3}},
                                                    {GL_FLOAT_MAT4, {real, 4, 4}}});
    const auto* const found = std::ranges::find(known, type, &std::pair<GLint, FieldType>::first);
    return found == known.end() ? std::nullopt : std::optional{found->second};
}

/// Adds a member to `block`, keeping the fields sorted by offset. A member that is an array gives
/// one field for each element.
void add_member(Reflection::Block& block, const Resources& members, GLuint index) {
    constexpr std::size_t most_elements = 16;
    const std::optional<FieldType> type = field_type(members.get(index, GL_TYPE));
    if (!type) {
        return;
    }
    std::string name = members.name(index);
    name.erase(0, name.find('.') + 1);  // "boids[0].speed" becomes "speed"
    const std::size_t elements =
        std::clamp<std::size_t>(members.amount(index, GL_ARRAY_SIZE), 1, most_elements);
    for (std::size_t i = 0; i < elements; ++i) {
        const std::size_t offset =
            members.amount(index, GL_OFFSET) + (i * members.amount(index, GL_ARRAY_STRIDE));
        block.fields.insert(std::ranges::upper_bound(block.fields, offset, {}, &Field::offset),
                            {elements > 1 ? fmt::format("{}[{}]", name, i) : name, *type, offset});
    }
}

std::vector<Reflection::Block> reflect_uniform_blocks(GLuint program) {
    const Resources blocks{program, GL_UNIFORM_BLOCK};
    const Resources members{program, GL_UNIFORM};
    std::vector<Reflection::Block> found(blocks.size());
    for (GLuint i = 0; i < found.size(); ++i) {
        found[i] = {blocks.name(i), blocks.amount(i, GL_BUFFER_DATA_SIZE)};
    }
    for (GLuint i = 0; i < members.size(); ++i) {
        if (members.get(i, GL_BLOCK_INDEX) >= 0) {
            add_member(found.at(members.amount(i, GL_BLOCK_INDEX)), members, i);
        }
    }
    return found;
}

std::vector<Reflection::Block> reflect_blocks(GLuint program) {
    const Resources blocks{program, GL_SHADER_STORAGE_BLOCK};
    const Resources members{program, GL_BUFFER_VARIABLE};
    std::vector<Reflection::Block> found;
    for (GLuint i = 0; i < blocks.size(); ++i) {
        glShaderStorageBlockBinding(program, i, i);
        found.push_back({blocks.name(i), blocks.amount(i, GL_BUFFER_DATA_SIZE)});
    }
    for (GLuint i = 0; i < members.size(); ++i) {
        Reflection::Block& block = found.at(members.amount(i, GL_BLOCK_INDEX));
        add_member(block, members, i);

        // Drivers disagree on which of these two properties marks an unsized array of plain values.
        const bool in_unsized_array = members.get(i, GL_TOP_LEVEL_ARRAY_SIZE) == 0;
        const bool is_unsized_array = members.get(i, GL_ARRAY_SIZE) == 0;
        if (in_unsized_array || is_unsized_array) {
            block.stride = std::max(members.amount(i, GL_TOP_LEVEL_ARRAY_STRIDE),
                                    members.amount(i, GL_ARRAY_STRIDE));
        }
    }
    return found;
}

/// Counts the uniform components that the vertex shader uses. Drivers may round each uniform up to
/// whole vec4s, so this count does too.
std::uint64_t vertex_uniform_components(GLuint program) {
    const Resources uniforms{program, GL_UNIFORM};
    std::uint64_t components = 0;
    for (GLuint i = 0; i < uniforms.size(); ++i) {
        if (uniforms.get(i, GL_LOCATION) >= 0 &&
            uniforms.get(i, GL_REFERENCED_BY_VERTEX_SHADER) != 0 &&
            !uniforms.name(i).starts_with(slice_uniform_prefix)) {
            const GLint type = uniforms.get(i, GL_TYPE);
            const bool three = type == GL_FLOAT_MAT3 || type == GL_FLOAT_MAT3x4;
            const bool four = type == GL_FLOAT_MAT4 || type == GL_FLOAT_MAT4x3;
            const std::uint64_t vectors = 1U + (three ? 2U : 0U) + (four ? 3U : 0U);
            components += 4 * vectors * uniforms.amount(i, GL_ARRAY_SIZE);
        }
    }
    return components;
}

}  // namespace

Reflection reflect(GLuint program, bool is_compute) {
    Reflection reflection{.blocks = reflect_blocks(program),
                          .uniform_blocks = reflect_uniform_blocks(program),
                          .inputs = Resources{program, GL_PROGRAM_INPUT}.variables()};
    for (const Reflection::Variable& uniform : Resources{program, GL_UNIFORM}.variables()) {
        if (uniform.name == LoopBudget::image_name) {
            continue;
        }
        if (is_image(uniform.type) || is_sampler(uniform.type)) {
            auto& units = is_image(uniform.type) ? reflection.images : reflection.samplers;
            glProgramUniform1i(program, uniform.location, static_cast<GLint>(units.size()));
            units.push_back(uniform);
        } else if (!uniform.name.starts_with(slice_uniform_prefix)) {
            reflection.uniforms.push_back(uniform);
        }
    }
    if (is_compute) {
        ivec3 size{0};
        glGetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, &size.x);
        reflection.group_size = size;
    }
    return reflection;
}

void check_limits(GLuint program, const Reflection& reflection, const Limits& limits,
                  const std::string& name) {
    const Resources storage{program, GL_SHADER_STORAGE_BLOCK};
    const uvec3 group = reflection.group_size;
    require_within(limits, &Limits::group_invocations, std::uint64_t{group.x} * group.y * group.z,
                   name);
    require_within(limits, &Limits::vertex_storage_blocks,
                   storage.count_where(GL_REFERENCED_BY_VERTEX_SHADER), name);
    require_within(limits, &Limits::fragment_storage_blocks,
                   storage.count_where(GL_REFERENCED_BY_FRAGMENT_SHADER), name);
    require_within(limits, &Limits::compute_storage_blocks,
                   storage.count_where(GL_REFERENCED_BY_COMPUTE_SHADER), name);
    require_within(limits, &Limits::vertex_uniform_components, vertex_uniform_components(program),
                   name);
    for (const Reflection::Block& block : reflection.uniform_blocks) {
        require_within(limits, &Limits::uniform_block_bytes, block.stride, name);
    }
}

}  // namespace myriad::gpu
