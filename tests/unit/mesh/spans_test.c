#include "mesh/spans.h"

#include "base/array.h"
#include "support/test.h"

enum { SIZE = 1000 };

static void mark(bool *taken, Span span, bool value) {
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        assert_true(i < SIZE && taken[i] != value);
        taken[i] = value;
    }
}

TEST(spans_never_overlap_and_join_up_again) {
    SpanList list = {0};
    spans_give(&list, (Span){0, SIZE});
    bool taken[SIZE] = {0};
    Span *held = NULL, span;
    uint64_t seed = 1;
    for (int i = 0; i < 5000 || arrlen(held); i++) {
        if (i < 5000 && test_random(&seed, 2) && spans_take(&list, 1 + test_random(&seed, 60), &span)) {
            mark(taken, span, true);
            arrput(held, span);
        } else if (arrlen(held)) {
            uint32_t which = test_random(&seed, (uint32_t)arrlen(held));
            mark(taken, held[which], false);
            spans_give(&list, held[which]);
            arrdelswap(held, which);
        }
    }
    assert_false(spans_take(&list, SIZE + 1, &span));
    assert_true(spans_take(&list, SIZE, &span));
    arrfree(held);
    spans_free(&list);
}

TEST(the_smallest_gap_that_fits_is_used) {
    SpanList list = {0};
    spans_give(&list, (Span){0, 50});
    spans_give(&list, (Span){200, 12});
    spans_give(&list, (Span){100, 5});
    Span span;
    assert_true(spans_take(&list, 10, &span));
    assert_int_equal(span.first, 200);
    spans_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_never_overlap_and_join_up_again),
        cmocka_unit_test(the_smallest_gap_that_fits_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
