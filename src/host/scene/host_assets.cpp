// The part of the host that turns names and files into meshes, textures and materials.
#include "core/platform.hpp"
#include "core/text.hpp"
#include "host/scene/host.hpp"
#include "io/csv/instance_list.hpp"
#include "io/image/image.hpp"
#include "render/geometry/builtin_meshes.hpp"

#include <algorithm>
#include <array>

namespace myriad::host {

io::Path Host::asset(std::string_view name) {
    return platform::data_folder() / "assets" / name;
}

const model::Model& Host::model(const io::Path& file) {
    if (!files_.contains(file)) {
        const model::Model& loaded = *files_.emplace(file, models_->model(file)).first->second;
        notes_.insert(notes_.end(), loaded.notes.begin(), loaded.notes.end());
    }
    return *files_.at(file);
}

const render::MeshData& Host::mesh_data(std::string_view name_or_file) {
    return mesh_data(name_or_file, placing());
}

const render::MeshData& Host::mesh_data(std::string_view name_or_file, model::Placing placing) {
    const std::pair key{std::string{name_or_file}, placing};
    if (const auto known = mesh_data_.find(key); known != mesh_data_.end()) {
        return *known->second;
    }
    std::shared_ptr<const render::MeshData> data;
    if (name_or_file.find_first_of("./") == std::string_view::npos) {
        data = std::make_shared<const render::MeshData>(render::builtin_mesh(name_or_file));
    } else {
        const model::Model& file = model(name_or_file);
        data = models_->mesh(name_or_file, placing);
        if (const dvec3 pivot = placing.fit ? dvec3{0} : placing.pivot(file); pivot != dvec3{0}) {
            note(fmt::format("{}: it is too far out for floats, so {} is its pivot", name_or_file,
                             to_text(pivot)));
        }
    }
    return *mesh_data_.emplace(key, std::move(data)).first->second;
}

std::vector<const render::MeshData*> Host::listed_meshes(const io::InstanceList& list,
                                                         const io::Path& file,
                                                         const render::MeshData& otherwise) {
    std::vector meshes(list.meshes.size(), &otherwise);
    for (std::size_t i = 1; i < meshes.size(); ++i) {
        std::string name = list.meshes[i];
        std::ranges::replace(name, '\\', '/');
        if (name.find_first_of("./") != std::string::npos) {
            name = ("." / file.parent_path() / name).generic_string();
        }
        try {
            meshes[i] = &mesh_data(name, {.up = placing().up, .fit = false});
        } catch (const InputError& error) {
            note(fmt::format("{}: ignored the mesh {}: {}", file.string(),
                             in_quotes(list.meshes[i]), error.what()));
        }
    }
    return meshes;
}

const render::Mesh& Host::mesh(const render::MeshData& data) {
    return meshes_.emplace_back(device_, data);
}

const render::Mesh& Host::mesh(std::string_view name_or_file) {
    return mesh(mesh_data(name_or_file));
}

const gpu::Texture& Host::texture(const io::Image& image, std::string name, gpu::Format format) {
    return upload(image, std::move(name), format);
}

gpu::Texture& Host::upload(const io::Image& image, std::string name, gpu::Format format) {
    gpu::Texture& made =
        textures_.emplace_back(device_, gpu::TextureDesc{.name = std::move(name),
                                                         .format = format,
                                                         .size = image.size,
                                                         .levels = gpu::full_mip_chain(image.size),
                                                         .sampling = gpu::Sampling::tiled});
    made.upload(image.pixels);
    return made;
}

const gpu::Texture& Host::texture(const io::Path& image_file, gpu::Format format) {
    return texture(io::load_image(image_file), image_file.filename().string(), format);
}

const gpu::Texture* Host::upload_map(const model::Map& map, gpu::Format format,
                                     model::Sampler sampler) {
    const auto wrap = [](model::Wrap mode) {
        return std::array<GLint, 3>{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}.at(
            static_cast<std::size_t>(mode));
    };
    const gpu::Texture*& uploaded = maps_[{map, format, sampler}];
    if (map && uploaded == nullptr) {
        gpu::Texture& made = upload(*map, "A model's texture", format);
        made.set_sampler(
            {wrap(sampler.wrap_u), wrap(sampler.wrap_v),
             sampler.sharp_magnified ? GL_NEAREST : GL_LINEAR,
             sampler.sharp_minified ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR});
        uploaded = &made;
    }
    return uploaded;
}

const render::Material& Host::material(render::MaterialDesc desc) {
    return materials_.emplace_back(device_, std::move(desc));
}

render::Surface Host::surface_of(const model::Material& material) {
    using gpu::Format;
    const model::Material::Samplers& samplers = material.samplers;
    return {
        .color = material.color,
        .metallic = material.metallic,
        .roughness = material.roughness,
        .albedo = upload_map(material.albedo_map, Format::srgba8, samplers.albedo),
        .unlit = material.unlit,
        .coverage = material.coverage,
        .opacity = material.opacity,
        .cutoff = material.cutoff,
        .two_sided = material.two_sided,
        .emission = material.emission,
        .maps = {.finish = upload_map(material.finish_map, Format::rgba8, samplers.finish),
                 .normal = upload_map(material.normal_map, Format::rgba8, samplers.normal),
                 .height = upload_map(material.height_map, Format::rgba8, samplers.height),
                 .occlusion = upload_map(material.occlusion_map, Format::rgba8, samplers.occlusion),
                 .emission = upload_map(material.emission_map, Format::srgba8, samplers.emission),
                 .normal_strength = material.normal_strength,
                 .occlusion_strength = material.occlusion_strength},
        .linear_colors = material.under_vertex_colors};
}

const gpu::Texture* Host::coverage_map(const render::Surface& surface) {
    if (surface.coverage != render::Coverage::cutout || surface.albedo == nullptr ||
        surface.albedo->is_layered()) {
        return nullptr;
    }
    const float cutoff = 255 * surface.cutoff / std::max(surface.opacity, 1e-6F);
    const gpu::Texture*& known = coverage_maps_[{surface.albedo, cutoff}];
    if (known == nullptr) {
        io::Image image{surface.albedo->size()};
        surface.albedo->read_back(image.pixels);
        for (u8vec4& pixel : image.pixels) {
            pixel = static_cast<float>(pixel.a) < cutoff ? u8vec4{0}
                                                         : u8vec4{pixel.r, pixel.g, pixel.b, 255};
        }
        gpu::Texture& made = upload(image, "A cut-out's coverage", surface.albedo->desc().format);
        made.set_sampler(surface.albedo->sampler());
        known = &made;
    }
    return known;
}

std::vector<render::Surface> Host::surfaces(const render::MeshData& mesh,
                                            const render::Surface& plain) {
    std::vector all(mesh.materials.empty() ? 1 : 0, plain);
    for (const model::Material& material : mesh.materials) {
        all.push_back(surface_of(material));
        all.back().unlit = material.unlit || plain.unlit;
    }
    for (render::Surface& surface : all) {
        surface.coverage_map = coverage_map(surface);
    }
    return all;
}

render::MeshRenderer Host::renderer(const render::MeshData& mesh, const render::Surface& plain,
                                    const render::Shaders& shaders) {
    render::MaterialSet& set = material_sets_.emplace_back();
    for (const render::Surface& surface : surfaces(mesh, plain)) {
        set.push_back(&material(render::with_shaders(render::describe(surface), shaders)));
    }
    return {.mesh = &this->mesh(mesh),
            .material = set.front(),
            .materials = mesh.materials.empty() ? nullptr : &set};
}

}  // namespace myriad::host
