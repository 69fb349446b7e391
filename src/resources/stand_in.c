#include "resources/stand_in.h"

#include "resources/wildcard.h"

#include <stdio.h>

enum { WORD_LIMIT = 8, ID_LIMIT = 256 };

typedef enum {
    WEARS_MATERIAL, // the guessed material
    WEARS_OWN,      // a texture with the block's very name, or else what `like` wears
    WEARS_SAME,     // always what `like` wears
} Dress;

typedef struct {
    const char *pattern, *like;
    Dress dress;
} Form;

// The first match counts.
static const Form forms[] = {
    {"*_stairs", "oak_stairs", WEARS_MATERIAL},
    {"*_slab", "oak_slab", WEARS_MATERIAL},
    {"*_fence", "oak_fence", WEARS_MATERIAL},
    {"*_gate", "oak_fence_gate", WEARS_MATERIAL},
    {"*_wall", "cobblestone_wall", WEARS_MATERIAL},
    {"*_trapdoor", "oak_trapdoor", WEARS_MATERIAL},
    {"*_door", "oak_door", WEARS_MATERIAL},
    {"*_button", "oak_button", WEARS_MATERIAL},
    {"*_pressure_plate", "oak_pressure_plate", WEARS_MATERIAL},
    {"*_carpet", "white_carpet", WEARS_MATERIAL},
    {"*_pane", "glass_pane", WEARS_OWN},
    {"*_bars", "iron_bars", WEARS_OWN},
    {"*_leaves", "azalea_leaves", WEARS_OWN},
    {"*_log", "oak_log", WEARS_SAME},
    {"*wall_torch", "wall_torch", WEARS_SAME},
    {"*_torch", "torch", WEARS_OWN},
    {"*_lantern", "lantern", WEARS_SAME},
    {"*_chain", "iron_chain", WEARS_SAME},
    {"*_ladder", "ladder", WEARS_OWN},
    {"*_rail", "rail", WEARS_OWN},
    {"*_fire", "fire", WEARS_SAME},
    {"potted_*", "flower_pot", WEARS_SAME},
    {"*_sapling", "oak_sapling", WEARS_OWN},
    {"*_mushroom", "brown_mushroom", WEARS_OWN},
    {"*_fungus", "red_mushroom", WEARS_OWN},
    {"*flower", "poppy", WEARS_OWN},
    {"*_crop", "wheat", WEARS_OWN},
    {"*_bush", "oak_sapling", WEARS_OWN},
    {"*_plant", "oak_sapling", WEARS_OWN},
    {"*grass", "oak_sapling", WEARS_OWN},
    {"*fern", "oak_sapling", WEARS_OWN},
    {"*_roots", "dead_bush", WEARS_OWN},
};

// For whatever else a walker passes through.
static const Form plant = {"", "oak_sapling", WEARS_OWN}, tinted_plant = {"", "short_grass", WEARS_OWN};

// Materials for words that name no texture themselves.
static const char *const hints[][2] = {
    {"ore", "iron_ore"},
    {"planks", "oak_planks"},
    {"wood", "oak_log"},
    {"log", "oak_log"},
    {"stem", "spruce_log"},
    {"wooden", "oak_planks"},
    {"table", "oak_planks"},
    {"shelf", "oak_planks"},
    {"chair", "oak_planks"},
    {"crate", "oak_planks"},
    {"bench", "oak_planks"},
    {"cabinet", "oak_planks"},
    {"door", "oak_planks"},
    {"trapdoor", "oak_planks"},
    {"fence", "oak_planks"},
    {"sign", "oak_planks"},
    {"wool", "white_wool"},
    {"carpet", "white_wool"},
    {"bed", "red_wool"},
    {"candle", "white_wool"},
    {"marble", "quartz_block_side"},
    {"chalk", "calcite"},
    {"limestone", "sandstone"},
    {"slate", "deepslate"},
    {"steel", "iron_block"},
    {"metal", "iron_block"},
    {"machine", "iron_block"},
    {"casing", "iron_block"},
    {"silver", "iron_block"},
    {"tin", "iron_block"},
    {"pipe", "iron_block"},
    {"brass", "gold_block"},
    {"bronze", "copper_block"},
    {"lamp", "glowstone"},
    {"light", "glowstone"},
    {"crystal", "amethyst_block"},
    {"grass", "moss_block"},
    {"leaves", "moss_block"},
    {"soil", "dirt"},
    {"tiles", "stone_bricks"},
    {"nether", "netherrack"},
    {"crimson", "netherrack"},
    {"warped", "cyan_terracotta"},
    {"end", "end_stone"},
    {"sculk", "black_concrete"},
    {"coral", "pink_concrete"},
    {"frozen", "packed_ice"},
    {"dark", "deepslate"},
    {"maple", "oak_planks"},
    {"willow", "oak_planks"},
    {"palm", "jungle_planks"},
    {"redwood", "acacia_planks"},
    {"fir", "spruce_planks"},
    {"pine", "spruce_planks"},
    {"cedar", "spruce_planks"},
    {"mahogany", "dark_oak_planks"},
};

static const AtlasSprite *find_sprite(const BlockAtlas *atlas, Str space, Str stem, const char *ending) {
    char id[ID_LIMIT];
    snprintf(id, sizeof id, "%.*s:block/%.*s%s", STR_ARG(space), STR_ARG(stem), ending);
    return atlas_find(atlas, str_from(id));
}

// Not a cutout, nor grey for want of a tint.
static const AtlasSprite *material_named(const BlockAtlas *atlas, Str words) {
    static const char *const endings[] = {"_planks", "", "s", "_block", "_concrete", "_side", "_block_side", "_top"};
    for (size_t i = 0; i < COUNT_OF(endings) && !str_starts(words, "grass"); i++) {
        const AtlasSprite *sprite = find_sprite(atlas, STR("minecraft"), words, endings[i]);
        if (sprite && (sprite->opaque || str_ends(words, "glass") || str_ends(words, "ice")))
            return sprite;
    }
    return NULL;
}

// The longest run of the name's words that names a material, else the last word that hints at one.
static const AtlasSprite *guess_material(const BlockAtlas *atlas, Str name) {
    Str words[WORD_LIMIT];
    int count = 0;
    while (count < WORD_LIMIT && str_next_field(&name, '_', &words[count]))
        count++;
    const AtlasSprite *sprite = NULL;
    for (int length = count; length > 0 && !sprite; length--) {
        for (int first = 0; first + length <= count && !sprite; first++) {
            Str last = words[first + length - 1];
            sprite = material_named(atlas, (Str){words[first].ptr, last.ptr + last.len - words[first].ptr});
        }
    }
    for (int word = count - 1; word >= 0 && !sprite; word--)
        for (size_t i = 0; i < COUNT_OF(hints) && !sprite; i++)
            if (str_is(words[word], hints[i][0]))
                sprite = material_named(atlas, str_from(hints[i][1]));
    return sprite;
}

static const AtlasSprite *first_of(const AtlasSprite *preferred, const AtlasSprite *other) {
    return preferred ? preferred : other;
}

static const Form *guess_form(const Block *block, const StateFacts *facts, Str name) {
    Str wild;
    if (block->known && facts->opaque_cube)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (wildcard_match(forms[i].pattern, name, &wild))
            return &forms[i];
    if (facts->solid)
        return NULL;
    return facts->tint == TINT_NONE ? &plant : &tinted_plant;
}

StandIn stand_in_for(const BlockAtlas *atlas, const Blocks *blocks, BlockState state) {
    const Block *block = blocks_block(blocks, state);
    const StateFacts *facts = &blocks_facts(blocks)[state];
    Str space, name;
    str_cut(str_from(block->name), ':', &space, &name);
    const AtlasSprite *own = find_sprite(atlas, space, name, "");
    const AtlasSprite *side = first_of(find_sprite(atlas, space, name, "_side"), own);
    side = first_of(side, guess_material(atlas, name));
    side = first_of(side, atlas_find(atlas, str_from(facts->emission ? "block/glowstone" : "block/stone")));
    side = first_of(side, atlas->placeholder);
    const AtlasSprite *top = first_of(find_sprite(atlas, space, name, "_top"), side);
    const AtlasSprite *bottom = first_of(find_sprite(atlas, space, name, "_bottom"), top);
    StandIn stand_in = {.sprites = {bottom, top, side, side, side, side}};

    const Form *form = guess_form(block, facts, name);
    // A block with art for a whole cube is better served by it than by borrowed textures.
    if (form && !(form->dress == WEARS_SAME && own && own->opaque)) {
        stand_in.like = form->like;
        stand_in.skin = form->dress == WEARS_MATERIAL ? side : form->dress == WEARS_OWN ? own : NULL;
    }
    return stand_in;
}
