// What a picture is taken with: the camera, and the effects that the user has switched on.
#pragma once

#include "render/frame/camera.hpp"
#include "render/lighting/look.hpp"

#include <cstdint>

namespace myriad::render {

enum class Antialiasing : std::uint8_t { off, fxaa, taa };

/// What is shown in place of the picture. shaders/render/lighting/show.comp has the same numbers.
enum class PassView : std::uint8_t {
    picture,
    albedo,
    normals,
    motion,
    occlusion,
    shadows,
    sky,
    lights,
    reflections,
    layers,
    history,
};

/// These count only with Shot::post.
struct Effects {
    bool ambient_occlusion = false;
    Antialiasing antialiasing = Antialiasing::fxaa;
    bool lights = false;
    bool details =
        false;  // a physical sky, reflections, the floor's pattern, scenery and soft shadows
    PassView view = PassView::picture;

    bool operator==(const Effects&) const = default;
};

/// A sky and its sun, which a user may choose in place of a scene's own.
struct Surroundings {
    Sky sky;
    Sun sun;

    bool operator==(const Surroundings&) const = default;
};

/// What is behind a scene. All but `own` leave out the sky and the floor, which still give light.
enum class Backdrop : std::uint8_t {
    own,
    black,
    plain_black,  // these two have no bloom and no tone curve, so that they can be compared
    plain_white,
};

struct Shot {
    Camera camera;
    ivec2 size{1280, 720};
    bool shadows = true;
    bool post = true;
    double time = 0;  // which the hooks are called with
    Effects effects;
    std::optional<Surroundings> surroundings;
    float shadow_crossover =
        0;  // the longest edge, in texels, that compute draws into a shadow map

    Backdrop backdrop = Backdrop::own;

    [[nodiscard]] bool has_details() const { return post && effects.details; }
};

}  // namespace myriad::render
