#include "base/array.h"
#include "formats/palette.h"
#include "support/saves.h"

#define SAMPLE "{a:-2b,b:-300s,text:\"hi\",list:[{n:1},{n:2}],empty:[],reals:[0.5d,-1e300d],longs:[L;7,-8]}"

SAVE_TEST(values_read_back_through_every_compression) {
    for (Compression compression = COMPRESSION_GZIP; compression <= COMPRESSION_LZ4; compression++) {
        Document document;
        assert_null(document_read(&document, compressed(bench->arena, snbt(bench->arena, SAMPLE), compression),
                                  compression, 1000));
        const Nbt *root = document.root;
        assert_int_equal(nbt_int(root, "a", 0), -2);
        assert_int_equal(nbt_int(root, "b", 0), -300);
        assert_int_equal(nbt_int(root, "text", 9), 9);
        assert_str(nbt_string(nbt_get(root, "text")), "hi");
        assert_near(nbt_number_at(nbt_get(root, "reals"), 0, 0), 0.5, 0);
        assert_int_equal(nbt_int_at(nbt_get(root, "reals"), 1, 0), -INT32_MAX);
        assert_int_equal(nbt_int_at(nbt_get(root, "longs"), 1, 0), -8);
        int sum = 0;
        nbt_each (item, nbt_get(root, "list"))
            sum += nbt_int(item, "n", 0);
        assert_int_equal(sum, 3);
        document_free(&document);
    }
}

SAVE_TEST(cut_or_oversized_data_is_refused) {
    Str plain = snbt(bench->arena, SAMPLE);
    for (Compression compression = COMPRESSION_GZIP; compression <= COMPRESSION_LZ4; compression++) {
        Str packed = compressed(bench->arena, plain, compression);
        Document document;
        for (size_t length = 0; length < packed.len; length++) {
            assert_non_null(document_read(&document, str_slice(packed, 0, length), compression, 1000));
            document_free(&document);
        }
        assert_non_null(document_read(&document, packed, compression, plain.len - 1));
        document_free(&document);
    }
}

TEST(depth_and_false_lengths_are_refused) {
    Text deep = {0};
    Nbt *tags = NULL;
    for (int i = 0; i < 100000; i++)
        text_append(&deep, STR("\x0a\0\0"));
    assert_non_null(strstr(nbt_parse(text_str(&deep), &tags), "limit"));
    assert_non_null(nbt_parse(STR("\x0a\0\0\x0c\0\0\x7f\xff\xff\xff\0"), &tags));
    assert_non_null(nbt_parse(STR("\x0a\0\0\x09\0\0\x0a\x7f\xff\xff\xff\0"), &tags));
    text_free(&deep);
    arrfree(tags);
}

SAVE_TEST(whatever_parses_stays_inside_its_bytes) {
    Str plain = snbt(bench->arena, SAMPLE);
    uint64_t seed = 1;
    Nbt *tags = NULL;
    for (int round = 0; round < 5000; round++) {
        char *bytes = arena_copy(bench->arena, plain.ptr, plain.len);
        bytes[test_random(&seed, plain.len)] = (char)test_random(&seed, 16);
        if (nbt_parse((Str){bytes, plain.len}, &tags))
            continue;
        array_each (tag, tags) {
            Str content = tag->type == NBT_STRING ? nbt_string(tag) : nbt_array(tag, tag->number_type);
            assert_true(nbt_name(tag).ptr >= bytes && tag + tag->span <= tags + arrlen(tags));
            assert_true(content.len == 0 || content.ptr + content.len <= bytes + plain.len);
        }
    }
    arrfree(tags);
}

SAVE_TEST(indices_unpack_at_every_width_and_layout) {
    uint64_t seed = 1;
    Nbt *tags = NULL;
    for (int round = 2; round < 34; round++) {
        int bits = round / 2;
        uint16_t indices[SECTION_CELLS], wide[SECTION_CELLS];
        uint8_t narrow[SECTION_CELLS];
        for (int i = 0; i < SECTION_CELLS; i++)
            indices[i] = (uint16_t)test_random(&seed, 1U << bits);
        const char *longs = snbt_packed(bench->arena, indices, SECTION_CELLS, bits, round % 2);
        assert_null(nbt_parse(snbt(bench->arena, arena_printf(bench->arena, "{a:%s}", longs)), &tags));
        PackedIndices packed;
        assert_true(packed_open(&packed, nbt_array(nbt_get(tags, "a"), NBT_LONG), SECTION_CELLS, bits));
        packed_read(&packed, 77, SECTION_CELLS - 77, wide);
        assert_memory_equal(wide, indices + 77, (SECTION_CELLS - 77) * sizeof *wide);
        if (bits > 8)
            continue;
        assert_int_equal(packed_read_bytes(&packed, SECTION_CELLS, narrow), (1 << bits) - 1);
        for (int i = 0; i < SECTION_CELLS; i++)
            assert_int_equal(narrow[i], indices[i]);
    }
    arrfree(tags);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(values_read_back_through_every_compression), save_test(cut_or_oversized_data_is_refused),
        cmocka_unit_test(depth_and_false_lengths_are_refused), save_test(whatever_parses_stays_inside_its_bytes),
        save_test(indices_unpack_at_every_width_and_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
