// Random operations on a World, and on a map that is too simple to be wrong.
#include "ecs/components.hpp"
#include "ecs/world.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <optional>
#include <set>

namespace myriad::test {
namespace {

using ecs::Entity;

struct Record {
    std::optional<int> health;
    std::optional<int> cargo;
    std::optional<int> team;
    std::optional<std::vector<int>> path;
    bool frozen = false;

    bool operator==(const Record&) const = default;
};

struct Selector {
    ecs::Query query;
    bool (*matches)(const Record&);
};

std::vector<Selector> selectors() {
    return {
        {ecs::all<Health>(), [](const Record& r) { return r.health.has_value(); }},
        {ecs::all<Cargo>().none<Frozen>(), [](const Record& r) { return r.cargo && !r.frozen; }},
        {ecs::any<Team, Path>(), [](const Record& r) { return r.team || r.path; }},
        {ecs::all<Frozen>() | ecs::all<Health, Team>(),
         [](const Record& r) { return r.frozen || (r.health && r.team); }},
        {ecs::any<Health, Cargo>().any<Team, Frozen>(),
         [](const Record& r) { return (r.health || r.cargo) && (r.team || r.frozen); }},
        {ecs::none<Health, Cargo>(), [](const Record& r) { return !r.health && !r.cargo; }}};
}

class Twins {
public:
    void apply(unsigned operation, unsigned pick, int value) {
        const Selector selector = selectors()[pick % selectors().size()];
        if (model_.empty() || operation < 2) {
            create(operation, pick % 20, value);
            return;
        }
        const Entity entity =
            std::next(model_.begin(), static_cast<int>(pick % model_.size()))->first;
        if (operation == 2) {
            for (const Entity copy : world_.instantiate(entity, pick % 12)) {
                RC_ASSERT(model_.emplace(copy, model_.at(entity)).second);
            }
        } else if (operation < 14) {
            change(entity, operation - 3, value,
                   [&](Entity e, const Record&) { return e == entity; });
        } else {
            change(selector.query, operation - 14, value,
                   [&](Entity, const Record& r) { return selector.matches(r); });
        }
    }

    void check() {
        RC_ASSERT(world_.size() == model_.size());
        std::set<int> teams{0};
        std::vector<Entity> asked{destroyed_.begin(), destroyed_.end()};
        const ecs::Lookup<Cargo> cargo = world_.lookup<Cargo>();
        for (const auto& [entity, record] : model_) {
            RC_ASSERT(read(entity) == record);
            RC_ASSERT(cargo[entity] == world_.find<const Cargo>(entity));
            RC_ASSERT(cargo[entity] == world_.find<Cargo>(entity));  // which goes by the chunk
            asked.push_back(entity);
            teams.insert(record.team.value_or(0));
        }
        std::size_t visited = 0;
        cargo.each(asked,
                   [&](const Cargo* found) { RC_ASSERT(found == cargo[asked.at(visited++)]); });
        RC_ASSERT(visited == asked.size());
        RC_ASSERT(world_.shared_count<Team>() == teams.size());
        for (const Entity stale : destroyed_) {
            RC_ASSERT(!world_.alive(stale) && !world_.has<Health>(stale) &&
                      cargo[stale] == nullptr);
        }
        for (const Selector& selector : selectors()) {
            check_query(selector);
        }
    }

    static constexpr unsigned operations = 25;

private:
    void create(unsigned operation, std::size_t count, int value) {
        if (operation == 0) {
            model_[world_.create(Health{value}, Team{value})] = {.health = value, .team = value};
            return;
        }
        world_.spawn<Cargo>(
            count, [](std::size_t i, Cargo& cargo) { cargo.value = 1000 + static_cast<int>(i); });
        int expected = 1000;
        world_.each([&](Entity entity, const Cargo&) {
            if (!model_.contains(entity)) {
                model_[entity].cargo = expected++;
            }
        });
    }

    void change(const auto& which, unsigned operation, int value, const auto& selected) {
        const auto edit = [&](const auto& how) {
            for (auto& [entity, record] : model_) {
                if (selected(entity, record)) {
                    how(entity, record);
                }
            }
        };
        Path path;
        path.resize(static_cast<std::size_t>(value), value);
        const std::vector<int> steps(path.begin(), path.end());
        // clang-format off
        switch (operation) {
        case 0: world_.add(which, Health{value}); edit([&](Entity, Record& r) { r.health = value; }); break;
        case 1: world_.add(which, Cargo{value});  edit([&](Entity, Record& r) { r.cargo = value; }); break;
        case 2: world_.add(which, Team{value});   edit([&](Entity, Record& r) { r.team = value; }); break;
        case 3: world_.add(which, path);          edit([&](Entity, Record& r) { r.path = steps; }); break;
        case 4: world_.add<Frozen>(which);        edit([](Entity, Record& r) { r.frozen = true; }); break;
        case 5: world_.remove<Health>(which);     edit([](Entity, Record& r) { r.health = {}; }); break;
        case 6: world_.remove<Cargo>(which);      edit([](Entity, Record& r) { r.cargo = {}; }); break;
        case 7: world_.remove<Team>(which);       edit([](Entity, Record& r) { r.team = {}; }); break;
        case 8: world_.remove<Path>(which);       edit([](Entity, Record& r) { r.path = {}; }); break;
        case 9: world_.remove<Frozen>(which);     edit([](Entity, Record& r) { r.frozen = false; }); break;
        default: world_.destroy(which);           edit([&](Entity e, Record&) { destroyed_.insert(e); });
        }
        // clang-format on
        std::erase_if(model_, [&](const auto& entry) { return destroyed_.contains(entry.first); });
    }

    Record read(Entity entity) {
        Record record{.frozen = world_.has<Frozen>(entity)};
        if (const auto* const health = world_.find<const Health>(entity)) {
            record.health = health->value;
        }
        if (const auto* const cargo = world_.find<const Cargo>(entity)) {
            record.cargo = cargo->value;
        }
        if (const auto* const team = world_.find<const Team>(entity)) {
            record.team = team->id;
        }
        if (const auto* const path = world_.find<const Path>(entity)) {
            record.path.emplace(path->begin(), path->end());
        }
        return record;
    }

    void check_query(const Selector& selector) {
        std::multiset<Entity> expected;
        for (const auto& [entity, record] : model_) {
            if (selector.matches(record)) {
                expected.insert(entity);
            }
        }
        std::multiset<Entity> visited;
        world_.each(selector.query, [&](Entity entity) { visited.insert(entity); });
        RC_ASSERT(visited == expected);
        RC_ASSERT(world_.count(selector.query) == expected.size());
    }

    ecs::World world_;
    std::map<Entity, Record> model_;
    std::set<Entity> destroyed_;
};

TEST(EcsModel, AgreesAfterEveryRandomOperation) {
    const auto upto = [](unsigned end) { return rc::gen::resize(100, rc::gen::inRange(0U, end)); };
    const auto property = [&] {
        Twins twins;
        const auto steps =
            *rc::gen::container<std::vector<std::tuple<unsigned, unsigned, unsigned>>>(
                rc::gen::tuple(upto(Twins::operations), upto(1000), upto(5)));
        for (const auto& [operation, pick, value] : steps) {
            twins.apply(operation, pick, static_cast<int>(value));
            twins.check();
        }
    };
    rc::detail::TestParams params;
    params.seed = 20'240'229;
    params.maxSuccess = 300;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace
}  // namespace myriad::test
