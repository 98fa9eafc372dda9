#include "model/animation/gait.hpp"

#include "core/percentile.hpp"
#include "core/text.hpp"

#include <functional>

namespace myriad::model {
namespace {

using SampledClip = Character::SampledClip;

/// An even sample of the vertices, in each of an even sample of a clip's frames.
using Trace = std::vector<std::vector<vec3>>;

Trace trace_of(const Character& character, const SampledClip& clip) {
    const auto stride = divide_rounding_up<std::size_t>(character.mesh.vertices.size(), 2000);
    const std::size_t steps = std::min(clip.frames, 120U);
    std::vector<vec4> posed(character.pose_width());
    Trace trace(steps + 1);
    for (std::size_t step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        character.pose(
            static_cast<float>(clip.first_row) + (share * static_cast<float>(clip.frames)), posed);
        for (std::size_t vertex = 0; vertex < character.mesh.vertices.size(); vertex += stride) {
            trace[step].push_back(character.position(vertex, posed));
        }
    }
    return trace;
}

float lowest_in(const Trace& trace) {
    float lowest = std::numeric_limits<float>::max();
    for (const std::vector<vec3>& places : trace) {
        lowest =
            std::min(lowest, std::ranges::min(places, {}, [](vec3 place) { return place.y; }).y);
    }
    return lowest;
}

/// How far the whole body has gone over the ground by the clip's end. This is called root motion.
vec3 root_motion(const Trace& trace) {
    vec3 sum{0};
    for (std::size_t i = 0; i < trace.front().size(); ++i) {
        sum += trace.back()[i] - trace.front()[i];
    }
    return sum * vec3{1, 0, 1} / static_cast<float>(trace.front().size());
}

/// On the spot, a planted foot moves backwards as fast as the body should move forwards. The median
/// ignores the feet that are just landing or lifting.
vec2 velocity_of(const Trace& trace, float seconds, float size) {
    const float contact = lowest_in(trace) + (0.012F * size);
    std::vector<double> along_x;
    std::vector<double> along_z;
    for (std::size_t step = 1; step < trace.size(); ++step) {
        for (std::size_t i = 0; i < trace[step].size(); ++i) {
            if (std::max(trace[step - 1][i].y, trace[step][i].y) < contact) {
                along_x.push_back(trace[step - 1][i].x - trace[step][i].x);
                along_z.push_back(trace[step - 1][i].z - trace[step][i].z);
            }
        }
    }
    if (along_x.empty()) {
        return vec2{0};
    }
    const vec2 velocity = vec2{percentile(along_x, 0.5), percentile(along_z, 0.5)} *
                          (static_cast<float>(trace.size() - 1) / seconds);
    return glm::length(velocity) < 0.08F * size ? vec2{0} : velocity;
}

/// Moves a whole pose, by moving its roots.
void move_pose(Character& character, std::size_t row, const mat4& matrix) {
    for (std::size_t bone = 0; bone < character.bones.size(); ++bone) {
        if (character.bones[bone].parent < 0) {
            const auto rows = std::span{character.local_poses}.subspan(
                (row * character.pose_width()) + (3 * bone));
            const mat4 moved =
                mat4{rows[0], rows[1], rows[2], vec4{0, 0, 0, 1}} * glm::transpose(matrix);
            std::ranges::copy(std::array{moved[0], moved[1], moved[2]}, rows.begin());
        }
    }
}

/// How far the body must move in one step of a trace, for its lowest vertices to stay still. While
/// those are in the air, it moves by `usual`.
vec3 planted_step(const std::vector<vec3>& before, const std::vector<vec3>& after, float ground,
                  float size, vec3 usual) {
    const auto height = [&](std::size_t i) { return std::max(before[i].y, after[i].y); };
    float lowest = height(0);
    for (std::size_t i = 0; i < before.size(); ++i) {
        lowest = std::min(lowest, height(i));
    }
    vec4 sum{0};
    for (std::size_t i = 0; i < before.size(); ++i) {
        sum += vec4{before[i] - after[i], 1} * std::exp((lowest - height(i)) / (0.002F * size));
    }
    const vec3 step = vec3{sum.x, 0, sum.z} / sum.w;
    // A foot that drags forwards isn't planted, however low it is.
    const bool is_planted =
        lowest < ground + (0.025F * size) && glm::dot(step, usual) > 0.3F * glm::dot(usual, usual);
    return is_planted ? step : usual;
}

/// Few clips move their feet at an even speed. This shifts each pose by the difference, so that a
/// body which moves evenly has still feet.
void steady_the_feet(Character& character, SampledClip& clip, const Trace& trace) {
    const auto steps = static_cast<float>(trace.size() - 1);
    const vec3 usual = vec3{clip.velocity.x, 0, clip.velocity.y} * clip.seconds / steps;
    const float ground = lowest_in(trace);
    std::vector<vec3> gone{vec3{0}};
    for (std::size_t step = 1; step < trace.size(); ++step) {
        gone.push_back(gone.back() +
                       planted_step(trace[step - 1], trace[step], ground, character.size, usual));
    }
    for (std::uint32_t frame = 1; frame < clip.frames; ++frame) {
        const float share = static_cast<float>(frame) / static_cast<float>(clip.frames);
        const auto step = static_cast<std::size_t>(share * steps);
        const vec3 ahead =
            glm::mix(gone[step], gone[step + 1], glm::fract(share * steps)) - share * gone.back();
        move_pose(character, clip.first_row + frame, glm::translate(mat4{1}, ahead));
    }
    clip.velocity = vec2{gone.back().x, gone.back().z} / clip.seconds;
}

void move_all_poses(Character& character, const mat4& matrix) {
    for (std::size_t row = 0; row < character.rows(); ++row) {
        move_pose(character, row, matrix);
    }
    for (SampledClip& clip : character.clips) {
        const vec4 turned = matrix * vec4{clip.velocity.x, 0, clip.velocity.y, 0};
        clip.velocity = {turned.x, turned.z};
    }
    character.from_file = dmat4{matrix} * character.from_file;
}

void face_forward(Character& character, vec2 forward) {
    // Models are built along an axis, so a small angle from one is an error of the measurement.
    const float measured = std::atan2(forward.x, forward.y);
    const float nearest_axis = std::round(measured / (pi / 2)) * (pi / 2);
    move_all_poses(character,
                   glm::rotate(mat4{1},
                               std::abs(measured - nearest_axis) < 0.3F ? -nearest_axis : -measured,
                               y_axis));
}

/// Returns the clip with the shortest name that has `word` in it: "Walk", and not "WalkBackwards".
std::optional<std::size_t> clip_called(const Character& character, std::string_view word) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < character.clips.size(); ++i) {
        const std::string name = lower_case(character.clips[i].name);
        if (name.find(word) != std::string::npos &&
            (!found || name.size() < character.clips[*found].name.size())) {
            found = i;
        }
    }
    return found;
}

/// Returns the first of the clips whose velocities have the highest merit.
std::size_t best_clip(const Character& character, const std::function<float(vec2)>& merit) {
    const auto best = std::ranges::max_element(
        character.clips, {}, [&](const SampledClip& clip) { return merit(clip.velocity); });
    return static_cast<std::size_t>(best - character.clips.begin());
}

/// A clip that is called something else, such as "Death", is played only if no other will do.
void choose_gaits(Character& character) {
    Character::Gaits& gaits = character.gaits;
    const std::size_t slowest_moving = best_clip(character, [](vec2 velocity) {
        return velocity == vec2{0} ? 0 : 1 / glm::length(velocity);
    });
    const std::optional<std::size_t> walk = clip_called(character, "walk");
    gaits.walk = walk.value_or(clip_called(character, "run").value_or(slowest_moving));
    if (const vec2 forward = character.clips[gaits.walk].velocity; forward != vec2{0}) {
        face_forward(character, forward);
    }
    gaits.run = clip_called(character, "run")
                    .value_or(walk.value_or(
                        best_clip(character, [](vec2 velocity) { return velocity.y; })));
    gaits.idle = clip_called(character, "idle").value_or(best_clip(character, [](vec2 velocity) {
        return -glm::length(velocity);
    }));
    gaits.wave = clip_called(character, "wave").value_or(gaits.idle);
}

}  // namespace

void measure_gaits(Character& character) {
    for (SampledClip& clip : character.clips) {
        Trace trace = trace_of(character, clip);
        if (const vec3 gone = root_motion(trace); glm::length(gone) > 0.1F * character.size) {
            for (std::uint32_t frame = 1; frame <= clip.frames; ++frame) {
                const float share = static_cast<float>(frame) / static_cast<float>(clip.frames);
                move_pose(character, clip.first_row + frame,
                          glm::translate(mat4{1}, -share * gone));
            }
            trace = trace_of(character, clip);
        }
        clip.velocity = velocity_of(trace, clip.seconds, character.size);
        if (clip.velocity != vec2{0}) {
            steady_the_feet(character, clip, trace);
        }
    }
    choose_gaits(character);

    // A file's own pose may be far from where its clips play, so the walk says where the middle is.
    Bounds box;
    for (const std::vector<vec3>& places :
         trace_of(character, character.clips[character.gaits.walk])) {
        for (const vec3 place : places) {
            box.add(place);
        }
    }
    move_all_poses(character, glm::translate(mat4{1}, -vec3{box.center()}));
    const vec3 half = box.max - box.center();
    character.ground = -half.y;
    character.girth = std::max({half.x, half.z, 0.05F * character.size});
}

}  // namespace myriad::model
