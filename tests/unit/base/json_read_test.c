#include "base/json_read.h"
#include "support/test.h"

TEST(reads_json_as_people_save_it) {
    Diags *diags = diags_create();
    json_t *json = json_read(STR("\xEF\xBB\xBF{ // note\r\n \"url\": \"a//b,]\\\"\", /* x */ \"list\": [1, 2, ],"
                                 "\"credit\": \"caf\xE9\nau lait\", } }"),
                             "x.json", diags);
    assert_clean(diags);
    assert_string_equal(json_string_or(json, "url", ""), "a//b,]\"");
    assert_int_equal(json_array_size(json_object_get(json, "list")), 2);
    assert_int_equal(json_int_within(json, "url", 7, 0, 5), 5);
    json_decref(json);
    diags_destroy(diags);
}

TEST(a_fault_keeps_its_line) {
    Diags *diags = diags_create();
    assert_null(json_read(STR("{/* one\ntwo */\n\"a\" 1}"), "x.json", diags));
    assert_int_equal(assert_reported(diags, "json-damaged")->place.line, 3);
    diags_destroy(diags);
}

TEST(refuses_what_is_past_the_limit) {
    Diags *diags = diags_create();
    Text text = {0};
    memset(text_extend(&text, JSON_SIZE_LIMIT + 1), '[', JSON_SIZE_LIMIT + 1);
    assert_null(json_read(text_str(&text), "x.json", diags));
    assert_reported(diags, "json-too-large");
    diags_clear(diags);
    assert_null(json_read((Str){text.ptr, 100000}, "x.json", diags));
    assert_reported(diags, "json-too-large");
    diags_clear(diags);
    assert_null(json_read((Str){memset(text.ptr, '{', 2 << 20), 2 << 20}, "x.json", diags));
    assert_reported(diags, "json-too-large");
    text_free(&text);
    diags_destroy(diags);
}

TEST(any_text_gives_a_value_or_a_report) {
    static const char alphabet[] = "{}[],:\"\\/*\n 1";
    uint64_t seed = 1;
    Diags *diags = diags_create();
    for (int round = 0; round < 20000; round++) {
        char text[10];
        size_t length = test_random(&seed, sizeof text);
        for (size_t i = 0; i < length; i++)
            text[i] = alphabet[test_random(&seed, sizeof alphabet)];
        diags_clear(diags);
        json_t *json = json_read((Str){text, length}, "x.json", diags);
        assert_int_equal(diags_count(diags), json == NULL);
        json_decref(json);
    }
    diags_destroy(diags);
}

TEST(what_only_jansson_refuses_is_read) {
    Diags *diags = diags_create();
    json_t *json = json_read(STR("{\"a\\u0000\": \"\\uD83D\", \"b\": \"\\\\u0000\", \"c\": 100000000000000000000}"),
                             "x.json", diags);
    assert_clean(diags);
    assert_string_equal(json_string_or(json, "b", ""), "\\u0000");
    assert_near(json_number_or(json, "c", 0), 1e20, 0);
    json_decref(json);
    diags_destroy(diags);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_json_as_people_save_it),      cmocka_unit_test(a_fault_keeps_its_line),
        cmocka_unit_test(refuses_what_is_past_the_limit),    cmocka_unit_test(any_text_gives_a_value_or_a_report),
        cmocka_unit_test(what_only_jansson_refuses_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
