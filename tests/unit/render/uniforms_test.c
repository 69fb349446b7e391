// The values that a pack sees, read back from a float buffer.
#include "support/studio.h"

// One pixel each, in this order. A matrix takes four.
enum {
    SUN,
    MOON,
    UP,
    LIGHT,
    ANGLES,
    CLOCK,
    SKY,
    FOG,
    SHADOW_VIEW,
    SHADOW_PROJECTION = SHADOW_VIEW + 4,
    PROJECTION = SHADOW_PROJECTION + 4,
    SCREEN_PROJECTION = PROJECTION + 4,
    PLANES = SCREEN_PROJECTION + 4,
    SHADOW_AXIS,
    SHADOW_POINT,
    EYE,
    PREVIOUS
};

static const char SHOW_UNIFORMS[] =
    "uniform vec3 sunPosition, moonPosition, upPosition, shadowLightPosition, skyColor, fogColor;\n"
    "uniform vec3 cameraPosition, previousCameraPosition;\n"
    "uniform float sunAngle, shadowAngle, near, far, viewWidth, aspectRatio;\n"
    "uniform int worldTime, worldDay, moonPhase, frameCounter, isEyeInWater;\n"
    "uniform ivec2 eyeBrightness, eyeBrightnessSmooth;\n"
    "uniform mat4 shadowModelView, shadowProjection, gbufferProjection, gbufferModelView, gbufferPreviousModelView;\n"
    "/*\nconst int colortex1Format = RGBA32F;\n*/\n"
    "#define COLUMNS(m) m[0], m[1], m[2], m[3]\n"
    "/* DRAWBUFFERS:1 */\n"
    "void main() {\n"
    "    vec4 values[] = vec4[](vec4(sunPosition, 0), vec4(moonPosition, 0), vec4(upPosition, 0),\n"
    "        vec4(shadowLightPosition, 0), vec4(sunAngle, shadowAngle, 0, 0),\n"
    "        vec4(worldTime, worldDay, moonPhase, frameCounter), vec4(skyColor, 0), vec4(fogColor, 0),\n"
    "        COLUMNS(shadowModelView), COLUMNS(shadowProjection), COLUMNS(gbufferProjection),\n"
    "        COLUMNS(gl_ProjectionMatrix), vec4(near, far, viewWidth, aspectRatio),\n"
    "        vec4(mat3(shadowModelView) * shadowLightPosition, 0),\n"
    "        shadowProjection * shadowModelView * vec4(10, -5, 20, 1),\n"
    "        vec4(eyeBrightness, eyeBrightnessSmooth.y, isEyeInWater),\n"
    "        vec4(cameraPosition - previousCameraPosition, gbufferModelView == gbufferPreviousModelView));\n"
    "    gl_FragData[0] = values[min(int(gl_FragCoord.x), values.length() - 1)];\n"
    "}";

// The view matrix is the identity unless the test turns the camera.
static void show_uniforms(Studio *studio, const char *directives) {
    studio_pass(studio, "composite", SHOW_UNIFORMS);
    studio_pass(studio, "final",
                arena_printf(&studio->scratch.arena, "%s\nvoid main() { gl_FragColor = vec4(1); }", directives));
    studio_set(studio, "look", "180,0");
}

static void shoot_at(Studio *studio, int time) {
    studio_set(studio, "time", arena_printf(&studio->scratch.arena, "%d", time));
    studio_shoot(studio);
}

static vec4s shown(Studio *studio, int pixel) {
    return studio_probe(studio, "colortex1", pixel, 0);
}

static void assert_matrix(Studio *studio, int pixel, const float expected[16], double tolerance) {
    for (int i = 0; i < 16; i++)
        assert_near(shown(studio, pixel + i / 4).raw[i % 4], expected[i], tolerance);
}

STUDIO_TEST(the_sun_follows_the_games_uneven_day) {
    static const struct {
        int time;
        float sun_angle, shadow_angle, x, y, light_sign;
    } ROWS[] = {
        {0, 0.03451777f, 0.03451777f, 97.65732f, 21.51854f, 1},
        {1000, 0.07667f, 0.07667f, 88.61939f, 46.33146f, 1},
        {6000, 0.25f, 0.25f, 0, 100, 1},
        {12000, 0.4654822f, 0.4654822f, -97.65732f, 21.51854f, 1},
        {12785, 0.499998f, 0.499998f, -100, 0.001232148f, 1},
        {12786, 0.5000427f, 4.274536e-05f, -100, -0.0268577f, -1},
        {18000, 0.75f, 0.25f, 0, -100, -1},
        {23215, 1.961025e-06f, 1.961025e-06f, 100, 0.001232148f, 1},
        {23216, 4.666561e-05f, 4.666561e-05f, 100, 0.02932086f, 1},
    };
    show_uniforms(studio, "");
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        shoot_at(studio, ROWS[i].time);
        assert_vec4(shown(studio, ANGLES), ROWS[i].sun_angle, ROWS[i].shadow_angle, 0, 0, 1e-6);
        assert_vec4(shown(studio, SUN), ROWS[i].x, ROWS[i].y, 0, 0, 2e-3);
        assert_vec4(shown(studio, LIGHT), ROWS[i].light_sign * ROWS[i].x, ROWS[i].light_sign * ROWS[i].y, 0, 0, 2e-3);
        assert_vec4(shown(studio, SHADOW_AXIS), 0, 0, 100, 0, 2e-3);
    }
}

STUDIO_TEST(a_tilted_sun_path_moves_the_sun_and_the_shadow_view) {
    show_uniforms(studio, "const float sunPathRotation = -40.0;");
    shoot_at(studio, 6000);
    assert_vec4(shown(studio, SUN), 0, 76.60444, 64.27876, 0, 2e-3);
    assert_vec4(shown(studio, MOON), 0, -76.60444, -64.27876, 0, 2e-3);
    assert_vec4(shown(studio, UP), 0, 100, 0, 0, 2e-3);

    studio_set(studio, "pos", "10.5,70.62,-33.25");
    shoot_at(studio, 3000);
    assert_vec4(shown(studio, SUN), 56.73728, 63.08077, 52.93105, 0, 2e-3);
    assert_vec4(shown(studio, SHADOW_AXIS), 0, 0, 100, 0, 2e-3);
    assert_matrix(studio, SHADOW_VIEW,
                  (float[]){0.823461, 0, 0.5673728, 0, -0.4346328, 0.6427876, 0.6308077, 0, -0.3647002, -0.7660444,
                            0.5293105, 0, 0.5740055, 1.479341, -101.7143, 1},
                  5e-4);

    studio_set(studio, "look", "-90,-20");
    studio_shoot(studio);
    assert_vec4(shown(studio, SUN), 52.93105, 39.87124, -74.8905, 0, 2e-3);
    assert_vec4(shown(studio, UP), 0, 93.96926, -34.20201, 0, 2e-3);
}

STUDIO_TEST(the_moon_casts_the_shadows_at_night) {
    show_uniforms(studio, "const float sunPathRotation = 30.0;\nconst float shadowIntervalSize = 4.0;\nconst float "
                          "shadowDistance = 110.0;");
    studio_set(studio, "pos", "-7.25,65,1001.5");
    shoot_at(studio, 15000);
    assert_vec4(shown(studio, SUN), -79.82257, -52.16577, 30.11792, 0, 2e-3);
    assert_matrix(studio, SHADOW_VIEW,
                  (float[]){0.6023584, 0, 0.7982257, 0, -0.6912838, -0.5, 0.5216577, 0, 0.3991129, -0.8660254,
                            -0.3011792, 0, -2.670654, 0.9330127, -104.5618, 1},
                  5e-4);
    assert_matrix(
        studio, SHADOW_PROJECTION,
        (float[]){0.00909090880, 0, 0, 0, 0, 0.00909090880, 0, 0, 0, 0, -0.00781402643, 0, 0, 0, -1.00039064884, 1},
        1e-6);
}

STUDIO_TEST(the_shadow_view_snaps_to_its_interval) {
    show_uniforms(studio, "const float shadowDistance = 128.0;");
    studio_set(studio, "pos", "0,64,0");
    shoot_at(studio, 6000);
    assert_matrix(studio, SHADOW_VIEW, (float[]){1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, -1, 1, -101, 1}, 5e-4);
    assert_vec4(shown(studio, SHADOW_POINT), 0.0703125, -0.1484375, -0.1721039, 1, 1e-5);

    studio_set(studio, "pos", "0.646045982837677,82.53274536132812,-514.0264282226562");
    shoot_at(studio, 0);
    assert_matrix(studio, SHADOW_VIEW,
                  (float[]){0.215450406, 0, 0.976514697, 0, -0.976514747, 0, 0.215450391, 0, 0, -1, 0, 0, 0.380021513,
                            1.026428103, -100.446311951, 1},
                  5e-4);
}

STUDIO_TEST(directives_choose_the_shadow_projection) {
    show_uniforms(studio, "const float shadowDistance = 32.0;");
    studio_shoot(studio);
    assert_matrix(studio, SHADOW_PROJECTION,
                  (float[]){0.03125, 0, 0, 0, 0, 0.03125, 0, 0, 0, 0, -0.00781402643, 0, 0, 0, -1.00039064884, 1},
                  1e-6);

    show_uniforms(studio_reset(studio), "const float shadowMapFov = 90.0;");
    studio_shoot(studio);
    assert_matrix(studio, SHADOW_PROJECTION,
                  (float[]){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.0003906, -1, 0, 0, -0.10001954, 0}, 1e-6);

    show_uniforms(studio_reset(studio), "const float shadowNearPlane = -100.05;\nconst float shadowFarPlane = 156.0;");
    studio_shoot(studio);
    assert_matrix(studio, SHADOW_PROJECTION,
                  (float[]){0.00625, 0, 0, 0, 0, 0.00625, 0, 0, 0, 0, -0.007810974, 0, 0, 0, -0.218512, 1}, 1e-6);
}

STUDIO_TEST(far_is_the_view_distance_and_not_the_clip_plane) {
    show_uniforms(studio, "");
    studio_set(studio, "size", "64x36");
    studio_set(studio, "distance", "12");
    studio_shoot(studio);
    assert_vec4(shown(studio, PLANES), 0.05, 192, 64, 16.0 / 9, 1e-6);
    assert_matrix(studio, PROJECTION,
                  (float[]){0.8033333, 0, 0, 0, 0, 1.428148, 0, 0, 0, 0, -1.00013, -1, 0, 0, -0.1000065, 0}, 1e-6);
    assert_matrix(studio, SCREEN_PROJECTION, (float[]){2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, -1, -1, 0, 1}, 0);
}

STUDIO_TEST(sky_and_fog_follow_the_hour_and_the_weather) {
    static const struct {
        int time;
        const char *weather, *look;
        vec4s sky, fog;
    } ROWS[] = {
        {6000, "clear", "180,0", {{0.4705882, 0.654902, 1}}, {{0.7116437, 0.8189536, 1}}},
        {6000, "rain", "180,0", {{0.4045529, 0.4506314, 0.5369059}}, {{0.3509927, 0.3945383, 0.5593602}}},
        {12500, "clear", "90,0", {{0.3101328, 0.4316014, 0.6590321}}, {{0.7671173, 0.4584826, 0.3062124}}},
        {18000, "clear", "180,0", {{0, 0, 0}}, {{0.03856888, 0.04338999, 0.07683644}}},
    };
    show_uniforms(studio, "");
    studio_set(studio, "pos", "0,64,0");
    studio_set(studio, "distance", "12");
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        studio_set(studio, "weather", ROWS[i].weather);
        studio_set(studio, "look", ROWS[i].look);
        shoot_at(studio, ROWS[i].time);
        check_vec4(shown(studio, SKY), ROWS[i].sky, 1e-3, __FILE__, __LINE__);
        check_vec4(shown(studio, FOG), ROWS[i].fog, 1e-3, __FILE__, __LINE__);
    }
}

STUDIO_TEST(a_shot_counts_frames_while_time_stands_still) {
    show_uniforms(studio, "");
    shoot_at(studio, 222000);
    assert_vec4(shown(studio, CLOCK), 6000, 9, 1, 0, 0);
    assert_vec4(shown(studio, PREVIOUS), 0, 0, 0, 1, 0);
    studio_set(studio, "frames", "5");
    studio_shoot(studio);
    assert_vec4(shown(studio, CLOCK), 6000, 9, 1, 4, 0);
}

STUDIO_TEST(the_eye_knows_its_light_and_its_medium) {
    show_uniforms(studio, "");
    studio_world(studio, (Fill[]){{"stone", {0, 0, 0}, {8, 4, 4}},
                                  {"air", {1, 1, 1}, {3, 3, 3}},
                                  {"torch", {2, 1, 2}, {2, 1, 2}},
                                  {"water", {6, 3, 2}, {6, 4, 2}},
                                  {0}});
    studio_set(studio, "pos", "2.5,3.5,2.5");
    studio_shoot(studio);
    assert_vec4(shown(studio, EYE), 16 * 12, 0, 0, 0, 0);
    studio_set(studio, "pos", "6.5,3.95,2.5");
    studio_shoot(studio);
    assert_vec4(shown(studio, EYE), 0, 16 * 13, 16 * 13, 1, 0);
    studio_set(studio, "pos", "6.5,4.95,2.5"); // just over the surface
    studio_shoot(studio);
    assert_vec4(shown(studio, EYE), 0, 16 * 14, 16 * 14, 0, 0);
}

STUDIO_TEST(the_lightmap_is_the_games) {
    static const struct {
        int time;
        const char *weather;
        int block, sky;
        vec4s bytes;
    } ROWS[] = {
        {6000, "clear", 0, 15, {{251, 251, 251, 255}}},
        {18000, "clear", 0, 15, {{80, 80, 125, 255}}},
        {18000, "clear", 7, 0, {{133, 111, 82, 255}}},
        {6000, "rain", 0, 10, {{116, 116, 129, 255}}},
    };
    studio_pass(studio, "gbuffers_terrain",
                "uniform sampler2D lightmap;\n"
                "void main() { gl_FragData[0] = texelFetch(lightmap, ivec2(gl_FragCoord.xy) & 15, 0); }");
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        studio_set(studio, "weather", ROWS[i].weather);
        shoot_at(studio, ROWS[i].time);
        vec4s texel = studio_probe(studio, "colortex0", ROWS[i].block, 63 - ROWS[i].sky);
        for (int channel = 0; channel < 3; channel++)
            assert_near(255 * texel.raw[channel], ROWS[i].bytes.raw[channel], 1.001);
    }
}

STUDIO_TEST(the_default_noise_is_iriss) {
    studio_pass(studio, "composite",
                "uniform sampler2D noisetex;\n"
                "void main() { gl_FragData[0] = texelFetch(noisetex, ivec2(gl_FragCoord.xy), 0); }");
    studio_shoot(studio);
    assert_vec4(studio_probe(studio, "colortex0", 0, 63), 96 / 255.0, 180 / 255.0, 32 / 255.0, 1, 1e-6);
    assert_vec4(studio_probe(studio, "colortex0", 0, 62), 56 / 255.0, 81 / 255.0, 217 / 255.0, 1, 1e-6);
    assert_vec4(studio_probe(studio, "colortex0", 1, 63), 177 / 255.0, 90 / 255.0, 23 / 255.0, 1, 1e-6);
}

// Writes a vertex expression of the given program to colortex1.
static void show_attribute(Studio *studio, const char *program, const char *expression) {
    Arena *arena = &studio->scratch.arena;
    studio_file(studio, arena_printf(arena, "%s.vsh", program),
                arena_printf(arena,
                             "#version 120\nattribute vec4 mc_Entity, at_tangent;\nattribute vec3 at_midBlock;\n"
                             "uniform vec3 cameraPosition;\nvarying vec4 value;\n"
                             "void main() { gl_Position = ftransform(); value = %s; }",
                             expression));
    studio_file(studio, arena_printf(arena, "%s.fsh", program),
                "#version 120\nvarying vec4 value;\n/*\nconst int colortex1Format = RGBA32F;\n*/\n"
                "/* DRAWBUFFERS:1 */\nvoid main() { gl_FragData[0] = value; }");
}

STUDIO_TEST(terrain_vertices_carry_what_packs_read) {
    static const struct {
        const char *expression;
        vec4s expected;
        double tolerance;
    } ROWS[] = {
        {"vec4(gl_MultiTexCoord1.xy, (gl_TextureMatrix[1] * gl_MultiTexCoord1).xy)",
         {{0, 240, 0.03125, 0.96875}},
         1e-4},
        {"gl_TextureMatrix[1] * vec4(256, 512, 1024, 1)", {{1.03125, 2.03125, 4.03125, 1}}, 1e-6},
        {"vec4(gl_Normal, mc_Entity.x)", {{0, 1, 0, 10089}}, 0.01},
        {"at_tangent", {{1, 0, 0, 1}}, 0.01},
        {"vec4(gl_Vertex.xyz + cameraPosition + at_midBlock / 64.0, gl_Vertex.y)", {{8.5, 0.5, 8.5, -3}}, 1e-3},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        studio_world(studio_reset(studio), (Fill[]){{"oak_planks", {0, 0, 0}, {15, 0, 15}}, {0}});
        studio_file(studio, "block.properties", "block.10089 = oak_planks");
        show_attribute(studio, "gbuffers_terrain", ROWS[i].expression);
        studio_shoot(studio);
        check_vec4(studio_center(studio, "colortex1"), ROWS[i].expected, ROWS[i].tolerance, __FILE__, __LINE__);
    }
}

STUDIO_TEST(textures_without_maps_get_the_neutral_ones) {
    studio_pass(studio, "gbuffers_skybasic",
                "uniform sampler2D normals, specular, gtexture;\n/* DRAWBUFFERS:123 */\nvoid main() {\n"
                "gl_FragData[0] = texture(normals, uv); gl_FragData[1] = texture(specular, uv);\n"
                "gl_FragData[2] = texture(gtexture, uv); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex1"), 127 / 255.0, 127 / 255.0, 1, 1, 1e-6);
    assert_vec4(studio_center(studio, "colortex2"), 0, 0, 0, 0, 0);
    assert_vec4(studio_center(studio, "colortex3"), 1, 1, 1, 1, 0);
}

// The brightest pixel of the sky's stage that has this name.
static vec4s brightest_of_stage(Studio *studio, const char *stage, int time, const char *look) {
    show_attribute(studio_reset(studio), "gbuffers_skybasic", "gl_Color");
    studio_file(studio, "gbuffers_skybasic.fsh",
                arena_printf(&studio->scratch.arena,
                             "#version 120\nvarying vec4 value;\nuniform int renderStage;\n/* DRAWBUFFERS:2 */\n"
                             "void main() { if (renderStage != MC_RENDER_STAGE_%s) discard; gl_FragData[0] = value; }",
                             stage));
    studio_file(studio, "shaders.properties", "blend.gbuffers_skybasic = off");
    studio_set(studio, "size", "255x255");
    studio_set(studio, "fov", "30");
    studio_set(studio, "look", look);
    shoot_at(studio, time);
    FloatImage image;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, "colortex2", &image));
    vec4s brightest = {0};
    for (int i = 0; i < image.width * image.height; i++)
        if (image.pixels[4 * i + 3] > brightest.w)
            memcpy(brightest.raw, image.pixels + 4 * i, sizeof brightest);
    float_image_free(&image);
    return brightest;
}

// Vertex colours are bytes.
STUDIO_TEST(the_sunset_and_the_stars_have_the_games_colours) {
    assert_vec4(brightest_of_stage(studio, "SUNSET", 12500, "90,0"), 0.8798185, 0.4514921, 0.2, 0.9065433, 1 / 255.0);
    assert_vec4(brightest_of_stage(studio, "STARS", 13000, "0,-60"), 0.3794966, 0.3794966, 0.3794966, 0.3794966,
                1 / 255.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_follows_the_games_uneven_day),
        cmocka_unit_test(a_tilted_sun_path_moves_the_sun_and_the_shadow_view),
        cmocka_unit_test(the_moon_casts_the_shadows_at_night),
        cmocka_unit_test(the_shadow_view_snaps_to_its_interval),
        cmocka_unit_test(directives_choose_the_shadow_projection),
        cmocka_unit_test(far_is_the_view_distance_and_not_the_clip_plane),
        cmocka_unit_test(sky_and_fog_follow_the_hour_and_the_weather),
        cmocka_unit_test(a_shot_counts_frames_while_time_stands_still),
        cmocka_unit_test(the_eye_knows_its_light_and_its_medium),
        cmocka_unit_test(the_lightmap_is_the_games),
        cmocka_unit_test(the_default_noise_is_iriss),
        cmocka_unit_test(terrain_vertices_carry_what_packs_read),
        cmocka_unit_test(textures_without_maps_get_the_neutral_ones),
        cmocka_unit_test(the_sunset_and_the_stars_have_the_games_colours),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
