// The hook that check_hook.comp calls is substituted for this file.
#include "render/instancing/instance_hook.glsl"
#include "render/particles/source.glsl"
