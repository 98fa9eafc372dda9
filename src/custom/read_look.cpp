#include "custom/read_look.hpp"

namespace myriad::custom {
namespace {

constexpr Range zero_to_one{0, 1};
constexpr Range brightness{0, 1000};
constexpr Range heights{-1e9, 1e9};
constexpr Range lengths{1e-3, 1e9};

float real(const Section& section, std::string_view key, Range range, float fallback) {
    return static_cast<float>(section.number(key, range, fallback));
}

dvec3 direction(const Section& section, std::string_view key, dvec3 fallback) {
    const dvec3 given = section.vector(key, fallback);
    if (glm::length(given) < 1e-9) {
        section.fail(key, "a direction can't be zero; try [0, 1, 0]");
    }
    return given;
}

render::Sky read_sky(const Section& sky) {
    sky.allow({"zenith", "horizon", "ground", "stars"});
    const render::Sky usual;
    return {.zenith = sky.color("zenith", usual.zenith),
            .horizon = sky.color("horizon", usual.horizon),
            .ground = sky.color("ground", usual.ground),
            .stars = real(sky, "stars", brightness, usual.stars)};
}

render::Sun read_sun(const Section& sun) {
    sun.allow({"direction", "color", "strength"});
    return {.direction = direction(sun, "direction", render::Sun{}.direction),
            .color = sun.color("color", rgb(0xfff0dc)) * real(sun, "strength", brightness, 3)};
}

render::Fog read_fog(const Section& fog) {
    fog.allow({"density", "base", "thickness"});
    const render::Fog usual;
    return {.density = real(fog, "density", brightness, usual.density),
            .base = real(fog, "base", heights, usual.base),
            .thickness = real(fog, "thickness", lengths, usual.thickness)};
}

}  // namespace

render::Camera read_camera(const Section& camera) {
    camera.allow({"eye", "target", "up", "fov"});
    const render::Camera usual;
    const render::Camera given{.eye = camera.vector("eye", usual.eye),
                               .target = camera.vector("target", usual.target),
                               .up = direction(camera, "up", usual.up),
                               .fov = camera.number("fov", {1, 150}, usual.fov)};
    if (glm::distance(given.eye, given.target) < 1e-9) {
        camera.fail("eye", "eye and target are the same point; move one of them");
    }
    return given;
}

render::Look read_look(const Section& look) {
    look.allow({"sky", "sun", "fog", "floor", "shadows", "background", "exposure", "bloom",
                "tone_mapping"});
    render::Look result{.sky = read_sky(look.table("sky")),
                        .sun = read_sun(look.table("sun")),
                        .fog = read_fog(look.table("fog"))};
    result.exposure = real(look, "exposure", brightness, result.exposure);
    result.bloom = real(look, "bloom", zero_to_one, result.bloom);
    result.tone_mapping = look.flag("tone_mapping", result.tone_mapping);
    if (look.has("background")) {
        result.background = look.color("background", vec3{0});
    }
    if (look.has("floor")) {
        const Section floor = look.table("floor");
        floor.allow({"height", "color"});
        result.floor = {real(floor, "height", heights, 0),
                        floor.color("color", render::Floor{}.color)};
    }
    if (look.has("shadows")) {
        const Section shadows = look.table("shadows");
        shadows.allow({"center", "radius"});
        result.shadow_regions = {
            {shadows.vector("center", dvec3{0}), shadows.number("radius", lengths)}};
    }
    return result;
}

render::Surface read_surface(const Section& material) {
    material.allow(
        {"color", "metallic", "roughness", "glow", "opacity", "unlit", "two_sided", "albedo"});
    const render::Surface usual;
    return {.color = material.color("color", usual.color),
            .metallic = real(material, "metallic", zero_to_one, usual.metallic),
            .roughness = real(material, "roughness", zero_to_one, usual.roughness),
            .glow = real(material, "glow", brightness, usual.glow),
            .unlit = material.flag("unlit", usual.unlit),
            .opacity = real(material, "opacity", zero_to_one, usual.opacity),
            .two_sided = material.flag("two_sided", usual.two_sided)};
}

}  // namespace myriad::custom
