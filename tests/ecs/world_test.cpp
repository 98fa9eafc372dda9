#include "ecs/components.hpp"
#include "ecs/schedule.hpp"
#include "support/support.hpp"

namespace myriad::test {
namespace {

using testing::ElementsAre;

void spawn_healthy(ecs::World& world, std::size_t count) {
    world.spawn<Health>(count,
                        [](std::size_t i, Health& health) { health.value = static_cast<int>(i); });
}

std::size_t changed_chunks(ecs::World& world, ecs::Version seen) {
    return static_cast<std::size_t>(
        std::ranges::count_if(world.chunks({}), [&](const ecs::ChunkView& chunk) {
            return chunk.changed_since<Health>(seen);
        }));
}

TEST(World, AReusedIndexDoesNotReviveAStaleHandle) {
    ecs::World world;
    const ecs::Entity old = world.create(Health{1});
    world.destroy(old);
    const ecs::Entity heir = world.create(Health{2});
    EXPECT_EQ(heir.index, old.index);
    EXPECT_FALSE(world.alive(old));
    EXPECT_FALSE(world.alive({}));
    EXPECT_THROW(world.destroy(old), std::logic_error);
    EXPECT_THAT(refusal<std::logic_error>([&] { static_cast<void>(world.get<Cargo>(heir)); }),
                mentions("has no Cargo"));
}

TEST(World, FillsChunksOf16KiBAndTagsTakeNoRoom) {
    ecs::World world;
    world.spawn<Health>(3000, [](std::size_t, Health&) {}, Frozen{}, Team{3});
    std::vector<std::size_t> sizes;
    world.each_chunk({}, [&](const ecs::ChunkView& chunk) { sizes.push_back(chunk.size()); });
    EXPECT_THAT(sizes, ElementsAre(1364, 1364,
                                   272));  // 12 bytes each, and a column starts at a multiple of 16
}

TEST(World, RefusesAnEntityThatFitsNoChunk) {
    using Huge = std::array<char, 16'384>;
    ecs::World world;
    EXPECT_THROW(world.create(Huge{}), std::length_error);
    EXPECT_EQ(world.size(), 0);
}

TEST(World, EqualSharedValuesAreOneObject) {
    ecs::World world;
    const ecs::Entity a = world.create(Team{5}, Health{});
    const ecs::Entity b = world.create(Team{5}, Cargo{});
    EXPECT_EQ(&world.get<const Team>(a), &world.get<const Team>(b));

    ecs::SharedValues values{ecs::type_id<Team>};
    const Team standard;
    EXPECT_EQ(values.acquire(&standard), 0);
}

TEST(World, OnlyWritingMarksAColumnChanged) {
    ecs::World world;
    spawn_healthy(world, 3000);
    const ecs::Entity first = world.chunks({}).front().entities().front();
    const ecs::Version seen = world.checkpoint();
    world.each([](const Health&) {});
    world.each([](Health) {});
    EXPECT_EQ(world.get<const Health>(first).value, 0);
    EXPECT_EQ(changed_chunks(world, seen), 0);

    world.get<Health>(first).value = 7;
    EXPECT_EQ(changed_chunks(world, seen), 1);
    world.destroy(first);  // the last row moves into the gap
    EXPECT_EQ(changed_chunks(world, seen), 2);
    world.each([](Health&) {});
    EXPECT_EQ(changed_chunks(world, seen), 3);
    EXPECT_EQ(changed_chunks(world, world.checkpoint()), 0);
}

TEST(World, KnowsWhenNothingCanHaveChanged) {
    ecs::World world;
    const ecs::Entity entity = world.create(Health{});
    const auto touches = [&](const auto& work) {
        const ecs::Version seen = world.checkpoint();
        work();
        return world.touched_since(seen);
    };
    EXPECT_FALSE(touches([&] { return world.count({}) + world.size(); }));
    EXPECT_FALSE(touches([&] { return world.get<const Health>(entity); }));
    EXPECT_TRUE(touches([&] { world.get<Health>(entity).value = 1; }));
    EXPECT_TRUE(touches([&] { world.each([](Health&) {}); }));
    EXPECT_TRUE(touches([&] { world.destroy(entity); }));
}

TEST(World, ParallelIterationVisitsEachEntityOnce) {
    ecs::World world;
    spawn_healthy(world, 100'000);
    world.each_parallel([](Health& health) { health.value += 1; });
    int expected = 1;
    int wrong = 0;
    world.each([&](const Health& health) { wrong += health.value == expected++ ? 0 : 1; });
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(expected, 100'001);
}

TEST(World, ReservedCapacityIsNotOutgrown) {
    ecs::World world;
    world.reserve<Health>(200'000);
    const std::size_t reserved = world.bytes();
    spawn_healthy(world, 200'000);
    EXPECT_LT(world.bytes() - reserved, 32U << 10U);  // only the list of chunks grows
}

TEST(World, WorldsShareNothing) {
    ecs::World one;
    ecs::World other;
    const ecs::Entity entity = one.create(Team{4});
    EXPECT_FALSE(other.alive(entity));
    EXPECT_EQ(other.shared_count<Team>(), 1);
}

TEST(World, ComponentsAreDestroyedExactlyOnce) {
    const auto counter = std::make_shared<int>();
    {
        ecs::World world;
        const std::vector<ecs::Entity> copies =
            world.instantiate(world.create(counter, Cargo{}), 30);
        world.add<Frozen>(ecs::Query{});
        world.destroy(copies[3]);
        world.remove<std::shared_ptr<int>>(copies[4]);
        EXPECT_EQ(counter.use_count(), 1 + 29);
    }
    EXPECT_EQ(counter.use_count(), 1);
}

TEST(DynamicBuffer, MovesToTheHeapWhenItOutgrowsItsChunk) {
    Path path;
    path.push_back(1);
    path.push_back(2);
    EXPECT_TRUE(path.in_chunk());
    path.push_back(3);
    EXPECT_FALSE(path.in_chunk());
    path.erase(0);
    EXPECT_THAT(std::vector(path.begin(), path.end()), ElementsAre(2, 3));
    path.clear();
    path.push_back(9);
    EXPECT_TRUE(path.in_chunk());
    EXPECT_EQ(path[0], 9);
}

TEST(CommandBuffer, DefersWhatIterationForbids) {
    ecs::World world;
    spawn_healthy(world, 5000);
    EXPECT_THROW(world.each([&](ecs::Entity entity) { world.destroy(entity); }), std::logic_error);

    ecs::CommandBuffer commands;
    world.each_parallel([&](ecs::Entity entity, const Health& health) {
        if (health.value % 2 == 0) {
            commands.destroy(entity);
        }
        commands.add<Frozen>(entity);  // skipped for the ones just destroyed
    });
    commands.create(Cargo{});
    EXPECT_EQ(world.size(), 5000);
    commands.play_back(world);
    EXPECT_EQ(world.count(ecs::all<Health, Frozen>()), 2500);
    EXPECT_EQ(world.size(), 2501);
}

TEST(Schedule, RunsInOrderAndLetsIdleSystemsSleep) {
    ecs::World world;
    ecs::Schedule schedule;
    std::string log;
    const auto logs = [&](char letter) {
        return [&log, letter](const ecs::Tick&) { log += letter; };
    };
    schedule.add({.name = "late", .order = 1, .always_on = true, .run = logs('L')});
    schedule.add({.name = "healing", .query = ecs::all<Health>(), .run = logs('H')});
    schedule.add(
        {.name = "always", .query = ecs::all<Health>(), .always_on = true, .run = logs('A')});

    schedule.run(world, 0, 0);
    EXPECT_EQ(std::exchange(log, ""), "AL");
    EXPECT_TRUE(schedule.entries().front().sleeping);
    world.create(Health{});
    schedule.enable("late", false);
    schedule.run(world, 0, 0);
    EXPECT_EQ(log, "HA");
}

TEST(Schedule, ASystemSeesOthersChangesButNotItsOwn) {
    ecs::World world;
    const ecs::Entity entity = world.create(Health{});
    ecs::Schedule schedule;
    std::vector<std::size_t> seen;
    schedule.add({.name = "watch", .run = [&](const ecs::Tick& tick) {
                      seen.push_back(changed_chunks(tick.world, tick.last_run));
                      tick.world.each([](Health& health) { ++health.value; });
                  }});
    schedule.run(world, 0, 0);
    schedule.run(world, 0, 0);
    world.get<Health>(entity).value = 0;
    schedule.run(world, 0, 0);
    EXPECT_THAT(seen, ElementsAre(1, 0, 1));
}

}  // namespace
}  // namespace myriad::test
