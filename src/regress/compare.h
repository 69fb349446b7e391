// The rule by which two pictures count as the same.
#pragma once

#include "base/image.h"

enum { COMPARE_WINDOW = 8 }; // pixels a side

typedef struct {
    int tolerance; // a pixel differs if some channel is off by more than this, out of 255
    double pixels; // how many may differ: a count, or with `pixels_relative` a percentage
    bool pixels_relative;
    int window;        // how many may differ in any one window
    double brightness; // the percentage by which a channel's mean may change
} Limits;

Limits limits_default(void);
// The keys of a suite, which are also the flags of `diff`. NULL past the last.
const char *limits_key(size_t index);
// Sets one of them. Returns NULL, or what it expected instead.
const char *limits_set(Limits *limits, const char *key, const char *value);

typedef enum { MEASURE_PIXELS, MEASURE_WINDOW, MEASURE_BRIGHTNESS, MEASURE_COUNT } MeasureKind;

typedef struct {
    double value, limit;
} Measure;

typedef struct {
    int expected_size[2], actual_size[2];
    int tolerance;
    Measure measures[MEASURE_COUNT]; // with two sizes, every pixel differs
    int window_at[2];                // the top left of the worst one
} Comparison;

Comparison compare_images(const Image *expected, const Image *actual, const Limits *limits);
bool comparison_same_size(const Comparison *comparison);
bool comparison_holds(const Comparison *comparison);
// One line with each measure beside its limit.
const char *comparison_describe(const Comparison *comparison, Arena *arena);

// The expected picture faded to grey, with differing pixels in red, slighter changes in blue and the worst window
// framed in yellow. The sizes must be equal.
Image comparison_picture(const Comparison *comparison, const Image *expected, const Image *actual);
