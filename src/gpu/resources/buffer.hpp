#pragma once

#include "gpu/device.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace myriad::gpu {

/// One OpenGL buffer of a fixed size, in the GPU's own memory. Scenes use Array, which is built on
/// Buffer.
class Buffer {
public:
    /// With a `usage` such as GL_DYNAMIC_DRAW, the storage is mutable, so glNamedBufferData and its
    /// relatives may write to it.
    Buffer(Device& device, std::string_view label, std::size_t bytes, Owner owner,
           std::optional<GLenum> usage = {});

    [[nodiscard]] GLuint id() const { return handle_.id(); }
    [[nodiscard]] std::size_t size() const { return record_->bytes; }

    [[nodiscard]] Access access(Use use, bool writes = false) const {
        return record_->access(use, writes);
    }

    /// Changes what the inspector calls the buffer.
    void rename(const std::string& name) { record_->name = name; }

    /// Tells the inspector that the buffer holds `count` elements of `layout`, numbered from
    /// `first`.
    void describe(const Layout& layout, std::size_t first, std::size_t count);

    /// Gives the inspector the fields that a shader declares, unless the buffer already has fields.
    void describe_as_in_shader(const std::vector<Field>& fields) const;

    /// Has the GPU copy a filled slice of the upload ring to `offset`.
    void receive(const UploadRing::Slice& slice, std::size_t offset);

    /// Copies on the GPU: nothing comes back to the CPU.
    void copy_from(const Buffer& source, std::size_t from, std::size_t to, std::size_t bytes);

    void fill_with_zeros();

    /// Stalls until the GPU has caught up, so use it for dumps and tests, not in every frame.
    void read_back(std::size_t offset, std::span<std::byte> out) const;

    void bind_as_uniform_block(GLuint binding) const;

private:
    Device* device_;
    MemoryLedger::Claim claim_;
    Handle handle_;
    std::shared_ptr<BufferRecord> record_;
};

/// Does the same as Buffer::read_back(), for any buffer in the device's list.
void read_back(Device& device, BufferRecord& buffer, std::size_t offset, std::span<std::byte> out);

}  // namespace myriad::gpu
