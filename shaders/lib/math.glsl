const float pi = 3.14159265;
const float tau = 2.0 * pi;

float square(float x) {
    return x * x;
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

// The point at `angle` on the unit circle.
vec2 circle(float angle) {
    return vec2(cos(angle), sin(angle));
}

vec2 rotate(vec2 v, float angle) {
    vec2 c = circle(angle);
    return vec2(c.x * v.x - c.y * v.y, c.y * v.x + c.x * v.y);
}
