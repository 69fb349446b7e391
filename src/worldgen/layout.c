// Each line is a verb, perhaps a name, and whole numbers.
#include "worldgen/layout.h"

#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "base/path.h"

#include <limits.h>

enum { NUMBER_LIMIT = 96, MAGNITUDE_LIMIT = 4096, PLOT_MARGIN = 4 };

typedef struct {
    const LayoutParams *params;
    Diags *diags;
    Layout *layout;
    Map buildings; // by name
} Reader;

typedef struct Verb Verb;

typedef struct {
    const Verb *verb;
    Str name;
    int numbers[NUMBER_LIMIT];
    int count;
} Line;

struct Verb {
    const char *word;
    // Returns NULL, or what is wrong.
    const char *(*read)(Reader *reader, const Line *line);
    bool named;
    int numbers;    // before the points
    int point_size; // numbers to a point; 0 if it takes no points
    FeatureKind kind;
};

static Extent extent_around(const Cell *points, int count, int reach) {
    Extent extent = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    for (const Cell *point = points; point < points + count; point++) {
        extent.west = point->x - reach < extent.west ? point->x - reach : extent.west;
        extent.east = point->x + reach > extent.east ? point->x + reach : extent.east;
        extent.north = point->z - reach < extent.north ? point->z - reach : extent.north;
        extent.south = point->z + reach > extent.south ? point->z + reach : extent.south;
    }
    return extent;
}

static int reach_of(const Feature *feature) {
    return (int)(feature->radius * 1.3F) + 1; // edges are ragged
}

static void add_feature(Reader *reader, Feature feature) {
    feature.extent = extent_around(feature.points, feature.point_count, reach_of(&feature));
    arrput(reader->layout->features, feature);
}

bool feature_near(const Feature *feature, Extent area, Feature *out) {
    if (!extents_meet(feature->extent, area))
        return false;
    int reach = reach_of(feature) + 1; // the extent may cut off a buttress
    *out = *feature;
    while (out->point_count > 2 && !extents_meet(extent_around(out->points, 2, reach), area))
        out->points++, out->point_count--;
    while (out->point_count > 2 && !extents_meet(extent_around(out->points + out->point_count - 2, 2, reach), area))
        out->point_count--;
    out->extent = extents_overlap(feature->extent, extent_around(out->points, out->point_count, reach));
    return extents_meet(out->extent, area);
}

// The numbers are the width, then for some verbs the level, then for some the edge.
static const char *read_feature(Reader *reader, const Line *line) {
    const Verb *verb = line->verb;
    Feature feature = {
        .kind = verb->kind,
        .species = species_find(line->name, reader->params->dimension),
        .radius = (float)line->numbers[0] / 2,
        .level = verb->numbers > 1 ? (float)line->numbers[1] : 0,
        .edge = verb->numbers > 2 ? (float)line->numbers[2] : 1,
        .point_count = (line->count - verb->numbers) / verb->point_size,
    };
    if (verb->named && feature.species == SPECIES_COUNT)
        return "no such tree in this dimension";
    if (feature.radius <= 0 || feature.edge <= 0)
        return "widths and edges must be positive";
    Cell *points = ARENA_ARRAY(reader->params->arena, Cell, feature.point_count);
    for (int i = 0; i < feature.point_count; i++) {
        const int *point = &line->numbers[verb->numbers + i * verb->point_size];
        points[i] = verb->point_size == 3 ? (Cell){point[0], point[1], point[2]} : (Cell){point[0], 0, point[1]};
    }
    feature.points = points;
    add_feature(reader, feature);
    return NULL;
}

typedef struct {
    Blueprint drawn;
    Blueprint turned[4]; // made when first needed
} Building;

static Building *read_building(Reader *reader, Str name) {
    Arena *arena = reader->params->arena;
    const char *path = arena_printf(arena, "%s/buildings/%.*s.txt", reader->params->folder, STR_ARG(name));
    Building *building = ARENA_NEW(arena, Building);
    Text text = {0};
    bool read = os_read_file(path, &text, reader->diags) &&
                blueprint_parse(arena, reader->params->blocks, text_str(&text), path, reader->diags, &building->drawn);
    text_free(&text);
    return read ? building : NULL;
}

static const char *add_building(Reader *reader, Str name, int turns, Placement placement) {
    if (turns < 0 || turns > 3)
        return "turns run from 0 to 3";
    Building *building = map_get(&reader->buildings, name);
    building = building ? building : read_building(reader, name);
    if (!building)
        return "the building cannot be read";
    map_put(&reader->buildings, name, building);
    if (!building->turned[turns].cells)
        building->turned[turns] =
            blueprint_finish(reader->params->arena, reader->params->blocks, &building->drawn, turns);
    placement.blueprint = building->turned[turns];
    Extent extent = placement_extent(&placement);
    if (placement.on_ground && (extent.east - extent.west > TREE_REACH || extent.south - extent.north > TREE_REACH))
        return "too large to stand on the ground: give it a height with \"build\" or \"place\"";
    arrput(reader->layout->placements, placement);
    return NULL;
}

static const char *read_place(Reader *reader, const Line *line) {
    const int *n = line->numbers;
    return add_building(reader, line->name, n[3], (Placement){.anchor = {n[0], n[1], n[2]}});
}

static const char *read_build(Reader *reader, const Line *line) {
    const char *fault = read_place(reader, line);
    if (fault)
        return fault;
    Extent extent = placement_extent(&arrlast(reader->layout->placements));
    Cell corners[] = {{extent.west, 0, extent.north}, {extent.east, 0, extent.south}};
    add_feature(reader, (Feature){.kind = FEATURE_PLOT,
                                  .radius = PLOT_MARGIN,
                                  .edge = PLOT_MARGIN,
                                  .level = (float)line->numbers[1],
                                  .points = arena_copy(reader->params->arena, corners, sizeof corners),
                                  .point_count = 2});
    return NULL;
}

static const char *read_stand(Reader *reader, const Line *line) {
    const int *n = line->numbers;
    return add_building(reader, line->name, n[2], (Placement){.anchor = {n[0], 0, n[1]}, .on_ground = true});
}

static const char *read_tree(Reader *reader, const Line *line) {
    Species species = species_find(line->name, reader->params->dimension);
    const int *n = line->numbers;
    if (species == SPECIES_COUNT || n[2] < 0 || n[2] >= TREE_SHAPES)
        return "no such tree in this dimension";
    Placement tree = {reader->params->trees->shapes[species][n[2]], {n[0], 0, n[1]}, .on_ground = true, .gentle = true};
    arrput(reader->layout->placements, tree);
    return NULL;
}

static const char *read_column(Reader *reader, const Line *line) {
    const int *n = line->numbers;
    int reach = n[0] / 2, height = n[2] - n[1];
    if (n[0] < 1 || n[0] > BLUEPRINT_SIZE_LIMIT || height < 0 || height > BLUEPRINT_SIZE_LIMIT)
        return "the column is empty or too large";
    BlockState state = blocks_parse(reader->params->blocks, line->name);
    Blueprint column = blueprint_create(reader->params->arena, (Cell){-reach, 0, -reach}, (Cell){reach, height, reach});
    for (int i = 0; i < blueprint_volume(&column); i++) {
        Cell cell = blueprint_cell_at(&column, i);
        if (cell.x * cell.x + cell.z * cell.z <= reach * reach + reach / 2)
            column.cells[i] = state;
    }
    for (int i = 3; i < line->count; i += 2)
        arrput(reader->layout->placements, ((Placement){.blueprint = column, .anchor = {n[i], n[1], n[i + 1]}}));
    return NULL;
}

static const Verb VERBS[] = {
    {"land", read_feature, false, 3, 2, FEATURE_LAND},
    {"peak", read_feature, false, 2, 2, FEATURE_PEAK},
    {"roof", read_feature, false, 3, 2, FEATURE_ROOF},
    {"wood", read_feature, true, 2, 2, FEATURE_WOOD},
    {"flowers", read_feature, false, 2, 2, FEATURE_FLOWERS},
    {"path", read_feature, false, 1, 2, FEATURE_PATH},
    {"cave", read_feature, false, 1, 3, FEATURE_CAVE},
    {"build", read_build, true, .numbers = 4},
    {"place", read_place, true, .numbers = 4},
    {"stand", read_stand, true, .numbers = 3},
    {"tree", read_tree, true, .numbers = 3},
    {"column", read_column, true, .numbers = 3, .point_size = 2},
};

static const char *read_line(Reader *reader, Str text) {
    Str word, comment;
    str_cut(text, '#', &text, &comment);
    if (!str_next_word(&text, &word))
        return NULL;
    Line line = {.verb = VERBS};
    while (!str_is(word, line.verb->word))
        if (++line.verb == VERBS + COUNT_OF(VERBS))
            return "no such verb";
    if (line.verb->named)
        str_next_word(&text, &line.name);
    for (int64_t number; str_next_word(&text, &word); line.numbers[line.count++] = (int)number)
        if (line.count == NUMBER_LIMIT || !str_to_int(word, &number) || number < -MAGNITUDE_LIMIT ||
            number > MAGNITUDE_LIMIT)
            return "expected a short list of small whole numbers";
    int rest = line.count - line.verb->numbers, point_size = line.verb->point_size;
    if (point_size ? rest <= 0 || rest % point_size : rest != 0)
        return "too many or too few numbers";
    return line.verb->read(reader, &line);
}

bool layout_read(const LayoutParams *params, Diags *diags, Layout *out) {
    *out = (Layout){0};
    Reader reader = {.params = params, .diags = diags, .layout = out};
    Place place = IN_FILE(path_join(params->arena, params->folder, params->name));
    Text text = {0};
    bool read = os_read_file(place.file, &text, diags);
    const char *fault = NULL;
    for (Str rest = str_without_bom(text_str(&text)), line; !fault && str_next_line(&rest, &line); place.line++)
        fault = read_line(&reader, line);
    if (fault)
        diag_error(diags, "layout-invalid", place, "%s", fault);
    map_free(&reader.buildings);
    text_free(&text);
    return read && !fault;
}

void layout_free(Layout *layout) {
    arrfree(layout->features);
    arrfree(layout->placements);
}

Extent placement_extent(const Placement *placement) {
    const Blueprint *blueprint = &placement->blueprint;
    int west = placement->anchor.x + blueprint->low.x, north = placement->anchor.z + blueprint->low.z;
    return (Extent){west, north, west + blueprint->size.x - 1, north + blueprint->size.z - 1};
}
