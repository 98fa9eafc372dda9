#include "worlds.hpp"

#include "myriad/files.hpp"
#include "myriad/utility.hpp"
#include "voxel/model.hpp"
#include "voxel/world_file.hpp"

#include <map>

namespace myriad::voxels {
namespace {

using voxel::SourceKind;

voxel::World read_world(const Settings& settings) {
    const std::string& name = settings.world.get();
    if (!settings.world.is_file()) {
        const std::map<std::string, SourceKind> kinds{
            {"terrain", SourceKind::terrain}, {"solid", SourceKind::solid},
            {"sandbox", SourceKind::sandbox}, {"deluge", SourceKind::deluge},
            {"shapes", SourceKind::shapes},   {"empty", SourceKind::empty}};
        return {{kinds.at(name), settings.seed, settings.extent}, settings.side()};
    }
    if (io::extension_of(name) == ".mvox") {
        return voxel::decode_world(io::read_bytes(name), name);
    }
    const io::VoxScene model = io::load_vox(name);
    return voxel::model_world(model.voxels, model.palette, settings.side(), name);
}

Sphere sphere_around(const voxel::Box& box) {
    return {dvec3{box.min + box.max} / 2.0, glm::distance(dvec3{box.min}, dvec3{box.max}) / 2};
}

/// Sets `chunk` and `extent` from a loaded world, so that the parameters describe what is shown.
void adopt_recipe(host::Host& host, const Settings& settings, const voxel::World& world) {
    if (settings.at("chunk").chosen && settings.side() != world.side()) {
        host.note(fmt::format("{} keeps the chunk={} that it was saved with", settings.world.get(),
                              world.side()));
    }
    const voxel::Recipe& recipe = world.recipe();
    host.dictate("chunk", std::to_string(world.side()));
    if (recipe.kind == SourceKind::solid || voxel::is_sandbox(recipe.kind)) {
        host.dictate("extent", std::int64_t{recipe.extent});
    }
}

/// Where the radius is short, the view slides forward until there is land within it.
voxel::Viewpoint first_view(const voxel::World& world, int radius) {
    voxel::Viewpoint view = world.source().viewpoint();
    if (world.recipe().kind != SourceKind::terrain) {
        return view;
    }
    const dvec3 sight = view.target - view.eye;
    const dvec3 ahead = glm::normalize(sight * dvec3{1, 0, 1});
    const auto is_land = [&](dvec3 at) {
        return !world.get({glm::floor(at.x), 6, glm::floor(at.z)}).empty();
    };
    for (int step = 0; step < 32 && !is_land(view.eye + ahead * (0.6 * radius)); ++step) {
        view.eye += ahead * 8.0;
        view.eye.y = std::min(view.eye.y, 8 + (0.2 * radius));
    }
    return {view.eye, view.eye + sight * std::min(0.7 * radius / glm::length(sight), 1.0)};
}

/// The world wraps round, so a place has many copies. Returns the one nearest to `near_to`.
dvec3 nearest_lap(const voxel::World& world, dvec3 place, dvec3 near_to) {
    const double lap = voxel::chunks_per_axis * world.side();
    return place + lap * glm::round((near_to - place) / lap);
}

/// The sun is left of the first view and a little behind it, which best shows the land's relief.
render::Look weather_for(const voxel::Viewpoint& start) {
    const mat3 view{render::axes_looking((start.target - start.eye) * dvec3{1, 0, 1}, {0, 1, 0})};
    return {.sky = {rgb(0x5b93d8), rgb(0xf0e4d8), rgb(0x6b6a58), 0,
                    render::Atmosphere{1.1F, 0.43F, 1.9F}},
            .sun = {.direction = view * vec3{-0.85F, 0.42F, 0.3F}, .color = rgb(0xffe2b8) * 4.2F},
            .fog = {.density = 0.0005F, .thickness = 160},
            .bloom = 0.05F,
            .reflections = true};
}

}  // namespace

voxel::World open_world(host::Host& host, const Settings& settings) {
    voxel::World world = read_world(settings);
    if (settings.world.is_file()) {
        adopt_recipe(host, settings, world);
    }
    const voxel::Viewpoint start = first_view(world, settings.radius);
    host.set_default("camera.eye", start.eye);
    host.set_default("camera.target", start.target);
    host.look() = weather_for(start);
    if (world.source().bounds()) {
        host.set_default("camera.fov", 46.0);
    }
    if (voxel::is_sandbox(world.recipe().kind)) {
        host.set_default("mesher", "gpu");
        host.set_default("type", "sand");
    }
    return world;
}

std::optional<host::Place> garden_for(host::Host& host, const voxel::World& world) {
    const std::optional<voxel::Box> bounds = world.source().bounds();
    if (!bounds) {
        return std::nullopt;
    }
    const Sphere whole = sphere_around(*bounds);
    const voxel::Viewpoint start = world.source().viewpoint();
    return std::optional<host::Place>{
        std::in_place,
        host,
        host::PlaceKind::garden,
        dvec3{whole.center.x, bounds->min.y - (0.002 * whole.radius), whole.center.z},
        whole.radius,
        start.eye - start.target};
}

dvec3 lap_of_exhibit(const voxel::World& world, const render::Camera& camera) {
    const dvec3 center = sphere_around(world.source().bounds().value_or(voxel::Box{})).center;
    return nearest_lap(world, center, camera.target) - center;
}

Sphere kept_range(const voxel::World& world, const render::Camera& camera, int radius) {
    const std::optional<voxel::Box> bounds = world.source().bounds();
    if (!bounds) {
        return {camera.eye, static_cast<double>(radius)};
    }
    const Sphere whole = sphere_around(*bounds);
    const double needed =
        std::min(std::ceil(whole.radius) + world.side(), (128.0 * world.side()) - 1);
    return {nearest_lap(world, whole.center, camera.target), std::max<double>(radius, needed)};
}

void follow_camera(render::Look& look, const voxel::World& world, const render::Camera& camera,
                   int radius) {
    if (world.source().bounds()) {
        return;
    }
    look.fog.base = static_cast<float>(nearest_lap(world, dvec3{0}, camera.eye).y);
    look.fog.end = static_cast<float>(radius);
    look.cascades = render::Cascades{std::min(50.0, 0.2 * radius), 0.9 * radius};
}

}  // namespace myriad::voxels
