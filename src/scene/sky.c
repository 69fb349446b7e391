#include "scene/sky.h"

#include "scene/camera.h"
#include "scene/color.h"

#include <cglm/struct.h>

static const vec3s LAVA_FOG = {{0.6f, 0.1f, 0}};
static const vec3s POWDER_SNOW_FOG = {{0.623f, 0.734f, 0.785f}};
static const vec3s WHITE = {{1, 1, 1}};

// Turns since noon. The sun is not linear in time.
static double sky_angle(double ticks) {
    double day = ticks / TICKS_PER_DAY - 0.25;
    day -= floor(day);
    return (2 * day + (1 - cos(GLM_PI * day)) / 2) / 3;
}

mat4s sky_rotation(double angle, float sun_path_rotation) {
    mat4s rotation = glms_rotate_y(glms_mat4_identity(), glm_rad(-90));
    rotation = glms_rotate_z(rotation, glm_rad(sun_path_rotation));
    return glms_rotate_x(rotation, (float)(2 * GLM_PI * angle));
}

static vec3s rgb(uint32_t color) {
    return glms_vec3(color_from_rgb(color));
}

static vec3s greyed(vec3s color, float grey, float amount) {
    float luma = glms_vec3_dot(color, (vec3s){{0.3f, 0.59f, 0.11f}});
    return glms_vec3_lerp(color, glms_vec3_broadcast(grey * luma), amount);
}

static vec3s overcast(vec3s color, const Moment *moment, float strength) {
    return greyed(greyed(color, 0.6f, strength * moment->rain), 0.2f, strength * moment->thunder);
}

// Scales from `night` at a daylight of 0 to the colour itself at 1.
static vec3s dimmed(vec3s color, vec3s night, float daylight) {
    return glms_vec3_mul(color, glms_vec3_lerp(night, WHITE, daylight));
}

static vec4s sunrise_color(float sun_height) {
    if (fabsf(sun_height) > 0.4f)
        return glms_vec4_zero();
    float rise = 0.5f + sun_height / 0.8f, alpha = 0.01f + 0.99f * sinf(GLM_PIf * rise);
    return (vec4s){{0.7f + 0.3f * rise, 0.2f + 0.7f * rise * rise, 0.2f, alpha * alpha}};
}

static vec3s air_fog_color(const Moment *moment, const Surroundings *around, const Sky *sky, float daylight) {
    vec3s color = rgb(biome_facts(around->biome)->fog);
    if (around->dimension == DIMENSION_OVERWORLD)
        color = dimmed(color, (vec3s){{0.06f, 0.06f, 0.09f}}, daylight);
    if (around->dimension == DIMENSION_END)
        color = glms_vec3_scale(color, 0.15f);
    if (around->distance >= 4) {
        float towards_sun = camera_forward(moment->pose).x * (sin(2 * GLM_PI * sky->angle) > 0 ? -1.0f : 1.0f);
        color = glms_vec3_lerp(color, glms_vec3(sky->sunrise), sky->sunrise.w * fmaxf(towards_sun, 0));
    }
    color = glms_vec3_lerpc(color, sky->color, 1 - powf(0.25f + 0.75f * (float)around->distance / 32, 0.25f));
    color = dimmed(color, (vec3s){{0.5f, 0.5f, 0.6f}}, 1 - moment->rain);
    return glms_vec3_scale(color, 1 - 0.5f * moment->thunder);
}

static vec3s fog_color(const Moment *moment, const Surroundings *around, const Sky *sky, float daylight) {
    if (around->medium == MEDIUM_LAVA)
        return LAVA_FOG;
    if (around->medium == MEDIUM_POWDER_SNOW)
        return POWDER_SNOW_FOG;
    vec3s color = around->medium == MEDIUM_WATER ? rgb(biome_facts(around->biome)->water_fog)
                                                 : air_fog_color(moment, around, sky, daylight);
    float above_void = around->floating ? 1 : glm_clamp_zo((float)(moment->pose.eye.y - around->bottom_y) / 32);
    return glms_vec3_scale(color, above_void * above_void);
}

static void set_fog(const Surroundings *around, Sky *sky) {
    float reach = 16.0f * (float)around->distance, cloud_reach = 8 * fmaxf(32, 2 * (float)around->distance + 9);
    sky->terrain_fog = (Fog){FOG_LINEAR, FOG_CYLINDER, reach - glm_clamp(reach / 10, 4, 64), reach, 0};
    sky->sky_fog = (Fog){FOG_LINEAR, FOG_CYLINDER, 0, reach, 0};
    sky->cloud_fog = (Fog){FOG_LINEAR, FOG_CYLINDER, cloud_reach / 2, cloud_reach, 0};

    const Fog everywhere[] = {
        [MEDIUM_AIR] = {FOG_LINEAR, FOG_SPHERE, 0.05f * reach, 0.5f * fminf(reach, 192), 0}, // the Nether's
        [MEDIUM_WATER] = {FOG_EXP2, FOG_SPHERE, -8, fminf(reach, 96), 0.02f},
        [MEDIUM_LAVA] = {FOG_LINEAR, FOG_SPHERE, 0.25f, 1, 0},
        [MEDIUM_POWDER_SNOW] = {FOG_LINEAR, FOG_SPHERE, 0, 2, 0},
    };
    if (around->medium != MEDIUM_AIR || around->dimension == DIMENSION_NETHER)
        sky->terrain_fog = sky->sky_fog = sky->cloud_fog = everywhere[around->medium];
}

static float light_level_brightness(int level, Dimension dimension) {
    float n = (float)level / 15;
    return glm_lerp(n / (4 - 3 * n), 1, dimension == DIMENSION_NETHER ? 0.1f : 0);
}

static vec3s lifted(vec3s color) {
    return glms_vec3_clamp(glms_vec3_adds(glms_vec3_scale(color, 0.96f), 0.03f), 0, 1);
}

static vec3s lightmap_color(int block, int sky, float daylight, Dimension dimension) {
    float torch = 1.5f * light_level_brightness(block, dimension);
    vec3s color = {{torch, torch * (0.64f + 0.36f * torch), torch * (0.4f + 0.6f * torch * torch)}};
    if (dimension == DIMENSION_END) {
        color = glms_vec3_clamp(glms_vec3_lerp(color, (vec3s){{0.99f, 1.12f, 1}}, 0.25f), 0, 1);
    } else {
        vec3s tint = dimmed(WHITE, (vec3s){{0.35f, 0.35f, 1}}, daylight);
        float strength = light_level_brightness(sky, dimension) * (0.05f + 0.95f * daylight);
        color = lifted(glms_vec3_muladds(tint, strength, color));
    }
    for (int i = 0; i < 3; i++) {
        float darkness = (1 - color.raw[i]) * (1 - color.raw[i]);
        color.raw[i] = glm_lerp(color.raw[i], 1 - darkness * darkness, SCREEN_BRIGHTNESS);
    }
    return lifted(color);
}

static void fill_lightmap(const Moment *moment, Dimension dimension, float sun_height, Sky *sky) {
    float clearness = (1 - 5 * moment->rain / 16) * (1 - 5 * moment->thunder / 16);
    float daylight = 0.2f + 0.8f * glm_clamp_zo(2 * sun_height + 0.2f) * clearness;
    for (int y = 0; y < LIGHTMAP_SIDE; y++) {
        for (int x = 0; x < LIGHTMAP_SIDE; x++) {
            vec4s color = glms_vec4(lightmap_color(x, y, daylight, dimension), 1);
            for (int i = 0; i < 4; i++)
                sky->lightmap[y][x][i] = (uint8_t)(255 * color.raw[i]);
        }
    }
}

void sky_compute(const Moment *moment, const Surroundings *around, Sky *sky) {
    // It is always midnight in the Nether and noon in the End.
    const double angles[DIMENSION_COUNT] = {sky_angle(moment->ticks), 0.5, 0};
    sky->angle = angles[around->dimension];
    float sun_height = (float)cos(2 * GLM_PI * sky->angle), daylight = glm_clamp_zo(2 * sun_height + 0.5f);
    float darkness = glm_clamp_zo(0.75f - 2 * sun_height);

    sky->color = overcast(glms_vec3_scale(rgb(biome_facts(around->biome)->sky), daylight), moment, 0.75f);
    sky->cloud_color = overcast(dimmed(WHITE, (vec3s){{0.1f, 0.1f, 0.15f}}, daylight), moment, 0.95f);
    sky->sunrise = sunrise_color(sun_height);
    sky->stars = 0.5f * darkness * darkness * (1 - moment->rain);
    sky->fog_color = fog_color(moment, around, sky, daylight);
    set_fog(around, sky);
    fill_lightmap(moment, around->dimension, sun_height, sky);
}
