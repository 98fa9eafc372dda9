struct Body {
    vec3 pos;
    float mass;
    vec3 vel;
};

layout(std430) restrict buffer Bodies { Body bodies[]; };
