// Islands in the void: rock lies wherever the ground is above the underside.
#include "worldgen/noise.h"
#include "worldgen/realm.h"

enum { RIM = 57 };
enum { ISLANDS, WOODS, RAGGED, CRAGS };

static Survey survey_end(uint64_t seed, int x, int z) {
    float ragged = noise_flat(seed_branch(HOME_SEED, RAGGED), x, z, 11);
    float island = noise_fractal(seed_branch(seed, ISLANDS), x, z, 85, 3) - 0.2F - home_share(x, z);
    island = island < -0.04F ? -0.04F : island;
    return (Survey){
        .height = RIM + 18 * island,
        .roof = RIM - 80 * island * (1 + ragged),
        .ragged = ragged,
        .crags = noise_ridged(seed_branch(HOME_SEED, CRAGS), x, z, 20),
        .woods = home_share(x, z) < 1 ? ease(-0.1F, 0.4F, noise_flat(seed_branch(seed, WOODS), x, z, 60)) : 0,
    };
}

static void lay_ground(Plot *plot) {
    for (int z = 0; z < 16; z++)
        for (int x = 0; x < 16; x++)
            canvas_stack(&plot->canvas, x, z, (int)plot_ground(plot, x, z)->survey.roof, plot_height(plot, x, z),
                         MAT_END_STONE);
}

static Species choose_tree(const Ground *ground, float luck) {
    return ground->survey.height > ground->survey.roof + 2 + luck * 4 ? SPECIES_CHORUS : SPECIES_COUNT;
}

static const char *const BIOMES[] = {"the_end", "end_highlands", NULL};

static int choose_biome(const Ground *ground) {
    return ground->survey.woods > 0;
}

const Realm END_REALM = {
    .layout = "end.txt",
    .scene = "end",
    .biomes = BIOMES,
    .survey = survey_end,
    .lay_ground = lay_ground,
    .choose_tree = choose_tree,
    .choose_biome = choose_biome,
};
