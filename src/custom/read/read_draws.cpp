// Reads [[draws]], and the [[passes]] that work on the picture.
#include "core/lists.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "custom/read/read_look.hpp"
#include "custom/read/read_param.hpp"
#include "custom/read/readers.hpp"
#include "render/geometry/mesh.hpp"

namespace myriad::custom {
namespace {

/// Vertex attributes are bound by name, so each name must come from just one source: the mesh or
/// one buffer.
void check_attribute_names(const Scope& scope, const Section& section) {
    std::vector<gpu::Field> taken = render::vertex_fields();
    for (const std::size_t index : scope.buffers(section, "instances")) {
        const BufferDefinition& buffer = scope.scene.buffers[index];
        for (const gpu::Field& field : buffer.layout.fields) {
            if (std::ranges::count(taken, field.name, &gpu::Field::name) > 0) {
                section.fail("instances",
                             fmt::format("the mesh or another buffer has an attribute {} too; "
                                         "rename that field of {}",
                                         field.name, buffer.name));
            }
            taken.push_back(field);
        }
    }
    if (!section.has("vertex") && std::ranges::count(taken, "model", &gpu::Field::name) == 0) {
        section.fail("instances",
                     R"(the instances need the field "mat3x4 model"; add it, or place them with )"
                     R"(instance = "FILE.glsl" or vertex = "FILE.vert")");
    }
}

std::size_t read_commands(const Scope& scope, const Section& section) {
    const std::size_t index = scope.buffer(section, "commands");
    if (!scope.scene.buffers[index].holds_commands) {
        section.fail(
            "commands",
            fmt::format("{} holds no commands; give it commands = true in place of its fields",
                        scope.scene.buffers[index].name));
    }
    return index;
}

std::string read_albedo(const Scope& scope, const Section& material) {
    std::vector<std::string> images = scope.parameters(is_image);
    for (const ImageDefinition& image : scope.scene.images) {
        if (!image.size.empty() && image.format != gpu::Format::r32ui) {
            images.push_back(image.name);
        }
    }
    const std::string name = material.text("albedo");
    return std::ranges::count(images, name) > 0 ? name : images[material.choice("albedo", images)];
}

host::Skinning read_skinning(const Section& section, const MeshDraw& draw) {
    if (draw.instance.empty() || draw.shapes.size() > 1 || section.has("deform") ||
        section.has("vertex") || section.has("material")) {
        section.fail("skinning", "skinning takes one model file in its own materials and an "
                                 "instance hook, and no deform hook or vertex shader");
    }
    return static_cast<host::Skinning>(section.choice("skinning", {"cpu", "kernel", "baked"}));
}

MeshDraw read_mesh_draw(const Scope& scope, const Section& section) {
    const std::vector<std::string> of_sets{"instance",        "deform",   "surface", "follows_time",
                                           "bounding_radius", "skinning", "lights"};
    section.allow(
        joined(of_sets, {"mesh", "vertex", "fragment", "instances", "reads", "count", "only",
                         "commands", "blend", "material", "casts_shadows", "particles"}));
    const Section material = section.table("material");
    MeshDraw draw{.shapes = scope.meshes(section),
                  .shaders = {.deform = scope.shader(section, "deform", ".glsl"),
                              .surface = scope.shader(section, "surface", ".glsl"),
                              .vertex = scope.shader(section, "vertex", ".vert"),
                              .fragment = scope.shader(section, "fragment", ".frag")},
                  .instance = scope.shader(section, "instance", ".glsl"),
                  .follows_time = section.flag("follows_time", false),
                  .surface = read_surface(material),
                  .albedo = material.has("albedo") ? read_albedo(scope, material) : "",
                  .casts_shadows = section.flag("casts_shadows", true)};
    if (const std::size_t blend =
            section.choice("blend", {"opaque", "additive", "alpha"}, "opaque");
        blend > 0) {
        draw.shaders.blend = static_cast<gpu::Blend>(blend);
        draw.surface.coverage = render::Coverage::transparent;
    }
    if (section.has("bounding_radius")) {
        draw.shaders.bounding_radius =
            static_cast<float>(section.number("bounding_radius", {0, 1e9}));
    }
    if (section.has("skinning")) {
        draw.skinning = read_skinning(section, draw);
    }
    draw.is_set = draw.shapes.size() > 1 ||
                  std::ranges::any_of(of_sets, [&](const auto& key) { return section.has(key); });
    if (section.has("commands") && draw.is_set) {
        section.fail("commands",
                     fmt::format("a draw with its own commands has one mesh, and none of {}",
                                 join(of_sets, ", ")));
    }
    if (section.has("commands")) {
        draw.commands = read_commands(scope, section);
    }
    draw.is_set = draw.is_set || (scope.scene.has_culling && !draw.commands);
    if (draw.instance.empty()) {
        check_attribute_names(scope, section);
    }
    return draw;
}

ParticleDraw read_particle_draw(const Scope& scope, const Section& section) {
    section.allow({"particles", "instances", "reads", "count", "only", "lights", "blend",
                   "stretched", "softness"});
    return {.source = scope.shader(section, "particles", ".glsl"),
            .style = {.blend = static_cast<render::ParticleBlend>(
                          section.choice("blend", {"opaque", "additive", "sorted"}, "additive")),
                      .stretched = section.flag("stretched", false),
                      .softness = static_cast<float>(section.number("softness", {0, 1e9}, 0))}};
}

std::vector<std::string> targets_among(const std::vector<std::string>& names,
                                       const std::vector<std::string>& targets) {
    std::vector<std::string> found;
    std::ranges::copy_if(names, std::back_inserter(found),
                         [&](const auto& name) { return std::ranges::count(targets, name) > 0; });
    return found;
}

}  // namespace

DrawDefinition read_draw(const Scope& scope, const Section& section) {
    DrawDefinition draw;
    if (section.has("particles")) {
        draw.kind = read_particle_draw(scope, section);
    } else {
        draw.kind = read_mesh_draw(scope, section);
    }
    draw.only = scope.conditions(section);
    draw.instances = scope.buffers(section, "instances");
    draw.reads = scope.resources(section, "reads");
    if (section.has("count")) {
        draw.count = scope.count(section, "count");
    } else if (draw.instances.empty()) {
        section.fail("count", "a draw needs instances = [\"BUFFER\"], or a count");
    }
    if (section.has("lights")) {
        draw.lights = read_glow(section.table("lights"));
    }
    return draw;
}

PassDefinition read_pass(const Scope& scope, const Section& section) {
    section.allow({"shader", "stage", "reads", "writes", "only"});
    static_cast<void>(section.text("shader"));  // which must be there
    std::vector<std::string> written{"hdr", "light", "picture"};
    std::vector<std::string> read{"depths", "shadow_depths", "pyramid"};
    for (const ImageDefinition& image : scope.scene.images) {
        if (image.size.empty()) {
            written.push_back(image.name);
        }
        if (image.history) {
            read.push_back("previous_" + image.name);
        }
    }
    read = joined(read, written);
    PassDefinition pass{.only = scope.conditions(section),
                        .shader = scope.shader(section, "shader", ".comp"),
                        .pass = {.reads = targets_among(section.texts("reads"), read),
                                 .writes = targets_among(section.texts("writes"), written)},
                        .reads = scope.resources(section, "reads", read),
                        .writes = scope.resources(section, "writes", written)};
    if (pass.pass.writes.empty()) {
        section.fail("writes",
                     "a pass runs for each pixel, so it must write one of " + join(written, ", "));
    }
    using enum render::FrameStage;
    constexpr std::array stages{sky, transparent, particles, overlay, bloom, tone_mapping};
    const bool is_late = pass.pass.writes_to("picture") || pass.pass.reads_from("picture");
    pass.pass.stage = stages.at(section.choice(
        "stage", {"sky", "transparent", "particles", "overlay", "bloom", "tone_mapping"},
        is_late ? "tone_mapping" : "overlay"));
    pass.pass.name = io::Path{pass.shader}.stem().string();
    return pass;
}

}  // namespace myriad::custom
