#include "regress/compare.h"

#include <math.h>
#include <stdlib.h>

// In a nearly black picture, a change of brightness is measured against this mean instead, so rounding is not one.
#define DARKEST_MEAN 4.0

enum { WINDOW_AREA = COMPARE_WINDOW * COMPARE_WINDOW };

Limits limits_default(void) {
    return (Limits){.tolerance = 4, .pixels = 0.25, .pixels_relative = true, .window = 24, .brightness = 1};
}

const char *limits_key(size_t index) {
    static const char *const KEYS[] = {"tolerance", "max-pixels", "max-window", "max-brightness"};
    return index < COUNT_OF(KEYS) ? KEYS[index] : NULL;
}

static bool set_whole(int *limit, Str text, int highest) {
    int64_t number;
    bool valid = str_to_int(text, &number) && number >= 0 && number <= highest;
    *limit = valid ? (int)number : *limit;
    return valid;
}

static bool set_amount(double *limit, Str text) {
    double number;
    bool valid = str_to_double(text, &number) && number >= 0;
    *limit = valid ? number : *limit;
    return valid;
}

const char *limits_set(Limits *limits, const char *key, const char *value) {
    Str text = str_trim(str_from(value));
    if (strcmp(key, "tolerance") == 0)
        return set_whole(&limits->tolerance, text, UINT8_MAX) ? NULL : "a whole number from 0 to 255";
    if (strcmp(key, "max-window") == 0)
        return set_whole(&limits->window, text, WINDOW_AREA) ? NULL : "a whole number from 0 to 64";
    bool percent = str_strip_suffix(&text, "%");
    if (strcmp(key, "max-brightness") == 0)
        return set_amount(&limits->brightness, text) ? NULL : "a percentage, such as 2%";
    // A bare fraction is refused, because it could mean a share or a percentage.
    int64_t count;
    if (!(percent || str_to_int(text, &count)) || !set_amount(&limits->pixels, text))
        return "a number of pixels, or a percentage such as 0.5%";
    limits->pixels_relative = percent;
    return NULL;
}

static int pixel_distance(const uint8_t *a, const uint8_t *b) {
    int distance = 0;
    for (int channel = 0; channel < 4; channel++)
        distance = abs(a[channel] - b[channel]) > distance ? abs(a[channel] - b[channel]) : distance;
    return distance;
}

// Slides the window over every position. Each column keeps one bit for each of its last eight rows.
static void count_differences(Comparison *result, const Image *expected, const Image *actual) {
    _Static_assert(COMPARE_WINDOW == 8, "a column's history is one byte");
    uint8_t *columns = MEM_ARRAY(uint8_t, expected->width);
    int total = 0, worst = 0;
    for (int y = 0; y < expected->height; y++) {
        for (int x = 0, in_window = 0; x < expected->width; x++) {
            bool differs = pixel_distance(image_at(expected, x, y), image_at(actual, x, y)) > result->tolerance;
            total += differs;
            columns[x] = (uint8_t)(columns[x] << 1 | differs);
            in_window += __builtin_popcount(columns[x]);
            in_window -= x >= COMPARE_WINDOW ? __builtin_popcount(columns[x - COMPARE_WINDOW]) : 0;
            if (in_window > worst) {
                worst = in_window;
                result->window_at[0] = x >= COMPARE_WINDOW ? x - COMPARE_WINDOW + 1 : 0;
                result->window_at[1] = y >= COMPARE_WINDOW ? y - COMPARE_WINDOW + 1 : 0;
            }
        }
    }
    free(columns);
    result->measures[MEASURE_PIXELS].value = total;
    result->measures[MEASURE_WINDOW].value = worst;
}

static double channel_mean(const Image *image, int channel) {
    size_t count = (size_t)image->width * image->height;
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += image->pixels[4 * i + channel];
    return (double)sum / (double)count;
}

// A dark picture can dim by a twentieth without any pixel passing the tolerance.
static double brightness_change(const Image *expected, const Image *actual) {
    double change = 0;
    for (int channel = 0; channel < 3; channel++) {
        double before = channel_mean(expected, channel);
        change = fmax(change, fabs(channel_mean(actual, channel) - before) / fmax(before, DARKEST_MEAN));
    }
    return 100 * change;
}

Comparison compare_images(const Image *expected, const Image *actual, const Limits *limits) {
    double area = (double)expected->width * expected->height;
    Comparison result = {
        {expected->width, expected->height},
        {actual->width, actual->height},
        limits->tolerance,
        .measures = {[MEASURE_PIXELS] = {area, floor(limits->pixels * (limits->pixels_relative ? area / 100 : 1))},
                     [MEASURE_WINDOW] = {WINDOW_AREA, limits->window},
                     [MEASURE_BRIGHTNESS] = {brightness_change(expected, actual), limits->brightness}},
    };
    if (comparison_same_size(&result))
        count_differences(&result, expected, actual);
    return result;
}

bool comparison_same_size(const Comparison *comparison) {
    return memcmp(comparison->expected_size, comparison->actual_size, sizeof comparison->actual_size) == 0;
}

bool comparison_holds(const Comparison *comparison) {
    for (MeasureKind kind = 0; kind < MEASURE_COUNT; kind++)
        if (comparison->measures[kind].value > comparison->measures[kind].limit)
            return false;
    return comparison_same_size(comparison);
}

const char *comparison_describe(const Comparison *comparison, Arena *arena) {
    if (!comparison_same_size(comparison))
        return arena_printf(arena, "the size is %dx%d, not %dx%d", comparison->actual_size[0],
                            comparison->actual_size[1], comparison->expected_size[0], comparison->expected_size[1]);
    const Measure *pixels = &comparison->measures[MEASURE_PIXELS], *window = &comparison->measures[MEASURE_WINDOW];
    const Measure *brightness = &comparison->measures[MEASURE_BRIGHTNESS];
    const char *place =
        window->value > 0 ? arena_printf(arena, " at %d,%d", comparison->window_at[0], comparison->window_at[1]) : "";
    return arena_printf(
        arena,
        "%.0f pixels off by over %d (limit %.0f), worst window %.0f%s (limit %.0f), brightness %.2f%% (limit %g%%)",
        pixels->value, comparison->tolerance, pixels->limit, window->value, place, window->limit, brightness->value,
        brightness->limit);
}

static bool is_on_frame(const Comparison *comparison, int x, int y) {
    enum { MARGIN = 3, SIDE = COMPARE_WINDOW + 2 * MARGIN - 1 };
    x -= comparison->window_at[0] - MARGIN;
    y -= comparison->window_at[1] - MARGIN;
    return comparison->measures[MEASURE_WINDOW].value > 0 && x >= 0 && y >= 0 && x <= SIDE && y <= SIDE &&
           (x % SIDE == 0 || y % SIDE == 0);
}

Image comparison_picture(const Comparison *comparison, const Image *expected, const Image *actual) {
    Image picture = image_create(expected->width, expected->height);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            const uint8_t *before = image_at(expected, x, y);
            int distance = pixel_distance(before, image_at(actual, x, y));
            uint8_t grey = (uint8_t)(24 + (before[0] + 2 * before[1] + before[2]) / 12);
            uint8_t color[4] = {grey, grey, distance > 0 ? (uint8_t)(grey + 110) : grey, 255};
            if (is_on_frame(comparison, x, y))
                memcpy(color, (uint8_t[]){255, 230, 0}, 3);
            else if (distance > comparison->tolerance)
                memcpy(color, (uint8_t[]){(uint8_t)(distance > 32 ? 255 : 159 + 3 * distance), 30, 40}, 3);
            memcpy(image_at(&picture, x, y), color, sizeof color);
        }
    }
    return picture;
}
