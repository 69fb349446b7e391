// The built-in resource pack, held against the block facts.
#include "resources/resources.h"

#include "base/array.h"
#include "base/tree.h"
#include "support/test.h"

typedef struct {
    Diags *diags;
    Blocks *blocks;
    Resources *resources;
} Art;

static int load_art(void **state) {
    Art *art = *state = MEM_NEW(Art);
    art->diags = diags_create();
    art->blocks = blocks_load(VOXSHADE_SOURCE_DIR, art->diags);
    art->resources = resources_load(
        &(ResourceParams){.data_folder = VOXSHADE_SOURCE_DIR, .blocks = art->blocks, .diags = art->diags});
    return !art->resources;
}

static int free_art(void **state) {
    Art *art = *state;
    resources_destroy(art->resources);
    blocks_destroy(art->blocks);
    diags_destroy(art->diags);
    free(art);
    return 0;
}

// A block met for the first time is numbered after all the known ones.
static BlockState known_states(const Art *art) {
    return blocks_parse(art->blocks, STR("test:after_the_last"));
}

static const char *name_of(const Art *art, BlockState state) {
    return blocks_block(art->blocks, state)->name;
}

static void every_state_has_art_of_its_own(void **fixture) {
    const Art *art = *fixture;
    assert_true(known_states(art) > 25000);
    for (BlockState state = 0, end = known_states(art); state < end; state++)
        if (resources_model(art->resources, state)->stand_in)
            fail_msg("%s is a stand-in", name_of(art, state));
    assert_clean(art->diags);
}

static void an_opaque_cube_is_six_solid_quads_that_neighbours_hide(void **fixture) {
    const Art *art = *fixture;
    for (BlockState state = 0, end = known_states(art); state < end; state++) {
        if (!blocks_facts(art->blocks)[state].opaque_cube)
            continue;
        const StateModel *look = resources_model(art->resources, state);
        int quads = 0, hideable = 0;
        for (int part = 0; part < look->part_count; part++) {
            const Model *model = look->parts[part].models;
            for (const Quad *quad = model->quads; quad < model->quads + model->quad_count; quad++, quads++)
                hideable += quad->layer == LAYER_SOLID && quad->cull_face == quad->face;
        }
        if (quads != FACE_COUNT || hideable != FACE_COUNT)
            fail_msg("%s has %d quads, %d of them solid and culled", name_of(art, state), quads, hideable);
    }
}

static bool collides_at(const Art *art, BlockState state, const float point[3]) {
    const Box *boxes;
    for (int box = blocks_collision(art->blocks, state, &boxes) - 1; box >= 0; box--) {
        bool inside = true;
        for (int axis = 0; axis < 3; axis++)
            inside &= point[axis] > boxes[box].min[axis] - 0.001f && point[axis] < boxes[box].max[axis] + 0.001f;
        if (inside)
            return true;
    }
    return false;
}

static bool keeps_within_collision(const Art *art, BlockState state) {
    const StateModel *look = resources_model(art->resources, state);
    for (int part = 0; part < look->part_count; part++) {
        const Model *model = look->parts[part].models;
        for (int corner = 0; corner < 4 * model->quad_count; corner++)
            if (!collides_at(art, state, model->quads[corner / 4].position[corner % 4]))
                return false;
    }
    return true;
}

// The collision shapes come from another source, so they show a model that is turned the wrong way.
static void turned_models_stand_where_the_block_collides(void **fixture) {
    static const char *const endings[] = {"_stairs", "_slab", "door", "_fence", "_wall", "_pane", "ladder"};
    const Art *art = *fixture;
    int checked = 0;
    for (BlockState state = 0, end = known_states(art); state < end; state++) {
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            if (!str_ends(str_from(name_of(art, state)), endings[i]))
                continue;
            checked++;
            if (!keeps_within_collision(art, state))
                fail_msg("state %d of %s", state - blocks_block(art->blocks, state)->first_state, name_of(art, state));
        }
    }
    assert_true(checked > 10000);
}

static void plains_have_the_games_colours(void **fixture) {
    const Art *art = *fixture;
    assert_int_equal(resources_tint(art->resources, &(StateFacts){.tint = TINT_GRASS}, BIOME_PLAINS), 0x91BD59);
    assert_int_equal(resources_tint(art->resources, &(StateFacts){.tint = TINT_FOLIAGE}, BIOME_PLAINS), 0x77AB2F);
}

static void every_block_texture_has_labpbr_maps(void **fixture) {
    const Art *art = *fixture;
    assert_true(resources_use_labpbr(art->resources));
    Arena arena = {0};
    Tree *tree = tree_open(VOXSHADE_SOURCE_DIR "/assets/resources", NULL, art->diags);
    const char **paths = tree_list(tree, &arena, "assets/minecraft/textures/block", NULL);
    assert_true(arrlen(paths) > 0);
    array_each (path, paths) {
        Str stem = str_from(*path);
        if (!str_strip_suffix(&stem, ".png") || str_ends(stem, "_n") || str_ends(stem, "_s"))
            continue;
        for (const char *map = "ns"; *map; map++)
            if (!tree_has_file(tree, arena_printf(&arena, "%.*s_%c.png", STR_ARG(stem), *map)))
                fail_msg("%s has no _%c map", *path, *map);
    }
    arrfree(paths);
    tree_close(tree);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_has_art_of_its_own),
        cmocka_unit_test(an_opaque_cube_is_six_solid_quads_that_neighbours_hide),
        cmocka_unit_test(turned_models_stand_where_the_block_collides),
        cmocka_unit_test(plains_have_the_games_colours),
        cmocka_unit_test(every_block_texture_has_labpbr_maps),
    };
    return cmocka_run_group_tests(tests, load_art, free_art);
}
