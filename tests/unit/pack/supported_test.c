// Checks the tables of docs/supported.md against those in the code, in both directions.
#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "pack/functions.h"
#include "pack/programs.h"
#include "pack/vocabulary.h"
#include "scene/uniforms.h"
#include "support/test.h"

#include <ctype.h>

// The words in backquotes, in all but the first column of a section's table rows, or with `all_columns` in all.
static Str *documented_names(Str page, const char *heading, bool all_columns) {
    Str *names = NULL;
    bool inside = false;
    for (Str line, before, name; str_next_line(&page, &line);) {
        if (str_strip_prefix(&line, "## "))
            inside = str_is(line, heading);
        if (!inside || !str_strip_prefix(&line, "|"))
            continue;
        if (!all_columns)
            str_cut(line, '|', &before, &line);
        while (str_cut(line, '`', &before, &line) && str_cut(line, '`', &name, &line))
            arrput(names, name);
    }
    return names;
}

// Frees `names`.
static void check_section(const char *heading, bool all_columns, const char **names) {
    Text page = {0};
    Diags *diags = diags_create();
    assert_true(os_read_file(VOXSHADE_SOURCE_DIR "/docs/supported.md", &page, diags));
    Str *documented = documented_names(text_str(&page), heading, all_columns);
    Map in_docs = {0}, in_code = {0};
    array_each (name, names)
        map_put(&in_code, str_from(*name), *name);
    array_each (name, documented) {
        map_put(&in_docs, *name, name);
        if (!map_get(&in_code, *name))
            fail_msg("\"%s\" lists %.*s, which the code lacks", heading, STR_ARG(*name));
    }
    array_each (name, names)
        if (!map_get(&in_docs, str_from(*name)))
            fail_msg("\"%s\" lacks %s", heading, *name);
    map_free(&in_docs);
    map_free(&in_code);
    arrfree(documented);
    arrfree(names);
    diags_destroy(diags);
    text_free(&page);
}

static const char **append_all(const char **names, const char *(*name_at)(size_t index)) {
    for (size_t i = 0; name_at(i); i++)
        arrput(names, name_at(i));
    return names;
}

TEST(keys_directives_samplers_and_features_are_documented) {
    check_section("Keys of shaders.properties", false, append_all(NULL, key_name));
    check_section("Directives", false, append_all(append_all(NULL, directive_name), buffer_directive_suffix));
    check_section("Samplers", false, append_all(NULL, sampler_name));
    check_section("Feature flags", false, append_all(NULL, feature_name));
}

TEST(programs_are_documented) {
    const char **names = NULL;
    size_t count;
    const DrawProgram *programs = draw_program_table(&count);
    for (size_t i = 0; i < count; i++)
        arrput(names, programs[i].name);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        arrput(names, family_info(family)->name);
    check_section("Programs", true, names);
}

TEST(uniforms_are_documented) {
    const char **names = NULL;
    size_t count;
    const UniformInfo *uniforms = uniform_table(&count);
    for (size_t i = 0; i < count; i++)
        if (!uniforms[i].internal)
            arrput(names, uniforms[i].name);
    check_section("Uniforms", false, names);
}

TEST(formats_are_documented) {
    const char **names = NULL;
    size_t count;
    const TextureFormat *formats = texture_format_table(&count);
    for (size_t i = 0; i < count; i++)
        arrput(names, formats[i].name);
    check_section("Formats", false, names);
}

TEST(functions_are_documented) {
    const char **names = NULL;
    size_t count;
    const Function *functions = function_table(&count);
    for (size_t i = 0; i < count; i++)
        if (isalpha((unsigned char)functions[i].name[0]) && strcmp(functions[i].name, "negate") != 0)
            arrput(names, functions[i].name);
    check_section("Custom uniforms", false, names);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_directives_samplers_and_features_are_documented),
        cmocka_unit_test(programs_are_documented),
        cmocka_unit_test(uniforms_are_documented),
        cmocka_unit_test(formats_are_documented),
        cmocka_unit_test(functions_are_documented),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
