#include "base/array.h"
#include "base/os.h"
#include "support/saves.h"
#include "world/world.h"

#include <zip.h>

#define PRINT(...) arena_printf(bench->arena, __VA_ARGS__)
#define assert_block(x, y, z, expected) assert_string_equal(save_bench_block(bench, x, y, z), expected)

static StoredChunk stored(SaveBench *bench, int x, int z, const char *text) {
    return (StoredChunk){x, z, COMPRESSION_ZLIB, compressed(bench->arena, snbt(bench->arena, text), COMPRESSION_ZLIB)};
}

// One block from y 0 to 15.
static const char *filled(SaveBench *bench, const char *name) {
    return PRINT("{DataVersion:3955,xPos:64,zPos:-32,Status:\"minecraft:full\",sections:[{Y:0b,block_states:{palette:[{"
                 "Name:\"%s\"}]}}]}",
                 name);
}

static Str region_of(SaveBench *bench, const char *name) {
    StoredChunk chunk = stored(bench, 0, 0, filled(bench, name));
    return region_bytes(bench->arena, &chunk, 1);
}

static void open_chunks(SaveBench *bench, const StoredChunk *chunks, size_t count) {
    save_bench_write(bench, "r.0.0.mca", region_bytes(bench->arena, chunks, count));
    assert_true(save_bench_open(bench, "r.0.0.mca", DIMENSION_OVERWORLD));
}

static void write_level(SaveBench *bench, const char *path, const char *data) {
    save_bench_write(bench, path,
                     compressed(bench->arena, snbt(bench->arena, PRINT("{Data:%s}", data)), COMPRESSION_GZIP));
}

// Entry 1 at x 1, y 2, z 3.
static const char *one_block(SaveBench *bench, int bits, bool spanning) {
    uint16_t indices[SECTION_CELLS] = {[2 * 256 + 3 * 16 + 1] = 1};
    return snbt_packed(bench->arena, indices, SECTION_CELLS, bits, spanning);
}

SAVE_TEST(one_region_mixes_versions) {
    const char *palette = "[{Name:\"air\"},{Name:\"minecraft:stone_slab\",Properties:{type:\"top\"}}]";
    const char *old = "{DataVersion:%d,Level:{Status:\"%s\",Sections:[{Y:0b,Palette:%s,BlockStates:%s}]}}";
    const char *new = "{status:\"full\",sections:[{Y:-4b,block_states:{palette:%s,data:%s}}]}";
    StoredChunk chunks[] = {
        stored(bench, 0, 0, PRINT(old, 1631, "postprocessed", palette, one_block(bench, 5, true))),
        stored(bench, 1, 0, PRINT(old, 2730, "full", palette, one_block(bench, 5, false))),
        stored(bench, 2, 0, PRINT(old, 2730, "features", palette, one_block(bench, 4, false))),
        stored(bench, 3, 0, PRINT(new, palette, one_block(bench, 9, false))),
        stored(bench, 4, 0, PRINT(new, "[\"air\",\"minecraft:oak_log\"]", one_block(bench, 4, false))),
        stored(bench, 5, 0,
               PRINT(new, "[{:\"dirt\"},{id:\"oak_log\",properties:{axis:\"x\"}}]", one_block(bench, 4, false))),
    };
    open_chunks(bench, chunks, COUNT_OF(chunks));
    assert_block(1, 2, 3, "smooth_stone_slab[type=top,waterlogged=false]");
    assert_block(17, 2, 3, "stone_slab[type=top,waterlogged=false]");
    assert_block(33, 2, 3, "no chunk");
    assert_block(49, -62, 3, "stone_slab[type=top,waterlogged=false]");
    assert_block(65, -62, 3, "oak_log[axis=y]");
    assert_block(81, -62, 3, "oak_log[axis=x]");
    assert_block(82, -62, 3, "dirt");
    assert_clean(bench->diags);
}

typedef struct {
    int x, y, z, id, meta;
} Numbered;

static const char *numeric_chunk(SaveBench *bench, const Numbered *blocks, size_t count, const char *entities) {
    uint8_t ids[SECTION_CELLS] = {0}, metas[SECTION_CELLS / 2] = {0}, high[SECTION_CELLS / 2] = {0};
    for (const Numbered *block = blocks; block < blocks + count; block++) {
        int index = section_index(block->x, block->y, block->z);
        ids[index] = (uint8_t)block->id;
        metas[index / 2] |= block->meta << index % 2 * 4;
        high[index / 2] |= block->id >> 8 << index % 2 * 4;
    }
    return PRINT("{Level:{Sections:[{Y:0b,Blocks:%s,Data:%s,Add:%s}],TileEntities:[%s]}}",
                 snbt_bytes(bench->arena, ids, sizeof ids), snbt_bytes(bench->arena, metas, sizeof metas),
                 snbt_bytes(bench->arena, high, sizeof high), entities);
}

SAVE_TEST(numeric_blocks_take_their_shape_from_neighbours_and_entities) {
    const Numbered west[] = {{15, 0, 0, 85},   {15, 0, 2, 53, 0}, {0, 0, 0, 2},      {0, 1, 0, 78},
                             {2, 0, 0, 64, 5}, {2, 1, 0, 64, 9},  {4, 0, 0, 175, 4}, {4, 1, 0, 175, 10},
                             {6, 0, 0, 54, 2}, {7, 0, 0, 54, 2},  {9, 0, 0, 26},     {11, 0, 0, 140},
                             {13, 0, 0, 300},  {15, 0, 6, 55},    {0, 0, 8, 144, 1}, {2, 0, 8, 177, 2}};
    const Numbered east[] = {{0, 0, 0, 85}, {0, 0, 2, 53, 3}, {0, 0, 6, 1}, {0, 1, 6, 55}};
    const char *entities = "{x:9,y:0,z:0,color:11},{x:11,y:0,z:0,Item:\"minecraft:red_flower\",Data:2},"
                           "{x:0,y:0,z:8,SkullType:4b,Rot:5b},{x:2,y:0,z:8,Base:1}";
    StoredChunk chunks[] = {stored(bench, 0, 0, numeric_chunk(bench, west, COUNT_OF(west), entities)),
                            stored(bench, 1, 0, numeric_chunk(bench, east, COUNT_OF(east), ""))};
    open_chunks(bench, chunks, COUNT_OF(chunks));
    assert_block(15, 0, 0, "oak_fence[east=true,north=false,south=false,waterlogged=false,west=false]");
    assert_block(16, 0, 0, "oak_fence[east=false,north=false,south=false,waterlogged=false,west=true]");
    assert_block(15, 0, 2, "oak_stairs[facing=east,half=bottom,shape=outer_left,waterlogged=false]");
    assert_block(15, 0, 6, "redstone_wire[east=up,north=none,power=0,south=none,west=side]");
    assert_block(0, 0, 0, "grass_block[snowy=true]");
    assert_block(2, 0, 0, "oak_door[facing=south,half=lower,hinge=right,open=true,powered=false]");
    assert_block(2, 1, 0, "oak_door[facing=south,half=upper,hinge=right,open=true,powered=false]");
    assert_block(4, 1, 0, "rose_bush[half=upper]");
    assert_block(6, 0, 0, "chest[facing=north,type=left,waterlogged=false]");
    assert_block(9, 0, 0, "blue_bed[facing=south,occupied=false,part=foot]");
    assert_block(11, 0, 0, "potted_allium");
    assert_block(13, 0, 0, "numeric:id_300");
    assert_block(0, 0, 8, "creeper_head[powered=false,rotation=5]");
    assert_block(2, 0, 8, "red_wall_banner[facing=north]");
}

SAVE_TEST(biomes_and_only_valid_light_reach_the_world) {
    uint8_t sevens[SECTION_LIGHT_BYTES], swamp[256];
    uint16_t biomes[SECTION_BIOMES] = {[0] = 1};
    const char *light = snbt_bytes(bench->arena, memset(sevens, 0x77, sizeof sevens), sizeof sevens);
    const char *section =
        PRINT("{Y:0b,BlockLight:%s,block_states:{palette:[\"glass\"]},biomes:{palette:[\"desert\",\"taiga\"],data:%s}}",
              light, snbt_packed(bench->arena, biomes, SECTION_BIOMES, 1, false));
    StoredChunk chunks[] = {stored(bench, 0, 0, PRINT("{DataVersion:3955,isLightOn:1b,sections:[%s]}", section)),
                            stored(bench, 4, 0, PRINT("{DataVersion:3955,sections:[%s]}", section)),
                            stored(bench, 0, 4,
                                   PRINT("{Level:{xPos:0,Biomes:%s}}",
                                         snbt_bytes(bench->arena, memset(swamp, 134, sizeof swamp), sizeof swamp)))};
    uint8_t zeros[SECTION_LIGHT_BYTES] = {0};
    const char *unlit = PRINT("{Level:{Sections:[{Y:0b,Palette:[\"glass\"],SkyLight:%s}]}}",
                              snbt_bytes(bench->arena, zeros, sizeof zeros));
    open_chunks(bench, (StoredChunk[]){chunks[0], chunks[1], chunks[2], stored(bench, 3, 3, unlit)}, 4);
    Jobs *jobs = jobs_create(1);
    World *world = world_create(&(WorldParams){.blocks = bench->blocks, .jobs = jobs, .source = bench->source});
    bench->source.close = NULL;
    world_stream(world, (Point){0}, 5);
    world_finish(world);
    assert_int_equal(world_sample(world, (Cell){1, 1, 1}).block_light, 7);
    assert_int_equal(world_sample(world, (Cell){56, 1, 56}).sky_light, 15);
    assert_int_equal(world_sample(world, (Cell){65, 1, 1}).block_light, 0);
    assert_int_equal(world_sample(world, (Cell){1, 1, 1}).biome, biome_find(STR("taiga")));
    assert_int_equal(world_sample(world, (Cell){5, 1, 1}).biome, biome_find(STR("desert")));
    assert_int_equal(world_sample(world, (Cell){1, 70, 65}).biome, biome_find(STR("swamp")));
    world_destroy(world);
    jobs_destroy(jobs);
}

SAVE_TEST(a_chunk_may_lie_in_its_own_file) {
    save_bench_write(bench, "c.1.0.mcc",
                     compressed(bench->arena, snbt(bench->arena, filled(bench, "dirt")), COMPRESSION_LZ4));
    open_chunks(bench, &(StoredChunk){1, 0, 128 + COMPRESSION_LZ4}, 1);
    assert_block(16, 0, 0, "dirt");
}

SAVE_TEST(damaged_chunks_are_named_and_the_rest_loads) {
    const char *section = "{sections:[{Y:0b,block_states:{palette:[\"air\",\"dirt\"],data:%s}}]}";
    uint16_t stray[SECTION_CELLS] = {9};
    StoredChunk good = stored(bench, 0, 0, filled(bench, "dirt"));
    const StoredChunk damaged[] = {
        {3, 0, COMPRESSION_ZLIB, str_slice(good.data, 0, 20)},
        {3, 0, 127, good.data},
        {3, 0, 128 + COMPRESSION_ZLIB},
        {3, 0, COMPRESSION_NONE, STR("text")},
        stored(bench, 3, 0, "{Entities:[]}"),
        stored(bench, 3, 0, PRINT(section, "[L;1]")),
        stored(bench, 3, 0, PRINT(section, snbt_packed(bench->arena, stray, SECTION_CELLS, 4, false))),
        stored(bench, 3, 0, "{Level:{Sections:[{Y:0b,Blocks:[B;1]}]}}")};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        open_chunks(bench, (StoredChunk[]){good, damaged[i]}, 2);
        assert_block(0, 0, 0, "dirt");
        assert_block(48, 0, 0, "no chunk");
        const Diag *diag = assert_reported(bench->diags, "chunk-damaged");
        assert_int_equal(diag->severity, SEVERITY_WARNING);
        assert_true(str_ends(str_from(diag->place.file), "r.0.0.mca") && strstr(diag->message, "3,0"));
    }
}

SAVE_TEST(dimensions_are_found_in_every_layout) {
    static const char *const FILES[][2] = {{"old/region", "stone"},
                                           {"old/DIM-1/region", "netherrack"},
                                           {"old/entities", "tnt"},
                                           {"old/dimensions/mod/moon/region", "tnt"},
                                           {"new/region", "tnt"},
                                           {"new/dimensions/minecraft/overworld/region", "stone"},
                                           {"new/dimensions/minecraft/the_end/region", "end_stone"},
                                           {"server/backup/region", "tnt"},
                                           {"server/main/region", "stone"},
                                           {"server/main_nether/DIM-1/region", "netherrack"},
                                           {"bare", "sand"}};
    static const struct {
        const char *path;
        Dimension dimension;
        const char *block;
    } CASES[] = {{"old", 0, "stone"},
                 {"old/", DIMENSION_NETHER, "netherrack"},
                 {"old/level.dat", 0, "stone"},
                 {"old/region", 0, "stone"},
                 {"new", 0, "stone"},
                 {"new", DIMENSION_END, "end_stone"},
                 {"server", 0, "stone"},
                 {"server", DIMENSION_NETHER, "netherrack"},
                 {"server/main", DIMENSION_NETHER, "netherrack"},
                 {"bare", DIMENSION_END, "sand"}};
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        save_bench_write(bench, PRINT("%s/r.0.0.mca", FILES[i][0]), region_of(bench, FILES[i][1]));
    for (const char *const *save = (const char *const[]){"old", "new", "server/backup", "server/main", NULL}; *save;
         save++)
        write_level(bench, PRINT("%s/level.dat", *save), "{}");
    save_bench_write(bench, "server/server.properties", STR("level-name=main\r\n"));
    save_bench_write(bench, "old/region/r.1.0.mca", STR(""));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(save_bench_open(bench, CASES[i].path, CASES[i].dimension));
        assert_block(0, 0, 0, CASES[i].block);
        assert_clean(bench->diags);
    }
    assert_false(save_bench_open(bench, "old", DIMENSION_END));
    assert_reported(bench->diags, "dimension-missing");
}

SAVE_TEST(a_folder_of_saves_says_which_was_opened) {
    for (const char *name = "ab"; *name; name++) {
        save_bench_write(bench, PRINT("saves/%c/region/r.0.0.mca", *name), region_of(bench, "stone"));
        write_level(bench, PRINT("saves/%c/level.dat", *name), "{}");
    }
    assert_true(save_bench_open(bench, "saves", DIMENSION_OVERWORLD));
    assert_reported(bench->diags, "world-ambiguous");
}

SAVE_TEST(a_wholly_damaged_save_is_one_error) {
    char noise[3 * 4096];
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (char)test_random(&seed, 256);
    for (size_t size = 3; size <= sizeof noise; size *= 8) {
        save_bench_write(bench, "save/region/r.0.0.mca", (Str){noise, size});
        assert_false(save_bench_open(bench, "save", DIMENSION_OVERWORLD));
        assert_reported(bench->diags, "world-damaged");
        assert_int_equal(diags_count(bench->diags), 1);
    }
}

SAVE_TEST(a_zip_may_wrap_the_save_in_folders) {
    Str region = region_of(bench, "stone");
    zip_t *zip = zip_open(scratch_path(&bench->scratch, "download"), ZIP_CREATE, NULL);
    zip_file_add(zip, "Map v2/My Map/region/r.0.0.mca", zip_source_buffer(zip, region.ptr, region.len, 0), 0);
    zip_file_add(zip, "__MACOSX/region/r.0.0.mca", zip_source_buffer(zip, "junk", 4, 0), 0);
    assert_int_equal(zip_close(zip), 0);
    assert_true(save_bench_open(bench, "download", DIMENSION_OVERWORLD));
    assert_block(0, 0, 0, "stone");
    assert_clean(bench->diags);
}

SAVE_TEST(a_renamed_region_is_placed_by_its_chunks) {
    save_bench_write(bench, "copy", region_of(bench, "stone"));
    assert_true(save_bench_open(bench, "copy", DIMENSION_OVERWORLD));
    assert_block(1024, 0, -512, "stone");
}

SAVE_TEST(other_formats_are_named) {
    static const char *const CASES[][3] = {{"bedrock/db/000005.ldb", "bedrock", "world-unsupported"},
                                           {"beta/region/r.0.0.mcr", "beta", "world-unsupported"},
                                           {"r.0.0.linear", "r.0.0.linear", "world-unsupported"},
                                           {"notes/a.txt", "notes", "world-unrecognised"},
                                           {"b.txt", "b.txt", "world-unrecognised"},
                                           {"r.0.0.mca", "r.0.0.mca", "world-unrecognised"},
                                           {"c", "missing", "file-unreadable"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        save_bench_write(bench, CASES[i][0], STR("some bytes"));
        assert_false(save_bench_open(bench, CASES[i][1], DIMENSION_OVERWORLD));
        assert_reported(bench->diags, CASES[i][2]);
    }
    scratch_zip(&bench->scratch, "w.mcworld", (const char *const[]){"levelname.txt", "W", "db/CURRENT", "", NULL});
    assert_false(save_bench_open(bench, "w.mcworld", DIMENSION_OVERWORLD));
    assert_reported(bench->diags, "world-unsupported");
}

static Pose start_with(SaveBench *bench, const char *data) {
    write_level(bench, "save/level.dat", data);
    assert_true(save_bench_open(bench, "save", DIMENSION_OVERWORLD));
    return bench->source.start;
}

SAVE_TEST(the_start_is_the_player_then_the_spawn_then_any_terrain) {
    save_bench_write(bench, "save/region/r.0.0.mca", region_of(bench, "stone"));
    Pose player = start_with(bench, "{Player:{Pos:[2.5d,16d,3.5d],Rotation:[450d,20d]}}");
    assert_memory_equal(&player, (&(Pose){{2.5, 16 + 1.62, 3.5}, 90, 20}), sizeof player);
    Pose spawn = start_with(bench, "{Player:{Pos:[2d,16d,3d],Dimension:-1},spawn:{pos:[I;5,3,6]}}");
    assert_memory_equal(&spawn.eye, (&(Point){5.5, 16 + 1.62, 6.5}), sizeof spawn.eye);
    assert_true(start_with(bench, "{Player:{Pos:[2d,4d,3d]}}").eye.y > 16);
    Point found = start_with(bench, "{SpawnX:9000,SpawnY:64,SpawnZ:0}").eye;
    assert_true(found.y > 16 && found.y < 40 && found.x > -16 && found.x < 32);
    assert_true(bench->source.floating); // as a flat world does, it ends below the sea
    save_bench_write(bench, "save/level.dat", STR("cut short"));
    assert_true(save_bench_open(bench, "save", DIMENSION_OVERWORLD));
    assert_reported(bench->diags, "level-damaged");
}

SAVE_TEST(a_save_without_finished_chunks_opens_with_a_warning) {
    StoredChunk chunk = stored(bench, 0, 0, "{Status:\"minecraft:noise\",sections:[]}");
    open_chunks(bench, &chunk, 1);
    assert_reported(bench->diags, "world-empty");
}

SAVE_TEST(a_save_without_any_chunk_is_refused) {
    save_bench_write(bench, "r.0.0.mca", STR(""));
    assert_false(save_bench_open(bench, "r.0.0.mca", DIMENSION_OVERWORLD));
    assert_int_equal(assert_reported(bench->diags, "world-empty")->severity, SEVERITY_ERROR);
}

SAVE_TEST(relighting_agrees_with_the_game) {
    static const struct {
        const char *name;
        Point middle;
    } SAVES[] = {{"region-1.14.4-ocean", {280, 0, -100}},
                 {"save-1.17.1-wild", {80, 0, 240}},
                 {"save-1.18.1-forest", {-100, 0, 120}}};
    external_path(bench->arena, "VOXSHADE_TEST_WORLDS", SAVES[0].name);
    Jobs *jobs = jobs_create(0);
    for (size_t i = 0; i < COUNT_OF(SAVES); i++) {
        World *worlds[2];
        for (int relight = 0; relight < 2; relight++) {
            assert_true(save_bench_open(bench, external_path(bench->arena, "VOXSHADE_TEST_WORLDS", SAVES[i].name),
                                        DIMENSION_OVERWORLD));
            worlds[relight] = world_create(
                &(WorldParams){.blocks = bench->blocks, .jobs = jobs, .source = bench->source, .relight = relight});
            bench->source.close = NULL;
            world_stream(worlds[relight], SAVES[i].middle, 3);
            world_finish(worlds[relight]);
        }
        int cells = 0, equal = 0;
        for (int n = 0; n < 48 * 48 * 96; n++) {
            Cell cell = {(int)SAVES[i].middle.x - 24 + n % 48, n / (48 * 48),
                         (int)SAVES[i].middle.z - 24 + n / 48 % 48};
            WorldSample theirs = world_sample(worlds[0], cell), ours = world_sample(worlds[1], cell);
            bool open = blocks_facts(bench->blocks)[ours.state].opacity < 15;
            cells += open;
            equal += open && ours.sky_light == theirs.sky_light && ours.block_light == theirs.block_light;
        }
        assert_in_range(cells, 10000, 48 * 48 * 80); // there is terrain
        assert_true(equal >= 0.995 * cells);
        world_destroy(worlds[0]);
        world_destroy(worlds[1]);
    }
    jobs_destroy(jobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(one_region_mixes_versions),
        save_test(numeric_blocks_take_their_shape_from_neighbours_and_entities),
        save_test(biomes_and_only_valid_light_reach_the_world),
        save_test(a_chunk_may_lie_in_its_own_file),
        save_test(damaged_chunks_are_named_and_the_rest_loads),
        save_test(dimensions_are_found_in_every_layout),
        save_test(a_folder_of_saves_says_which_was_opened),
        save_test(a_wholly_damaged_save_is_one_error),
        save_test(a_zip_may_wrap_the_save_in_folders),
        save_test(a_renamed_region_is_placed_by_its_chunks),
        save_test(other_formats_are_named),
        save_test(the_start_is_the_player_then_the_spawn_then_any_terrain),
        save_test(a_save_without_finished_chunks_opens_with_a_warning),
        save_test(a_save_without_any_chunk_is_refused),
        save_test(relighting_agrees_with_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
