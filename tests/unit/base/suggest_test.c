// Nearest names, and text that JSON can hold.
#include "support/test.h"

#include "base/json.h"
#include "base/suggest.h"
#include "base/utf8.h"

#include <math.h>

static const char *nearest(const char *wanted) {
    static const char *const names[] = {"distance", "dimension", "pos", "pack", "weather"};
    Suggestion suggestion = {.wanted = str_from(wanted)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggestion_offer(&suggestion, names[i]);
    return suggestion.best ? suggestion.best : "";
}

TEST(slips_of_the_hand_find_their_name) {
    assert_string_equal(nearest("pakc"), "pack");
    assert_string_equal(nearest("WHETHER"), "weather");
    assert_string_equal(nearest("dist"), "distance");
    assert_string_equal(nearest("banana"), "");
    assert_string_equal(nearest(""), "");
}

TEST(any_bytes_make_a_json_string) {
    json_t *mended = json_from_text("a\xff\xc3\xa9\xed\xa0\x80");
    assert_string_equal(json_string_value(mended), "a\ufffd\u00e9\ufffd\ufffd\ufffd");
    json_decref(mended);
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        char bytes[7] = {0};
        for (size_t i = 0; i + 1 < sizeof bytes; i++)
            bytes[i] = (char)(0x70 + test_random(&seed, 0x90));
        json_t *value = json_from_text(bytes);
        assert_true(json_is_string(value));
        json_decref(value);
    }
}

TEST(characters_survive_encoding) {
    static const uint32_t characters[] = {'a', 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};
    for (size_t i = 0; i < COUNT_OF(characters); i++) {
        Text text = {0};
        utf8_append(&text, characters[i]);
        Str rest = text_str(&text);
        uint32_t read;
        assert_true(utf8_next(&rest, &read));
        assert_int_equal(read, characters[i]);
        assert_int_equal(rest.len, 0);
        text_free(&text);
    }
}

TEST(numbers_that_json_lacks_are_named) {
    json_t *value = json_from_number(-INFINITY);
    assert_string_equal(json_string_value(value), "-Infinity");
    json_decref(value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_of_the_hand_find_their_name),
        cmocka_unit_test(any_bytes_make_a_json_string),
        cmocka_unit_test(characters_survive_encoding),
        cmocka_unit_test(numbers_that_json_lacks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
