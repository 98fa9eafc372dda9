#include "host/places/place.hpp"

#include "host/places/scenery.hpp"
#include "render/instancing/instance_batch.hpp"

namespace myriad::host {
namespace {

/// For a subject of radius 1 at the origin, seen from along z.
render::Look unit_look(PlaceKind kind) {
    if (kind == PlaceKind::desert) {
        return {.sky = {rgb(0x6f8fc4), rgb(0xe9d9cc), rgb(0x9a7450), 0,
                        render::Atmosphere{1.2F, 0.38F, 1.7F}},
                .sun = {{-0.8F, 0.42F, 0.25F}, rgb(0xffe0b8) * 4.8F},
                .fog = {.density = 0.008F, .thickness = 12},
                .floor = render::Floor{0, rgb(0xd9a86c), "lib/floors/sand.glsl", 0.1F},
                .bloom = 0.04F};
    }
    if (kind == PlaceKind::garden) {
        return {.sky = {rgb(0x93a9cc), rgb(0xe9ddd2), rgb(0x66684a), 0,
                        render::Atmosphere{1, 0.42F, 1.9F}},
                .sun = {{-0.65F, 0.6F, 0.45F}, rgb(0xffe8c8) * 4.6F},
                .fog = {.density = 0.012F, .thickness = 12},
                .floor =
                    render::Floor{-terrace_height, rgb(0x5f8a34), "lib/floors/grass.glsl", 0.12F},
                .bloom = 0.04F};
    }
    return {.sky = {rgb(0x2a3470), rgb(0xc08a90), rgb(0x3c3a50), 0,
                    render::Atmosphere{1.6F, 0.44F, 1.35F}},
            .sun = {{-0.9F, 0.2F, 0.2F}, rgb(0xffb478) * 4.4F},
            .fog = {.density = 0.009F, .thickness = 9},
            .floor = render::Floor{kind == PlaceKind::temple ? -terrace_height : 0, rgb(0x1c2c48),
                                   "lib/floors/water.glsl", 0.1F},
            .exposure = 1.2F,
            .bloom = 0.07F,
            .reflections = true};
}

}  // namespace

Place::Place(Host& host, PlaceKind kind, dvec3 foot, double radius, dvec3 from)
    : host_{host}, kind_{kind}, foot_{foot}, radius_{static_cast<float>(radius)},
      turn_{glm::angleAxis(static_cast<float>(std::atan2(from.x, from.z)), y_axis)},
      matrix_{host.device(),      "Place",         1, render::matrix_layout().fields,
              gpu::Paging::whole, gpu::Owner::host} {
    render::Look look = unit_look(kind);
    look.sun.direction = turn_ * look.sun.direction;
    look.fog = {look.fog.density / radius_, static_cast<float>(foot.y),
                look.fog.thickness * radius_};
    look.shadow_regions = {{foot, radius}};
    floor_ = look.floor.value_or(render::Floor{});
    floor_.height *= radius_;
    floor_.scale *= radius_;
    host.look() = look;
}

void Place::build() {
    for (const Scenery& piece : scenery_of(kind_)) {
        render::MeshRenderer shape =
            host_.renderer(piece.mesh, piece.surface, {.surface = piece.hook});
        shape.casts_shadows = piece.casts_shadows;
        pieces_.emplace_back(host_.device(), render::InstanceSetDesc{{shape}, {{&matrix_}}});
    }
}

void Place::draw(Frame& frame, dvec3 shift) {
    const dvec3 foot = foot_ + shift;
    const bool is_shown = frame.shot().has_details();
    render::Look& look = host_.look();
    look.fog.base = static_cast<float>(foot.y);
    look.floor = is_shown
                     ? floor_
                     : render::Floor{0, kind_ == PlaceKind::garden ? rgb(0xc9bdb0) : floor_.color};
    look.floor->height += look.fog.base;
    for (Sphere& region : look.shadow_regions) {
        // Without the scenery, a smaller map is enough, and sharper.
        region = {foot + dvec3{0, 0.5F * radius_, 0}, (is_shown ? 2.4F : 1.7F) * radius_};
    }
    if (!is_shown) {
        return;
    }
    if (std::exchange(drawn_at_, foot) != foot) {
        matrix_.assign(std::array{render::model_rows(foot, turn_, vec3{radius_})});
    }
    if (pieces_.empty()) {
        build();
    }
    for (const render::InstanceSet& piece : pieces_) {
        render::Draw draw = piece.plain_draw();
        draw.motion = nullptr;  // it stands still
        draw.shape = nullptr;
        draw.instances = 0;
        draw.is_backdrop = true;
        frame.draw(std::move(draw));
    }
}

}  // namespace myriad::host
