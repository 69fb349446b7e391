// Replacing files safely.
#include "base/array.h"
#include "base/os.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static void assert_holds(const char *path, const char *content) {
    char bytes[64] = {0};
    assert_true(os_read_range(path, 0, bytes, sizeof bytes - 1) >= 0);
    assert_string_equal(bytes, content);
}

static size_t count_names(Scratch *scratch) {
    const char **names = os_list_folder(&scratch->arena, scratch->folder);
    size_t count = arrlenu(names);
    arrfree(names);
    return count;
}

static bool write_by(bool (*write)(const char *, Str, Diags *), const char *path) {
    Diags *diags = diags_create();
    bool written = write(path, STR("new, and longer"), diags);
    written = written || !diags_find(diags, "file-unwritable");
    diags_destroy(diags);
    return written;
}

// A limit on the size of files stands in for a full disk. Its signal kills in the middle of the write, unless ignored.
static void be_killed(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
}

static void fill_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    be_killed();
}

static void give_up_root(void) {
    if (getuid() == 0 && setuid(NOBODY) != 0)
        abort();
}

// Returns the wait status of a process that exits with 1 if the write is refused.
static int write_in_child(void (*prepare)(void), const char *path) {
    pid_t child = fork();
    if (child == 0) {
        prepare();
        _exit(!write_by(os_write_file, path));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_a_read_only_folder_or_a_kill_leaves_the_old_file_whole) {
    Scratch scratch = scratch_create();
    const char *path = scratch_write(&scratch, "settings.txt", "old");
    assert_int_equal(WEXITSTATUS(write_in_child(fill_disk, path)), 1);
    chmod(scratch.folder, 0555);
    assert_int_equal(WEXITSTATUS(write_in_child(give_up_root, path)), 1);
    chmod(scratch.folder, 0700);
    assert_int_equal(count_names(&scratch), 1);
    assert_int_equal(WTERMSIG(write_in_child(be_killed, path)), SIGXFSZ);
    assert_holds(path, "old");
    scratch_destroy(&scratch);
}

TEST(permissions_and_the_owner_are_kept) {
    Scratch scratch = scratch_create();
    const char *path = scratch_write(&scratch, "settings.txt", "old");
    uid_t owner = getuid() == 0 ? NOBODY : getuid();
    assert_int_equal(chown(path, owner, (gid_t)-1), 0);
    static const mode_t MODES[] = {0600, 0666, 0750};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        struct stat status;
        chmod(path, MODES[i]);
        assert_true(write_by(os_write_file, path));
        assert_int_equal(stat(path, &status), 0);
        assert_int_equal(status.st_mode & 0777, MODES[i]);
        assert_int_equal(status.st_uid, owner);
    }
    scratch_destroy(&scratch);
}

TEST(only_a_chosen_path_is_written_through_a_link) {
    Scratch scratch = scratch_create();
    const char *target = scratch_write(&scratch, "elsewhere/file", "old"), *link = scratch_path(&scratch, "link");
    const char *trap = arena_printf(&scratch.arena, "%s/.voxshade-%d-0.tmp", scratch.folder, (int)getpid());
    assert_int_equal(symlink(target, link) | symlink(target, trap), 0);
    assert_true(write_by(os_write_file, link));
    assert_false(os_is_link(link));
    assert_holds(target, "old");

    assert_int_equal(unlink(link) | symlink("elsewhere/file", link), 0);
    for (int dangling = 0; dangling < 2; dangling++) {
        assert_true(write_by(os_write_chosen_file, link));
        assert_true(os_is_link(link));
        assert_holds(target, "new, and longer");
        unlink(target);
    }
    assert_int_equal(symlink("file", target), 0);
    assert_false(write_by(os_write_chosen_file, link));
    scratch_destroy(&scratch);
}

TEST(the_longest_name_can_be_written) {
    Scratch scratch = scratch_create();
    assert_holds(scratch_write(&scratch, arena_printf(&scratch.arena, "%0255d", 1), "text"), "text");
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_a_read_only_folder_or_a_kill_leaves_the_old_file_whole),
        cmocka_unit_test(permissions_and_the_owner_are_kept),
        cmocka_unit_test(only_a_chosen_path_is_written_through_a_link),
        cmocka_unit_test(the_longest_name_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
