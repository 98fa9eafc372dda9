#include "gpu/resources/upload_ring.hpp"

#include "core/error.hpp"
#include "core/math.hpp"
#include "gpu/reset.hpp"

#include <algorithm>

namespace myriad::gpu {
namespace {

std::span<std::byte> map_for_good(GLuint buffer, std::size_t bytes) {
    constexpr GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    const auto size = static_cast<GLsizeiptr>(bytes);
    glNamedBufferStorage(buffer, size, nullptr, flags);
    void* const memory = glMapNamedBufferRange(buffer, 0, size, flags);
    if (memory == nullptr) {
        require_context();
        throw MachineError{"the driver has no memory left for uploads; close other programs"};
    }
    return {static_cast<std::byte*>(memory), bytes};
}

}  // namespace

void UploadRing::reserve(std::size_t bytes) {
    const std::size_t wanted =
        std::min<std::size_t>(divide_rounding_up(bytes, segment_bytes) + 2, 32);
    segments_.resize(std::max(segments_.size(), wanted));
}

void UploadRing::advance() {
    segments_.at(current_).last_use.emplace();
    current_ = (current_ + 1) % segments_.size();
    used_ = 0;
    if (const std::optional<Fence>& fence = segments_.at(current_).last_use) {
        fence->wait();
    }
}

UploadRing::Slice UploadRing::take(std::size_t bytes) {
    if (used_ + bytes > segment_bytes) {
        advance();
    }
    Segment& segment = segments_.at(current_);
    if (segment.memory.empty()) {
        segment.buffer = create_buffer("Upload ring");
        segment.memory = map_for_good(segment.buffer.id(), segment_bytes);
    }
    constexpr std::size_t alignment = 256;  // enough for any kind of binding on any device
    const Slice slice{segment.memory.subspan(used_, bytes), segment.buffer.id(), used_};
    used_ += round_up(bytes, alignment);
    counters_.upload_bytes += bytes;
    return slice;
}

}  // namespace myriad::gpu
