// voxshade diff: two pictures, by the rule that `test` uses.
#include "cli/command.h"

#include "base/array.h"
#include "base/os.h"
#include "regress/results_json.h"

static Status save_difference(Invocation *call, const Comparison *comparison, const Image *expected,
                              const Image *actual) {
    const char *path = cli_flag(call, "output");
    if (!path)
        return STATUS_OK;
    if (!comparison_same_size(comparison)) {
        diag_warning(call->diags, "size-mismatch", IN_FILE(path), "not written, because the pictures differ in size");
        return STATUS_OK;
    }
    Image difference = comparison_picture(comparison, expected, actual);
    bool saved = image_save_png(&difference, path, call->diags);
    image_free(&difference);
    return saved ? STATUS_OK : STATUS_BAD_INPUT;
}

static Status compare(Invocation *call, const Image *expected, const Image *actual, const Limits *limits) {
    Comparison comparison = compare_images(expected, actual, limits);
    bool holds = comparison_holds(&comparison);
    comparison_to_json(&comparison, call->result);
    cli_print(call, "%s: %s\n", holds ? "same" : "different", comparison_describe(&comparison, &call->arena));
    Status saved = save_difference(call, &comparison, expected, actual);
    return saved != STATUS_OK || holds ? saved : STATUS_DIFFERENT;
}

static bool would_overwrite_input(Invocation *call) {
    const char *output = cli_flag(call, "output") ? os_real_path(&call->arena, cli_flag(call, "output")) : NULL;
    array_each (input, call->operands)
        if (output && str_is(str_from(os_real_path(&call->arena, *input)), output))
            return true;
    return false;
}

static Status run(Invocation *call) {
    Limits limits = limits_default();
    for (size_t i = 0; limits_key(i); i++) {
        const char *value = cli_flag(call, limits_key(i));
        const char *expected = value ? limits_set(&limits, limits_key(i), value) : NULL;
        if (expected)
            return cli_usage_error(call, "--%s takes %s, not '%s'", limits_key(i), expected, value);
    }
    if (would_overwrite_input(call))
        return cli_usage_error(call, "-o names one of the two pictures, which would be lost");
    Image expected = {0}, actual = {0};
    bool loaded =
        image_load(call->operands[0], &expected, call->diags) && image_load(call->operands[1], &actual, call->diags);
    Status status = loaded ? compare(call, &expected, &actual, &limits) : STATUS_BAD_INPUT;
    image_free(&expected);
    image_free(&actual);
    return status;
}

static const Flag flags[] = {
    {"output", "FILE.png", "Draw where they differ", .letter = 'o'},
    {"tolerance", "N", .help = "A pixel differs if a channel is off by more than this, out of 255"},
    {"max-pixels", "N|N%", .help = "How many pixels may differ"},
    {"max-window", "N", .help = "How many may differ in any 8x8 window"},
    {"max-brightness", "N%", .help = "By how much the mean of a channel may change"},
    {0},
};

const Command diff_command = {
    .name = "diff",
    .summary = "Compare two pictures by the rule that test uses",
    .description = "Prints each measure beside its limit, and exits with 1 if one is passed or the sizes differ.",
    .operands = "A.png B.png",
    .min_operands = 2,
    .max_operands = 2,
    .flags = flags,
    .run = run,
};
