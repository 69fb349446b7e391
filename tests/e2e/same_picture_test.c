// A shot is a function of its settings alone: not of threads, caches or the kind of context.
#include "support/display.h"

#define EXACTLY_GL_33                                                                                                  \
    "MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330",                                                  \
        "MESA_EXTENSION_OVERRIDE=-GL_ARB_shading_language_420pack -GL_ARB_gpu_shader5 -GL_ARB_compute_shader "         \
        "-GL_ARB_buffer_storage -GL_ARB_multi_draw_indirect -GL_MESA_shader_integer_functions"

static Str shoot(Scratch *scratch, const char *pack, const char *const *environment, const char *version) {
    ProgramResult result =
        program_run(&(ProgramParams){WORDS("shot", "--pack", pack, "--scene", "interior", "--size", "96x54",
                                           "--distance", "2", "--frames", "2", "--json", "-o", "shot.png"),
                                     environment, scratch->folder});
    assert_exit(&result, 0);
    assert_true(str_starts(str_from(json_string_value(json_object_get(result.json, "gl_version"))), version));
    program_result_free(&result);

    Str png = scratch_read(scratch, "shot.png");
    assert_true(png.len > 5000); // a flat picture would be far smaller
    return png;
}

TEST(threads_and_context_change_no_byte) {
    Scratch scratch = scratch_create();
    VirtualDisplay display = display_start(64, 64);
    Str usual = shoot(&scratch, "classic", NULL, "");
    assert_true(str_equal(usual, shoot(&scratch, "classic", WORDS("VOXSHADE_THREADS=1", "LP_NUM_THREADS=0"), "")));
    assert_true(str_equal(usual, shoot(&scratch, "classic", WORDS("VOXSHADE_THREADS=7"), "")));
    assert_true(str_equal(usual, shoot(&scratch, "classic", WORDS("VOXSHADE_NO_EGL=1", display.variable), "")));
    assert_true(str_equal(usual, shoot(&scratch, "classic", WORDS(EXACTLY_GL_33), "3.3")));
    display_stop(&display);
    scratch_destroy(&scratch);
}

// With an empty cache, the programs are first compiled on other threads.
TEST(an_empty_shader_cache_changes_no_byte) {
    Scratch scratch = scratch_create();
    const char *cache = arena_printf(&scratch.arena, "MESA_SHADER_CACHE_DIR=%s", scratch_path(&scratch, "cache"));
    Str cold = shoot(&scratch, "physical", WORDS(cache), "");
    assert_true(str_equal(cold, shoot(&scratch, "physical", WORDS(cache), "")));
    scratch_destroy(&scratch);
}

TEST(a_conversion_that_only_later_drivers_make_is_blamed_on_the_driver) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "pack/shaders/final.fsh",
                  "#version 130\nuniform int frameCounter;\n"
                  "void main() { uint frame = frameCounter; gl_FragColor = vec4(frame); }\n");
    const char *const *shot = WORDS("shot", "--pack", "pack", "--size", "16x16", "--distance", "2", "-o", "shot.png");
    ProgramResult latest = program_run(&(ProgramParams){shot, NULL, scratch.folder});
    ProgramResult floor = program_run(&(ProgramParams){shot, WORDS(EXACTLY_GL_33), scratch.folder});
    assert_exit(&latest, 0);
    assert_exit(&floor, 4);
    program_result_free(&latest);
    program_result_free(&floor);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_context_change_no_byte),
        cmocka_unit_test(an_empty_shader_cache_changes_no_byte),
        cmocka_unit_test(a_conversion_that_only_later_drivers_make_is_blamed_on_the_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
