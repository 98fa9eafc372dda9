// Computes a particle's contribution to one pixel. The fragment shader and the compute splatter
// (splat.comp) both call this code, which is why their pictures agree.
#include "lib/math.glsl"
#include "lib/particle.glsl"

// The rasteriser snaps vertices to a sub-pixel grid, which would now and then move the hard edge of
// a bead (an opaque particle) across a pixel. So beads, like points, compute a fragment's position
// from their exact square, and the quad that is rasterised is slightly larger than that square.
#if defined(OPAQUE) && !defined(STRETCH)
#define TRUE_SQUARE
const float spare_pixels = 1.0 / 16.0;
#else
const float spare_pixels = 0.0;
#endif

#ifdef SPRITE
uniform sampler2D sprite;
uniform ivec2 sprite_frames;  // columns and rows
uniform sampler2D second_sprite;
uniform ivec2 second_sprite_frames;

vec4 frame_texel(sampler2D sheet, ivec2 frames, int frame, vec2 uv, float level) {
    vec2 cell = vec2(frame % frames.x, frame / frames.x);
    vec4 texel = textureLod(sheet, (cell + uv) / vec2(frames), level);
    return vec4(texel.rgb * texel.a, texel.a);
}

// Samples a flip-book (a sprite sheet of animation frames). Two frames are blended, so that a
// short animation still plays smoothly.
vec4 flip_book_texel(sampler2D sheet, ivec2 frames, vec3 look, vec2 corner) {
    vec2 turned = rotate(corner, look.y);
    if (max(abs(turned.x), abs(turned.y)) > 1.0) {
        return vec4(0.0);
    }
    vec2 texels = vec2(textureSize(sheet, 0)) / vec2(frames);
    float level = log2(max(texels.x / max(look.z, 4.0), 1.0));
    vec2 margin = min(0.5 * exp2(level) / texels, 0.5);  // keeps the next frame from bleeding in
    vec2 uv = clamp(0.5 + vec2(0.5, -0.5) * turned, margin, 1.0 - margin);
    int last = frames.x * frames.y - 1;
    float frame = saturate(look.x) * float(last);
    return mix(frame_texel(sheet, frames, int(frame), uv, level),
               frame_texel(sheet, frames, min(int(frame) + 1, last), uv, level), fract(frame));
}

vec4 sprite_texel(vec3 look, vec2 corner) {
#ifdef SECOND_SPRITE
    if (look.x >= 2.0) {
        return flip_book_texel(second_sprite, second_sprite_frames, vec3(look.x - 2.0, look.yz), corner);
    }
#endif
    return flip_book_texel(sprite, sprite_frames, look, corner);
}
#endif

// Packs what sprite_texel() needs: the particle's frame, its angle and its width in pixels.
vec3 look_of(Particle particle) {
    return vec3(particle.frame, particle.angle, particle.width / pixel_at(particle.center));
}

// `corner` runs from -1 to 1 over the quad. An opaque particle has a hole where alpha is 0.
vec4 shade_particle(vec4 color, vec3 look, vec2 corner) {
#ifdef OVERDRAW
    return vec4(1.0, 0.0, 0.0, 0.0);
#endif
    float inside = 1.0 - dot(corner, corner);
#ifdef OPAQUE
    // A hint of light from the upper left makes the disc a bead.
    float facing = dot(vec3(corner, sqrt(max(inside, 0.0))), vec3(-0.35, 0.45, 0.82));
    vec4 shape = vec4(vec3(0.62 + 0.5 * facing), step(0.0, inside));
#else
    vec4 shape = vec4(max(inside, 0.0) * 8.0 / pi);  // a soft spot, whose mean over the quad is 1
#endif
#ifdef SPRITE
    shape = look.x < 0.0 ? shape : sprite_texel(look, corner);
#endif
#if defined(OPAQUE)
    return shape.a < 0.5 ? vec4(0.0) : vec4(color.rgb * shape.rgb / shape.a, 1.0);
#elif defined(SORTED)
    return color * shape / max(color.a * shape.a, 1.0);  // opacity must not exceed 1
#else
    return vec4(color.rgb * shape.rgb, 0.0);
#endif
}

uniform float softness;

// Soft particles: fades a particle out as it nears the surface behind it, which hides the line
// where the quad intersects that surface (Lorach, "Soft Particles", 2007).
float soft_edge(float ahead, float scene_depth) {
    return saturate((view.near_plane / max(scene_depth, 1e-20) - ahead) / softness);
}
