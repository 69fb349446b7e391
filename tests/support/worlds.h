// Worlds for tests: a box of blocks that the test fills in, and the demo.
#pragma once

#include "world/world.h"

// The box covers four chunks: x and z run from BOX_LOW, and y from 0.
enum { BOX_SIDE = 32, BOX_LOW = -16 };

typedef struct {
    Blocks *blocks;
    Jobs *jobs;
    Dimension dimension;
    BlockState cells[BOX_SIDE][BOX_SIDE][BOX_SIDE];
    // NULL, or called for each of the four chunks once its blocks are set.
    void (*amend)(Chunk *chunk, int x, int z);
} BlockBox;

// All air.
BlockBox *block_box_create(void);
void block_box_destroy(BlockBox *box);
// NULL outside the box.
BlockState *block_box_cell(BlockBox *box, Cell cell);
// Both corners are included.
void block_box_fill(BlockBox *box, Cell low, Cell high, const char *block);
// Ready for three chunks around the origin. It reads the box whenever it loads a chunk.
World *block_box_world(BlockBox *box, bool relight);

// With nothing loaded yet.
World *demo_world_create(Blocks *blocks, Jobs *jobs, Dimension dimension, int64_t seed);
// Streams and waits.
void load_around(World *world, Point eye, int radius);
// Of all that a mesher would be given for the chunks in range of the eye, from y -16 to 191.
uint64_t hash_around(const World *world, Point eye, int radius);
