// For a kernel that fills a cube map. Its six faces are stacked, as if they were one tall image.
#include "lib/image_kernel.glsl"

layout(rgba16f) uniform writeonly restrict imageCube cube;

bool outside_cube() {
    return outside(imageSize(cube) * ivec2(1, 6));
}

ivec3 this_cube_texel() {
    int side = imageSize(cube).x;
    return ivec3(this_pixel().x, this_pixel().y % side, this_pixel().y / side);
}

// The faces lie as table 8.19 of the OpenGL 4.5 specification has them.
vec3 this_cube_ray() {
    vec2 at = 2.0 * (vec2(this_cube_texel().xy) + 0.5) / vec2(imageSize(cube)) - 1.0;
    vec3 rays[6] = vec3[](vec3(1.0, -at.y, -at.x), vec3(-1.0, -at.y, at.x), vec3(at.x, 1.0, at.y),
                          vec3(at.x, -1.0, -at.y), vec3(at.x, -at.y, 1.0), vec3(-at.x, -at.y, -1.0));
    return normalize(rays[this_cube_texel().z]);
}
