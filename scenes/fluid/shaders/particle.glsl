// The liquid's source for the particle renderer. Its alpha is its foam.
#include "drop.glsl"
#include "tank.glsl"
#include "lib/heat.glsl"
#include "lib/particle.glsl"

layout(std430) readonly restrict buffer Drops { Drop drops[]; };

uniform float width;  // in cells
uniform bool by_pressure;

Particle load_particle(uint slot, uint id) {
    Drop drop = drops[id];
    float amount = by_pressure ? (drop.density - 1.0) / 0.1 : length(drop.velocity) / 4.0;
    float lone = mix(0.45, 1.0, smoothstep(0.1, 0.7, drop.density));  // spray is finer
    return plain_particle(tank_middle + turned_to_world(drop.position) - view.eye, width * lone * cell,
                          vec4(heat(0.2 + 0.8 * max(amount, 0.0)), drop.foam));
}
