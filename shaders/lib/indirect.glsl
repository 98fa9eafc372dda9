// Dispatches whose size a kernel decides (gpu::dispatch_indirect).

struct DispatchCommand {
    uvec3 groups;
    uint items;
};

// A dispatch may end at 65,535 groups along an axis, and says nothing if it is asked for more. So
// the groups are laid out in rows.
DispatchCommand dispatch_for(uint items, uint group_size) {
    uint groups = items / group_size + uint(items % group_size > 0u);
    uint rows = max((groups + 65534u) / 65535u, 1u);
    return DispatchCommand(uvec3((groups + rows - 1u) / rows, rows, 1u), items);
}

// In such a dispatch, the number of this group. A few at the end have no items.
uint flat_group() {
    return gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
}
