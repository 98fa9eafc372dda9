#include "custom/read/read_look.hpp"

#include "render/lighting/lights.hpp"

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

render::Atmosphere read_atmosphere(const Section& air) {
    air.allow({"haze", "clouds", "brightness"});
    const render::Atmosphere usual;
    return {.haze = real(air, "haze", {0, 10}, usual.haze),
            .clouds = real(air, "clouds", zero_to_one, usual.clouds),
            .brightness = real(air, "brightness", brightness, usual.brightness)};
}

render::Sky read_sky(const Section& sky) {
    sky.allow({"zenith", "horizon", "ground", "stars", "atmosphere"});
    const render::Sky usual;
    return {.zenith = sky.color("zenith", usual.zenith),
            .horizon = sky.color("horizon", usual.horizon),
            .ground = sky.color("ground", usual.ground),
            .stars = real(sky, "stars", brightness, usual.stars),
            .atmosphere = sky.has("atmosphere")
                              ? std::optional{read_atmosphere(sky.table("atmosphere"))}
                              : std::nullopt};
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

/// Its surface hook is one of Myriad's by name, or a file of the scene's.
render::Floor read_floor(const Section& floor, const io::Path& folder) {
    floor.allow({"height", "color", "surface", "scale"});
    std::string surface = floor.text("surface", "");
    if (surface.ends_with(".glsl")) {
        surface = (folder / surface).lexically_normal().string();
    } else if (floor.has("surface")) {
        const std::vector<std::string> names{"grass", "rings", "sand", "snow", "water"};
        surface = fmt::format("lib/floors/{}.glsl", names[floor.choice("surface", names)]);
    }
    return {real(floor, "height", heights, 0), floor.color("color", render::Floor{}.color), surface,
            real(floor, "scale", lengths, 1)};
}

void read_shadows(const Section& shadows, render::Look& look) {
    if (shadows.has("farthest")) {
        shadows.allow({"nearest", "farthest"});
        const double farthest = shadows.number("farthest", lengths);
        look.cascades = {shadows.number("nearest", {farthest / 1e6, farthest}, farthest / 10),
                         farthest};
    } else {
        shadows.allow({"center", "radius", "farthest"});
        look.shadow_regions = {
            {shadows.vector("center", dvec3{0}), shadows.number("radius", lengths)}};
    }
}

render::Light read_lamp(const Section& lamp) {
    lamp.allow({"position", "color", "strength", "range", "radius"});
    const render::Light usual;
    return {.position = lamp.vector("position", usual.position),
            .color = lamp.color("color", usual.color) * real(lamp, "strength", {0, 1e9}, 1),
            .range = real(lamp, "range", lengths, usual.range),
            .radius = real(lamp, "radius", lengths, usual.radius)};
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

render::Look read_look(const Section& look, const io::Path& folder) {
    look.allow({"sky", "sun", "fog", "floor", "shadows", "background", "exposure", "bloom",
                "tone_mapping", "reflections", "lights"});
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
        result.floor = read_floor(look.table("floor"), folder);
    }
    if (look.has("shadows")) {
        read_shadows(look.table("shadows"), result);
    }
    result.reflections = look.flag("reflections", result.reflections);
    for (const Section& lamp : look.tables("lights")) {
        result.lights.push_back(read_lamp(lamp));
    }
    return result;
}

render::Glow read_glow(const Section& lights) {
    lights.allow({"color", "strength", "range", "radius", "most"});
    const render::Glow usual;
    return {.color = lights.color("color", usual.color) * real(lights, "strength", {0, 1e9}, 1),
            .range = real(lights, "range", lengths, usual.range),
            .radius = real(lights, "radius", lengths, usual.radius),
            .most = static_cast<std::size_t>(
                lights.number("most", {1, render::most_lights}, usual.most))};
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
