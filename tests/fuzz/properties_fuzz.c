// libFuzzer: any bytes as shaders.properties, a program with options and directives, block.properties,
// dimension.properties and a settings file. The pack is put together in memory, which is many times faster.
#include "base/array.h"
#include "fuzz/parts.h"
#include "pack/ids.h"
#include "pack/menu.h"
#include "pack/planner.h"
#include "pack/survey.h"

static const Caps CAPS = {450, 450, "LINUX", "Mesa", "llvmpipe", "4.5", .max_samplers = 32, .max_texture_size = 16384};

static void add_source(Pack *pack, const char *path, const char *text) {
    SourceFile *file = ARENA_NEW(&pack->arena, SourceFile);
    *file = (SourceFile){path, .source = glsl_source_create(pack->lexicon, path, str_from(text))};
    text_append(&file->text, str_from(text));
    arrput(pack->own.paths, path);
    arrput(pack->own.files, file);
    map_put(&pack->own.path_by_spelling, str_from(path), path);
    map_put(&pack->own.file_by_path, str_from(path), file);
}

static Pack *assemble_pack(Str input, Diags *diags) {
    Pack *pack = MEM_NEW(Pack);
    Arena *arena = &pack->arena;
    pack->lexicon = glsl_lexicon_create();
    pack->properties.shaders = str_from(take_part(&input, arena));
    add_source(pack, "shaders/composite.fsh", take_part(&input, arena));
    pack->properties.blocks = pack->properties.items = str_from(take_part(&input, arena));
    pack->properties.dimensions = str_from(take_part(&input, arena));
    pack->saved_settings = str_from(take_part(&input, arena));
    pack->iris_file_count = 1;
    pack->settings_path = "pack.txt";
    pack->menu_keys = properties_parse_unconditioned(arena, pack->properties.shaders);
    pack->folders = dimension_folders(pack, arena);
    pack_discover_options(pack, diags);
    pack_read_profiles(pack, diags);
    return pack;
}

static void look_up_ids(const Pack *pack, Diags *diags) {
    static Blocks *blocks;
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    Arena arena = {0};
    Property *lines = properties_parse(&arena, pack->properties.blocks);
    IdMaps *ids = ids_create((IdFiles){.blocks = lines}, diags);
    BlockState door = blocks_parse(blocks, STR("oak_door[half=upper]"));
    ids_block(ids, blocks, door);
    ids_block_layer(ids, blocks, door);
    ids_destroy(ids);
    arrfree(lines);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diags *diags = diags_create();
    Settings settings = settings_default();
    Pack *pack = assemble_pack((Str){(const char *)data, size}, diags);
    survey_destroy(pack_survey(pack, &(SurveyParams){.plan = {&CAPS, .settings = &settings}}, diags));
    menu_destroy(menu_create(pack, "en_us", diags));
    look_up_ids(pack, diags);
    pack_close(pack);
    settings_free(&settings);
    diags_destroy(diags);
    return 0;
}
