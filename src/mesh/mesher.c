// Finds the faces that show, a row of cells at a time.
#include "mesh/mesher.h"

#include "base/array.h"
#include "mesh/fluid.h"
#include "mesh/packing.h"

#include <stdlib.h>

enum { SITE_LIMIT = 2 * SECTION_CELLS }; // a block and a fluid in each

typedef struct {
    const Shapes *shapes;
    const Cells *cells;
    Cell origin; // the section's lowest block
    Site *next_site;
    Placement *placements; // stb_ds array
    Arena arena;
} Mesher;

// Whether the neighbour on this side, which is no opaque cube, hides the quad all the same.
static bool is_covered(const Mesher *mesher, const Site *site, const ShapeQuad *quad, Face face) {
    const BlockState *states = mesher->cells->blocks.states + site->index;
    const Shape *own = shapes_get(mesher->shapes, *states),
                *other = shapes_get(mesher->shapes, states[face_stride(face)]);
    return side_covers(&(other->block == own->block ? other->hides_alike : other->hides)[face_opposite(face)],
                       &quad->area);
}

// A bit for each Face: `open` has no opaque cube against it, and `doubtful` has something that may cover a part.
static inline void place_model(Mesher *mesher, const Site *site, const ShapeModel *model, unsigned open,
                               unsigned doubtful) {
    for (; open; open &= open - 1) {
        Face face = (Face)__builtin_ctz(open);
        for (const ShapeQuad *quad = model->starts[face], *end = model->starts[face + 1]; quad < end; quad++)
            if (!(doubtful >> face & 1) || !is_covered(mesher, site, quad, face))
                arrput(mesher->placements, ((Placement){quad, site}));
    }
}

// The game's own scatter, so that a save's plants stand where its player saw them. The height of the block has no
// part in it, which keeps the halves of a tall plant together.
static HalfWords plant_shift(Offset offset, Cell cell) {
    uint64_t seed = cell_seed((Cell){cell.x, 0, cell.z});
    int x = (int)(seed & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4;
    int y = offset == OFFSET_XYZ ? ((int)(seed >> 4 & 15) - 15) * OFFSET_UNITS / 75 : 0;
    int z = (int)(seed >> 8 & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4;
    return (HalfWords){0, (uint16_t)x, 0, (uint16_t)y, 0, (uint16_t)z};
}

// That of the first cell of a row.
static inline Site row_site(const Mesher *mesher, int y, int z) {
    Cell origin = mesher->origin;
    return (Site){
        .move = {origin.x & CELL_MASK, 0, (origin.y + y) & CELL_MASK, 0, (origin.z + z) & CELL_MASK},
        .tint = WHITE,
        .index = padded_index(0, y, z),
        .lines = UINT64_C(1) << (LINE_BITS + y) | UINT64_C(1) << (2 * LINE_BITS + z),
        .cell = {0, (int8_t)y, (int8_t)z},
    };
}

static inline Site *add_site(Mesher *mesher, const Site *row, int x, const StateFacts *facts) {
    Site *site = mesher->next_site++;
    *site = *row;
    site->move = row->move + (HalfWords)(Words){x};
    site->index = row->index + x;
    site->lines = row->lines | UINT64_C(1) << x;
    site->cell[0] = (int8_t)x;
    if (facts->tint)
        site->tint = cells_tint(mesher->cells, mesher->shapes->resources, facts, (Cell){x, row->cell[1], row->cell[2]});
    return site;
}

static inline void place_block(Mesher *mesher, const Site *row, int x, unsigned walled, unsigned doubtful) {
    const Shape *shape = shapes_get(mesher->shapes, mesher->cells->blocks.states[row->index + x]);
    const StateFacts *facts = cells_facts(mesher->cells, row->index + x);
    Cell cell = {mesher->origin.x + x, mesher->origin.y + row->cell[1], mesher->origin.z + row->cell[2]};
    Site *site = add_site(mesher, row, x, facts);
    if (facts->offset)
        site->move += plant_shift(facts->offset, cell);
    for (const ShapePart *part = shape->parts, *end = part + shape->part_count; part < end; part++) {
        ptrdiff_t chosen = part->choice.model_count > 1 ? model_choose(&part->choice, cell) - part->choice.models : 0;
        place_model(mesher, site, &part->models[chosen], part->cull_faces & ~walled, doubtful);
    }
}

static void place_fluid(Mesher *mesher, const Site *row, int x) {
    int index = row->index + x;
    const ShapeQuad *quads[FACE_COUNT];
    int count = fluid_quads(mesher->cells, mesher->shapes, index, &mesher->arena, quads);
    StateFacts facts = {.tint = mesher->cells->kinds[index] & CELL_WATER ? TINT_WATER : TINT_NONE};
    const Site *site = add_site(mesher, row, x, &facts);
    for (int i = 0; i < count; i++)
        arrput(mesher->placements, ((Placement){quads[i], site}));
}

// For each cell of a row, a bit for every Face with this kind of cell against it.
static inline CellRow faces_against(const uint8_t *row, unsigned kind) {
    CellRow faces = {0};
#pragma GCC unroll 6
    for (Face face = 0; face < FACE_COUNT; face++)
        faces |= row_is(row_at(row + face_stride(face)), kind) & (int8_t)(1 << face);
    return faces;
}

// The cells of a row with this fluid, less those with more of it above and with it or a wall on every other side.
static inline CellRow exposed_fluid(const uint8_t *row, unsigned kind, CellRow walled) {
    return row_is(row_at(row), kind) & ((faces_against(row, kind) | (walled & ~(1 << FACE_UP))) != ALL_FACES);
}

static void place_row(Mesher *mesher, int y, int z) {
    const uint8_t *row = mesher->cells->kinds + padded_index(0, y, z);
    CellRow kinds = row_at(row);
    if (!row_any(kinds & (CELL_MODEL | CELL_WATER | CELL_LAVA)))
        return;
    CellRow walled = faces_against(row, CELL_OPAQUE);
    CellRow blocks = row_is(kinds, CELL_MODEL) & ~(row_is(kinds, CELL_OPAQUE) & (walled == ALL_FACES));
    if (row_any(blocks)) {
        Site first = row_site(mesher, y, z);
        CellRow doubtful = faces_against(row, CELL_COVERS);
        for (unsigned left = row_bits(blocks); left; left &= left - 1) {
            int x = __builtin_ctz(left);
            place_block(mesher, &first, x, walled[x], doubtful[x]);
        }
    }
    if (row_any(kinds & (CELL_WATER | CELL_LAVA))) {
        Site first = row_site(mesher, y, z);
        CellRow fluids = exposed_fluid(row, CELL_WATER, walled) | exposed_fluid(row, CELL_LAVA, walled);
        for (unsigned left = row_bits(fluids); left; left &= left - 1)
            place_fluid(mesher, &first, __builtin_ctz(left));
    }
}

Mesh mesh_section(const Shapes *shapes, const Cells *cells, Cell section) {
    Site sites[SITE_LIMIT];
    Mesher mesher = {.shapes = shapes,
                     .cells = cells,
                     .origin = {section.x * 16, section.y * 16, section.z * 16},
                     .next_site = sites};
    arrsetcap(mesher.placements, 2048);
    for (int y = 0; y < 16; y++)
        for (int z = 0; z < 16; z++)
            place_row(&mesher, y, z);
    Mesh mesh = arrlen(mesher.placements) ? pack_mesh(cells, shapes->rules, mesher.placements) : (Mesh){0};
    arrfree(mesher.placements);
    arena_free(&mesher.arena);
    return mesh;
}
