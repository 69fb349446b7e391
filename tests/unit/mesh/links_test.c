#include "mesh/links.h"

#include "support/test.h"

#include <stdlib.h>

// The sides that a plain flood from one cell touches.
static unsigned flood(uint8_t *kinds, Cell cell) {
    int index = section_index(cell.x, cell.y, cell.z);
    if (kinds[index] & CELL_OPAQUE)
        return 0;
    kinds[index] = CELL_OPAQUE;
    unsigned sides = 0;
    for (Face face = 0; face < FACE_COUNT; face++) {
        Cell next = cell_step(cell, face);
        sides |= (next.x | next.y | next.z) & ~15 ? 1u << face : flood(kinds, next);
    }
    return sides;
}

static Links plain_links(const uint8_t *given) {
    uint8_t kinds[SECTION_CELLS];
    memcpy(kinds, given, sizeof kinds);
    Links links = {0};
    for (int i = 0; i < SECTION_CELLS; i++) {
        unsigned sides = flood(kinds, (Cell){i % 16, i / 256, i / 16 % 16});
        for (Face face = 0; face < FACE_COUNT; face++)
            links.from[face] |= sides >> face & 1 ? sides : 0;
    }
    return links;
}

TEST(a_floor_parts_above_from_below) {
    uint8_t kinds[SECTION_CELLS] = {0};
    memset(kinds + section_index(0, 7, 0), CELL_OPAQUE, 256);
    Links links = links_find(kinds);
    assert_int_equal(links.from[FACE_UP], ALL_FACES & ~(1 << FACE_DOWN));
    assert_int_equal(links.from[FACE_EAST], ALL_FACES);
    kinds[section_index(15, 7, 3)] = 0;
    assert_int_equal(links_find(kinds).from[FACE_UP], ALL_FACES);
}

TEST(random_sections_agree_with_a_plain_flood) {
    uint64_t seed = 2;
    for (int round = 0; round < 100; round++) {
        uint8_t kinds[SECTION_CELLS] = {0};
        for (int i = 0; i < SECTION_CELLS; i++)
            kinds[i] = test_random(&seed, 100) < 65u + round / 4 ? CELL_OPAQUE | CELL_MODEL : CELL_WATER;
        Links expected = plain_links(kinds), found = links_find(kinds);
        assert_memory_equal(&found, &expected, sizeof found);
    }
}

TEST(both_layouts_hold_the_open_cells) {
    uint64_t seed = 4;
    uint8_t kinds[SECTION_CELLS] = {0};
    for (int i = 0; i < SECTION_CELLS; i++)
        kinds[i] = test_random(&seed, 2) ? CELL_WALL : CELL_MODEL;
    SightMasks *masks = sight_masks_create(kinds);
    for (int i = 0; i < SECTION_CELLS; i++) {
        int x = i % 16, y = i / 256, z = i / 16 % 16, open = kinds[section_index(x, y, z)] != CELL_WALL;
        assert_int_equal(masks->open[ROWS_ALONG_X][y * 16 + z] >> x & 1, open);
        assert_int_equal(masks->open[ROWS_ALONG_Z][y * 16 + x] >> z & 1, open);
    }
    free(masks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_parts_above_from_below),
        cmocka_unit_test(random_sections_agree_with_a_plain_flood),
        cmocka_unit_test(both_layouts_hold_the_open_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
