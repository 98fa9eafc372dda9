#version 450 core
// Moves each pair to its place for one digit, keeping the order of equals. A tile is first sorted
// in shared memory, so that neighbouring lanes then write to neighbouring places.
#include "render/sort_tile.glsl"

layout(std430) readonly restrict buffer Values { uint values[]; };
layout(std430) writeonly restrict buffer SortedKeys { uint sorted_keys[]; };
layout(std430) writeonly restrict buffer SortedValues { uint sorted_values[]; };

shared uint seen[teams * digits];  // by each team, of each digit; later, where those start
shared uint scratch[tile_keys];    // first a mask for each team and digit, then the sorted tile
shared uint tile_to_output[digits];

uint team_entry(uint digit) {
    return lane() / team_lanes * digits + digit;
}

// A team takes a stretch of the tile, 32 keys at a turn.
uint source_of(uint turn) {
    return tile() * tile_keys + (lane() / team_lanes * per_lane + turn) * team_lanes +
           lane() % team_lanes;
}

void wait_for_team() {
#ifdef SUBGROUPS
    if (teams_are_subgroups()) {
        subgroupMemoryBarrierShared();
        subgroupBarrier();
        return;
    }
#endif
    barrier();
}

// A bit for each lane of the team that has the same digit.
uint peers_of(uint digit) {
#ifdef SUBGROUPS
    if (teams_are_subgroups()) {
        uint alike = ~0u;
        for (uint bit = 0u; bit < digit_bits; ++bit) {
            bool set = (digit >> bit & 1u) != 0u;
            uint votes = subgroupBallot(set).x;
            alike &= set ? votes : ~votes;
        }
        return alike;
    }
#endif
    uint entry = team_entry(digit);
    scratch[entry] = 0u;
    barrier();
    atomicOr(scratch[entry], 1u << lane() % team_lanes);
    barrier();
    return scratch[entry];
}

// How many of the team's keys with this digit come before this one.
uint rank_in_team(uint digit) {
    uint peers = peers_of(digit);
    uint earlier_peers = bitCount(peers & ((1u << lane() % team_lanes) - 1u));
    uint earlier_turns = seen[team_entry(digit)];
    wait_for_team();
    if (earlier_peers == 0u) {
        seen[team_entry(digit)] = earlier_turns + bitCount(peers);
    }
    wait_for_team();
    return earlier_turns + earlier_peers;
}

// Each lane turns one digit's counts into places in the sorted tile.
void find_starts() {
    uint digit = lane();
    uint total = 0u;
    for (uint team = 0u; team < teams; ++team) {
        total += seen[team * digits + digit];
    }
    uint start = sum_before(total);
    tile_to_output[digit] = counts[digit * tiles + tile()] - start;
    for (uint team = 0u; team < teams; ++team) {
        uint amount = seen[team * digits + digit];
        seen[team * digits + digit] = start;
        start += amount;
    }
}

void main() {
    uint key[per_lane], value[per_lane], place[per_lane], target[per_lane];
    for (uint turn = 0u; turn < per_lane; ++turn) {
        // The last tile is filled up with keys that sort to the very end.
        uint at = source_of(turn);
        key[turn] = at < count ? keys[at] : ~0u;
        value[turn] = at < count ? values[at] : 0u;
        seen[turn * group_lanes + lane()] = 0u;
    }
    barrier();
    for (uint turn = 0u; turn < per_lane; ++turn) {
        place[turn] = rank_in_team(digit_of(key[turn]));
    }
    barrier();
    find_starts();
    barrier();
    for (uint turn = 0u; turn < per_lane; ++turn) {
        place[turn] += seen[team_entry(digit_of(key[turn]))];
        scratch[place[turn]] = key[turn];
    }
    barrier();
    for (uint turn = 0u; turn < per_lane; ++turn) {
        uint at = turn * group_lanes + lane();
        target[turn] = tile_to_output[digit_of(scratch[at])] + at;
        if (target[turn] < count) {
            sorted_keys[target[turn]] = scratch[at];
        }
    }
    barrier();
    for (uint turn = 0u; turn < per_lane; ++turn) {
        scratch[place[turn]] = value[turn];
    }
    barrier();
    for (uint turn = 0u; turn < per_lane; ++turn) {
        if (target[turn] < count) {
            sorted_values[target[turn]] = scratch[turn * group_lanes + lane()];
        }
    }
}
