#include "ecs/shared_values.hpp"

namespace myriad::ecs {

SharedValues::SharedValues(TypeId type)
    : type_{type}, slots_{{.value = type->clone(nullptr), .references = 1}}, indices_{type->less} {
    indices_.emplace(value(0), 0);
}

SharedIndex SharedValues::acquire(const void* value) {
    if (const auto known = indices_.find(value == nullptr ? this->value(0) : value);
        known != indices_.end()) {
        ++slots_[known->second].references;
        return known->second;
    }
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<SharedIndex>(slots_.size()));
        slots_.emplace_back();
    }
    const SharedIndex index = free_slots_.back();
    free_slots_.pop_back();
    slots_[index] = {.value = type_->clone(value), .references = 1};
    indices_.emplace(this->value(index), index);
    return index;
}

void SharedValues::release(SharedIndex index) {
    Slot& slot = slots_[index];
    if (--slot.references == 0) {
        indices_.erase(slot.value.get());
        slot.value.reset();
        free_slots_.push_back(index);
    }
}

}  // namespace myriad::ecs
