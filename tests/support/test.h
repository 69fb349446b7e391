// cmocka, and what most tests share.
#pragma once

#include "base/diag.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Defines a test that needs no cmocka state.
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))
// Defines one whose body is given the state as a parameter: STATE_TEST(name, Desk *desk) { ... }
#define STATE_TEST(name, parameter)                                                                                    \
    static void name##_body(parameter);                                                                                \
    static void name(void **state) {                                                                                   \
        name##_body(*state);                                                                                           \
    }                                                                                                                  \
    static void name##_body(parameter)

#define assert_near(actual, expected, tolerance)                                                                       \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line);

#define assert_str(actual, expected) check_str((actual), (expected), __FILE__, __LINE__)
void check_str(Str actual, const char *expected, const char *file, int line);

// Fails, printing what was reported, unless a diagnostic has this id. Returns it.
#define assert_reported(diags, id) check_reported((diags), (id), __FILE__, __LINE__)
const Diag *check_reported(Diags *diags, const char *id, const char *file, int line);
// Fails, printing them, if there are warnings or errors.
#define assert_clean(diags) check_clean((diags), __FILE__, __LINE__)
void check_clean(Diags *diags, const char *file, int line);

// A temporary folder, with an arena for the test's strings.
typedef struct {
    Arena arena;
    const char *folder;
} Scratch;

Scratch scratch_create(void);
// Removes the folder and all in it.
void scratch_destroy(Scratch *scratch);
const char *scratch_path(Scratch *scratch, const char *name);
// Makes the folders above it. Returns the path.
const char *scratch_write(Scratch *scratch, const char *name, const char *content);
// Empty if there is no such file. It lives in the arena, and a NUL follows it.
Str scratch_read(Scratch *scratch, const char *name);
// Writes a zip from NULL-terminated pairs of name and content. Returns the path.
const char *scratch_zip(Scratch *scratch, const char *name, const char *const *entries);

// A path below the folder that an environment variable names. Skips the test if that is not set or has no such path.
const char *external_path(Arena *arena, const char *variable, const char *name);
// Skips the test unless the variable names a folder.
void external_require(const char *variable);

// `head`, then `count` times `item`, then `tail`. A "%d" in the item becomes its number.
const char *test_repeat(Arena *arena, const char *head, const char *item, int count, const char *tail);

// A number below `bound` from a seeded sequence, for property tests.
uint32_t test_random(uint64_t *seed, uint32_t bound);
