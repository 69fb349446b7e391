// `test`, `diff` and `init`, as a pack's author runs them.
#include "base/array.h"
#include "base/image.h"
#include "base/os.h"
#include "base/tree.h"
#include "support/program.h"
#include "support/schematic.h"

#include <unistd.h>

typedef struct {
    Scratch scratch;
    Diags *diags;
    ProgramResult last;
    bool skipped;
} Author;

#define AUTHOR_TEST(name)                                                                                              \
    static void name##_body(Author *a);                                                                                \
    TEST(name) {                                                                                                       \
        Author author = {scratch_create(), .diags = diags_create()};                                                   \
        name##_body(&author);                                                                                          \
        program_result_free(&author.last);                                                                             \
        diags_destroy(author.diags);                                                                                   \
        scratch_destroy(&author.scratch);                                                                              \
        if (author.skipped)                                                                                            \
            skip();                                                                                                    \
    }                                                                                                                  \
    static void name##_body(Author *a)

// Runs voxshade in the scratch folder, as GitHub Actions would.
static const ProgramResult *run(Author *a, const char *const *arguments) {
    program_result_free(&a->last);
    a->last = program_run(
        &(ProgramParams){arguments, WORDS("GITHUB_ACTIONS=true", "GITHUB_WORKSPACE"), .folder = a->scratch.folder});
    return &a->last;
}

#define EXPECT(a, code, ...) assert_exit(run((a), WORDS(__VA_ARGS__, "--json")), (code))

// "name:status" for each shot of the last run.
static const char *statuses(Author *a) {
    const char *all = "";
    size_t index;
    json_t *shot;
    json_array_foreach(json_object_get(a->last.json, "shots"), index, shot) all = arena_printf(
        &a->scratch.arena, "%s%s%s:%s", all, index ? " " : "", json_string_value(json_object_get(shot, "name")),
        json_string_value(json_object_get(shot, "status")));
    return all;
}

static Str content(Author *a, const char *name) {
    Text text = {0};
    assert_true(os_read_file(scratch_path(&a->scratch, name), &text, a->diags));
    Str copy = {str_copy(&a->scratch.arena, text_str(&text)), text.len};
    text_free(&text);
    return copy;
}

static bool holds(Author *a, const char *name, const char *text) {
    return str_find(content(a, name), str_from(text)) >= 0;
}

static FileInfo info(Author *a, const char *name) {
    return os_file_info(scratch_path(&a->scratch, name));
}

// The path of a baseline, whichever driver this machine has.
static const char *baseline(Author *a, const char *name) {
    return arena_printf(&a->scratch.arena, "screenshots/%s/%s",
                        json_string_value(json_object_get(a->last.json, "family")), name);
}

static void replace(Author *a, const char *name, const char *old, const char *new) {
    Str text = content(a, name);
    ptrdiff_t at = str_find(text, str_from(old));
    assert_true(at >= 0);
    scratch_write(&a->scratch, name,
                  arena_printf(&a->scratch.arena, "%.*s%s%s", (int)at, text.ptr, new, text.ptr + at + strlen(old)));
}

// A pack whose picture is one colour that follows an option, and a suite of it with these shots.
static void write_flat_pack(Author *a, const char *shots) {
    scratch_schematic(&a->scratch, "world.schem", (Fill[]){{.state = "stone"}, {0}});
    scratch_write(&a->scratch, "shaders/composite.fsh",
                  "#version 120\n#define RED 0.5 // [0.5 0.8]\n/*\nconst int colortex0Format = RGBA16F;\n*/\nuniform "
                  "float blindness;\n"
                  "void main() { gl_FragColor = vec4(RED, 0.25, 0.0, 1.0); }\n");
    scratch_write(
        &a->scratch, "screenshots.properties",
        arena_printf(&a->scratch.arena, "pack = .\nworld = world.schem\nsize = 32x16\ndistance = 1\n%s", shots));
}

#define TWO_SHOTS "shot.a.time = 0\nshot.b.set = RED=0.8\n"

AUTHOR_TEST(baselines_are_written_only_on_request_and_only_if_changed) {
    write_flat_pack(a, TWO_SHOTS);
    EXPECT(a, 1, "test");
    assert_string_equal(statuses(a), "a:new b:new");
    assert_int_equal(info(a, "screenshots").kind, FILE_MISSING);
    EXPECT(a, 0, "test", "--update");
    assert_true(holds(a, baseline(a, "driver.txt"), "OpenGL"));
    int64_t written = info(a, baseline(a, "a.png")).modified_ns;
    Str old = content(a, baseline(a, "b.png"));

    replace(a, "screenshots.properties", "RED=0.8", "RED=0.7");
    scratch_write(&a->scratch, baseline(a, "gone.png"), "");
    scratch_write(&a->scratch, baseline(a, ".voxshade-1-0.tmp"), "half of a picture");
    EXPECT(a, 1, "test");
    assert_string_equal(statuses(a), "a:passed b:failed");
    assert_diagnosed(&a->last, "baseline-stale");
    assert_null(strstr(a->last.err.ptr, ".tmp"));
    assert_non_null(strstr(a->last.err.ptr, "::error file=screenshots.properties,line=6,"));
    assert_true(str_equal(content(a, baseline(a, "b.png")), old));
    assert_true(holds(a, "voxshade-report/junit.xml", "failures=\"1\"") &&
                holds(a, "voxshade-report/index.html", "class=\"difference\""));
    assert_true(holds(a, "voxshade-report/difference/b.png", "PNG"));

    EXPECT(a, 0, "test", "--update");
    assert_int_equal(info(a, baseline(a, "a.png")).modified_ns, written);
    assert_false(str_equal(content(a, baseline(a, "b.png")), old));
    assert_int_equal(info(a, baseline(a, "gone.png")).kind, FILE_REGULAR);
}

AUTHOR_TEST(an_error_or_a_nan_fails_its_shot_and_spares_the_rest) {
    write_flat_pack(a, "shot.typo.scene = vilage\nshot.broken.set = RED=undeclared\nshot.again.set = RED=undeclared\n"
                       "shot.nan.set = RED=blindness/blindness\nshot.good.time = 0\nshot.lenient.set = "
                       "RED=blindness/blindness\nshot.lenient.check-nan = false");
    EXPECT(a, 3, "test", "--update", "--out", "out");
    assert_string_equal(statuses(a), "typo:error broken:error again:error nan:failed good:new lenient:new");
    assert_non_null(
        strstr(json_string_value(json_object_get(assert_diagnosed(&a->last, "nan-found"), "message")), "colortex0"));
    assert_non_null(strstr(a->last.err.ptr, "::error file=shaders/composite.fsh,line=7,"));
    assert_false(holds(a, "out/results.json", "could not be drawn"));
    assert_int_equal(info(a, baseline(a, "nan.png")).kind, FILE_MISSING);
    scratch_write(&a->scratch, baseline(a, "good.png"), "version https://git-lfs");
    EXPECT(a, 2, "test", "--only", "good");
    assert_string_equal(statuses(a), "good:error");
}

AUTHOR_TEST(shards_merge_and_a_ci_result_can_be_accepted) {
    write_flat_pack(a, TWO_SHOTS "shot.<i>&\"é.time = 1\n");
    EXPECT(a, 1, "test", "--shard", "1/2", "--out", "one");
    EXPECT(a, 1, "test", "--shard", "2/2", "--out", "two");
    assert_string_equal(statuses(a), "b:new");
    EXPECT(a, 2, "test", "--merge", "one");
    assert_diagnosed(&a->last, "shard-missing");
    EXPECT(a, 2, "test", "--merge", "one", "two", "two");
    assert_diagnosed(&a->last, "merge-conflict");
    EXPECT(a, 1, "test", "--merge", "two", "one", "--out", "all");
    assert_string_equal(statuses(a), "a:new b:new <i>&\"é:new");
    assert_false(holds(a, "all/index.html", "<i>") || holds(a, "all/junit.xml", "<i>"));
    assert_true(holds(a, "all/index.html", "&#60;i&#62;"));

    EXPECT(a, 0, "test", "--accept", "all");
    EXPECT(a, 0, "test");
    assert_string_equal(statuses(a), "a:passed b:passed <i>&\"é:passed");
    assert_int_equal(info(a, "voxshade-report").kind, FILE_MISSING);

    replace(a, "two/results.json", "\"family\": \"", "\"family\": \"../");
    EXPECT(a, 2, "test", "--accept", "two");
    assert_diagnosed(&a->last, "results-invalid");
}

AUTHOR_TEST(a_name_cannot_lead_out_of_the_folders) {
    static const char *const NAMES[] = {"../../escaped", "x/../../../escaped", "..\\\\escaped", "x\\u002f..",
                                        "/escaped"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        write_flat_pack(a, arena_printf(&a->scratch.arena, "shot.%s.time = 0\n", NAMES[i]));
        EXPECT(a, 2, "test", "--update", "--out", "out");
        assert_diagnosed(&a->last, "shot-name");
    }
    write_flat_pack(a, "shot.escaped.time = 0\n");
    EXPECT(a, 1, "test", "--out", "out");
    replace(a, "out/results.json", "\"name\": \"", "\"name\": \"../actual/");
    EXPECT(a, 2, "test", "--accept", "out");
    assert_diagnosed(&a->last, "results-invalid");
    EXPECT(a, 2, "test", "--merge", "out", "--out", "all");
    assert_diagnosed(&a->last, "results-invalid");
    assert_int_equal(info(a, "escaped.png").kind, FILE_MISSING);
    assert_int_equal(info(a, "screenshots").kind, FILE_MISSING);
}

// Drags the slider, then says in the title what the page holds.
#define BROWSER_PROBE                                                                                                  \
    "<script>onload = () => { const input = document.querySelector('.slider input'); input.value = 20;"                \
    "input.dispatchEvent(new Event('input', {bubbles: true}));"                                                        \
    "document.title = [[...document.images].filter(image => image.naturalWidth == 32).length,"                         \
    "getComputedStyle(document.querySelector('.slider .actual')).clipPath, document.querySelectorAll('section "        \
    "i').length].join(); }"                                                                                            \
    "</script></body>"

AUTHOR_TEST(the_report_works_in_a_browser) {
    a->last = program_run(
        &(ProgramParams){WORDS("-c", "command -v chromium-headless-shell || command -v chromium"), .program = "sh"});
    a->skipped = a->last.exit_code != 0;
    if (a->skipped)
        return;
    const char *browser = str_copy(&a->scratch.arena, str_trim(text_str(&a->last.out)));
    write_flat_pack(a, "shot.a.time = 0\nshot.<i>.set = RED=0.8\n");
    EXPECT(a, 0, "test", "--update");
    replace(a, "screenshots.properties", "RED=0.8", "RED=0.7");
    EXPECT(a, 1, "test", "--out", "out");
    replace(a, "out/index.html", "</body>", BROWSER_PROBE);
    Arena *arena = &a->scratch.arena;
    program_result_free(&a->last);
    a->last = program_run(
        &(ProgramParams){WORDS("--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                               "--disable-background-networking", "--disable-component-update", "--disable-sync",
                               arena_printf(arena, "--user-data-dir=%s/browser", a->scratch.folder), "--dump-dom",
                               arena_printf(arena, "file://%s/out/index.html", a->scratch.folder),
                               geteuid() == 0 ? "--no-sandbox" : NULL),
                         .program = browser});
    // Three pictures, two in the slider, and one that passed.
    assert_non_null(strstr(a->last.out.ptr, "<title>6,inset(0px 0px 0px 20%),0</title>"));
}

AUTHOR_TEST(nothing_to_do_is_a_failure) {
    EXPECT(a, 2, "test");
    assert_diagnosed(&a->last, "suite-missing");
    write_flat_pack(a, "");
    EXPECT(a, 2, "test");
    assert_diagnosed(&a->last, "selection-empty");
    write_flat_pack(a, TWO_SHOTS);
    EXPECT(a, 2, "test", "--only", "z*");
    assert_diagnosed(&a->last, "selection-empty");
    EXPECT(a, 2, "test", "--update", "--list");
    assert_exit(run(a, WORDS("test", "--list", "--shard", "2/2")), 0);
    assert_string_equal(a->last.out.ptr, "b\n");
}

static void copy_classic(Author *a, const char *folder) {
    Tree *tree = tree_open(VOXSHADE_SOURCE_DIR "/shaders/classic", NULL, a->diags);
    const char **paths = tree_list(tree, &a->scratch.arena, "", NULL);
    array_each (path, paths) {
        Text text = {0};
        assert_true(tree_read(tree, *path, &text, a->diags));
        scratch_write(&a->scratch, arena_printf(&a->scratch.arena, "%s/%s", folder, *path), text.ptr);
        text_free(&text);
    }
    arrfree(paths);
    tree_close(tree);
}

AUTHOR_TEST(a_broken_shadow_exposure_or_block_id_is_caught) {
    static const char *const COPIES[] = {"shadow", "exposure", "id", "untouched"};
    scratch_schematic(&a->scratch, "world.schem",
                      (Fill[]){{"stone", {0, 0, 0}, {15, 0, 15}},
                               {"stone", {5, 4, 5}, {9, 4, 9}},
                               {"glowstone", {11, 1, 6}, {11, 1, 6}},
                               {0}});
    const char *suite = "world = world.schem\nsize = 160x90\ndistance = 2\npos = 8,3,1\nlook = 0,20\n";
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        copy_classic(a, COPIES[i]);
        suite = arena_printf(&a->scratch.arena, "%sshot.%s.pack = %s\n", suite, COPIES[i], COPIES[i]);
    }
    scratch_write(&a->scratch, "screenshots.properties", suite);
    EXPECT(a, 0, "test", "--update");
    const char *untouched = baseline(a, "untouched.png");
    replace(a, "shadow/shaders/lib/settings.glsl", "SHADOW_BIAS 0.001", "SHADOW_BIAS 0.1");
    replace(a, "exposure/shaders/final.vsh", "* exposure();", "* exposure() * 1.1;");
    replace(a, "id/shaders/block.properties", "glowstone", "");
    EXPECT(a, 1, "test");
    assert_string_equal(statuses(a), "shadow:failed exposure:failed id:failed untouched:passed");

    // That shot was the last to be drawn, and still equals one taken alone.
    EXPECT(a, 0, "shot", "--world", "world.schem", "--size", "160x90", "--distance", "2", "--pos", "8,3,1", "--look",
           "0,20", "-o", "alone.png");
    assert_true(str_equal(content(a, "alone.png"), content(a, untouched)));
}

AUTHOR_TEST(diff_reports_its_measures_and_draws_them) {
    Image image = image_create(64, 32), other = image_create(8, 8);
    assert_true(image_save_png(&image, scratch_path(&a->scratch, "a.png"), a->diags));
    assert_true(image_save_png(&other, scratch_path(&a->scratch, "small.png"), a->diags));
    for (int at = 0; at < 64; at++)
        image_at(&image, 20 + at % 8, 10 + at / 8)[3] = 50;
    assert_true(image_save_png(&image, scratch_path(&a->scratch, "b.png"), a->diags));
    image_free(&image);
    image_free(&other);

    EXPECT(a, 1, "diff", "a.png", "b.png", "-o", "d.png");
    assert_int_equal(json_integer_value(json_object_get(a->last.json, "differing_pixels")), 64);
    assert_int_equal(json_integer_value(json_object_get(a->last.json, "worst_window")), 64);
    assert_true(image_load(scratch_path(&a->scratch, "d.png"), &image, a->diags));
    assert_true(image_at(&image, 20, 10)[0] == 255 && image_at(&image, 0, 0)[0] < 100);
    image_free(&image);
    EXPECT(a, 0, "diff", "a.png", "b.png", "--tolerance", "50");
    EXPECT(a, 1, "diff", "a.png", "small.png");
    EXPECT(a, 2, "diff", "a.png", "none.png");
    EXPECT(a, 2, "diff", "a.png", "b.png", "-o", "./b.png");
}

AUTHOR_TEST(init_writes_a_suite_and_a_workflow_and_overwrites_nothing) {
    EXPECT(a, 2, "init", ".");
    scratch_write(&a->scratch, ".git/HEAD", "");
    scratch_write(&a->scratch, "my: pack/shaders/final.fsh", "");
    EXPECT(a, 0, "init", "my: pack", "--repository", "../a \"b\" #c");
    assert_true(holds(a, "my: pack/.github/workflows/voxshade.yml", "VOXSHADE_REPOSITORY: \"../a \\\"b\\\" #c\"\n"));
    assert_true(holds(a, "my: pack/.github/workflows/voxshade.yml", "pack: \"my: pack\"\n"));
    EXPECT(a, 0, "test", "my: pack", "--list");
    assert_true(json_array_size(json_object_get(a->last.json, "shots")) > 5);
    scratch_write(&a->scratch, "my: pack/screenshots.properties", "mine");
    EXPECT(a, 0, "init", "my: pack");
    assert_int_equal(json_array_size(json_object_get(a->last.json, "kept")), 2);
    assert_str(content(a, "my: pack/screenshots.properties"), "mine");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(baselines_are_written_only_on_request_and_only_if_changed),
        cmocka_unit_test(an_error_or_a_nan_fails_its_shot_and_spares_the_rest),
        cmocka_unit_test(shards_merge_and_a_ci_result_can_be_accepted),
        cmocka_unit_test(a_name_cannot_lead_out_of_the_folders),
        cmocka_unit_test(the_report_works_in_a_browser),
        cmocka_unit_test(nothing_to_do_is_a_failure),
        cmocka_unit_test(a_broken_shadow_exposure_or_block_id_is_caught),
        cmocka_unit_test(diff_reports_its_measures_and_draws_them),
        cmocka_unit_test(init_writes_a_suite_and_a_workflow_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
