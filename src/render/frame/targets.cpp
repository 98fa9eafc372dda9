#include "render/frame/targets.hpp"

namespace myriad::render {
namespace {

constexpr std::string_view history_prefix = "previous_";

}  // namespace

void Targets::begin_frame(ivec2 picture_size) {
    // After a change of size, the old targets go first, so that their memory is free for the new.
    const bool resized = std::exchange(picture_size_, picture_size) != picture_size;
    std::erase_if(targets_, [&](const auto& entry) {
        return !entry.second.declared || (resized && !entry.second.desc.size);
    });
    for (auto& [name, target] : targets_) {
        target.declared = false;
        if (std::exchange(target.written, false) && target.desc.history) {
            std::swap(target.current, target.previous);
            target.has_history = true;
        }
    }
    redirects_.clear();
}

void Targets::declare(TargetDesc desc, gpu::Owner owner) {
    const auto found = targets_.find(desc.name);
    auto& [name, target] =
        found != targets_.end() ? *found : *targets_.emplace(desc.name, Target{desc, owner}).first;
    if (target.owner != owner || name.starts_with(history_prefix)) {
        throw InputError{"the frame keeps the name {} for itself; give the target another", name};
    }
    if (desc.history && desc.pixel_bytes > 0) {
        throw InputError{"the target {} is a buffer, and only a texture can have history", name};
    }
    if (target.desc != desc) {
        target = {std::move(desc), owner};
    }
    target.declared = true;
}

void Targets::release(gpu::Owner owner) {
    std::erase_if(targets_, [&](const auto& entry) { return entry.second.owner == owner; });
}

void Targets::redirect(const std::string& name, std::string_view other) {
    redirects_[name] = key_of(other);
}

std::string Targets::key_of(std::string_view name) const {
    name.remove_prefix(name.starts_with(history_prefix) ? history_prefix.size() : 0);
    const auto redirected = redirects_.find(name);
    return redirected == redirects_.end() ? std::string{name} : redirected->second;
}

bool Targets::is_declared(std::string_view name) const {
    const auto found = targets_.find(key_of(name));
    return found != targets_.end() && found->second.declared &&
           (found->second.desc.history || !name.starts_with(history_prefix));
}

bool Targets::is_allocated(std::string_view name) const {
    const auto found = targets_.find(key_of(name));
    return found != targets_.end() && (found->second.current || found->second.buffer);
}

bool Targets::has_history(std::string_view name) const {
    return targets_.at(key_of(name)).has_history;
}

gpu::Binding Targets::binding(std::string_view name, bool writes) {
    if (targets_.at(key_of(name)).desc.pixel_bytes > 0) {
        return {.name = name, .array = &buffer(name), .writes = writes};
    }
    return {.name = name, .texture = &texture(name, writes), .writes = writes};
}

gpu::Texture& Targets::texture(std::string_view name, bool writes) {
    Target& target = targets_.at(key_of(name));
    const TargetDesc& desc = target.desc;
    if (desc.pixel_bytes > 0) {
        throw InputError{"the target {} is a buffer, not a texture", name};
    }
    std::optional<gpu::Texture>& texture =
        name.starts_with(history_prefix) ? target.previous : target.current;
    if (!texture) {
        texture.emplace(device_,
                        gpu::TextureDesc{.name = desc.label.empty() ? desc.name : desc.label,
                                         .format = desc.format,
                                         .size = desc.size.value_or(picture_size_),
                                         .levels = desc.levels,
                                         .layers = desc.layers,
                                         .sampling = desc.sampling,
                                         .owner = target.owner,
                                         .cube = desc.cube});
        texture->fill_with_zeros();
    }
    target.written = target.written || writes;
    return *texture;
}

gpu::Array& Targets::buffer(std::string_view name) {
    Target& target = targets_.at(key_of(name));
    const TargetDesc& desc = target.desc;
    if (desc.pixel_bytes == 0) {
        throw InputError{"the target {} is a texture, not a buffer", name};
    }
    if (!target.buffer) {
        target.buffer.emplace(device_, gpu::ArrayDesc{desc.name,
                                                      {desc.pixel_bytes},
                                                      area(desc.size.value_or(picture_size_)),
                                                      gpu::Paging::whole,
                                                      target.owner});
        target.buffer->fill_with_zeros();
    }
    return *target.buffer;
}

}  // namespace myriad::render
