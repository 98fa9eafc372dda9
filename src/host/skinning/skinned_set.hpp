// An instance set of animated characters. shaders/lib/skinning.glsl is the shaders' side of it.
#pragma once

#include "host/scene/frame.hpp"
#include "model/animation/character.hpp"

namespace myriad::host {

/// Where the bones' matrices come from. All three give the same picture.
enum class Skinning : std::uint8_t {
    cpu,     // all cores pose each skeleton, and the matrices are uploaded
    kernel,  // a kernel poses each skeleton
    baked,   // each frame of each clip was posed once, into a texture that all share
};

class SkinnedSet {
public:
    /// The instance hook of `source` must set `data` to a result of playback(). `shaders` may add
    /// anything but a deform hook.
    SkinnedSet(Host& host, model::Character character, render::InstanceSource source,
               render::Shaders shaders = {});

    [[nodiscard]] const model::Character& character() const { return character_; }
    [[nodiscard]] const render::InstanceSet& set() const { return skin_; }

    /// For a kernel that includes lib/skinning.glsl.
    [[nodiscard]] gpu::Binding clips() const { return gpu::read("clips", clips_); }

    /// `inputs` must have its count. With `bones`, the skeletons are drawn in place of the mesh.
    void draw(Frame& frame, Skinning skinning, render::InstanceInputs inputs, bool bones = false);

    /// Lays the baked texture over a corner of the picture.
    void show_baked_poses(Frame& frame) const;

private:
    [[nodiscard]] render::MeshRenderer shape(const model::Character& character,
                                             render::Shaders shaders);
    [[nodiscard]] render::InstanceSet& skeletons();
    void make_room_for_poses(std::size_t count);
    void pose(const render::PassContext& pass, Skinning skinning,
              const render::InstanceInputs& inputs);
    void pose_on_cpu();

    Host& host_;
    model::Character character_;
    render::InstanceSource source_;
    gpu::Texture clips_;
    gpu::Texture local_poses_;
    gpu::Texture baked_poses_;
    gpu::Texture morph_offsets_;
    gpu::ArrayOf<int> parents_;
    gpu::ArrayOf<vec4> playbacks_;
    std::vector<gpu::Texture>
        poses_;  // this frame's and the last one's; empty while they are baked
    std::vector<vec4> posed_on_cpu_;
    render::InstanceSet skin_;
    std::optional<render::InstanceSet> skeletons_;
};

}  // namespace myriad::host
