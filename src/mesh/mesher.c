// Two steps: find the faces that show and count them by group, then write each straight to its place.
#include "mesh/mesher.h"

#include "base/array.h"
#include "mesh/fluid.h"
#include "mesh/shading.h"

#include <stdlib.h>

// A quad of one block.
typedef struct {
    const ShapeQuad *quad;
    uint32_t tint;
    uint8_t local[3];
    int16_t shift[3]; // of a plant, in OFFSET_UNITS
} Placement;

typedef struct {
    const Shapes *shapes;
    const Cells *cells;
    Cell origin; // the section's lowest block
    Placement *placements;
    uint32_t counts[QUAD_GROUPS];
    Arena arena;
} Mesher;

static Face facing_of(const ShapeQuad *quad, bool reversed) {
    return reversed && quad->spot.facing != FACE_NONE ? face_opposite(quad->spot.facing) : quad->spot.facing;
}

static int group_of(const ShapeQuad *quad, bool reversed) {
    return quad->layer * FACINGS + (int)facing_of(quad, reversed);
}

static void place(Mesher *mesher, Placement placement) {
    arrput(mesher->placements, placement);
    mesher->counts[group_of(placement.quad, false)]++;
    if (placement.quad->two_sided)
        mesher->counts[group_of(placement.quad, true)]++;
}

static bool is_hidden(const Mesher *mesher, int index, const Shape *shape, const ShapeQuad *quad) {
    if (quad->cull_face == FACE_NONE)
        return false;
    int next = index + face_stride(quad->cull_face);
    unsigned kind = mesher->cells->kinds[next];
    if (kind & CELL_OPAQUE || !(kind & CELL_MODEL))
        return kind & CELL_OPAQUE;
    const Shape *other = shapes_get(mesher->shapes, mesher->cells->blocks.states[next]);
    const SideMask *covers = other->block == shape->block ? other->hides_alike : other->hides;
    return side_covers(&covers[face_opposite(quad->cull_face)], &quad->area);
}

// The game's own scatter, so that a save's plants stand where its player saw them. The height of the block has no
// part in it, which keeps the halves of a tall plant together.
static void shift_plant(Offset offset, Cell cell, int16_t shift[3]) {
    uint64_t seed = (uint64_t)(int64_t)(int32_t)((uint32_t)cell.x * 3129871u) ^ (uint64_t)cell.z * 116129781u;
    seed = (seed * seed * 42317861u + seed * 11) >> 16;
    shift[0] = (int16_t)((int)(seed & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4);
    shift[2] = (int16_t)((int)(seed >> 8 & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4);
    if (offset == OFFSET_XYZ)
        shift[1] = (int16_t)(((int)(seed >> 4 & 15) - 15) * OFFSET_UNITS / 75);
}

static uint32_t tint_at(const Mesher *mesher, const StateFacts *facts, Cell local) {
    return facts->tint ? blended_tint(mesher->cells, mesher->shapes->resources, facts, local) : WHITE;
}

static void place_block(Mesher *mesher, Cell local) {
    int index = padded_index(local.x, local.y, local.z);
    const Shape *shape = shapes_get(mesher->shapes, mesher->cells->blocks.states[index]);
    const StateFacts *facts = cells_facts(mesher->cells, index);
    Cell cell = {mesher->origin.x + local.x, mesher->origin.y + local.y, mesher->origin.z + local.z};
    uint32_t tint = tint_at(mesher, facts, local);
    Placement placement = {.local = {(uint8_t)local.x, (uint8_t)local.y, (uint8_t)local.z}};
    if (facts->offset)
        shift_plant(facts->offset, cell, placement.shift);
    for (int part = 0; part < shape->model->part_count; part++) {
        const ModelChoice *choice = &shape->model->parts[part];
        const ShapeModel *model = shape->choices[part];
        if (choice->model_count > 1)
            model += model_choose(choice, cell) - choice->models;
        for (int i = 0; i < model->quad_count; i++) {
            if (is_hidden(mesher, index, shape, &model->quads[i]))
                continue;
            placement.quad = &model->quads[i];
            placement.tint = placement.quad->tinted ? tint : WHITE;
            place(mesher, placement);
        }
    }
}

static void place_fluid(Mesher *mesher, Cell local) {
    int index = padded_index(local.x, local.y, local.z);
    const ShapeQuad *quads[FACE_COUNT];
    int count = fluid_quads(mesher->cells, mesher->shapes, index, &mesher->arena, quads);
    StateFacts fluid = {.tint = mesher->cells->kinds[index] & CELL_WATER ? TINT_WATER : TINT_NONE};
    Placement placement = {.local = {(uint8_t)local.x, (uint8_t)local.y, (uint8_t)local.z},
                           .tint = tint_at(mesher, &fluid, local)};
    for (int i = 0; i < count; i++) {
        placement.quad = quads[i];
        place(mesher, placement);
    }
}

// The blocks of a row with a model, less the opaque ones that are walled in.
static unsigned exposed_blocks(const Cells *cells, int first) {
    unsigned models = cells_row(cells, first, CELL_MODEL);
    unsigned buried = models ? cells_row(cells, first, CELL_OPAQUE) : 0;
    for (Face face = 0; face < FACE_COUNT && buried; face++)
        buried &= cells_row(cells, first + face_stride(face), CELL_OPAQUE);
    return models & ~buried;
}

// The cells of a row with this fluid, less those with more of it above and with it or a wall on every other side.
static unsigned exposed_fluid(const Cells *cells, int first, unsigned kind) {
    unsigned fluid = cells_row(cells, first, kind), buried = fluid;
    for (Face face = 0; face < FACE_COUNT && buried; face++) {
        int next = first + face_stride(face);
        buried &= cells_row(cells, next, kind) | (face == FACE_UP ? 0 : cells_row(cells, next, CELL_OPAQUE));
    }
    return fluid & ~buried;
}

static void place_row(Mesher *mesher, int y, int z) {
    const Cells *cells = mesher->cells;
    int first = padded_index(0, y, z);
    for (unsigned row = exposed_blocks(cells, first); row; row &= row - 1)
        place_block(mesher, (Cell){__builtin_ctz(row), y, z});
    unsigned fluids = exposed_fluid(cells, first, CELL_WATER) | exposed_fluid(cells, first, CELL_LAVA);
    for (; fluids; fluids &= fluids - 1)
        place_fluid(mesher, (Cell){__builtin_ctz(fluids), y, z});
}

static void write_quad(const Mesher *mesher, const Placement *placement, PackedQuad *out) {
    const uint8_t *local = placement->local;
    shade_quad(mesher->cells, &mesher->shapes->rules, padded_index(local[0], local[1], local[2]), placement->quad,
               placement->tint, out);
    int origin[3] = {mesher->origin.x, mesher->origin.y, mesher->origin.z};
    for (int axis = 0; axis < 3; axis++) {
        uint16_t cell = (uint16_t)((origin[axis] + local[axis]) & ((1 << CELL_BITS) - 1));
        for (int corner = 0; corner < 4; corner++) {
            out->corners[corner].axes[axis].cell |= cell;
            out->corners[corner].axes[axis].offset += placement->shift[axis];
        }
    }
}

static QuadSpot spot_of(const Placement *placement, bool reversed) {
    QuadSpot spot = placement->quad->spot;
    memcpy(spot.cell, placement->local, sizeof spot.cell);
    spot.facing = (uint8_t)facing_of(placement->quad, reversed);
    return spot;
}

static Box bounds_of(const QuadSpot *spots, uint32_t count) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        unsigned cells = 0; // from -1
        for (uint32_t i = 0; i < count; i++)
            cells |= (spots[i].strays ? 7u : 2u) << spots[i].cell[axis];
        box.min[axis] = (float)(__builtin_ctz(cells) - 1);
        box.max[axis] = (float)(31 - __builtin_clz(cells));
    }
    return box;
}

static Mesh write_mesh(const Mesher *mesher) {
    Mesh mesh = {0};
    uint32_t next[QUAD_GROUPS];
    for (int group = 0; group < QUAD_GROUPS; group++) {
        next[group] = mesh.layout.starts[group];
        mesh.layout.starts[group + 1] = next[group] + mesher->counts[group];
    }
    mesh.quads = mem_resize(NULL, layout_total(&mesh.layout) * sizeof *mesh.quads);
    mesh.spots = mem_resize(NULL, layout_total(&mesh.layout) * sizeof *mesh.spots);
    array_each (placement, mesher->placements) {
        uint32_t front = next[group_of(placement->quad, false)]++;
        write_quad(mesher, placement, &mesh.quads[front]);
        mesh.spots[front] = spot_of(placement, false);
        if (placement->quad->two_sided) {
            uint32_t back = next[group_of(placement->quad, true)]++;
            mesh.quads[back] = quad_reverse(&mesh.quads[front]);
            mesh.spots[back] = spot_of(placement, true);
        }
    }
    mesh.layout.bounds = bounds_of(mesh.spots, layout_total(&mesh.layout));
    return mesh;
}

void mesh_free(Mesh *mesh) {
    free(mesh->quads);
    free(mesh->spots);
}

Mesh mesh_section(const Shapes *shapes, const Cells *cells, Cell section) {
    Mesher mesher = {.shapes = shapes, .cells = cells, .origin = {section.x * 16, section.y * 16, section.z * 16}};
    for (int y = 0; y < 16; y++)
        for (int z = 0; z < 16; z++)
            place_row(&mesher, y, z);
    Mesh mesh = mesher.placements ? write_mesh(&mesher) : (Mesh){0};
    arrfree(mesher.placements);
    arena_free(&mesher.arena);
    return mesh;
}
