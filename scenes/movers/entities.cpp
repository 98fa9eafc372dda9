// update=ecs and ecs-parallel: an entity component system (ECS), stored as a structure of arrays.
//
// A mover is a row in a chunk, and a system runs down only the columns that it names, with no
// pointer to follow and no virtual call. Chunks share nothing, so all cores run it with no lock.
#include "population.hpp"

namespace myriad::movers {
namespace {

ecs::Query all_movers() {
    return ecs::all<Position, Velocity>();
}

/// A column is already an array, so each chunk's column is uploaded with one copy.
template <class T>
void upload_column(gpu::ArrayOf<T>& array, std::span<const ecs::ChunkView> chunks,
                   std::size_t count) {
    array.resize(count);
    array.upload(0, count, [&](std::size_t first, std::span<std::byte> memory) {
        const std::size_t rows = chunks.front().size();  // all but the last chunk are full
        const std::size_t end = first + (memory.size() / sizeof(T));
        parallel_for(divide_rounding_up(end, rows) - (first / rows), 16, [&](std::size_t i) {
            const std::size_t chunk = (first / rows) + i;
            const std::size_t from = std::max(chunk * rows, first);
            const std::size_t to = std::min((chunk + 1) * rows, end);
            std::memcpy(&memory[(from - first) * sizeof(T)],
                        &chunks[chunk].column<const T>()[from % rows], (to - from) * sizeof(T));
        });
    });
}

/// Few movers are at a wall. A column is a plain run of floats, so the compiler can test those of
/// eight movers with a few vector instructions (SIMD).
void bounce_column(std::span<Position> positions, std::span<Velocity> velocities, vec3 reach) {
    constexpr std::size_t strip = 8;
    std::array<float, 3 * strip> walls{};
    for (std::size_t i = 0; i < walls.size(); ++i) {
        walls[i] = reach[static_cast<int>(i % 3)];
    }
    for (std::size_t first = 0; first < positions.size(); first += strip) {
        const std::size_t end = std::min(first + strip, positions.size());
        int outside = end - first < strip ? 1 : 0;
        if (outside == 0) {
            std::array<float, 3 * strip> numbers{};
            std::memcpy(numbers.data(), &positions[first], sizeof numbers);
            for (std::size_t i = 0; i < numbers.size(); ++i) {
                outside |= std::abs(numbers[i]) > walls[i] ? 1 : 0;
            }
        }
        for (std::size_t row = first; outside != 0 && row < end; ++row) {
            bounce(positions[row], velocities[row], reach);
        }
    }
}

class Entities final : public Population {
public:
    Entities(host::Host& host, const Settings& settings, Display& display)
        : world_{host.world()}, display_{display}, batches_{host.device()},
          sprites_{settings.are_sprites()}, parallel_{settings.update == Update::ecs_parallel} {
        clone_prototype(settings);
        add_systems(host.systems(), settings.reach.get());
    }

    [[nodiscard]] std::size_t size() const override { return world_.count(all_movers()); }
    void add(const Start& start) override { create(start); }
    void clear() override { world_.destroy(all_movers()); }

    void draw(host::Frame& frame) override {
        if (sprites_) {
            upload_sprites(frame);
            display_.draw(frame);
        } else {
            frame.draw(batches_);
        }
    }

    [[nodiscard]] const gpu::Array& matrices() const override {
        return batches_.batches().empty() ? display_.matrices()
                                          : batches_.batches().front().matrices();
    }

private:
    ecs::Entity create(const Start& start) {
        return sprites_ ? world_.create(start.position, start.velocity, start.animation)
                        : world_.create(start.position, start.velocity, display_.renderer());
    }

    /// Cloning fills whole chunks at once. Then each clone is given what makes it different.
    void clone_prototype(const Settings& settings) {
        const ecs::Entity prototype = create({});
        world_.instantiate(prototype, settings.count);
        world_.destroy(prototype);

        std::size_t number = 0;
        world_.each([&](Position& position, Velocity& velocity) {
            const Start start = start_of(settings, number++);
            position = start.position;
            velocity = start.velocity;
        });
        number = 0;
        world_.each([&](Animation& own) { own = start_of(settings, number++).animation; });
    }

    void add_systems(ecs::Schedule& systems, vec3 reach) const {
        systems.add({.name = "move", .query = all_movers(), .run = [this](const ecs::Tick& tick) {
                         each(tick, [dt = tick.dt](Position& position, const Velocity& velocity) {
                             fly(position, velocity, dt);
                         });
                     }});
        systems.add(
            {.name = "bounce", .query = all_movers(), .run = [this, reach](const ecs::Tick& tick) {
                 const auto run = [reach](const ecs::ChunkView& chunk) {
                     bounce_column(chunk.column<Position>(), chunk.column<Velocity>(), reach);
                 };
                 if (parallel_) {
                     tick.world.each_chunk_parallel(tick.query, run);
                 } else {
                     tick.world.each_chunk(tick.query, run);
                 }
             }});
        // Unless the movers are sprites, no entity matches this system's query, and it sleeps.
        systems.add({.name = "animate",
                     .query = ecs::all<Animation>(),
                     .run = [this](const ecs::Tick& tick) {
                         each(tick,
                              [dt = tick.dt](Animation& animation) { animate(animation, dt); });
                     }});
    }

    /// Which of these a system calls is all that differs between ecs and ecs-parallel.
    void each(const ecs::Tick& tick, const auto& function) const {
        if (parallel_) {
            tick.world.each_parallel(tick.query, function);
        } else {
            tick.world.each(tick.query, function);
        }
    }

    /// Uploads sprites directly: InstanceBatches handles only transforms, and they need more.
    void upload_sprites(host::Frame& frame) {
        const auto pass = frame.pass("upload");
        const std::vector<ecs::ChunkView> chunks = world_.chunks(all_movers());
        const std::size_t count = size();
        upload_column(display_.positions, chunks, count);
        upload_column(display_.velocities, chunks, count);
        upload_column(display_.animations, chunks, count);
        frame.name_entities(display_.matrices(), [chunks] {
            std::vector<ecs::ChunkId> ids(chunks.size());
            std::ranges::transform(chunks, ids.begin(), &ecs::ChunkView::id);
            return ids;
        });
    }

    ecs::World& world_;
    Display& display_;
    render::InstanceBatches batches_;
    bool sprites_;
    bool parallel_;
};

}  // namespace

std::unique_ptr<Population> make_entities(host::Host& host, const Settings& settings,
                                          Display& display) {
    return std::make_unique<Entities>(host, settings, display);
}

}  // namespace myriad::movers
