#include "worldgen/caves.h"

#include "base/array.h"
#include "worldgen/noise.h"

#include <math.h>

enum { CAVE_BOTTOM = 24, CAVE_TOP = 52, LAVA_LEVEL = 32, ROOF_THICKNESS = 5, VEINS_PER_CHUNK = 12 };
enum { STEP = 4, ACROSS = 16 / STEP + 1 };
enum { COURSE = 100, DEPTH, GIRTH, WALLS, VEINS };

static const Odds ORES[] = {{MAT_COAL_ORE, 0.22F},    {MAT_IRON_ORE, 0.2F},      {MAT_COPPER_ORE, 0.14F},
                            {MAT_GOLD_ORE, 0.1F},     {MAT_REDSTONE_ORE, 0.07F}, {MAT_LAPIS_ORE, 0.07F},
                            {MAT_DIAMOND_ORE, 0.06F}, {MAT_EMERALD_ORE, 0.02F},  {MAT_GRANITE, 0}};

static void hollow_out(Canvas *canvas, int x, int y, int z) {
    if (y >= CAVE_BOTTOM && y < canvas->top && canvas->facts[canvas->cells[y][z][x]].solid)
        canvas_put(canvas, x, y, z, y < LAVA_LEVEL ? MAT_LAVA : MAT_CAVE_AIR);
}

// A wild tunnel follows the line where one noise is zero, at a height that another gives.
typedef struct {
    float offside; // blocks from that line, signed
    float middle, radius;
} Tunnel;

static Tunnel survey_tunnel(uint64_t seed, int x, int z) {
    float girth = noise_fractal(seed_branch(seed, GIRTH), x, z, 70, 3) - home_share(x, z) * 2;
    return (Tunnel){
        .offside = 110 * noise_fractal(seed_branch(seed, COURSE), x, z, 120, 2),
        .middle = 38 + 18 * noise_flat(seed_branch(seed, DEPTH), x, z, 80),
        .radius = 2.6F + 8 * girth,
    };
}

static Tunnel blend_tunnels(Tunnel a, Tunnel b, float share) {
    return (Tunnel){blend(a.offside, b.offside, share), blend(a.middle, b.middle, share),
                    blend(a.radius, b.radius, share)};
}

static bool dig_wild_column(Plot *plot, Tunnel tunnel, int x, int z) {
    float square = tunnel.radius * tunnel.radius - tunnel.offside * tunnel.offside * 0.6F;
    if (tunnel.radius < 1.5F || square < 1)
        return false;
    float half = sqrtf(square) + plot_ground(plot, x, z)->survey.ragged;
    int roof = plot_height(plot, x, z) - ROOF_THICKNESS;
    for (int y = (int)(tunnel.middle - half * 0.7F); y < (int)(tunnel.middle + half) && y < roof; y++)
        hollow_out(&plot->canvas, x, y, z);
    return true;
}

static bool dig_wild(Plot *plot) {
    Tunnel samples[ACROSS][ACROSS];
    for (int row = 0; row < ACROSS; row++)
        for (int i = 0; i < ACROSS; i++)
            samples[row][i] = survey_tunnel(plot->seed, plot->canvas.west + i * STEP, plot->canvas.north + row * STEP);
    bool dug = false;
    for (int z = 0; z < 16; z++)
        for (int x = 0; x < 16; x++) {
            const Tunnel *north = &samples[z / STEP][x / STEP], *south = &samples[z / STEP + 1][x / STEP];
            float east = (float)(x % STEP) / STEP;
            Tunnel tunnel = blend_tunnels(blend_tunnels(north[0], north[1], east),
                                          blend_tunnels(south[0], south[1], east), (float)(z % STEP) / STEP);
            dug |= dig_wild_column(plot, tunnel, x, z);
        }
    return dug;
}

static void dig_authored_column(Canvas *canvas, const Feature *cave, int x, int z) {
    const float squash = 1.3F, wear = cave->radius * 0.25F;
    Cell cell = {canvas->west + x, CAVE_BOTTOM, canvas->north + z};
    if (feature_distance(cave, cell, 0) > cave->radius + wear)
        return;
    for (; cell.y < canvas->top; cell.y++) {
        float outside = feature_distance(cave, cell, squash) - cave->radius;
        if (fabsf(outside) < wear)
            outside += 1.6F * wear * noise_solid(seed_branch(HOME_SEED, WALLS), cell.x, cell.y, cell.z, 6);
        if (outside < 0)
            hollow_out(canvas, x, cell.y, z);
        else if (outside > wear)
            cell.y += (int)((outside - wear) / squash); // no nearer cell can be inside
    }
}

static bool dig_authored(Plot *plot) {
    Canvas *canvas = &plot->canvas;
    bool dug = false;
    array_each (cave, plot->layout->features) {
        if (cave->kind != FEATURE_CAVE || !extents_meet(cave->extent, canvas_extent(canvas)))
            continue;
        Feature part;
        for (int z = 0; z < 16; z++)
            if (feature_near(cave, (Extent){canvas->west, canvas->north + z, canvas->west + 15, canvas->north + z},
                             &part))
                for (int x = 0; x < 16; x++)
                    dig_authored_column(canvas, &part, x, z);
        dug = true;
    }
    return dug;
}

// From the rock at `root`, upwards (1) or downwards (-1). It stops short of the far side.
static void grow_spike(Canvas *canvas, Cell root, int direction, int length, Material stem, Material tip) {
    for (int i = 1; i <= length; i++) {
        int y = root.y + i * direction;
        bool last = i == length || !canvas_has(canvas, root.x, y + 3 * direction, root.z, MAT_CAVE_AIR);
        canvas_put(canvas, root.x, y, root.z, last ? tip : stem);
        if (last)
            return;
    }
}

// `rock` is the roof (direction -1) or the floor (1) of a cave.
static void dress_rock(Plot *plot, Cell rock, int direction) {
    Canvas *canvas = &plot->canvas;
    uint64_t seed = seed_at(seed_branch(HOME_SEED, rock.y), canvas->west + rock.x, canvas->north + rock.z);
    float damp = plot_ground(plot, rock.x, rock.z)->survey.hue, luck = roll(&seed);
    bool roomy = canvas_has(canvas, rock.x, rock.y + 5 * direction, rock.z, MAT_CAVE_AIR);
    if (luck > 0.965F) {
        canvas_vein(canvas, rock, odds_pick(ORES, roll(&seed)), MAT_STONE, &seed);
    } else if (damp > 0.12F) {
        canvas_put(canvas, rock.x, rock.y, rock.z, MAT_MOSS_BLOCK);
        if (direction < 0 && roomy && luck < 0.09F)
            grow_spike(canvas, rock, direction, roll_between(&seed, 2, 6), MAT_CAVE_VINES_PLANT, MAT_GLOW_BERRIES);
        else if (direction > 0 && luck < 0.2F)
            canvas_put(canvas, rock.x, rock.y + 1, rock.z, MAT_SHORT_GRASS);
    } else if (damp < -0.05F && luck < 0.5F) {
        canvas_put(canvas, rock.x, rock.y, rock.z, MAT_DRIPSTONE_BLOCK);
        if (roomy && luck < 0.1F)
            grow_spike(canvas, rock, direction, roll_between(&seed, 1, 2),
                       direction < 0 ? MAT_STALACTITE : MAT_STALAGMITE,
                       direction < 0 ? MAT_STALACTITE_TIP : MAT_STALAGMITE_TIP);
    }
}

static bool row_has(const Canvas *canvas, int y, int z, Material material) {
    BlockState state = canvas->materials->states[material], found = 0;
    for (int x = 0; x < 16; x++)
        found |= canvas->cells[y][z][x] == state;
    return found;
}

static void dress_row(Plot *plot, int y, int z) {
    const Canvas *canvas = &plot->canvas;
    for (int x = 0; x < 16; x++) {
        if (!canvas_has(canvas, x, y, z, MAT_STONE))
            continue;
        if (canvas_has(canvas, x, y + 1, z, MAT_CAVE_AIR))
            dress_rock(plot, (Cell){x, y, z}, 1);
        else if (canvas_has(canvas, x, y - 1, z, MAT_CAVE_AIR))
            dress_rock(plot, (Cell){x, y, z}, -1);
    }
}

static void dress_caves(Plot *plot) {
    for (int y = LAVA_LEVEL - 1; y <= CAVE_TOP; y++)
        for (int z = 0; z < 16; z++)
            if (row_has(&plot->canvas, y + 1, z, MAT_CAVE_AIR) || row_has(&plot->canvas, y - 1, z, MAT_CAVE_AIR))
                dress_row(plot, y, z);
}

void caves_dig(Plot *plot) {
    bool wild = dig_wild(plot), authored = dig_authored(plot);
    if (wild || authored)
        dress_caves(plot);
    uint64_t seed = seed_branch(plot_seed(plot, 0, 0), VEINS);
    for (int i = 0; i < VEINS_PER_CHUNK; i++) {
        Cell centre;
        centre.x = roll_between(&seed, 0, 15);
        centre.z = roll_between(&seed, 0, 15);
        centre.y = roll_between(&seed, LAVA_LEVEL, CAVE_TOP);
        canvas_vein(&plot->canvas, centre, odds_pick(ORES, roll(&seed)), MAT_STONE, &seed);
    }
}
