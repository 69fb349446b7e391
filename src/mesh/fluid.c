#include "mesh/fluid.h"

#include <cglm/util.h>

static const float LEFT_OUT = -1; // the height of a solid block, which has no say in a corner's

typedef struct {
    const Cells *cells;
    const Shapes *shapes;
    int index;
    unsigned kind; // CELL_WATER or CELL_LAVA
    const Shape *shape;
    const FluidSprites *sprites;
    float heights[4]; // by TOP_CORNERS
    bool open_water;
} FluidCell;

static bool holds_same(const FluidCell *cell, int index) {
    return cell->cells->kinds[index] & cell->kind;
}

static float own_height(const FluidCell *cell, int index) {
    return (float)cells_facts(cell->cells, index)->fluid_amount / 9;
}

static float column_height(const FluidCell *cell, int index) {
    if (holds_same(cell, index))
        return holds_same(cell, index + face_stride(FACE_UP)) ? 1 : own_height(cell, index);
    return cells_facts(cell->cells, index)->solid ? LEFT_OUT : 0;
}

static float corner_height(const FluidCell *cell, const int corner[2]) {
    int step_x = face_stride(corner[0] ? FACE_EAST : FACE_WEST),
        step_z = face_stride(corner[1] ? FACE_SOUTH : FACE_NORTH);
    float columns[4] = {column_height(cell, cell->index), column_height(cell, cell->index + step_x),
                        column_height(cell, cell->index + step_z), LEFT_OUT};
    if (columns[1] > 0 || columns[2] > 0)
        columns[3] = column_height(cell, cell->index + step_x + step_z);
    float sum = 0, total_weight = 0;
    for (int i = 0; i < 4; i++) {
        if (columns[i] >= 1)
            return 1;
        float weight = columns[i] >= 0.8f ? 10 : columns[i] >= 0 ? 1 : 0;
        sum += weight * columns[i];
        total_weight += weight;
    }
    return sum / total_weight;
}

// How much lower the fluid stands in a neighbouring column, or in the cell below that if it pours over an edge.
static float drop_towards(const FluidCell *cell, Face face) {
    int next = cell->index + face_stride(face), below = next + face_stride(FACE_DOWN);
    if (holds_same(cell, next))
        return own_height(cell, cell->index) - own_height(cell, next);
    const StateFacts *facts = cells_facts(cell->cells, next);
    if (facts->solid || facts->fluid || !holds_same(cell, below))
        return 0;
    return own_height(cell, cell->index) - own_height(cell, below) + SOURCE_HEIGHT;
}

// A source among eight others, none of them under more: most of any lake.
static bool lies_in_open_water(const FluidCell *cell) {
    const Cells *cells = cell->cells;
    unsigned differences = cells_facts(cells, cell->index)->fluid_amount != 8;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        int index = cell->index + (i % 3 - 1) * face_stride(FACE_EAST) + (i / 3 - 1) * face_stride(FACE_SOUTH);
        differences |= (cells->blocks.states[index] ^ cells->blocks.states[cell->index]) |
                       holds_same(cell, index + face_stride(FACE_UP));
    }
    return !differences;
}

static const ShapeQuad *keep(Arena *arena, ShapeQuad quad) {
    return arena_copy(arena, &quad, sizeof quad);
}

static const ShapeQuad *top_quad(const FluidCell *cell, Arena *arena) {
    if (cell->open_water)
        return &cell->shape->fluid->calm_top;
    float flow_x = drop_towards(cell, FACE_EAST) - drop_towards(cell, FACE_WEST);
    float flow_z = drop_towards(cell, FACE_SOUTH) - drop_towards(cell, FACE_NORTH);
    bool calm = flow_x == 0 && flow_z == 0;
    for (int i = 0; i < 4; i++)
        calm &= fabsf(cell->heights[i] - SOURCE_HEIGHT) < 1e-5f;
    if (calm)
        return &cell->shape->fluid->calm_top;
    return keep(arena, fluid_top(cell->shape->fluid, cell->sprites, cell->heights, flow_x, flow_z));
}

static ShapeQuad lower_quad(const FluidCell *cell, Face face) {
    if (face == FACE_DOWN)
        return fluid_bottom(cell->shape->fluid, cell->sprites);
    FluidSide side = {face, holds_same(cell, cell->index + face_stride(FACE_UP)),
                      cells_facts(cell->cells, cell->index + face_stride(face))->full_cube};
    return fluid_side(cell->shape->fluid, cell->sprites, cell->heights, side);
}

// The part of a side of its cell that the fluid touches.
static SideMask wetted_area(const FluidCell *cell, Face face) {
    float high[2] = {1, 1};
    if (face > FACE_UP)
        high[face_across(face, 0) == 1 ? 0 : 1] =
            glm_max(cell->heights[left_corner(face)], cell->heights[(left_corner(face) + 1) % 4]);
    return side_mask((float[2]){0, 0}, high, false);
}

static bool face_shows(const FluidCell *cell, Face face) {
    int next = cell->index + face_stride(face);
    unsigned next_kind = cell->cells->kinds[next];
    if (next_kind & cell->kind)
        return false;
    const float *heights = cell->heights;
    bool reaches_side = face != FACE_UP || heights[0] + heights[1] + heights[2] + heights[3] >= 4;
    if (reaches_side && next_kind & CELL_OPAQUE)
        return false;
    if (!((next_kind | cell->cells->kinds[cell->index]) & CELL_MODEL))
        return true;
    SideMask area = wetted_area(cell, face);
    const Shape *neighbour = shapes_get(cell->shapes, cell->cells->blocks.states[next]);
    return !side_covers(&cell->shape->hides[face], &area) &&
           !(reaches_side && side_covers(&neighbour->hides[face_opposite(face)], &area));
}

int fluid_quads(const Cells *cells, const Shapes *shapes, int index, Arena *arena, const ShapeQuad *out[FACE_COUNT]) {
    FluidCell cell = {
        .cells = cells,
        .shapes = shapes,
        .index = index,
        .kind = cells->kinds[index] & (CELL_WATER | CELL_LAVA),
        .shape = shapes_get(shapes, cells->blocks.states[index]),
        .sprites = &shapes->fluid_sprites[cells_facts(cells, index)->fluid],
    };
    cell.open_water = lies_in_open_water(&cell);
    for (int i = 0; i < 4; i++)
        cell.heights[i] = cell.open_water ? SOURCE_HEIGHT : corner_height(&cell, TOP_CORNERS[i]);
    int count = 0;
    for (Face face = 0; face < (cell.open_water ? FACE_NORTH : FACE_COUNT); face++) {
        if (!face_shows(&cell, face))
            continue;
        out[count++] = face == FACE_UP ? top_quad(&cell, arena) : keep(arena, lower_quad(&cell, face));
    }
    return count;
}
