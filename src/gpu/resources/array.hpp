// A resizable array in GPU memory.
//
// A shader can bind only a limited range of a storage buffer (SSBO): OpenGL guarantees 128 MiB. So
// an array with an element for each item, such as each particle, is split into pages of one buffer
// each. All such arrays split at the same items, and a dispatch or a draw goes through them one
// page at a time.
#pragma once

#include "core/math.hpp"
#include "gpu/resources/buffer.hpp"
#include "gpu/resources/layout.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace myriad::gpu {

enum class Paging : std::uint8_t {
    per_item,  // element i belongs to item i, and a kernel sees the current page
    whole,     // unpaged, so any item may index it: one buffer, refused if too large to bind

    /// Element i belongs to the 256 items from 256 * i on, and may have up to 2,048 bytes. A kernel
    /// sees the current page. Eight pages share a buffer, so it sees the rest of those too.
    per_batch,
};

/// A batch is a run of items that are stored, culled and drawn together.
inline constexpr std::size_t batch_items = 256;
inline constexpr std::size_t pages_per_batch_buffer = 8;

[[nodiscard]] inline std::size_t batches_for(std::size_t items) {
    return divide_rounding_up(items, batch_items);
}

struct ArrayDesc {
    std::string name;  // the name of the storage block that the array binds to
    Layout layout;
    std::size_t size = 0;
    Paging paging = Paging::per_item;
    Owner owner = Owner::scene;
};

/// Returns the number of items in a page on a device with these limits.
[[nodiscard]] std::size_t page_items(const Limits& limits);

class Array {
public:
    /// A callback that fills `memory` with consecutive elements, starting at the index `first`.
    using Fill = std::function<void(std::size_t first, std::span<std::byte> memory)>;

    /// The elements start undefined.
    Array(Device& device, ArrayDesc desc);

    [[nodiscard]] const std::string& name() const { return desc_.name; }
    [[nodiscard]] const Layout& layout() const { return desc_.layout; }
    [[nodiscard]] std::size_t size() const { return desc_.size; }
    [[nodiscard]] Paging paging() const { return desc_.paging; }

    /// Returns the buffer that holds a page. A Paging::whole array always returns its only buffer.
    [[nodiscard]] const Buffer& page(std::size_t index) const;

    /// Where in that buffer the page starts, in bytes. It is 0 except with Paging::per_batch.
    [[nodiscard]] std::size_t page_offset(std::size_t index) const;

    /// Keeps the values of the elements that remain. Growing copies them on the GPU to a new buffer
    /// with spare capacity.
    void resize(std::size_t size);

    /// Writes elements through the upload ring, in as many pieces as that takes.
    void upload(std::size_t first, std::size_t count, const Fill& fill);
    void upload(std::size_t first, std::span<const std::byte> elements);

    void fill_with_zeros();

    /// Exchanges the elements with those of an array of the same layout and paging, without copying
    /// any. Both keep their names.
    void swap_elements(Array& other);

    /// Copies elements to the CPU, and stalls until the GPU has caught up.
    void read_back(std::size_t first, std::span<std::byte> elements) const;

private:
    /// Splits a range of elements into pieces that lie within one page and have at most `longest`
    /// elements, and calls `visit(page, byte_offset, first, count)` for each.
    template <class Visit>
    void for_each_piece(std::size_t first, std::size_t count, std::size_t longest,
                        const Visit& visit) const;

    Device* device_;
    ArrayDesc desc_;
    std::size_t page_items_;  // the elements in each buffer
    std::vector<Buffer> pages_;
};

/// An array whose elements are Ts. Without `fields`, it takes those of a static T::fields().
template <class T>
    requires std::is_trivially_copyable_v<T>
class ArrayOf : public Array {
public:
    ArrayOf(Device& device, std::string name, std::size_t size, std::vector<Field> fields = {},
            Paging paging = Paging::per_item, Owner owner = Owner::scene)
        : Array{device, {std::move(name), layout_of(std::move(fields)), size, paging, owner}} {}

    /// Makes the array a copy of `elements`.
    void assign(std::span<const T> elements) {
        resize(elements.size());
        upload(0, std::as_bytes(elements));
    }

    [[nodiscard]] std::vector<T> to_vector() const {
        std::vector<T> elements(size());
        read_back(0, std::as_writable_bytes(std::span{elements}));
        return elements;
    }

private:
    static Layout layout_of(std::vector<Field> fields) {
        if constexpr (requires { T::fields(); }) {
            return {sizeof(T), fields.empty() ? T::fields() : std::move(fields)};
        } else {
            return {sizeof(T), std::move(fields)};
        }
    }
};

}  // namespace myriad::gpu
