#include "resources/mipmap.h"
#include "support/resource_rig.h"

typedef struct {
    int count;
    uint32_t color, smallest;
} Patches;

static void note_patch(void *context, int x, int y, const Atlas *pixels) {
    Patches *patches = context;
    assert_int_equal((x | y) % 16, 0);
    *patches = (Patches){patches->count + 1, rig_pixel(&pixels->levels[0], 0, 0), rig_pixel(&pixels->levels[4], 0, 0)};
}

static Patches animate(ResourceRig *rig, TextureMap map, int64_t from, int64_t to) {
    Patches patches = {0};
    resources_animate(rig->resources, map, from, to, note_patch, &patches);
    return patches;
}

static Image two_frames(uint32_t first, uint32_t second) {
    Image sheet = rig_flat(16, 32, first);
    rig_fill(&sheet, 0, 16, 16, 16, second);
    return sheet;
}

TEST(sprites_of_any_size_keep_to_themselves_on_every_level) {
    ResourceRig rig = rig_create();
    Arena *arena = &rig.scratch.arena;
    uint64_t seed = 3;
    for (uint32_t i = 0; i < 30; i++)
        rig_image(&rig, arena_printf(arena, "user/textures/block/t%u.png", i),
                  rig_flat(1 + (int)test_random(&seed, 70), 1 + (int)test_random(&seed, 70), i << 26 | 255));
    rig_load(&rig);
    const Atlas *atlas = resources_atlas(rig.resources, MAP_COLOR);
    assert_int_equal(atlas->level_count, ATLAS_LEVEL_LIMIT);
    for (uint32_t i = 0; i < 30; i++) {
        Sprite sprite = resources_sprite(rig.resources, arena_printf(arena, "block/t%u", i));
        for (const Image *page = atlas->levels; page < atlas->levels + atlas->level_count; page++) {
            assert_int_equal(rig_pixel(page, sprite.u0 * page->width, sprite.v0 * page->height), i << 26 | 255);
            assert_int_equal(rig_pixel(page, sprite.u1 * page->width, sprite.v1 * page->height), i << 26 | 255);
        }
    }
    rig_destroy(&rig);
}

TEST(a_thin_cutout_neither_fades_nor_darkens) {
    Image stem = image_create(16, 16);
    rig_fill(&stem, 7, 0, 1, 16, RIG_GREEN);
    Atlas levels = mipmap_make(stem, MAP_COLOR);
    assert_int_equal(rig_pixel(&levels.levels[0], 0, 0), 0x00FF0000);
    for (int level = 1; level < levels.level_count; level++)
        for (int x = 0; x < 16 >> level; x++)
            assert_int_equal(rig_pixel(&levels.levels[level], x, 0), x == 7 >> level ? RIG_GREEN : 0x00FF0000);
    mipmap_free(&levels);
}

TEST(specular_levels_never_average_across_ranges) {
    Image image = rig_flat(16, 16, 0x00E60AFF);
    rig_fill(&image, 0, 0, 1, 1, 0xC80AC800);
    Atlas levels = mipmap_make(image, MAP_SPECULAR);
    assert_int_equal(rig_pixel(&levels.levels[1], 0, 0), 0x32E60AFF);
    mipmap_free(&levels);
}

TEST(frames_follow_their_list_and_times) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/block/stone.png", two_frames(RIG_RED, RIG_BLUE));
    rig_image(&rig, "user/textures/block/stone_s.png", two_frames(RIG_GREY, RIG_GREEN));
    rig_text(&rig, "user/textures/block/stone.png.mcmeta",
             "{'animation': {'frametime': 2, 'frames': [1, 9, {'index': 0, 'time': 5}]}}");
    rig_load(&rig);
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_COLOR, 0), RIG_BLUE);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, 1).count, 0);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, 2).smallest, RIG_RED);
    assert_int_equal(animate(&rig, MAP_COLOR, 2, 6).count, 0);
    assert_int_equal(animate(&rig, MAP_COLOR, 6, 7).color, RIG_BLUE);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, -1).color, RIG_RED);
    assert_int_equal(animate(&rig, MAP_SPECULAR, 0, 2).color, RIG_GREY);
    assert_int_equal(animate(&rig, MAP_NORMAL, 0, 2).count, 0);
    rig_destroy(&rig);
}

TEST(interpolation_fades_to_the_next_frame) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "base/textures/block/stone.png", two_frames(0x000000FF, 0xC8C8C8FF));
    rig_text(&rig, "base/textures/block/stone.png.mcmeta", "{'animation': {'frametime': 4, 'interpolate': true}}");
    rig_load(&rig);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, 1).color, 0x323232FF);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, 5).color, 0x969696FF);

    // The metadata belongs to the picture below.
    rig_image(&rig, "user/textures/block/stone.png", two_frames(RIG_RED, RIG_BLUE));
    rig_load(&rig);
    assert_int_equal(animate(&rig, MAP_COLOR, 0, 5).count, 0);
    rig_destroy(&rig);
}

TEST(an_oversized_texture_is_reduced) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/block/stone.png", rig_flat(8192, 16, RIG_RED));
    rig_load(&rig);
    assert_reported(rig.diags, "atlas-reduced");
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_COLOR, 0), RIG_RED);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_of_any_size_keep_to_themselves_on_every_level),
        cmocka_unit_test(a_thin_cutout_neither_fades_nor_darkens),
        cmocka_unit_test(specular_levels_never_average_across_ranges),
        cmocka_unit_test(frames_follow_their_list_and_times),
        cmocka_unit_test(interpolation_fades_to_the_next_frame),
        cmocka_unit_test(an_oversized_texture_is_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
