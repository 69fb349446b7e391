#include "regress/baselines.h"

#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "base/path.h"
#include "regress/results_json.h"

static const char *family_folder(const Suite *suite, Results *results) {
    return suite_file(suite, arena_printf(&results->arena, "screenshots/%s", results->family), &results->arena);
}

static void conclude(ShotResult *result, ShotStatus status, Status exit_status, const char *message) {
    result->status = status;
    result->exit_status = exit_status;
    result->message = message;
}

static void keep_evidence(ShotResult *result, const Image *expected, const Image *actual) {
    image_encode_png(expected, &result->pictures[PICTURE_EXPECTED]);
    if (!comparison_same_size(&result->comparison))
        return;
    Image difference = comparison_picture(&result->comparison, expected, actual);
    image_encode_png(&difference, &result->pictures[PICTURE_DIFFERENCE]);
    image_free(&difference);
}

static void compare_with(const char *path, const Limits *limits, ShotResult *result, const Image *picture,
                         Arena *arena) {
    Diags *faults = diags_create();
    Image expected = {0};
    if (os_file_info(path).kind == FILE_MISSING) {
        conclude(result, SHOT_NEW, STATUS_DIFFERENT, arena_printf(arena, "there is no baseline %s", path));
    } else if (!image_load(path, &expected, faults)) {
        conclude(result, SHOT_ERROR, STATUS_BAD_INPUT,
                 arena_printf(arena, "%s: %s", path, diags_first_error(faults)->message));
    } else {
        result->compared = true;
        result->comparison = compare_images(&expected, picture, limits);
        bool holds = comparison_holds(&result->comparison);
        conclude(result, holds ? SHOT_PASSED : SHOT_FAILED, holds ? STATUS_OK : STATUS_DIFFERENT,
                 comparison_describe(&result->comparison, arena));
        if (!holds)
            keep_evidence(result, &expected, picture);
    }
    image_free(&expected);
    diags_destroy(faults);
}

void baseline_judge(const Suite *suite, Results *results, ShotResult *result, const Image *picture, bool update,
                    Diags *diags) {
    Arena *arena = &results->arena;
    const char *path = arena_printf(arena, "%s/%s.png", family_folder(suite, results), result->name),
               *nan_message = result->message;
    compare_with(path, &suite->shots[result->index].limits, result, picture, arena);
    if (result->has_nan) {
        conclude(result, SHOT_FAILED, STATUS_DIFFERENT, nan_message);
    } else if (update && result->status != SHOT_PASSED) {
        result->updated = os_write_file(path, text_str(&result->pictures[PICTURE_ACTUAL]), diags);
        if (!result->updated)
            conclude(result, SHOT_ERROR, STATUS_BAD_INPUT, arena_printf(arena, "cannot write %s", path));
        else
            conclude(result, result->status == SHOT_NEW ? SHOT_NEW : SHOT_PASSED, STATUS_OK,
                     arena_printf(arena, "wrote %s", path));
    }
}

static void list_stale(const Suite *suite, Results *results, const char *folder) {
    Map shot_by_name = {0};
    array_each (shot, suite->shots)
        map_put(&shot_by_name, str_from(shot->name), shot);
    const char **files = os_list_folder(&results->arena, folder);
    array_each (file, files) {
        Str name = str_from(*file);
        if (str_strip_suffix(&name, ".png") && is_shot_name(name) && !map_get(&shot_by_name, name))
            arrput(results->stale, path_join(&results->arena, folder, *file));
    }
    arrfree(files);
    map_free(&shot_by_name);
}

bool baselines_finish(const Suite *suite, Results *results, Diags *diags) {
    const char *folder = family_folder(suite, results), *path = path_join(&results->arena, folder, "driver.txt");
    list_stale(suite, results, folder);
    Text file = {0};
    bool recorded = os_file_info(path).kind == FILE_REGULAR && os_read_file(path, &file, diags);
    const char *driver = str_copy(&results->arena, str_trim(str_without_bom(text_str(&file))));
    text_free(&file);
    if (strcmp(driver, results->driver) == 0)
        return true;
    array_each (shot, results->shots)
        if (shot->updated)
            return os_write_file(path, str_from(arena_printf(&results->arena, "%s\n", results->driver)), diags);
    results->baseline_driver = recorded ? driver : NULL;
    return true;
}

// A shot that could not be drawn there stays an error.
static void accept_shot(const Suite *suite, Results *results, ShotResult *result, Diags *diags) {
    Text *png = &result->pictures[PICTURE_ACTUAL];
    Image picture = {0};
    text_free(&result->pictures[PICTURE_EXPECTED]);
    text_free(&result->pictures[PICTURE_DIFFERENCE]);
    result->compared = result->updated = false;
    if (png->len > 0 && image_decode(text_str(png), result->name, &picture, diags))
        baseline_judge(suite, results, result, &picture, true, diags);
    else if (result->status != SHOT_ERROR)
        conclude(result, SHOT_ERROR, STATUS_BAD_INPUT, "its picture is missing or damaged");
    image_free(&picture);
}

// Keeps the results that are of chosen shots, and numbers them as this suite does.
static void keep_chosen(Results *results, const Shot *const *shots) {
    Map shot_by_name = {0};
    array_each (shot, shots)
        map_put(&shot_by_name, str_from((*shot)->name), *shot);
    size_t kept = 0;
    array_each (result, results->shots) {
        const Shot *shot = map_get(&shot_by_name, str_from(result->name));
        if (!shot) {
            shot_result_free(result);
            continue;
        }
        result->index = shot->index;
        results->shots[kept++] = *result;
    }
    arrsetlen(results->shots, kept);
    map_free(&shot_by_name);
}

bool baselines_accept(const Suite *suite, const Shot *const *shots, const char *path, Results *out, Diags *diags) {
    if (!results_read(path, out, diags))
        return false;
    keep_chosen(out, shots);
    if (arrlen(out->shots) == 0) {
        diag_error(diags, "selection-empty", IN_FILE(path), "it has none of the chosen shots of %s", suite->path);
        return false;
    }
    array_clear(out->stale);
    out->baseline_driver = NULL;
    array_each (result, out->shots)
        accept_shot(suite, out, result, diags);
    return baselines_finish(suite, out, diags);
}
