// A box of blocks to stamp into the land: a building read from a file, or a tree grown by code.
#pragma once

#include "block/block.h"

// A cell that leaves what is there.
enum { BLUEPRINT_KEEP = STATE_LIMIT - 1 };
enum { BLUEPRINT_SIZE_LIMIT = 128 };

typedef struct {
    Cell low, size; // `low` is the first cell, relative to the anchor
    BlockState *cells;
} Blueprint;

// With every cell BLUEPRINT_KEEP. Both corners are included.
Blueprint blueprint_create(Arena *arena, Cell low, Cell high);
// Relative to the anchor. NULL outside the box.
BlockState *blueprint_cell(const Blueprint *blueprint, Cell cell);
// For visiting every cell.
int blueprint_volume(const Blueprint *blueprint);
Cell blueprint_cell_at(const Blueprint *blueprint, int index);

// Reads the format that assets/demo/README.md describes. The anchor is the middle of layer 0.
// Reports "blueprint-invalid" against `file`.
bool blueprint_parse(Arena *arena, Blocks *blocks, Str text, const char *file, Diags *diags, Blueprint *out);
// A copy turned clockwise about the anchor by quarter turns, with its fences, panes and stairs joined up.
Blueprint blueprint_finish(Arena *arena, const Blocks *blocks, const Blueprint *blueprint, int turns);
