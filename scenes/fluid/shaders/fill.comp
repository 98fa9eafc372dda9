#version 450 core
// Lays the particles out half a cell apart, layer by layer, and a little untidily.
#include "drop.glsl"
#include "solids.glsl"
#include "lib/kernel.glsl"
#include "lib/random.glsl"

layout(local_size_x = 256) in;

layout(std430) writeonly restrict buffer Drops { Drop drops[]; };

uniform ivec3 box;  // how many there are along x and z
uniform uint seed;

void main() {
    if (!past_the_end()) {
        // The stride spreads a last, thin layer evenly.
        uint layer = uint(box.x * box.z), spot = item() % layer * 1021u % layer;
        spot = layer % 1021u == 0u ? item() % layer : spot;
        vec3 place = vec3(spot % box.x, item() / layer, spot / box.x) + 0.5;
        Random random = random_for(seed, item());
        place += 0.2 * direction(random);
        drops[item()] = Drop(out_of_solids(tank_low() + 0.5 * cell * place), 0.0, vec3(0.0), 1.0);
    }
}
