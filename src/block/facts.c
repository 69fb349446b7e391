// Turns the rules of facts.txt into each state's facts and collision boxes.
#include "block/registry.h"

#include "base/array.h"

#include <stdlib.h>

typedef enum {
    VERB_CUBE,
    VERB_CLEAR,
    VERB_THIN,
    VERB_BOX,
    VERB_TURN,
    VERB_SEAL,
    VERB_EMIT,
    VERB_OPACITY,
    VERB_WATER,
    VERB_LAVA,
    VERB_COLOUR,
    VERB_TINT,
    VERB_OFFSET,
    VERB_AIR,
    VERB_INVISIBLE,
    VERB_PASSABLE,
    VERB_MERGES,
    VERB_COUNT
} Verb;

static const char *const VERBS[VERB_COUNT] = {"cube",   "clear",   "thin",      "box",      "turn",   "seal",
                                              "emit",   "opacity", "water",     "lava",     "colour", "tint",
                                              "offset", "air",     "invisible", "passable", "merges"};

// Sides are those of a block that faces north.
static const struct {
    const char *word;
    int value;
} NAMED_FIGURES[] = {{"down", FACE_DOWN},   {"up", FACE_UP},           {"front", FACE_NORTH},
                     {"back", FACE_SOUTH},  {"left", FACE_WEST},       {"right", FACE_EAST},
                     {"grass", TINT_GRASS}, {"foliage", TINT_FOLIAGE}, {"dry_foliage", TINT_DRY_FOLIAGE},
                     {"water", TINT_WATER}, {"xz", OFFSET_XZ},         {"xyz", OFFSET_XYZ}};

// For each facing, where the faces of a block that faces north end up.
static const Face TURNED[FACE_COUNT][FACE_COUNT] = {
    [FACE_DOWN] = {FACE_SOUTH, FACE_NORTH, FACE_DOWN, FACE_UP, FACE_WEST, FACE_EAST},
    [FACE_UP] = {FACE_NORTH, FACE_SOUTH, FACE_UP, FACE_DOWN, FACE_WEST, FACE_EAST},
    [FACE_NORTH] = {FACE_DOWN, FACE_UP, FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST},
    [FACE_SOUTH] = {FACE_DOWN, FACE_UP, FACE_SOUTH, FACE_NORTH, FACE_EAST, FACE_WEST},
    [FACE_WEST] = {FACE_DOWN, FACE_UP, FACE_WEST, FACE_EAST, FACE_SOUTH, FACE_NORTH},
    [FACE_EAST] = {FACE_DOWN, FACE_UP, FACE_EAST, FACE_WEST, FACE_NORTH, FACE_SOUTH},
};

enum { FIGURE_LIMIT = 16, CONDITION_LIMIT = 6, BOX_LIMIT = 8 };

typedef struct {
    Verb verb;
    float figures[FIGURE_LIMIT];
    int figure_count;
    Str picked_by; // the property whose number picks a figure
    struct {
        Str property, values;
    } conditions[CONDITION_LIMIT];
    int condition_count;
} Rule;

typedef struct FactGroup {
    NamePattern *patterns;
    Rule *rules;
} FactGroup;

typedef struct Collision {
    Box boxes[BOX_LIMIT];
    int count;
} Collision;

// A rule's conditions for one block: for each, a bit for every value that passes.
typedef struct {
    const PropertyDomain *properties[CONDITION_LIMIT];
    uint64_t passing[CONDITION_LIMIT];
    int count;
} Filter;

static bool parse_figure(Str word, float *out) {
    for (size_t i = 0; i < COUNT_OF(NAMED_FIGURES); i++) {
        if (str_is(word, NAMED_FIGURES[i].word)) {
            *out = (float)NAMED_FIGURES[i].value;
            return true;
        }
    }
    char *end;
    *out = strtof(word.ptr, &end);
    return end == word.ptr + word.len;
}

static bool parse_rule(Str text, Rule *rule) {
    Str word = {0};
    str_next_word(&text, &word);
    while (rule->verb < VERB_COUNT && !str_is(word, VERBS[rule->verb]))
        rule->verb++;
    while (str_next_word(&text, &word) && !str_is(word, "if")) {
        if (str_is(word, "by"))
            str_next_word(&text, &rule->picked_by);
        else if (rule->figure_count == FIGURE_LIMIT || !parse_figure(word, &rule->figures[rule->figure_count++]))
            return false;
    }
    for (int i = 0; str_next_word(&text, &word); rule->condition_count = ++i)
        if (i == CONDITION_LIMIT || !str_cut(word, '=', &rule->conditions[i].property, &rule->conditions[i].values))
            return false;
    return rule->verb < VERB_COUNT;
}

bool facts_take_entry(void *context, Str head, Str body) {
    Blocks *blocks = context;
    FactGroup group = {0};
    bool ok = true;
    for (Str word; str_next_word(&head, &word);)
        arrput(group.patterns, name_pattern(word));
    for (Str text; ok && str_next_field(&body, ';', &text);) {
        Rule rule = {0};
        ok = parse_rule(text, &rule);
        arrput(group.rules, rule);
    }
    arrput(blocks->fact_groups, group);
    return ok;
}

void facts_free(Blocks *blocks) {
    array_each (group, blocks->fact_groups) {
        arrfree(group->patterns);
        arrfree(group->rules);
    }
    arrfree(blocks->fact_groups);
}

// False if no state of the block can pass.
static bool filter_create(const Rule *rule, const BlockEntry *entry, Filter *filter) {
    filter->count = rule->condition_count;
    for (int i = 0; i < filter->count; i++) {
        filter->properties[i] = entry_property(entry, rule->conditions[i].property);
        filter->passing[i] = 0;
        if (!filter->properties[i])
            return false;
        for (Str rest = rule->conditions[i].values, value; str_next_field(&rest, '|', &value);) {
            int index = property_value_index(filter->properties[i], value);
            filter->passing[i] |= index < 0 ? 0 : UINT64_C(1) << index;
        }
    }
    return true;
}

static bool filter_passes(const Filter *filter, int offset) {
    for (int i = 0; i < filter->count; i++)
        if (!(filter->passing[i] >> property_index_at(filter->properties[i], offset) & 1))
            return false;
    return true;
}

static uint32_t pick_figure(const Rule *rule, const BlockEntry *entry, int offset) {
    const PropertyDomain *property = rule->picked_by.len ? entry_property(entry, rule->picked_by) : NULL;
    int64_t number = 0;
    if (property)
        str_to_int(str_from(property->values[property_index_at(property, offset)]), &number);
    bool listed = number >= 0 && number < rule->figure_count;
    return (uint32_t)rule->figures[listed || rule->figure_count == 0 ? number * listed : rule->figure_count - 1];
}

static void set_shape(StateFacts *facts, bool full, bool opaque, uint32_t opacity) {
    facts->full_cube = facts->solid = full;
    facts->opaque_cube = opaque;
    facts->opacity = (uint8_t)opacity;
    facts->sealed_faces = 0;
}

static void set_fluid(StateFacts *facts, Fluid fluid, uint32_t amount) {
    if (facts->opaque_cube)
        return;
    facts->fluid = (uint8_t)fluid;
    facts->fluid_amount = (uint8_t)amount;
    facts->opacity = facts->opacity ? facts->opacity : 1;
}

static void apply_rule(Blocks *blocks, const Rule *rule, const BlockEntry *entry, int offset) {
    BlockState state = (BlockState)(entry->block.first_state + offset);
    StateFacts *facts = &blocks->facts[state];
    uint32_t figure = pick_figure(rule, entry, offset);
    // clang-format off
    switch (rule->verb) {
    case VERB_CUBE: set_shape(facts, true, true, 15); break;
    case VERB_CLEAR: set_shape(facts, true, false, figure); break;
    case VERB_THIN: set_shape(facts, false, false, 0); break;
    case VERB_BOX: case VERB_TURN: facts->solid = true; break;
    case VERB_EMIT: facts->emission = (uint8_t)figure; break;
    case VERB_OPACITY: facts->opacity = (uint8_t)figure; break;
    case VERB_WATER: set_fluid(facts, FLUID_WATER, figure); break;
    case VERB_LAVA: set_fluid(facts, FLUID_LAVA, figure); break;
    case VERB_COLOUR: facts->tint = TINT_CONSTANT; facts->tint_rgb = figure; break;
    case VERB_TINT: facts->tint = (uint8_t)figure; break;
    case VERB_OFFSET: facts->offset = (uint8_t)figure; break;
    case VERB_AIR: facts->air = true; break;
    case VERB_INVISIBLE: facts->invisible = true; break;
    case VERB_PASSABLE: facts->solid = false; break;
    case VERB_MERGES: facts->hides_own_kind = true; break;
    // clang-format on
    default:
        for (int i = 0; i < rule->figure_count; i++) {
            Face side = (Face)rule->figures[i];
            facts->sealed_faces |=
                (uint8_t)(1 << (side <= FACE_UP ? side : TURNED[blocks_facing(blocks, state)][side]));
        }
    }
}

static bool group_covers(const FactGroup *group, const BlockEntry *entry, Str name) {
    return name_matches(group->patterns, name, entry->block.known);
}

void facts_apply(Blocks *blocks, const BlockEntry *entry) {
    Str name = name_without_namespace(str_from(entry->block.name));
    for (int offset = 0; offset < entry->block.state_count; offset++)
        set_shape(&blocks->facts[entry->block.first_state + offset], true, true, 15);
    array_each (group, blocks->fact_groups) {
        if (!group_covers(group, entry, name))
            continue;
        array_each (rule, group->rules) {
            Filter filter;
            if (!filter_create(rule, entry, &filter))
                continue;
            for (int offset = 0; offset < entry->block.state_count; offset++)
                if (filter_passes(&filter, offset))
                    apply_rule(blocks, rule, entry, offset);
        }
    }
}

static Box turned_box(const float sixteenths[6], Face facing) {
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        Face to = TURNED[facing][face_along(axis, true)];
        int new_axis = face_axis(to);
        bool mirrored = !face_is_positive(to);
        box.min[new_axis] = (mirrored ? 16 - sixteenths[axis + 3] : sixteenths[axis]) / 16;
        box.max[new_axis] = (mirrored ? 16 - sixteenths[axis] : sixteenths[axis + 3]) / 16;
    }
    return box;
}

static void find_collision(const Blocks *blocks, BlockState state, Collision *out) {
    const BlockEntry *entry = blocks->entries[state];
    Str name = name_without_namespace(str_from(entry->block.name));
    array_each (group, blocks->fact_groups) {
        if (!group_covers(group, entry, name))
            continue;
        array_each (rule, group->rules) {
            Filter filter;
            if ((rule->verb == VERB_BOX || rule->verb == VERB_TURN) && out->count < BOX_LIMIT &&
                filter_create(rule, entry, &filter) && filter_passes(&filter, state - entry->block.first_state))
                out->boxes[out->count++] =
                    turned_box(rule->figures, rule->verb == VERB_TURN ? blocks_facing(blocks, state) : FACE_NORTH);
        }
    }
    if (out->count == 0)
        out->boxes[out->count++] = (Box){{0, 0, 0}, {1, 1, 1}};
}

int blocks_collision(const Blocks *blocks, BlockState state, const Box **boxes) {
    *boxes = NULL;
    if (!blocks->facts[state].solid)
        return 0;
    LateFacts *late = blocks->late;
    pthread_mutex_lock(&late->lock);
    if (!late->collisions[state]) {
        late->collisions[state] = ARENA_NEW(&late->arena, Collision);
        find_collision(blocks, state, late->collisions[state]);
    }
    const Collision *collision = late->collisions[state];
    pthread_mutex_unlock(&late->lock);
    *boxes = collision->boxes;
    return collision->count;
}
