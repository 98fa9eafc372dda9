// Any buffer, as elements of WORDS 32-bit words. The field that matters starts at word FIELD.
#ifndef WORDS
#define WORDS 12
#endif
#ifndef FIELD
#define FIELD 0
#endif

struct Element {
    uint words[WORDS];
};

layout(std430) readonly restrict buffer Elements { Element elements[]; };

uint field_word(uint slot, int word) {
    return elements[slot].words[FIELD + word];
}
