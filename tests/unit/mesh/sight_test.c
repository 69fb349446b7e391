#include "mesh/sight.h"

#include "support/test.h"

#include <math.h>

enum { RADIUS = 5, HEIGHT = 3 };

typedef bool (*WallFn)(Cell cell);

static GridSection survey(Cell section, WallFn is_wall) {
    uint8_t kinds[SECTION_CELLS];
    for (int i = 0; i < SECTION_CELLS; i++) {
        int x = i % 16, y = i / 256, z = i / 16 % 16;
        Cell cell = {section.x * 16 + x, section.y * 16 + y, section.z * 16 + z};
        kinds[i] = is_wall(cell) ? CELL_WALL : 0;
    }
    return (GridSection){.has_blocks = true, .masks = sight_masks_create(kinds)};
}

static Grid grid_of(WallFn is_wall) {
    Grid grid = {0};
    grid_move(&grid, 0, 0, RADIUS);
    array_each (offset, grid.by_distance) {
        GridSection *sections = NULL;
        for (int y = 0; y < HEIGHT; y++)
            arrput(sections, survey((Cell){offset->x, y, offset->z}, is_wall));
        grid_set_survey(&grid, grid_column(&grid, offset->x, offset->z), (ChunkStatus){1, 0, HEIGHT - 1}, sections);
    }
    return grid;
}

static const GridSection *section_at(const Grid *grid, Cell cell) {
    const GridColumn *column = grid_column(grid, cell.x >> 4, cell.z >> 4);
    return column ? column_section(column, cell.y >> 4) : NULL;
}

// Whether the face of a cube would be drawn; with FACE_NONE, whether a quad inside the cell would.
static bool picks(const Sight *sight, const Grid *grid, Cell cell, Face face) {
    QuadSpot spot = {.cell = {(int8_t)(cell.x & 15), (int8_t)(cell.y & 15), (int8_t)(cell.z & 15)}, .facing = face};
    if (face != FACE_NONE)
        spot.centre[face_axis(face)] = face_is_positive(face) ? SPOT_STEPS / 2 : -SPOT_STEPS / 2;
    const GridSection *section = section_at(grid, cell);
    uint32_t picked;
    return section->sight_stamp &&
           sight_pick(sight, section, (Cell){cell.x >> 4, cell.y >> 4, cell.z >> 4}, &spot, 1, false, &picked);
}

static bool hills_and_rubble(Cell cell) {
    return cell.y < 14 + 9 * sin(cell.x * 0.13) * cos(cell.z * 0.09) ||
           hash_bytes(HASH_START, &cell, sizeof cell) % 9973 < 150;
}

// Walks cell by cell to the first wall. Returns how many cells were checked.
static int check_line(const Sight *sight, const Grid *grid, const double direction[3]) {
    Cell cell = cell_at(sight->eye);
    double eye[3] = {sight->eye.x, sight->eye.y, sight->eye.z}, crossing[3];
    for (int axis = 0; axis < 3; axis++)
        crossing[axis] = (floor(eye[axis]) + (direction[axis] > 0) - eye[axis]) / direction[axis];
    for (int count = 0;; count++) {
        int axis = crossing[0] < crossing[1] ? 0 : 1;
        axis = crossing[axis] < crossing[2] ? axis : 2;
        crossing[axis] += 1 / fabs(direction[axis]);
        Face onwards = face_along(axis, direction[axis] > 0);
        cell = cell_step(cell, onwards);
        if (!section_at(grid, cell))
            return count;
        assert_true(picks(sight, grid, cell, FACE_NONE) && picks(sight, grid, cell, face_opposite(onwards)));
        if (hills_and_rubble(cell))
            return count;
    }
}

static double random_between(uint64_t *seed, double low, double high) {
    return low + (high - low) * (test_random(seed, 1 << 20) + 0.5) / (1 << 20);
}

TEST(no_cell_on_a_line_of_sight_is_lost) {
    Grid grid = grid_of(hills_and_rubble);
    Sight sight = {0};
    uint64_t seed = 5;
    int checked = 0;
    for (int round = 0; round < 12; round++) {
        Point eye = {random_between(&seed, 0, 16), random_between(&seed, 24, 47), random_between(&seed, 0, 16)};
        if (round % 3 == 0)
            eye = (Point){round % 2 ? floor(eye.x) : 0, 32, floor(eye.z)};
        if (hills_and_rubble(cell_at(eye)))
            continue;
        sight_update(&sight, &grid, NULL, eye, &(Frustum){0});
        for (int i = 0; i < 5000; i++)
            checked += check_line(
                &sight, &grid,
                (double[3]){random_between(&seed, -1, 1), random_between(&seed, -1, 1), random_between(&seed, -1, 1)});
    }
    assert_true(checked > 500000);
    grid_free(&grid);
}

static bool wall_with_a_window(Cell cell) {
    return cell.z == -10 && (cell.x != 8 || cell.y != 20);
}

TEST(a_wall_hides_all_but_what_its_window_shows) {
    Grid grid = grid_of(wall_with_a_window);
    Sight sight = {0};
    sight_update(&sight, &grid, NULL, (Point){8.5, 20.5, 8.5}, &(Frustum){0});
    assert_true(picks(&sight, &grid, (Cell){8, 20, -60}, FACE_SOUTH));
    assert_false(picks(&sight, &grid, (Cell){8, 20, -60}, FACE_NORTH));
    assert_false(picks(&sight, &grid, (Cell){13, 20, -60}, FACE_NONE));
    assert_false(picks(&sight, &grid, (Cell){8, 24, -12}, FACE_NONE));
    assert_int_equal(section_at(&grid, (Cell){-20, 20, -60})->sight_stamp, 0);

    sight_update(&sight, &grid, NULL, (Point){0.5, 20.5, 8.5}, &(Frustum){0});
    assert_false(picks(&sight, &grid, (Cell){8, 20, -60}, FACE_NONE));
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_cell_on_a_line_of_sight_is_lost),
        cmocka_unit_test(a_wall_hides_all_but_what_its_window_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
