// The G-buffer holds what each pixel's surface is like, in 16 bytes, so that it can be lit later and
// only once (deferred shading: Saito and Takahashi, "Comprehensible Rendering of 3-D Shapes", 1990).
//
// Where WRITES_GBUFFER is defined, a fragment shader may fill it. It writes pack_gbuffer() to
// location 1, and gbuffer_emission() to location 0. A shader that doesn't is shown as it lit itself.

struct GBufferSurface {
    vec3 albedo;
    vec3 normal;
    float metallic;
    float roughness;
    float occlusion;  // the share of the sky's light that reaches the point
    float sunlight;   // the same for the sun, apart from the shadow maps
    bool lit;
    bool receives_shadows;
    vec3 motion;  // from the point to where it was in the last frame, divided by its distance ahead
};

const GBufferSurface unlit_gbuffer_surface =
    GBufferSurface(vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0, 1.0, 1.0, 1.0, false, false, vec3(0.0));

// The G-buffer holds an albedo of at most 1, so a brighter one is divided by this.
float gbuffer_albedo_scale(vec3 albedo) {
    return max(max(albedo.r, albedo.g), max(albedo.b, 1.0));
}

// A surface's own light. The negative alpha says that the G-buffer has the rest.
vec4 gbuffer_emission(vec3 emission, vec3 albedo) {
    return vec4(min(emission, 65000.0), -gbuffer_albedo_scale(albedo));
}

// A unit vector needs only two numbers: its place on an octahedron, whose lower half is folded out
// over the corners of a square (Meyer et al., "On Floating-Point Normal Vectors", 2010).
vec2 unfold_octahedron(vec2 point) {
    return (1.0 - abs(point.yx)) * (2.0 * step(0.0, point) - 1.0);
}

uvec4 pack_gbuffer(GBufferSurface surface) {
    vec3 n = surface.normal / dot(abs(surface.normal), vec3(1.0));
    uvec2 normal = uvec2(2047.0 * (n.y < 0.0 ? unfold_octahedron(n.xz) : n.xz) + 2047.5);
    uvec3 shares = uvec3(clamp(vec3(surface.roughness, surface.metallic, surface.sunlight), 0.0, 1.0) *
                         vec3(255.0, 127.0, 127.0) + 0.5);
    vec3 albedo = sqrt(max(surface.albedo, 0.0) / gbuffer_albedo_scale(surface.albedo));  // finer in the dark
    return uvec4(packUnorm4x8(vec4(albedo, surface.occlusion)),
                 normal.x | normal.y << 12 | shares.x << 24,
                 packHalf2x16(surface.motion.xy),
                 packHalf2x16(vec2(surface.motion.z, 0.0)) | shares.y << 16 | shares.z << 23 |
                     uint(surface.lit) << 30 | uint(surface.receives_shadows) << 31);
}

GBufferSurface unpack_gbuffer(uvec4 texel) {
    vec4 color = unpackUnorm4x8(texel.x);
    vec2 point = vec2(uvec2(texel.y, texel.y >> 12) & 4095u) / 2047.0 - 1.0;
    float up = 1.0 - abs(point.x) - abs(point.y);
    vec3 normal = normalize(vec3(up < 0.0 ? unfold_octahedron(point) : point, up).xzy);
    return GBufferSurface(color.rgb * color.rgb, normal, float(texel.w >> 16 & 127u) / 127.0,
                          float(texel.y >> 24) / 255.0, color.a, float(texel.w >> 23 & 127u) / 127.0,
                          (texel.w >> 30 & 1u) != 0u, texel.w >> 31 != 0u,
                          vec3(unpackHalf2x16(texel.z), unpackHalf2x16(texel.w).x));
}
