#include "scene/frame.h"

#include "scene/camera.h"

#include <cglm/struct.h>

enum { FRAME_COUNTER_WRAP = 720720, SECONDS_WRAP = 3600, CAMERA_WRAP = 30000, CAMERA_JUMP = 1000 };

static const double STEADY_SHADOW_TURNS = 0.25 / 360;

// Half-lives are in tenths of a second.
static float approach(float value, float target, float half_life, float seconds) {
    return half_life > 0 ? glm_lerp(target, value, exp2f(-seconds / (0.1f * half_life))) : target;
}

static float smoothed(const Frame *frame, float value, float target, float half_life) {
    return frame->started ? approach(value, target, half_life, frame->moment.frame_seconds) : target;
}

static double camera_shift(double shift, double now, double before) {
    double shifted = now - shift;
    bool wraps = fabs(shifted) > CAMERA_WRAP || fabs(now - before) > CAMERA_JUMP;
    return wraps ? shift + shifted - fmod(shifted, CAMERA_WRAP) : shift;
}

static void split_position(const Frame *frame, Point eye, vec3s *shifted, Int3 *whole, vec3s *fraction) {
    Cell cell = cell_at(eye);
    *shifted = (vec3s){{(float)(eye.x - frame->shift_x), (float)eye.y, (float)(eye.z - frame->shift_z)}};
    *whole = (Int3){cell.x, cell.y, cell.z};
    *fraction = (vec3s){{(float)(eye.x - cell.x), (float)(eye.y - cell.y), (float)(eye.z - cell.z)}};
}

static void set_previous_position(Frame *frame, Point eye) {
    Uniforms *u = &frame->uniforms;
    split_position(frame, eye, &u->previousCameraPosition, &u->previousCameraPositionInt,
                   &u->previousCameraPositionFract);
}

static void set_position(Frame *frame, Point before) {
    Uniforms *u = &frame->uniforms;
    Point eye = frame->moment.pose.eye;
    frame->shift_x = camera_shift(frame->shift_x, eye.x, before.x);
    frame->shift_z = camera_shift(frame->shift_z, eye.z, before.z);
    split_position(frame, eye, &u->cameraPosition, &u->cameraPositionInt, &u->cameraPositionFract);
    set_previous_position(frame, before);
    u->eyeAltitude = u->cameraPosition.y;
    u->eyePosition = u->cameraPosition;
    u->playerLookVector = camera_forward(frame->moment.pose);
    u->playerBodyVector = u->playerLookVector;
}

static void set_view(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    const Moment *moment = &frame->moment;
    u->viewWidth = (float)moment->width;
    u->viewHeight = (float)moment->height;
    u->aspectRatio = u->viewWidth / u->viewHeight;
    u->near = CAMERA_NEAR;
    u->far = 16.0f * (float)frame->around.distance;

    mat4s view = camera_view(moment->pose);
    mat4s projection = camera_projection(moment->fov, u->aspectRatio, frame->around.distance);
    u->gbufferPreviousModelView = frame->started ? u->gbufferModelView : view;
    u->gbufferPreviousProjection = frame->started ? u->gbufferProjection : projection;
    u->gbufferModelView = view;
    u->gbufferModelViewInverse = glms_mat4_transpose(view);
    u->gbufferProjection = projection;
    u->gbufferProjectionInverse = glms_mat4_inv(projection);
    u->upPosition = glms_vec3_scale(glms_vec3(view.col[1]), SKY_RADIUS);

    u->dhProjection = projection;
    u->dhProjectionInverse = u->gbufferProjectionInverse;
    u->dhPreviousProjection = u->gbufferPreviousProjection;
    u->dhNearPlane = u->dhFarPlane = 0.01f;
    u->dhRenderDistance = frame->around.distance;
}

static void set_clock(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    const Moment *moment = &frame->moment;
    u->frameCounter = frame->started ? (u->frameCounter + 1) % FRAME_COUNTER_WRAP : 0;
    u->frameTime = floorf(moment->frame_seconds * 1000 + 0.01f) / 1000;
    u->frameTimeCounter = (float)fmod(moment->seconds, SECONDS_WRAP);
    u->cloudTime = (float)(0.03 * TICKS_PER_SECOND * moment->seconds);

    double day = floor(moment->ticks / TICKS_PER_DAY);
    u->worldTime = (int32_t)(moment->ticks - day * TICKS_PER_DAY);
    u->worldDay = (int32_t)fmod(day, INT32_MAX);
    u->moonPhase = u->worldDay & 7;

    // A fixed noon of an ordinary day, so that packs with seasonal effects give the same picture all year.
    u->currentDate = (Int3){2024, 6, 15};
    u->currentTime = (Int3){12, 0, 0};
    u->currentYearTime = (Int2){166 * 86400 + 43200, 199 * 86400 + 43200};
}

static void set_light(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    double sun_angle = fmod(frame->sky.angle + 0.25, 1);
    bool day = sun_angle <= 0.5;
    double shadow_angle = day ? sun_angle : sun_angle - 0.5;
    mat4s rotation = glms_mat4_mul(u->gbufferModelView, sky_rotation(frame->sky.angle, frame->rules.sun_path_rotation));
    u->sunAngle = (float)sun_angle;
    u->shadowAngle = (float)shadow_angle;
    u->sunPosition = glms_vec3_scale(glms_vec3(rotation.col[1]), SKY_RADIUS);
    u->moonPosition = glms_vec3_negate(u->sunPosition);
    u->shadowLightPosition = day ? u->sunPosition : u->moonPosition;

    if (!frame->started || !frame->steady_shadows || fabs(shadow_angle - frame->shadow_angle) >= STEADY_SHADOW_TURNS)
        frame->shadow_angle = shadow_angle;
    u->shadowModelView = shadow_view(frame->shadow_angle, frame->moment.pose.eye, &frame->rules);
    u->shadowModelViewInverse = glms_mat4_inv(u->shadowModelView);
    u->shadowProjection = shadow_projection(&frame->rules);
    u->shadowProjectionInverse = glms_mat4_inv(u->shadowProjection);
}

static void set_weather(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    u->skyColor = frame->sky.color;
    u->fogColor = frame->sky.fog_color;
    u->rainStrength = frame->moment.rain;
    u->thunderStrength = frame->moment.thunder;
    float half_life = u->rainStrength > u->wetness ? frame->rules.wetness_half_life : frame->rules.dryness_half_life;
    u->wetness = smoothed(frame, u->wetness, u->rainStrength, half_life);
}

static void set_place(Frame *frame) {
    static const struct {
        int bedrock, height, logical_height, sea_level;
        float ambient;
    } DIMENSIONS[DIMENSION_COUNT] = {{-64, 384, 384, SEA_LEVEL, 0}, {0, 256, 128, 32, 0.1f}, {0, 256, 256, 0, 0}};

    Uniforms *u = &frame->uniforms;
    Dimension dimension = frame->around.dimension;
    u->bedrockLevel = DIMENSIONS[dimension].bedrock;
    u->heightLimit = DIMENSIONS[dimension].height;
    u->logicalHeightLimit = DIMENSIONS[dimension].logical_height;
    u->seaLevel = DIMENSIONS[dimension].sea_level;
    u->ambientLight = DIMENSIONS[dimension].ambient;
    u->hasCeiling = dimension == DIMENSION_NETHER;
    u->hasSkylight = dimension == DIMENSION_OVERWORLD;
    u->cloudHeight = CLOUD_HEIGHT;

    const BiomeFacts *biome = biome_facts(frame->around.biome);
    u->biome = frame->around.biome;
    u->biome_category = biome->category;
    u->biome_precipitation = biome->precipitation;
    u->temperature = biome->temperature;
    u->rainfall = biome->downfall;
}

static void set_eye(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    const Surroundings *around = &frame->around;
    u->isEyeInWater = around->medium;
    u->is_in_water = u->feetInWater = around->medium == MEDIUM_WATER;
    u->is_in_lava = around->medium == MEDIUM_LAVA;
    u->is_wet = u->is_in_water || (frame->moment.rain > 0 && around->sky_light == 15);
    u->is_on_ground = around->medium == MEDIUM_AIR;

    float half_life = frame->rules.eye_brightness_half_life;
    u->eyeBrightness = (Int2){16 * around->block_light, 16 * around->sky_light};
    frame->eye_block_light = smoothed(frame, frame->eye_block_light, (float)u->eyeBrightness.x, half_life);
    frame->eye_sky_light = smoothed(frame, frame->eye_sky_light, (float)u->eyeBrightness.y, half_life);
    u->eyeBrightnessSmooth = (Int2){(int32_t)frame->eye_block_light, (int32_t)frame->eye_sky_light};
}

static void set_player(Frame *frame) {
    Uniforms *u = &frame->uniforms;
    const Moment *moment = &frame->moment;
    u->heldItemId = frame->around.held_id;
    u->heldItemId2 = -1;
    u->heldBlockLightValue = frame->around.held_light;
    u->heldBlockLightColor = u->heldBlockLightColor2 = glms_vec3_one();
    u->currentSelectedBlockId = frame->around.target_id;
    Point eye = moment->pose.eye;
    Cell target = moment->target;
    vec3s to_target = {
        {(float)(target.x + 0.5 - eye.x), (float)(target.y + 0.5 - eye.y), (float)(target.z + 0.5 - eye.z)}};
    u->currentSelectedBlockPos = moment->has_target ? to_target : glms_vec3_broadcast(-256);

    u->firstPersonCamera = u->isRightHanded = u->is_alive = true;
    u->currentPlayerHealth = u->currentPlayerHunger = u->currentPlayerAir = 1;
    u->maxPlayerHealth = u->maxPlayerHunger = 20;
    u->maxPlayerAir = 300;
    u->maxPlayerArmor = 50;
    u->screenBrightness = SCREEN_BRIGHTNESS;
    u->pi = GLM_PIf;
}

void frame_advance(Frame *frame, const Moment *moment, const Surroundings *around, const FrameRules *rules) {
    Point before = frame->started ? frame->moment.pose.eye : moment->pose.eye;
    frame->moment = *moment;
    frame->around = *around;
    frame->rules = *rules;
    if (around->dimension != DIMENSION_OVERWORLD)
        frame->moment.rain = frame->moment.thunder = 0;
    sky_compute(&frame->moment, around, &frame->sky);

    set_position(frame, before);
    set_view(frame);
    set_clock(frame);
    set_light(frame);
    set_weather(frame);
    set_place(frame);
    set_eye(frame);
    set_player(frame);
    frame->started = true;
}

void frame_arrive(Frame *frame) {
    set_previous_position(frame, (Point){0});
}

void frame_see_center_depth(Frame *frame, float depth) {
    float *smooth = &frame->uniforms.centerDepthSmooth;
    *smooth = frame->has_center_depth ? smoothed(frame, *smooth, depth, frame->rules.center_depth_half_life) : depth;
    frame->has_center_depth = true;
}
