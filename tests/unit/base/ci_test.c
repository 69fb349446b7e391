#include "support/test.h"

#include "base/ci.h"

#include <stdlib.h>

TEST(shards_share_out_every_item_once) {
    Shard shards[3];
    assert_true(shard_parse("1/3", &shards[0]) && shard_parse("2/3", &shards[1]) && shard_parse("3/3", &shards[2]));
    for (size_t item = 0; item < 10; item++)
        assert_int_equal(shard_holds(shards[0], item) + shard_holds(shards[1], item) + shard_holds(shards[2], item), 1);
    assert_true(shard_holds((Shard){0}, 7));
    assert_false(shard_parse("0/3", shards) || shard_parse("4/3", shards) || shard_parse("2", shards));
}

TEST(junit_keeps_markup_as_text) {
    Text xml = {0};
    JunitCase cases[] = {{"g", "fine"}, {"g", "<b>", JUNIT_FAILED, "\"a\" & b", "]]>\x01\xff"}};
    junit_write(&xml, "suite", cases, 2);
    assert_non_null(strstr(xml.ptr, "tests=\"2\" failures=\"1\" errors=\"0\""));
    assert_non_null(strstr(xml.ptr, "name=\"&#60;b&#62;\""));
    assert_non_null(strstr(xml.ptr, "message=\"&#34;a&#34; &#38; b\">]]&#62;\xef\xbf\xbd\xef\xbf\xbd</failure>"));
    text_free(&xml);
}

TEST(an_annotation_is_one_line_with_a_path_from_the_workspace) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "pack/a,b.fsh", "");
    setenv("GITHUB_WORKSPACE", scratch.folder, 1);
    Text line = {0};
    annotation_write(&line, &(Diag){SEVERITY_ERROR, "id", {"a,b.fsh", 3}, "5%\n::error::x"},
                     scratch_path(&scratch, "pack"));
    assert_str(text_str(&line), "::error file=pack/a%2Cb.fsh,line=3,title=id::5%25%0A::error::x\n");
    text_free(&line);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shards_share_out_every_item_once),
        cmocka_unit_test(junit_keeps_markup_as_text),
        cmocka_unit_test(an_annotation_is_one_line_with_a_path_from_the_workspace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
