struct Item {
    float age;
    vec3 place;
    uint steps_seen;
    vec2 pair;
    int which;
};
layout(std430) buffer State { Item state[]; };
