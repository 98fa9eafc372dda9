#include "compat/crowd.hpp"

#include "host/scene/frame.hpp"

namespace myriad::render {

Crowd::Crowd(gpu::Device& device, CrowdDesc desc)
    : desc_{std::move(desc)}, material_{std::make_unique<Material>(device, desc_.material)},
      set_{device, describe_set(device)} {}

InstanceSetDesc Crowd::describe_set(gpu::Device& device) {
    InstanceSetDesc set{.source = {.function = "src/compat/shaders/instance_adapter.glsl"}};
    for (const CrowdDesc::Shape& shape : desc_.shapes) {
        MeshData mesh = *shape.mesh;
        mesh.submeshes = {shape.part};
        meshes_.push_back(std::make_unique<Mesh>(device, mesh));
        set.model.push_back({meshes_.back().get(), 0, material_.get()});
    }
    return set;
}

bool Crowd::can_draw(const MaterialDesc& material) {
    return (material.vertex == standard_vertex_shader ||
            material.vertex == "render/instanced.vert") &&
           (material.fragment == standard_fragment_shader ||
            material.fragment == "render/surface.frag") &&
           material.geometry.empty() && material.blend == gpu::Blend::opaque;
}

}  // namespace myriad::render

namespace myriad::host {

void Frame::draw(const render::CrowdDraw& draw, std::size_t count) {
    std::vector<render::CulledDraw>& culled = recordings_.back().culled;
    const std::size_t before = culled.size();
    this->draw(draw.crowd->set(), {draw.uniforms, draw.bindings, count});
    if (culled.size() > before) {
        culled.back().mirrored = draw.mirrored;
        culled.back().casts_shadows = draw.casts_shadows;
        culled.back().receives_shadows = draw.receives_shadows;
        culled.back().has_true_motion = false;  // a released hook doesn't take the time
        culled.back().counted = !draw.later_part;
    }
}

std::vector<render::MaterialDesc> Host::crowd_materials(const render::MeshData& mesh,
                                                        const render::Surface& plain) {
    std::vector<render::MaterialDesc> all;
    bool changed = false;
    for (render::Surface surface : surfaces(mesh, plain)) {
        if (surface.coverage == render::Coverage::transparent) {
            surface.coverage = render::Coverage::opaque;
            changed = true;
        }
        all.push_back(render::describe(surface));
    }
    if (changed) {
        note("nothing sorts these instances, so transparent materials are drawn opaque");
    }
    return all;
}

}  // namespace myriad::host
