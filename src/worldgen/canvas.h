// One chunk's blocks while they are being made.
#pragma once

#include "world/chunk.h"
#include "worldgen/layout.h"
#include "worldgen/materials.h"

enum { CANVAS_HEIGHT = 192 };

// x and z count from the chunk's corner.
typedef struct {
    const Materials *materials;
    const StateFacts *facts;
    int west, north;
    int top; // all is air from here up
    BlockState cells[CANVAS_HEIGHT][16][16];
} Canvas;

static inline Extent canvas_extent(const Canvas *canvas) {
    return (Extent){canvas->west, canvas->north, canvas->west + 15, canvas->north + 15};
}

static inline bool canvas_has(const Canvas *canvas, int x, int y, int z, Material material) {
    return y >= 0 && y < CANVAS_HEIGHT && canvas->cells[y][z][x] == canvas->materials->states[material];
}

// From `bottom` up to, and not including, `top`.
static inline void canvas_stack(Canvas *canvas, int x, int z, int bottom, int top, Material material) {
    BlockState state = canvas->materials->states[material];
    top = top < CANVAS_HEIGHT ? top : CANVAS_HEIGHT;
    for (int y = bottom < 0 ? 0 : bottom; y < top; y++)
        canvas->cells[y][z][x] = state;
    canvas->top = top > canvas->top ? top : canvas->top;
}

static inline void canvas_put(Canvas *canvas, int x, int y, int z, Material material) {
    canvas_stack(canvas, x, z, y, y + 1, material);
}

// Whole layers, from `bottom` up to, and not including, `top`.
void canvas_fill(Canvas *canvas, int bottom, int top, Material material);
// Puts a plant, or both halves of a tall one, if there is room among the `medium`.
void canvas_plant(Canvas *canvas, Cell cell, Material plant, Material medium);
// Turns a small lump of `rock` into `ore`.
void canvas_vein(Canvas *canvas, Cell centre, Material ore, Material rock, uint64_t *seed);
// The anchor is in world coordinates. A gentle stamp leaves the land and all other wood as they are.
void canvas_stamp(Canvas *canvas, const Blueprint *blueprint, Cell anchor, bool gentle);
void canvas_write(const Canvas *canvas, Chunk *chunk);
