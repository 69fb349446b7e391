// A lava sea between a rough floor and a dripping roof, which meet in pillars.
#include "worldgen/noise.h"
#include "worldgen/realm.h"

enum { LAVA_LEVEL = 32, TOP = 96 };
enum { FLOOR, ROOF, PILLARS, WOODS, CLIMATE, RAGGED, CRAGS, HUE, LAMPS };

static Survey survey_nether(uint64_t world_seed, int x, int z) {
    float home = home_share(x, z), wild = 1 - home;
    float ragged = noise_flat(seed_branch(HOME_SEED, RAGGED), x, z, 9);
    float floor = blend(noise_fractal(seed_branch(world_seed, FLOOR), x, z, 80, 2),
                        noise_fractal(seed_branch(HOME_SEED, FLOOR), x, z, 80, 2), home);
    float pillar = ease(0.36F, 0.62F, noise_flat(seed_branch(HOME_SEED, PILLARS), x, z, 37));
    pillar *= ease(40 * 40, 60 * 60, (float)x * (float)x + (float)z * (float)z);
    return (Survey){
        .height = 32 + 20 * floor + 9 * ease(0.2F, 0.26F, floor) + 2 * ragged + 34 * pillar,
        .roof = 72 + 24 * noise_fractal(seed_branch(HOME_SEED, ROOF), x, z, 44, 2) - 16 * ease(0.2F, 0.7F, ragged) -
                30 * pillar,
        .ragged = ragged,
        .crags = noise_ridged(seed_branch(HOME_SEED, CRAGS), x, z, 22),
        .woods = wild * 0.7F * ease(0.05F, 0.15F, noise_flat(seed_branch(world_seed, WOODS), x, z, 110)),
        .climate = noise_flat(seed_branch(world_seed, CLIMATE), x, z, 200),
        .hue = noise_flat(seed_branch(HOME_SEED, HUE), x, z, 30),
    };
}

enum { WASTES, CRIMSON_FOREST, WARPED_FOREST };
static const char *const BIOMES[] = {"nether_wastes", "crimson_forest", "warped_forest", NULL};

static int choose_biome(const Ground *ground) {
    if (ground->survey.woods < 0.2F)
        return WASTES;
    bool warped = ground->species == SPECIES_COUNT ? ground->survey.climate > 0.1F : ground->species == SPECIES_WARPED;
    return warped ? WARPED_FOREST : CRIMSON_FOREST;
}

static Species choose_tree(const Ground *ground, float luck) {
    static const Species BY_BIOME[] = {SPECIES_COUNT, SPECIES_CRIMSON, SPECIES_WARPED};
    bool has_room =
        ground->survey.height > LAVA_LEVEL + 1 && ground->survey.roof > ground->survey.height + 8 + luck * 8;
    return has_room ? BY_BIOME[choose_biome(ground)] : SPECIES_COUNT;
}

static Material choose_soil(const Plot *plot, int x, int z, uint64_t *seed) {
    static const Odds ROCK[] = {{MAT_NETHER_QUARTZ_ORE, 0.025F}, {MAT_NETHER_GOLD_ORE, 0.015F}, {MAT_NETHERRACK, 0}};
    static const Odds SHORE[] = {{MAT_MAGMA_BLOCK, 0.4F}, {MAT_BLACKSTONE, 0}};
    const Ground *ground = plot_ground(plot, x, z);
    int biome = choose_biome(ground);
    if (ground->survey.height < LAVA_LEVEL + 1 + ground->survey.ragged * 2)
        return odds_pick(SHORE, roll(seed));
    if (plot_slope(plot, x, z) < 2 && biome != WASTES)
        return biome == WARPED_FOREST ? MAT_WARPED_NYLIUM : MAT_CRIMSON_NYLIUM;
    if (plot_slope(plot, x, z) < 1 && ground->survey.hue > 0.2F)
        return MAT_SOUL_SAND;
    return odds_pick(ROCK, roll(seed));
}

// A cluster keeps within its chunk.
static void hang_glowstone(Plot *plot) {
    Canvas *canvas = &plot->canvas;
    uint64_t seed = seed_at(seed_branch(HOME_SEED, LAMPS), canvas->west, canvas->north);
    int x = roll_between(&seed, 2, 13), z = roll_between(&seed, 2, 13);
    const Survey *survey = &plot_ground(plot, x, z)->survey;
    if (roll(&seed) < 0.7F && survey->roof > survey->height + 14)
        canvas_stamp(canvas, &plot->trees->shapes[SPECIES_GLOWSTONE][roll_between(&seed, 0, TREE_SHAPES - 1)],
                     (Cell){canvas->west + x, (int)survey->roof - 1, canvas->north + z}, true);
}

static void lay_ground(Plot *plot) {
    Canvas *canvas = &plot->canvas;
    canvas_fill(canvas, 0, 1, MAT_BEDROCK);
    canvas_fill(canvas, 1, TOP, MAT_NETHERRACK);
    for (int z = 0; z < 16; z++)
        for (int x = 0; x < 16; x++) {
            int floor = plot_height(plot, x, z), roof = (int)plot_ground(plot, x, z)->survey.roof;
            if (floor >= roof)
                continue;
            uint64_t seed = plot_seed(plot, x, z);
            canvas_put(canvas, x, floor - 1, z, choose_soil(plot, x, z, &seed));
            canvas_stack(canvas, x, z, floor, roof, MAT_AIR);
            canvas_stack(canvas, x, z, floor, LAVA_LEVEL, MAT_LAVA);
        }
    canvas_fill(canvas, TOP - 1, TOP, MAT_BEDROCK);
    hang_glowstone(plot);
}

static void hang_vines(Canvas *canvas, Cell roof, int length) {
    for (int i = 1; i <= length; i++)
        canvas_plant(canvas, (Cell){roof.x, roof.y - i, roof.z},
                     i == length ? MAT_WEEPING_VINES : MAT_WEEPING_VINES_PLANT, MAT_AIR);
}

static void decorate(Plot *plot) {
    static const struct {
        Material soil;
        Odds growth[3];
    } COVER[] = {
        {MAT_NETHERRACK, {{MAT_FIRE, 0.014F}}},
        {MAT_SOUL_SAND, {{MAT_SOUL_FIRE, 0.025F}}},
        {MAT_CRIMSON_NYLIUM, {{MAT_CRIMSON_ROOTS, 0.16F}, {MAT_CRIMSON_FUNGUS, 0.04F}}},
        {MAT_WARPED_NYLIUM, {{MAT_WARPED_ROOTS, 0.16F}, {MAT_WARPED_FUNGUS, 0.04F}}},
    };
    for (int i = 0; i < 256; i++) {
        Cell cell = {i & 15, plot_height(plot, i & 15, i >> 4), i >> 4};
        const Ground *ground = plot_ground(plot, cell.x, cell.z);
        uint64_t seed = seed_branch(plot_seed(plot, cell.x, cell.z), 1);
        for (size_t kind = 0; kind < COUNT_OF(COVER); kind++)
            if (canvas_has(&plot->canvas, cell.x, cell.y - 1, cell.z, COVER[kind].soil))
                canvas_plant(&plot->canvas, cell, odds_pick(COVER[kind].growth, roll(&seed)), MAT_AIR);
        if (choose_biome(ground) == CRIMSON_FOREST && roll(&seed) < 0.03F)
            hang_vines(&plot->canvas, (Cell){cell.x, (int)ground->survey.roof, cell.z}, roll_between(&seed, 3, 11));
    }
}

const Realm NETHER_REALM = {
    .layout = "nether.txt",
    .scene = "nether",
    .biomes = BIOMES,
    .survey = survey_nether,
    .lay_ground = lay_ground,
    .choose_tree = choose_tree,
    .decorate = decorate,
    .choose_biome = choose_biome,
};
