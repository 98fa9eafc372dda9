#include "ecs/query.hpp"

#include <algorithm>

namespace myriad::ecs {
namespace {

TypeSet united(TypeSet a, const TypeSet& b) {
    a.insert(a.end(), b.begin(), b.end());
    return sorted_set(std::move(a));
}

}  // namespace

Query Query::narrowed(const Filter& extra) const {
    Query query = *this;
    for (Filter& filter : query.alternatives_) {
        filter.all = united(filter.all, extra.all);
        filter.none = united(filter.none, extra.none);
        filter.any.insert(filter.any.end(), extra.any.begin(), extra.any.end());
    }
    return query;
}

Query Query::operator|(const Query& other) const {
    Query query = *this;
    query.alternatives_.insert(query.alternatives_.end(), other.alternatives_.begin(),
                               other.alternatives_.end());
    return query;
}

bool Query::matches(const TypeSet& components) const {
    const auto present = [&](TypeId type) { return contains(components, type); };
    const auto one_present = [&](const TypeSet& set) { return std::ranges::any_of(set, present); };
    return std::ranges::any_of(alternatives_, [&](const Filter& filter) {
        return std::ranges::all_of(filter.all, present) &&
               std::ranges::all_of(filter.any, one_present) && !one_present(filter.none);
    });
}

}  // namespace myriad::ecs
