#pragma once

#include "gpu/resources/array.hpp"
#include "gpu/resources/mailbox.hpp"

#include <algorithm>
#include <optional>

namespace myriad::gpu {

/// Reads the start of an array back asynchronously. It reaches the CPU a frame or two late, and so
/// causes no stall.
class LateCopy {
public:
    /// Fills `bytes` if a copy has arrived, and then requests the next one. Call it once a frame,
    /// after the kernel that writes the array.
    void poll(Device& device, const Array& array, std::span<std::byte> bytes) {
        if (sent_ && !sent_->passed()) {
            return;
        }
        if (sent_) {
            std::ranges::copy(mailbox_.contents<std::byte>(), bytes.begin());
        }
        mailbox_.reset(bytes.size());
        mailbox_.post(device, array.page(0), bytes.size());
        sent_.emplace();
    }

    void cancel() { sent_.reset(); }

private:
    Mailbox mailbox_;
    std::optional<Fence> sent_;
};

/// One small result of a kernel, such as a total, with a late copy of it on the CPU.
template <class T>
class LateValue {
public:
    LateValue(Device& device, std::string name)
        : device_{&device}, array_{device, std::move(name), 1, {}, Paging::whole} {
        array_.fill_with_zeros();
    }

    /// Returns the one-element array that the kernel writes.
    [[nodiscard]] ArrayOf<T>& array() { return array_; }

    /// Takes the value if it has arrived. Call it once a frame, after the kernel.
    void poll() { copy_.poll(*device_, array_, std::as_writable_bytes(std::span{&value_, 1})); }

    /// Reads the current value back at once, which stalls until the GPU has caught up.
    void fetch() {
        copy_.cancel();
        value_ = array_.to_vector().front();
    }

    [[nodiscard]] const T& latest() const { return value_; }

private:
    Device* device_;
    ArrayOf<T> array_;
    LateCopy copy_;
    T value_{};
};

}  // namespace myriad::gpu
