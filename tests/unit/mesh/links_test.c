#include "mesh/links.h"

#include "support/test.h"

#include <stdlib.h>

// The sides that a plain flood from one cell touches.
static unsigned flood(Cells *cells, Cell cell) {
    int index = padded_index(cell.x, cell.y, cell.z);
    if (cells->kinds[index] & CELL_OPAQUE)
        return 0;
    cells->kinds[index] = CELL_OPAQUE;
    unsigned sides = 0;
    for (Face face = 0; face < FACE_COUNT; face++) {
        Cell next = cell_step(cell, face);
        sides |= (next.x | next.y | next.z) & ~15 ? 1u << face : flood(cells, next);
    }
    return sides;
}

static Links plain_links(Cells cells) {
    Links links = {0};
    for (int i = 0; i < SECTION_CELLS; i++) {
        unsigned sides = flood(&cells, (Cell){i % 16, i / 256, i / 16 % 16});
        for (Face face = 0; face < FACE_COUNT; face++)
            links.from[face] |= sides >> face & 1 ? sides : 0;
    }
    return links;
}

TEST(a_floor_parts_above_from_below) {
    Cells cells = {0};
    memset(cells.kinds + padded_index(-1, 7, -1), CELL_OPAQUE, PADDED_SIDE * PADDED_SIDE);
    Links links = links_find(&cells);
    assert_int_equal(links.from[FACE_UP], ALL_FACES & ~(1 << FACE_DOWN));
    assert_int_equal(links.from[FACE_EAST], ALL_FACES);
    cells.kinds[padded_index(15, 7, 3)] = 0;
    assert_int_equal(links_find(&cells).from[FACE_UP], ALL_FACES);
}

TEST(random_sections_agree_with_a_plain_flood) {
    uint64_t seed = 2;
    for (int round = 0; round < 100; round++) {
        Cells cells = {0};
        for (int i = 0; i < PADDED_CELLS; i++)
            cells.kinds[i] = test_random(&seed, 100) < 65u + round / 4 ? CELL_OPAQUE | CELL_MODEL : CELL_WATER;
        Links expected = plain_links(cells), found = links_find(&cells);
        assert_memory_equal(&found, &expected, sizeof found);
    }
}

TEST(both_layouts_hold_the_open_cells) {
    uint64_t seed = 4;
    Cells cells = {0};
    for (int i = 0; i < PADDED_CELLS; i++)
        cells.kinds[i] = test_random(&seed, 2) ? CELL_WALL : CELL_MODEL;
    SightMasks *masks = sight_masks_create(&cells);
    for (int i = 0; i < SECTION_CELLS; i++) {
        int x = i % 16, y = i / 256, z = i / 16 % 16, open = cells.kinds[padded_index(x, y, z)] != CELL_WALL;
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
