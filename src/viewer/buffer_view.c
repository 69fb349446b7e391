// Works on the values as they were read back, so that what is shown, probed and exported always agrees.
#include "viewer/buffer_view.h"

#include <math.h>

// The channel that red, green or blue shows.
static int source_channel(const BufferView *view, int shown) {
    return view->channels == CHANNELS_RGB ? shown : (int)view->channels - CHANNELS_RED;
}

static uint8_t shade(float value, float black, float gain) {
    float level = (value - black) * gain + 0.5f;
    return level >= 255 ? 255 : level > 0 ? (uint8_t)level : 0;
}

Image buffer_view_paint(const BufferView *view, const FloatImage *values, BufferFaults *faults) {
    static const uint8_t nan_color[3] = {255, 0, 255}, infinity_color[3] = {0, 255, 255};
    Image picture = image_create(values->width, values->height);
    float gain = view->white != view->black ? 255 / (view->white - view->black) : 0;
    *faults = (BufferFaults){0};
    for (size_t at = 0; at < 4 * (size_t)values->width * values->height; at += 4) {
        const float *value = values->pixels + at;
        bool is_nan = false, is_infinite = false;
        for (int i = 0; i < 4; i++) {
            is_nan |= isnan(value[i]) != 0;
            is_infinite |= isinf(value[i]) != 0;
            picture.pixels[at + i] = i < 3 ? shade(value[source_channel(view, i)], view->black, gain) : 255;
        }
        faults->nan += is_nan;
        faults->infinite += is_infinite;
        if (view->marks_faults && (is_nan || is_infinite))
            memcpy(picture.pixels + at, is_nan ? nan_color : infinity_color, 3);
    }
    return picture;
}

void buffer_view_fit(BufferView *view, const FloatImage *values) {
    float least = INFINITY, greatest = -INFINITY;
    for (size_t at = 0; at < 4 * (size_t)values->width * values->height; at += 4) {
        for (int i = 0; i < 3; i++) {
            float value = values->pixels[at + source_channel(view, i)];
            least = isfinite(value) && value < least ? value : least;
            greatest = isfinite(value) && value > greatest ? value : greatest;
        }
    }
    view->black = least < greatest ? least : 0;
    view->white = least < greatest ? greatest : fmaxf(1, greatest);
}
