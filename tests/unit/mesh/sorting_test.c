#include "mesh/sorting.h"

#include "support/test.h"

// `x` is where in the cell the quad stands, 0..1.
static QuadSpot wall(int8_t cell_x, float x) {
    Quad quad = {.position = {{x, 0, 0}, {x, 1, 0}, {x, 1, 1}, {x, 0, 1}}};
    PackedQuad packed = quad_pack(&quad, (QuadOwner){0});
    QuadSpot spot = quad_spot(&packed);
    spot.cell[0] = cell_x;
    return spot;
}

static const Box WHOLE = {{0, 0, 0}, {16, 16, 16}};

TEST(far_quads_come_first_from_either_side) {
    QuadSpot spots[] = {wall(5, 1), wall(15, 0), wall(5, 0.4f), wall(6, 0), wall(0, 0), wall(0, 0)};
    uint32_t order[] = {0, 1, 2, 3, 4, 5};
    sort_quads(spots, order, COUNT_OF(order), sorting_eye(&WHOLE, (Cell){-40, 0, 0}));
    assert_memory_equal(order, ((uint32_t[]){1, 3, 0, 2, 4, 5}), sizeof order);
    sort_quads(spots, order, COUNT_OF(order), sorting_eye(&WHOLE, (Cell){500, 300, 70}));
    assert_memory_equal(order, ((uint32_t[]){4, 5, 2, 0, 3, 1}), sizeof order);
}

TEST(a_distant_eye_may_move_without_a_new_sort) {
    Cell first = sorting_eye(&WHOLE, (Cell){40, 20, -9}), second = sorting_eye(&WHOLE, (Cell){90, 16, -1});
    assert_memory_equal(&first, &second, sizeof first);
    assert_int_equal(sorting_eye(&WHOLE, (Cell){7, 20, -9}).x, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(far_quads_come_first_from_either_side),
        cmocka_unit_test(a_distant_eye_may_move_without_a_new_sort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
