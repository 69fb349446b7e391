#include "formats/numeric.h"

#include "block/shape.h"
#include "world/chunk.h"

#include <stdio.h>

// One block being completed.
typedef struct {
    Blocks *blocks;
    const Surroundings *surroundings;
    Cell cell;
    BlockState state;
} Site;

static BlockState state_at(const Site *site, Cell cell) {
    return site->surroundings->at(site->surroundings->context, cell);
}

static BlockState beside(const Site *site, Face face) {
    return state_at(site, cell_step(site->cell, face));
}

static bool named(const Blocks *blocks, BlockState state, const char *ending) {
    return str_ends(str_from(blocks_block(blocks, state)->name), ending);
}

static bool same_block(const Site *site, BlockState other) {
    return blocks_block(site->blocks, other) == blocks_block(site->blocks, site->state);
}

static void set(Site *site, const char *property, const char *value) {
    site->state = blocks_with(site->blocks, site->state, property, value);
}

static void set_flag(Site *site, const char *property, bool value) {
    set(site, property, value ? "true" : "false");
}

// Keeps the properties that the two blocks share.
static BlockState become(Blocks *blocks, BlockState state, const char *first, const char *second) {
    Text name = {0};
    text_printf(&name, "%s%s", first, second);
    const Block *block = blocks_find(blocks, text_str(&name));
    text_free(&name);
    if (!block || !block->known)
        return state;
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    BlockState result = block->default_state;
    for (int i = blocks_properties(blocks, state, properties); i-- > 0;)
        result = blocks_with(blocks, result, properties[i].name, properties[i].value);
    return result;
}

static void complete_shape(Site *site) {
    BlockState around[FACE_COUNT];
    for (Face face = 0; face < FACE_COUNT; face++)
        around[face] = beside(site, face);
    site->state = blocks_shape(site->blocks, site->state, around);
}

static void complete_snowy(Site *site) {
    BlockState above = beside(site, FACE_UP);
    if (above != STATE_AIR)
        set_flag(site, "snowy", named(site->blocks, above, ":snow") || named(site->blocks, above, ":snow_block"));
}

static void complete_door(Site *site) {
    static const char *const KEPT_BY[2][2] = {{"hinge", "powered"}, {"facing", "open"}};
    bool upper = blocks_property_is(site->blocks, site->state, "half", "upper");
    BlockState other = beside(site, upper ? FACE_DOWN : FACE_UP);
    for (int i = 0; i < 2 && same_block(site, other); i++)
        set(site, KEPT_BY[upper][i], blocks_property(site->blocks, other, KEPT_BY[upper][i]));
}

static void complete_tall_plant(Site *site) {
    BlockState below = beside(site, FACE_DOWN);
    if (blocks_property_is(site->blocks, site->state, "half", "upper") && !blocks_facts(site->blocks)[below].solid &&
        blocks_property_is(site->blocks, below, "half", "lower"))
        site->state = blocks_with(site->blocks, below, "half", "upper");
}

static void complete_gate(Site *site) {
    Face left = face_left(blocks_facing(site->blocks, site->state));
    set_flag(site, "in_wall",
             named(site->blocks, beside(site, left), "_wall") ||
                 named(site->blocks, beside(site, face_opposite(left)), "_wall"));
}

static void complete_chest(Site *site) {
    Face left = face_left(blocks_facing(site->blocks, site->state));
    if (beside(site, left) == site->state)
        set(site, "type", "right");
    else if (beside(site, face_opposite(left)) == site->state)
        set(site, "type", "left");
}

static void complete_stem(Site *site) {
    bool melon = named(site->blocks, site->state, "melon_stem");
    for (Face face = FACE_NORTH; face < FACE_COUNT && blocks_property_is(site->blocks, site->state, "age", "7");
         face++) {
        if (named(site->blocks, beside(site, face), melon ? ":melon" : "pumpkin")) {
            site->state = become(site->blocks, site->state, "attached_", melon ? "melon_stem" : "pumpkin_stem");
            set(site, "facing", block_side_name(face));
        }
    }
}

static void complete_chorus(Site *site) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        BlockState other = beside(site, face);
        set_flag(site, block_side_name(face),
                 same_block(site, other) || named(site->blocks, other, ":chorus_flower") ||
                     (face == FACE_DOWN && named(site->blocks, other, ":end_stone")));
    }
}

static void complete_tripwire(Site *site) {
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        BlockState other = beside(site, face);
        set_flag(site, block_side_name(face), same_block(site, other) || named(site->blocks, other, ":tripwire_hook"));
    }
}

static bool is_opaque(const Site *site, BlockState state) {
    return blocks_facts(site->blocks)[state].opaque_cube;
}

static void complete_vine(Site *site) {
    set_flag(site, "up", is_opaque(site, beside(site, FACE_UP)));
}

static void complete_fire(Site *site) {
    if (blocks_facts(site->blocks)[beside(site, FACE_DOWN)].solid)
        return;
    for (Face face = FACE_UP; face < FACE_COUNT; face++)
        set_flag(site, block_side_name(face), blocks_facts(site->blocks)[beside(site, face)].solid);
}

static void complete_repeater(Site *site) {
    Face left = face_left(blocks_facing(site->blocks, site->state));
    const Face sides[] = {left, face_opposite(left)};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        BlockState other = beside(site, sides[i]);
        if ((same_block(site, other) || named(site->blocks, other, ":comparator")) &&
            blocks_facing(site->blocks, other) == sides[i] &&
            blocks_property_is(site->blocks, other, "powered", "true"))
            set_flag(site, "locked", true);
    }
}

static bool takes_wire(const Blocks *blocks, BlockState state, Face face) {
    static const char *const SOURCES[] = {":redstone_wire",  ":redstone_torch", ":redstone_wall_torch",
                                          ":redstone_block", ":lever",          "_button",
                                          "_pressure_plate", ":comparator",     ":daylight_detector",
                                          ":detector_rail",  ":trapped_chest",  ":tripwire_hook"};
    if (named(blocks, state, ":repeater"))
        return face_axis(blocks_facing(blocks, state)) == face_axis(face);
    if (named(blocks, state, ":observer"))
        return blocks_facing(blocks, state) == face;
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        if (named(blocks, state, SOURCES[i]))
            return true;
    return false;
}

static const char *wire_link(const Site *site, Face face) {
    Cell next = cell_step(site->cell, face);
    BlockState other = state_at(site, next);
    if (blocks_facts(site->blocks)[other].solid && !is_opaque(site, beside(site, FACE_UP)) &&
        same_block(site, state_at(site, cell_step(next, FACE_UP))))
        return blocks_facts(site->blocks)[other].full_cube ? "up" : "side";
    bool falls = !is_opaque(site, other) && same_block(site, state_at(site, cell_step(next, FACE_DOWN)));
    return falls || takes_wire(site->blocks, other, face) ? "side" : NULL;
}

static void complete_wire(Site *site) {
    int links = 0;
    Face last = FACE_NONE;
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        const char *link = wire_link(site, face);
        if (link) {
            set(site, block_side_name(face), link);
            links++;
            last = face;
        }
    }
    if (links == 1) // the end of a line runs right across its block
        set(site, block_side_name(face_opposite(last)), "side");
}

// By the ending of the block's name. The first is for what block/shape.h handles.
static const struct {
    const char *ending;
    void (*complete)(Site *site);
} RULES[] = {
    {NULL, complete_shape},
    {":grass_block", complete_snowy},
    {":podzol", complete_snowy},
    {":mycelium", complete_snowy},
    {"_door", complete_door},
    {":sunflower", complete_tall_plant},
    {":lilac", complete_tall_plant},
    {":tall_grass", complete_tall_plant},
    {":large_fern", complete_tall_plant},
    {":rose_bush", complete_tall_plant},
    {":peony", complete_tall_plant},
    {"_fence_gate", complete_gate},
    {":chest", complete_chest},
    {":trapped_chest", complete_chest},
    {":melon_stem", complete_stem},
    {":pumpkin_stem", complete_stem},
    {":chorus_plant", complete_chorus},
    {":tripwire", complete_tripwire},
    {":vine", complete_vine},
    {":fire", complete_fire},
    {":repeater", complete_repeater},
    {":redstone_wire", complete_wire},
};

Numeric *numeric_create(Blocks *blocks) {
    Numeric *numeric = MEM_NEW(Numeric);
    numeric->blocks = blocks;
    return numeric;
}

BlockState numeric_learn(Numeric *numeric, unsigned id, unsigned meta) {
    BlockState state = blocks_from_number(numeric->blocks, (int)id, (int)meta);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        if (RULES[i].ending ? named(numeric->blocks, state, RULES[i].ending) : blocks_has_shape(numeric->blocks, state))
            numeric->kinds[state] = (uint8_t)(i + 1);
    numeric->states[id << 4 | meta] = state + 1U;
    return state;
}

void numeric_complete(Numeric *numeric, const Surroundings *surroundings, Cell origin, BlockState cells[4096]) {
    for (int i = 0; i < SECTION_CELLS; i++) {
        if (!numeric_is_partial(numeric, cells[i]))
            continue;
        Cell cell = {origin.x + (i & 15), origin.y + (i >> 8), origin.z + (i >> 4 & 15)};
        Site site = {numeric->blocks, surroundings, cell, cells[i]};
        RULES[numeric->kinds[cells[i]] - 1].complete(&site);
        cells[i] = site.state;
    }
}

static const char *const DYES[16] = {"white", "orange", "magenta",    "light_blue", "yellow", "lime",
                                     "pink",  "gray",   "light_gray", "cyan",       "purple", "blue",
                                     "brown", "green",  "red",        "black"};

static BlockState fill_pot(Blocks *blocks, BlockState state, const Nbt *entity) {
    const Nbt *item = nbt_get(entity, "Item");
    int id = nbt_int_at(item, 0, blocks_number_named(blocks, nbt_string(item)));
    if (id <= 0 || id > UINT8_MAX)
        return item ? become(blocks, state, "flower_pot", "") : state;
    const Block *plant = blocks_block(blocks, blocks_from_number(blocks, id, nbt_int(entity, "Data", 0) & 15));
    return become(blocks, state, "potted_", strchr(plant->name, ':') + 1);
}

static BlockState pick_head(Blocks *blocks, BlockState state, const Nbt *entity) {
    static const char *const HEADS[][2] = {{"skeleton_", "skull"}, {"wither_skeleton_", "skull"}, {"zombie_", "head"},
                                           {"player_", "head"},    {"creeper_", "head"},          {"dragon_", "head"}};
    const char *const *head = HEADS[(unsigned)nbt_int(entity, "SkullType", 0) % COUNT_OF(HEADS)];
    char text[16];
    snprintf(text, sizeof text, "%s%s", named(blocks, state, "wall_skull") ? "wall_" : "", head[1]);
    state = become(blocks, state, head[0], text);
    snprintf(text, sizeof text, "%d", nbt_int(entity, "Rot", 0) & 15);
    return blocks_with(blocks, state, "rotation", text);
}

BlockState numeric_apply_entity(Numeric *numeric, BlockState state, const Nbt *entity) {
    Blocks *blocks = numeric->blocks;
    if (named(blocks, state, "_bed"))
        return become(blocks, state, DYES[nbt_int(entity, "color", 14) & 15], "_bed");
    if (named(blocks, state, "_banner")) // banners number their dyes from black
        return become(blocks, state, DYES[15 - (nbt_int(entity, "Base", 0) & 15)],
                      named(blocks, state, "_wall_banner") ? "_wall_banner" : "_banner");
    if (blocks_has_tag(blocks, state, STR("flower_pots")))
        return fill_pot(blocks, state, entity);
    return named(blocks, state, "_skull") ? pick_head(blocks, state, entity) : state;
}
