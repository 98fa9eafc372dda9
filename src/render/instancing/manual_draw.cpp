#include "render/instancing/manual_draw.hpp"

#include "render/instancing/model_parts.hpp"

namespace myriad::render {

ManualDraw::ManualDraw(gpu::Device& device, const MeshRenderer& model, const Shaders& shaders)
    : model_{model}, parts_{parts_of(model)} {
    for (const MeshPart& part : parts_) {
        materials_.emplace_back(device, with_shaders(part.material->desc(), shaders));
        // Now, so that shaders beyond the device's limits are refused before they replace others.
        static_cast<void>(materials_.back().variant());
    }
}

std::vector<Draw> ManualDraw::draws(const ManualCalls& calls) const {
    std::vector<Draw> all;
    all.reserve(parts_.size());
    InstanceMotion* const motion = calls.motion == ManualCalls::Motion::numbered && calls.matrix_of
                                       ? motion_.follow(calls.matrix_of, calls.instances)
                                       : nullptr;
    for (const MeshPart& part : parts_) {
        all.push_back(
            {.material = &materials_[part.number],
             .geometry = calls.geometry,
             .instances = calls.instances,
             .commands = calls.commands ? calls.commands(part.number) : nullptr,
             .calls = [draw = calls.draw, &part](const gpu::Program& in) { draw(in, part); },
             .two_sided = model_.mesh->two_sided(),
             .casts_shadows = model_.casts_shadows,
             .receives_shadows = model_.receives_shadows,
             .later_part = part.number > 0,
             .shape = calls.matrix_of ? model_.mesh->data().get() : nullptr,
             .matrix_of = calls.matrix_of,
             .has_true_motion = motion != nullptr || calls.motion == ManualCalls::Motion::none,
             .motion = motion,
             .in_any_order = true});
    }
    return all;
}

}  // namespace myriad::render
