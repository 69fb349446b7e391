// Chooses a first view of terrain by looking around from a few places.
#pragma once

#include "world/chunk.h"

// The chunks around one, loaded as they are looked at.
typedef struct Vantage Vantage;

// x and z are the middle chunk's. NULL if that chunk is missing or holds only air.
Vantage *vantage_create(const ChunkSource *source, const Blocks *blocks, int x, int z);
void vantage_destroy(Vantage *vantage);

// The y of the middle chunk's lowest and highest visible blocks.
void vantage_extent(const Vantage *vantage, int *bottom, int *top);
// Whether an eye here would see anything: it is not inside a block or lava.
bool vantage_is_clear(Vantage *vantage, Cell eye);
// Stands on the ground at the spawn, and faces the best way. False if there is no ground there.
bool vantage_from_spawn(Vantage *vantage, Cell spawn, Pose *out);
// The best view from anywhere near.
Pose vantage_best(Vantage *vantage);
