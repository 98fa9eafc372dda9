#version 450 core
// Temporal anti-aliasing, or TAA (Karis, "High-Quality Temporal Supersampling", 2014; Yang, Liu and
// Salvi, "A Survey of Temporal Antialiasing Techniques", 2020).
//
// Each frame samples another place within the pixel, and a running mean, the history, adds them up.
// A motion vector says where the pixel's point was in the history. That may be out of date, so it is
// clamped to the colours that the 3 x 3 pixels around show now.
#include "lib/math.glsl"
#include "render/lighting/surfaces.glsl"

uniform sampler2D hdr;
uniform sampler2D previous_history;
uniform sampler2D previous_tracking;
layout(rgba16f) uniform writeonly restrict image2D smoothed;
layout(rgba16f) uniform writeonly restrict image2D history;
// xy: the object's own motion, in pixels. z: the frames in the mean. w: frames left without a clamp.
layout(rgba16f) uniform writeonly restrict image2D tracking;

uniform bool has_history;
uniform float still_frames;  // for how long nothing at all has changed

// The mean is taken of compressed colours, or a bright sample would outweigh the rest and keep its
// edge jagged. They are stored as luma and two chromas (YCoCg), where a box fits them tightly.
vec3 encoded(vec3 color) {
    color = any(isnan(color)) ? vec3(0.0) : clamp(color, 0.0, 65000.0);
    float peak = max(largest(color), 1.0);
    color *= (1.0 + log(peak)) / peak;
    return color * mat3(0.25, 0.5, 0.25, 0.5, 0.0, -0.5, -0.25, 0.5, -0.25);
}

vec3 decoded(vec3 stored) {
    vec3 color = max(mat3(1.0, 1.0, 1.0, 1.0, 0.0, -1.0, -1.0, 1.0, -1.0) * stored, 0.0);
    float peak = max(largest(color), 1.0);
    return min(color * exp(peak - 1.0) / peak, 65000.0);
}

// A driver may round towards zero when it stores a 16-bit float, which would darken a long mean.
vec3 rounded_to_half(vec3 value) {
    return uintBitsToFloat((floatBitsToUint(value) + 0x1000u) & 0xffffe000u);
}

// A bicubic filter, because a bilinear one would blur the history more in each frame. Bilinear samples
// between the middle two rows and columns make nine reads do for 4 x 4 texels.
vec3 history_at(vec2 place) {
    const float sharpness = 0.7;  // 0.5 is the Catmull-Rom spline
    vec2 t = fract(place - 0.5);
    vec2 first = -sharpness * t * (1.0 - t) * (1.0 - t);
    vec2 last = -sharpness * t * t * (1.0 - t);
    vec2 third = t * t * (3.0 - 2.0 * t) - first;
    mat3x2 weights = mat3x2(first, 1.0 - first - last, last);
    mat3x2 offsets = mat3x2(vec2(-1.0), third / weights[1], vec2(2.0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 uv = (place - t + vec2(offsets[i % 3].x, offsets[i / 3].y)) / view.size;
        sum += weights[i % 3].x * weights[i / 3].y * textureLod(previous_history, uv, 0.0).rgb;
    }
    return sum;
}

struct Neighbourhood {
    vec3 low;
    vec3 high;
    ivec2 nearest;  // its motion is used, so that an edge moves with the object in front
    bool is_thin;   // the nearest thing covers few of the nine pixels
};

Neighbourhood look_around() {
    Neighbourhood around = Neighbourhood(vec3(1e9), vec3(-1e9), this_pixel(), false);
    float least = distance_at(this_pixel());
    float seen[9];
    for (int i = 0; i < 9; ++i) {
        ivec2 pixel = within_picture(this_pixel() + ivec2(i % 3, i / 3) - 1);
        vec3 color = encoded(texelFetch(hdr, pixel, 0).rgb);
        around.low = min(around.low, color);
        around.high = max(around.high, color);
        seen[i] = distance_at(pixel);
        around.nearest = seen[i] < least ? pixel : around.nearest;
        least = min(least, seen[i]);
    }
    int far_behind = 0;
    for (int i = 0; i < 9; ++i) {
        far_behind += int(seen[i] > 1.05 * least);
    }
    around.is_thin = far_behind >= 6;
    return around;
}

void main() {
    if (outside(imageSize(smoothed))) {
        return;
    }
    Neighbourhood around = look_around();
    vec2 moved = pixels_moved(around.nearest, surface_at(around.nearest).motion);
    vec2 own_motion = moved - pixels_moved(around.nearest, vec3(0.0));
    vec2 place = vec2(this_pixel()) + 0.5 + moved;

    vec3 color = encoded(texelFetch(hdr, this_pixel(), 0).rgb);
    float frames = 1.0;
    float grace = 0.0;
    if (has_history && all(greaterThan(place, vec2(0.0))) && all(lessThan(place, view.size))) {
        vec4 before = texelFetch(previous_tracking, ivec2(place), 0);
        vec3 mean = history_at(place);
        vec3 clamped = clamp(mean, around.low, around.high);
        bool fits = distance(mean, clamped) < 0.01 + 0.02 * mean.x;
        float speed = length(moved);

        // A thing that is thinner than a pixel misses the samples of some frames, and a clamp would
        // erase it. So where one was seen at rest, the clamp waits for a few frames. While
        // nothing changes, it waits everywhere, and for longer.
        bool at_rest = max(speed, max(length(own_motion), length(before.xy))) < 0.05;
        float left = still_frames == 0.0 && before.w > 12.0 ? 0.0 : before.w - 1.0;
        grace = at_rest ? max(left, around.is_thin ? 12.0 : 0.0) : 0.0;
        grace = still_frames > 0.0 && fits ? 24.0 : grace;

        // Each resampling blurs a little, so a moving picture keeps a shorter history. Where another
        // object has been, with another motion, little of the history is worth keeping.
        float most = mix(12.0, 8.0, saturate(4.0 * speed)) + (fits || grace > 0.0 ? still_frames : 0.0);
        most = distance(own_motion, before.xy) > 1.0 + 0.3 * length(own_motion) ? 2.0 : most;
        frames = min(before.z + 1.0, min(most, 128.0));
        color = mix(grace > 0.0 && !fits ? mean : clamped, color, 1.0 / frames);
    }
    imageStore(history, this_pixel(), vec4(rounded_to_half(color), 1.0));
    imageStore(tracking, this_pixel(), vec4(clamp(own_motion, -1e4, 1e4), frames, grace));
    imageStore(smoothed, this_pixel(), vec4(decoded(color), 1.0));
}
