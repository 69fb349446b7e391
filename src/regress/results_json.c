// What is read may have come from anywhere, so its names are checked before they make paths.
#include "regress/results_json.h"

#include "base/array.h"
#include "base/json_read.h"
#include "base/tree.h"
#include "regress/suite.h"

static const char *const MEASURE_KEYS[MEASURE_COUNT] = {"differing_pixels", "worst_window", "brightness_change"};

static json_t *pair(const int numbers[2]) {
    return json_pack("[ii]", numbers[0], numbers[1]);
}

static json_t *measure_json(MeasureKind kind, double value) {
    return kind == MEASURE_BRIGHTNESS || value > INT32_MAX ? json_real(value) : json_integer((json_int_t)value);
}

void comparison_to_json(const Comparison *comparison, json_t *object) {
    json_t *limits = json_pack("{si}", "tolerance", comparison->tolerance);
    for (MeasureKind kind = 0; kind < MEASURE_COUNT; kind++) {
        json_object_set_new(object, MEASURE_KEYS[kind], measure_json(kind, comparison->measures[kind].value));
        json_object_set_new(limits, MEASURE_KEYS[kind], measure_json(kind, comparison->measures[kind].limit));
    }
    json_object_set_new(object, "limits", limits);
    json_object_set_new(object, "worst_window_at", pair(comparison->window_at));
    json_object_set_new(object, "expected_size", pair(comparison->expected_size));
    json_object_set_new(object, "actual_size", pair(comparison->actual_size));
}

static json_t *shot_json(const ShotResult *shot) {
    json_t *object =
        json_pack("{so ss si sI sb sb so so so sf}", "name", json_from_text(shot->name), "status",
                  shot_status_name(shot->status), "exit_code", shot->exit_status, "index", (json_int_t)shot->index,
                  "updated", shot->updated, "nan", shot->has_nan, "message", json_from_text(shot->message), "detail",
                  json_from_text(shot->detail), "command", json_from_text(shot->command), "seconds", shot->seconds);
    json_t *pictures = json_array();
    for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++)
        if (shot->pictures[kind].len > 0)
            json_array_append_new(pictures, json_string(picture_kind_name(kind)));
    json_object_set_new(object, "pictures", pictures);
    if (shot->compared)
        comparison_to_json(&shot->comparison, object);
    return object;
}

json_t *results_to_json(const Results *results) {
    json_t *shots = json_array(), *stale = json_array();
    array_each (shot, results->shots)
        json_array_append_new(shots, shot_json(shot));
    array_each (name, results->stale)
        json_array_append_new(stale, json_from_text(*name));
    json_t *shard = results->shard.count ? pair((int[]){results->shard.index, results->shard.count}) : json_null();
    return json_pack("{sb so so so so so so}", "ok", results_status(results) == STATUS_OK, "family",
                     json_from_text(results->family), "driver", json_from_text(results->driver), "baseline_driver",
                     json_from_text(results->baseline_driver), "shard", shard, "shots", shots, "stale", stale);
}

static const char *read_text(Results *results, const json_t *object, const char *key) {
    return str_copy(&results->arena, str_from(json_string_or(object, key, "")));
}

static void read_pair(json_t *object, const char *key, int numbers[2]) {
    json_unpack(json_object_get(object, key), "[ii]", &numbers[0], &numbers[1]);
}

static Comparison read_comparison(json_t *object) {
    const json_t *limits = json_object_get(object, "limits");
    Comparison comparison = {.tolerance = json_int_within(limits, "tolerance", 0, 0, UINT8_MAX)};
    for (MeasureKind kind = 0; kind < MEASURE_COUNT; kind++)
        comparison.measures[kind] =
            (Measure){json_number_or(object, MEASURE_KEYS[kind], 0), json_number_or(limits, MEASURE_KEYS[kind], 0)};
    read_pair(object, "worst_window_at", comparison.window_at);
    read_pair(object, "expected_size", comparison.expected_size);
    read_pair(object, "actual_size", comparison.actual_size);
    return comparison;
}

static bool read_pictures(Results *results, ShotResult *shot, const json_t *kinds, const Tree *tree, Diags *diags) {
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++) {
            if (!str_is(str_from(json_string_value(json_array_get(kinds, i))), picture_kind_name(kind)) ||
                shot->pictures[kind].len > 0)
                continue;
            const char *path = arena_printf(&results->arena, "%s/%s.png", picture_kind_name(kind), shot->name);
            if (!tree_read(tree, path, &shot->pictures[kind], diags))
                return false;
        }
    }
    return true;
}

static bool read_shot(Results *results, json_t *object, const Tree *tree, Diags *diags) {
    ShotResult shot = {
        .name = read_text(results, object, "name"),
        .index = json_int_within(object, "index", 0, 0, SUITE_SHOT_LIMIT),
        .exit_status = json_int_within(object, "exit_code", STATUS_DIFFERENT, STATUS_OK, STATUS_UNSUPPORTED),
        .updated = json_bool_or(object, "updated", false),
        .has_nan = json_bool_or(object, "nan", false),
        .message = read_text(results, object, "message"),
        .detail = read_text(results, object, "detail"),
        .command = read_text(results, object, "command"),
        .seconds = json_number_or(object, "seconds", 0),
        .compared = json_object_get(object, "limits"),
        .comparison = read_comparison(object),
    };
    while (shot.status < SHOT_STATUS_COUNT &&
           strcmp(json_string_or(object, "status", ""), shot_status_name(shot.status)) != 0)
        shot.status++;
    if (shot.status == SHOT_STATUS_COUNT || !is_shot_name(str_from(shot.name)))
        return false;
    arrput(results->shots, shot);
    return read_pictures(results, &arrlast(results->shots), json_object_get(object, "pictures"), tree, diags);
}

static bool read_root(Results *results, json_t *root, const Tree *tree, Diags *diags) {
    const json_t *shots = json_object_get(root, "shots"), *stale = json_object_get(root, "stale");
    int shard[2] = {0};
    read_pair(root, "shard", shard);
    results->shard = (Shard){shard[0], shard[1]};
    results->family = read_text(results, root, "family");
    results->driver = read_text(results, root, "driver");
    if (json_is_string(json_object_get(root, "baseline_driver")))
        results->baseline_driver = read_text(results, root, "baseline_driver");
    array_clear(results->stale); // every shard lists them all
    for (size_t i = 0; i < json_array_size(stale); i++)
        arrput(results->stale, str_copy(&results->arena, str_from(json_string_value(json_array_get(stale, i)))));
    bool valid =
        json_is_array(shots) && json_array_size(shots) <= SUITE_SHOT_LIMIT && is_shot_name(str_from(results->family));
    for (size_t i = 0; valid && i < json_array_size(shots); i++)
        valid = read_shot(results, json_array_get(shots, i), tree, diags);
    return valid;
}

bool results_read(const char *path, Results *out, Diags *diags) {
    Tree *tree = tree_open(path, (const char *const[]){RESULTS_FILE_NAME, NULL}, diags);
    if (!tree)
        return false;
    Text text = {0};
    bool present = tree_has_file(tree, RESULTS_FILE_NAME) && tree_read(tree, RESULTS_FILE_NAME, &text, diags);
    Str source = str_without_bom(text_str(&text));
    json_t *root = present && source.len <= JSON_SIZE_LIMIT ? json_loadb(source.ptr, source.len, 0, NULL) : NULL;
    bool valid = root && read_root(out, root, tree, diags);
    if (!valid)
        diag_error(diags, "results-invalid", IN_FILE(path), "not what `voxshade test --out` writes: %s",
                   present ? "its " RESULTS_FILE_NAME " is damaged, or a picture is missing"
                           : "it has no " RESULTS_FILE_NAME);
    json_decref(root);
    text_free(&text);
    tree_close(tree);
    return valid;
}
