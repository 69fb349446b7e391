// Blocks as obstacles, and as things to put down.
#include "viewer/building.h"

Hotbar hotbar_default(Blocks *blocks) {
    static const char *const names[HOTBAR_SLOTS] = {
        "torch", "glowstone", "stone", "oak_planks", "glass", "red_stained_glass", "gold_block", "oak_leaves", "water",
    };
    Hotbar hotbar = {0};
    for (int i = 0; i < HOTBAR_SLOTS; i++)
        hotbar.slots[i] = blocks_parse(blocks, str_from(names[i]));
    return hotbar;
}

const char *block_short_name(const Blocks *blocks, BlockState state) {
    return name_shortened(str_from(blocks_block(blocks, state)->name)).ptr;
}

static CellShape shape_at(const void *context, Cell cell) {
    const StageParts *parts = context;
    BlockState state = world_sample(parts->world, cell).state;
    const StateFacts *facts = &blocks_facts(parts->blocks)[state];
    if (facts->air)
        return (CellShape){.unloaded = world_chunk_status(parts->world, cell.x >> 4, cell.z >> 4).revision == 0};
    CellShape shape = {
        .fluid = facts->fluid != FLUID_NONE,
        .climbable = !facts->full_cube && blocks_has_tag(parts->blocks, state, STR("climbable")),
        .selectable = !facts->invisible,
    };
    shape.box_count = facts->solid ? blocks_collision(parts->blocks, state, &shape.boxes) : 0;
    return shape;
}

Space building_space(const StageParts *parts) {
    return (Space){shape_at, parts};
}

void building_break(const StageParts *parts, Hit hit) {
    bool soaked = blocks_facts(parts->blocks)[world_sample(parts->world, hit.cell).state].fluid == FLUID_WATER;
    world_set_block(parts->world, hit.cell, soaked ? blocks_parse(parts->blocks, STR("water")) : STATE_AIR);
}

// "soul_torch" has "soul_wall_torch".
static BlockState wall_form(const Blocks *blocks, BlockState state) {
    Str kind = str_from(blocks_block(blocks, state)->name);
    if (!str_strip_suffix(&kind, "torch"))
        return state;
    Text name = {0};
    text_printf(&name, "%.*swall_torch", STR_ARG(kind));
    const Block *block = blocks_find(blocks, text_str(&name));
    text_free(&name);
    return block ? block->default_state : state;
}

static BlockState orient(const Blocks *blocks, BlockState state, Hit hit, float yaw) {
    Face heading = face_ahead(yaw);
    bool on_wall = face_axis(hit.face) != 1;
    BlockState mounted = on_wall ? wall_form(blocks, state) : state;
    if (mounted != state || (on_wall && blocks_has_tag(blocks, state, STR("climbable"))))
        return blocks_with(blocks, mounted, "facing", block_side_name(hit.face));
    const char *half = hit.face == FACE_DOWN || (on_wall && hit.height > 0.5) ? "top" : "bottom";
    bool leads_away = blocks_has_tag(blocks, state, STR("stairs"));
    state = blocks_with(blocks, state, "facing", block_side_name(leads_away ? heading : face_opposite(heading)));
    state = blocks_with(blocks, state, "axis", (char[]){(char)('x' + face_axis(hit.face)), '\0'});
    state = blocks_with(blocks, state, "hanging", hit.face == FACE_DOWN ? "true" : "false");
    return blocks_with(blocks, blocks_with(blocks, state, "half", half), "type", half);
}

bool building_place(const StageParts *parts, Hit hit, const Player *player, BlockState state) {
    Cell cell = cell_step(hit.cell, hit.face);
    if (shape_at(parts, cell).box_count > 0)
        return false;
    state = orient(parts->blocks, state, hit, player->yaw);
    const Box *boxes = NULL;
    int count = blocks_facts(parts->blocks)[state].solid ? blocks_collision(parts->blocks, state, &boxes) : 0;
    Bounds body = player_bounds(player);
    for (int i = 0; i < count; i++)
        if (bounds_touch_box(&body, cell, &boxes[i]))
            return false;
    world_set_block(parts->world, cell, state);
    return true;
}
