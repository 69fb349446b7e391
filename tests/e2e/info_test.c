#include "base/os.h"
#include "base/path.h"
#include "support/program.h"
#include "support/saves.h"

#include <stdio.h>
#include <stdlib.h>

static json_int_t number(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key) {
    assert_true(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

SAVE_TEST(counts_samples_and_stand_ins) {
    const char *path = save_bench_write(bench, "a.schem",
                                        snbt(bench->arena, "{Width:4s,Height:1s,Length:1s,Palette:{air:0,glowstone:1,"
                                                           "\"mod:marble[cut=no]\":2},BlockData:[B;1,0,2,2]}"));
    ProgramResult result = RUN_VOXSHADE("info", path, "--json", "--block", "1,0,0", "--block", "2,0,0");
    assert_exit(&result, 0);
    assert_int_equal(number(result.json, "chunks"), 1);
    assert_int_equal(number(result.json, "blocks"), 3);
    const json_t *stand_ins = json_object_get(result.json, "stand_ins"),
                 *samples = json_object_get(result.json, "samples");
    assert_string_equal(json_string_value(json_array_get(stand_ins, 0)), "mod:marble");
    assert_int_equal(number(json_array_get(samples, 0), "block_light"), 14);
    assert_int_equal(number(json_array_get(samples, 0), "sky_light"), 15);
    assert_string_equal(text(json_object_get(json_array_get(samples, 1), "properties"), "cut"), "no");
    program_result_free(&result);
}

TEST(bad_usage_exits_with_2) {
    const char *const *cases[] = {WORDS("info", "--json"), WORDS("info", "--json", "w", "--block", "1,2"),
                                  WORDS("info", "--json", "w", "--block", "1,2,3,4"),
                                  WORDS("info", "--json", "no/such/world")};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProgramResult result = program_run(&(ProgramParams){.arguments = cases[i]});
        assert_exit(&result, 2);
        assert_diagnosed(&result, i < 3 ? "usage" : "file-unreadable");
        program_result_free(&result);
    }
}

// The columns of EXPECTED.tsv.
enum { FILE_NAME, DIMENSION, FINISHED_CHUNKS = 5, BLOCKS, FIRST_SAMPLE = 10, COLUMN_COUNT = 16 };

typedef struct {
    char state[256], sky[4], block[4];
} Expected;

static void check_sample(SaveBench *bench, const json_t *sample, const Expected *expected) {
    int id, meta;
    bool numeric = sscanf(expected->state, "%d:%d", &id, &meta) == 2;
    BlockState state =
        numeric ? blocks_from_number(bench->blocks, id, meta) : blocks_parse(bench->blocks, str_from(expected->state));
    assert_string_equal(text(sample, "name"), blocks_block(bench->blocks, state)->name);
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    for (int i = numeric ? 0 : blocks_properties(bench->blocks, state, properties); i-- > 0;)
        assert_string_equal(text(json_object_get(sample, "properties"), properties[i].name), properties[i].value);
    if (expected->sky[0] != '-')
        assert_int_equal(number(sample, "sky_light"), atoi(expected->sky));
    if (expected->block[0] != '-')
        assert_int_equal(number(sample, "block_light"), atoi(expected->block));
}

static void check_row(SaveBench *bench, const char *folder, Str line) {
    const char *columns[COLUMN_COUNT] = {0}, *arguments[32] = {"info", "--json", "--dimension"};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        Str field;
        str_cut(line, '\t', &field, &line);
        columns[i] = str_copy(bench->arena, field);
    }
    print_message("%s\n", columns[FILE_NAME]);
    arguments[3] = columns[DIMENSION][0] == '-' ? "overworld" : columns[DIMENSION];
    arguments[4] = path_join(bench->arena, folder, columns[FILE_NAME]);
    Expected expected[COLUMN_COUNT - FIRST_SAMPLE];
    size_t count = 0;
    for (int x, y, z;
         count < COUNT_OF(expected) && sscanf(columns[FIRST_SAMPLE + count], "%d %d %d %255s %3s %3s", &x, &y, &z,
                                              expected[count].state, expected[count].sky, expected[count].block) == 6;
         count++) {
        arguments[5 + 2 * count] = "--block";
        arguments[6 + 2 * count] = arena_printf(bench->arena, "%d,%d,%d", x, y, z);
    }
    ProgramResult result = program_run(&(ProgramParams){.arguments = arguments});
    assert_exit(&result, 0);
    if (columns[FINISHED_CHUNKS][0] != '-')
        assert_int_equal(number(result.json, "chunks"), atoll(columns[FINISHED_CHUNKS]));
    assert_int_equal(number(result.json, "blocks"), atoll(columns[BLOCKS]));
    assert_null(strstr(result.out.ptr, "chunk-damaged"));
    for (size_t i = 0; i < count; i++)
        check_sample(bench, json_array_get(json_object_get(result.json, "samples"), i), &expected[i]);
    program_result_free(&result);
}

SAVE_TEST(real_worlds_hold_what_other_decoders_found) {
    const char *table = external_path(bench->arena, "VOXSHADE_TEST_WORLDS", "EXPECTED.tsv");
    Text content = {0};
    assert_true(os_read_file(table, &content, bench->diags));
    Str rest = text_str(&content), line;
    int rows = 0;
    for (str_next_line(&rest, &line); str_next_line(&rest, &line); rows++)
        check_row(bench, path_folder(bench->arena, table), line);
    assert_true(rows > 0);
    text_free(&content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(counts_samples_and_stand_ins),
        cmocka_unit_test(bad_usage_exits_with_2),
        save_test(real_worlds_hold_what_other_decoders_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
