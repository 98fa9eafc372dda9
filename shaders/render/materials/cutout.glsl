// The alpha test of a cut-out material.
//
// From afar, a mipmap averages leaves and holes to an alpha below the cutoff, and a plain test erases
// the tree. So once a pixel spans several texels, it is kept by chance, as often as the leaves cover
// it (Wyman and McGuire, "Hashed Alpha Testing", 2017).
#include "lib/material.glsl"
#include "lib/view.glsl"

// A number from 0 to 1. The texture coordinates make it differ between leaves behind one another.
float cutout_chance(ivec2 pixel, vec2 uv) {
    uvec2 patch_of_map = uvec2(ivec2(floor(uv * 8.0 + 0.37)));
    uint bits = uint(pixel.x) * 0x9e3779b1u ^ uint(pixel.y) * 0x85ebca6bu ^
                (patch_of_map.x + 64u * patch_of_map.y + 4096u * view.noise_frame) * 0xc2b2ae35u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return (float(bits >> 9) + 0.5) / 8388608.0;
}

bool is_below_cutoff(SurfaceInput vertex, ivec2 pixel) {
    Lookup at = Lookup(vertex.uv, vertex.uv_dx, vertex.uv_dy);
#if defined(FOLIAGE) && defined(COVERAGE_MAP)
    // A forest tests many pixels for each that it shades. FOLIAGE promises that only the map makes
    // holes, so one plain look at its coverage is enough.
    float texels = max(length(at.dx * albedo_map_size), length(at.dy * albedo_map_size));
    return textureLod(coverage_map, at.uv, log2(max(texels, 1.0)) - 0.5).a < mix(0.5, cutout_chance(pixel, at.uv), albedo_remoteness(at));
#endif
    float alpha = albedo_at(at, vec3(1.0), vertex.color.a).a;
#ifdef SURFACE_HOOK
    float hooked_alpha = hooked_surface(vertex).alpha;
    if (abs(hooked_alpha - alpha) > 1e-5) {
        return hooked_alpha < material.cutoff;  // the hook has made holes of its own
    }
#endif
#ifdef ALBEDO_MAP
    float far = albedo_remoteness(at);
#ifdef COVERAGE_MAP
    float covered = look_up(coverage_map, at).a;
#else
    float covered = look_up(albedo_map, at).a;  // which is the same if each texel is solid or clear
#endif
    if (far > 0.0 && material.cutoff > 0.0 && material.opacity * vertex.color.a >= material.cutoff) {
        return mix(step(material.cutoff, alpha), covered, far) < cutout_chance(pixel, at.uv);
    }
#endif
    return alpha < material.cutoff;
}

bool is_cut_out(SurfaceInput vertex, ivec2 pixel) {
#if defined(HAS_IMPOSTORS) && !defined(DEPTH_ONLY)
    // The mesh and its impostor draw the same lots, so each pixel goes to exactly one of them.
    bool for_impostor = cutout_chance(pixel, vec2(-1.0)) < mod(vertex.data.w, 2.0);
#ifdef IS_IMPOSTOR
    return !for_impostor || is_impostor_hole(vertex, cutout_chance(pixel, vertex.uv));
#else
    if (for_impostor) {
        return true;
    }
#endif
#elif defined(IS_IMPOSTOR)
    return is_impostor_hole(vertex, cutout_chance(pixel, vertex.uv));
#endif
#ifdef CUTOUT
    return is_below_cutoff(vertex, pixel);
#else
    return false;
#endif
}
