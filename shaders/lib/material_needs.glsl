// What a variant of the standard material needs from its vertices. Vertex work is what instancing
// doesn't save, so each variant passes on no more than this.

#if !defined(DEPTH_ONLY) && !defined(UNLIT)
#define NEEDS_NORMAL
#endif

#if defined(CUTOUT) || defined(TRANSPARENT)
#define NEEDS_ALPHA
#endif

#if defined(ALBEDO_MAP) || defined(DETAIL_MAP) || defined(FINISH_MAP) || defined(NORMAL_MAP) || \
    defined(HEIGHT_MAP) || defined(OCCLUSION_MAP) || defined(EMISSION_MAP)
#if !defined(DEPTH_ONLY) || defined(CUTOUT)
#define NEEDS_UV
#endif
#endif
