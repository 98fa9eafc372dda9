#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace myriad::model {

/// Numbers values in the order in which they come, and gives equal bits the same number. The table
/// is flat, because std::unordered_map would allocate for each of millions of vertices.
template <class T>
class Welder {
public:
    std::uint32_t add(const T& value) {
        if (values_.size() * 2 >= slots_.size()) {
            grow();
        }
        std::uint32_t& slot = slot_of(value);
        if (slot == vacant) {
            slot = static_cast<std::uint32_t>(values_.size());
            values_.push_back(value);
        }
        return slot;
    }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] std::vector<T> values() && { return std::move(values_); }

private:
    using Words = std::array<std::uint32_t, sizeof(T) / sizeof(std::uint32_t)>;
    static constexpr std::uint32_t vacant = ~0U;

    std::uint32_t& slot_of(const T& value) {
        const auto words = std::bit_cast<Words>(value);
        std::uint64_t hash = 0;
        for (const std::uint32_t word : words) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15U;
        }
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash >> static_cast<unsigned>(std::countl_zero(mask));
        while (slots_[at] != vacant && std::bit_cast<Words>(values_[slots_[at]]) != words) {
            at = (at + 1) & mask;
        }
        return slots_[at];
    }

    void grow() {
        slots_.assign(slots_.size() * 4, vacant);
        for (std::uint32_t index = 0; index < values_.size(); ++index) {
            slot_of(values_[index]) = index;
        }
    }

    std::vector<T> values_;
    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, vacant);
};

}  // namespace myriad::model
