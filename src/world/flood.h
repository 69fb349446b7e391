// Spreads one channel of light through a chunk and those linked to it, by the game's rules.
#pragma once

#include "world/column.h"

// A cell of a chunk. `at` is y * 256 + z * 16 + x, so at >> 12 is the section and at & 4095 the index in it.
typedef struct {
    Chunk *chunk;
    int at;
} Site;

static inline Site site_in(Chunk *chunk, int x, int y, int z) {
    return (Site){chunk, y * 256 + z * 16 + x};
}

// Set the first three members and leave the rest zeroed.
typedef struct {
    const StateFacts *facts;
    LightChannel channel;
    bool overwrites_stored;       // otherwise a chunk with stored light gives light and takes none
    Site *waiting[LIGHT_MAX + 1]; // by level: spreading the brightest first visits each cell once
} Flood;

// Whether light can leave `from` by a face and enter `to`.
static inline bool light_crosses(const StateFacts *from, Face face, const StateFacts *to) {
    // An opaque block holds light only if it shines, and then it shines on all sides.
    int closed_behind = from->opacity == LIGHT_MAX ? 0 : from->sealed_faces >> face;
    return to->opacity < LIGHT_MAX && !((closed_behind | to->sealed_faces >> face_opposite(face)) & 1);
}

// Raises a cell's light to `level`, to be spread from there.
void flood_shine(Flood *flood, Site site, int level);
// Passes a cell's light through one face, to be spread from there.
void flood_pass(Flood *flood, Site from, Face face);
// Takes away a cell's light and all that may have come by way of it. What still shines on them is to be spread again.
void flood_darken(Flood *flood, Site site);
// Spreads all that is waiting, and frees the queues.
void flood_finish(Flood *flood);
