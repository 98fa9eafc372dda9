#include "render/impostors/impostors.hpp"

#include "core/lists.hpp"
#include "render/impostors/impostor_views.hpp"

namespace myriad::render {
namespace {

gpu::Texture impostor_atlas(gpu::Device& device, const char* name, gpu::Format format,
                            std::size_t shapes) {
    return {device,
            {.name = name,
             .format = format,
             .size = impostor_grid * impostor_side,
             .levels = 5,  // down to 4 x 4 texels for each view
             .layers = static_cast<int>(shapes),
             .sampling = gpu::Sampling::trilinear}};
}

bool defines(const MaterialDesc& material, std::string_view macro) {
    return std::ranges::count(material.defines, macro) > 0;
}

vec4 uniform_of(const MaterialDesc& material, std::string_view name) {
    const auto found = std::ranges::find(material.uniforms, name, &gpu::Uniform::name);
    return found == material.uniforms.end() ? vec4{1} : vec4{found->value};
}

/// Copies of the albedo maps, which by now are only on the GPU.
using AlbedoCopies = std::map<const gpu::Texture*, io::Image>;

PaintedPart painted_part(const PartDesc& part, const PartShape& shape, AlbedoCopies& copies) {
    const MaterialDesc& material = part.material;
    PaintedPart painted{
        .mesh = shape.mesh.get(),
        .indices = shape.indices,
        .color = {vec3{uniform_of(material, "material.color")},
                  uniform_of(material, "material.opacity").x},
        .cutoff = defines(material, "CUTOUT") ? uniform_of(material, "material.cutoff").x : 0,
        .two_sided = material.faces == gpu::Faces::both};
    const auto map = std::ranges::find(material.bindings, "albedo_map", &gpu::Binding::name);
    if (map != material.bindings.end() && map->texture != nullptr && !map->texture->is_layered()) {
        const auto [copy, is_new] = copies.try_emplace(map->texture, map->texture->size());
        if (is_new) {
            map->texture->read_back(copy->second.pixels);
        }
        painted.albedo = &copy->second;
    }
    return painted;
}

/// The "quad" has its empty corners cut off. Its eight triangles are also short enough for the
/// compute rasteriser. shaders/render/impostors/quad.glsl turns it, about the point that its
/// normals hold.
PartShape impostor_quad(const ImpostorViews& views, std::size_t streams) {
    MeshData quad;
    for (std::uint32_t i = 0; i <= 8; ++i) {
        const float angle = tau * (static_cast<float>(i) + 0.5F) / 8;
        const vec2 corner = i == 8 ? vec2{0} : 1.03F * vec2{std::cos(angle), std::sin(angle)};
        quad.vertices.push_back({views.center + views.radius * vec3{corner, 0.4F}, views.center,
                                 0.5F + vec2{0.5F, -0.5F} * corner});
        quad.indices.insert(quad.indices.end(), {8, i, (i + 1) % 8});
    }
    quad.indices.resize(24);
    // No triangle uses this vertex. It makes the mesh's radius hold the shape however it is turned.
    quad.vertices.push_back({y_axis * (glm::length(views.center) + (1.2F * views.radius))});
    quad.streams.assign(streams, std::vector(quad.vertices.size(), vec4{0}));
    return {std::make_shared<const MeshData>(std::move(quad)), {0, 24}, true};
}

/// It keeps the hooks and the finish of the shape's own material, and takes the rest from the
/// atlas.
MaterialDesc impostor_material(MaterialDesc material) {
    const bool glows_in_places = defines(material, "EMISSION_MAP");
    const bool varies = defines(material, "FINISH_MAP");
    std::erase_if(material.defines, [](const std::string& macro) {
        return macro != "SURFACE_HOOK" && macro != "UNLIT" && changes_the_surface(macro);
    });
    material.defines = joined(std::move(material.defines), {"IS_IMPOSTOR", "IMPOSTOR_ALBEDO"});
    material.uniforms = joined(std::move(material.uniforms), {{"material.color", vec3{1}}});
    if (glows_in_places) {
        material.uniforms.emplace_back("material.emission", vec3{0});
    }
    if (varies) {
        material.uniforms = joined(std::move(material.uniforms),
                                   {{"material.metallic", 0}, {"material.roughness", 0.7}});
    }
    material.faces = gpu::Faces::both;
    material.shadow_fragment = "render/materials/cutout_shadow.frag";
    material.bounding_radius.reset();
    return material;
}

}  // namespace

bool Impostors::suit(const gpu::Device& device, const MaterialDesc& material) {
    return material.blend == gpu::Blend::opaque && !has_own_vertex_shader(device, material) &&
           device.programs().path().real_name(material.fragment) == standard_fragment_shader;
}

Impostors::Impostors(gpu::Device& device, std::vector<PartDesc>& parts)
    : albedo_{impostor_atlas(device, "Impostors' albedo", gpu::Format::srgba8,
                             parts.front().shapes.size())},
      normals_{impostor_atlas(device, "Impostors' normals", gpu::Format::rgba8,
                              parts.front().shapes.size())} {
    PartDesc quads{.casts_shadows = parts.front().casts_shadows,
                   .receives_shadows = parts.front().receives_shadows,
                   .is_impostor = true};
    AlbedoCopies copies;
    std::vector<u8vec4> albedo;
    std::vector<u8vec4> normals;
    float largest = 0;
    for (std::size_t shape = 0; shape < parts.front().shapes.size(); ++shape) {
        std::vector<PaintedPart> painted;
        for (const PartDesc& part : parts) {
            if (part.shapes[shape].mesh) {
                painted.push_back(painted_part(part, part.shapes[shape], copies));
            }
        }
        const ImpostorViews views = painted.empty() ? ImpostorViews{} : impostor_views(painted);
        quads.shapes.push_back(painted.empty()
                                   ? PartShape{}
                                   : impostor_quad(views, painted.front().mesh->streams.size()));
        albedo = joined(std::move(albedo), views.albedo.pixels);
        normals = joined(std::move(normals), views.normals.pixels);
        largest = std::max(largest, views.radius);
    }
    albedo_.upload(albedo);
    normals_.upload(normals);

    for (PartDesc& part : parts) {
        part.material.defines.emplace_back("HAS_IMPOSTORS");
        part.material.uniforms.emplace_back("impostor_radius", largest);
    }
    quads.material = impostor_material(parts.front().material);
    quads.material.bindings =
        joined(std::move(quads.material.bindings),
               {gpu::read("impostor_albedo", albedo_), gpu::read("impostor_normals", normals_)});
    parts.push_back(std::move(quads));
}

}  // namespace myriad::render
