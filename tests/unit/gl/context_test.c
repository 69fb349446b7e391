// Workers get contexts of their own, whichever kind the first one is.
#include "gl/context.h"

#include "base/jobs.h"
#include "gl/program.h"
#include "support/display.h"

#include <pthread.h>
#include <stdlib.h>

enum { WORKERS = 3 };

typedef struct {
    const GlContext *first;
    pthread_barrier_t all_asked;
    atomic_int compiled;
} Crew;

static void work(void *argument) {
    Crew *crew = argument;
    GlContext *own = gl_context_for_worker(crew->first);
    pthread_barrier_wait(&crew->all_asked);
    if (own && gl_shader_compiles(SHADER_FRAGMENT, STR("#version 330 core\nvoid main() {}\n")))
        crew->compiled++;
    gl_context_destroy(own);
}

// How many of the workers had a context that works, all at the same time.
static int count_working(const GlContext *first) {
    Crew crew = {.first = first};
    JobGroup group = {0};
    GLuint program = glCreateProgram();
    pthread_barrier_init(&crew.all_asked, NULL, WORKERS);
    Jobs *jobs = jobs_create(WORKERS);
    for (int i = 0; i < WORKERS; i++)
        jobs_submit(jobs, &group, work, &crew);
    jobs_destroy(jobs);
    pthread_barrier_destroy(&crew.all_asked);
    assert_true(glIsProgram(program));
    return crew.compiled;
}

TEST(a_headless_context_has_workers) {
    Diags *diags = diags_create();
    GlContext *first = gl_context_headless(diags);
    assert_clean(diags);
    gl_context_expect_workers(first, WORKERS);
    assert_int_equal(count_working(first), WORKERS);
    gl_context_destroy(first);
    diags_destroy(diags);
}

TEST(a_window_has_as_many_workers_as_it_expects_again_and_again) {
    VirtualDisplay display = display_start(64, 64);
    putenv(display.variable);
    Diags *diags = diags_create();
    GlContext *first = gl_context_window(32, 32, "first", diags);
    assert_clean(diags);
    GLuint program = glCreateProgram();
    for (int expected = 0; expected <= WORKERS; expected++) {
        gl_context_expect_workers(first, expected);
        assert_true(glIsProgram(program));
        assert_int_equal(count_working(first), expected);
    }
    gl_context_destroy(first);
    diags_destroy(diags);
    unsetenv("DISPLAY");
    display_stop(&display);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_headless_context_has_workers),
        cmocka_unit_test(a_window_has_as_many_workers_as_it_expects_again_and_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
