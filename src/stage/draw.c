// Frames and shots.
#include "pack/ids.h"
#include "stage/state.h"

#include <math.h>

// Enough for temporal anti-aliasing to converge, with frames long enough for a pack's auto-exposure to settle.
enum { WARM_UP_FRAMES = 16 };
static const float WARM_UP_FRAME_SECONDS = 0.25f;
// A picture whose mean, out of 255, changes by more over the last two frames is still far from settled.
static const double DRIFT_LIMIT = 1.2;

Moment stage_moment(const Stage *stage) {
    const Settings *settings = &stage->settings;
    return (Moment){
        .pose = settings->pose,
        .fov = settings->fov,
        .width = settings->width,
        .height = settings->height,
        .ticks = (double)settings->time,
        .seconds = (double)(settings->time % TICKS_PER_DAY) / TICKS_PER_SECOND,
        .frame_seconds = WARM_UP_FRAME_SECONDS,
        .rain = settings->weather != WEATHER_CLEAR,
        .thunder = settings->weather == WEATHER_THUNDER,
        .hand = settings->hand,
        .complete = true,
        .leads_in = settings->frames != 1,
    };
}

static Medium medium_at(const StageParts *parts, Point eye) {
    Cell cell = cell_at(eye);
    BlockState state = world_sample(parts->world, cell).state;
    const StateFacts *facts = blocks_facts(parts->blocks);
    if (facts[state].fluid == FLUID_NONE)
        return strcmp(blocks_block(parts->blocks, state)->name, "minecraft:powder_snow") == 0 ? MEDIUM_POWDER_SNOW
                                                                                              : MEDIUM_AIR;
    bool full = facts[world_sample(parts->world, cell_step(cell, FACE_UP)).state].fluid == facts[state].fluid;
    if (!full && eye.y - cell.y > facts[state].fluid_amount / 9.0)
        return MEDIUM_AIR;
    return facts[state].fluid == FLUID_WATER ? MEDIUM_WATER : MEDIUM_LAVA;
}

static Surroundings surroundings(const Stage *stage, const Moment *moment) {
    const StageParts *parts = &stage->parts;
    const ChunkSource *source = world_source(parts->world);
    WorldSample here = world_sample(parts->world, cell_at(moment->pose.eye));
    // To the game an empty hand holds air, and packs map that.
    Str item = str_from(moment->hand);
    item = str_is(item, "empty") || str_is(item, "none") ? STR("air") : item;
    const Block *held = blocks_find(parts->blocks, item);
    BlockState target = moment->has_target ? world_sample(parts->world, moment->target).state : STATE_AIR;
    return (Surroundings){
        .dimension = stage->settings.dimension,
        .distance = stage->settings.distance,
        .bottom_y = source->bottom_y,
        .floating = source->floating,
        .biome = here.biome,
        .medium = medium_at(parts, moment->pose.eye),
        .sky_light = here.sky_light,
        .block_light = here.block_light,
        .held_id = ids_item(parts->plan->ids, item),
        .held_light = held ? blocks_facts(parts->blocks)[held->default_state].emission : 0,
        .target_id = moment->has_target ? ids_block(parts->plan->ids, parts->blocks, target) : 0,
    };
}

bool stage_shows_preview(const Stage *stage) {
    return stage->shows_preview;
}

Status stage_draw(Stage *stage, const Moment *moment, const FrameObserver *observer) {
    world_stream(stage->parts.world, moment->pose.eye, stage->settings.distance);
    if (moment->complete)
        world_finish(stage->parts.world);
    RenderScene scene = {
        .moment = moment,
        .around = surroundings(stage, moment),
        .terrain = stage->parts.terrain,
        .props = stage->props,
        .resources = stage->parts.resources,
        .materials = stage->materials,
        .no_shortcuts = stage->settings.no_shortcuts,
        .observer = observer,
    };
    Renderer *renderer = stage->look.renderer, *before = stage->previous_look.renderer;
    bool previews = !stage->look.proven && before && renderer_can_preview(renderer, before, &scene);
    Status status = previews ? renderer_preview(renderer, before, &scene) : renderer_draw(renderer, &scene);
    stage->shows_preview = previews && status == STATUS_OK;
    if (status != STATUS_OK) {
        stage_abandon_look(stage);
    } else if (!stage->look.proven) {
        stage->look.proven = true;
        if (before)
            renderer_forget(before);
    }
    return status;
}

int stage_shot_frames(const Stage *stage) {
    if (stage->settings.frames > 0)
        return stage->settings.frames;
    return stage->look.plan->keeps_history ? WARM_UP_FRAMES : 1;
}

typedef struct {
    Diags *diags;
    int frame;
    bool found;
} NanWatch;

static void watch_for_nan(void *context, Renderer *renderer, const char *pass) {
    NanWatch *watch = context;
    NanSite site;
    if (!watch->found && renderer_find_nan(renderer, &site)) {
        watch->found = true;
        diag_error(watch->diags, "nan-found", NOWHERE, "%s wrote NaN to %s at pixel %d,%d in frame %d", pass,
                   site.buffer, site.x, site.y, watch->frame);
    }
}

static double mean_brightness(Stage *stage) {
    Image picture = stage_picture(stage);
    size_t count = (size_t)picture.width * picture.height;
    uint64_t sum = 0;
    for (const uint8_t *pixel = picture.pixels; pixel < picture.pixels + 4 * count; pixel += 4)
        sum += pixel[0] + pixel[1] + pixel[2];
    image_free(&picture);
    return (double)sum / (3 * (double)count);
}

static void warn_if_drifting(Stage *stage, double earlier_brightness) {
    double drift = mean_brightness(stage) - earlier_brightness;
    if (fabs(drift) > DRIFT_LIMIT)
        diag_warning(stage->diags, "not-settled", NOWHERE,
                     "the picture is still growing %s after the warm-up's %d frames; give the pack's exposure more, "
                     "such as --frames %d",
                     drift > 0 ? "brighter" : "darker", WARM_UP_FRAMES, 10 * WARM_UP_FRAMES);
}

Status stage_shoot(Stage *stage, bool check_nan) {
    Moment moment = stage_moment(stage);
    NanWatch watch = {.diags = stage->diags};
    FrameObserver observer = {.after_pass = watch_for_nan, .context = &watch};
    int last = stage_shot_frames(stage) - 1, compared = stage->settings.frames > 0 ? -1 : last - 2;
    double earlier_brightness = 0;
    renderer_forget(stage->look.renderer);
    for (; watch.frame <= last; watch.frame++) {
        moment.unseen = !check_nan && watch.frame != last && watch.frame != compared;
        Status status = stage_draw(stage, &moment, check_nan ? &observer : NULL);
        if (status != STATUS_OK)
            return status;
        if (watch.frame == compared)
            earlier_brightness = mean_brightness(stage);
    }
    if (compared >= 0)
        warn_if_drifting(stage, earlier_brightness);
    return watch.found ? STATUS_DIFFERENT : STATUS_OK;
}

Image stage_picture(Stage *stage) {
    return renderer_picture(stage->look.renderer);
}

void stage_present(Stage *stage, int width, int height) {
    renderer_present(stage->look.renderer, width, height);
}
