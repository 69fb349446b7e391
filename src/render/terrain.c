#include "render/terrain.h"

#include "base/os.h"
#include "mesh/builder.h"
#include "render/terrain_lists.h"

#include <stdlib.h>

// What a frame that does not wait for its meshes may spend on uploads: more for the first view.
static const double UPLOAD_SECONDS = 0.0015, FIRST_UPLOAD_SECONDS = 0.03;
// How long a frame may wait for the first view, which comes sooner if no half-made ones are drawn meanwhile.
static const double FIRST_VIEW_SECONDS = 0.2;
enum {
    NEAR_RADIUS = 2,     // chunks around the eye in which an edit shows in the same frame
    NEAR_MESH_LIMIT = 4, // sections there that a frame waits for when they have merely come into view
};

struct Terrain {
    TerrainParams params;
    TerrainStore *store;
    Builder *builder;
    Grid grid;
    Culler culler;
    TerrainLists lists;
    size_t quads_meshed;
    float meshed, progress; // shares: of the sections known to be needed; of the whole view
    bool edited;            // since the last frame
    bool streaming;         // the first view has been whole, or the eye has not stayed for it
};

static StoredMesh *store_mesh(void *context, Mesh *mesh) {
    Terrain *terrain = context;
    terrain->quads_meshed += layout_total(&mesh->layout);
    return store_add(terrain->store, mesh);
}

static void release_dropped(Terrain *terrain) {
    array_each (mesh, terrain->grid.dropped) {
        terrain->quads_meshed -= layout_total(&(*mesh)->layout);
        store_remove(terrain->store, *mesh);
    }
    array_clear(terrain->grid.dropped);
}

static void adopt_rules(Terrain *terrain, const MeshRules *rules) {
    terrain->params.rules = *rules;
    Shapes *shapes = shapes_create(terrain->params.blocks, terrain->params.resources, rules);
    builder_set_shapes(terrain->builder, &terrain->grid, shapes);
}

Terrain *terrain_create(const TerrainParams *params) {
    Terrain *terrain = MEM_NEW(Terrain);
    terrain->params = *params;
    terrain->store = store_create(params->software);
    terrain->builder = builder_create(&(BuilderParams){.world = params->world,
                                                       .jobs = params->jobs,
                                                       .for_sight = params->software,
                                                       .store = store_mesh,
                                                       .context = terrain});
    adopt_rules(terrain, &params->rules);
    return terrain;
}

void terrain_destroy(Terrain *terrain) {
    if (!terrain)
        return;
    builder_destroy(terrain->builder);
    grid_clear(&terrain->grid);
    release_dropped(terrain);
    grid_free(&terrain->grid);
    store_destroy(terrain->store);
    culler_free(&terrain->culler);
    lists_free(&terrain->lists);
    free(terrain);
}

void terrain_set_rules(Terrain *terrain, const MeshRules *rules) {
    const MeshRules *old = &terrain->params.rules;
    bool same = old->id_hash == rules->id_hash && old->old_lighting == rules->old_lighting &&
                old->separate_ao == rules->separate_ao && old->ambient_occlusion == rules->ambient_occlusion;
    adopt_rules(terrain, rules);
    if (!same)
        grid_outdate(&terrain->grid);
}

static bool is_near(const Grid *grid, const GridColumn *column) {
    return abs(column->x - grid->centre_x) <= NEAR_RADIUS && abs(column->z - grid->centre_z) <= NEAR_RADIUS;
}

// An edit beside the eye must show at once, and in all the chunks that it touches together.
static bool is_urgent(const Terrain *terrain, const TerrainView *view, const GridColumn *column) {
    return view->complete || (terrain->edited && is_near(&terrain->grid, column));
}

// Returns the share of the columns that were ready.
static float survey_columns(Terrain *terrain, const TerrainView *view) {
    Grid *grid = &terrain->grid;
    int ready = 0;
    array_each (offset, grid->by_distance) {
        GridColumn *column = grid_column(grid, grid->centre_x + offset->x, grid->centre_z + offset->z);
        bool urgent = is_urgent(terrain, view, column);
        if (column->status.revision && column->status.revision != column->surveyed)
            builder_survey(terrain->builder, column, urgent);
        ready += column->status.revision && (column->surveyed || urgent);
    }
    builder_run(terrain->builder, grid);
    return (float)ready / (float)arrlen(grid->by_distance);
}

static bool is_outdated(const ReachedSection *reached) {
    uint64_t revision = reached->column->status.revision;
    return revision && reached->section->revision != revision;
}

// Returns the share of the needed sections that were ready.
static float mesh_needed(Terrain *terrain, const TerrainView *view) {
    int missing = 0, near = 0;
    array_each (kept, terrain->culler.kept) {
        if (!is_outdated(kept->reached))
            continue;
        GridColumn *column = kept->reached->column;
        bool urgent = is_urgent(terrain, view, column) || (is_near(&terrain->grid, column) && near++ < NEAR_MESH_LIMIT);
        builder_mesh(terrain->builder, column, kept->reached->place.y, urgent);
        missing += !urgent;
    }
    builder_run(terrain->builder, &terrain->grid);
    return missing ? 1 - (float)missing / (float)arrlen(terrain->culler.kept) : 1;
}

// Meshes what the eye would see if it turned.
static void mesh_ahead(Terrain *terrain) {
    array_each (reached, terrain->culler.reach.sections)
        if (is_outdated(reached) && (reached->seen || reached->section->mesh))
            builder_mesh(terrain->builder, reached->column, reached->place.y, false);
    builder_run(terrain->builder, &terrain->grid);
}

// Asks for the work that the view lacks.
static void choose_sections(Terrain *terrain, const TerrainView *view) {
    float surveyed = survey_columns(terrain, view);
    culler_update(&terrain->culler, &terrain->params, view, &terrain->grid);
    terrain->meshed = mesh_needed(terrain, view);
    terrain->progress = surveyed * terrain->meshed;
}

static void await_first_view(Terrain *terrain, const TerrainView *view) {
    double deadline = os_seconds() + FIRST_VIEW_SECONDS;
    while (terrain->progress < 1 && os_seconds() < deadline) {
        builder_finish(terrain->builder, &terrain->grid);
        grid_read_world(&terrain->grid, terrain->params.world);
        choose_sections(terrain, view);
    }
}

void terrain_prepare(Terrain *terrain, const TerrainView *view) {
    Cell eye = cell_at(view->eye);
    const Grid *grid = &terrain->grid;
    terrain->streaming |= grid->columns && (grid->centre_x != eye.x >> 4 || grid->centre_z != eye.z >> 4);
    grid_move(&terrain->grid, eye.x >> 4, eye.z >> 4, view->distance);
    terrain->edited = grid_read_world(&terrain->grid, terrain->params.world);
    release_dropped(terrain);
    if (view->complete)
        builder_finish(terrain->builder, &terrain->grid);
    else
        builder_collect(terrain->builder, &terrain->grid, terrain->streaming ? UPLOAD_SECONDS : FIRST_UPLOAD_SECONDS);
    choose_sections(terrain, view);
    if (!terrain->streaming && world_progress(terrain->params.world) == 1)
        await_first_view(terrain, view);
    if (terrain->streaming && terrain->meshed == 1 && !view->complete)
        mesh_ahead(terrain);
    terrain->streaming |= terrain->progress == 1;
    lists_build(&terrain->lists, terrain->store, &terrain->culler);
}

bool terrain_has(const Terrain *terrain, TerrainPass pass, Layer layer) {
    return terrain->lists.draws[pass][layer].quad_count > 0;
}

void terrain_draw(Terrain *terrain, TerrainPass pass, Layer layer, GLuint program, GLenum primitive) {
    Point eye = terrain->culler.view.eye;
    Cell cell = cell_at(eye);
    glUniform3i(glGetUniformLocation(program, "vx_EyeCell"), cell.x, cell.y, cell.z);
    glUniform3f(glGetUniformLocation(program, "vx_EyeOffset"), (float)(eye.x - cell.x - 0.5),
                (float)(eye.y - cell.y - 0.5), (float)(eye.z - cell.z - 0.5));
    store_draw(terrain->store, &terrain->lists.draws[pass][layer], primitive);
}

uint64_t terrain_shadow_revision(const Terrain *terrain) {
    return terrain->lists.shadow_revision;
}

TerrainStats terrain_stats(const Terrain *terrain) {
    TerrainStats stats = {
        .quads_meshed = terrain->quads_meshed,
        .mesh_us_per_section = builder_seconds_per_mesh(terrain->builder) * 1e6,
        .progress = terrain->progress,
    };
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        stats.quads_drawn[i / LAYER_COUNT] += terrain->lists.draws[i / LAYER_COUNT][i % LAYER_COUNT].quad_count;
    return stats;
}
