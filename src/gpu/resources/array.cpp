#include "gpu/resources/array.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace myriad::gpu {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::uint32_t>::max();

std::size_t elements_per_buffer(Paging paging, const Limits& limits) {
    if (paging == Paging::per_batch) {
        return pages_per_batch_buffer * page_items(limits) / batch_items;
    }
    return paging == Paging::whole ? unlimited : page_items(limits);
}

}  // namespace

std::size_t page_items(const Limits& limits) {
    constexpr std::size_t widest_element = 64;
    constexpr std::size_t largest_page = 1U << 30U;  // some drivers count bytes in an int
    return std::bit_floor(std::min(limits.storage_block_bytes, largest_page) / widest_element);
}

Array::Array(Device& device, ArrayDesc desc)
    : device_{&device}, desc_{std::move(desc)},
      page_items_{elements_per_buffer(desc_.paging, device.limits())} {
    resize(std::exchange(desc_.size, 0));
}

const Buffer& Array::page(std::size_t index) const {
    if (desc_.paging == Paging::per_batch) {
        return pages_.at(index / pages_per_batch_buffer);
    }
    return pages_.at(desc_.paging == Paging::whole ? 0 : index);
}

std::size_t Array::page_offset(std::size_t index) const {
    const std::size_t page_bytes = page_items_ / pages_per_batch_buffer * layout().stride;
    return desc_.paging == Paging::per_batch ? index % pages_per_batch_buffer * page_bytes : 0;
}

void Array::resize(std::size_t size) {
    const std::size_t stride = layout().stride;
    if (size > this->size()) {
        device_->memory().require((size - this->size()) * stride, name());
    }
    const std::size_t room = std::max<std::size_t>(size, 1);  // OpenGL has no empty buffers
    for (std::size_t index = 0; index * page_items_ < room; ++index) {
        const std::size_t bytes = std::min(room - (index * page_items_), page_items_) * stride;
        if (index == pages_.size()) {
            pages_.emplace_back(*device_, name(), bytes, desc_.owner);
        } else if (Buffer& old = pages_[index]; old.size() < bytes) {
            // Spare capacity must not push the buffer past the size that a shader can bind.
            const std::size_t visible = device_->limits().storage_block_bytes;
            const std::size_t most =
                bytes <= visible ? std::min(visible / stride, page_items_) : page_items_;
            const std::size_t spare = std::min(old.size() / stride * 3 / 2, most);
            Buffer larger{*device_, name(), std::max(bytes, spare * stride), desc_.owner};
            larger.copy_from(old, 0, 0, old.size());
            old = std::move(larger);
        }
    }
    desc_.size = size;
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const std::size_t first = std::min(index * page_items_, size);
        pages_[index].describe(layout(), first, std::min(size - first, page_items_));
    }
}

void Array::swap_elements(Array& other) {
    std::swap(pages_, other.pages_);
    std::swap(desc_.size, other.desc_.size);
    for (Array* const array : {this, &other}) {
        for (Buffer& page : array->pages_) {
            page.rename(array->name());
        }
    }
}

template <class Visit>
void Array::for_each_piece(std::size_t first, std::size_t count, std::size_t longest,
                           const Visit& visit) const {
    const std::size_t end = first + count;
    if (end > size()) {
        throw std::out_of_range{fmt::format("{} has {} elements, not {}", name(), size(), end)};
    }
    while (first < end) {
        const std::size_t in_page = first % page_items_;
        const std::size_t length = std::min({end - first, page_items_ - in_page, longest});
        visit(first / page_items_, in_page * layout().stride, first, length);
        first += length;
    }
}

void Array::upload(std::size_t first, std::size_t count, const Fill& fill) {
    const std::size_t stride = layout().stride;
    for_each_piece(first, count, UploadRing::segment_bytes / stride,
                   [&](std::size_t page, std::size_t offset, std::size_t at, std::size_t length) {
                       const UploadRing::Slice slice = device_->ring().take(length * stride);
                       fill(at, slice.bytes);
                       pages_[page].receive(slice, offset);
                   });
}

void Array::upload(std::size_t first, std::span<const std::byte> elements) {
    const std::size_t stride = layout().stride;
    upload(first, elements.size() / stride, [&](std::size_t at, std::span<std::byte> memory) {
        std::ranges::copy(elements.subspan((at - first) * stride, memory.size()), memory.begin());
    });
}

void Array::fill_with_zeros() {
    for (Buffer& buffer : pages_) {
        buffer.fill_with_zeros();
    }
}

void Array::read_back(std::size_t first, std::span<std::byte> elements) const {
    const std::size_t stride = layout().stride;
    for_each_piece(first, elements.size() / stride, unlimited,
                   [&](std::size_t page, std::size_t offset, std::size_t at, std::size_t length) {
                       pages_[page].read_back(
                           offset, elements.subspan((at - first) * stride, length * stride));
                   });
}

}  // namespace myriad::gpu
