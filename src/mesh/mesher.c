// Two steps: find the faces that show and count them by group, then write each straight to its place.
#include "mesh/mesher.h"

#include "base/array.h"
#include "mesh/fluid.h"
#include "mesh/shading.h"

#include <stdlib.h>

// What the quads of one block have in common.
typedef struct {
    uint32_t tint;
    uint8_t local[3];
    int16_t shift[3]; // of a plant, in OFFSET_UNITS
} Site;

typedef struct {
    const ShapeQuad *quad;
    uint32_t site;
} Placement;

typedef struct {
    const Shapes *shapes;
    const Cells *cells;
    Cell origin; // the section's lowest block
    Site *sites; // stb_ds arrays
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

// For the last site.
static inline void place(Mesher *mesher, const ShapeQuad *quad) {
    Placement *placement = arraddnptr(mesher->placements, 1);
    placement->quad = quad;
    placement->site = (uint32_t)arrlen(mesher->sites) - 1;
    mesher->counts[group_of(quad, false)]++;
    if (quad->two_sided)
        mesher->counts[group_of(quad, true)]++;
}

// The part of a block's side that its neighbour hides, or NULL.
static inline const SideMask *partial_cover(const Mesher *mesher, int index, const Shape *shape, Face face) {
    if (face == FACE_NONE || !(mesher->cells->kinds[index + face_stride(face)] & CELL_COVERS))
        return NULL;
    const Shape *other = shapes_get(mesher->shapes, mesher->cells->blocks.states[index + face_stride(face)]);
    return &(other->block == shape->block ? other->hides_alike : other->hides)[face_opposite(face)];
}

static void place_model(Mesher *mesher, int index, const Shape *shape, const ShapeModel *model) {
    unsigned open = model->cull_faces;
#pragma GCC unroll 6
    for (Face face = 0; face < FACE_COUNT; face++)
        open &= ~((unsigned)(mesher->cells->kinds[index + face_stride(face)] & CELL_OPAQUE) / CELL_OPAQUE << face);
    for (; open; open &= open - 1) {
        Face face = (Face)__builtin_ctz(open);
        const SideMask *cover = partial_cover(mesher, index, shape, face);
        for (int i = model->starts[face]; i < model->starts[face + 1]; i++)
            if (!cover || !side_covers(cover, &model->quads[i].area))
                place(mesher, &model->quads[i]);
    }
}

// The game's own scatter, so that a save's plants stand where its player saw them. The height of the block has no
// part in it, which keeps the halves of a tall plant together.
static void shift_plant(Offset offset, Cell cell, int16_t shift[3]) {
    uint64_t seed = cell_seed((Cell){cell.x, 0, cell.z});
    shift[0] = (int16_t)((int)(seed & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4);
    shift[2] = (int16_t)((int)(seed >> 8 & 15) * OFFSET_UNITS / 30 - OFFSET_UNITS / 4);
    if (offset == OFFSET_XYZ)
        shift[1] = (int16_t)(((int)(seed >> 4 & 15) - 15) * OFFSET_UNITS / 75);
}

static inline Site *add_site(Mesher *mesher, const StateFacts *facts, Cell local) {
    Site *site = arraddnptr(mesher->sites, 1);
    *site = (Site){.local = {(uint8_t)local.x, (uint8_t)local.y, (uint8_t)local.z}};
    site->tint = facts->tint ? blended_tint(mesher->cells, mesher->shapes->resources, facts, local) : WHITE;
    return site;
}

static void place_block(Mesher *mesher, Cell local) {
    int index = padded_index(local.x, local.y, local.z);
    const Shape *shape = shapes_get(mesher->shapes, mesher->cells->blocks.states[index]);
    const StateFacts *facts = cells_facts(mesher->cells, index);
    Cell cell = {mesher->origin.x + local.x, mesher->origin.y + local.y, mesher->origin.z + local.z};
    Site *site = add_site(mesher, facts, local);
    if (facts->offset)
        shift_plant(facts->offset, cell, site->shift);
    for (int part = 0; part < shape->model->part_count; part++) {
        const ModelChoice *choice = &shape->model->parts[part];
        ptrdiff_t chosen = choice->model_count > 1 ? model_choose(choice, cell) - choice->models : 0;
        place_model(mesher, index, shape, &shape->choices[part][chosen]);
    }
}

static void place_fluid(Mesher *mesher, Cell local) {
    int index = padded_index(local.x, local.y, local.z);
    const ShapeQuad *quads[FACE_COUNT];
    int count = fluid_quads(mesher->cells, mesher->shapes, index, &mesher->arena, quads);
    add_site(mesher, &(StateFacts){.tint = mesher->cells->kinds[index] & CELL_WATER ? TINT_WATER : TINT_NONE}, local);
    for (int i = 0; i < count; i++)
        place(mesher, quads[i]);
}

// The blocks of a row with a model, less the opaque ones that are walled in.
static unsigned exposed_blocks(const Cells *cells, int first) {
    CellRow own = cells_row(cells, first), shared = own;
#pragma GCC unroll 6
    for (Face face = 0; face < FACE_COUNT; face++)
        shared &= cells_row(cells, first + face_stride(face));
    return row_bits(own, CELL_MODEL) & ~row_bits(shared, CELL_OPAQUE);
}

// The cells of a row with this fluid, less those with more of it above and with it or a wall on every other side.
static inline unsigned exposed_fluid(const Cells *cells, int first, unsigned kind) {
    unsigned fluid = row_bits(cells_row(cells, first), kind), buried = fluid;
    for (Face face = 0; face < FACE_COUNT && buried; face++) {
        CellRow next = cells_row(cells, first + face_stride(face));
        buried &= row_bits(next, kind) | (face == FACE_UP ? 0 : row_bits(next, CELL_OPAQUE));
    }
    return fluid & ~buried;
}

static void place_row(Mesher *mesher, int y, int z) {
    const Cells *cells = mesher->cells;
    int first = padded_index(0, y, z);
    CellRow kinds = cells_row(cells, first);
    if (!((kinds[0] | kinds[1]) & EACH_CELL * (CELL_MODEL | CELL_WATER | CELL_LAVA)))
        return;
    for (unsigned row = exposed_blocks(cells, first); row; row &= row - 1)
        place_block(mesher, (Cell){__builtin_ctz(row), y, z});
    unsigned fluids = exposed_fluid(cells, first, CELL_WATER) | exposed_fluid(cells, first, CELL_LAVA);
    for (; fluids; fluids &= fluids - 1)
        place_fluid(mesher, (Cell){__builtin_ctz(fluids), y, z});
}

// One addition moves the first half to its block, and the second begins with the colour and the light.
typedef uint16_t HalfVertex __attribute__((vector_size(16)));

static inline void write_quad(const Mesher *mesher, const Site *site, const ShapeQuad *quad, PackedQuad *out) {
    const uint8_t *local = site->local;
    Shading shading;
    shade_quad(mesher->cells, &mesher->shapes->rules, padded_index(local[0], local[1], local[2]), quad,
               quad->tinted ? site->tint : WHITE, &shading);
    HalfVertex move = {(uint16_t)((mesher->origin.x & CELL_MASK) + local[0]), site->shift[0],
                       (uint16_t)((mesher->origin.y & CELL_MASK) + local[1]), site->shift[1],
                       (uint16_t)((mesher->origin.z & CELL_MASK) + local[2]), site->shift[2]};
#pragma GCC unroll 4
    for (unsigned i = 0; i < 4; i++) {
        unsigned from = (i + shading.turned) % 4;
        HalfVertex halves[2];
        memcpy(halves, &quad->packed.corners[from], sizeof halves);
        halves[0] += move;
        halves[1] |= (HalfVertex)(Words){shading.color[from], shading.light[from]};
        memcpy(&out->corners[i], halves, sizeof halves);
    }
}

static inline void write_spot(const Site *site, const ShapeQuad *quad, bool reversed, QuadSpot *out) {
    *out = quad->spot;
    memcpy(out->cell, site->local, sizeof out->cell);
    out->facing = (uint8_t)facing_of(quad, reversed);
}

// `touched` has a bit for each cell along each axis, from -1.
static Box bounds_of(const unsigned touched[3]) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = (float)(__builtin_ctz(touched[axis]) - 1);
        box.max[axis] = (float)(31 - __builtin_clz(touched[axis]));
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
    unsigned touched[3] = {0};
    array_each (placement, mesher->placements) {
        const Site *site = &mesher->sites[placement->site];
        const ShapeQuad *quad = placement->quad;
        uint32_t front = next[group_of(quad, false)]++;
        write_quad(mesher, site, quad, &mesh.quads[front]);
        write_spot(site, quad, false, &mesh.spots[front]);
        for (int axis = 0; axis < 3; axis++)
            touched[axis] |= (quad->spot.strays ? 7u : 2u) << site->local[axis];
        if (quad->two_sided) {
            uint32_t back = next[group_of(quad, true)]++;
            quad_reverse(&mesh.quads[front], &mesh.quads[back]);
            write_spot(site, quad, true, &mesh.spots[back]);
        }
    }
    mesh.layout.bounds = bounds_of(touched);
    return mesh;
}

void mesh_free(Mesh *mesh) {
    free(mesh->quads);
    free(mesh->spots);
}

Mesh mesh_section(const Shapes *shapes, const Cells *cells, Cell section) {
    Mesher mesher = {.shapes = shapes, .cells = cells, .origin = {section.x * 16, section.y * 16, section.z * 16}};
    arrsetcap(mesher.sites, 1024);
    arrsetcap(mesher.placements, 2048);
    for (int y = 0; y < 16; y++)
        for (int z = 0; z < 16; z++)
            place_row(&mesher, y, z);
    Mesh mesh = arrlen(mesher.placements) ? write_mesh(&mesher) : (Mesh){0};
    arrfree(mesher.sites);
    arrfree(mesher.placements);
    arena_free(&mesher.arena);
    return mesh;
}
