// One project with every kind of text file, saved as people really save them, gives one picture.
#include "base/image.h"
#include "support/display.h"
#include "support/schematic.h"

#define NBSP "\xC2\xA0"
#define ASSETS "art/assets/minecraft/"

// Each leaves its mark on the picture. What matters is on first and last lines, where a BOM or a lost newline bites.
static const char *const FILES[][2] = {
    {"screenshots.properties", "pack = pack\nworld = world.schem\nresources = art\nsize = 32x32\ndistance = 1\n"
                               "pos" NBSP "=" NBSP "0.5,2.0,0.5\nfov = 40.5\nshot.top.look = 180,90\n"},
    {"pack.txt", "GREEN=0.4\n"},
    {"pack/shaders/dimension.properties", "dimension.day = minecraft:overworld\n"},
    {"pack/shaders/shaders.properties", "iris.features.required = entity_translucent\n#ifdef IS_IRIS\n"
                                        "variable.float.tenth = 0.05 + \\\n    0.05\n#endif\n"
                                        "uniform.float.blue = tenth * 6.0\n"},
    {"pack/shaders/block.properties", "block.51 = dirt \\\n    stone\n"},
    {"pack/shaders/options.glsl", "#define GREEN 0.2 // [0.2 0.4]\n"},
    {"pack/shaders/day/gbuffers_terrain.vsh",
     "#version 120\nattribute vec4 mc_Entity;\nvarying float red;\n"
     "void main() { gl_Position = ftransform(); red = mc_Entity.x / 255.0; }\n"},
    {"pack/shaders/day/gbuffers_terrain.fsh", "#version 120\n#include \"/options.glsl\"\nuniform float blue;\n"
                                              "varying float red;\n/* DRAWBUFFERS:0 */\n"
                                              "void main() { gl_FragData[0] = vec4(red, GREEN, blue, 1.0); }\n"},
    {"art/pack.mcmeta", "{\n  \"pack\": {\"pack_format\": 34, \"description\": \"Işık\"}\n}\n"},
    {ASSETS "blockstates/stone.json", "{\n  \"variants\": {\"\": {\"model\": \"block/half\"}}\n}\n"},
    {ASSETS "models/block/half.json", "{\n  \"textures\": {\"all\": \"block/stone\"},\n  \"elements\": [{\n"
                                      "    \"from\": [0, 0, 0], \"to\": [7.5, \"16\", 16],\n"
                                      "    \"faces\": {\"up\": {\"texture\": \"#all\"}}\n  }]\n}\n"},
};

typedef struct {
    const char *folder;
    const char *start, *indent, *newline;
    bool no_last_newline;
} Manner;

static const Manner CLEAN = {"clean", "", "", "\n"};

static void save(Scratch *scratch, const Manner *manner, const char *name, Str text) {
    Text saved = {0};
    text_append(&saved, str_from(manner->start));
    for (Str line; str_next_line(&text, &line);)
        text_printf(&saved, "%s%.*s%s", manner->indent, STR_ARG(line),
                    text.len == 0 && manner->no_last_newline ? "" : manner->newline);
    scratch_write(scratch, arena_printf(&scratch->arena, "%s/%s", manner->folder, name), saved.ptr);
    text_free(&saved);
}

static void run_cleanly(Scratch *scratch, const char *const *arguments, const char *const *environment) {
    ProgramResult result = program_run(&(ProgramParams){arguments, environment, scratch->folder});
    assert_exit(&result, 0);
    assert_int_equal(json_array_size(json_object_get(result.json, "diagnostics")), 0);
    program_result_free(&result);
}

static Str read_from(Scratch *scratch, const Manner *manner, const char *name) {
    return scratch_read(scratch, arena_printf(&scratch->arena, "%s/%s", manner->folder, name));
}

static Str draw(Scratch *scratch, const Manner *manner, const char *const *environment) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        save(scratch, manner, FILES[i][0], str_from(FILES[i][1]));
    scratch_schematic(scratch, arena_printf(&scratch->arena, "%s/world.schem", manner->folder),
                      (Fill[]){{.state = "stone"}, {0}});
    const char *out = arena_printf(&scratch->arena, "%s/out", manner->folder);
    run_cleanly(scratch, WORDS("test", manner->folder, "--update", "--out", out, "--json"), environment);
    return read_from(scratch, manner, "screenshots/llvmpipe/top.png");
}

static void assert_every_mark(Str png) {
    static const uint8_t PAINT[3] = {51, 102, 153};
    Diags *diags = diags_create();
    Image picture;
    assert_true(image_decode(png, "top.png", &picture, diags));
    assert_memory_equal(image_at(&picture, 8, 16), PAINT, 3);
    assert_memory_not_equal(image_at(&picture, 24, 16), PAINT, 3);
    image_free(&picture);
    diags_destroy(diags);
}

TEST(line_ends_a_bom_stray_spaces_and_the_folders_name_change_nothing) {
    static const Manner MANNERS[] = {
        {"crlf", "", "", "\r\n"},
        {"bom", "\xEF\xBB\xBF", "", "\n"},
        {"spaces", "", " \t", " \t\n"},
        {"unended", "", "", "\n", true},
        {"My Packs (new) #2/Işık & 光 100%", "\xEF\xBB\xBF", " ", " \r\n", true},
    };
    Scratch scratch = scratch_create();
    Str clean = draw(&scratch, &CLEAN, NULL);
    assert_every_mark(clean);
    for (size_t i = 0; i < COUNT_OF(MANNERS); i++)
        assert_true(str_equal(draw(&scratch, &MANNERS[i], NULL), clean));

    // Git and editors also get at the files that we wrote.
    const Manner *worst = &MANNERS[COUNT_OF(MANNERS) - 1];
    const char *const written[] = {"screenshots/llvmpipe/driver.txt", "out/results.json"};
    for (size_t i = 0; i < COUNT_OF(written); i++)
        save(&scratch, worst, written[i], read_from(&scratch, worst, written[i]));
    const char *out = arena_printf(&scratch.arena, "%s/out", worst->folder);
    run_cleanly(&scratch, WORDS("test", worst->folder, "--accept", out, "--json"), NULL);
    run_cleanly(&scratch, WORDS("test", worst->folder, "--json"), NULL);
    scratch_destroy(&scratch);
}

// Turkish writes 0,5, and its capital i is not I. A window is the harder case, since GLFW takes on the user's locale.
TEST(a_turkish_locale_changes_nothing) {
    Scratch scratch = scratch_create();
    const char *locales = arena_printf(&scratch.arena, "LOCPATH=%s", scratch.folder);
    ProgramResult made = program_run(&(ProgramParams){
        WORDS("-c", "localedef -i tr_TR -f ISO-8859-9 ./tr_test && LC_ALL=tr_test locale decimal_point"),
        WORDS(locales), scratch.folder, "sh"});
    assert_exit(&made, 0);
    assert_string_equal(made.out.ptr, ",\n");
    program_result_free(&made);

    VirtualDisplay display = display_start(64, 64);
    assert_every_mark(draw(&scratch, &(Manner){"egl", "", "", "\n"}, WORDS(locales, "LC_ALL=tr_test")));
    assert_every_mark(draw(&scratch, &(Manner){"ışık", "", "", "\n"},
                           WORDS(locales, "LC_ALL=tr_test", "VOXSHADE_NO_EGL=1", display.variable)));
    display_stop(&display);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_a_bom_stray_spaces_and_the_folders_name_change_nothing),
        cmocka_unit_test(a_turkish_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
