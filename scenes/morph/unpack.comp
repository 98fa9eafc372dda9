#version 450 core
// Writes the packed particles out with an array for each field, for `--dump`.
#include "lib/kernel.glsl"
#include "lib/packed.glsl"
#include "packed.glsl"

layout(local_size_x = 256) in;

layout(std430) writeonly restrict buffer Positions { Float3 positions[]; };
layout(std430) writeonly restrict buffer StartPoints { Float3 start_points[]; };
layout(std430) writeonly restrict buffer GoalPoints { Float3 goal_points[]; };
layout(std430) writeonly restrict buffer StartLooks { uint start_looks[]; };
layout(std430) writeonly restrict buffer GoalLooks { uint goal_looks[]; };

void main() {
    if (past_the_end()) {
        return;
    }
    Four four = load_four(slot(), item());
    Point start = end_of(four, 0, slot() % 4u), goal = end_of(four, 1, slot() % 4u);
    positions[slot()] = pack(mix(start.position, goal.position, progress_in(four.streak, item())));
    start_points[slot()] = pack(start.position);
    goal_points[slot()] = pack(goal.position);
    start_looks[slot()] = packUnorm4x8(start.look);
    goal_looks[slot()] = packUnorm4x8(goal.look);
}
