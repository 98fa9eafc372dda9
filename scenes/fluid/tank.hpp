// The solids: the tank, its paddle, and the obstacle. They move as they are told, and the liquid
// doesn't push back. All places are in the tank's own axes, from its middle.
#pragma once

#include "myriad/compute.hpp"
#include "myriad/instancing.hpp"
#include "myriad/scene.hpp"
#include "settings.hpp"

namespace myriad::fluid {

class Tank {
public:
    Tank(host::Host& host, const Settings& settings);

    /// The width of a cell of the grid. Each holds eight particles, and the walls lie between
    /// cells.
    [[nodiscard]] float cell() const { return cell_; }
    [[nodiscard]] ivec3 cells() const { return cells_; }
    [[nodiscard]] vec3 half_size() const { return vec3{cells_} * cell_ / 2.0F; }

    [[nodiscard]] quat turn() const { return glm::angleAxis(tilt_, z_axis); }
    [[nodiscard]] vec3 middle() const;

    void move(double seconds);
    void drop_obstacle();
    void draw(host::Frame& frame);

    /// What shaders/tank.glsl needs.
    [[nodiscard]] gpu::Binding binding() const { return field_.binding(); }
    [[nodiscard]] std::vector<gpu::Uniform> uniforms() const;

private:
    [[nodiscard]] float obstacle_scale() const;
    [[nodiscard]] vec3 obstacle_place() const;

    const Settings& settings_;
    float cell_;
    ivec3 cells_;
    render::MeshData shape_;  // the obstacle's; its longest side is 1
    model::Bounds box_;
    compute::DistanceField field_;
    ecs::Entity basin_;
    ecs::Entity paddle_;
    std::optional<ecs::Entity> obstacle_;
    render::InstanceBatches batches_;

    float tilt_;
    double phase_ = 0;
    float stroke_ = 0;
    float paddle_way_ = 0;
    float paddle_speed_ = 0;
    float height_ = 0;  // of the obstacle, above the floor
    float falling_ = 0;
};

}  // namespace myriad::fluid
