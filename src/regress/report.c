#include "regress/report.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "regress/html.h"
#include "regress/results_json.h"

#include <stdlib.h>

static void write_junit(const Results *results, Text *out) {
    JunitCase *cases = NULL;
    array_each (shot, results->shots) {
        JunitCase each = {results->family, shot->name, JUNIT_PASSED, shot->message, shot->detail, shot->seconds};
        if (shot->exit_status != STATUS_OK)
            each.outcome = shot->status == SHOT_ERROR ? JUNIT_ERROR : JUNIT_FAILED;
        arrput(cases, each);
    }
    junit_write(out, "voxshade test", cases, arrlenu(cases));
    arrfree(cases);
}

static void write_json(const Results *results, Text *out) {
    json_t *object = results_to_json(results);
    char *text = json_dumps(object, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    text_printf(out, "%s\n", text);
    free(text);
    json_decref(object);
}

static bool write_pictures(const Results *results, const char *folder, Arena *arena, Diags *diags) {
    array_each (shot, results->shots) {
        for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++) {
            const char *path = arena_printf(arena, "%s/%s/%s.png", folder, picture_kind_name(kind), shot->name);
            if (shot->pictures[kind].len > 0 && !os_write_file(path, text_str(&shot->pictures[kind]), diags))
                return false;
        }
    }
    return true;
}

bool report_write(const Results *results, const char *folder, const char *data_folder, Diags *diags) {
    Arena arena = {0};
    Text html = {0}, junit = {0}, json = {0};
    write_junit(results, &junit);
    write_json(results, &json);
    bool written = html_report(results, data_folder, &html, diags) && write_pictures(results, folder, &arena, diags) &&
                   os_write_file(path_join(&arena, folder, "index.html"), text_str(&html), diags) &&
                   os_write_file(path_join(&arena, folder, "junit.xml"), text_str(&junit), diags) &&
                   os_write_file(path_join(&arena, folder, RESULTS_FILE_NAME), text_str(&json), diags);
    text_free(&html);
    text_free(&junit);
    text_free(&json);
    arena_free(&arena);
    return written;
}
