// A particle of the liquid, in the tank's own axes. scenes/fluid/solver.hpp has the same struct.
struct Drop {
    vec3 position;
    float foam;
    vec3 velocity;
    float density;  // 1 at rest
};
