// Opens the demo, and takes each chunk through the steps that all dimensions share.
#include "worldgen/worldgen.h"

#include "base/array.h"
#include "base/path.h"
#include "scene/settings.h"
#include "worldgen/noise.h"
#include "worldgen/realm.h"

#include <math.h>
#include <stdlib.h>

enum { TREE_SPACING = 7, BIOME_LIMIT = 16 };

static const float STEEPEST = 1.7F; // the slope that a tree can stand on

static const Realm *const REALMS[DIMENSION_COUNT] = {&OVERWORLD_REALM, &NETHER_REALM, &END_REALM};

typedef struct {
    Arena arena;
    const Realm *realm;
    const StateFacts *facts;
    uint64_t seed;
    Surveyor *surveyor;
    Materials materials;
    Trees trees;
    Layout layout;
    Biome biomes[BIOME_LIMIT];
} Generator;

static int floor_divide(int value, int divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

// Each square of a grid may hold one tree, somewhere inside it.
static void plant_square(const Realm *realm, Plot *plot, int column, int row) {
    bool home = home_share(column * TREE_SPACING, row * TREE_SPACING) >= 1;
    uint64_t seed = seed_at(seed_branch(home ? HOME_SEED : plot->seed, TREE_SPACING), column, row);
    int x = column * TREE_SPACING + roll_between(&seed, 0, TREE_SPACING - 3);
    int z = row * TREE_SPACING + roll_between(&seed, 0, TREE_SPACING - 3);
    if (!extents_meet(canvas_extent(&plot->canvas),
                      (Extent){x - TREE_REACH, z - TREE_REACH, x + TREE_REACH, z + TREE_REACH}))
        return;
    Ground ground = land_at(&plot->land, x, z);
    if (roll(&seed) >= ground.survey.woods)
        return;
    float height = ground.survey.height;
    float east = land_at(&plot->land, x + 1, z).survey.height, south = land_at(&plot->land, x, z + 1).survey.height;
    Species species = realm->choose_tree(&ground, roll(&seed));
    if (species == SPECIES_COUNT || fabsf(east - height) > STEEPEST || fabsf(south - height) > STEEPEST)
        return;
    const Blueprint *tree = &plot->trees->shapes[species][roll_between(&seed, 0, TREE_SHAPES - 1)];
    canvas_stamp(&plot->canvas, tree, (Cell){x, (int)height, z}, true);
}

static void plant_trees(const Realm *realm, Plot *plot) {
    Extent extent = plot->land.extent;
    for (int row = floor_divide(extent.north, TREE_SPACING); row * TREE_SPACING <= extent.south; row++)
        for (int column = floor_divide(extent.west, TREE_SPACING); column * TREE_SPACING <= extent.east; column++)
            plant_square(realm, plot, column, row);
}

static void place_buildings(Plot *plot) {
    Canvas *canvas = &plot->canvas;
    array_each (placement, plot->layout->placements) {
        if (!extents_meet(placement_extent(placement), canvas_extent(canvas)))
            continue;
        Cell anchor = placement->anchor;
        if (placement->on_ground)
            anchor.y = (int)land_at(&plot->land, anchor.x, anchor.z).survey.height;
        canvas_stamp(canvas, &placement->blueprint, anchor, placement->gentle);
    }
}

static void write_biomes(const Generator *generator, const Plot *plot, Chunk *chunk) {
    Biome biomes[SECTION_BIOMES];
    for (int i = 0; i < 16; i++)
        biomes[i] = generator->biomes[generator->realm->choose_biome(plot_ground(plot, i % 4 * 4 + 2, i / 4 * 4 + 2))];
    for (int i = 16; i < SECTION_BIOMES; i++)
        biomes[i] = biomes[i - 16];
    chunk_set_biomes(chunk, 0, biomes);
}

static Plot *plot_create(const Generator *generator, int west, int north) {
    Plot *plot = MEM_NEW(Plot);
    plot->seed = generator->seed;
    plot->layout = &generator->layout;
    plot->trees = &generator->trees;
    plot->canvas.materials = &generator->materials;
    plot->canvas.facts = generator->facts;
    plot->canvas.west = west;
    plot->canvas.north = north;
    land_survey(&plot->land, plot->layout, generator->surveyor, west, north);
    land_over(&plot->land, (Extent){west - 1, north - 1, west + 16, north + 16}, (Ground *)plot->ground);
    return plot;
}

static bool generate(void *context, int x, int z, Chunk *chunk) {
    const Generator *generator = context;
    Plot *plot = plot_create(generator, x * 16, z * 16);
    generator->realm->lay_ground(plot);
    plant_trees(generator->realm, plot);
    place_buildings(plot);
    if (generator->realm->decorate)
        generator->realm->decorate(plot);
    canvas_write(&plot->canvas, chunk);
    write_biomes(generator, plot, chunk);
    land_free(&plot->land);
    free(plot);
    return true;
}

static void close_generator(void *context) {
    Generator *generator = context;
    surveyor_destroy(generator->surveyor);
    layout_free(&generator->layout);
    arena_free(&generator->arena);
    free(generator);
}

static bool read_start(const char *data_folder, const char *scene, Diags *diags, Pose *start) {
    Settings settings = settings_default();
    settings.scene = scene;
    bool read = settings_apply_scene(&settings, data_folder, diags);
    *start = settings.pose;
    settings_free(&settings);
    return read;
}

bool worldgen_open(const WorldgenParams *params, Diags *diags, ChunkSource *out) {
    const Realm *realm = REALMS[params->dimension];
    Generator *generator = MEM_NEW(Generator);
    generator->realm = realm;
    generator->facts = blocks_facts(params->blocks);
    generator->seed = seed_branch((uint64_t)params->seed, 0);
    generator->surveyor = surveyor_create(realm->survey, generator->seed);
    materials_load(&generator->materials, params->blocks);
    trees_grow(&generator->trees, &generator->arena, params->blocks, params->dimension);
    for (int i = 0; realm->biomes[i]; i++)
        generator->biomes[i] = biome_find(str_from(realm->biomes[i]));

    LayoutParams layout = {
        .arena = &generator->arena,
        .blocks = params->blocks,
        .trees = &generator->trees,
        .dimension = params->dimension,
        .folder = path_join(&generator->arena, params->data_folder, "assets/demo"),
        .name = realm->layout,
    };
    Pose start;
    if (!layout_read(&layout, diags, &generator->layout) ||
        !read_start(params->data_folder, realm->scene, diags, &start)) {
        close_generator(generator);
        return false;
    }
    *out = (ChunkSource){.context = generator,
                         .load = generate,
                         .close = close_generator,
                         .dimension = params->dimension,
                         .start = start};
    return true;
}
