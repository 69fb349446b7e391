// voxshade init: a starter suite and a CI workflow for a pack.
#include "cli/command.h"

#include "base/os.h"
#include "base/path.h"
#include "regress/suite.h"
#include "regress/template.h"

#include <stdlib.h>

#define WORKFLOW_PATH ".github/workflows/voxshade.yml"

// A JSON string is a YAML string.
static const char *yaml_string(Arena *arena, const char *text) {
    json_t *value = json_from_text(text);
    char *quoted = json_dumps(value, JSON_ENCODE_ANY);
    const char *copy = str_copy(arena, str_from(quoted));
    free(quoted);
    json_decref(value);
    return copy;
}

static bool holds(Arena *arena, const char *folder, const char *name) {
    return os_file_info(path_join(arena, folder, name)).kind != FILE_MISSING;
}

// The way from the root of the pack's git repository to the pack: "." if they are one, or there is none.
static const char *path_in_repository(Arena *arena, const char *pack) {
    const char *real = os_real_path(arena, pack);
    for (const char *folder = real; strlen(folder) > 1 && strchr(folder, '/'); folder = path_folder(arena, folder))
        if (holds(arena, folder, ".git"))
            return folder == real ? "." : real + strlen(folder) + 1;
    return ".";
}

static bool write_once(Invocation *call, const char *path, const char *template, const Assignment *gaps) {
    bool exists = os_file_info(path).kind != FILE_MISSING || os_is_link(path);
    Text text = {0};
    bool done = exists || (template_fill(call->data_folder, template, gaps, &text, call->diags) &&
                           os_write_file(path, text_str(&text), call->diags));
    text_free(&text);
    if (done) {
        cli_print(call, exists ? "Kept %s, which was there already\n" : "Wrote %s\n", path);
        json_array_append_new(json_object_get(call->result, exists ? "kept" : "written"), json_from_text(path));
    }
    return done;
}

static void show_next_steps(Invocation *call, const char *inner_path) {
    cli_print(
        call,
        "\nNext:\n  - Run `voxshade test --update` in the pack's folder, and commit screenshots/ with these files.\n");
    if (!cli_flag(call, "repository"))
        cli_print(call, "  - Set VOXSHADE_REPOSITORY at the top of the workflow to the git URL of voxshade.\n");
    if (strcmp(inner_path, ".") != 0)
        cli_print(call, "  - Move " WORKFLOW_PATH " to the root of the repository, where GitHub looks for it.\n");
}

static Status run(Invocation *call) {
    Arena *arena = &call->arena;
    const char *pack = call->operands[0], *repository = cli_flag(call, "repository");
    if (os_file_info(path_join(arena, pack, "shaders")).kind != FILE_FOLDER) {
        diag_error(call->diags, "pack-invalid", IN_FILE(pack),
                   "init needs a pack's own folder: the one that holds shaders/");
        return STATUS_BAD_INPUT;
    }
    const char *inner_path = path_in_repository(arena, pack);
    if (strstr(inner_path, "${{") || (repository && strstr(repository, "${{")))
        return cli_usage_error(call, "a workflow cannot hold a path or URL with ${{ in it");
    const Assignment gaps[] = {{"REPOSITORY", yaml_string(arena, repository ? repository : "")},
                               {"PACK", yaml_string(arena, inner_path)},
                               {0}};
    cli_result(call, "written", json_array());
    cli_result(call, "kept", json_array());
    if (!write_once(call, path_join(arena, pack, SUITE_FILE_NAME), SUITE_FILE_NAME, gaps) ||
        !write_once(call, path_join(arena, pack, WORKFLOW_PATH), "workflow.yml", gaps))
        return STATUS_BAD_INPUT;
    if (json_array_size(json_object_get(call->result, "written")) > 0)
        show_next_steps(call, inner_path);
    return STATUS_OK;
}

static const Flag flags[] = {
    {"repository", "URL", .help = "The git URL from which the workflow fetches voxshade"},
    {0},
};

const Command init_command = {
    .name = "init",
    .summary = "Write a starter suite and a CI workflow into a pack's folder",
    .description = "Writes " SUITE_FILE_NAME " and " WORKFLOW_PATH ". A file that is there already is kept.",
    .operands = "PACK",
    .min_operands = 1,
    .max_operands = 1,
    .flags = flags,
    .run = run,
};
