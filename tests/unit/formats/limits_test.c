// Worlds and schematics past each limit.
#include "formats/region.h"
#include "support/saves.h"

#include <unistd.h>

#define REPEAT(...) test_repeat(bench->arena, __VA_ARGS__)
#define DIRT "sections:[{Y:0b,block_states:{palette:[\"dirt\"]}}]"
#define ONE_CELL "Size:{x:1,y:1,z:1},BlockStatePalette:[\"air\"],BlockStates:[L;0]"

// A block that says that it unpacks to a gigabyte.
static const char LZ4_BOMB[] = "LZ4Block\x26\x01\0\0\0\0\0\0\x40\0\0\0\0!";

static StoredChunk plain_chunk(SaveBench *bench, int x, const char *text) {
    return (StoredChunk){x, 0, COMPRESSION_NONE, snbt(bench->arena, text)};
}

static bool open_region(SaveBench *bench, Str bytes) {
    return save_bench_open(bench, save_bench_write(bench, "r.0.0.mca", bytes), DIMENSION_OVERWORLD);
}

static void assert_schematic_too_large(SaveBench *bench, Str bytes) {
    assert_false(save_bench_open(bench, save_bench_write(bench, "build", bytes), DIMENSION_OVERWORLD));
    assert_reported(bench->diags, "schematic-too-large");
}

SAVE_TEST(a_schematic_past_a_limit_is_refused) {
    const char *cases[] = {
        "{Width:-1s,Height:1s,Length:-1s,Palette:{},BlockData:[B;0]}",
        "{Width:1s,Height:4065s,Length:1s,Palette:{},BlockData:[B;0]}",
        "{Width:1s,Height:1s,Length:1s,Palette:{stone:65536},BlockData:[B;0]}",
        "{size:[2000000000,2000000000,2000000000],palette:[],blocks:[]}",
        "{size:[1024,129,1024],palette:[],blocks:[]}",
        "{Regions:{a:{" ONE_CELL "},b:{Position:{x:65535}," ONE_CELL "}}}",
        REPEAT("{size:[1,1,1],blocks:[],palette:[", "\"air\",", 65536, "]}"),
        REPEAT("{Regions:{", "r%d:{" ONE_CELL "},", 4097, "}}"),
        REPEAT(REPEAT("{", "a:{", NBT_DEPTH_LIMIT + 1, ""), "}", NBT_DEPTH_LIMIT + 2, ""),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_schematic_too_large(bench, snbt(bench->arena, cases[i]));

    Text tags = {0};
    text_append(&tags, STR("\x0a\0\0\x09\0\0\x0a\x7f\0\0\0"));
    memset(text_extend(&tags, NBT_TAG_LIMIT), 0, NBT_TAG_LIMIT);
    assert_schematic_too_large(bench, compressed(bench->arena, text_str(&tags), COMPRESSION_GZIP));
    text_free(&tags);
}

SAVE_TEST(a_chunk_past_a_limit_costs_only_itself) {
    const StoredChunk cases[] = {
        {1, 0, COMPRESSION_LZ4, {LZ4_BOMB, sizeof LZ4_BOMB}},
        plain_chunk(bench, 1, REPEAT("{sections:[", "{},", 1025, "]}")),
        plain_chunk(bench, 1, REPEAT("{sections:[{block_states:{palette:[", "\"air\",", 8193, "]}}]}")),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        StoredChunk chunks[] = {plain_chunk(bench, 0, "{" DIRT "}"), cases[i]};
        assert_true(open_region(bench, region_bytes(bench->arena, chunks, 2)));
        assert_string_equal(save_bench_block(bench, 0, 0, 0), "dirt");
        assert_string_equal(save_bench_block(bench, 16, 0, 0), "no chunk");
        assert_reported(bench->diags, "chunk-too-large");
    }
}

SAVE_TEST(entries_that_share_a_chunk_share_its_limit) {
    const char *padded = REPEAT("{" DIRT ",a:[B;", "0,", CHUNK_BYTE_LIMIT / REGION_CHUNKS, "]}");
    StoredChunk chunk = plain_chunk(bench, 0, padded);
    Str region = region_bytes(bench->arena, &chunk, 1);
    assert_true(open_region(bench, region));
    for (int i = 1; i < REGION_CHUNKS; i++)
        memcpy((char *)region.ptr + 4 * i, region.ptr, 4);
    assert_false(open_region(bench, region));
    assert_reported(bench->diags, "world-too-large");
}

SAVE_TEST(the_search_for_regions_ends) {
    StoredChunk chunk = plain_chunk(bench, 0, "{" DIRT "}");
    save_bench_write(bench, "0/1/2/3/4/5/6/7/8/r.0.0.mca", region_bytes(bench->arena, &chunk, 1));
    assert_true(save_bench_open(bench, "0/1", DIMENSION_OVERWORLD));
    for (int i = 0; i < 8; i++)
        assert_int_equal(symlink(".", arena_printf(bench->arena, "%s/0/loop%d", bench->scratch.folder, i)), 0);
    assert_false(save_bench_open(bench, "0", DIMENSION_OVERWORLD));
    assert_reported(bench->diags, "world-unrecognised");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(a_schematic_past_a_limit_is_refused),
        save_test(a_chunk_past_a_limit_costs_only_itself),
        save_test(entries_that_share_a_chunk_share_its_limit),
        save_test(the_search_for_regions_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
