#version 450 core
// A program would send these rows with glUniform4fv. Here they are constants.
#define ANGLE(i) (0.27 * float(i))
#define STAIR(i)                                                                    \
    vec4(4.4 * cos(ANGLE(i)), 0.0, -1.1 * sin(ANGLE(i)), 3.4 * cos(ANGLE(i))),      \
    vec4(0.0, 0.2, 0.0, 0.24 * float(i) - 0.3),                                     \
    vec4(4.4 * sin(ANGLE(i)), 0.0, 1.1 * cos(ANGLE(i)), 3.4 * sin(ANGLE(i)))
#define FOUR(i) STAIR(i), STAIR(i + 1), STAIR(i + 2), STAIR(i + 3)
#define SIXTEEN(i) FOUR(i), FOUR(i + 4), FOUR(i + 8), FOUR(i + 12)

const int copies = 48;
uniform vec4 rows[3 * copies] = {SIXTEEN(0), SIXTEEN(16), SIXTEEN(32)};

#include "answer.glsl"
#include "custom/instance.glsl"
#include "lab/colors.glsl"

void main() {
    // In the real technique this is a vertex attribute, in a buffer that holds the mesh 48 times.
    float copy = float(gl_InstanceID);

    // Where your function takes the origin and the axes. The lighting needs them for the normal.
    vec3 origin = to_world(vec3(0, 0, 0), copy);
    vec3 x = to_world(vec3(1, 0, 0), copy) - origin;
    vec3 y = to_world(vec3(0, 1, 0), copy) - origin;
    vec3 z = to_world(vec3(0, 0, 1), copy) - origin;
    emit_instance(model_from(x, y, z, origin), lab_color(copy / float(copies)));
}
