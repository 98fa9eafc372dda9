#version 450 core
// Shades the liquid's surface. Some light is mirrored there. The rest comes from a ray that is bent
// into the liquid, and that loses colour all along its way (the Beer-Lambert law).
#include "solids.glsl"
#include "lib/image_kernel.glsl"
#include "lib/lighting.glsl"
#include "lib/shadow.glsl"
#include "lib/view.glsl"

uniform sampler2D behind;  // the picture without the liquid
uniform sampler2D depths;
uniform sampler2D surface;
uniform usampler2D surface_cover;
uniform sampler3D volume;  // the density, the depth of liquid above, and the column's height
layout(rgba16f) uniform writeonly image2D with_liquid;

uniform bool is_honey;

vec3 absorption() {  // for each metre
    return is_honey ? vec3(0.9, 4.0, 20.0) : vec3(2.3, 0.5, 0.33);
}

vec3 volume_at(vec3 place) {
    return textureLod(volume, (in_grid(place) + 0.5) / vec3(cells + 3), 0.0).xyz;
}

vec3 to_relative(vec3 place) {
    return tank_middle + turned_to_world(place) - view.eye;
}

float solid_distance(vec2 uv) {
    return view.near_plane / max(texelFetch(depths, min(ivec2(uv * view.size), ivec2(view.size) - 1), 0).r, 1e-12);
}

vec3 surface_point(ivec2 pixel) {
    pixel = clamp(pixel, ivec2(0), ivec2(view.size) - 1);
    return ray_through((vec2(pixel) + 0.5) / view.size) * texelFetch(surface, pixel, 0).r;
}

// Takes the difference to the nearer neighbour, because the other may lie across an edge.
vec3 tangent(ivec2 along, vec3 otherwise) {
    vec3 here = surface_point(this_pixel());
    vec3 onward = surface_point(this_pixel() + along) - here, back = here - surface_point(this_pixel() - along);
    vec3 shorter = dot(onward, onward) < dot(back, back) ? onward : back;
    return dot(shorter, shorter) > 1e-14 ? normalize(shorter) : otherwise;
}

// The sunlight that reaches a place under the liquid. A crest is a lens that gathers it (caustics).
vec3 light_under_liquid(vec3 place) {
    vec3 to_sun = -refract(-turned_to_tank(environment.sun_direction), vec3(0.0, 1.0, 0.0), 0.75);
    float depth = volume_at(place).y;
    vec3 top = place + to_sun * depth / max(to_sun.y, 0.5);
    float curvature = -4.0 * volume_at(top).z, reach = 1.5 * cell;
    for (int i = 0; i < 4; ++i) {
        curvature += volume_at(top + reach * vec3(circle(0.25 * tau * float(i)), 0.0).xzy).z;
    }
    float spread = 1.0 + 0.25 * depth * curvature / square(reach);
    return exp(-0.6 * absorption() * depth) * mix(1.0, 1.15 / length(vec2(spread, 0.5)), is_honey ? 0.2 : 0.55);
}

// Marches through the liquid until the ray meets a solid or leaves the tank.
vec3 refracted_light(vec3 place, vec3 ray, vec3 unbent, vec3 seen_straight) {
    const int steps = 28;
    float way = max(through_tank(place, ray).y, 0.0) / float(steps), wet = 0.6 * cell;
    bool meets_solid = false;
    for (int i = 0; i < steps && !meets_solid; ++i) {
        float clear = obstacle_distance(place), density = smoothstep(0.2, 0.7, volume_at(place).x);
        meets_solid = clear < way;
        float stride = min(way, through_tank(place, ray).y);
        stride = meets_solid ? max(clear, 0.0) : stride;
        place += ray * stride;
        wet += stride * density;
        if (density < 0.1 && float(i) * way > cell) {
            ray = normalize(mix(ray, unbent, 0.6));  // back in the air, behind a thin sheet
        }
    }
    meets_solid = meets_solid || place.y < tank_low().y + 0.5 * cell || place.x < tank_low().x + 0.5 * cell;

    // The picture has that place, unless it is out of view or something nearer hides it.
    vec3 relative = to_relative(place);
    vec4 clip = project(relative);
    vec2 uv = 0.5 + 0.5 * clip.xy / max(clip.w, 1e-6);
    bool is_seen = uv == clamp(uv, 0.0, 1.0) && solid_distance(uv) > clip.w - 0.15;
    vec3 color = is_seen ? textureLod(behind, uv, 0.0).rgb : seen_straight;
    if (meets_solid) {
        color *= light_under_liquid(place);
    }
    vec3 glow = (is_honey ? vec3(0.42, 0.17, 0.012) : vec3(0.008, 0.2, 0.29)) *
                (ambient_light(vec3(0.0, 1.0, 0.0)) + 0.25 * environment.sun_color);
    return color * exp(-absorption() * wet) + glow * (1.0 - 0.85 * exp(-(is_honey ? 3.0 : 1.0) * wet));
}

// The sky, and a large lamp out of view, as a photographer would set up to show a shine.
vec3 surroundings(vec3 direction) {
    direction.y = abs(direction.y);
    float lamp = smoothstep(0.9, 0.95, dot(direction, normalize(vec3(-0.7, 0.6, 0.4))));
    return reflected_light(direction, 0.03) + 2.5 * lamp * environment.sun_color;
}

vec3 liquid_color(vec3 place, vec3 normal, vec3 ray, vec3 seen_straight, float foam) {
    vec3 relative = to_relative(place), world_normal = turned_to_world(normal), to_eye = -turned_to_world(ray);
    float sun = sunlight_at(relative, world_normal);
    vec3 mirrored = reflect(-to_eye, world_normal);
    vec3 color = mix(refracted_light(place, refract(ray, normal, is_honey ? 0.67 : 0.75), ray, seen_straight),
                     surroundings(mirrored),
                     fresnel(vec3(0.05), vec3(1.0), dot(-ray, normal)));
    color += min(brdf_times_cosine(BrdfParams(vec3(0.0), 0.0, 0.1), world_normal, to_eye, environment.sun_direction), 4.0) *
             environment.sun_color * sun;
    vec3 white = 1.15 * (ambient_light(vec3(0.0, 1.0, 0.0)) +
                        environment.sun_color * sun * (0.2 + 0.1 * dot(world_normal, environment.sun_direction)));
    return mix(color, white, is_honey ? 0.0 : foam);
}

void main() {
    if (outside(imageSize(with_liquid))) {
        return;
    }
    vec2 uv = this_uv(imageSize(with_liquid));
    vec3 color = texelFetch(behind, this_pixel(), 0).rgb;
    vec3 eye = turned_to_tank(view.eye - tank_middle), ray = turned_to_tank(ray_through(uv));
    vec2 span = through_tank(eye, ray);
    float solid = solid_distance(uv), ahead = texelFetch(surface, this_pixel(), 0).r;
    if (span.y > max(span.x, 0.0) && solid > span.x) {
        vec3 entry = eye + ray * max(span.x, 0.0), glass = wall_normal(entry);
        float foam = 0.95 * smoothstep(0.05, 0.85, 1.0 - exp(-float(texelFetch(surface_cover, this_pixel(), 0).r) / 750.0));
        if (volume_at(entry).x > 0.5) {  // the liquid lies flat against the glass
            color = liquid_color(entry, span.x > 0.0 ? glass : -normalize(ray), normalize(ray), color, 0.6 * foam);
        } else if (ahead > 0.0 && ahead < min(solid, span.y)) {
            vec3 normal = cross(tangent(ivec2(1, 0), view.right), tangent(ivec2(0, 1), view.up));
            color = liquid_color(eye + ray * max(ahead, span.x), turned_to_tank(normalize(normal - 1e-4 * view.forward)),
                                 normalize(ray), color, foam);
        }
        if (span.x > 0.0 && glass.y == 0.0) {  // the glass mirrors a little of the sky
            color += 0.012 * ambient_light(turned_to_world(glass + vec3(0.0, 1.0, 0.0)));
        }
    }
    imageStore(with_liquid, this_pixel(), vec4(color, 1.0));
}
