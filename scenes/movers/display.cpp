#include "display.hpp"

namespace myriad::movers {
namespace {

render::MeshRenderer shape_of(host::Host& host, const Settings& settings) {
    const render::MeshData mesh = render::scaled(
        host.mesh_data(settings.are_sprites() ? "quad" : settings.mesh.get()), settings.size);
    if (!settings.are_sprites()) {
        return host.renderer(mesh, {.roughness = 0.3F, .glow = 0.4F},
                             {.tint = mesh.materials.empty() ? "scenes/movers/tint.glsl" : ""});
    }
    return host.renderer(mesh,
                         {.albedo = &host.texture(host::Host::asset("sprites/butterflies.png")),
                          .unlit = true,
                          .coverage = render::Coverage::cutout},
                         {.deform = "scenes/movers/cell.glsl"});
}

}  // namespace

Display::Display(host::Host& host, const Settings& settings)
    : positions{host.buffer<Position>("Positions", 0, {{"pos", gpu::float3}})},
      velocities{host.buffer<Velocity>("Velocities", 0, {{"vel", gpu::float3}})},
      animations{host.buffer<Animation>("Animations", 0)},
      place_{settings.are_sprites()
                 ? host.kernel("scenes/movers/billboards.comp")
                 : host.kernel("render/instancing/matrices.comp", {"HAS_POSITION"})},
      matrices_{host.buffer<mat3x4>("Matrices", 0, render::matrix_layout().fields)},
      set_{host.device(),
           {.model = {shape_of(host, settings)},
            .source = settings.are_sprites() ? render::InstanceSource{{&matrices_, &animations},
                                                                      "scenes/movers/sprites.glsl"}
                                             : render::InstanceSource{{&matrices_}}}} {}

void Display::draw(host::Frame& frame) {
    matrices_.resize(positions.size());
    frame.dispatch(place_, positions.size(),
                   {gpu::read(positions), gpu::read(velocities), gpu::write(matrices_)});
    frame.draw(set_);
}

}  // namespace myriad::movers
