// Something that can be edited with a brush: a world on the CPU, or the sandbox on the GPU.
#pragma once

#include "voxel/pick.hpp"
#include "voxel/world.hpp"

#include <optional>
#include <span>

namespace myriad::voxels {

struct Picked {
    ivec3 place{0};
    ivec3 before{0};  // the empty cell that the ray came from
    voxel::Cell cell;
};

class Canvas {
public:
    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    /// For `pouring`, sand and water that can move don't stop the ray.
    [[nodiscard]] virtual std::optional<Picked> pick(dvec3 eye, dvec3 ray, bool pouring) = 0;

    /// Whether this cell would fall or flow here.
    [[nodiscard]] virtual bool is_loose(voxel::Cell cell) const = 0;

    /// All that is painted until end_stroke() is undone together.
    virtual void paint(std::span<const ivec3> places, voxel::Cell cell) = 0;
    virtual void end_stroke() = 0;

    virtual void undo() = 0;
    virtual void redo() = 0;
    [[nodiscard]] virtual bool can_undo() const = 0;
    [[nodiscard]] virtual bool can_redo() const = 0;
};

class WorldCanvas final : public Canvas {
public:
    explicit WorldCanvas(voxel::World& world) : world_{world} {}

    [[nodiscard]] std::optional<Picked> pick(dvec3 eye, dvec3 ray, bool /*pouring*/) override {
        constexpr double reach = 1000;
        const std::optional<voxel::Hit> hit = voxel::pick(world_.grid(), eye, ray, reach);
        return hit ? std::optional<Picked>{{hit->cell, hit->before, world_.grid().get(hit->cell)}}
                   : std::nullopt;
    }

    [[nodiscard]] bool is_loose(voxel::Cell /*cell*/) const override { return false; }
    void paint(std::span<const ivec3> places, voxel::Cell cell) override {
        world_.set(places, cell);
    }
    void end_stroke() override { world_.end_stroke(); }
    void undo() override { world_.undo(); }
    void redo() override { world_.redo(); }
    [[nodiscard]] bool can_undo() const override { return world_.can_undo(); }
    [[nodiscard]] bool can_redo() const override { return world_.can_redo(); }

private:
    voxel::World& world_;
};

}  // namespace myriad::voxels
