#pragma once

#include "ecs/component.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace myriad::ecs {

using SharedIndex = std::uint32_t;

/// The distinct values of one shared component. Each is kept once, for as long as something
/// refers to it. Index 0 is the default value, and stays.
class SharedValues {
public:
    explicit SharedValues(TypeId type);

    /// Takes a reference to the value equal to `value` (null: the default), adding it if new.
    [[nodiscard]] SharedIndex acquire(const void* value);
    void release(SharedIndex index);

    [[nodiscard]] const void* value(SharedIndex index) const { return slots_[index].value.get(); }
    [[nodiscard]] std::size_t size() const { return indices_.size(); }

private:
    struct Slot {
        std::shared_ptr<const void> value;
        std::size_t references = 0;
    };

    TypeId type_;
    std::vector<Slot> slots_;
    std::vector<SharedIndex> free_slots_;
    std::map<const void*, SharedIndex, bool (*)(const void*, const void*)> indices_;
};

}  // namespace myriad::ecs
