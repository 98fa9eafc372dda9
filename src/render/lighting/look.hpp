// A scene's surroundings: sky, sun, fog and how the picture is developed. Colours are linear.
#pragma once

#include "core/color.hpp"
#include "core/math.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace myriad::render {

/// A physical sky, whose colours follow from where the sun is. It needs `look.details`.
struct Atmosphere {
    float haze = 1;       // 1 is a clear day
    float clouds = 0.4F;  // from none at 0 to overcast at 1
    float brightness = 1;

    bool operator==(const Atmosphere&) const = default;
};

/// A photograph of all directions, with longitude across it and latitude down it.
struct Panorama {
    ivec2 size{0};
    std::vector<vec4> pixels;
};

/// A gradient between `zenith` and `horizon`, unless it has an atmosphere or a panorama.
struct Sky {
    vec3 zenith = rgb(0x2f63b8);
    vec3 horizon = rgb(0xd3dcea);
    vec3 ground = rgb(0x4d4a4c);  // the light that comes back up
    float stars = 0;
    std::optional<Atmosphere> atmosphere;
    std::shared_ptr<const Panorama> panorama;

    bool operator==(const Sky&) const = default;
};

struct Sun {
    vec3 direction{-0.55F, 0.6F, 0.45F};  // towards it
    vec3 color = rgb(0xfff0dc) * 3.0F;    // black for no sun

    bool operator==(const Sun&) const = default;
};

struct Fog {
    float density = 0;      // per unit of distance, at `base`
    float base = 0;         // a height
    float thickness = 1e6;  // it thins by a factor of e over this height
    float end = 0;  // if set, things fade out before this distance, to hide the edge of the world
};

/// An endless level plane. It is found per pixel, so it adds no triangles to a scene.
struct Floor {
    float height = 0;
    vec3 color = rgb(0x8d8a88);

    /// A GLSL file with a surface hook, such as those of lib/floors. It needs `look.details`. Its
    /// `uv` is the place on the floor, in units of `scale`.
    std::string surface;
    float scale = 1;
};

/// A lamp that shines in all directions, and casts no shadow.
struct Light {
    dvec3 position{0};
    vec3 color{1};        // at a distance of 1, it is as bright as a sun of this colour
    float range = 10;     // where its light has faded to nothing
    float radius = 0.1F;  // of the lamp itself, within which it gets no brighter
};

/// Shadow maps that follow the camera. Each covers a stretch of the view, and the stretches grow
/// by the same factor from the first, which ends at `nearest`, to the last, which ends at
/// `farthest`.
struct Cascades {
    double nearest = 10;
    double farthest = 100;
    int count = 3;
};

inline constexpr std::size_t max_shadow_regions = 4;

struct Look {
    Sky sky;
    Sun sun;
    Fog fog;
    std::optional<Floor> floor;
    std::optional<vec3> background;  // shown instead of the sky, which still gives light

    /// Each gets a shadow map. Smallest first: a point uses the first that holds it.
    std::vector<Sphere> shadow_regions;

    float exposure = 1;
    float bloom = 0.06F;  // the share of light that is scattered
    bool tone_mapping = true;

    std::optional<Cascades> cascades;  // if set, these take the place of `shadow_regions`
    std::vector<Light> lights;
    bool reflections =
        false;  // smooth surfaces mirror what is in the picture, and not just the sky
};

}  // namespace myriad::render
