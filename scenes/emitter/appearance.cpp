#include "appearance.hpp"

#include "myriad/math.hpp"
#include "myriad/params.hpp"

namespace myriad::emitter {
namespace {

constexpr int ramp_texels = 256;

/// Bakes the colour and growth ramps into the rows of `over_life`, for shaders/over_life.glsl.
std::vector<u8vec4> bake_ramps(const Settings& settings) {
    std::vector<u8vec4> texels;
    for (const KindParams* const kind : {&settings.parent, &settings.child}) {
        for (const Ramp& ramp : {*Ramp::parse(Ramp::Kind::colors, kind->color.get()),
                                 *Ramp::parse(Ramp::Kind::curve, kind->growth.get())}) {
            for (int x = 0; x < ramp_texels; ++x) {
                texels.emplace_back(
                    glm::round(255.0F * ramp.at(static_cast<float>(x) / (ramp_texels - 1))));
            }
        }
    }
    return texels;
}

/// A pointed leaf along x, folded at its rib and curled at its ends.
render::MeshData leaf_mesh() {
    constexpr std::uint32_t rows = 7;
    render::MeshData mesh{.two_sided = true};
    for (std::uint32_t row = 0; row < rows; ++row) {
        const float along = static_cast<float>(row) / (rows - 1);
        const float width = (0.3F * std::sin(pi * std::pow(along, 0.75F))) + 0.004F;
        for (const float side : {-1.0F, 0.0F, 1.0F}) {
            const float lift =
                (0.3F * width * std::abs(side)) + (0.4F * (along - 0.5F) * (along - 0.5F));
            mesh.vertices.push_back({.position = {along - 0.5F, lift - 0.05F, side * width},
                                     .color = srgb_bytes(vec3{side == 0 ? 0.6F : 1})});
        }
        for (std::uint32_t i = 3 * row; row > 0 && i < (3 * row) + 2; ++i) {
            mesh.indices.insert(mesh.indices.end(), {i - 3, i - 2, i, i, i - 2, i + 1});
        }
    }
    return render::with_smooth_normals(mesh);
}

}  // namespace

Appearance::Appearance(host::Host& host, const Settings& settings, const Pool& pool)
    : settings_{settings}, pool_{pool},
      over_life_{host.device(),
                 {.name = "Over life", .format = gpu::Format::srgba8, .size = {ramp_texels, 4}}},
      styler_{host, settings.particles},
      child_sprite_{settings.child_sprite.get() == "same"
                        ? nullptr
                        : host::sprite_texture(host, settings.child_sprite)},
      renderer_{host.device()} {
    if (const std::string& name = settings.particle_mesh.get(); name != "none") {
        const render::MeshData mesh = name == "leaf" ? leaf_mesh() : host.mesh_data(name);
        host.set_default("capacity", std::int64_t{20'000});
        host.set_default("rate", 10'000.0);
        host.set_default("size", 0.12);
        meshes_.emplace(
            host.device(),
            render::InstanceSetDesc{
                .model = {host.renderer(mesh, {.roughness = 0.65F, .two_sided = mesh.two_sided})},
                .source = {.buffers = {&pool.states()},
                           .function = "scenes/emitter/shaders/mesh_particle.glsl",
                           .follows_time = true},
                .culling = render::Culling{.frustum = true, .lod = true}});
    }
    static_cast<void>(style(host.size()));
}

void Appearance::follow_parameters() {
    over_life_.upload(bake_ramps(settings_));
}

/// Both kinds are one draw. If either is sorted, so is the other, which then just covers nothing.
render::ParticleStyle Appearance::style(ivec2 picture) {
    using render::ParticleBlend;
    const KindParams& parent = settings_.parent;
    const KindParams& child = settings_.child;
    const bool is_sorted = settings_.parents_are_sorted() || settings_.children_are_sorted();
    render::ParticleStyle style =
        styler_.style({.blend = is_sorted ? ParticleBlend::sorted : ParticleBlend::additive,
                       .stretched = parent.trail > 0 || child.trail > 0 || parent.stretch > 0 ||
                                    child.stretch > 0,
                       .softness = settings_.softness,
                       .lit = parent.lit > 0 || child.lit > 0},
                      picture);
    constexpr float spot = -2;
    first_frames_ = {style.sprite == nullptr ? spot : 0,
                     settings_.child_sprite.get() == "spot" ? spot : 0};
    if (child_sprite_ != nullptr) {
        style.sprite = style.sprite == nullptr ? child_sprite_ : style.sprite;
        style.second_sprite = child_sprite_;
        style.second_sprite_frames =
            settings_.child_sprite.is_file()
                ? ivec2{settings_.child_columns.get(), settings_.child_rows.get()}
                : host::built_in_sprite_frames;
        first_frames_.y = 2;
    }
    return style;
}

void Appearance::draw(host::Frame& frame) {
    const gpu::Binding ramps = gpu::read("over_life", over_life_);
    render::ParticleStyle look = style(frame.shot().size);
    look.among_solids = !frame.draws().empty() || meshes_;
    if (meshes_) {
        frame.draw(*meshes_, {settings_.kind_uniforms(), {ramps}});
        if (settings_.children == 0 && settings_.parent.trail == 0) {
            return;
        }
    }
    render::ParticleSet particles = pool_.particles();
    particles.bindings.push_back(ramps);
    particles.uniforms =
        joined(settings_.kind_uniforms(), {{"pixels", settings_.pixels.get()},
                                           {"tumble", settings_.tumble.get()},
                                           {"first_frames", first_frames_},
                                           {"parents_are_meshes", meshes_.has_value()}});
    if (settings_.lighting > 0) {
        // Among many particles a few are far brighter than the rest, so a small sample would
        // flicker.
        const std::size_t samples = std::clamp<std::size_t>(settings_.capacity / 1000, 128, 768);
        frame.add_lights(renderer_, particles,
                         {vec3{settings_.lighting}, settings_.light_range,
                          0.03F * settings_.light_range, samples});
    }
    frame.draw(renderer_, std::move(particles), look);
}

}  // namespace myriad::emitter
