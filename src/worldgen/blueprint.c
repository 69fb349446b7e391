// Turning a blueprint, and joining up its shapes.
#include "worldgen/blueprint.h"

#include "block/shape.h"

int blueprint_volume(const Blueprint *blueprint) {
    return blueprint->size.x * blueprint->size.y * blueprint->size.z;
}

Blueprint blueprint_create(Arena *arena, Cell low, Cell high) {
    Blueprint blueprint = {.low = low, .size = {high.x - low.x + 1, high.y - low.y + 1, high.z - low.z + 1}};
    blueprint.cells = ARENA_ARRAY(arena, BlockState, blueprint_volume(&blueprint));
    memset(blueprint.cells, 0xFF, blueprint_volume(&blueprint) * sizeof(BlockState));
    return blueprint;
}

BlockState *blueprint_cell(const Blueprint *blueprint, Cell cell) {
    Cell size = blueprint->size;
    int x = cell.x - blueprint->low.x, y = cell.y - blueprint->low.y, z = cell.z - blueprint->low.z;
    bool inside = x >= 0 && x < size.x && y >= 0 && y < size.y && z >= 0 && z < size.z;
    return inside ? &blueprint->cells[(y * size.z + z) * size.x + x] : NULL;
}

Cell blueprint_cell_at(const Blueprint *blueprint, int index) {
    Cell low = blueprint->low, size = blueprint->size;
    return (Cell){low.x + index % size.x, low.y + index / size.x / size.z, low.z + index / size.x % size.z};
}

static Cell turn_cell(Cell cell, int turns) {
    for (int turn = 0; turn < turns; turn++)
        cell = (Cell){-cell.z, cell.y, cell.x};
    return cell;
}

static Face turn_face(Face face, int turns) {
    for (int turn = 0; turn < turns; turn++)
        face = face_opposite(face_left(face));
    return face;
}

// Sides such as a fence's are not turned, because they are derived afterwards.
static BlockState turn_state(const Blocks *blocks, BlockState state, int turns) {
    Face facing = block_side_named(str_from(blocks_property(blocks, state, "facing")));
    if (facing != FACE_NONE)
        return blocks_with(blocks, state, "facing", block_side_name(turn_face(facing, turns)));
    const char *axis = turns % 2 ? blocks_property(blocks, state, "axis") : NULL;
    if (axis && *axis != 'y')
        return blocks_with(blocks, state, "axis", *axis == 'x' ? "z" : "x");
    return state;
}

static Blueprint turned_copy(Arena *arena, const Blocks *blocks, const Blueprint *blueprint, int turns) {
    Cell a = turn_cell(blueprint->low, turns);
    Cell b = turn_cell(blueprint_cell_at(blueprint, blueprint_volume(blueprint) - 1), turns);
    Blueprint copy = blueprint_create(arena, (Cell){a.x < b.x ? a.x : b.x, a.y, a.z < b.z ? a.z : b.z},
                                      (Cell){a.x < b.x ? b.x : a.x, b.y, a.z < b.z ? b.z : a.z});
    for (int i = 0; i < blueprint_volume(blueprint); i++) {
        BlockState state = blueprint->cells[i];
        if (state != BLUEPRINT_KEEP)
            *blueprint_cell(&copy, turn_cell(blueprint_cell_at(blueprint, i), turns)) =
                turns && state != STATE_AIR ? turn_state(blocks, state, turns) : state;
    }
    return copy;
}

static BlockState joined_state(const Blocks *blocks, const Blueprint *blueprint, int index) {
    Cell cell = blueprint_cell_at(blueprint, index);
    BlockState around[FACE_COUNT];
    for (Face face = 0; face < FACE_COUNT; face++) {
        const BlockState *next = blueprint_cell(blueprint, cell_step(cell, face));
        around[face] = next && *next != BLUEPRINT_KEEP ? *next : STATE_AIR;
    }
    return blocks_shape(blocks, blueprint->cells[index], around);
}

Blueprint blueprint_finish(Arena *arena, const Blocks *blocks, const Blueprint *blueprint, int turns) {
    Blueprint copy = turned_copy(arena, blocks, blueprint, turns);
    for (int i = 0; i < blueprint_volume(&copy); i++)
        if (copy.cells[i] != BLUEPRINT_KEEP && blocks_has_shape(blocks, copy.cells[i]))
            copy.cells[i] = joined_state(blocks, &copy, i);
    return copy;
}
