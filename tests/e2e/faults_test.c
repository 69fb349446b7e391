// A machine that fails the commands: no room, no rights, a sudden end, no memory and no driver.
#include "base/array.h"
#include "base/os.h"
#include "support/program.h"
#include "support/schematic.h"

#include <signal.h>
#include <sys/stat.h>

#define BASELINES "screenshots/llvmpipe"
#define BASELINE BASELINES "/noise.png"

enum { ROOM = 8 << 10 }; // for the messages, but not for a picture

// A pack of noise, which no PNG can make small, and a suite of it.
static void write_project(Scratch *scratch, const char *salt) {
    scratch_schematic(scratch, "world.schem", (Fill[]){{.state = "stone"}, {0}});
    scratch_write(scratch, "screenshots.properties",
                  "pack = .\nworld = world.schem\nsize = 96x96\ndistance = 1\nshot.noise.time = 0\n");
    scratch_write(scratch, "shaders/final.fsh",
                  arena_printf(&scratch->arena,
                               "#version 130\nuniform sampler2D noisetex;\nvoid main() { gl_FragColor = "
                               "texelFetch(noisetex, ivec2(gl_FragCoord.xy) + %s, 0); }\n",
                               salt));
}

// `id` is the diagnostic that it must give first, so that nothing else takes the blame, or NULL.
static void expect(const ProgramParams *params, int code, const char *id) {
    ProgramResult result = program_run(params);
    assert_exit(&result, code);
    if (id)
        assert_ptr_equal(assert_diagnosed(&result, id), json_array_get(json_object_get(result.json, "diagnostics"), 0));
    program_result_free(&result);
}

static void update(Scratch *scratch, Hardship hardship, int code, const char *id) {
    expect(&(ProgramParams){WORDS("test", "--update", "--json"), .folder = scratch->folder, .hardship = hardship}, code,
           id);
}

static size_t count_files(Scratch *scratch, const char *folder) {
    const char **names = os_list_folder(&scratch->arena, scratch_path(scratch, folder));
    size_t count = arrlenu(names);
    arrfree(names);
    return count;
}

TEST(an_update_that_cannot_finish_leaves_the_old_baseline_whole) {
    Scratch scratch = scratch_create();
    write_project(&scratch, "0");
    update(&scratch, (Hardship){0}, 0, NULL);
    Str old = scratch_read(&scratch, BASELINE);
    size_t files = count_files(&scratch, BASELINES);
    assert_true(old.len > 2 * ROOM);
    write_project(&scratch, "1");

    update(&scratch, (Hardship){.file_bytes = ROOM}, 2, "file-unwritable");
    assert_true(str_equal(scratch_read(&scratch, BASELINE), old));
    assert_int_equal(count_files(&scratch, BASELINES), files);

    chmod(scratch_path(&scratch, BASELINES), 0555);
    update(&scratch, (Hardship){.obeys_modes = true}, 2, "file-unwritable");
    chmod(scratch_path(&scratch, BASELINES), 0755);
    assert_true(str_equal(scratch_read(&scratch, BASELINE), old));

    update(&scratch, (Hardship){.file_bytes = ROOM, .dies_writing = true}, 128 + SIGXFSZ, NULL);
    assert_true(str_equal(scratch_read(&scratch, BASELINE), old));
    assert_int_equal(count_files(&scratch, BASELINES), files + 1); // it died in the middle of the new picture

    update(&scratch, (Hardship){0}, 0, NULL);
    assert_false(str_equal(scratch_read(&scratch, BASELINE), old));
    scratch_destroy(&scratch);
}

#define SHOT(size)                                                                                                     \
    WORDS("shot", "--json", "--pack", ".", "--world", "world.schem", "--distance", "1", "--size", size, "-o", "old.png")

static void expect_no_shot(Scratch *scratch, ProgramParams params, int code, const char *id) {
    params.folder = scratch->folder;
    scratch_write(scratch, "old.png", "old");
    expect(&params, code, id);
    assert_str(scratch_read(scratch, "old.png"), "old");
}

TEST(a_shot_on_a_full_disk_leaves_the_old_picture_whole) {
    Scratch scratch = scratch_create();
    write_project(&scratch, "0");
    expect_no_shot(&scratch, (ProgramParams){SHOT("96x96"), .hardship.file_bytes = ROOM}, 2, "file-unwritable");
    scratch_destroy(&scratch);
}

static void write_buffer(Scratch *scratch, const char *format, int side) {
    write_project(scratch, "0");
    scratch_write(scratch, "shaders/shaders.properties",
                  arena_printf(&scratch->arena, "size.buffer.colortex4 = %d %d", side, side));
    scratch_write(scratch, "shaders/composite.fsh",
                  arena_printf(&scratch->arena,
                               "#version 120\n/*\nconst int colortex4Format = %s;\n*/\n/* DRAWBUFFERS:4 */\n"
                               "void main() { gl_FragData[0] = vec4(1.0); }\n",
                               format));
}

TEST(a_buffer_that_the_driver_cannot_give_is_exit_code_4) {
    Scratch scratch = scratch_create();
    // Each thread reserves addresses, which count against the limit.
    const char *const *few_threads = WORDS("VOXSHADE_THREADS=1", "LP_NUM_THREADS=0");
    write_buffer(&scratch, "RGBA32F", 11000);
    expect_no_shot(&scratch, (ProgramParams){SHOT("16x16"), few_threads, .hardship.memory_mb = 1500}, 4,
                   "gl-out-of-memory");
    write_buffer(&scratch, "RGBA8", 60000);
    expect_no_shot(&scratch, (ProgramParams){SHOT("16x16")}, 4, "texture-too-large");
    write_buffer(&scratch, "RGB9_E5", 16); // can be sampled, but not drawn to
    expect_no_shot(&scratch, (ProgramParams){SHOT("16x16")}, 4, "framebuffer-incomplete");
    scratch_destroy(&scratch);
}

TEST(no_driver_or_an_old_one_is_exit_code_4_for_every_command_that_draws) {
    Scratch scratch = scratch_create();
    write_project(&scratch, "0");
    const char *const *commands[] = {SHOT("16x16"), WORDS("test", "--json"), WORDS("check", ".", "--json"),
                                     WORDS("bench", "--json")};
    const char *const *machines[] = {WORDS("__EGL_VENDOR_LIBRARY_FILENAMES=none.json", "DISPLAY", "WAYLAND_DISPLAY"),
                                     WORDS("MESA_GL_VERSION_OVERRIDE=3.2", "DISPLAY", "WAYLAND_DISPLAY")};
    for (size_t command = 0; command < COUNT_OF(commands); command++)
        for (size_t machine = 0; machine < COUNT_OF(machines); machine++)
            expect_no_shot(&scratch, (ProgramParams){commands[command], machines[machine]}, 4, "gl-unavailable");
    scratch_destroy(&scratch);
}

TEST(images_and_compute_work_as_extensions_of_opengl_33_and_storage_is_refused) {
    Scratch scratch = scratch_create();
    const char *const *old_driver = WORDS("MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330");
    write_project(&scratch, "0");
    scratch_write(&scratch, "shaders/composite.csh",
                  "#version 430\nlayout(local_size_x = 1) in;\nlayout(rgba8) uniform image2D colorimg4;\n"
                  "void main() { imageStore(colorimg4, ivec2(gl_GlobalInvocationID.xy), vec4(1.0)); }\n");
    ProgramResult result = program_run(&(ProgramParams){WORDS("shot", "--pack", ".", "--world", "world.schem", "--size",
                                                              "16x16", "--distance", "1", "--probe", "colortex4@3,3"),
                                                        old_driver, scratch.folder});
    assert_exit(&result, 0);
    assert_non_null(strstr(result.out.ptr, "= 1 1 1 1"));
    program_result_free(&result);

    scratch_write(&scratch, "shaders/shaders.properties", "bufferObject.0 = 4");
    scratch_write(
        &scratch, "shaders/composite.csh",
        "#version 430\nlayout(local_size_x = 1) in;\nlayout(std430, binding = 0) buffer Tally { int runs; };\n"
        "void main() { runs++; }\n");
    expect_no_shot(&scratch, (ProgramParams){SHOT("16x16"), old_driver}, 4, "glsl-unsupported");
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_update_that_cannot_finish_leaves_the_old_baseline_whole),
        cmocka_unit_test(a_shot_on_a_full_disk_leaves_the_old_picture_whole),
        cmocka_unit_test(a_buffer_that_the_driver_cannot_give_is_exit_code_4),
        cmocka_unit_test(no_driver_or_an_old_one_is_exit_code_4_for_every_command_that_draws),
        cmocka_unit_test(images_and_compute_work_as_extensions_of_opengl_33_and_storage_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
