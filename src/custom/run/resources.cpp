#include "custom/run/resources.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "custom/read/read_param.hpp"
#include "custom/run/paging.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace myriad::custom {
namespace {

/// Sums up what the scene gives its shaders.
std::string shape_of(const Definition& definition) {
    std::string shape;
    const auto add = [&](const ResourceList& listed) {
        shape +=
            fmt::format(" {}/{}", fmt::join(listed.buffers, ","), fmt::join(listed.images, ","));
    };
    for (const BufferDefinition& buffer : definition.buffers) {
        shape += buffer.name;
        for (const gpu::Field& field : buffer.layout.fields) {
            shape += fmt::format(" {} {} {} {}", field.name, static_cast<int>(field.type.scalar),
                                 field.type.width, field.type.rows);
        }
    }
    for (const ImageDefinition& image : definition.images) {
        shape += image.name + image.format_name;
    }
    for (const StepDefinition* const step : definition.all_steps()) {
        if (const auto* const kernel = std::get_if<KernelDefinition>(&step->work)) {
            add(kernel->reads);
            add(kernel->writes);
            shape += fmt::format(" {} {}", kernel->mesh.has_value(), kernel->grid.has_value());
        }
    }
    for (const DrawDefinition& draw : definition.draws) {
        add(draw.reads);
        add({draw.instances});
    }
    for (const PassDefinition& pass : definition.passes) {
        add(pass.reads);
        add(pass.writes);
        shape += join(joined(pass.pass.reads, pass.pass.writes), " ");
    }
    for (const ParamSpec& spec : definition.params) {
        shape += spec.type == ParamType::source ? spec.name : "";
    }
    return shape;
}

std::vector<std::string> defines_of(const Definition& definition) {
    std::vector<std::string> defines;
    for (const ParamSpec& spec : definition.params) {
        for (std::size_t i = 0; spec.type == ParamType::choice && i < spec.choices.size(); ++i) {
            defines.push_back(fmt::format("{} {}", macro_of(spec, spec.choices[i]), i));
        }
    }
    // Editing the scene's buffers or bindings changes this macro, so a shader that was rejected for
    // not matching them is compiled again.
    defines.push_back(
        fmt::format("SCENE_SHAPE_{:X}", std::hash<std::string>{}(shape_of(definition))));
    return defines;
}

gpu::TextureDesc texture_desc(const ImageDefinition& image, const Values& values) {
    const ivec2 size{values.count(image.size[0]), values.count(image.size[1])};
    const gpu::Sampling blended = image.tiled ? gpu::Sampling::tiled : gpu::Sampling::clamped;
    return {.name = image.name,
            .format = image.format,
            .size = glm::max(size, 1),
            .sampling = image.format == gpu::Format::r32ui ? gpu::Sampling::exact : blended};
}

}  // namespace

Resources::Resources(host::Host& host, const host::SceneParams& params,
                     const Definition& definition)
    : values{host, params, definition}, host_{host}, definition_{definition},
      defines_{defines_of(definition)} {
    for (std::size_t i = 0; i < definition.buffers.size(); ++i) {
        const BufferDefinition& buffer = definition.buffers[i];
        if (buffer.from) {
            const DataFiles& files =
                files_.try_emplace(i, buffer, values.text(buffer.from->file)).first->second;
            std::ranges::for_each(files.elements().notes,
                                  [&](const auto& note) { host.note(note); });
        }
        const std::size_t size = wanted_size(i);
        buffers_.emplace_back(
            host.device(), gpu::ArrayDesc{buffer.name, buffer.layout, size, paging_for(i, size)});
        values.set_size(buffer.name, size);
    }
    for (std::size_t i = 0; i < definition.images.size(); ++i) {
        if (!definition.images[i].size.empty()) {
            images_.try_emplace(i, host.device(), texture_desc(definition.images[i], values));
        }
    }
    for (const ParamSpec& spec : definition.params) {
        if (is_image(spec)) {
            share(gpu::read(spec.name, host.texture(values.text({spec.name, true}))));
        }
    }
}

std::size_t Resources::wanted_size(std::size_t buffer) const {
    const BufferDefinition& wanted = definition_.buffers[buffer];
    return wanted.size ? values.count(*wanted.size)
                       : files_.at(buffer).elements().bytes.size() / wanted.layout.stride;
}

/// The shaders are read only for a buffer that is large enough for their use of it to matter.
gpu::Paging Resources::paging_for(std::size_t buffer, std::size_t size) const {
    const gpu::Limits& limits = host_.device().limits();
    const BufferDefinition& wanted = definition_.buffers[buffer];
    if (size <= std::min<std::uint64_t>(gpu::page_items(limits),
                                        limits.storage_block_bytes / wanted.layout.stride)) {
        return gpu::Paging::whole;
    }
    return buffer_uses(definition_, host_.device().programs().path())[buffer].paging_for(
        wanted, size, limits);
}

void Resources::check_paging(const gpu::Program& program) const {
    for (std::size_t i = 0; i < buffers_.size(); ++i) {
        try {
            if (buffers_[i].size() > gpu::page_items(host_.device().limits()) &&
                paging_for(i, buffers_[i].size()) != buffers_[i].paging()) {
                throw MachineError{"{} is indexed in another way now, which takes another paging; "
                                   "open the scene again",
                                   buffers_[i].name()};
            }
        } catch (const MachineError& error) {
            throw gpu::ProgramError{program, "{}: {}", program.name(), error.what()};
        }
    }
}

compute::SpatialGrid& Resources::grid(std::size_t buffer) {
    return grids_.try_emplace(buffer, host_.device()).first->second;
}

const gpu::Texture& Resources::texture(const std::string& name) const {
    for (const auto& [index, image] : images_) {
        if (definition_.images[index].name == name) {
            return image;
        }
    }
    return *std::ranges::find(shared_, name, &gpu::Binding::name)->texture;
}

std::vector<gpu::Binding> Resources::bindings(const ResourceList& reads,
                                              const ResourceList& writes) {
    std::vector<gpu::Binding> all;
    // Writes go first, because the first binding of a name is the one that is used.
    for (const ResourceList* const listed : {&writes, &reads}) {
        for (const std::size_t index : listed->buffers) {
            all.push_back({.name = buffers_[index].name(),
                           .array = &buffers_[index],
                           .writes = listed == &writes});
        }
        for (const std::size_t index : listed->images) {
            all.push_back({.name = definition_.images[index].name,
                           .texture = &image(index),
                           .writes = listed == &writes});
        }
    }
    return joined(std::move(all), shared_);
}

void Resources::clear(const ResourceList& listed) {
    for (const std::size_t index : listed.buffers) {
        buffers_[index].fill_with_zeros();
    }
    for (const std::size_t index : listed.images) {
        image(index).fill_with_zeros();
    }
}

void Resources::fill(std::size_t buffer) {
    gpu::Array& array = buffers_[buffer];
    array.fill_with_zeros();
    if (const auto files = files_.find(buffer); files != files_.end()) {
        const std::span<const std::byte> bytes = files->second.elements().bytes;
        const std::size_t room = array.size() * array.layout().stride;
        array.upload(0, bytes.first(std::min(bytes.size(), room)));
        if (bytes.size() > room) {
            host_.note(fmt::format("{} has the size {}, so the later rows of its file are left out",
                                   array.name(), format_count(array.size())));
        }
    }
}

void Resources::reset() {
    for (std::size_t i = 0; i < buffers_.size(); ++i) {
        fill(i);
    }
    for (auto& [index, image] : images_) {
        image.fill_with_zeros();
    }
    grids_.clear();
}

/// A buffer that has to be paged from now on starts again as zeros.
void Resources::resize(std::size_t buffer, std::size_t size) {
    gpu::Array& array = buffers_[buffer];
    const std::size_t kept = std::min(array.size(), size);
    if (const gpu::Paging paging = paging_for(buffer, size);
        paging == gpu::Paging::per_item && array.paging() != paging) {
        array = {host_.device(), {array.name(), array.layout(), size, paging}};
        array.fill_with_zeros();
    } else {
        array.resize(size);
        array.upload(kept, size - kept, [](std::size_t, std::span<std::byte> memory) {
            std::ranges::fill(memory, std::byte{0});
        });
    }
    values.set_size(array.name(), size);
}

void Resources::play_sequences() {
    for (std::size_t i = 0; !files_.empty() && i < buffers_.size(); ++i) {
        const std::optional<BufferFile>& from = definition_.buffers[i].from;
        const bool moves_on =
            from && from->rate && files_.at(i).seek(values.now.time * values.number(*from->rate));
        if (const std::size_t size = wanted_size(i); size != buffers_[i].size()) {
            resize(i, size);
        }
        if (moves_on) {
            fill(i);
        }
    }
}

}  // namespace myriad::custom
