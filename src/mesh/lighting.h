// The light and occlusion at a quad's corners. All four are worked on at once, in the compiler's vector types.
// What nearly every quad needs is inline, so that a loop over quads keeps its constants in registers.
#pragma once

#include "mesh/cells.h"

typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Words __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
// The same bytes, as the two halves of each word.
typedef int16_t Shorts __attribute__((vector_size(16)));
typedef uint16_t HalfWords __attribute__((vector_size(16)));

typedef struct {
    Ints block, sky;  // 0..240
    Floats darkening; // how many of the four cells around the corner are occluders
} Corners;

static inline Ints splat(int value) {
    return (Ints){value, value, value, value};
}

static inline Floats to_floats(Ints values) {
    return __builtin_convertvector(values, Floats);
}

static inline Ints rounded(Floats values) {
    return __builtin_convertvector(values + 0.5f, Ints);
}

static inline Words choose(Words mask, Words if_set, Words otherwise) {
    return otherwise ^ (mask & (if_set ^ otherwise));
}

static inline Shorts least(Shorts a, Shorts b) {
    for (int i = 0; i < 8; i++)
        a[i] = a[i] < b[i] ? a[i] : b[i];
    return a;
}

// Each word of `a` and of `b` holds two of the four samples around a corner. A cell with no light at all takes the
// least of the others', so that a wall does not darken the light coordinate.
static inline Corners mix_samples(HalfWords a, HalfWords b) {
    Words dimmer = (Words)least((Shorts)(a - 1) & SAMPLE_LIGHT, (Shorts)(b - 1) & SAMPLE_LIGHT);
    Shorts stand_in = (least((Shorts)dimmer, (Shorts)(dimmer >> 16 | dimmer << 16)) + 1) & SAMPLE_LIGHT;
    a |= (HalfWords)(((a & SAMPLE_LIGHT) == 0) & stand_in);
    b |= (HalfWords)(((b & SAMPLE_LIGHT) == 0) & stand_in);
    Words pairs = (Words)(a + b);
    Ints sums = (Ints)(pairs + (pairs >> 16));
    return (Corners){
        .block = (sums & 63) << 2,
        .sky = (sums >> __builtin_ctz(SAMPLE_SKY) & 63) << 2,
        .darkening = to_floats(sums >> __builtin_ctz(SAMPLE_DARKENS) & 7),
    };
}

// The corners of the cell `centre`, which is the block's own or the one in front.
__attribute__((always_inline)) static inline Corners light_ring(const Cells *cells, int own, int centre,
                                                                const Ring *ring) {
    const int16_t *samples = cells->samples + centre;
    Shorts loaded = {0};
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        loaded[i] = samples[ring->steps[i / 2][i % 2]];
    Words around = (Words)loaded, next = {around[1], around[2], around[3], around[0]}, leads;
    memcpy(&leads, ring->leads, sizeof leads);
    // No light comes through between two opaque sides, so one of them stands in for the cell across the corner.
    Words blocked = (Words)((Shorts)((around & next) << 16) < 0);
    around = choose(blocked, choose(leads, around, next) << 16, around);
    uint32_t middle = (*samples & SAMPLE_DARKENS) | (cells->samples[*samples < 0 ? own : centre] & SAMPLE_LIGHT);
    return mix_samples((HalfWords)around, (HalfWords)(next << 16 | middle));
}

// These take a quad of the block at this index, one for each kind of Lighting.
static inline Corners light_flat(const Cells *cells, int index, const ShapeQuad *quad) {
    int facing = index + quad->ahead;
    bool from_outside = (quad->on_side || cells->kinds[index] & CELL_OPAQUE) && !(cells->kinds[facing] & CELL_OPAQUE);
    int light = cells->blocks.light[from_outside ? facing : index];
    return (Corners){.block = splat((light & 15) * 16), .sky = splat(light & 240)};
}

static inline Corners light_whole(const Cells *cells, int index, const ShapeQuad *quad) {
    return light_ring(cells, index, index + quad->ahead, &quad->ring);
}

Corners light_partial(const Cells *cells, int index, const ShapeQuad *quad);
