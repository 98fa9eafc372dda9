#include "ecs/entity.hpp"

#include "core/platform.hpp"

#include <algorithm>

namespace myriad::ecs {

void EntityIndex::create(std::span<Entity> entities, Location first) {
    const std::size_t reused = std::min(entities.size(), free_count_);
    std::uint32_t location = pack(first);
    for (Entity& entity : entities.first(reused)) {
        Record& record = records_[first_free_];
        entity = {first_free_, ++record.version};
        first_free_ = record.location;
        record.location = location++;
    }
    free_count_ -= reused;

    auto index = static_cast<std::uint32_t>(records_.size());
    records_.resize(records_.size() + entities.size() - reused);
    for (Entity& entity : entities.subspan(reused)) {
        records_[index] = {1, location++};
        entity = {index++, 1};
    }
}

void EntityIndex::destroy(Entity entity) {
    records_[entity.index] = {entity.version + 1, first_free_};
    first_free_ = entity.index;
    ++free_count_;
}

void EntityIndex::reserve(std::size_t more) {
    if (const std::size_t needed = size() + more; needed > records_.capacity()) {
        records_.reserve(std::max(needed, records_.capacity() * 3 / 2));
        platform::prefer_large_pages(records_.data(), bytes());
    }
}

}  // namespace myriad::ecs
