// What a section lets through: which of its sides can see each other, and which of its cells are open.
#pragma once

#include "mesh/cells.h"

// For each side, a bit per Face that open cells join it to.
typedef struct {
    uint8_t from[FACE_COUNT];
} Links;

static const Links LINKS_OPEN = {{ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES}};

// `kinds` is from cells_read_outline().
Links links_find(const uint8_t kinds[SECTION_CELLS]);

// Rows of cells are numbered y * 16 + z in the one layout, and y * 16 + x in the other.
enum { ROWS_ALONG_X, ROWS_ALONG_Z, ROW_LAYOUTS };

typedef struct {
    uint16_t open[ROW_LAYOUTS][256];
    _Atomic uint16_t seen[ROW_LAYOUTS][256]; // a cell is seen if either layout says so
} SightMasks;

// Released with free(). Nothing is seen yet.
SightMasks *sight_masks_create(const uint8_t kinds[SECTION_CELLS]);
