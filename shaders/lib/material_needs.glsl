// What a variant of the standard material needs from its vertices. Vertex work is what instancing
// doesn't save, so each variant passes on no more than this.

// A mesh that fades into its impostor has holes in the picture, but none in its shadow.
#if defined(CUTOUT) || defined(IS_IMPOSTOR) || (defined(HAS_IMPOSTORS) && !defined(DEPTH_ONLY))
#define HAS_HOLES
#endif

// A surface hook may use anything, and in a cut-out material, even the shadow depends on it.
#if (defined(SURFACE_HOOK) && (!defined(DEPTH_ONLY) || defined(CUTOUT))) || defined(IS_IMPOSTOR) || \
    (defined(HAS_IMPOSTORS) && !defined(DEPTH_ONLY))
#define NEEDS_DATA
#define NEEDS_UV
#endif

#if !defined(DEPTH_ONLY) || defined(NEEDS_DATA)
#define NEEDS_COLOR
#endif

#if (!defined(DEPTH_ONLY) && !defined(UNLIT)) || defined(NEEDS_DATA)
#define NEEDS_NORMAL
#endif

#if defined(CUTOUT) || defined(TRANSPARENT) || defined(NEEDS_DATA)
#define NEEDS_ALPHA
#endif

#if defined(ALBEDO_MAP) || defined(DETAIL_MAP) || defined(FINISH_MAP) || defined(NORMAL_MAP) || \
    defined(HEIGHT_MAP) || defined(OCCLUSION_MAP) || defined(EMISSION_MAP)
#if !defined(DEPTH_ONLY) || defined(CUTOUT)
#define NEEDS_UV
#endif
#endif
