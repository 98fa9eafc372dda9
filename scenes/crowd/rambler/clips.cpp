// The rambler's clips. Each is a function from a phase to a pose, sampled into keys. The feet are
// placed first and the legs follow them (inverse kinematics), so a planted foot stays still.
#include "skeleton.hpp"

namespace myriad::crowd {
namespace {

/// A joint's angles about x, y and z. A positive x swings what hangs down backwards.
struct Stance {
    float hip_height = 0.41F;
    std::array<vec3, joint_count> angles{};

    /// The angles are as for the left side.
    void turn(Joint joint, vec3 by, float side = 1) {
        angles.at(on_side(joint, side)) += by * vec3{1, side, side};
    }

    /// Bends a leg so that its ankle is `lift` above its lowest, and `ahead` of the hip.
    void place_foot(float side, float ahead, float lift, float pitch) {
        const float bone = place_of(thigh).y - place_of(knee).y;
        const float down = hip_height - place_of(ankle).y - lift;
        const float bend = std::acos(std::min(std::hypot(ahead, down) / (2 * bone), 1.0F));
        const float swing = std::atan2(ahead, down);
        turn(thigh, x_axis * (-swing - bend), side);
        turn(knee, x_axis * (2 * bend), side);
        turn(ankle, x_axis * (swing - bend + pitch), side);
    }
};

float wave_at(float phase) {
    return std::sin(tau * phase);
}

struct Gait {
    float planted = 0;  // the share of the cycle for which a foot is on the ground
    float reach = 0;    // how far it moves meanwhile
    float lift = 0;
    float vigour = 0;  // 0 for a stroll, 1 for a dash
};

Stance stride(const Gait& gait, float phase) {
    // A walker is highest over a planted foot, and a runner between two steps.
    const float bounce = std::cos(2 * tau * (phase - (gait.planted / 2)));
    Stance stance{.hip_height =
                      glm::mix(0.387F + (0.012F * bounce), 0.385F - (0.03F * bounce), gait.vigour)};
    for (const float side : {1.0F, -1.0F}) {
        const float own = glm::fract(phase + (side > 0 ? 0 : 0.5F));
        if (own < gait.planted) {
            stance.place_foot(side, gait.reach * (0.5F - (own / gait.planted)), 0, 0);
        } else {
            // A cubic that leaves and meets the ground at the ground's own speed.
            const float t = (own - gait.planted) / (1 - gait.planted);
            const float along = glm::smoothstep(0.0F, 1.0F, t) -
                                (((1 / gait.planted) - 1) * t * (1 - t) * (1 - (2 * t)));
            const float up = std::sin(pi * t);
            stance.place_foot(side, gait.reach * (along - 0.5F), gait.lift * up, up * (0.7F - t));
        }
        const float swing = std::cos(tau * own);
        stance.turn(shoulder, {(0.55F + (0.4F * gait.vigour)) * swing, 0, 0.1F * gait.vigour},
                    side);
        stance.turn(elbow, x_axis * ((0.25F * swing) - 0.35F - gait.vigour), side);
        stance.turn(
            ear,
            {(0.1F * wave_at((2 * phase) - 0.1F)) - (0.6F * gait.vigour), 0, -0.06F * wave_at(own)},
            side);
        stance.turn(ear_tip,
                    x_axis * ((0.28F * wave_at((2 * phase) - 0.3F)) + 0.15F - (0.5F * gait.vigour)),
                    side);
    }
    stance.turn(spine, {0.04F + (0.22F * gait.vigour), 0, 0.06F * wave_at(phase)});
    stance.turn(chest, y_axis * (0.16F * std::cos(tau * phase)));
    stance.turn(head, {(0.04F * bounce) - (0.2F * gait.vigour), -0.12F * std::cos(tau * phase),
                       -0.09F * wave_at(phase - 0.1F)});
    stance.turn(tail, {0.15F * bounce, 0.3F * wave_at(phase), 0});
    stance.turn(tail_tip, y_axis * (0.4F * wave_at(phase - 0.2F)));
    stance.turn(scarf, {-0.1F - (0.3F * gait.vigour) + (0.1F * bounce), 0, 0.2F * wave_at(phase)});
    return stance;
}

/// It breathes, looks about, and flicks an ear.
Stance idling(float phase) {
    Stance stance{.hip_height = 0.408F + (0.005F * wave_at(2 * phase))};
    const float look = std::tanh(2.5F * wave_at(phase));
    for (const float side : {1.0F, -1.0F}) {
        stance.place_foot(side, 0.02F * side, 0, 0);
        stance.turn(elbow, x_axis * (-0.25F - (0.05F * wave_at(2 * phase))), side);
        const float flick = std::pow(std::max(wave_at(phase + (0.2F * side)), 0.0F), 40.0F);
        stance.turn(ear, z_axis * (-0.35F * flick), side);
        stance.turn(ear_tip, x_axis * ((side > 0 ? 0.15F : 0.9F) + (0.4F * flick)), side);
    }
    stance.turn(chest, {0.02F * wave_at(2 * phase), 0.12F * look, 0});
    stance.turn(head, {-0.08F, 0.45F * look, 0.1F * wave_at(phase + 0.2F)});
    stance.turn(tail, y_axis * (0.25F * wave_at(3 * phase)));
    stance.turn(tail_tip, y_axis * (0.35F * wave_at((3 * phase) - 0.2F)));
    return stance;
}

Stance waving(float phase) {
    Stance stance{.hip_height = 0.402F + (0.012F * wave_at(2 * phase))};
    for (const float side : {1.0F, -1.0F}) {
        stance.place_foot(side, 0, 0, 0);
        stance.turn(ear_tip,
                    {0.2F * wave_at((2 * phase) - 0.2F), 0, 0.25F * side * wave_at(phase - 0.2F)},
                    side);
    }
    stance.turn(shoulder, {-0.3F, 0, 1.45F + (0.15F * wave_at(2 * phase))});
    stance.turn(elbow, z_axis * (0.45F + (0.5F * wave_at((2 * phase) - 0.1F))));
    stance.turn(spine, z_axis * (0.08F + (0.04F * wave_at(phase))));
    stance.turn(head, {-0.1F, 0, 0.12F + (0.08F * wave_at(phase))});
    stance.turn(tail, y_axis * (0.5F * wave_at(3 * phase)));
    return stance;
}

model::Clip keyed(std::string name, int frames, const std::function<Stance(float)>& stance_at) {
    model::Clip clip{std::move(name), frames / 60.0, {{model::Property::translation, 1 + hips}}};
    for (std::uint32_t joint = 0; joint < joint_count; ++joint) {
        clip.tracks.push_back({model::Property::rotation, 1 + joint});
    }
    for (int frame = 0; frame <= frames; ++frame) {
        const Stance stance = stance_at(static_cast<float>(frame) / static_cast<float>(frames));
        clip.tracks[0].keys.push_back({frame / 60.0, {0, stance.hip_height, 0, 0}});
        for (std::uint32_t joint = 0; joint < joint_count; ++joint) {
            const quat turn{stance.angles.at(joint)};
            clip.tracks[1 + joint].keys.push_back({frame / 60.0, {turn.x, turn.y, turn.z, turn.w}});
        }
    }
    return clip;
}

}  // namespace

std::vector<model::Clip> rambler_clips() {
    return {keyed("idle", 240, idling), keyed("wave", 66, waving),
            keyed("walk", 42, [](float phase) { return stride({0.58F, 0.27F, 0.06F, 0}, phase); }),
            keyed("run", 28, [](float phase) { return stride({0.36F, 0.3F, 0.12F, 1}, phase); })};
}

}  // namespace myriad::crowd
