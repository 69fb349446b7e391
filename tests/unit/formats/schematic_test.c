#include "base/array.h"
#include "support/saves.h"

#include <math.h>
#include <zip.h>

#define assert_block(x, y, z, expected) assert_string_equal(save_bench_block(bench, x, y, z), expected)

#define SPONGE                                                                                                         \
    "{Version:2,Width:2s,Height:2s,Length:1s,Palette:{air:0,stone:1,\"oak_log[axis=z]\":300},BlockData:[B;1,0,0,172,"  \
    "2]}"
#define LITEMATIC                                                                                                      \
    "{Regions:{a:{Position:{x:11,y:5,z:5},Size:{x:-2,y:1,z:1},BlockStatePalette:[{Name:\"air\"},{Name:\"stone\"}],"    \
    "BlockStates:[L;4]},"                                                                                              \
    "b:{Position:{x:11,y:5,z:5},Size:{x:1,y:2,z:1},BlockStatePalette:[{Name:\"air\"},{Name:\"dirt\"}],BlockStates:[L;" \
    "4]}}}"
#define STRUCTURE "{size:[20,2,1],palettes:[[{Name:\"stone\"}],[{Name:\"dirt\"}]],blocks:[{pos:[17,1,0],state:0}]}"
#define MCEDIT                                                                                                         \
    "{Width:3s,Height:1s,Length:1s,Blocks:[B;102,35,26],Data:[B;0,14,0],TileEntities:[{x:2,y:0,z:0,color:4}]}"

// The file's name says nothing about its format.
static bool open_bytes(SaveBench *bench, Str bytes) {
    save_bench_write(bench, "build", bytes);
    return save_bench_open(bench, "build", DIMENSION_OVERWORLD);
}

static bool open_text(SaveBench *bench, const char *text) {
    return open_bytes(bench, compressed(bench->arena, snbt(bench->arena, text), COMPRESSION_GZIP));
}

SAVE_TEST(sponge_2_and_3) {
    assert_true(open_text(bench, SPONGE));
    assert_block(0, 0, 0, "stone");
    assert_block(1, 1, 0, "oak_log[axis=z]");
    assert_block(2, 0, 0, "air");
    assert_block(-1, 0, 0, "no chunk");
    assert_true(open_text(
        bench, "{Schematic:{Version:3,Width:1s,Height:1s,Length:2s,Blocks:{Palette:{air:0,dirt:1},Data:[B;0,1]}}}"));
    assert_block(0, 0, 1, "dirt");
}

SAVE_TEST(litematic_regions_may_run_backwards_and_overlap) {
    assert_true(open_text(bench, LITEMATIC));
    assert_block(0, 0, 0, "air");
    assert_block(1, 0, 0, "stone");
    assert_block(1, 1, 0, "dirt");
    Cell *chunks = formats_list_chunks(&bench->source);
    assert_int_equal(arrlen(chunks), 1);
    arrfree(chunks);
}

SAVE_TEST(a_structure_uses_its_first_palette_and_needs_no_compression) {
    assert_true(open_bytes(bench, snbt(bench->arena, STRUCTURE)));
    assert_block(17, 1, 0, "stone");
    assert_block(0, 0, 0, "air");
}

SAVE_TEST(mcedit_blocks_are_completed) {
    assert_true(open_text(bench, MCEDIT));
    assert_block(0, 0, 0, "glass_pane[east=true,north=false,south=false,waterlogged=false,west=false]");
    assert_block(1, 0, 0, "red_wool");
    assert_block(2, 0, 0, "yellow_bed[facing=south,occupied=false,part=foot]");
}

// For a 70-degree view of 16:9.
static bool in_view(Pose pose, Point point) {
    double yaw = pose.yaw * M_PI / 180, pitch = pose.pitch * M_PI / 180;
    double x = point.x - pose.eye.x, y = point.y - pose.eye.y, z = point.z - pose.eye.z;
    double ahead = z * cos(yaw) - x * sin(yaw),
           half_height = (ahead * cos(pitch) - y * sin(pitch)) * tan(35 * M_PI / 180);
    return fabs(ahead * sin(pitch) + y * cos(pitch)) < half_height &&
           fabs(x * cos(yaw) + z * sin(yaw)) < half_height * 16 / 9;
}

SAVE_TEST(the_camera_aims_at_the_blocks_not_at_the_air_around_them) {
    assert_true(open_text(
        bench, "{size:[60,60,60],palette:[{Name:\"stone\"}],blocks:[{pos:[4,0,4],state:0},{pos:[7,3,7],state:0}]}"));
    assert_true(in_view(bench->source.start, (Point){4, 0, 4}) && in_view(bench->source.start, (Point){8, 4, 8}));
    assert_true(bench->source.start.eye.x > 8 && bench->source.start.eye.x < 14); // outside them, and near
}

SAVE_TEST(a_large_build_has_a_near_view_and_a_whole_one) {
    assert_true(open_text(
        bench, "{size:[300,1,1],palette:[\"stone\"],blocks:[{pos:[0,0,0],state:0},{pos:[299,0,0],state:0}]}"));
    const ChunkSource *source = &bench->source;
    assert_true(in_view(source->overview, (Point){0}) && in_view(source->overview, (Point){300, 1, 1}));
    assert_true(source->overview_distance * 16 > hypot(source->overview.eye.x, source->overview.eye.z));
    assert_true(in_view(source->start, (Point){150, 0, 0}) &&
                hypot(source->start.eye.x - 150, source->start.eye.z) < 100);
}

SAVE_TEST(damage_is_refused) {
    static const char *const CASES[] = {
        "{Width:2s,Height:2s,Length:2s,Palette:{},BlockData:[B;0]}",
        "{Width:1s,Height:1s,Length:1s,Palette:{},BlockData:[B;128,128]}",
        "{Width:2s,Height:1s,Length:1s,Blocks:[B;1,1],Data:[B;0]}",
        "{size:[1,1,1],palette:[\"stone\"],blocks:[{pos:[0,0,0],state:1}]}",
        "{Regions:{}}",
        "{Regions:{a:{Size:{x:99,y:1,z:1},BlockStatePalette:[\"air\"],BlockStates:[L;0]}}}",
        "{Regions:{a:{Position:{x:2147483647},Size:{x:2,y:1,z:1},BlockStatePalette:[\"air\"],BlockStates:[L;0]}}}",
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(open_text(bench, CASES[i]));
        assert_reported(bench->diags, "schematic-damaged");
    }
    assert_false(open_text(bench, "{Inventory:[]}"));
    assert_reported(bench->diags, "world-unrecognised");
    assert_false(open_bytes(bench, STR("\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0")));
    assert_reported(bench->diags, "world-unsupported");
}

SAVE_TEST(a_changed_byte_gives_a_build_or_an_error) {
    static const char *const SOUND[] = {SPONGE, LITEMATIC, STRUCTURE, MCEDIT};
    uint64_t seed = 1;
    for (int round = 0; round < 400; round++) {
        Str bytes = snbt(bench->arena, SOUND[round % COUNT_OF(SOUND)]);
        ((char *)bytes.ptr)[test_random(&seed, bytes.len)] = (char)test_random(&seed, 256);
        bool opened = open_bytes(bench, bytes);
        assert_true(opened == !diags_first_error(bench->diags));
        if (opened)
            assert_string_not_equal(save_bench_block(bench, 0, 0, 0), "no chunk");
    }
}

SAVE_TEST(a_zip_gives_its_first_schematic) {
    const char *path = scratch_path(&bench->scratch, "download.zip");
    Str sponge = compressed(bench->arena, snbt(bench->arena, SPONGE), COMPRESSION_GZIP);
    static const struct {
        const char *added, *id;
    } STEPS[] = {
        {"My House/House.SCHEM", NULL}, {"z.litematic", "world-ambiguous"}, {"level.dat", "world-unrecognised"}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
        zip_file_add(zip, STEPS[i].added, zip_source_buffer(zip, sponge.ptr, i == 0 ? sponge.len : 0, 0), 0);
        assert_int_equal(zip_close(zip), 0);
        assert_int_equal(save_bench_open(bench, path, DIMENSION_OVERWORLD), i < 2);
        if (i < 2)
            assert_block(0, 0, 0, "stone");
        if (STEPS[i].id)
            assert_reported(bench->diags, STEPS[i].id);
        else
            assert_clean(bench->diags);
    }
}

SAVE_TEST(gzip_may_come_in_several_members) {
    Str plain = snbt(bench->arena, SPONGE);
    Text joined = {0};
    text_append(&joined, compressed(bench->arena, str_slice(plain, 0, 40), COMPRESSION_GZIP));
    text_append(&joined, compressed(bench->arena, str_slice(plain, 40, plain.len), COMPRESSION_GZIP));
    assert_true(open_bytes(bench, text_str(&joined)));
    assert_block(0, 0, 0, "stone");
    text_free(&joined);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(sponge_2_and_3),
        save_test(litematic_regions_may_run_backwards_and_overlap),
        save_test(a_structure_uses_its_first_palette_and_needs_no_compression),
        save_test(mcedit_blocks_are_completed),
        save_test(the_camera_aims_at_the_blocks_not_at_the_air_around_them),
        save_test(a_large_build_has_a_near_view_and_a_whole_one),
        save_test(damage_is_refused),
        save_test(a_changed_byte_gives_a_build_or_an_error),
        save_test(a_zip_gives_its_first_schematic),
        save_test(gzip_may_come_in_several_members),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
