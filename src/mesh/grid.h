// The sections in the disc of chunks around the eye: what is known of each, and its mesh.
#pragma once

#include "base/array.h"
#include "mesh/links.h"
#include "mesh/mesh.h"
#include "mesh/spans.h"

// A choice and an order of one layer's quads, and what they were made for.
typedef struct {
    bool made, back_faces;
    uint64_t sight_stamp; // 0 if no quad was left out
    Cell eye;
    uint32_t count;
} QuadOrder;

// A mesh whose quads have gone to a page of the GPU's memory.
typedef struct {
    MeshLayout layout;
    QuadSpot *spots;
    int page;
    Span span; // in quads; the indices of the orders follow the vertices
    QuadOrder orders[LAYER_COUNT];
    uint64_t serial; // no two meshes share one
} StoredMesh;

typedef struct {
    Links links;
    bool has_blocks;
    SightMasks *masks;            // NULL for a section of nothing but walls
    _Atomic uint64_t sight_stamp; // 0 if no cell is seen; otherwise it changes when more of them are
    uint64_t revision;            // of the chunk, when it was meshed; 0 if it has not been
    StoredMesh *mesh;             // NULL if there are no quads
} GridSection;

typedef struct {
    int x, z;
    ChunkStatus status;    // as the world last gave it
    uint64_t surveyed;     // the revision that the sections' links are from
    int lowest;            // the y of sections[0]
    GridSection *sections; // stb_ds array
    bool in_range;
    bool busy; // a job is working on it
} GridColumn;

// A zeroed Grid is empty.
typedef struct {
    int radius, side;
    int centre_x, centre_z;
    int bottom, top;           // every section lies from the one up to the other
    GridColumn *columns;       // side x side, wrapping around
    ColumnOffset *by_distance; // stb_ds array of the disc; no column comes after one that it can hide
    uint64_t world_revision;   // when the columns were last read; 0 if some are new
    uint64_t world_edits;      // its count of edits then
    uint64_t version;          // changes when sections move in memory or their links change
    StoredMesh **dropped;      // stb_ds array of meshes that have left the grid, for its owner to release
} Grid;

// Drops the columns that fall out of range.
void grid_move(Grid *grid, int centre_x, int centre_z, int radius);
// Reads the status of each column that may have changed. Returns whether the world has been edited since the last time.
bool grid_read_world(Grid *grid, const World *world);
// Drops every column.
void grid_clear(Grid *grid);
// The owner must have released the meshes.
void grid_free(Grid *grid);

// NULL if it is out of range.
GridColumn *grid_column(const Grid *grid, int x, int z);
// NULL above and below the column's blocks.
static inline GridSection *column_section(const GridColumn *column, int y) {
    int index = y - column->lowest;
    return index >= 0 && index < arrlen(column->sections) ? &column->sections[index] : NULL;
}

// Frees an stb_ds array of sections without meshes.
void grid_free_survey(GridSection *sections);
// Takes over an stb_ds array of surveyed sections. They keep the meshes that they had until those are replaced.
void grid_set_survey(Grid *grid, GridColumn *column, ChunkStatus status, GridSection *sections);
void grid_set_mesh(Grid *grid, GridSection *section, uint64_t revision, StoredMesh *mesh);
// Asks for new surveys and meshes. The old ones serve until then.
void grid_outdate(Grid *grid);
