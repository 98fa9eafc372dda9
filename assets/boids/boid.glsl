// The same fields as [buffers.Boids] in scene.toml.
struct Boid {
    vec3 pos;
    uint id;
    vec3 vel;
    float bank;  // the angle by which it leans into its turn
};

layout(std430) restrict buffer Boids { Boid boids[]; };

const vec3 home = vec3(78.0, 33.0, 60.0);  // half the size of the space that they keep to
