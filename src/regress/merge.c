#include "regress/merge.h"

#include "base/array.h"
#include "base/map.h"
#include "regress/results_json.h"

static bool has_shard(const Shard *shards, int index, int count) {
    array_each (shard, shards)
        if (shard->index == index && shard->count == count)
            return true;
    return false;
}

static bool check_shards(const Shard *shards, Diags *diags) {
    array_each (shard, shards) {
        for (int index = 1; index <= shard->count; index++) {
            if (!has_shard(shards, index, shard->count)) {
                diag_error(diags, "shard-missing", NOWHERE, "the results of shard %d/%d are missing", index,
                           shard->count);
                return false;
            }
        }
    }
    return true;
}

static bool check_names(const Results *results, Diags *diags) {
    Map seen = {0};
    const char *repeated = NULL;
    array_each (shot, results->shots) {
        repeated = map_get(&seen, str_from(shot->name)) ? shot->name : repeated;
        map_put(&seen, str_from(shot->name), shot);
    }
    map_free(&seen);
    if (repeated)
        diag_error(diags, "merge-conflict", NOWHERE, "more than one of the results has the shot '%s'", repeated);
    else if (!results->shots)
        diag_error(diags, "selection-empty", NOWHERE, "the results hold no shots");
    return !repeated && results->shots;
}

static bool add_part(const char *path, Results *results, Diags *diags) {
    const char *family = results->family;
    if (!results_read(path, results, diags))
        return false;
    if (!family || strcmp(family, results->family) == 0)
        return true;
    diag_error(diags, "merge-conflict", IN_FILE(path), "drawn by %s, and the results before it by %s", results->family,
               family);
    return false;
}

bool results_merge(const char *const *paths, Results *out, Diags *diags) {
    Shard *shards = NULL;
    bool valid = true;
    for (; valid && *paths; paths++) {
        valid = add_part(*paths, out, diags);
        arrput(shards, out->shard);
    }
    valid = valid && check_names(out, diags) && check_shards(shards, diags);
    arrfree(shards);
    out->shard = (Shard){0};
    results_sort(out);
    return valid;
}
