#include "render/terrain.h"

#include "mesh/builder.h"
#include "render/terrain_cull.h"
#include "render/terrain_store.h"

#include <stdlib.h>

static const double UPLOAD_SECONDS = 0.0015; // in a frame that does not wait for its meshes
enum { EDIT_RADIUS = 2 };                    // chunks around the eye in which a change shows in the same frame

// What the quads of a section can reach: a model may stand a block proud of its cell.
static const Box SECTION_REACH = {{-1, -1, -1}, {17, 17, 17}};

struct Terrain {
    TerrainParams params;
    TerrainStore *store;
    Builder *builder;
    Grid grid;
    Reach reach;
    Culler culler;
    const ReachedSection **translucent; // stb_ds array of those in view, from near to far
    DrawList lists[TERRAIN_PASS_COUNT][LAYER_COUNT];
    uint64_t shadow_revision;
    size_t quads_meshed;
    float progress;
};

static StoredMesh *store_mesh(void *context, const Mesh *mesh) {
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
    terrain->builder = builder_create(
        &(BuilderParams){.world = params->world, .jobs = params->jobs, .store = store_mesh, .context = terrain});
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
    reach_free(&terrain->reach);
    arrfree(terrain->translucent);
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        draw_list_free(&terrain->lists[i / LAYER_COUNT][i % LAYER_COUNT]);
    free(terrain);
}

void terrain_set_rules(Terrain *terrain, const MeshRules *rules) {
    const MeshRules *old = &terrain->params.rules;
    bool same = old->id_hash == rules->id_hash && old->old_lighting == rules->old_lighting &&
                old->separate_ao == rules->separate_ao && old->ambient_occlusion == rules->ambient_occlusion;
    adopt_rules(terrain, rules);
    if (!same)
        grid_outdate_meshes(&terrain->grid);
}

// An edit beside the eye must show at once, and in all the chunks that it touches together.
static bool is_urgent(const Terrain *terrain, const GridColumn *column) {
    const Grid *grid = &terrain->grid;
    return terrain->culler.view.complete ||
           (abs(column->x - grid->centre_x) <= EDIT_RADIUS && abs(column->z - grid->centre_z) <= EDIT_RADIUS);
}

// Returns the share of the columns that were ready.
static float survey_columns(Terrain *terrain) {
    Grid *grid = &terrain->grid;
    int ready = 0;
    array_each (offset, grid->by_distance) {
        GridColumn *column = grid_column(grid, grid->centre_x + offset->x, grid->centre_z + offset->z);
        bool urgent = is_urgent(terrain, column);
        if (column->status.revision && column->status.revision != column->surveyed)
            builder_survey(terrain->builder, column, urgent);
        ready += column->status.revision && (column->surveyed || urgent);
    }
    builder_run(terrain->builder, grid);
    return (float)ready / (float)arrlen(grid->by_distance);
}

static bool is_needed(const Terrain *terrain, const ReachedSection *reached) {
    Box box = culler_locate(&terrain->culler, reached->place, &SECTION_REACH);
    return culler_keeps(&terrain->culler, TERRAIN_CAMERA, reached, &box) ||
           culler_keeps(&terrain->culler, TERRAIN_SHADOW, reached, &box);
}

static bool is_outdated(const ReachedSection *reached) {
    uint64_t revision = reached->column->status.revision;
    return revision && reached->section->revision != revision;
}

static void ask_for_mesh(Terrain *terrain, const ReachedSection *reached, bool urgent) {
    builder_mesh(terrain->builder, reached->column, reached->place.y, urgent);
}

// Returns the share of the needed sections that were ready. When they all are, a frame that need not wait goes on to
// those that the eye would see if it turned.
static float mesh_sections(Terrain *terrain) {
    int outdated = 0, missing = 0;
    array_each (reached, terrain->reach.sections) {
        if (!is_outdated(reached))
            continue;
        outdated++;
        if (is_needed(terrain, reached)) {
            bool urgent = is_urgent(terrain, reached->column);
            ask_for_mesh(terrain, reached, urgent);
            missing += !urgent;
        }
    }
    if (outdated && !missing && !terrain->culler.view.complete)
        array_each (reached, terrain->reach.sections)
            if (is_outdated(reached) && (reached->seen || reached->section->mesh) && !is_needed(terrain, reached))
                ask_for_mesh(terrain, reached, false);
    builder_run(terrain->builder, &terrain->grid);
    return missing ? 1 - (float)missing / (float)arrlen(terrain->reach.sections) : 1;
}

// Neighbouring groups become one run.
static void list_groups(Terrain *terrain, TerrainPass pass, Layer layer, const StoredMesh *mesh, unsigned facings) {
    const uint32_t *starts = &mesh->layout.starts[layer * FACINGS];
    Span run = {starts[0], 0};
    for (int facing = 0; facing < FACINGS; facing++) {
        uint32_t count = starts[facing + 1] - starts[facing];
        if (facings >> facing & 1 || !count) {
            run.count += count;
        } else {
            store_list_quads(terrain->store, &terrain->lists[pass][layer], mesh, run);
            run = (Span){starts[facing + 1], 0};
        }
    }
    store_list_quads(terrain->store, &terrain->lists[pass][layer], mesh, run);
}

static void list_for_camera(Terrain *terrain, const ReachedSection *reached, const Box *box) {
    const StoredMesh *mesh = reached->section->mesh;
    for (Layer layer = 0; layer < LAYER_TRANSLUCENT; layer++)
        if (layout_count(&mesh->layout, layer))
            list_groups(terrain, TERRAIN_CAMERA, layer, mesh, culler_facings(&terrain->culler, layer, box));
    if (layout_count(&mesh->layout, LAYER_TRANSLUCENT))
        arrput(terrain->translucent, reached);
}

static void list_for_shadow(Terrain *terrain, const StoredMesh *mesh) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        store_list_quads(terrain->store, &terrain->lists[TERRAIN_SHADOW][layer], mesh,
                         (Span){layout_start(&mesh->layout, layer), layout_count(&mesh->layout, layer)});
    terrain->shadow_revision += hash_bytes(HASH_START, &mesh->serial, sizeof mesh->serial);
}

static void list_translucent(Terrain *terrain) {
    Cell eye = cell_at(terrain->culler.view.eye);
    while (arrlen(terrain->translucent)) {
        const ReachedSection *reached = arrpop(terrain->translucent);
        Cell place = reached->place;
        store_sort(terrain->store, reached->section->mesh,
                   (Cell){eye.x - place.x * 16, eye.y - place.y * 16, eye.z - place.z * 16});
        store_list_sorted(terrain->store, &terrain->lists[TERRAIN_CAMERA][LAYER_TRANSLUCENT], reached->section->mesh);
    }
}

static void list_draws(Terrain *terrain) {
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        draw_list_clear(&terrain->lists[i / LAYER_COUNT][i % LAYER_COUNT]);
    terrain->shadow_revision = 0;
    array_each (reached, terrain->reach.sections) {
        const StoredMesh *mesh = reached->section->mesh;
        if (!mesh)
            continue;
        Box box = culler_locate(&terrain->culler, reached->place, &mesh->layout.bounds);
        if (culler_keeps(&terrain->culler, TERRAIN_CAMERA, reached, &box))
            list_for_camera(terrain, reached, &box);
        if (culler_keeps(&terrain->culler, TERRAIN_SHADOW, reached, &box))
            list_for_shadow(terrain, mesh);
    }
    list_translucent(terrain);
}

void terrain_prepare(Terrain *terrain, const TerrainView *view) {
    Cell eye = cell_at(view->eye);
    terrain->culler = culler_create(view, terrain->params.world, blocks_facts(terrain->params.blocks));
    grid_follow(&terrain->grid, terrain->params.world, eye.x >> 4, eye.z >> 4, view->distance);
    release_dropped(terrain);
    if (view->complete)
        builder_finish(terrain->builder, &terrain->grid);
    else
        builder_collect(terrain->builder, &terrain->grid, UPLOAD_SECONDS);
    float surveyed = survey_columns(terrain);
    reach_update(&terrain->reach, &terrain->grid, culler_reach_query(&terrain->culler));
    terrain->progress = surveyed * mesh_sections(terrain);
    list_draws(terrain);
}

bool terrain_has(const Terrain *terrain, TerrainPass pass, Layer layer) {
    return terrain->lists[pass][layer].quad_count > 0;
}

void terrain_draw(Terrain *terrain, TerrainPass pass, Layer layer, GLuint program) {
    Point eye = terrain->culler.view.eye;
    Cell cell = cell_at(eye);
    glUniform3i(glGetUniformLocation(program, "vx_EyeCell"), cell.x, cell.y, cell.z);
    glUniform3f(glGetUniformLocation(program, "vx_EyeOffset"), (float)(eye.x - cell.x - 0.5),
                (float)(eye.y - cell.y - 0.5), (float)(eye.z - cell.z - 0.5));
    store_draw(terrain->store, &terrain->lists[pass][layer]);
}

uint64_t terrain_shadow_revision(const Terrain *terrain) {
    return terrain->shadow_revision;
}

TerrainStats terrain_stats(const Terrain *terrain) {
    TerrainStats stats = {
        .quads_meshed = terrain->quads_meshed,
        .mesh_us_per_section = builder_seconds_per_mesh(terrain->builder) * 1e6,
        .progress = terrain->progress,
    };
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        stats.quads_drawn[i / LAYER_COUNT] += terrain->lists[i / LAYER_COUNT][i % LAYER_COUNT].quad_count;
    return stats;
}
