#include "gpu/commands/bindings.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace myriad::gpu {
namespace {

const Binding& find_binding(const Program& program, std::span<const Binding> bindings,
                            const std::string& name, bool is_block) {
    const auto found = std::ranges::find(bindings, name, &Binding::name);
    if (found == bindings.end() ||
        (is_block ? found->texture != nullptr : found->array != nullptr)) {
        throw ProgramError{program, "{} uses the {} {}; pass it with read() or write()",
                           program.name(), is_block ? "buffer" : "texture", name};
    }
    return *found;
}

void check_stride(const Program& program, const Reflection::Block& block, const Array& array) {
    if (block.stride != array.layout().stride) {
        throw ProgramError{program,
                           "{}: an element of {} has {} bytes there and {} in the buffer; remember "
                           "that std430 aligns a vec3 to 16",
                           program.name(),
                           block.name,
                           block.stride,
                           array.layout().stride};
    }
}

}  // namespace

std::size_t pages_seen_together(std::span<const Binding> bindings) {
    const bool any_per_item = std::ranges::any_of(bindings, [](const Binding& binding) {
        return binding.array != nullptr && binding.array->paging() == Paging::per_item;
    });
    return any_per_item ? 1 : pages_per_batch_buffer;
}

std::vector<Access> bind(const Device& device, const Program& program,
                         std::span<const Binding> bindings, std::size_t page) {
    glUseProgram(program.id());
    device.programs().note_use(program);
    std::vector<Access> accesses;
    for (const Reflection::Block& block : program.reflection().blocks) {
        const Binding& binding = find_binding(program, bindings, block.name, true);
        if (binding.array == nullptr) {
            continue;
        }
        check_stride(program, block, *binding.array);
        const Buffer& buffer = binding.array->page(page);
        buffer.describe_as_in_shader(block.fields);
        require_within(device.limits(), &Limits::storage_block_bytes, buffer.size(), block.name);
        const std::size_t offset = binding.array->page_offset(page);
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, program.binding(block.name), buffer.id(),
                          static_cast<GLintptr>(offset),
                          static_cast<GLsizeiptr>(buffer.size() - offset));
        accesses.push_back(buffer.access(Use::storage, binding.writes));
    }
    for (const Reflection::Variable& sampler : program.reflection().samplers) {
        if (const Texture* const texture =
                find_binding(program, bindings, sampler.name, false).texture) {
            const bool compares =
                sampler.type == GL_SAMPLER_2D_SHADOW || sampler.type == GL_SAMPLER_2D_ARRAY_SHADOW;
            glBindTextureUnit(program.binding(sampler.name),
                              compares ? texture->id() : texture->uncompared_id());
            accesses.push_back(texture->access(Use::texture));
        }
    }
    GLuint point = 0;
    for (const Reflection::Variable& image : program.reflection().images) {
        const Binding& binding = find_binding(program, bindings, image.name, false);
        const Texture& texture = *binding.texture;
        glBindImageTexture(point++, texture.id(), binding.level,
                           texture.is_layered() ? GL_TRUE : GL_FALSE, 0,
                           binding.writes ? GL_READ_WRITE : GL_READ_ONLY, texture.gl_format());
        accesses.push_back(texture.access(Use::image, binding.writes));
    }
    return accesses;
}

}  // namespace myriad::gpu
