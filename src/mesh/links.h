// Which sides of a section can see each other through it.
#pragma once

#include "mesh/cells.h"

enum { ALL_FACES = (1 << FACE_COUNT) - 1 };

// For each side, a bit per Face that open cells join it to.
typedef struct {
    uint8_t from[FACE_COUNT];
} Links;

static const Links LINKS_OPEN = {{ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES, ALL_FACES}};

Links links_find(const Cells *cells);
