#include "base/archive.h"
#include "base/os.h"
#include "support/test.h"

#include <zip.h>

// A zip of "ten bytes!" whose headers state another size.
static const char *zip_claiming(Scratch *scratch, uint32_t size, Diags *diags) {
    const char *path = scratch_zip(scratch, "a.zip", (const char *[]){"a", "ten bytes!", NULL});
    Text bytes = {0};
    assert_true(os_read_file(path, &bytes, diags));
    memcpy(bytes.ptr + 22, &size, sizeof size);
    memcpy(bytes.ptr + str_find(text_str(&bytes), STR("PK\1\2")) + 24, &size, sizeof size);
    assert_true(os_write_file(path, text_str(&bytes), diags));
    text_free(&bytes);
    return path;
}

TEST(a_stated_size_is_checked_before_and_after_unpacking) {
    static const struct {
        uint32_t size;
        const char *id;
    } CASES[] = {{9, "zip-damaged"}, {11, "zip-damaged"}, {2 << 20, "file-too-large"}, {300 << 20, "zip-too-large"}};
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        diags_clear(diags);
        Text text = {0};
        Archive *archive = archive_open(zip_claiming(&scratch, CASES[i].size, diags), diags);
        assert_false(archive && archive_read(archive, 0, "a", 1 << 20, &text, diags));
        assert_reported(diags, CASES[i].id);
        assert_int_equal(text.len, 0);
        text_free(&text);
        archive_close(archive);
    }
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(an_index_past_the_limit_is_refused) {
    static const char FILLER[60000] = "";
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    const char *path = scratch_path(&scratch, "long.zip");
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    for (int i = 0; i < 600; i++) {
        zip_dir_add(zip, arena_printf(&scratch.arena, "%d", i), 0);
        zip_file_extra_field_set(zip, i, 0x7777, 0, (const uint8_t *)FILLER, sizeof FILLER, ZIP_FL_CENTRAL);
    }
    assert_int_equal(zip_close(zip), 0);
    assert_null(archive_open(path, diags));
    assert_reported(diags, "zip-too-large");
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(a_zip_cut_anywhere_is_refused) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    Text whole = {0};
    assert_true(os_read_file(zip_claiming(&scratch, 10, diags), &whole, diags));
    for (size_t length = 0; length < whole.len; length++) {
        diags_clear(diags);
        const char *path = scratch_path(&scratch, arena_printf(&scratch.arena, "%zu.zip", length));
        assert_true(os_write_file(path, (Str){whole.ptr, length}, diags));
        assert_null(archive_open(path, diags));
        assert_reported(diags, "zip-damaged");
    }
    text_free(&whole);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stated_size_is_checked_before_and_after_unpacking),
        cmocka_unit_test(an_index_past_the_limit_is_refused),
        cmocka_unit_test(a_zip_cut_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
