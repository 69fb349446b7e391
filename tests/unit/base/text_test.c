// Strings, maps, paths and properties.
#include "base/array.h"
#include "base/map.h"
#include "base/path.h"
#include "base/properties.h"
#include "support/test.h"

TEST(lines_end_in_any_convention) {
    Str rest = STR("a\r\nb\rc\n\nd"), line;
    const char *expected[] = {"a", "b", "c", "", "d"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(str_next_line(&rest, &line));
        assert_str(line, expected[i]);
    }
    assert_false(str_next_line(&rest, &line));
}

TEST(numbers_must_be_whole_and_finite) {
    int64_t integer;
    double real;
    assert_true(str_to_int(STR(" -12 "), &integer));
    assert_int_equal(integer, -12);
    assert_true(str_to_double(STR("1.5e2"), &real));
    assert_near(real, 150, 0);
    const char *bad[] = {"", "1x", "nan", "inf", "1e999", "0x10", "1 2", "-"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(str_to_double(str_from(bad[i]), &real));
        assert_false(str_to_int(str_from(bad[i]), &integer));
    }
    assert_false(str_to_int(STR("9223372036854775808"), &integer));
}

TEST(a_map_agrees_with_an_array_under_random_changes) {
    enum { KEYS = 200 };
    int keys[KEYS];
    const int *expected[KEYS] = {0};
    Map map = {0};
    uint64_t seed = 1;
    for (int i = 0; i < KEYS; i++)
        keys[i] = i;
    for (int step = 0; step < 20000; step++) {
        uint32_t changed = test_random(&seed, KEYS), read = test_random(&seed, KEYS);
        expected[changed] = test_random(&seed, 3) ? &keys[test_random(&seed, KEYS)] : NULL;
        map_put(&map, (Str){(char *)&keys[changed], sizeof(int)}, expected[changed]);
        assert_ptr_equal(map_get(&map, (Str){(char *)&keys[read], sizeof(int)}), expected[read]);
    }
    map_free(&map);
}

TEST(paths_normalize_and_cannot_climb_out) {
    Arena arena = {0};
    assert_string_equal(path_normalize(&arena, STR("/a//b/./../c\\d/")), "a/c/d");
    assert_string_equal(path_normalize(&arena, STR("a/..")), "");
    assert_null(path_normalize(&arena, STR("a/../../b")));
    assert_null(path_normalize(&arena, STR("..\\b")));
    assert_string_equal(path_folder(&arena, "a/b/"), "a");
    assert_string_equal(path_folder(&arena, "/a"), "/");
    assert_string_equal(path_folder(&arena, "a"), ".");
    assert_string_equal(path_join(&arena, "a", "/b"), "/b");
    arena_free(&arena);
}

TEST(properties_read_the_same_however_they_were_saved) {
    const char *spellings[] = {
        "# note\na=1\nlist=x y\n",
        "\xEF\xBB\xBF# note\r\n  a = 1  \r\nlist : x \\ \r\n    y",
        "! note\na 1\rlist=x\\u0020y\\",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Arena arena = {0};
        Property *properties = properties_parse(&arena, str_from(spellings[i]));
        assert_int_equal(arrlen(properties), 2);
        assert_string_equal(properties_get(properties, "a"), "1");
        assert_string_equal(properties_get(properties, "list"), "x y");
        assert_int_equal(properties[1].line, 3);
        arrfree(properties);
        arena_free(&arena);
    }
}

TEST(a_stray_backslash_does_not_swallow_the_next_entry) {
    Arena arena = {0};
    Property *properties = properties_parse(&arena, STR("block.1 = a \\\n b:lit=true \\\nblock.2 = \\\n c.x == 1"));
    assert_string_equal(properties_get(properties, "block.1"), "a b:lit=true");
    assert_string_equal(properties_get(properties, "block.2"), "c.x == 1");
    assert_int_equal(properties[1].line, 3);
    arrfree(properties);
    arena_free(&arena);
}

TEST(a_windows_path_keeps_its_backslashes) {
    Arena arena = {0};
    Property *properties = properties_parse(&arena, STR("world = .\\saves\\1\\:a"));
    assert_string_equal(properties_get(properties, "world"), ".\\saves\\1:a");
    arrfree(properties);
    arena_free(&arena);
}

TEST(any_escaped_value_reads_back) {
    const char alphabet[] = "ab u0\\=:#!\n\r\t\xC3";
    uint64_t seed = 2;
    for (int round = 0; round < 3000; round++) {
        char value[12] = {0};
        for (uint32_t i = 0, length = test_random(&seed, sizeof value); i < length; i++)
            value[i] = alphabet[test_random(&seed, sizeof alphabet - 1)];
        Arena arena = {0};
        Text text = {0};
        text_append(&text, STR("key = "));
        properties_escape(&text, str_from(value));
        text_append(&text, STR("\nnext = 1"));
        Property *properties = properties_parse(&arena, text_str(&text));
        assert_string_equal(properties_get(properties, "key"), value);
        assert_string_equal(properties_get(properties, "next"), "1");
        arrfree(properties);
        text_free(&text);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_convention),
        cmocka_unit_test(numbers_must_be_whole_and_finite),
        cmocka_unit_test(a_map_agrees_with_an_array_under_random_changes),
        cmocka_unit_test(paths_normalize_and_cannot_climb_out),
        cmocka_unit_test(properties_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_stray_backslash_does_not_swallow_the_next_entry),
        cmocka_unit_test(a_windows_path_keeps_its_backslashes),
        cmocka_unit_test(any_escaped_value_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
