// Sums across a work group of 256. Include it first: it may ask for extensions.
//
// A group is eight teams of 32 lanes. Where a team is a subgroup, its lanes exchange values in
// registers. Anywhere else they go through shared memory, with a barrier for each exchange.
#ifdef SUBGROUPS
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#endif

layout(local_size_x = 256) in;

const uint group_lanes = 256u;
const uint team_lanes = 32u;
const uint teams = group_lanes / team_lanes;

shared uint partial_sums[group_lanes];

#ifdef SUBGROUPS
bool teams_are_subgroups() {
    return gl_SubgroupSize == team_lanes && gl_NumSubgroups == teams;
}
#endif

// This invocation's place in the group, such that a team's lanes are neighbours.
uint lane() {
#ifdef SUBGROUPS
    if (teams_are_subgroups()) {
        return gl_SubgroupID * team_lanes + gl_SubgroupInvocationID;
    }
#endif
    return gl_LocalInvocationIndex;
}

// Each round doubles the reach (Hillis and Steele).
uint sum_before_in_memory(uint own) {
    uint sum = own;
    for (uint reach = 1u; reach < group_lanes; reach *= 2u) {
        partial_sums[lane()] = sum;
        barrier();
        sum += lane() >= reach ? partial_sums[lane() - reach] : 0u;
        barrier();
    }
    return sum - own;
}

// The sum of `own` over the lanes before this one. All lanes must call it, once.
uint sum_before(uint own) {
#ifdef SUBGROUPS
    if (teams_are_subgroups()) {
        uint sum = subgroupExclusiveAdd(own);
        if (gl_SubgroupInvocationID == team_lanes - 1u) {
            partial_sums[gl_SubgroupID] = sum + own;
        }
        barrier();
        for (uint team = 0u; team < teams; ++team) {
            sum += team < gl_SubgroupID ? partial_sums[team] : 0u;
        }
        return sum;
    }
#endif
    return sum_before_in_memory(own);
}
