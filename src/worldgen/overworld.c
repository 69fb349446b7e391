// Hills, seas, rivers and mountains, and what covers them.
#include "scene/sky.h"
#include "worldgen/caves.h"
#include "worldgen/noise.h"

#include <math.h>

enum { SPRUCE_LINE = 84, SNOW_LINE = 98, SUMMIT = 176, DEEPSLATE_TOP = 16, SOIL_DEPTH = 3 };
enum { CONTINENTS, HILLS, RANGES, RIDGES, CLIFFS, RIVERS, WOODS, CLIMATE, FLOWERS, HUE, RAGGED, CRAGS };

static float wild_height(uint64_t seed, int x, int z) {
    float continent = noise_fractal(seed_branch(seed, CONTINENTS), x, z, 330, 2) + 0.24F;
    float inland = ease(0, 0.25F, continent);
    float hills = noise_fractal(seed_branch(seed, HILLS), x, z, 75, 3);
    float height = SEA_LEVEL + continent * (continent < 0 ? 42 : 16) + (hills + 0.15F) * blend(5, 17, inland);
    height += 13 * inland * ease(0.27F, 0.31F, noise_flat(seed_branch(seed, CLIFFS), x, z, 170) + hills * 0.2F);
    float range = inland * ease(0.18F, 0.55F, noise_flat(seed_branch(seed, RANGES), x, z, 300));
    if (range > 0)
        height += range * blend(4, 72, noise_ridged(seed_branch(seed, RIDGES), x, z, 85));
    float river = fabsf(noise_flat(seed_branch(seed, RIVERS), x, z, 360) + hills * 0.07F) + range * 0.25F;
    return fminf(blend(fminf(height, SEA_LEVEL - 4), height, ease(0.004F, 0.085F, river)), SUMMIT);
}

static Survey survey_overworld(uint64_t seed, int x, int z) {
    float home = home_share(x, z);
    Survey survey = {
        .ragged = noise_flat(seed_branch(HOME_SEED, RAGGED), x, z, 13),
        .hue = noise_flat(seed_branch(HOME_SEED, HUE), x, z, 19),
    };
    if (home > 0) {
        survey.height = home * (68 + 9 * noise_fractal(seed_branch(HOME_SEED, HILLS), x, z, 60, 2));
        survey.crags = noise_ridged(seed_branch(HOME_SEED, CRAGS), x, z, 34);
        survey.woods = home * 0.05F;
    }
    if (home < 1) {
        float woods = 0.025F + 0.8F * ease(0.02F, 0.14F, noise_flat(seed_branch(seed, WOODS), x, z, 110));
        survey.height += (1 - home) * wild_height(seed, x, z);
        survey.woods += (1 - home) * woods;
        survey.flowers = (1 - home) * 0.25F * ease(0.2F, 0.45F, noise_flat(seed_branch(seed, FLOWERS), x, z, 45));
        survey.climate = (1 - home) * noise_flat(seed_branch(seed, CLIMATE), x, z, 260);
    }
    survey.height += survey.ragged * (0.8F + 4 * ease(SPRUCE_LINE, SNOW_LINE, survey.height));
    return survey;
}

static Species main_species(const Ground *ground) {
    const Survey *survey = &ground->survey;
    if (ground->species != SPECIES_COUNT)
        return ground->species;
    float climate = survey->climate + survey->ragged * 0.08F;
    if (climate < -0.22F || survey->height > SPRUCE_LINE + survey->ragged * 10)
        return SPECIES_SPRUCE;
    return climate > 0.38F ? SPECIES_CHERRY : climate > 0.17F ? SPECIES_BIRCH : SPECIES_OAK;
}

static bool is_snowy(const Survey *survey) {
    return survey->height > SNOW_LINE + survey->ragged * 12;
}

static Species choose_tree(const Ground *ground, float luck) {
    // What grows among each species, one tree in ten for each entry.
    static const Species COMPANIONS[SPECIES_COUNT][4] = {
        [SPECIES_OAK] = {SPECIES_GREAT_OAK, SPECIES_BIRCH, SPECIES_BIRCH, SPECIES_BUSH},
        [SPECIES_BIRCH] = {SPECIES_OAK, SPECIES_BIRCH, SPECIES_BIRCH, SPECIES_BUSH},
        [SPECIES_SPRUCE] = {SPECIES_BOULDER, SPECIES_SPRUCE, SPECIES_SPRUCE, SPECIES_SPRUCE},
        [SPECIES_CHERRY] = {SPECIES_AZALEA, SPECIES_AZALEA, SPECIES_AZALEA, SPECIES_BIRCH},
    };
    if (ground->survey.height < SEA_LEVEL + 1.6F || ground->survey.height > SNOW_LINE - 5)
        return SPECIES_COUNT;
    Species species = main_species(ground);
    return luck < 0.4F ? COMPANIONS[species][(int)(luck * 10)] : species;
}

typedef struct {
    Material top, below;
} Soil;

static Soil choose_soil(const Plot *plot, int x, int z) {
    static const Odds PAVING[] = {{MAT_COARSE_DIRT, 0.1F}, {MAT_GRAVEL, 0.05F}, {MAT_DIRT_PATH, 0}};
    const Ground *ground = plot_ground(plot, x, z);
    const Survey *survey = &ground->survey;
    float slope = plot_slope(plot, x, z);
    if (survey->height < SEA_LEVEL) {
        Material bed = survey->hue > 0.25F ? MAT_GRAVEL : survey->hue < -0.38F ? MAT_CLAY : MAT_SAND;
        return slope > 2 ? (Soil){MAT_STONE, MAT_STONE} : (Soil){bed, bed};
    }
    slope = survey->height < SEA_LEVEL + 4 ? 0 : slope; // low banks are earth, however steep
    if (ground->path) {
        uint64_t seed = seed_at(HOME_SEED, plot->canvas.west + x, plot->canvas.north + z);
        return (Soil){odds_pick(PAVING, roll(&seed)), MAT_DIRT};
    }
    if (is_snowy(survey))
        return (Soil){MAT_SNOW_BLOCK, slope < 2 + (survey->height - SNOW_LINE) / 8 ? MAT_SNOW_BLOCK : MAT_STONE};
    if (slope > blend(2.3F, 0.7F, ease(SPRUCE_LINE - 2, SNOW_LINE, survey->height)))
        return (Soil){MAT_STONE, MAT_STONE};
    if (survey->height < SEA_LEVEL + 0.9F + survey->hue * 3)
        return (Soil){MAT_SAND, MAT_SAND};
    bool needles = survey->woods > 0.5F && survey->ragged > 0.2F && main_species(ground) == SPECIES_SPRUCE;
    return (Soil){needles ? MAT_PODZOL : MAT_GRASS_BLOCK, slope > 1.6F ? MAT_STONE : MAT_DIRT};
}

// Bare rock shows wavering beds of different stone.
static void lay_strata(Plot *plot, int x, int z, int bottom, int top) {
    static const Odds BEDS[] = {{MAT_ANDESITE, 0.24F}, {MAT_TUFF, 0.12F}, {MAT_COBBLESTONE, 0.1F}, {MAT_STONE, 0}};
    const Survey *survey = &plot_ground(plot, x, z)->survey;
    int shift = (int)(64 + survey->ragged * 5 + survey->hue * 8);
    for (int y = bottom; y < top; y++) {
        uint64_t seed = seed_at(HOME_SEED, (y + shift) / 2, (plot->canvas.west + x + plot->canvas.north + z + y) >> 3);
        canvas_put(&plot->canvas, x, y, z, odds_pick(BEDS, roll(&seed)));
    }
}

static void lay_ground(Plot *plot) {
    Canvas *canvas = &plot->canvas;
    int lowest = SUMMIT;
    for (int i = 0; i < 256; i++)
        lowest = plot_height(plot, i & 15, i >> 4) < lowest ? plot_height(plot, i & 15, i >> 4) : lowest;
    canvas_fill(canvas, 0, 1, MAT_BEDROCK);
    canvas_fill(canvas, 1, DEEPSLATE_TOP, MAT_DEEPSLATE);
    canvas_fill(canvas, DEEPSLATE_TOP, lowest, MAT_STONE);
    for (int z = 0; z < 16; z++)
        for (int x = 0; x < 16; x++) {
            int height = plot_height(plot, x, z);
            Soil soil = choose_soil(plot, x, z);
            canvas_stack(canvas, x, z, lowest, height - SOIL_DEPTH, MAT_STONE);
            canvas_stack(canvas, x, z, height - SOIL_DEPTH, height - 1, soil.below);
            if (soil.below == MAT_STONE)
                lay_strata(plot, x, z, height - 1 - (int)plot_slope(plot, x, z), height);
            if (soil.top != MAT_STONE)
                canvas_put(canvas, x, height - 1, z, soil.top);
            canvas_stack(canvas, x, z, height, SEA_LEVEL, MAT_WATER);
        }
    caves_dig(plot);
}

static Material choose_flower(const Survey *survey, uint64_t *seed) {
    static const Material BY_HUE[] = {MAT_ALLIUM, MAT_CORNFLOWER, MAT_AZURE_BLUET, MAT_OXEYE_DAISY,
                                      MAT_POPPY,  MAT_DANDELION,  MAT_RED_TULIP,   MAT_PINK_TULIP};
    static const Material SHRUBS[] = {MAT_LILAC, MAT_ROSE_BUSH, MAT_PEONY};
    if (survey->woods > 0.1F && roll(seed) < 0.2F)
        return SHRUBS[roll_between(seed, 0, COUNT_OF(SHRUBS) - 1)];
    float shade = ease(-0.7F, 0.7F, survey->hue + (roll(seed) - 0.5F) * 0.35F);
    const int count = COUNT_OF(BY_HUE);
    return BY_HUE[(int)(shade * ((float)count - 0.01F))];
}

static Material choose_plant(const Ground *ground, uint64_t *seed) {
    static const Odds MEADOW[] = {{MAT_SHORT_GRASS, 0.13F}, {MAT_DANDELION, 0.003F}, {MAT_POPPY, 0.003F}, {MAT_AIR, 0}};
    static const Odds LUSH[] = {{MAT_SHORT_GRASS, 0.27F}, {MAT_TALL_GRASS, 0.035F}, {MAT_AIR, 0}};
    static const Odds GROVE[] = {{MAT_PETALS, 0.16F}, {MAT_SHORT_GRASS, 0.1F}, {MAT_AIR, 0}};
    static const Odds WOODLAND[] = {{MAT_SHORT_GRASS, 0.1F},
                                    {MAT_FERN, 0.07F},
                                    {MAT_LARGE_FERN, 0.012F},
                                    {MAT_LILY_OF_THE_VALLEY, 0.008F},
                                    {MAT_RED_MUSHROOM, 0.004F},
                                    {MAT_BROWN_MUSHROOM, 0.004F},
                                    {MAT_AIR, 0}};
    const Survey *survey = &ground->survey;
    if (roll(seed) < survey->flowers)
        return choose_flower(survey, seed);
    if (survey->woods > 0.3F)
        return odds_pick(main_species(ground) == SPECIES_CHERRY ? GROVE : WOODLAND, roll(seed));
    return odds_pick(survey->ragged > 0.22F && survey->woods > 0 ? LUSH : MEADOW, roll(seed));
}

static void decorate_water(Canvas *canvas, Cell bed, const Survey *survey, uint64_t *seed) {
    static const Odds WEEDS[] = {{MAT_SEAGRASS, 0.13F}, {MAT_TALL_SEAGRASS, 0.04F}, {MAT_AIR, 0}};
    int depth = SEA_LEVEL - bed.y;
    if (depth >= 6 && survey->ragged > 0.12F && roll(seed) < 0.09F) {
        int top = bed.y + roll_between(seed, depth / 3, depth - 3);
        for (Cell cell = bed; cell.y <= top; cell.y++)
            canvas_plant(canvas, cell, cell.y == top ? MAT_KELP : MAT_KELP_PLANT, MAT_WATER);
    } else if (depth >= 2 && depth <= 14) {
        canvas_plant(canvas, bed, odds_pick(WEEDS, roll(seed)), MAT_WATER);
    }
    if (depth <= 4 && survey->woods > 0.04F && survey->ragged < -0.12F && roll(seed) < 0.11F &&
        canvas_has(canvas, bed.x, SEA_LEVEL - 1, bed.z, MAT_WATER))
        canvas_plant(canvas, (Cell){bed.x, SEA_LEVEL, bed.z}, MAT_LILY_PAD, MAT_AIR);
}

// Whether a column beside this one is higher (1) or lower (-1), and if asked, also a path.
static bool has_step(const Plot *plot, Cell cell, int direction, bool on_path) {
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        Cell next = cell_step(cell, face);
        if ((plot_height(plot, next.x, next.z) - cell.y) * direction > 0 &&
            (!on_path || plot_ground(plot, next.x, next.z)->path))
            return true;
    }
    return false;
}

static void decorate_column(Plot *plot, int x, int z) {
    Canvas *canvas = &plot->canvas;
    const Ground *ground = plot_ground(plot, x, z);
    Cell cell = {x, plot_height(plot, x, z), z};
    uint64_t seed = plot_seed(plot, x, z);
    bool grassy =
        canvas_has(canvas, x, cell.y - 1, z, MAT_GRASS_BLOCK) || canvas_has(canvas, x, cell.y - 1, z, MAT_PODZOL);
    if (cell.y < SEA_LEVEL) {
        decorate_water(canvas, cell, &ground->survey, &seed);
    } else if (ground->path) {
        // Half steps, so that a path can be walked without jumping.
        if (has_step(plot, cell, 1, true) && canvas_has(canvas, x, cell.y, z, MAT_AIR)) {
            canvas_put(canvas, x, cell.y - 1, z, MAT_COARSE_DIRT);
            canvas_put(canvas, x, cell.y, z, MAT_COBBLESTONE_SLAB);
        }
    } else if (cell.y == SEA_LEVEL && ground->survey.ragged < -0.1F && has_step(plot, cell, -1, false)) {
        bool fertile = grassy || canvas_has(canvas, x, cell.y - 1, z, MAT_SAND);
        for (int top = cell.y + roll_between(&seed, -1, 3); fertile && cell.y < top; cell.y++)
            canvas_plant(canvas, cell, MAT_SUGAR_CANE, MAT_AIR);
    } else if (grassy) {
        canvas_plant(canvas, cell, choose_plant(ground, &seed), MAT_AIR);
    }
}

static void decorate(Plot *plot) {
    for (int z = 0; z < 16; z++)
        for (int x = 0; x < 16; x++)
            decorate_column(plot, x, z);
}

enum { PLAINS, RIVER, OCEAN, SLOPES, FOREST, BIRCH_FOREST, TAIGA, CHERRY_GROVE };
static const char *const BIOMES[] = {"plains", "river",        "ocean", "snowy_slopes", "forest", "birch_forest",
                                     "taiga",  "cherry_grove", NULL};

static int choose_biome(const Ground *ground) {
    static const int BY_SPECIES[SPECIES_COUNT] = {[SPECIES_OAK] = FOREST,
                                                  [SPECIES_BIRCH] = BIRCH_FOREST,
                                                  [SPECIES_SPRUCE] = TAIGA,
                                                  [SPECIES_CHERRY] = CHERRY_GROVE};
    const Survey *survey = &ground->survey;
    if (survey->height < SEA_LEVEL - 1)
        return survey->height < SEA_LEVEL - 14 ? OCEAN : RIVER;
    if (is_snowy(survey))
        return SLOPES;
    return survey->woods > 0.3F ? BY_SPECIES[main_species(ground)] : PLAINS;
}

const Realm OVERWORLD_REALM = {
    .layout = "overworld.txt",
    .scene = "village",
    .biomes = BIOMES,
    .survey = survey_overworld,
    .lay_ground = lay_ground,
    .choose_tree = choose_tree,
    .decorate = decorate,
    .choose_biome = choose_biome,
};
