#include "base/array.h"
#include "support/test.h"
#include "support/worlds.h"
#include "worldgen/layout.h"

#define YARD                                                                                                           \
    "# A yard\r\n"                                                                                                     \
    "+ = oak_fence\r\n"                                                                                                \
    "^ = oak_stairs[facing=north]\r\n"                                                                                 \
    "< = oak_stairs[facing=west]\r\n"                                                                                  \
    "= = oak_log[axis=x]\r\n"                                                                                          \
    "o = glass_pane\r\n"                                                                                               \
    "w = cobblestone_wall\r\n"                                                                                         \
    "layer 0\r\n"                                                                                                      \
    "++=\r\n+._\r\no\r\n"                                                                                              \
    "layer 2\r\n"                                                                                                      \
    "^^\r\n<.\r\nwww\r\n"

typedef struct {
    BlockBox *box;
    Scratch scratch;
    Diags *diags;
} Fixture;

static Fixture fixture_create(void) {
    return (Fixture){block_box_create(), scratch_create(), diags_create()};
}

static void fixture_destroy(Fixture *fixture) {
    block_box_destroy(fixture->box);
    scratch_destroy(&fixture->scratch);
    diags_destroy(fixture->diags);
}

static bool parse(Fixture *fixture, Str text, Blueprint *out) {
    diags_clear(fixture->diags);
    return blueprint_parse(&fixture->scratch.arena, fixture->box->blocks, text, "yard.txt", fixture->diags, out);
}

static void assert_cell(Fixture *fixture, const Blueprint *blueprint, Cell cell, const char *block) {
    assert_int_equal(*blueprint_cell(blueprint, cell), blocks_parse(fixture->box->blocks, str_from(block)));
}

TEST(a_building_is_joined_up_and_turned) {
    Fixture fixture = fixture_create();
    Blueprint drawn;
    assert_true(parse(&fixture, STR(YARD), &drawn));
    Blueprint yard = blueprint_finish(&fixture.scratch.arena, fixture.box->blocks, &drawn, 0);
    assert_cell(&fixture, &yard, (Cell){-1, 0, -1}, "oak_fence[east=true,south=true]");
    assert_cell(&fixture, &yard, (Cell){0, 0, -1}, "oak_fence[east=true,west=true]");
    assert_cell(&fixture, &yard, (Cell){-1, 0, 1}, "glass_pane");
    assert_cell(&fixture, &yard, (Cell){1, 0, 0}, "air");
    assert_cell(&fixture, &yard, (Cell){-1, 2, -1}, "oak_stairs[facing=north,shape=inner_left]");
    assert_cell(&fixture, &yard, (Cell){0, 2, 1}, "cobblestone_wall[west=low,east=low,up=false]");
    assert_int_equal(*blueprint_cell(&yard, (Cell){0, 1, 0}), BLUEPRINT_KEEP);

    yard = blueprint_finish(&fixture.scratch.arena, fixture.box->blocks, &drawn, 1);
    assert_cell(&fixture, &yard, (Cell){1, 0, -1}, "oak_fence[south=true,west=true]");
    assert_cell(&fixture, &yard, (Cell){1, 0, 1}, "oak_log[axis=z]");
    assert_cell(&fixture, &yard, (Cell){1, 2, -1}, "oak_stairs[facing=east,shape=inner_left]");
    fixture_destroy(&fixture);
}

TEST(a_faulty_building_is_reported_at_its_line) {
    static const char *const FAULTY[] = {
        "\n\nx = no_such_block", "x = stone\n\nx = dirt",     "x = stone\nlayer 0\nxy",
        "layer 1\n.\nlayer 1",   "x = stone\n\nlayer 100000", "\n\nx=stone",
    };
    Fixture fixture = fixture_create();
    for (size_t i = 0; i < COUNT_OF(FAULTY); i++) {
        assert_false(parse(&fixture, str_from(FAULTY[i]), &(Blueprint){0}));
        assert_int_equal(assert_reported(fixture.diags, "blueprint-invalid")->place.line, 3);
    }
    fixture_destroy(&fixture);
}

#define HAMLET                                                                                                         \
    "land 20 70 5  0 0  9 9 # a hill\nwood oak 9 50  1 2\ncave 6  0 40 0\nbuild yard 5 70 5 1\ntree birch 3 3 0\n"     \
    "stand yard 0 0 2\ncolumn water 3 60 70  1 1\n"

// Returns how many features and placements it has, or -1.
static int read_layout(Fixture *fixture, const Trees *trees, const char *text) {
    scratch_write(&fixture->scratch, "buildings/yard.txt", YARD);
    scratch_write(&fixture->scratch, "layout.txt", text);
    diags_clear(fixture->diags);
    LayoutParams params = {&fixture->scratch.arena, fixture->box->blocks,    trees,
                           DIMENSION_OVERWORLD,     fixture->scratch.folder, "layout.txt"};
    Layout layout;
    bool read = layout_read(&params, fixture->diags, &layout);
    int count = read ? (int)(arrlen(layout.features) + arrlen(layout.placements)) : -1;
    layout_free(&layout);
    return count;
}

TEST(a_faulty_layout_is_reported_at_its_line) {
    static const char *const FAULTY[] = {
        "\nmoat 1 2 3",           "\nland 20 70 5  0",      "\npath 0  1 1",
        "\nwood crimson 9 9 0 0", "\nplace yard 0 0 0 4",   "\nplace shed 0 0 0 0",
        "\ntree oak 0 0 99",      "\nland 9 9 9  0 100000", "\ncolumn stone 1 9 0  0 0"};
    Fixture fixture = fixture_create();
    Trees trees;
    trees_grow(&trees, &fixture.scratch.arena, fixture.box->blocks, DIMENSION_OVERWORLD);
    assert_int_equal(read_layout(&fixture, &trees, HAMLET), 8);
    for (size_t i = 0; i < COUNT_OF(FAULTY); i++) {
        assert_int_equal(read_layout(&fixture, &trees, FAULTY[i]), -1);
        assert_int_equal(assert_reported(fixture.diags, "layout-invalid")->place.line, 2);
    }
    fixture_destroy(&fixture);
}

static void damage(char *text, uint64_t *seed) {
    size_t length = strlen(text);
    for (int i = 0; i < 2; i++) {
        char stray = text[test_random(seed, (uint32_t)length)];
        text[test_random(seed, (uint32_t)length)] = stray;
    }
}

TEST(damaged_files_are_read_or_reported) {
    Fixture fixture = fixture_create();
    Trees trees;
    trees_grow(&trees, &fixture.scratch.arena, fixture.box->blocks, DIMENSION_OVERWORLD);
    uint64_t seed = 11;
    for (int round = 0; round < 200; round++) {
        char yard[] = YARD, hamlet[] = HAMLET;
        damage(yard, &seed);
        damage(hamlet, &seed);
        Blueprint drawn;
        bool read = parse(&fixture, str_from(yard), &drawn);
        assert_true(read != (diags_first_error(fixture.diags) != NULL));
        if (read) {
            Blueprint turned = blueprint_finish(&fixture.scratch.arena, fixture.box->blocks, &drawn, round % 4);
            assert_int_equal(blueprint_volume(&turned), blueprint_volume(&drawn));
        }
        read = read_layout(&fixture, &trees, hamlet) >= 0;
        assert_true(read != (diags_first_error(fixture.diags) != NULL));
    }
    fixture_destroy(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_building_is_joined_up_and_turned),
        cmocka_unit_test(a_faulty_building_is_reported_at_its_line),
        cmocka_unit_test(a_faulty_layout_is_reported_at_its_line),
        cmocka_unit_test(damaged_files_are_read_or_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
