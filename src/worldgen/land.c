#include "worldgen/land.h"

#include "base/array.h"
#include "worldgen/noise.h"

#include <math.h>

// An edge this narrow is a cliff, and breaks into buttresses as a peak does.
enum { CLIFF_EDGE = 6 };

void land_survey(Land *land, const Layout *layout, Survey (*survey)(uint64_t seed, int x, int z), uint64_t seed,
                 int west, int north) {
    land->extent = (Extent){west - LAND_MARGIN, north - LAND_MARGIN, west + 15 + LAND_MARGIN, north + 15 + LAND_MARGIN};
    for (int row = 0; row < LAND_SAMPLES; row++)
        for (int column = 0; column < LAND_SAMPLES; column++)
            land->samples[row][column] =
                survey(seed, land->extent.west + column * LAND_STEP, land->extent.north + row * LAND_STEP);
    land->features = NULL;
    array_each (feature, layout->features)
        if (feature->kind != FEATURE_CAVE && extents_meet(feature->extent, land->extent))
            arrput(land->features, feature);
}

void land_free(Land *land) {
    arrfree(land->features);
}

static inline Survey blend_surveys(Survey a, Survey b, float share) {
    return (Survey){blend(a.height, b.height, share),   blend(a.roof, b.roof, share),
                    blend(a.ragged, b.ragged, share),   blend(a.crags, b.crags, share),
                    blend(a.woods, b.woods, share),     blend(a.climate, b.climate, share),
                    blend(a.flowers, b.flowers, share), blend(a.hue, b.hue, share)};
}

static inline float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static inline float distance_to_line(const Feature *feature, Cell cell, float stretch) {
    float nearest = INFINITY;
    for (int i = feature->point_count > 1; i < feature->point_count; i++) {
        Cell a = feature->points[i ? i - 1 : 0], b = feature->points[i];
        float x = (float)(cell.x - a.x), y = stretch > 0 ? (float)(cell.y - a.y) * stretch : 0,
              z = (float)(cell.z - a.z);
        if (i > 0) {
            float dx = (float)(b.x - a.x), dy = stretch > 0 ? (float)(b.y - a.y) * stretch : 0, dz = (float)(b.z - a.z);
            float along = clamp((x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz + 1e-6F), 0, 1);
            x -= along * dx, y -= along * dy, z -= along * dz;
        }
        float square = x * x + y * y + z * z;
        nearest = square < nearest ? square : nearest;
    }
    return sqrtf(nearest);
}

float feature_distance(const Feature *feature, Cell cell, float stretch) {
    return distance_to_line(feature, cell, stretch);
}

static float distance_outside_box(const Feature *feature, int x, int z) {
    Cell low = feature->points[0], high = feature->points[1];
    float dx = (float)x - clamp((float)x, (float)low.x, (float)high.x);
    float dz = (float)z - clamp((float)z, (float)low.z, (float)high.z);
    return sqrtf(dx * dx + dz * dz);
}

// How far inside its rim a column lies. Negative outside.
static float depth_within(const Feature *feature, int x, int z, float ragged) {
    if (feature->kind == FEATURE_PLOT)
        return feature->radius - distance_outside_box(feature, x, z);
    float wear = clamp(ragged, -0.6F, 0.6F) * clamp(feature->radius * 0.4F, 0, 6);
    if (feature->kind == FEATURE_PEAK || (feature->kind == FEATURE_LAND && feature->edge <= CLIFF_EDGE))
        wear += 1.6F * (roll(&(uint64_t){seed_at(0, (x + (z >> 1 & 1)) >> 1, z >> 1)}) - 0.5F);
    return feature->radius + wear - distance_to_line(feature, (Cell){x, 0, z}, 0);
}

static void apply_feature(const Feature *feature, float depth, Ground *ground) {
    Survey *survey = &ground->survey;
    float share = ease(0, feature->edge, depth), inwards = depth / feature->radius;
    switch (feature->kind) {
    case FEATURE_PLOT:
        survey->woods = 0;
        // fall through
    case FEATURE_LAND:
        survey->height = blend(survey->height, feature->level + 0.5F, share);
        break;
    case FEATURE_PEAK:
        if (survey->height < feature->level)
            survey->height = blend(survey->height, feature->level,
                                   inwards * blend(0.5F, 1, inwards) * blend(0.72F, 1.05F, survey->crags));
        break;
    case FEATURE_ROOF:
        survey->roof = blend(survey->roof, feature->level + survey->ragged * 10, share);
        break;
    case FEATURE_WOOD:
        survey->woods = feature->level / 100;
        ground->species = feature->species;
        break;
    case FEATURE_FLOWERS:
        survey->flowers = feature->level / 100 * ease(0, 0.5F, inwards);
        break;
    case FEATURE_PATH:
        survey->woods = 0;
        ground->path = true;
        break;
    case FEATURE_CAVE:
        break;
    }
}

Ground land_at(const Land *land, int x, int z) {
    int across = x - land->extent.west, down = z - land->extent.north;
    const Survey *north = &land->samples[down / LAND_STEP][across / LAND_STEP];
    const Survey *south = &land->samples[down / LAND_STEP + 1][across / LAND_STEP];
    float east = (float)(across % LAND_STEP) / LAND_STEP;
    Ground ground = {.species = SPECIES_COUNT};
    ground.survey = blend_surveys(blend_surveys(north[0], north[1], east), blend_surveys(south[0], south[1], east),
                                  (float)(down % LAND_STEP) / LAND_STEP);
    array_each (feature, land->features) {
        if (!extents_meet((*feature)->extent, (Extent){x, z, x, z}))
            continue;
        float depth = depth_within(*feature, x, z, ground.survey.ragged);
        if (depth > 0)
            apply_feature(*feature, depth, &ground);
    }
    return ground;
}
