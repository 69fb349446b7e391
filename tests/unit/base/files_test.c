// Folders and zips.
#include "base/array.h"
#include "base/os.h"
#include "base/tree.h"
#include "support/test.h"

#include <unistd.h>
#include <zip.h>

static const char *const MARKERS[] = {"shaders", NULL};

static void assert_holds_only(const char *path, const char *file, const char *content) {
    Arena arena = {0};
    Text text = {0};
    Diags *diags = diags_create();
    Tree *tree = tree_open(path, MARKERS, diags);
    const char **files = tree_list(tree, &arena, "shaders", NULL);
    assert_int_equal(arrlen(files), 1);
    assert_string_equal(files[0], file);
    assert_true(tree_read(tree, file, &text, diags));
    assert_string_equal(text.ptr, content);
    arrfree(files);
    tree_close(tree);
    diags_destroy(diags);
    text_free(&text);
    arena_free(&arena);
}

TEST(wrapper_folders_do_not_matter) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "folder/my pack/shaders/a.fsh", "one");
    assert_holds_only(scratch_path(&scratch, "folder"), "shaders/a.fsh", "one");
    const char *wrapped[] = {"__MACOSX/shaders/a.fsh", "junk", "main\\pack\\shaders\\a.fsh", "two", NULL};
    assert_holds_only(scratch_zip(&scratch, "wrapped.zip", wrapped), "shaders/a.fsh", "two");
    const char *both[] = {"old/shaders/b.fsh", "nested", "shaders/a.fsh", "top", NULL};
    assert_holds_only(scratch_zip(&scratch, "both.zip", both), "shaders/a.fsh", "top");
    scratch_destroy(&scratch);
}

TEST(nothing_outside_a_tree_can_be_read) {
    Scratch scratch = scratch_create();
    const char *secret = scratch_write(&scratch, "pack-private/secret", "secret");
    scratch_write(&scratch, "pack/shaders/a.fsh", "mine");
    assert_int_equal(symlink(secret, scratch_path(&scratch, "pack/shaders/file-link")), 0);
    assert_int_equal(symlink("../../pack-private", scratch_path(&scratch, "pack/shaders/folder-link")), 0);
    assert_holds_only(scratch_path(&scratch, "pack"), "shaders/a.fsh", "mine");

    Diags *diags = diags_create();
    Tree *tree = tree_open(scratch_path(&scratch, "pack"), MARKERS, diags);
    const char *attempts[] = {
        "../pack-private/secret",     "shaders\\..\\..\\pack-private\\secret",     secret, "shaders/file-link",
        "shaders/folder-link/secret", "shaders/folder-link/../pack-private/secret"};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        assert_false(tree_read(tree, attempts[i], &text, diags));
    assert_int_equal(text.len, 0);
    diags_clear(diags);
    const char **listed = tree_list(tree, &scratch.arena, "shaders", diags);
    assert_reported(diags, "link-outside");
    assert_int_equal(diags_count(diags), 2);
    arrfree(listed);
    tree_close(tree);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(a_damaged_zip_is_reported) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    assert_null(tree_open(scratch_write(&scratch, "text.zip", "not a zip"), MARKERS, diags));
    assert_reported(diags, "zip-damaged");
    diags_clear(diags);

    const char *path = scratch_zip(&scratch, "flipped.zip", (const char *[]){"shaders/a", "qwertyuiop", NULL});
    Text bytes = {0}, text = {0};
    assert_true(os_read_file(path, &bytes, diags));
    bytes.ptr[str_find(text_str(&bytes), STR("shaders/a")) + 12] ^= 1;
    assert_true(os_write_file(path, text_str(&bytes), diags));
    Tree *tree = tree_open(path, MARKERS, diags);
    assert_false(tree_read(tree, "shaders/a", &text, diags));
    assert_reported(diags, "zip-damaged");
    tree_close(tree);
    text_free(&bytes);
    text_free(&text);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(of_two_packs_the_first_by_name_is_read_with_a_warning) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "two/b/shaders/a.fsh", "b");
    scratch_write(&scratch, "two/a/shaders/a.fsh", "a");
    scratch_zip(&scratch, "two.zip", (const char *[]){"b/shaders/a.fsh", "b", "a/shaders/a.fsh", "a", NULL});
    for (int zipped = 0; zipped < 2; zipped++) {
        const char *path = scratch_path(&scratch, zipped ? "two.zip" : "two");
        assert_holds_only(path, "shaders/a.fsh", "a");
        Diags *diags = diags_create();
        tree_close(tree_open(path, MARKERS, diags));
        assert_reported(diags, "root-ambiguous");
        diags_destroy(diags);
    }
    scratch_destroy(&scratch);
}

TEST(loops_of_links_do_not_hide_a_pack) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "loops/x/y/z/shaders/a.fsh", "found");
    for (int i = 0; i < 300; i++)
        assert_int_equal(symlink(".", arena_printf(&scratch.arena, "%s/loops/%d", scratch.folder, i)), 0);
    assert_holds_only(scratch_path(&scratch, "loops"), "shaders/a.fsh", "found");
    scratch_destroy(&scratch);
}

TEST(a_zip_keeps_its_names_inside_it) {
    Scratch scratch = scratch_create();
    const char *secret = scratch_write(&scratch, "secret", "secret");
    const char *path = scratch_zip(&scratch, "pack.zip",
                                   (const char *[]){"../shaders/b.fsh", "above", "shaders/../../shaders/c.fsh", "above",
                                                    "/shaders/a.fsh", secret, NULL});
    // An entry that is marked as a link is only a file that holds a path.
    zip_t *zip = zip_open(path, 0, NULL);
    assert_int_equal(zip_file_set_external_attributes(zip, 2, 0, ZIP_OPSYS_UNIX, 0120777U << 16), 0);
    assert_int_equal(zip_close(zip), 0);
    assert_holds_only(path, "shaders/a.fsh", secret);

    Diags *diags = diags_create();
    Tree *tree = tree_open(path, MARKERS, diags);
    assert_false(tree_has_file(tree, "../secret") || tree_has_file(tree, secret));
    tree_close(tree);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(a_linked_folder_is_listed_to_its_full_depth) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "pack/common/deep/a.glsl", "shared");
    scratch_write(&scratch, "pack/shaders/.DS_Store", "");
    assert_int_equal(symlink("../common", scratch_path(&scratch, "pack/shaders/lib")), 0);
    assert_holds_only(scratch_path(&scratch, "pack"), "shaders/lib/deep/a.glsl", "shared");
    scratch_destroy(&scratch);
}

TEST(many_links_to_one_folder_run_into_the_limit) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    scratch_write(&scratch, "a.fsh", "");
    for (int i = 0; i * i < TREE_NAME_LIMIT; i++)
        assert_int_equal(symlink(".", arena_printf(&scratch.arena, "%s/%d", scratch.folder, i)), 0);
    Tree *tree = tree_open(scratch.folder, NULL, diags);
    assert_null(tree_list(tree, &scratch.arena, "", diags));
    assert_reported(diags, "too-many-files");
    tree_close(tree);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(a_file_past_its_limit_is_not_read) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    Text text = {0};
    const char *path = scratch_write(&scratch, "sparse", "");
    assert_int_equal(truncate(path, FILE_SIZE_LIMIT + 1), 0);
    assert_false(os_read_file(path, &text, diags));
    assert_reported(diags, "file-too-large");
    assert_null(text.ptr);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrapper_folders_do_not_matter),
        cmocka_unit_test(nothing_outside_a_tree_can_be_read),
        cmocka_unit_test(a_damaged_zip_is_reported),
        cmocka_unit_test(of_two_packs_the_first_by_name_is_read_with_a_warning),
        cmocka_unit_test(loops_of_links_do_not_hide_a_pack),
        cmocka_unit_test(a_zip_keeps_its_names_inside_it),
        cmocka_unit_test(a_linked_folder_is_listed_to_its_full_depth),
        cmocka_unit_test(many_links_to_one_folder_run_into_the_limit),
        cmocka_unit_test(a_file_past_its_limit_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
