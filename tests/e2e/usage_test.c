// The command line: its manuals, its exit codes, and its JSON on success and on failure.
#include "support/program.h"
#include "support/schematic.h"

#include "base/os.h"
#include "cli/commands.h"

#include "base/array.h"

static void assert_refused(const ProgramParams *params, int code, const char *id) {
    ProgramResult result = program_run(params);
    assert_exit(&result, code);
    assert_diagnosed(&result, id);
    assert_true(json_is_false(json_object_get(result.json, "ok")));
    assert_non_null(strstr(result.err.ptr, "error: "));
    program_result_free(&result);
}

TEST(bad_usage_is_one_json_object_and_exit_code_2) {
    const struct {
        const char *id;
        const char *const *words;
    } cases[] = {
        {"usage", WORDS("shoot", "--json")},
        {"usage", WORDS("--json")},
        {"usage", WORDS("shot", "--json")},
        {"usage", WORDS("shot", "--\xff\"\n", "--json")},
        {"usage", WORDS("shot", "--pack", "--json")},
        {"usage", WORDS("shot", "--json", "--pack", "-o", "a.png")},
        {"usage", WORDS("shot", "--json", "-o", "a.png", "extra")},
        {"usage", WORDS("shot", "--json", "-o", "a.jpg")},
        {"usage", WORDS("shot", "--json", "-o", ".")},
        {"usage", WORDS("shot", "--json", "--check-nan=1")},
        {"usage", WORDS("shot", "--json", "--probe", "colortex0@1")},
        {"usage", WORDS("shot", "--json", "--probe", "colortex0@-1,0")},
        {"usage", WORDS("shot", "--json", "--dump", "colortex0")},
        {"usage", WORDS("bench", "--json", "--probe", "final@0,0")},
        {"setting-invalid", WORDS("shot", "--json", "-o", "a.png", "--size=0x0")},
        {"setting-invalid", WORDS("bench", "--json", "--frames", "-1")},
        {"scene-unknown", WORDS("shot", "--json", "-o", "a.png", "--scene", "vilage")},
        {"file-unwritable", WORDS("shot", "--json", "-o", "/dev/null/a.png")},
        {"buffer-unknown", WORDS("shot", "--json", "--probe", "colourtex0@0,0")},
        {"pack-missing", WORDS("shot", "--json", "-o", "a.png", "--distance", "1", "--pack", "n\xe9ver")},
    };
    Scratch scratch = scratch_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(&(ProgramParams){.arguments = cases[i].words, .folder = scratch.folder}, 2, cases[i].id);
    assert_null(os_list_folder(&scratch.arena, scratch.folder));
    scratch_destroy(&scratch);
}

TEST(a_misspelt_flag_is_met_with_the_right_one) {
    ProgramResult result = RUN_VOXSHADE("shot", "--wether", "rain");
    assert_exit(&result, 2);
    assert_non_null(strstr(result.err.ptr, "--weather"));
    assert_int_equal(result.out.len, 0);
    program_result_free(&result);
}

TEST(a_window_without_a_display_is_exit_code_4) {
    ProgramResult result = program_run(&(ProgramParams){.environment = WORDS("DISPLAY", "WAYLAND_DISPLAY")});
    assert_exit(&result, 4);
    program_result_free(&result);
    assert_refused(&(ProgramParams){.arguments = WORDS("bench", "--json"),
                                    .environment = WORDS("DISPLAY", "WAYLAND_DISPLAY", "VOXSHADE_NO_EGL=1")},
                   4, "gl-unavailable");
}

static const char *roff_spelling(Arena *arena, const char *flag) {
    const char *text = "";
    for (; *flag; flag++)
        text = arena_printf(arena, "%s%s%c", text, *flag == '-' ? "\\" : "", *flag);
    return text;
}

TEST(every_flag_is_in_the_help_the_man_page_and_the_docs) {
    Arena arena = {0};
    Text docs = {0};
    Diags *diags = diags_create();
    assert_true(os_read_file(VOXSHADE_SOURCE_DIR "/docs/command-line.md", &docs, diags));
    ProgramResult man = RUN_VOXSHADE("--man");
    size_t count;
    const Command *const *commands = cli_commands(&count);
    for (size_t i = 0; i < count; i++) {
        ProgramResult help = i == 0 ? RUN_VOXSHADE("--help") : RUN_VOXSHADE(commands[i]->name, "--help");
        assert_exit(&help, 0);
        AcceptedFlag *flags = cli_accepted_flags(commands[i]);
        array_each (each, flags) {
            const char *flag = arena_printf(&arena, "--%s", each->flag.name);
            bool belongs_in_docs = commands[i]->all_settings;
            if (!strstr(help.out.ptr, flag) || !strstr(man.out.ptr, roff_spelling(&arena, flag)) ||
                (belongs_in_docs && !strstr(docs.ptr, flag)))
                fail_msg("%s of '%s' is not described", flag, commands[i]->name);
        }
        arrfree(flags);
        program_result_free(&help);
    }
    program_result_free(&man);
    diags_destroy(diags);
    text_free(&docs);
    arena_free(&arena);
}

TEST(bash_completes_commands_flags_and_values) {
    static const char script[] =
        "eval \"$(\"$0\" --completion)\"\n"
        "try() { COMP_WORDS=(voxshade \"$@\"); COMP_CWORD=$#; _voxshade; echo \"${COMPREPLY[*]}\"; }\n"
        "try sh; try shot --check; try shot --weather t; try --scene vil; try --world ''";
    ProgramResult result =
        program_run(&(ProgramParams){.program = "bash", .arguments = WORDS("-c", script, VOXSHADE_PROGRAM)});
    assert_str(text_str(&result.out), "shot\n--check-nan\nthunder\nvillage\n\n");
    program_result_free(&result);
}

// A pack whose colortex0 holds 2.5, -1 and the pixel's height from the bottom, with NaN in the top left pixel.
static ProgramResult run_on_fixture(Scratch *scratch, const char *const *words) {
    scratch_schematic(scratch, "wörld.schem", (const Fill[]){{"stone", {0, 0, 0}, {3, 0, 3}}, {0}});
    scratch_write(scratch, "my pack/shaders/composite.vsh",
                  "#version 120\nvoid main() { gl_Position = ftransform(); }\n");
    scratch_write(
        scratch, "my pack/shaders/composite.fsh",
        "#version 120\n/*\nconst int colortex0Format = RGBA32F;\n*/\nuniform float viewWidth;\n/* DRAWBUFFERS:0 */\n"
        "void main() {\n gl_FragData[0] = vec4(2.5, -1, gl_FragCoord.y, 1);\n"
        " if (gl_FragCoord.xy == vec2(0.5, 15.5)) gl_FragData[0].r = sqrt(-viewWidth);\n}\n");
    const char **all = NULL;
    for (; *words; words++)
        arrput(all, *words);
    const char *const *rest = WORDS("--json", "--pack=my pack", "--world", "wörld.schem", "--size", "32x16",
                                    "--distance", "1", "--pos", "-1,3,-1", "--look", "-45,30");
    do
        arrput(all, *rest);
    while (*rest++);
    ProgramResult result = program_run(&(ProgramParams){
        .arguments = all, .folder = scratch->folder, .environment = WORDS("DISPLAY", "LC_ALL=de_DE.UTF-8")});
    arrfree(all);
    return result;
}

TEST(a_shot_reports_raw_values_and_writes_its_files) {
    Scratch scratch = scratch_create();
    ProgramResult result = run_on_fixture(&scratch, WORDS("shot", "-o", "new/a.png", "--probe", "colortex0@3,2",
                                                          "--probe", "gcolor@0,0", "--dump", "colortex0=b.pfm"));
    assert_exit(&result, 0);
    double red, green, blue;
    const char *nan, *renderer, *version;
    int frames;
    assert_int_equal(json_unpack(result.json, "{s:s s:s s:i s:[] s:[{s:[fff]} {s:[s]}]}", "renderer", &renderer,
                                 "gl_version", &version, "frames", &frames, "passes", "probes", "value", &red, &green,
                                 &blue, "value", &nan),
                     0);
    assert_true(red == 2.5 && green == -1 && blue == 13.5 && frames == 1);
    assert_string_equal(nan, "NaN");
    assert_int_equal(os_file_info(scratch_path(&scratch, "new/a.png")).kind, FILE_REGULAR);
    assert_true(os_file_info(scratch_path(&scratch, "b.pfm")).size > 32 * 16 * 12);
    program_result_free(&result);
    scratch_destroy(&scratch);
}

TEST(each_kind_of_fault_has_its_exit_code) {
    const struct {
        int code;
        const char *id;
        const char *const *words;
    } cases[] = {
        {1, "nan-found", WORDS("shot", "--check-nan")},
        {2, "probe-outside", WORDS("shot", "--probe", "colortex0@32,0")},
        {2, "option-unknown", WORDS("shot", "-o", "a.png", "--set", "NOTHING=1")},
        {3, "glsl-error", WORDS("shot", "-o", "a.png", "--define", "gl_FragCoord=nothing")},
    };
    Scratch scratch = scratch_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProgramResult result = run_on_fixture(&scratch, cases[i].words);
        assert_exit(&result, cases[i].code);
        assert_diagnosed(&result, cases[i].id);
        program_result_free(&result);
    }
    assert_int_equal(os_file_info(scratch_path(&scratch, "a.png")).kind, FILE_MISSING);
    scratch_destroy(&scratch);
}

TEST(bench_gives_every_figure) {
    Scratch scratch = scratch_create();
    ProgramResult result = run_on_fixture(&scratch, WORDS("bench", "--frames", "4"));
    assert_exit(&result, 0);
    double load, first, median, p99, pass_ms, mesh, memory;
    int meshed, drawn, shadow;
    const char *pass;
    assert_int_equal(json_unpack(result.json, "{sF sF s{sF sF} s[{ss sF}] s{si si si} sF sF}", "load_ms", &load,
                                 "first_frame_ms", &first, "frame_ms", "median", &median, "p99", &p99, "passes", "name",
                                 &pass, "ms", &pass_ms, "quads", "meshed", &meshed, "drawn", &drawn, "shadow", &shadow,
                                 "mesh_us_per_section", &mesh, "peak_rss_mb", &memory),
                     0);
    assert_true(load > 0 && first > 0 && median > 0 && p99 >= median && memory > 0);
    assert_true(meshed > 0 && drawn <= meshed && shadow == 0);
    program_result_free(&result);
    scratch_destroy(&scratch);
}

TEST(a_probe_of_an_integer_buffer_is_exact) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "my pack/shaders/composite1.fsh",
                  "#version 330\n/*\nconst int colortex1Format = RG32UI;\nconst int colortex2Format = R32I;\n*/\n"
                  "/* DRAWBUFFERS:12 */\nlayout(location = 0) out uvec2 a;\nlayout(location = 1) out int b;\n"
                  "void main() { a = uvec2(4294967295u, gl_FragCoord.y); b = -16777217; }\n");
    ProgramResult result =
        run_on_fixture(&scratch, WORDS("shot", "--probe", "colortex1@3,2", "--probe", "colortex2@0,0"));
    assert_exit(&result, 0);
    json_int_t largest, row, negative;
    assert_int_equal(
        json_unpack(result.json, "{s:[{s:[II]} {s:[I]}]}", "probes", "value", &largest, &row, "value", &negative), 0);
    assert_true(largest == UINT32_MAX && row == 13 && negative == -16777217);
    program_result_free(&result);
    scratch_destroy(&scratch);
}

TEST(a_shadow_buffer_that_the_pack_never_reads_is_drawn_for_a_probe) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "my pack/shaders/shadow.vsh",
                  "#version 120\nvoid main() { gl_Position = vec4((gl_Vertex.xz - 3.0) * vec2(1, -1), 0, 1); }\n");
    scratch_write(&scratch, "my pack/shaders/shadow.fsh",
                  "#version 120\nvoid main() { gl_FragData[0] = vec4(0, 1, 0, 1); }\n");
    ProgramResult result = run_on_fixture(&scratch, WORDS("shot", "--probe", "shadowcolor0@500,500"));
    assert_exit(&result, 0);
    double red, green;
    assert_int_equal(json_unpack(result.json, "{s:[{s:[ff]}]}", "probes", "value", &red, &green), 0);
    assert_true(red == 0 && green == 1);
    program_result_free(&result);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_usage_is_one_json_object_and_exit_code_2),
        cmocka_unit_test(a_misspelt_flag_is_met_with_the_right_one),
        cmocka_unit_test(a_window_without_a_display_is_exit_code_4),
        cmocka_unit_test(every_flag_is_in_the_help_the_man_page_and_the_docs),
        cmocka_unit_test(bash_completes_commands_flags_and_values),
        cmocka_unit_test(a_shot_reports_raw_values_and_writes_its_files),
        cmocka_unit_test(each_kind_of_fault_has_its_exit_code),
        cmocka_unit_test(bench_gives_every_figure),
        cmocka_unit_test(a_probe_of_an_integer_buffer_is_exact),
        cmocka_unit_test(a_shadow_buffer_that_the_pack_never_reads_is_drawn_for_a_probe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
