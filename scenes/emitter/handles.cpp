#include "handles.hpp"

#include "myriad/ecs.hpp"
#include "myriad/meshes.hpp"
#include "myriad/params.hpp"

namespace myriad::emitter {
namespace {

dvec3 forward_of(const render::Camera& camera) {
    return glm::normalize(camera.target - camera.eye);
}

/// Markers count as blended, so they are drawn after the particles and write no depth.
render::MeshRenderer marker_shape(host::Host& host) {
    render::MaterialDesc material = render::describe({.color = rgb(0x2f7bff), .glow = 1.2F});
    material.blend = gpu::Blend::alpha;
    return {.mesh = &host.mesh("gem"), .material = &host.material(std::move(material))};
}

}  // namespace

Handles::Handles(host::Host& host, const Settings& settings)
    : host_{host}, settings_{settings},
      ball_{host.renderer(
          render::sphere_mesh(48),
          {.color = rgb(0xb8bcc8), .metallic = 0.6F, .roughness = 0.3F, .glow = 0.06F})},
      marker_{marker_shape(host)} {}

/// A marker's radius grows with distance, so that its size on the screen is constant.
double Handles::radius_of(const Body& body, vec3 position) const {
    const render::Camera camera = settings_.camera();
    return body.role == Role::sphere
               ? double{settings_.sphere_radius.get()}
               : 0.045 * camera.half_height() * glm::distance(camera.eye, dvec3{position});
}

std::optional<Handles::Grip> Handles::pick(dvec3 ray) const {
    const render::Camera camera = settings_.camera();
    const dvec3 forward = forward_of(camera);
    std::optional<Grip> nearest;
    host_.world().each([&](const Body& body, const render::Position& position) {
        const dvec3 relative = dvec3{position.value} - camera.eye;
        const double ahead = glm::dot(relative, forward);
        const bool hit = glm::length(glm::cross(relative, ray)) < radius_of(body, position.value);
        if (hit && ahead > 0 && (!nearest || ahead < nearest->ahead)) {
            nearest = {body, relative - ray * ahead / glm::dot(ray, forward), ahead};
        }
    });
    return nearest;
}

void Handles::drag(const Grip& grip, dvec3 ray) {
    const render::Camera camera = settings_.camera();
    const dvec3 place =
        camera.eye + ray * grip.ahead / glm::dot(ray, forward_of(camera)) + grip.offset;
    const char* const list = list_name(grip.body.role);
    Points points = *Points::parse(to_text(settings_.at(list).value()));
    if (grip.body.index < points.places.size()) {
        points.places[grip.body.index] =
            vec3{ivec3{
                glm::round(glm::clamp(vec3{place}, -Points::reach, Points::reach) * 1000.0F)}} /
            1000.0F;
        host_.set(list, points.text());
    }
}

void Handles::input(const host::Input& input) {
    pointer_near_ = input.ray.has_value();
    if (!input.ray) {
        dragging_ = false;
        under_pointer_.reset();
    } else if (dragging_ && input.held) {
        drag(*under_pointer_, *input.ray);
    } else if (input.pressed || !input.held) {  // orbiting the camera grabs no body on the way
        under_pointer_ = pick(*input.ray);
        dragging_ = input.pressed && under_pointer_;
    }
}

void Handles::dress() {
    ecs::World& world = host_.world();
    ecs::CommandBuffer changes;
    world.each([&](ecs::Entity entity, const Body& body, const render::Position& position) {
        const bool is_ball = body.role == Role::sphere;
        if (!is_ball && !pointer_near_) {
            changes.remove<render::MeshRenderer>(entity);
            return;
        }
        const bool lit = under_pointer_ && under_pointer_->body == body && !is_ball;
        const double width = radius_of(body, position.value) * (is_ball || lit ? 2 : 1.3);
        changes.add(entity, render::Scale{vec3{static_cast<float>(width)}});
        changes.add(entity, is_ball ? ball_ : marker_);
    });
    changes.play_back(world);
}

}  // namespace myriad::emitter
