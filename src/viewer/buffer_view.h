// Turns a buffer's raw values into a picture that can be looked at.
#pragma once

#include "base/image.h"

typedef enum { CHANNELS_RGB, CHANNELS_RED, CHANNELS_GREEN, CHANNELS_BLUE, CHANNELS_ALPHA, CHANNELS_COUNT } Channels;

typedef struct {
    Channels channels;
    float black, white; // the values shown as these
    bool marks_faults;  // NaN is magenta and infinity is cyan
} BufferView;

typedef struct {
    size_t nan, infinite; // pixels
} BufferFaults;

// The caller frees the picture.
Image buffer_view_paint(const BufferView *view, const FloatImage *values, BufferFaults *faults);
// Sets black and white to the least and greatest finite values in the channels shown.
void buffer_view_fit(BufferView *view, const FloatImage *values);
