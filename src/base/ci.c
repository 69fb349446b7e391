#include "base/ci.h"

#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"

#include <stdlib.h>

bool shard_parse(const char *text, Shard *out) {
    Str before, after;
    int64_t index, count;
    if (!str_cut(str_from(text), '/', &before, &after) || !str_to_int(before, &index) || !str_to_int(after, &count) ||
        index < 1 || index > count || count > INT32_MAX)
        return false;
    *out = (Shard){(int)index, (int)count};
    return true;
}

bool shard_holds(Shard shard, size_t item) {
    return shard.count == 0 || item % shard.count == (size_t)shard.index - 1;
}

void markup_escape(Text *out, Str text) {
    for (uint32_t c; utf8_next(&text, &c);) {
        bool forbidden = (c < ' ' && c != '\n' && c != '\t' && c != '\r') || c == 0xfffe || c == 0xffff;
        if (c == '<' || c == '>' || c == '&' || c == '"' || c == '\'')
            text_printf(out, "&#%u;", c);
        else
            utf8_append(out, forbidden ? UTF8_REPLACEMENT : c);
    }
}

static void write_attribute(Text *out, const char *name, const char *value) {
    text_printf(out, " %s=\"", name);
    markup_escape(out, str_from(value));
    text_append_char(out, '"');
}

static void write_case(Text *out, const JunitCase *each) {
    text_printf(out, "    <testcase");
    write_attribute(out, "classname", each->group);
    write_attribute(out, "name", each->name);
    text_printf(out, " time=\"%.3f\"%s\n", each->seconds, each->outcome == JUNIT_PASSED ? "/>" : ">");
    if (each->outcome == JUNIT_PASSED)
        return;
    const char *element = each->outcome == JUNIT_FAILED ? "failure" : "error";
    text_printf(out, "      <%s", element);
    write_attribute(out, "message", each->message);
    text_append_char(out, '>');
    markup_escape(out, str_from(each->detail));
    text_printf(out, "</%s>\n    </testcase>\n", element);
}

void junit_write(Text *out, const char *suite, const JunitCase *cases, size_t count) {
    size_t outcomes[JUNIT_ERROR + 1] = {0};
    for (size_t i = 0; i < count; i++)
        outcomes[cases[i].outcome]++;
    text_printf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    write_attribute(out, "name", suite);
    text_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n", count, outcomes[JUNIT_FAILED],
                outcomes[JUNIT_ERROR]);
    for (size_t i = 0; i < count; i++)
        write_case(out, &cases[i]);
    text_printf(out, "  </testsuite>\n</testsuites>\n");
}

bool annotations_wanted(void) {
    return str_is(str_from(getenv("GITHUB_ACTIONS")), "true");
}

static void percent_escape(Text *out, const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text))
            text_printf(out, "%%%02X", *text);
        else
            text_append_char(out, *text);
    }
}

// GitHub wants a path from the root of the checkout.
static const char *workspace_path(Arena *arena, const char *path) {
    const char *variable = getenv("GITHUB_WORKSPACE");
    const char *workspace = os_real_path(arena, variable ? variable : ".");
    Str real = str_from(os_real_path(arena, path));
    return workspace && str_strip_prefix(&real, workspace) && str_strip_prefix(&real, "/") ? real.ptr : path;
}

void annotation_write(Text *out, const Diag *diag, const char *folder) {
    Arena arena = {0};
    text_printf(out, "::%s ", severity_name(diag->severity));
    if (diag->place.file) {
        text_printf(out, "file=");
        percent_escape(out, workspace_path(&arena, path_join(&arena, folder, diag->place.file)), "%\r\n:,");
        text_append_char(out, ',');
    }
    if (diag->place.file && diag->place.line > 0)
        text_printf(out, "line=%d,", diag->place.line);
    text_printf(out, "title=%s::", diag->id);
    percent_escape(out, diag->message, "%\r\n");
    text_append_char(out, '\n');
    arena_free(&arena);
}
