#include "worldgen/land.h"

#include "base/array.h"
#include "worldgen/noise.h"

#include <math.h>
#include <string.h>

// An edge this narrow is a cliff, and breaks into buttresses as a peak does.
enum { CLIFF_EDGE = 6 };

void land_survey(Land *land, const Layout *layout, Surveyor *surveyor, int west, int north) {
    land->extent = (Extent){west - LAND_MARGIN, north - LAND_MARGIN, west + 15 + LAND_MARGIN, north + 15 + LAND_MARGIN};
    for (int i = 0; i < 9; i++) {
        SurveyTile tile = surveyor_tile(surveyor, west / 16 + i % 3 - 1, north / 16 + i / 3 - 1);
        for (int row = 0; row < TILE_SIDE; row++)
            memcpy(&land->samples[i / 3 * TILE_SIDE + row][i % 3 * TILE_SIDE], tile.samples[row],
                   sizeof tile.samples[row]);
    }
    land->features = NULL;
    Feature part;
    array_each (feature, layout->features)
        if (feature->kind != FEATURE_CAVE && feature_near(feature, land->extent, &part))
            arrput(land->features, part);
}

void land_free(Land *land) {
    arrfree(land->features);
}

typedef float SurveyLanes __attribute__((vector_size(16)));

_Static_assert(sizeof(Survey) % sizeof(SurveyLanes) == 0, "no field may be left over");

// Every field of a Survey is a float, so four are blended at a time.
static inline Survey blend_samples(const Land *land, int x, int z) {
    unsigned across = x - land->extent.west + 16 - LAND_MARGIN, down = z - land->extent.north + 16 - LAND_MARGIN;
    float east = (float)(across % SURVEY_STEP) / SURVEY_STEP, south = (float)(down % SURVEY_STEP) / SURVEY_STEP;
    enum { PARTS = sizeof(Survey) / sizeof(SurveyLanes) };
    SurveyLanes corners[2][2][PARTS], blended[PARTS];
    for (int row = 0; row < 2; row++)
        memcpy(corners[row], &land->samples[down / SURVEY_STEP + row][across / SURVEY_STEP], sizeof corners[row]);
#pragma GCC unroll 2
    for (int i = 0; i < PARTS; i++) {
        SurveyLanes upper = corners[0][0][i] + (corners[0][1][i] - corners[0][0][i]) * east;
        SurveyLanes lower = corners[1][0][i] + (corners[1][1][i] - corners[1][0][i]) * east;
        blended[i] = upper + (lower - upper) * south;
    }
    Survey survey;
    memcpy(&survey, blended, sizeof survey);
    return survey;
}

static inline float clamp(float value, float low, float high) {
    value = value < low ? low : value;
    return value > high ? high : value;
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

static void lay_feature(const Feature *feature, Extent area, Ground *grounds) {
    Feature part;
    if (!feature_near(feature, area, &part))
        return;
    Extent both = extents_overlap(part.extent, area);
    for (int z = both.north; z <= both.south; z++)
        for (int x = both.west; x <= both.east; x++) {
            Ground *ground = &grounds[(z - area.north) * (area.east - area.west + 1) + x - area.west];
            float depth = depth_within(&part, x, z, ground->survey.ragged);
            if (depth > 0)
                apply_feature(&part, depth, ground);
        }
}

void land_over(const Land *land, Extent area, Ground *out) {
    Ground *next = out;
    for (int z = area.north; z <= area.south; z++)
        for (int x = area.west; x <= area.east; x++)
            *next++ = (Ground){.survey = blend_samples(land, x, z), .species = SPECIES_COUNT};
    array_each (feature, land->features)
        if (extents_meet(feature->extent, area))
            lay_feature(feature, area, out);
}

Ground land_at(const Land *land, int x, int z) {
    Ground ground;
    land_over(land, (Extent){x, z, x, z}, &ground);
    return ground;
}
