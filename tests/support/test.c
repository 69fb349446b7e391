#include "support/test.h"

#include "base/os.h"
#include "base/path.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <zip.h>

void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

void check_str(Str actual, const char *expected, const char *file, int line) {
    if (str_is(actual, expected))
        return;
    print_error("\"%.*s\" is not \"%s\"\n", STR_ARG(actual), expected);
    _fail(file, line);
}

static void fail_with_diags(Diags *diags, const char *file, int line) {
    Text text = {0};
    for (size_t i = 0; i < diags_count(diags); i++) {
        text_printf(&text, "[%s] ", diags_at(diags, i)->id);
        diag_format(diags_at(diags, i), &text);
    }
    fputs(text_str(&text).ptr, stderr);
    text_free(&text);
    _fail(file, line);
}

const Diag *check_reported(Diags *diags, const char *id, const char *file, int line) {
    const Diag *diag = diags_find(diags, id);
    if (!diag) {
        print_error("\"%s\" was not reported\n", id);
        fail_with_diags(diags, file, line);
    }
    return diag;
}

void check_clean(Diags *diags, const char *file, int line) {
    for (size_t i = 0; i < diags_count(diags); i++)
        if (diags_at(diags, i)->severity != SEVERITY_LINT)
            fail_with_diags(diags, file, line);
}

Scratch scratch_create(void) {
    Scratch scratch = {0};
    const char *temporary = getenv("TMPDIR");
    scratch.folder = mkdtemp(arena_printf(&scratch.arena, "%s/voxshade-test-XXXXXX", temporary ? temporary : "/tmp"));
    assert_non_null(scratch.folder);
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_destroy(Scratch *scratch) {
    nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&scratch->arena);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    return path_join(&scratch->arena, scratch->folder, name);
}

const char *scratch_write(Scratch *scratch, const char *name, const char *content) {
    const char *path = scratch_path(scratch, name);
    Diags *diags = diags_create();
    os_write_file(path, str_from(content), diags);
    assert_clean(diags);
    diags_destroy(diags);
    return path;
}

Str scratch_read(Scratch *scratch, const char *name) {
    Text text = {0};
    Diags *diags = diags_create();
    os_read_file(scratch_path(scratch, name), &text, diags);
    Str copy = {str_copy(&scratch->arena, text_str(&text)), text.len};
    diags_destroy(diags);
    text_free(&text);
    return copy;
}

const char *scratch_zip(Scratch *scratch, const char *name, const char *const *entries) {
    const char *path = scratch_write(scratch, name, "");
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(zip);
    for (; entries[0]; entries += 2) {
        zip_source_t *source = zip_source_buffer(zip, entries[1], strlen(entries[1]), 0);
        assert_true(zip_file_add(zip, entries[0], source, ZIP_FL_ENC_UTF_8) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    return path;
}

const char *external_path(Arena *arena, const char *variable, const char *name) {
    const char *folder = getenv(variable);
    const char *path = folder ? path_join(arena, folder, name) : NULL;
    if (!path || os_file_info(path).kind == FILE_MISSING) {
        print_message("skipped: set %s to a folder that holds \"%s\"\n", variable, name);
        arena_free(arena);
        skip();
    }
    return path;
}

void external_require(const char *variable) {
    Arena arena = {0};
    external_path(&arena, variable, ".");
    arena_free(&arena);
}

const char *test_repeat(Arena *arena, const char *head, const char *item, int count, const char *tail) {
    Text text = {0};
    Str rest = str_from(item);
    ptrdiff_t mark = str_find(rest, STR("%d"));
    text_append(&text, str_from(head));
    for (int i = 0; i < count; i++)
        if (mark < 0)
            text_append(&text, rest);
        else
            text_printf(&text, "%.*s%d%s", (int)mark, item, i, item + mark + 2);
    text_append(&text, str_from(tail));
    const char *copy = str_copy(arena, text_str(&text));
    text_free(&text);
    return copy;
}

uint32_t test_random(uint64_t *seed, uint32_t bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*seed >> 32) * bound >> 32);
}
