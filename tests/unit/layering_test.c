// Holds the includes of src/ to the order of modules in docs/architecture.md.
#include "base/array.h"
#include "base/tree.h"
#include "support/test.h"

#include <ctype.h>

// A module may include only those in later rows.
static const char *const ROWS[] = {
    "cli",
    "viewer",
    "regress check",
    "stage",
    "render",
    "gl",
    "pack mesh props formats worldgen",
    "glsl world resources scene",
    "block",
    "base",
};

static int row_of(Str module) {
    for (size_t row = 0; row < COUNT_OF(ROWS); row++)
        for (Str rest = str_from(ROWS[row]), name; str_next_word(&rest, &name);)
            if (str_equal(name, module))
                return (int)row;
    fail_msg("module %.*s has no row", STR_ARG(module));
    return -1;
}

// Its constants may be named anywhere.
static bool calls_opengl(Str line) {
    for (size_t i = 0; i + 3 < line.len; i++)
        if (!isalnum((unsigned char)line.ptr[i]) && str_starts(str_slice(line, i + 1, line.len), "gl") &&
            isupper((unsigned char)line.ptr[i + 3]))
            return true;
    return false;
}

static void check_includes(const char *path, Str text) {
    Str module, used, rest;
    str_cut(str_from(path), '/', &module, &rest);
    for (Str line; str_next_line(&text, &line);) {
        if (row_of(module) > row_of(STR("gl")) && calls_opengl(line))
            fail_msg("%s may not call OpenGL", path);
        if (str_strip_prefix(&line, "#include \"") && str_cut(line, '/', &used, &rest) && !str_equal(used, module) &&
            row_of(used) <= row_of(module))
            fail_msg("%s may not include %.*s", path, STR_ARG(used));
    }
}

TEST(modules_use_only_those_below_them) {
    Arena arena = {0};
    Diags *diags = diags_create();
    Tree *sources = tree_open(VOXSHADE_SOURCE_DIR "/src", NULL, diags);
    const char **paths = tree_list(sources, &arena, "", NULL);
    assert_true(arrlen(paths) > 100);
    array_each (path, paths) {
        Text text = {0};
        assert_true(tree_read(sources, *path, &text, diags));
        check_includes(*path, text_str(&text));
        text_free(&text);
    }
    arrfree(paths);
    tree_close(sources);
    diags_destroy(diags);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modules_use_only_those_below_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
