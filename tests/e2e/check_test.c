#include "support/program.h"

#include "base/os.h"

#include <stdlib.h>

#define VERTEX "#version 120\nvoid main() { gl_Position = ftransform(); }\n"
#define MAIN(body) "void main() { gl_FragColor = vec4(1.0); " body " }\n"
#define FRAGMENT(body) "#version 120\n" MAIN(body)

// From pairs of a path below shaders/ and its text.
static Scratch make_pack(const char *const *files) {
    Scratch scratch = scratch_create();
    for (; *files; files += 2)
        scratch_write(&scratch, arena_printf(&scratch.arena, "pack/shaders/%s", files[0]), files[1]);
    return scratch;
}

#define PACK(...) make_pack(WORDS(__VA_ARGS__))
#define CHECK(scratch, ...) RUN_VOXSHADE("check", scratch_path((scratch), "pack"), "--json" __VA_OPT__(, ) __VA_ARGS__)

static json_int_t number(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static const char *string(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

static json_t *diagnostics(const ProgramResult *result) {
    return json_object_get(result->json, "diagnostics");
}

static void expect_exit(ProgramResult result, int code, const char *id) {
    assert_exit(&result, code);
    if (id)
        assert_diagnosed(&result, id);
    else
        assert_int_equal(json_array_size(diagnostics(&result)), 0);
    program_result_free(&result);
}

// The settings of each diagnostic, in order: "A=1 B=2;C=3;".
static const char *failing_settings(Scratch *scratch, const ProgramResult *result) {
    const char *list = "";
    size_t i;
    json_t *diagnostic;
    json_array_foreach(diagnostics(result), i, diagnostic) {
        const char *name;
        const char *separator = "";
        json_t *value;
        json_object_foreach(json_object_get(diagnostic, "settings"), name, value) {
            list = arena_printf(&scratch->arena, "%s%s%s=%s", list, separator, name, json_string_value(value));
            separator = " ";
        }
        list = arena_printf(&scratch->arena, "%s;", list);
    }
    return list;
}

TEST(the_built_in_pack_is_clean) {
    expect_exit(RUN_VOXSHADE("check", "classic", "--json", "--target", "gl33"), 0, NULL);
}

TEST(an_error_in_any_dimension_is_shown_at_the_authors_line) {
    Scratch pack = PACK("world0/final.fsh", FRAGMENT(""), "world1/final.vsh", VERTEX, "world1/final.fsh",
                        "#version 120\n\n#include \"/lib/a.glsl\"\n" MAIN("f();"), "lib/a.glsl",
                        "\n#include \"b.glsl\"", "lib/b.glsl", "// one\r\n// two\r\nvoid f() { oops < 1; }\r\n");
    ProgramResult result = CHECK(&pack, "--junit", scratch_path(&pack, "junit.xml"));
    assert_exit(&result, 3);
    assert_int_equal(number(result.json, "programs"), 2);
    assert_int_equal(number(result.json, "variants"), 1);
    assert_int_equal(json_array_size(diagnostics(&result)), 1);
    json_t *error = assert_diagnosed(&result, "glsl-error");
    assert_string_equal(string(error, "file"), "shaders/lib/b.glsl");
    assert_int_equal(number(error, "line"), 3);
    for (const char *const *part = WORDS("shaders/lib/b.glsl:3: error: ", "void f() { oops < 1; }",
                                         "shaders/lib/a.glsl:2", "shaders/world1/final.fsh:3");
         *part; part++)
        assert_non_null(strstr(result.err.ptr, *part));

    Text xml = {0};
    assert_true(os_read_file(scratch_path(&pack, "junit.xml"), &xml, NULL));
    assert_non_null(strstr(xml.ptr, "tests=\"3\" failures=\"1\""));
    assert_non_null(strstr(xml.ptr, "oops &#60; 1"));
    text_free(&xml);
    program_result_free(&result);

    result = program_run(
        &(ProgramParams){WORDS("check", "pack"), WORDS("GITHUB_ACTIONS=true", "GITHUB_WORKSPACE"), pack.folder});
    assert_non_null(strstr(result.err.ptr, "\n::error file=pack/shaders/lib/b.glsl,line=3,"));
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(settings_choose_what_is_built) {
    Scratch pack = PACK(
        "final.fsh", "#version 120\n//#define BAD\n#ifdef BAD\noops\n#endif\n#ifndef IS_IRIS\noops\n#endif\n" MAIN(""),
        "composite.fsh", FRAGMENT("oops;"), "shaders.properties",
        "profile.BROKEN = BAD\nprogram.composite.enabled = false\n");
    expect_exit(CHECK(&pack), 0, NULL);
    expect_exit(CHECK(&pack, "--set", "BAD=true"), 3, "glsl-error");
    expect_exit(CHECK(&pack, "--profile", "BROKEN"), 3, "glsl-error");
    expect_exit(CHECK(&pack, "--undefine", "IS_IRIS"), 3, "glsl-error");
    expect_exit(CHECK(&pack, "--set", "BDA=true"), 2, "option-unknown");
    expect_exit(CHECK(&pack, "--target", "amiga"), 2, "usage");
    expect_exit(CHECK(&pack, "--shard", "3/2"), 2, "usage");
    expect_exit(RUN_VOXSHADE("check", scratch_path(&pack, "gone"), "--json"), 2, "pack-missing");
    scratch_destroy(&pack);
}

TEST(what_fails_silently_in_the_game_is_a_warning) {
    Scratch pack = PACK(
        "final.fsh", "#version 120\nuniform float veiwWidth;\nfloat a[1] = {1};\n" MAIN("gl_FragColor.r = veiwWidth;"),
        "gbuffers_terain.fsh", FRAGMENT(""), "passes/composite.fsh", FRAGMENT(""), "deferred.vsh", VERTEX,
        "shaders.properties", "screen = BLOOM\noldLigthing = true\n");
    ProgramResult result = CHECK(&pack);
    assert_exit(&result, 0);
    assert_non_null(strstr(string(assert_diagnosed(&result, "uniform-unknown"), "message"), "viewWidth"));
    assert_non_null(strstr(string(assert_diagnosed(&result, "key-unknown"), "message"), "oldLighting"));
    assert_non_null(strstr(string(assert_diagnosed(&result, "program-unknown"), "message"), "gbuffers_terrain"));
    assert_string_equal(string(assert_diagnosed(&result, "brace-initializer"), "severity"), "warning");
    assert_diagnosed(&result, "program-misplaced");
    assert_diagnosed(&result, "program-incomplete");
    assert_diagnosed(&result, "menu-entry-unknown");
    assert_int_equal(json_array_size(diagnostics(&result)), 7);
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(includes_must_be_spelt_as_the_files_are_even_in_dead_code) {
    Scratch pack =
        PACK("final.fsh", "#version 120\n#include \"/Lib.glsl\"\n#if 0\n#include \"gone.glsl\"\n#endif\n" MAIN(""),
             "lib.glsl", "");
    ProgramResult result = CHECK(&pack);
    assert_exit(&result, 3);
    assert_string_equal(string(assert_diagnosed(&result, "include-case"), "severity"), "error");
    assert_int_equal(number(assert_diagnosed(&result, "include-missing"), "line"), 4);
    assert_int_equal(json_array_size(diagnostics(&result)), 2);
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(a_target_applies_its_macros_and_limits) {
    Text source = {0};
    text_printf(&source, "#version 120\nuniform sampler2D colortex0");
    for (int i = 1; i < 16; i++)
        text_printf(&source, ", colortex%d", i);
    text_printf(&source, ", depthtex0;\nvoid main() { gl_FragColor = vec4(0)");
    for (int i = 0; i < 16; i++)
        text_printf(&source, " + texture2D(colortex%d, vec2(0))", i);
    text_printf(&source, ";\n#ifdef MC_OS_MAC\ngl_FragColor += texture2D(depthtex0, vec2(0));\n#endif\n}");
    Scratch pack = PACK("final.fsh", source.ptr);
    expect_exit(CHECK(&pack, "--target", "gl33", "--undefine", "MC_OS_MAC"), 0, NULL);
    expect_exit(CHECK(&pack, "--target", "macos"), 3, "too-many-samplers");

    scratch_write(&pack, "pack/shaders/final.fsh", FRAGMENT(""));
    scratch_write(&pack, "pack/shaders/composite.csh", "#version 430\nlayout(local_size_x = 1) in;\nvoid main() {}");
    expect_exit(CHECK(&pack, "--target", "macos"), 3, "glsl-unsupported");
    scratch_write(&pack, "pack/shaders/composite.csh",
                  "#version 430\n#extension GL_NO_such_thing : require\nvoid main() {}");
    expect_exit(CHECK(&pack), 4, "glsl-unsupported");
    text_free(&source);
    scratch_destroy(&pack);
}

TEST(the_rewritten_source_can_be_written_out) {
    Scratch pack = PACK("final.fsh", FRAGMENT(""));
    expect_exit(CHECK(&pack, "--write-source", scratch_path(&pack, "out")), 0, NULL);
    Text text = {0};
    assert_true(os_read_file(scratch_path(&pack, "out/shaders/final.fsh.core.glsl"), &text, NULL));
    assert_true(str_starts(text_str(&text), "#version 330 core"));
    text_free(&text);
    scratch_destroy(&pack);
}

// Each option breaks the build in another way, but for GAIN and B. HIDDEN is not on the menu.
#define SWEPT_SETTINGS                                                                                                 \
    "#define FOG\n#define GAIN 1.0 // [0.1 0.2 0.3 0.4 0.5 1.0 2.0 3.0 4.0]\n#define MODE 1 // [1 2 3 4 5 6 7]\n"      \
    "#define SIZE 3 // [3 4 5 6 7]\n#define STEP 2.0 // [1.0 2.0 3 4.0]\n//#define WIDE\n//#define LONG\n//#define "   \
    "EXTRA\n"                                                                                                          \
    "#define HIDDEN\n//#define A\n//#define B\n//#define C\n#define PASSES 1 // [1 2 3]\n"
#define SWEPT_FRAGMENT                                                                                                 \
    "#version 120\n#include \"settings.glsl\"\n#ifdef FOG\nfloat fog;\n#endif\n#ifdef HIDDEN\nfloat hidden;\n#endif\n" \
    "#if MODE * 2 == 8\n#error four\n#endif\nfloat pick(float x) { return x; }\nvec2 pick(int x) { return vec2(x); "   \
    "}\n"                                                                                                              \
    "#ifdef WIDE\nvec2 shade() { return vec2(0); }\n#else\nfloat shade() { return 0.0; }\n#endif\n"                    \
    "#ifdef LONG\nvarying float v[3];\n#else\nvarying float v[2];\n#endif\n"                                           \
    "#ifdef A\n#ifdef C\n#error both\n#endif\n#endif\n#ifdef B\n#endif\n#ifdef EXTRA\n#endif\n"                        \
    "float f() { switch (0) { case 5: case SIZE: break; } return fog + hidden; }\n"                                    \
    "float g() { float x = pick(STEP); float y = shade(); return x + y; }\n" MAIN(                                     \
        "gl_FragColor.r = f() * g() * GAIN * v[1];")

static Scratch swept_pack(void) {
    return PACK("settings.glsl", SWEPT_SETTINGS, "final.fsh", SWEPT_FRAGMENT, "final.vsh",
                "#version 120\nvarying float v[2];\nvoid main() { v[0] = v[1] = 1.0; gl_Position = ftransform(); }",
                "composite.fsh", FRAGMENT("oops;"), "deferred.fsh", FRAGMENT("worse;"), "shaders.properties",
                "screen = FOG GAIN MODE SIZE STEP WIDE LONG EXTRA PASSES\nprofile.ALL = A B C GAIN=2.0\nprofile.CLEAR "
                "= B !FOG\n"
                "program.composite.enabled = EXTRA\n#if PASSES != 2\nprogram.deferred.enabled = false\n#endif\n");
}

TEST(a_sweep_names_the_smallest_settings_that_fail) {
    Scratch pack = swept_pack();
    expect_exit(CHECK(&pack), 0, NULL);
    ProgramResult result = CHECK(&pack, "--sweep");
    assert_exit(&result, 3);
    assert_string_equal(
        failing_settings(&pack, &result),
        "FOG=false;MODE=4;SIZE=5;STEP=3;WIDE=true;LONG=true;EXTRA=true;HIDDEN=false;PASSES=2;A=true C=true;");
    assert_non_null(strstr(result.err.ptr, "--set A=true --set C=true"));
    json_t *coverage = json_object_get(result.json, "coverage");
    assert_int_equal(number(coverage, "profiles"), 2);
    assert_int_equal(number(coverage, "options_hidden"), 0);
    assert_int_equal(number(coverage, "values_skipped"), 6 + 4); // of GAIN and of MODE

    ProgramResult alone =
        program_run(&(ProgramParams){.arguments = WORDS("check", scratch_path(&pack, "pack"), "--json", "--sweep"),
                                     .environment = WORDS("VOXSHADE_THREADS=1")});
    assert_string_equal(alone.out.ptr, result.out.ptr);

    json_int_t variants = 0;
    for (const char *const *shard = WORDS("1/2", "2/2"); *shard; shard++) {
        ProgramResult part = CHECK(&pack, "--sweep", "--shard", *shard);
        variants += number(part.json, "variants");
        assert_in_range(json_array_size(diagnostics(&part)), 1, json_array_size(diagnostics(&result)) - 1);
        program_result_free(&part);
    }
    assert_int_equal(variants, number(result.json, "variants"));
    program_result_free(&alone);
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(a_sweep_leaves_alone_the_macros_that_select_a_stage) {
    Scratch pack =
        PACK("final.fsh", "#version 120\n#define FSH\n#include \"all.glsl\"", "composite.fsh",
             "#version 120\n#define FSH\n#include \"all.glsl\"", "all.glsl", "#ifdef FSH\n" MAIN("") "#endif");
    expect_exit(CHECK(&pack, "--sweep"), 0, NULL);
    scratch_destroy(&pack);
}

// None is on the menu. Each stops the build if it is changed.
TEST(a_sweep_tells_hidden_settings_from_plumbing) {
    Scratch pack =
        PACK("shaders.properties", "screen = <empty>\n", "final.fsh",
             "#version 120\n#define FINAL\nfloat e;\n#include \"lib.glsl\"\n#include \"lib.glsl\"\n" MAIN("a + b + c;"),
             "lib.glsl",
             "#ifndef GUARD\n// lib\n#define GUARD\n#define ON\n//#define OFF\n#define N 1 // [0 1]\n"
             "#ifndef NEVER\n#define DERIVED\n#endif\n#ifdef FINAL\nfloat a;\n#endif\n#ifdef ON\nfloat b;\n"
             "#endif\n#ifdef DERIVED\nfloat c;\n#endif\n#ifdef OFF\noops;\n#endif\nfloat d[N];\n#endif\n");
    ProgramResult result = CHECK(&pack, "--sweep");
    assert_exit(&result, 3);
    assert_string_equal(failing_settings(&pack, &result), "ON=false;OFF=true;N=0;");
    char *left_out = json_dumps(json_object_get(json_object_get(result.json, "coverage"), "left_out"), JSON_COMPACT);
    assert_string_equal(left_out, "[\"FINAL\",\"GUARD\",\"DERIVED\"]");
    free(left_out);
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(the_dimensions_of_mods_are_checked) {
#define WITH_OPTION(value) "#version 120\n#define N " value " // [1 2]\n"
    Scratch pack = PACK("final.fsh", WITH_OPTION("1") MAIN(""), "world-7/final.fsh", WITH_OPTION("2") MAIN("oops;"),
                        "moon/final.fsh", FRAGMENT("oops;"), "dimension.properties", "dimension.moon = mod:moon\n");
    ProgramResult result = CHECK(&pack, "--set", "N=2"); // still an option, since Iris sees only one default
    assert_exit(&result, 3);
    assert_int_equal(number(result.json, "programs"), 3);
    assert_string_equal(string(json_array_get(diagnostics(&result), 0), "file"), "shaders/moon/final.fsh");
    assert_string_equal(string(json_array_get(diagnostics(&result), 1), "file"), "shaders/world-7/final.fsh");
    program_result_free(&result);
    scratch_destroy(&pack);
}

TEST(public_packs_build_on_the_floor) {
    Arena arena = {0};
    for (const char *const *name = WORDS("tutorial", "Miniature", "procPromo"); *name; name++) {
        ProgramResult result =
            RUN_VOXSHADE("check", external_path(&arena, "VOXSHADE_TEST_PACKS", *name), "--target", "gl33");
        assert_exit(&result, 0);
        program_result_free(&result);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_pack_is_clean),
        cmocka_unit_test(an_error_in_any_dimension_is_shown_at_the_authors_line),
        cmocka_unit_test(settings_choose_what_is_built),
        cmocka_unit_test(what_fails_silently_in_the_game_is_a_warning),
        cmocka_unit_test(includes_must_be_spelt_as_the_files_are_even_in_dead_code),
        cmocka_unit_test(a_target_applies_its_macros_and_limits),
        cmocka_unit_test(the_rewritten_source_can_be_written_out),
        cmocka_unit_test(a_sweep_names_the_smallest_settings_that_fail),
        cmocka_unit_test(a_sweep_leaves_alone_the_macros_that_select_a_stage),
        cmocka_unit_test(a_sweep_tells_hidden_settings_from_plumbing),
        cmocka_unit_test(the_dimensions_of_mods_are_checked),
        cmocka_unit_test(public_packs_build_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
