// When something last happened in each chunk of the sandbox. A chunk at rest is not simulated, and one
// that hasn't changed is not meshed again.
#include "cell.glsl"

struct Activity {
    uint restless;  // the last step in which a cell in or beside it could move
    uint changed;   // the last version of the cells in which one did
};

layout(std430) restrict buffer Activities { Activity activities[]; };
uniform int activities_across;  // one more than there are whole chunks, for the shifted blocks

uint activity_index(ivec3 chunk) {
    return uint(chunk.x + activities_across * (chunk.y + activities_across * chunk.z));
}

ivec3 chunk_of_activity(uint index) {
    return ivec3(index, index / activities_across, index / (activities_across * activities_across)) % activities_across;
}

// Marks the chunks that have or touch the cells from `first` to `last`. A field that is 0 marks nothing.
// Invocations that meet here all write the same value, so they need no atomics.
void mark_around(ivec3 first, ivec3 last, Activity now) {
    first = max(first - 1, 0) >> findLSB(side);
    last = min(last + 1 >> findLSB(side), activities_across - 1);
    for (int z = first.z; z <= last.z; ++z) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                uint at = activity_index(ivec3(x, y, z));
                if (activities[at].restless < now.restless) {
                    activities[at].restless = now.restless;
                }
                if (activities[at].changed < now.changed) {
                    activities[at].changed = now.changed;
                }
            }
        }
    }
}
