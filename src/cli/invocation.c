// What commands call: their flags in, their answers out.
#include "cli/command.h"

#include "base/array.h"
#include "cli/cli.h"

#include <stdio.h>

const char *cli_flag(const Invocation *call, const char *name) {
    const char *value = NULL;
    array_each (flag, call->flags)
        if (strcmp(flag->name, name) == 0)
            value = flag->value;
    return value;
}

const char **cli_flag_values(Invocation *call, const char *name) {
    const char **values = ARENA_ARRAY(&call->arena, const char *, arrlenu(call->flags) + 1);
    size_t count = 0;
    array_each (flag, call->flags)
        if (strcmp(flag->name, name) == 0)
            values[count++] = flag->value;
    return values;
}

Status cli_usage_error(Invocation *call, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    diag_error(call->diags, "usage", NOWHERE, "%s", message.ptr);
    text_free(&message);
    return STATUS_BAD_INPUT;
}

bool cli_shard(Invocation *call, Shard *out) {
    const char *text = cli_flag(call, "shard");
    bool valid = !text || shard_parse(text, out);
    if (!valid)
        cli_usage_error(call, "--shard takes I/N with I from 1 to N, not '%s'", text);
    return valid;
}

void cli_result(Invocation *call, const char *key, json_t *value) {
    json_object_set_new(call->result, key, value);
}

void cli_print(const Invocation *call, const char *format, ...) {
    if (call->json)
        return;
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    printf("%.*s", STR_ARG(text_str(&text)));
    text_free(&text);
}

static bool is_shown(const Invocation *call, const Diag *diag) {
    return diag->severity != SEVERITY_LINT || call->command->shows_lints;
}

void cli_show_diags(Invocation *call) {
    Text text = {0};
    for (; call->diags_shown < diags_count(call->diags); call->diags_shown++) {
        const Diag *diag = diags_at(call->diags, call->diags_shown);
        if (is_shown(call, diag))
            diag_format(diag, &text);
    }
    fflush(stdout);
    fprintf(stderr, "%.*s", STR_ARG(text_str(&text)));
    text_free(&text);
}

static void print_json(Invocation *call, Status status) {
    json_t *diagnostics = json_incref(json_object_get(call->result, "diagnostics"));
    if (!diagnostics)
        diagnostics = json_array();
    for (size_t i = 0; i < diags_count(call->diags); i++)
        if (is_shown(call, diags_at(call->diags, i)))
            json_array_append_new(diagnostics, json_from_diag(diags_at(call->diags, i)));
    json_t *object = json_pack("{sb so}", "ok", status == STATUS_OK, "diagnostics", diagnostics);
    json_object_update_missing(object, call->result);
    // Nine digits give every float back exactly.
    json_dumpf(object, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(object);
}

Status cli_finish(Invocation *call, Status status) {
    cli_show_diags(call);
    if (call->json)
        print_json(call, status);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    diag_error(call->diags, "file-unwritable", NOWHERE, "cannot write to standard output");
    cli_show_diags(call);
    return STATUS_BAD_INPUT;
}
