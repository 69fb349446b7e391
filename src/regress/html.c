#include "regress/html.h"

#include "base/array.h"
#include "regress/template.h"

// Shots that passed are shown this small or a little larger, to keep the page of a long suite light.
enum { THUMBNAIL_WIDTH = 200 };

static void element(Text *out, const char *open, const char *content, const char *close) {
    text_append(out, str_from(open));
    markup_escape(out, str_from(content));
    text_append(out, str_from(close));
}

static void append_base64(Text *out, Str bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.len; at += 3) {
        size_t count = bytes.len - at < 3 ? bytes.len - at : 3;
        uint8_t group[3] = {0};
        memcpy(group, bytes.ptr + at, count);
        uint32_t bits = group[0] << 16 | group[1] << 8 | group[2];
        char *digits = text_extend(out, 4);
        for (size_t i = 0; i < 4; i++)
            digits[i] = (char)(i <= count ? DIGITS[bits >> (18 - 6 * i) & 63] : '=');
    }
}

static void write_figure(Text *out, const char *kind, const char *caption, Str png) {
    text_printf(out, "<figure><img class=\"%s\" alt=\"%s\" src=\"data:image/png;base64,", kind, kind);
    append_base64(out, png);
    element(out, "\"><figcaption>", caption, "</figcaption></figure>\n");
}

static Image shrink(const Image *image, int factor) {
    Image small = image_create(image->width / factor, image->height / factor);
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width * 4; x++) {
            int sum = 0;
            for (int i = 0; i < factor * factor; i++)
                sum += image_at(image, x / 4 * factor + i % factor, y * factor + i / factor)[x % 4];
            image_at(&small, 0, y)[x] = (uint8_t)(sum / (factor * factor));
        }
    }
    return small;
}

static void write_thumbnail(Text *out, const ShotResult *shot, Diags *diags) {
    Image picture = {0};
    if (!image_decode(text_str(&shot->pictures[PICTURE_ACTUAL]), shot->name, &picture, diags))
        return;
    int factor = picture.width / THUMBNAIL_WIDTH;
    Image small = shrink(&picture, factor >= 1 && factor <= picture.height ? factor : 1);
    Text png = {0};
    image_encode_png(&small, &png);
    element(out, "<li title=\"", shot->message, "\">");
    write_figure(out, "actual", shot->name, text_str(&png));
    text_append(out, STR("</li>\n"));
    text_free(&png);
    image_free(&small);
    image_free(&picture);
}

static void write_measures(Text *out, const Comparison *comparison) {
    static const struct {
        const char *label, *unit;
        int decimals;
    } ROWS[MEASURE_COUNT] = {
        {"Differing pixels", "", 0}, {"In the worst 8&times;8 window", "", 0}, {"Change of brightness", "%", 2}};
    text_printf(out, "<table><tr><th>With a tolerance of %d</th><th>Measured</th><th>Limit</th></tr>\n",
                comparison->tolerance);
    for (MeasureKind kind = 0; kind < MEASURE_COUNT; kind++) {
        Measure measure = comparison->measures[kind];
        text_printf(out, "<tr%s><td>%s</td><td>%.*f%s</td><td>%.*f%s</td></tr>\n",
                    measure.value > measure.limit ? " class=\"over\"" : "", ROWS[kind].label, ROWS[kind].decimals,
                    measure.value, ROWS[kind].unit, ROWS[kind].decimals, measure.limit, ROWS[kind].unit);
    }
    text_append(out, STR("</table>\n"));
}

static void write_card(Text *out, const ShotResult *shot) {
    static const char *const CAPTIONS[PICTURE_COUNT] = {"expected", "actual",
                                                        "difference: red is past the tolerance, blue within it"};
    const char *status = shot_outcome(shot);
    bool measured = shot->compared && comparison_same_size(&shot->comparison);
    text_printf(out, "<section class=\"%s\"><h2><span class=\"badge\">%s</span> ", status, status);
    element(out, "", shot->name, "</h2>\n");
    if (*shot->detail)
        element(out, "<pre>", shot->detail, "</pre>\n");
    else if (!measured || shot->updated)
        element(out, "<p>", shot->message, "</p>\n");
    text_append(out, STR("<div class=\"pictures\">\n"));
    for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++)
        if (shot->pictures[kind].len > 0)
            write_figure(out, picture_kind_name(kind), CAPTIONS[kind], text_str(&shot->pictures[kind]));
    text_append(out, STR("</div>\n"));
    if (measured)
        write_measures(out, &shot->comparison);
    element(out, "<code>", shot->command, "</code></section>\n");
}

static bool needs_a_look(const ShotResult *shot) {
    return shot->status != SHOT_PASSED || shot->updated;
}

static void write_body(Text *out, const Results *results, Diags *diags) {
    element(out, "<p class=\"driver\">Drawn by ", results->driver, ".");
    if (results->baseline_driver)
        element(out, " The baselines were drawn by ", results->baseline_driver, ".");
    text_append(out, STR("</p>\n"));
    if (results_status(results) == STATUS_DIFFERENT)
        text_append(out, STR("<p>If the new pictures are right, <code>voxshade test --accept</code> with this report's "
                             "folder or zip makes them the baselines.</p>\n"));
    static const ShotStatus GRAVEST_FIRST[] = {SHOT_ERROR, SHOT_FAILED, SHOT_NEW, SHOT_PASSED};
    for (size_t i = 0; i < COUNT_OF(GRAVEST_FIRST); i++)
        array_each (shot, results->shots)
            if (shot->status == GRAVEST_FIRST[i] && needs_a_look(shot))
                write_card(out, shot);
    text_append(out, STR("<ul id=\"passed\">"));
    array_each (shot, results->shots)
        if (!needs_a_look(shot))
            write_thumbnail(out, shot, diags);
    text_append(out, STR("</ul>\n<ul id=\"stale\">"));
    array_each (path, results->stale)
        element(out, "<li>", *path, "</li>\n");
    text_append(out, STR("</ul>\n"));
}

bool html_report(const Results *results, const char *data_folder, Text *out, Diags *diags) {
    Arena arena = {0};
    Text body = {0};
    write_body(&body, results, diags);
    const Assignment gaps[] = {{"SUMMARY", results_summary(results, &arena)}, {"BODY", body.ptr}, {0}};
    bool filled = template_fill(data_folder, "report.html", gaps, out, diags);
    text_free(&body);
    arena_free(&arena);
    return filled;
}
