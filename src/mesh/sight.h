// Finds the very cells that the eye can see. That takes milliseconds, which pays where quads are dear: on a driver
// that rasterises on the processor.
#pragma once

#include "mesh/frustum.h"
#include "mesh/grid.h"

// Each face of a cube around the eye is cut into a square of beams.
enum { BEAMS_ACROSS = 8, BEAM_COUNT = FACE_COUNT * BEAMS_ACROSS * BEAMS_ACROSS };

// A zeroed Sight is ready. What it has found holds until the eye moves or the grid changes, however the view turns.
typedef struct {
    Point eye;
    uint64_t grid_version;
    uint64_t clock;
    bool traced[BEAM_COUNT];
} Sight;

// Marks at least the cells that a line from the eye can get to within the view, and stamps their sections. The eye must
// be in the open.
void sight_update(Sight *sight, const Grid *grid, Jobs *jobs, Point eye, const Frustum *view);
// Lists the numbers of those `spots` that are seen, in a section with a stamp. Returns the count.
uint32_t sight_pick(const Sight *sight, const GridSection *section, Cell place, const QuadSpot *spots, uint32_t count,
                    bool back_faces, uint32_t *picked);
