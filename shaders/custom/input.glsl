// The pointer and the keys. Outside the window, the pointer is never over the picture and no key is down.

struct Pointer {
    vec3 eye;
    vec3 ray;      // from the eye through the pointer, of length 1
    bool over;     // the picture
    bool held;     // the left button
    bool pressed;  // since the last step
};
uniform Pointer pointer;

struct Keys {
    ivec4 held;  // a bit for each
    ivec4 pressed;
};
uniform Keys keys;

// For the others, count on: key_a + 1 is B.
const int key_left = 0, key_up = 1, key_right = 2, key_down = 3, key_space = 32, key_0 = 48, key_a = 65;

bool key_held(int key) {
    return bitfieldExtract(keys.held[key / 32], key % 32, 1) != 0;
}

bool key_pressed(int key) {
    return bitfieldExtract(keys.pressed[key / 32], key % 32, 1) != 0;
}

// Returns the point on the pointer's ray that is nearest to `place`.
vec3 nearest_on_ray(vec3 place) {
    return pointer.eye + pointer.ray * max(dot(place - pointer.eye, pointer.ray), 0.0);
}
