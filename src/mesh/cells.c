#include "mesh/cells.h"

static uint8_t kind_of(const Shapes *shapes, BlockState state) {
    const StateFacts *facts = &shapes->facts[state];
    bool wall = facts->opaque_cube && shapes_get(shapes, state)->stops_sight;
    bool glass = facts->hides_own_kind && facts->opacity == 0;
    return (uint8_t)((facts->opaque_cube ? CELL_OPAQUE : 0) | (wall ? CELL_WALL : 0) |
                     (facts->full_cube && !facts->emission && !glass ? CELL_DARKENS : 0) |
                     (facts->invisible ? 0 : CELL_MODEL) | (facts->fluid == FLUID_WATER ? CELL_WATER : 0) |
                     (facts->fluid == FLUID_LAVA ? CELL_LAVA : 0));
}

void cells_classify(Cells *cells, const Shapes *shapes) {
    // A section holds few states, so a small table of those last met answers nearly every cell.
    enum { SLOTS = 256 };
    struct {
        BlockState state;
        uint8_t kind;
    } met[SLOTS];
    for (int i = 0; i < SLOTS; i++) {
        met[i].state = STATE_AIR;
        met[i].kind = 0;
    }
    cells->facts = shapes->facts;
    for (int i = 0; i < PADDED_CELLS; i++) {
        BlockState state = cells->blocks.states[i];
        if (met[state % SLOTS].state != state) {
            met[state % SLOTS].state = state;
            met[state % SLOTS].kind = kind_of(shapes, state);
        }
        cells->kinds[i] = met[state % SLOTS].kind;
    }
}
