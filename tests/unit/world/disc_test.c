#include "world/disc.h"

#include "base/array.h"
#include "support/test.h"

static int square_of(ColumnOffset offset) {
    return offset.x * offset.x + offset.z * offset.z;
}

TEST(every_near_chunk_comes_once_and_the_nearest_first) {
    enum { RADIUS = 6, SIDE = 2 * (RADIUS + 2) + 1 };
    for (int margin = 0; margin <= 1; margin++) {
        int counts[SIDE][SIDE] = {0};
        ColumnOffset *offsets = disc_by_distance(RADIUS, margin);
        for (ptrdiff_t i = 0; i < arrlen(offsets); i++) {
            counts[offsets[i].z + SIDE / 2][offsets[i].x + SIDE / 2]++;
            assert_true(i == 0 || square_of(offsets[i - 1]) <= square_of(offsets[i]));
        }
        for (int z = 0; z < SIDE; z++)
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(counts[z][x], disc_is_near(x - SIDE / 2, z - SIDE / 2, RADIUS, margin));
        arrfree(offsets);
    }
}

TEST(a_margin_takes_in_the_diagonal_neighbours) {
    assert_false(disc_is_near(1, -1, 0, 0));
    assert_true(disc_is_near(1, -1, 0, 1));
    assert_false(disc_is_near(2, 0, 0, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_near_chunk_comes_once_and_the_nearest_first),
        cmocka_unit_test(a_margin_takes_in_the_diagonal_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
