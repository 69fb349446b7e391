// voxshade shot: one picture, and what its buffers hold.
#include "cli/offscreen.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"

typedef struct {
    const char *buffer;
    const char *path; // of a dump; NULL for a probe
    int x, y;
} Reading;

// Finds the usual mistakes before the slow work, and creates nothing.
static Status check_destination(Invocation *call, const char *path, bool may_be_float) {
    if (os_file_info(path).kind == FILE_FOLDER || str_ends(str_from(path), "/"))
        return cli_usage_error(call, "'%s' is a folder; name a file", path);
    Str name = path_name(path);
    bool is_bare = str_find(name, STR(".")) < 0;
    if (!is_bare && !str_ends_nocase(name, ".png") && !(may_be_float && str_ends_nocase(name, ".pfm")))
        return cli_usage_error(call, "'%s' must end in .png%s", path, may_be_float ? " or .pfm" : "");
    const char *above = path_folder(&call->arena, path);
    while (os_file_info(above).kind == FILE_MISSING && strcmp(above, ".") != 0)
        above = path_folder(&call->arena, above);
    if (os_file_info(above).kind == FILE_FOLDER)
        return STATUS_OK;
    diag_error(call->diags, "file-unwritable", IN_FILE(path), "cannot write: '%s' is not a folder", above);
    return STATUS_BAD_INPUT;
}

static bool parse_pixel(Str text, int *pixel) {
    int64_t value;
    bool valid = str_to_int(text, &value) && value >= 0 && value <= INT32_MAX;
    *pixel = valid ? (int)value : 0;
    return valid;
}

static Status parse_probe(Invocation *call, const char *text, Reading *out) {
    Str buffer, place, x, y;
    if (!str_cut(str_from(text), '@', &buffer, &place) || buffer.len == 0 || !str_cut(place, ',', &x, &y) ||
        !parse_pixel(x, &out->x) || !parse_pixel(y, &out->y))
        return cli_usage_error(call, "--probe takes BUFFER@X,Y in pixels from the top left, not '%s'", text);
    out->buffer = str_copy(&call->arena, str_trim(buffer));
    return STATUS_OK;
}

static Status parse_dump(Invocation *call, const char *text, Reading *out) {
    Str buffer, path;
    if (!str_cut(str_from(text), '=', &buffer, &path) || buffer.len == 0 || path.len == 0)
        return cli_usage_error(call, "--dump takes BUFFER=FILE, not '%s'", text);
    *out = (Reading){.buffer = str_copy(&call->arena, str_trim(buffer)), .path = str_copy(&call->arena, path)};
    return check_destination(call, out->path, true);
}

// Whether this pack has the buffer is known only once it is drawn, but a name that no pack has need not wait.
static Status check_buffer_name(Invocation *call, const char *buffer) {
    bool known = is_buffer_name(buffer);
    if (!known)
        diag_error(call->diags, "buffer-unknown", NOWHERE,
                   "'%s' is not a buffer: use colortexN, depthtexN, shadowtexN, shadowcolorN or final", buffer);
    return known ? STATUS_OK : STATUS_BAD_INPUT;
}

static Status parse_readings(Invocation *call, Reading **readings) {
    Status status = STATUS_OK;
    array_each (flag, call->flags) {
        bool is_probe = strcmp(flag->name, "probe") == 0;
        if (status != STATUS_OK || (!is_probe && strcmp(flag->name, "dump") != 0))
            continue;
        Reading reading = {.buffer = ""};
        status = is_probe ? parse_probe(call, flag->value, &reading) : parse_dump(call, flag->value, &reading);
        if (status == STATUS_OK)
            status = check_buffer_name(call, reading.buffer);
        call->settings.inspects_shadows |= str_starts(str_from(reading.buffer), "shadow");
        arrput(*readings, reading);
    }
    return status;
}

static Status refuse_buffer(Invocation *call, const Renderer *renderer, const char *buffer) {
    const char **names = renderer_buffer_names(renderer, &call->arena), *list = "";
    array_each (name, names)
        if (strcmp(*name, "final") != 0)
            list = arena_printf(&call->arena, "%s%s, ", list, *name);
    arrfree(names);
    diag_error(call->diags, "buffer-unknown", NOWHERE, "this pack has no buffer '%s'; it has %sfinal", buffer, list);
    return STATUS_BAD_INPUT;
}

static Status report_probe(Invocation *call, Renderer *renderer, const Reading *probe, const FloatImage *image) {
    if (probe->x >= image->width || probe->y >= image->height) {
        diag_error(call->diags, "probe-outside", NOWHERE, "the probe at %d,%d lies outside %s, which is %dx%d",
                   probe->x, probe->y, probe->buffer, image->width, image->height);
        return STATUS_BAD_INPUT;
    }
    const float *value = float_image_at(image, probe->x, probe->y);
    int64_t exact[4];
    bool whole = renderer_read_integer_pixel(renderer, probe->buffer, probe->x, probe->y, exact);
    json_t *channels = json_array();
    cli_print(call, "%s@%d,%d =", probe->buffer, probe->x, probe->y);
    for (int i = 0; i < 4; i++) {
        json_array_append_new(channels, whole ? json_integer(exact[i]) : json_from_number(value[i]));
        cli_print(call, whole ? " %.0f" : " %.9g", whole ? (double)exact[i] : value[i]);
    }
    cli_print(call, "\n");
    json_array_append_new(json_object_get(call->result, "probes"),
                          json_pack("{so si si so}", "buffer", json_from_text(probe->buffer), "x", probe->x, "y",
                                    probe->y, "value", channels));
    return STATUS_OK;
}

static Status take_readings(Invocation *call, Renderer *renderer, const Reading *readings) {
    Status status = STATUS_OK;
    FloatImage image = {0};
    for (const Reading *each = readings; status == STATUS_OK && each < readings + arrlen(readings); each++) {
        if (each == readings || strcmp(each->buffer, each[-1].buffer) != 0) {
            float_image_free(&image);
            if (!renderer_read_buffer(renderer, each->buffer, &image))
                return refuse_buffer(call, renderer, each->buffer);
        }
        if (each->path)
            status = float_image_save(&image, each->path, call->diags) ? STATUS_OK : STATUS_BAD_INPUT;
        else
            status = report_probe(call, renderer, each, &image);
    }
    float_image_free(&image);
    return status;
}

static void report_frames(Invocation *call, Stage *stage) {
    size_t count;
    const PassRecord *passes = renderer_passes(stage_parts(stage)->renderer, &count);
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(names, json_from_text(passes[i].name));
    cli_result(call, "frames", json_integer(stage_shot_frames(stage)));
    cli_result(call, "passes", names);
    cli_result(call, "probes", json_array());
}

static Status save_picture(Invocation *call, Stage *stage, const char *path) {
    Image picture = stage_picture(stage);
    bool saved = image_save_png(&picture, path, call->diags);
    image_free(&picture);
    return saved ? STATUS_OK : STATUS_BAD_INPUT;
}

static Status shoot(Invocation *call, Stage *stage, const Reading *readings) {
    Status shot = stage_shoot(stage, cli_flag(call, "check-nan") != NULL);
    if (shot != STATUS_OK && shot != STATUS_DIFFERENT)
        return shot;
    report_frames(call, stage);
    Status status = take_readings(call, stage_parts(stage)->renderer, readings);
    if (status == STATUS_OK && cli_flag(call, "output"))
        status = save_picture(call, stage, cli_flag(call, "output"));
    return status == STATUS_OK ? shot : status;
}

static Status run(Invocation *call) {
    Reading *readings = NULL;
    Offscreen offscreen = {0};
    const char *output = cli_flag(call, "output");
    Status status = parse_readings(call, &readings);
    if (status == STATUS_OK && output)
        status = check_destination(call, output, false);
    if (!output && !readings && !cli_flag(call, "check-nan"))
        status = cli_usage_error(call, "say where the picture goes: -o FILE.png");
    if (status == STATUS_OK)
        status = offscreen_open(call, &offscreen);
    if (status == STATUS_OK)
        status = shoot(call, offscreen.stage, readings);
    offscreen_close(&offscreen);
    arrfree(readings);
    return status;
}

static const Flag flags[] = {
    {"output", "FILE.png", "Where the picture goes; optional beside the flags below", .letter = 'o'},
    {"probe", "BUFFER@X,Y",
     .help = "Print a buffer's raw values after the last pass, at a pixel counted from the top left; repeatable"},
    {"dump", "BUFFER=FILE", .help = "Save a buffer as .png, or unclamped as .pfm; repeatable"},
    {"check-nan", .help = "Exit with 1 if a pass writes NaN, and name the pass, the buffer and the pixel"},
    {0},
};

const Command shot_command = {
    .name = "shot",
    .summary = "Render one picture; needs no display and no GPU",
    .description = "The same settings always give the same picture on one driver.",
    .operands = "-o FILE.png",
    .flags = flags,
    .all_settings = true,
    .run = run,
};
