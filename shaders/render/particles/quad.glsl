// A billboard: the quad's corners are laid out along the camera's own right and up, so it faces the
// camera from any side.
#include "render/particles/shade.glsl"

out vec2 corner;
flat out vec4 tint;
#ifdef SPRITE
flat out vec3 look;
#endif

// `number` is 0 to 3, in the order of a triangle strip.
void output_corner(Particle particle, uint number) {
    vec2 offset = vec2(number & 1u, number >> 1u) - 0.5;
    vec2 side = sides_of(particle) * offset;
    gl_Position = project(particle.center + side.x * view.right + side.y * view.up);
    corner = 2.0 * offset;
    tint = particle.color;
#ifdef SPRITE
    look = look_of(particle);
#endif
}
