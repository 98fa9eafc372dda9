// Collision with the scenery's signed distance field, which knows the parts that the camera can't see.
#include "motion.glsl"
#include "lib/distance_field.glsl"

// The field says how far a particle can go without hitting anything (sphere tracing), so a fast one
// doesn't skip a thin wall. One that starts inside, as a flame in a log does, is let out.
void bounce_off_solids(inout State state, vec3 came_from) {
    float skin = 0.6 * field_spacing;  // a sheet between two layers of voxels is never nearer than half
    float way = distance(came_from, state.position);
    float clear = field_distance(came_from) - skin;
    if (clear >= way || clear < -0.5 * skin || way == 0.0) {
        return;
    }
    vec3 heading = (state.position - came_from) / way, place = came_from;
    for (int i = 0; i < 16; ++i) {
        float stride = min(max(clear, 0.3 * skin), way);
        float next = field_distance(place + heading * stride) - skin;
        if (next < 0.0 && next < clear) {
            place += heading * stride * clamp(clear / (clear - next), 0.0, 1.0);
            vec3 normal = field_normal(place);
            rebound(state, normal);

            // It slides on for the rest of the step, and is kept out of the surface.
            place += (1.0 - friction) * way * (heading - dot(heading, normal) * normal);
            state.position = place - normal * min(field_distance(place) - skin, 0.0);
            return;
        }
        place += heading * stride;
        clear = next;
        if ((way -= stride) <= 0.0) {
            return;
        }
    }
}
