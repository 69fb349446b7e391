// Terrain meshes in a few large GL buffers, and the calls that draw parts of them.
#pragma once

#include "mesh/grid.h"

#include <glad/gl.h>

typedef struct TerrainStore TerrainStore;

TerrainStore *store_create(bool software);
void store_destroy(TerrainStore *store);

// Takes over the spots.
StoredMesh *store_add(TerrainStore *store, Mesh *mesh);
void store_remove(TerrainStore *store, StoredMesh *mesh);
// Keeps an order of a layer's quads, given as their numbers in the layer. Only a software store has room for orders of
// the layers that are not translucent.
void store_set_order(TerrainStore *store, StoredMesh *mesh, Layer layer, const uint32_t *numbers, uint32_t count);

// Runs of quads, in the order that they are to be drawn. A zeroed list is empty.
typedef struct {
    // stb_ds arrays, in the form that glMultiDrawElementsBaseVertex takes
    int *index_counts, *base_vertices;
    const void **index_offsets;
    struct DrawCall *calls;
    size_t quad_count;
} DrawList;

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);
// A list holds runs of one of these two kinds only.
void store_list_quads(const TerrainStore *store, DrawList *list, const StoredMesh *mesh, Span quads);
void store_list_order(const TerrainStore *store, DrawList *list, const StoredMesh *mesh, Layer layer);

void store_draw(const TerrainStore *store, const DrawList *list, GLenum primitive);

// A triangle with no area, laid out as the terrain is, so that the driver prepares the program in use for terrain.
void terrain_store_draw_nothing(GLenum primitive);
