#include "resources/animation.h"

#include "base/array.h"

#include <limits.h>

static void add_frame(Animation *animation, int index, int time) {
    int64_t start = arrlen(animation->frames) ? arrlast(animation->frames).end : 0;
    arrput(animation->frames, ((AnimationFrame){index, start + time}));
}

static void read_frames(Animation *animation, const json_t *json, int picture_count) {
    const json_t *listed = json_object_get(json, "frames");
    int time = json_int_within(json, "frametime", 1, 1, INT_MAX);
    for (size_t i = 0; i < json_array_size(listed) && i < ANIMATION_FRAME_LIMIT; i++) {
        const json_t *frame = json_array_get(listed, i);
        double index = json_as_number(frame, json_number_or(frame, "index", -1));
        if (index >= 0 && index < picture_count)
            add_frame(animation, (int)index, json_int_within(frame, "time", time, 1, INT_MAX));
    }
    animation->cut_short =
        (animation->frames ? json_array_size(listed) : (size_t)picture_count) > ANIMATION_FRAME_LIMIT;
    if (!animation->frames)
        for (int i = 0; i < picture_count && i < ANIMATION_FRAME_LIMIT; i++)
            add_frame(animation, i, time);
}

Animation animation_read(const json_t *metadata, int sheet_width, int sheet_height) {
    const json_t *json = json_object_get(metadata, "animation");
    bool square = json_is_object(json) && !json_object_get(json, "width") && !json_object_get(json, "height");
    int side = sheet_width < sheet_height ? sheet_width : sheet_height;
    Animation animation = {
        .width = square ? side : json_int_within(json, "width", sheet_width, 1, sheet_width),
        .height = square ? side : json_int_within(json, "height", sheet_height, 1, sheet_height),
        .interpolate = json_bool_or(json, "interpolate", false),
    };
    read_frames(&animation, json, (sheet_width / animation.width) * (sheet_height / animation.height));
    return animation;
}

void animation_free(Animation *animation) {
    arrfree(animation->frames);
}

AnimationPhase animation_phase(const Animation *animation, int64_t tick) {
    const AnimationFrame *frames = animation->frames;
    int64_t period = arrlast(frames).end, time = (tick % period + period) % period;
    size_t i = 0;
    for (size_t step = ANIMATION_FRAME_LIMIT / 2; step > 0; step /= 2)
        if (i + step < arrlenu(frames) && frames[i + step - 1].end <= time)
            i += step;
    int64_t start = i ? frames[i - 1].end : 0;
    int from = frames[i].index, to = frames[(i + 1) % arrlenu(frames)].index;
    if (!animation->interpolate || from == to || time == start)
        return (AnimationPhase){from, from, 0};
    return (AnimationPhase){from, to, (float)(time - start) / (float)(frames[i].end - start)};
}
