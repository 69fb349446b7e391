#include "resources/old_names.h"

#include "resources/wildcard.h"

typedef struct {
    const char *old, *current;
} Rename;

// Textures in blocks/, before 1.13. The first match counts, and a name with none is kept.
static const Rename flattened_textures[] = {
    {"anvil_base", "anvil"},
    {"anvil_top_damaged_0", "anvil_top"},
    {"anvil_top_damaged_1", "chipped_anvil_top"},
    {"anvil_top_damaged_2", "damaged_anvil_top"},
    {"beetroots_stage_*", "beetroots_stage*"},
    {"carrots_stage_*", "carrots_stage*"},
    {"cocoa_stage_*", "cocoa_stage*"},
    {"nether_wart_stage_*", "nether_wart_stage*"},
    {"potatoes_stage_*", "potatoes_stage*"},
    {"wheat_stage_*", "wheat_stage*"},
    {"brick", "bricks"},
    {"cobblestone_mossy", "mossy_cobblestone"},
    {"concrete_powder_*", "*_concrete_powder"},
    {"concrete_*", "*_concrete"},
    {"deadbush", "dead_bush"},
    {"dirt_podzol_*", "podzol_*"},
    {"dispenser_front_horizontal", "dispenser_front"},
    {"dropper_front_horizontal", "dropper_front"},
    {"door_*_lower", "*_door_bottom"},
    {"door_*_upper", "*_door_top"},
    {"double_plant_fern_*", "large_fern_*"},
    {"double_plant_grass_*", "tall_grass_*"},
    {"double_plant_paeonia_*", "peony_*"},
    {"double_plant_rose_*", "rose_bush_*"},
    {"double_plant_syringa_*", "lilac_*"},
    {"double_plant_*", "*"},
    {"end_bricks", "end_stone_bricks"},
    {"endframe_*", "end_portal_frame_*"},
    {"farmland_dry", "farmland"},
    {"farmland_wet", "farmland_moist"},
    {"fire_layer_*", "fire_*"},
    {"flower_houstonia", "azure_bluet"},
    {"flower_rose", "poppy"},
    {"flower_tulip_*", "*_tulip"},
    {"flower_pot", "flower_pot"},
    {"flower_*", "*"},
    {"glass_pane_top", "glass_pane_top"},
    {"glass_pane_top_*", "*_stained_glass_pane_top"},
    {"glass_*", "*_stained_glass"},
    {"glazed_terracotta_*", "*_glazed_terracotta"},
    {"grass_path_*", "dirt_path_*"},
    {"grass_side_snowed", "grass_block_snow"},
    {"grass_*", "grass_block_*"},
    {"hardened_clay", "terracotta"},
    {"hardened_clay_stained_*", "*_terracotta"},
    {"ice_packed", "packed_ice"},
    {"leaves_*", "*_leaves"},
    {"log_*_top", "*_log_top"},
    {"log_*", "*_log"},
    {"*_stem_connected", "attached_*_stem"},
    {"*_stem_disconnected", "*_stem"},
    {"mob_spawner", "spawner"},
    {"mushroom_block_skin_stem", "mushroom_stem"},
    {"mushroom_block_skin_*", "*_mushroom_block"},
    {"mushroom_brown", "brown_mushroom"},
    {"mushroom_red", "red_mushroom"},
    {"*nether_brick", "*nether_bricks"},
    {"noteblock", "note_block"},
    {"observer_back_lit", "observer_back_on"},
    {"planks_*", "*_planks"},
    {"portal", "nether_portal"},
    {"prismarine_dark", "dark_prismarine"},
    {"prismarine_rough", "prismarine"},
    {"pumpkin_face_off", "carved_pumpkin"},
    {"pumpkin_face_on", "jack_o_lantern"},
    {"quartz_block_chiseled*", "chiseled_quartz_block*"},
    {"quartz_block_lines*", "quartz_pillar*"},
    {"quartz_ore", "nether_quartz_ore"},
    {"rail_golden", "powered_rail"},
    {"rail_golden_powered", "powered_rail_on"},
    {"rail_normal", "rail"},
    {"rail_normal_turned", "rail_corner"},
    {"rail_*_powered", "*_rail_on"},
    {"rail_*", "*_rail"},
    {"*sandstone_carved", "chiseled_*sandstone"},
    {"*sandstone_smooth", "cut_*sandstone"},
    {"redstone_torch_off", "redstone_torch_off"},
    {"reeds", "sugar_cane"},
    {"sapling_*", "*_sapling"},
    {"shulker_top_*", "*_shulker_box"},
    {"slime", "slime_block"},
    {"sponge_wet", "wet_sponge"},
    {"stone_slab_side", "smooth_stone_slab_side"},
    {"stone_slab_top", "smooth_stone"},
    {"stone_*_smooth", "polished_*"},
    {"stone_*", "*"},
    {"stonebrick", "stone_bricks"},
    {"stonebrick_carved", "chiseled_stone_bricks"},
    {"stonebrick_*", "*_stone_bricks"},
    {"tallgrass", "short_grass"},
    {"*torch_on", "*torch"},
    {"trapdoor", "oak_trapdoor"},
    {"trip_wire", "tripwire"},
    {"trip_wire_source", "tripwire_hook"},
    {"water_*", "blue_water_*"}, // not today's water, which is grey and takes a tint
    {"waterlily", "lily_pad"},
    {"web", "cobweb"},
    {"wool_colored_*", "*_wool"},
    {"*_normal", "*"},
    {"*_off", "*"},
};

// What the wildcards above may stand for.
static const Rename flattened_words[] = {
    {"silver", "light_gray"}, {"big_oak", "dark_oak"}, {"roofed_oak", "dark_oak"}, {"wood", "oak"}};

static const Rename later_ids[] = {
    {"block/grass", "block/short_grass"},
    {"block/grass_path", "block/dirt_path"},
    {"block/grass_path_side", "block/dirt_path_side"},
    {"block/grass_path_top", "block/dirt_path_top"},
    {"block/chain", "block/iron_chain"},
    {"environment/celestial/sun", "environment/sun"},
};

static const char *flattened_texture(Arena *arena, Str old) {
    for (size_t i = 0; i < COUNT_OF(flattened_textures); i++) {
        Str word;
        if (!wildcard_match(flattened_textures[i].old, old, &word))
            continue;
        for (size_t j = 0; j < COUNT_OF(flattened_words); j++)
            if (str_is(word, flattened_words[j].old))
                word = str_from(flattened_words[j].current);
        return wildcard_fill(arena, flattened_textures[i].current, word);
    }
    return str_copy(arena, old);
}

const char *current_block_id(Str id) {
    for (size_t i = 0; i < COUNT_OF(later_ids); i++)
        if (str_is(name_shortened(id), later_ids[i].old))
            return later_ids[i].current;
    return NULL;
}

static const char *current_id(Arena *arena, const Blocks *blocks, Str folder, Str id) {
    if (str_is(folder, "blockstates")) {
        const Block *block = blocks_find(blocks, id);
        Str name = str_from(block ? block->name : NULL);
        return str_strip_prefix(&name, "minecraft:") && !str_equal(name, id) ? name.ptr : NULL;
    }
    if (str_strip_prefix(&id, "blocks/"))
        return arena_printf(arena, "block/%s", flattened_texture(arena, id));
    if (str_strip_prefix(&id, "items/"))
        return arena_printf(arena, "item/%.*s", STR_ARG(id));
    return current_block_id(id);
}

const char *current_file_name(Arena *arena, const Blocks *blocks, const char *name) {
    Str rest = str_from(name), folder, id, extension;
    if (!str_strip_prefix(&rest, "minecraft:") || !str_cut(rest, '/', &folder, &rest))
        return NULL;
    str_cut(rest, '.', &id, &extension);
    if (!str_strip_suffix(&id, "_n"))
        str_strip_suffix(&id, "_s");
    const char *current = current_id(arena, blocks, folder, id);
    return current ? arena_printf(arena, "minecraft:%.*s/%s%s", STR_ARG(folder), current, id.ptr + id.len) : NULL;
}
