#include "props/sky.h"

#include <cglm/struct.h>

enum { DISC_SEGMENTS = 8, SUNRISE_SEGMENTS = 16, STAR_TRIES = 1500, DOME_HEIGHT = 16 };

static const vec2s WHOLE_TEXTURE[4] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};

static void begin_untextured(Batches *batches, RenderStage stage, Blending blending) {
    batches_begin(batches,
                  &(Batch){DRAW_SKY_BASIC, stage, .blending = blending, .keeps_depth = true, .two_sided = true});
}

// The game gives the sky no normals and full light. `uv` may be NULL.
static PropVertex *add_quad(Batches *batches, const vec3s corners[4], const vec2s *uv, vec4s color) {
    PropQuad quad = {.color = color, .block_light = 15, .sky_light = 15};
    for (int i = 0; i < 4; i++) {
        quad.corners[i] = corners[i];
        quad.uv[i] = uv ? uv[i] : (vec2s){{0.5f, 0.5f}};
    }
    PropVertex *vertices = batches_add_quad(batches, &quad);
    for (int i = 0; i < 4; i++)
        memcpy(vertices[i].normal, (int8_t[4]){0, 0, 127}, 4);
    return vertices;
}

static vec3s octagon_corner(int index, float radius, float y) {
    float angle = 2 * GLM_PIf * (float)(index % DISC_SEGMENTS) / DISC_SEGMENTS;
    return (vec3s){{radius * cosf(angle), y, radius * sinf(angle)}};
}

// Each quad is two triangles of a fan.
static void add_disc(Batches *batches, float radius, float y, vec3s color) {
    for (int i = 0; i < DISC_SEGMENTS; i += 2) {
        vec3s corners[4] = {{{0, y, 0}},
                            octagon_corner(i, radius, y),
                            octagon_corner(i + 1, radius, y),
                            octagon_corner(i + 2, radius, y)};
        add_quad(batches, corners, NULL, glms_vec4(color, 1));
    }
}

// A closed drum in the fog's colour, so that the pack's sky program runs in every direction. The dome is its lid.
static void add_horizon_and_dome(Batches *batches, const Frame *frame) {
    float radius = fminf(frame->uniforms.far, 256);
    begin_untextured(batches, RENDER_STAGE_SKY, BLENDING_NONE);
    for (int i = 0; i < DISC_SEGMENTS; i++) {
        vec3s corners[4] = {octagon_corner(i, radius, -DOME_HEIGHT), octagon_corner(i + 1, radius, -DOME_HEIGHT),
                            octagon_corner(i + 1, radius, DOME_HEIGHT), octagon_corner(i, radius, DOME_HEIGHT)};
        add_quad(batches, corners, NULL, glms_vec4(frame->sky.fog_color, 1));
    }
    add_disc(batches, 384, -DOME_HEIGHT, frame->sky.fog_color);
    add_disc(batches, 512, DOME_HEIGHT, frame->sky.color);
}

static void add_sunrise(Batches *batches, const Sky *sky) {
    mat4s rotation = glms_rotate_x(glms_mat4_identity(), GLM_PI_2f);
    rotation = glms_rotate_z(rotation, sin(2 * GLM_PI * sky->angle) < 0 ? 3 * GLM_PI_2f : GLM_PI_2f);
    begin_untextured(batches, RENDER_STAGE_SUNSET, BLENDING_OVER);
    for (int i = 0; i < SUNRISE_SEGMENTS; i += 2) {
        vec3s corners[4] = {glms_mat4_mulv3(rotation, (vec3s){{0, SKY_RADIUS, 0}}, 0)};
        for (int rim = 0; rim < 3; rim++) {
            float angle = 2 * GLM_PIf * (float)((i + rim) % SUNRISE_SEGMENTS) / SUNRISE_SEGMENTS;
            vec3s point = {{120 * sinf(angle), 120 * cosf(angle), -40 * sky->sunrise.w * cosf(angle)}};
            corners[rim + 1] = glms_mat4_mulv3(rotation, point, 0);
        }
        PropVertex *vertices = add_quad(batches, corners, NULL, sky->sunrise);
        vertices[1].color[3] = vertices[2].color[3] = vertices[3].color[3] = 0;
    }
}

// A square around `center`, spanned by two half-sides.
static void add_square(Batches *batches, vec3s center, vec3s right, vec3s down, const vec2s *uv, vec4s color) {
    vec3s corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = glms_vec3_muladds(right, 2 * WHOLE_TEXTURE[i].x - 1, center);
        corners[i] = glms_vec3_muladds(down, 2 * WHOLE_TEXTURE[i].y - 1, corners[i]);
    }
    add_quad(batches, corners, uv, color);
}

static void add_body(Batches *batches, const Frame *frame, mat4s rotation, RenderStage stage) {
    bool sun = stage == RENDER_STAGE_SUN;
    float half_width = sun ? 30 : 20, side = sun ? 1 : -1;
    int column = frame->uniforms.moonPhase % 4, row = frame->uniforms.moonPhase / 4;
    vec2s phase_uv[4];
    for (int i = 0; i < 4; i++)
        phase_uv[i] =
            (vec2s){{((float)column + 1 - WHOLE_TEXTURE[i].x) / 4, ((float)row + 1 - WHOLE_TEXTURE[i].y) / 2}};

    const char *texture = sun ? "textures/environment/sun.png" : "textures/environment/moon_phases.png";
    batches_begin(batches,
                  &(Batch){DRAW_SKY_TEXTURED, stage, texture, BLENDING_GLOW, .keeps_depth = true, .two_sided = true});
    add_square(batches, glms_vec3_scale(glms_vec3(rotation.col[1]), side * SKY_RADIUS),
               glms_vec3_scale(glms_vec3(rotation.col[0]), half_width),
               glms_vec3_scale(glms_vec3(rotation.col[2]), side * half_width), sun ? WHOLE_TEXTURE : phase_uv,
               (vec4s){{1, 1, 1, 1 - frame->moment.rain}});
}

// In -1..1.
static float star_random(int star, int draw) {
    int key[2] = {star, draw};
    return (float)(hash_bytes(HASH_START, key, sizeof key) >> 40) / (1 << 23) - 1;
}

static void add_stars(Batches *batches, mat4s rotation, float brightness) {
    begin_untextured(batches, RENDER_STAGE_STARS, BLENDING_GLOW);
    for (int star = 0; star < STAR_TRIES; star++) {
        vec3s point = {{star_random(star, 0), star_random(star, 1), star_random(star, 2)}};
        vec3s roll = {{star_random(star, 3), star_random(star, 4), star_random(star, 5)}};
        if (glms_vec3_norm2(point) <= 0.01f || glms_vec3_norm2(point) >= 1)
            continue;
        vec3s direction = glms_mat4_mulv3(rotation, glms_normalize(point), 0);
        vec3s right = glms_mat4_mulv3(rotation, glms_cross(point, roll), 0);
        right = glms_vec3_scale_as(right, 0.2f + 0.05f * star_random(star, 6));
        add_square(batches, glms_vec3_scale(direction, SKY_RADIUS), right, glms_cross(right, direction), NULL,
                   glms_vec4_broadcast(brightness));
    }
}

void props_add_sky(Batches *batches, const Frame *frame, const PropChoices *choices) {
    const Sky *sky = &frame->sky;
    bool in_air = frame->around.medium == MEDIUM_AIR;
    mat4s rotation = sky_rotation(sky->angle, frame->rules.sun_path_rotation);
    if (choices->sky)
        add_horizon_and_dome(batches, frame);
    if (choices->sky && in_air && sky->sunrise.w > 0)
        add_sunrise(batches, sky);
    if (choices->sun)
        add_body(batches, frame, rotation, RENDER_STAGE_SUN);
    if (choices->moon)
        add_body(batches, frame, rotation, RENDER_STAGE_MOON);
    if (choices->stars && sky->stars > 0)
        add_stars(batches, rotation, sky->stars);
    if (choices->sky && in_air && frame->moment.pose.eye.y < SEA_LEVEL && !frame->around.floating) {
        begin_untextured(batches, RENDER_STAGE_VOID, BLENDING_NONE);
        add_disc(batches, 512, -4, glms_vec3_zero());
    }
}
