#include "worlds.hpp"

#include "core/text.hpp"
#include "io/vox.hpp"
#include "voxel/model.hpp"
#include "voxel/world_file.hpp"

#include <map>

namespace myriad::voxels {
namespace {

using voxel::SourceKind;

voxel::World read_world(const Settings& settings) {
    const std::string& name = settings.world.get();
    if (!settings.world.is_file()) {
        const std::map<std::string, SourceKind> kinds{{"terrain", SourceKind::terrain},
                                                      {"solid", SourceKind::solid},
                                                      {"sandbox", SourceKind::sandbox},
                                                      {"shapes", SourceKind::shapes},
                                                      {"empty", SourceKind::empty}};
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

/// The sun stands to the left of the first view and a little behind it, which models the land best.
render::Look weather_for(const voxel::World& world, const voxel::Viewpoint& start) {
    const mat3 view{render::axes_looking((start.target - start.eye) * dvec3{1, 0, 1}, {0, 1, 0})};
    const std::optional<voxel::Box> bounds = world.source().bounds();
    if (!bounds) {
        return {
            .sky = {.zenith = rgb(0x5b93d8), .horizon = rgb(0xf0e4d8), .ground = rgb(0x6b6a58)},
            .sun = {.direction = view * vec3{-0.85F, 0.5F, 0.3F}, .color = rgb(0xffe6c2) * 4.2F},
            .fog = {.density = 0.0005F, .thickness = 160},
            .bloom = 0.05F};
    }
    const Sphere whole = sphere_around(*bounds);
    return {.sky = {.zenith = rgb(0x93a9cc), .horizon = rgb(0xe9ddd2), .ground = rgb(0x857c74)},
            .sun = {.direction = view * vec3{-0.5F, 0.85F, 0.45F}, .color = rgb(0xffedd2) * 3.4F},
            .fog = {.density = static_cast<float>(0.004 / whole.radius)},
            .floor = {{static_cast<float>(bounds->min.y - (0.002 * whole.radius)), rgb(0xc9bdb0)}},
            .shadow_regions = {{whole.center, 1.15 * whole.radius}},
            .bloom = 0.03F};
}

}  // namespace

voxel::World open_world(host::Host& host, const Settings& settings) {
    voxel::World world = read_world(settings);
    host.set_default("chunk", std::to_string(world.side()));
    if (settings.side() != world.side()) {
        host.note(fmt::format("{} keeps the chunk={} that it was saved with", settings.world.get(),
                              world.side()));
    }
    const voxel::Viewpoint start = world.source().viewpoint();
    host.set_default("camera.eye", start.eye);
    host.set_default("camera.target", start.target);
    host.look() = weather_for(world, start);
    if (world.source().bounds()) {
        host.set_default("camera.fov", 46.0);
    }
    if (world.recipe().kind == SourceKind::sandbox) {
        host.set_default("extent", std::int64_t{world.recipe().extent});
        host.set_default("mesher", "gpu");
        host.set_default("type", "sand");
    }
    return world;
}

int stream_radius(const voxel::World& world, dvec3 eye, int radius) {
    const std::optional<voxel::Box> bounds = world.source().bounds();
    if (!bounds) {
        return radius;
    }
    // In large steps, because each new radius makes the streamer plan anew.
    const Sphere whole = sphere_around(*bounds);
    const double needed =
        128 * std::ceil((glm::distance(eye, whole.center) + whole.radius + world.side()) / 128);
    return std::max(radius, static_cast<int>(std::min(needed, 127.0 * world.side())));
}

void follow_camera(render::Look& look, const voxel::World& world, const render::Camera& camera,
                   int radius) {
    if (world.source().bounds()) {
        return;
    }
    const double lap = voxel::chunks_per_axis * world.side();
    look.fog.base =
        static_cast<float>(lap * std::round(camera.eye.y / lap));  // the world wraps upwards too
    look.fog.end = static_cast<float>(radius);
    // Small and sharp near the eye, large and coarse far away; each lies ahead, where it is seen.
    const dvec3 forward = -camera.axes()[2];
    look.shadow_regions.clear();
    for (const double size : {28.0, 110.0}) {
        if (size < 0.4 * radius) {
            look.shadow_regions.push_back({camera.eye + forward * (0.8 * size), size});
        }
    }
    look.shadow_regions.push_back({camera.eye + forward * (0.45 * radius), 0.7 * radius});
}

}  // namespace myriad::voxels
