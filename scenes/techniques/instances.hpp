// The workload on the CPU: a wall of instances that fills the view, some of them moving.
#pragma once

#include "myriad/math.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace myriad::techniques {

/// How an instance's transform is stored. scenes/techniques/shaders/format.glsl reads it.
enum class Format : std::uint8_t {
    full,    // the four rows of a 4x4 matrix
    rows,    // the top three rows of that matrix
    packed,  // position and scale, then a quaternion
};

[[nodiscard]] constexpr std::size_t vec4s_in(Format format) {
    return 4 - static_cast<std::size_t>(format);
}

/// The view that the wall is made for.
inline constexpr render::Camera wall_camera{.eye = {0, 0, 10}, .fov = 24};

enum class Arrangement : std::uint8_t { ribbon, wall };

/// The ribbon floats above the water, which is at a height of 0.
inline constexpr float ribbon_radius = 3.4F;

struct Wall {
    std::size_t count = 0;
    std::size_t moving = 0;  // moving instances come first, so the changes form one range
    ivec2 picture_size{1};
    double pixels = 0;  // pixels across one unit of the mesh; 0 means as large as fits a cell
    float mesh_radius = 1;
    std::uint32_t seed = 0;
    Arrangement arrangement = Arrangement::wall;
};

/// A range of consecutive instances.
struct Batch {
    std::size_t first = 0;
    std::size_t count = 0;
};

class Instances {
public:
    /// The instances have no valid transforms until the first move_to().
    Instances(const Wall& wall, Format format);

    /// Poses the instances for `time`, and returns n, where the first n instances have changed.
    std::size_t move_to(double time);

    [[nodiscard]] std::size_t size() const { return wall_.count; }
    [[nodiscard]] std::size_t vec4s_each() const { return vec4s_in(format_); }
    [[nodiscard]] std::size_t stride() const { return vec4s_each() * sizeof(vec4); }
    [[nodiscard]] std::span<const vec4> data() const { return data_; }
    [[nodiscard]] const float* floats_of(std::size_t instance) const {
        return &data_[instance * vec4s_each()].x;
    }

    /// Instances turn on the spot, so the surface of a small one moves by a fraction of a pixel a
    /// frame.
    [[nodiscard]] bool seems_still() const {
        return wall_.moving == 0 || (wall_.count >= 1000 && wall_.pixels <= 40);
    }

    [[nodiscard]] mat3x4 matrix_of(std::size_t instance) const;

    /// Returns the most main memory that one instance takes.
    [[nodiscard]] static constexpr std::size_t bytes_each(Format format) {
        return (vec4s_in(format) * sizeof(vec4)) + sizeof(Placement);
    }

    /// Splits all the instances, or those before `end`, into batches of at most `most`.
    [[nodiscard]] std::vector<Batch> batches(std::size_t most, std::size_t end = SIZE_MAX) const;

private:
    /// The constant part of an instance's pose. It is precomputed so that moving an instance needs
    /// no sine, and stays a small part of the frame time.
    struct Placement {
        vec3 sight{0};  // from the eye to the instance
        float lift = 0;
        vec2 roll{1, 0};  // roll and wave each hold the cosine and sine of half an angle
        vec2 wave{1, 0};
        float scale = 1;
    };

    [[nodiscard]] Placement placement_of(std::size_t index) const;
    [[nodiscard]] Placement on_ribbon(std::size_t index) const;
    void pose(std::size_t index, const Placement& placement, vec2 phase);

    Wall wall_;
    Format format_;
    std::size_t columns_;
    vec2 extent_;  // half the wall's width and height
    vec2 cell_;
    float scale_;  // on the wall
    std::vector<vec4> data_;
    std::vector<Placement> placements_;  // only for the instances that move
    double time_ = -1;
};

}  // namespace myriad::techniques
