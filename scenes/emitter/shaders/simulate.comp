#version 450 core
// Ages and moves each particle on the alive list, and appends its slot to the next alive list or to
// the dead list (free list). A particle that has children or sheds a trail also appends an event.
#include "ledger.glsl"
#include "motion.glsl"
#include "lib/indirect.glsl"
#include "lib/random.glsl"
#ifdef DEPTH_BOUNCE
#include "depth_bounce.glsl"
#endif
#ifdef SOLID_BOUNCE
#include "solid_bounce.glsl"
#endif

layout(local_size_x = 256) in;

layout(std430) restrict buffer States { State states[]; };
layout(std430) restrict buffer Ledgers { Ledger ledgers[]; };
layout(std430) readonly restrict buffer Alive { uint alive[]; };
layout(std430) writeonly restrict buffer NextAlive { uint next_alive[]; };
layout(std430) writeonly restrict buffer Dead { uint dead[]; };
#ifdef EVENTS
layout(std430) writeonly restrict buffer Events { State events[]; };
#endif

uniform uint page;
uniform uint step_seed;
uniform float dt;
uniform float trail_steps;   // how many steps a new piece of trail covers; 0 if none is shed
uniform float child_chance;  // 0 if there are no children

// Millions of atomics on one counter would contend. So a work group counts in shared memory, and
// one lane reserves room for the group in four lists: survivors, dead, deaths with children, trail.
shared uint claims[4];

uvec4 claim_places(bvec4 wanted) {
    uint lane = gl_LocalInvocationID.x;
    if (lane < 4u) {
        claims[lane] = 0u;
    }
    barrier();
    uvec4 places = uvec4(0u);
    for (int list = 0; list < 4; ++list) {
        if (wanted[list]) {
            places[list] = atomicAdd(claims[list], 1u);
        }
    }
    barrier();
    if (lane == 0u) {
        claims[0] = atomicAdd(ledgers[page].survivors, claims[0]);
        claims[1] = atomicAdd(ledgers[page].dead, claims[1]);
#ifdef EVENTS
        claims[2] = atomicAdd(ledgers[page].deaths, claims[2]);
        claims[3] = atomicAdd(ledgers[page].sheddings, claims[3]);
#endif
    }
    barrier();
    return places + uvec4(claims[0], claims[1], claims[2], claims[3]);
}

State trail_behind(State state, vec3 came_from) {
    uint tag = make_tag(tint_of(state.tag), life_of(state), state.tag & is_child | is_trail);
    return State(0.5 * (came_from + state.position), 0.0, state.position - came_from, tag);
}

void main() {
    uint entry = flat_group() * gl_WorkGroupSize.x + gl_LocalInvocationID.x;
    bool exists = entry < ledgers[page].alive;
    uint last = ledgers[page].slots - 1u;
    uint slot = exists ? alive[entry] : 0u;
    State state = states[slot];

    vec3 came_from = state.position;
    bool moves = exists && (state.tag & is_trail) == 0u;
    if (moves) {
        advance(state, dt);
#ifdef SOLID_BOUNCE
        bounce_off_solids(state, came_from);
#endif
#ifdef DEPTH_BOUNCE
        bounce_off_depth(state, came_from);
#endif
    }
    state.age += dt;
    bool lives = exists && state.age < lifetime_of(state.tag);
    bool dies = exists && !lives;
    Random random = random_for(step_seed, slot);
    bool breeds = dies && moves && (state.tag & is_child) == 0u && unit(random) < child_chance;
    bool sheds = lives && moves && trail_steps > 0.0 && kind_of(state.tag).trail > 0.0;

    uvec4 places = claim_places(bvec4(lives, dies, breeds, sheds));
    if (lives) {
        states[slot] = state;
        next_alive[places.x] = slot;
    } else if (dies) {
        states[slot].age = -1.0;
        dead[last - places.y] = slot;
    }
#ifdef EVENTS
    // Each particle leaves at most one event, so the two ends of the array never meet.
    if (breeds) {
        events[places.z] = state;
    } else if (sheds) {
        events[last - places.w] = trail_behind(state, mix(state.position, came_from, trail_steps));
    }
#endif
}
