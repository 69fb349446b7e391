#include "base/jobs.h"
#include "support/test.h"

enum { SIDE = 40 };

typedef struct {
    Jobs *jobs;
    int visits[SIDE][SIDE];
} Grid;

static void visit_cell(void *row, size_t column) {
    ((int *)row)[column]++;
}

static void visit_row(void *context, size_t row) {
    Grid *grid = context;
    jobs_for(grid->jobs, SIDE, visit_cell, grid->visits[row]);
}

TEST(nested_loops_visit_each_index_once_for_any_thread_count) {
    for (int threads = 1; threads <= 5; threads += 2) {
        Grid grid = {.jobs = jobs_create(threads)};
        jobs_for(grid.jobs, SIDE, visit_row, &grid);
        jobs_destroy(grid.jobs);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(grid.visits[i / SIDE][i % SIDE], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_loops_visit_each_index_once_for_any_thread_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
