#include "mesh/cells.h"

__attribute__((cold)) static uint8_t kind_of(const Shapes *shapes, BlockState state) {
    const StateFacts *facts = &shapes->facts[state];
    const Shape *shape = shapes_get(shapes, state);
    bool covers = memcmp(shape->hides_alike, (SideMask[FACE_COUNT]){0}, sizeof shape->hides_alike) != 0;
    bool glass = facts->hides_own_kind && facts->opacity == 0;
    return (uint8_t)(CELL_KNOWN | (facts->opaque_cube ? CELL_OPAQUE : 0) | (shape->stops_sight ? CELL_WALL : 0) |
                     (covers ? CELL_COVERS : 0) | (facts->full_cube && !facts->emission && !glass ? CELL_DARKENS : 0) |
                     (facts->invisible ? 0 : CELL_MODEL) | (facts->fluid == FLUID_WATER ? CELL_WATER : 0) |
                     (facts->fluid == FLUID_LAVA ? CELL_LAVA : 0));
}

void cells_classify(Cells *cells, const Shapes *shapes) {
    _Atomic uint8_t *kinds = shapes->kinds;
    cells->facts = shapes->facts;
#pragma GCC unroll 8
    for (int i = 0; i < PADDED_CELLS; i++) {
        BlockState state = cells->blocks.states[i];
        uint8_t kind = atomic_load_explicit(&kinds[state], memory_order_relaxed);
        if (!kind)
            kinds[state] = kind = kind_of(shapes, state);
        cells->kinds[i] = kind;
    }
}
