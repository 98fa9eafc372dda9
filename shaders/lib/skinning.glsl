// The clips of a host::SkinnedSet, and how an instance hook says what its character is playing.

uniform sampler2D clips;

// A clip's poses are rows of a texture. src/model/animation/character.hpp says what is in a row.
struct Clip {
    float first_row;
    float frames;
    float seconds;
    vec2 velocity;  // along the model's x and z. Moving at this, its feet don't slide
};

Clip clip_at(uint number) {
    vec4 rows = texelFetch(clips, ivec2(0, number), 0);
    return Clip(rows.x, rows.y, rows.z, texelFetch(clips, ivec2(1, number), 0).xy);
}

// `phase` goes from 0 to 1 over the clip, and then round again.
float row_at(Clip clip, float phase) {
    return clip.first_row + clip.frames * fract(phase);
}

// Returns an instance's `data`. It plays `row`, cross-faded with a `share` of `fading_row`. `number`
// is its place in the set.
vec4 playback(float row, float fading_row, float share, uint number) {
    return vec4(row, fading_row, share, number);
}

// A list that is too long for one row of a texture is folded into several.
ivec2 folded(uint index) {
    return ivec2(index % 16384u, index / 16384u);
}
