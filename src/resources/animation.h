// The timing and frame layout of a texture, from its .mcmeta.
#pragma once

#include "base/json_read.h"

enum { ANIMATION_FRAME_LIMIT = 1 << 14 };

typedef struct {
    int index;   // of the picture in the sheet, row by row
    int64_t end; // the tick of the cycle at which the next frame takes over
} AnimationFrame;

typedef struct {
    int width, height; // of one picture
    AnimationFrame *frames;
    bool interpolate;
    bool cut_short; // at the limit
} Animation;

// What shows at some tick: picture `from`, moved `blend` of the way to picture `to`.
typedef struct {
    int from, to;
    float blend;
} AnimationPhase;

// Always has a frame: without metadata that fits the sheet, the whole of it.
Animation animation_read(const json_t *metadata, int sheet_width, int sheet_height);
void animation_free(Animation *animation);
AnimationPhase animation_phase(const Animation *animation, int64_t tick);
