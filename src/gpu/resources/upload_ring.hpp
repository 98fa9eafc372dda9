#pragma once

#include "gpu/profiling/call_monitor.hpp"
#include "gpu/resources/handle.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace myriad::gpu {

/// A ring buffer for streaming uploads. Its memory is persistently mapped (it stays mapped while
/// the GPU uses it): the CPU writes to it from any thread, and the GPU copies from it.
///
/// The ring is divided into segments. Leaving a segment sets a fence, and reusing the segment waits
/// for that fence, because even a coherent mapping doesn't stop the CPU from overwriting data that
/// the GPU is still reading.
class UploadRing {
public:
    static constexpr std::size_t segment_bytes = 8U << 20U;

    struct Slice {
        std::span<std::byte> bytes;
        GLuint buffer = 0;
        std::size_t offset = 0;
    };

    explicit UploadRing(Counters& counters) : counters_{counters} {}

    /// Reserves `bytes`, which may be at most `segment_bytes`. Issue the commands that read a slice
    /// before taking the next one.
    [[nodiscard]] Slice take(std::size_t bytes);

    /// Grows the ring, to at most 256 MiB, so that the CPU can write `bytes` in a frame without
    /// waiting for the GPU to copy them.
    void reserve(std::size_t bytes);

private:
    struct Segment {
        Handle buffer;
        std::span<std::byte> memory;  // mapped on first use
        std::optional<Fence> last_use;
    };

    void advance();

    Counters& counters_;
    std::vector<Segment> segments_ = std::vector<Segment>(8);
    std::size_t current_ = 0;
    std::size_t used_ = 0;
};

}  // namespace myriad::gpu
