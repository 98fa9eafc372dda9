#include "host/skinning/skinned_set.hpp"

#include "core/lists.hpp"
#include "core/parallel.hpp"
#include "host/skinning/skeleton_mesh.hpp"

namespace myriad::host {
namespace {

/// A long list of texels is folded into rows of this many. shaders/lib/skinning.glsl has it too.
constexpr std::size_t folded_width = 16'384;

gpu::Texture float_texture(gpu::Device& device, const char* name, std::size_t width,
                           std::size_t texels) {
    return {device,
            {.name = name,
             .format = gpu::Format::rgba32f,
             .size = {width, std::max<std::size_t>(divide_rounding_up(texels, width), 1)}}};
}

gpu::Texture table_texture(gpu::Device& device, const char* name, std::size_t width,
                           std::vector<vec4> texels) {
    gpu::Texture texture = float_texture(device, name, width, texels.size());
    texels.resize(width * static_cast<std::size_t>(texture.size().y));
    texture.upload_floats(texels);
    return texture;
}

std::vector<vec4> clip_texels(const model::Character& character) {
    std::vector<vec4> texels;
    for (const model::Character::SampledClip& clip : character.clips) {
        texels.insert(texels.end(), {vec4{clip.first_row, clip.frames, clip.seconds, 0},
                                     vec4{clip.velocity, 0, 0}});
    }
    return texels;
}

std::vector<vec4> baked_texels(const model::Character& character) {
    std::vector<vec4> texels(character.local_poses.size());
    for (std::size_t row = 0; row < character.rows(); ++row) {
        character.pose(static_cast<float>(row),
                       std::span{texels}.subspan(row * character.pose_width()));
    }
    return texels;
}

std::vector<vec4> morph_texels(const model::Character& character) {
    std::vector<vec4> texels;
    for (const std::vector<model::Character::Offset>& offsets : character.offsets) {
        for (const model::Character::Offset& offset : offsets) {
            texels.insert(texels.end(),
                          {vec4{offset.position, offset.target}, vec4{offset.normal, 0}});
        }
    }
    return texels;
}

std::vector<int> parents_of(const model::Character& character) {
    std::vector<int> parents(character.bones.size());
    std::ranges::transform(character.bones, parents.begin(), &model::Character::Bone::parent);
    return parents;
}

/// A stream has four influences. Each is one float: its bone's number, plus half its weight.
void add_influences(const model::Character& character, render::MeshData& mesh) {
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        for (std::size_t i = 0; i < character.influences[vertex].size(); ++i) {
            if (i / 4 == mesh.streams.size()) {
                mesh.streams.emplace_back(mesh.vertices.size(), vec4{0});
            }
            const model::Influence influence = character.influences[vertex][i];
            mesh.streams[i / 4][vertex][static_cast<int>(i % 4)] =
                static_cast<float>(influence.joint) + (influence.weight / 2);
        }
    }
}

/// One more stream says where a vertex's morphs start in their texture, and how many it has.
void add_morph_ranges(const model::Character& character, render::MeshData& mesh) {
    std::vector<vec4>& stream = mesh.streams.emplace_back();
    std::size_t first = 0;
    for (const std::vector<model::Character::Offset>& offsets : character.offsets) {
        stream.emplace_back(first % folded_width, first / folded_width, offsets.size(), 0);
        first += 2 * offsets.size();
    }
}

}  // namespace

SkinnedSet::SkinnedSet(Host& host, model::Character character, render::InstanceSource source,
                       render::Shaders shaders)
    : host_{host}, character_{std::move(character)}, source_{std::move(source)},
      clips_{table_texture(host.device(), "Clips", 2, clip_texels(character_))},
      local_poses_{table_texture(host.device(), "Local poses", character_.pose_width(),
                                 character_.local_poses)},
      baked_poses_{table_texture(host.device(), "Baked poses", character_.pose_width(),
                                 baked_texels(character_))},
      morph_offsets_{
          table_texture(host.device(), "Morph offsets", folded_width, morph_texels(character_))},
      parents_{host.table("Parents", parents_of(character_))},
      playbacks_{host.table<vec4>("Playbacks", {})},
      skin_{host.device(), {.model = {shape(character_, std::move(shaders))}, .source = source_}} {
    for (const std::string& note : character_.notes) {
        host.note(note);
    }
}

render::MeshRenderer SkinnedSet::shape(const model::Character& character, render::Shaders shaders) {
    render::MeshData mesh =
        render::with_materials(character.mesh, {.materials = character.materials});
    add_influences(character, mesh);
    shaders.defines.push_back(fmt::format("INFLUENCE_STREAMS {}", mesh.streams.size()));
    if (character.targets > 0) {
        add_morph_ranges(character, mesh);
        shaders.defines.emplace_back("MORPHS");
    }
    shaders.deform = "host/skinning/skin.glsl";
    shaders.bounding_radius = character.radius;
    return host_.renderer(mesh, {}, shaders);
}

render::InstanceSet& SkinnedSet::skeletons() {
    if (!skeletons_) {
        skeletons_.emplace(host_.device(), render::InstanceSetDesc{
                                               .model = {shape(with_bones_showing(character_), {})},
                                               .source = source_});
    }
    return *skeletons_;
}

void SkinnedSet::draw(Frame& frame, Skinning skinning, render::InstanceInputs inputs, bool bones) {
    const std::size_t count = inputs.count.value_or(0);
    const bool is_baked = skinning == Skinning::baked || count == 0;
    const bool has_last_poses = !poses_.empty() && playbacks_.size() == count;
    if (is_baked) {
        poses_.clear();
    } else if (has_last_poses) {
        std::swap(poses_[0], poses_[1]);
    } else {
        make_room_for_poses(count);
    }
    if (skinning != Skinning::cpu) {
        posed_on_cpu_ = std::vector<vec4>{};
    }
    inputs.bindings = joined(
        std::move(inputs.bindings),
        {clips(), gpu::read("baked_poses", baked_poses_),
         gpu::read("morph_offsets", morph_offsets_),
         gpu::read("poses", is_baked ? baked_poses_ : poses_[0]),
         gpu::read("previous_poses", is_baked ? baked_poses_ : poses_[has_last_poses ? 1 : 0])});
    inputs.uniforms = joined(std::move(inputs.uniforms), {{"poses_are_baked", is_baked},
                                                          {"pose_width", character_.pose_width()},
                                                          {"bone_count", character_.bones.size()}});
    if (!is_baked) {
        frame.add_pass({.name = "pose",
                        .stage = render::FrameStage::deform,
                        .run = [this, skinning, inputs](render::PassContext& pass) {
                            pose(pass, skinning, inputs);
                        }});
    }
    frame.draw(bones ? skeletons() : skin_, inputs);
}

void SkinnedSet::make_room_for_poses(std::size_t count) {
    poses_.clear();
    host_.require_room(count, 0, sizeof(vec4) * ((2 * character_.pose_width()) + 1));
    std::vector<gpu::Texture> both;
    both.push_back(
        float_texture(host_.device(), "Poses", folded_width, count * character_.pose_width()));
    both.push_back(
        float_texture(host_.device(), "Poses", folded_width, count * character_.pose_width()));
    playbacks_.resize(count);
    poses_ = std::move(both);
}

void SkinnedSet::pose(const render::PassContext& pass, Skinning skinning,
                      const render::InstanceInputs& inputs) {
    std::vector<gpu::Binding> bindings = joined(inputs.bindings, {gpu::write(playbacks_)});
    for (const gpu::Array* const buffer : source_.buffers) {
        bindings.push_back(gpu::read(*buffer));
    }
    host_.dispatch(
        pass.device().program(
            {{"host/skinning/playbacks.comp"}, {}, {{render::instance_hook, source_.function}}}),
        playbacks_.size(), bindings, inputs.uniforms);
    if (skinning == Skinning::cpu) {
        pose_on_cpu();
        return;
    }
    const std::size_t weight_texels = character_.pose_width() - (3 * character_.bones.size());
    host_.dispatch(host_.kernel("host/skinning/pose.comp"),
                   playbacks_.size() * (character_.bones.size() + weight_texels),
                   {gpu::read(playbacks_), gpu::read(parents_),
                    gpu::read("local_poses", local_poses_), gpu::write("posed", poses_[0])},
                   inputs.uniforms);
}

/// The GPU decides what each character plays, so the CPU has to wait for it and read that back.
void SkinnedSet::pose_on_cpu() {
    const std::size_t width = character_.pose_width();
    const std::size_t texels = folded_width * static_cast<std::size_t>(poses_[0].size().y);
    if (posed_on_cpu_.size() != texels) {
        host_.require_room(playbacks_.size(), sizeof(vec4) * width, 0);
        posed_on_cpu_.resize(texels);
    }
    const std::vector<vec4> playbacks = playbacks_.to_vector();
    parallel_ranges(playbacks.size(), 64, [&](std::size_t first, std::size_t end) {
        std::vector<vec4> fading(width);
        for (std::size_t i = first; i < end; ++i) {
            const std::span<vec4> pose = std::span{posed_on_cpu_}.subspan(i * width, width);
            character_.pose(playbacks[i].x, pose);
            if (const float share = playbacks[i].z; share > 0) {
                character_.pose(playbacks[i].y, fading);
                std::ranges::transform(pose, fading, pose.begin(),
                                       [=](vec4 a, vec4 b) { return glm::mix(a, b, share); });
            }
        }
    });
    poses_[0].upload_floats(posed_on_cpu_);
}

void SkinnedSet::show_baked_poses(Frame& frame) const {
    const auto run = [this](render::PassContext& pass) {
        pass.dispatch(host_.kernel("host/skinning/show_baked.comp"), {},
                      {clips(), gpu::read("baked_poses", baked_poses_)});
    };
    frame.add_pass({.name = "baked texture",
                    .stage = render::FrameStage::tone_mapping,
                    .writes = {"picture"},
                    .run = run,
                    .accounting = render::Accounting::host});
}

}  // namespace myriad::host
