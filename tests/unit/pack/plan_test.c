// Programs, directives and keys.
#include "pack/custom_uniforms.h"
#include "pack/survey.h"
#include "support/planning.h"

#include <glad/gl.h>

#define READ(sampler) "texture2D(" sampler ", vec2(0.0))"

static const char *draw_list(Planning *t, const PlanProgram *program) {
    const char *list = "";
    for (int i = 0; i < program->draw_buffer_count; i++)
        list = arena_printf(&t->scratch.arena, "%s%s%d", list, i ? "," : "", program->draw_buffers[i]);
    return list;
}

PLANNING_TEST(programs_fall_back_along_their_chain_and_then_to_the_plain_pack) {
    planning_program(t, "gbuffers_terrain", "", "1");
    planning_program(t, "gbuffers_water", "", "1");
    planning_program(t, "gbuffers_skybasic1", "", "1");
    planning_file(t, "shaders.properties",
                  "program.gbuffers_water.enabled=false\nblend.gbuffers_terrain=off\nblend.gbuffers_skybasic=off");
    const Plan *plan = planning_plan(t);
    const PlanProgram *water = plan->draws[DRAW_TERRAIN_TRANSLUCENT], *chest = plan->draws[DRAW_BLOCK_ENTITIES];
    assert_ptr_equal(water, plan->draws[DRAW_TERRAIN_SOLID]);
    assert_int_equal(water->blends[0].mode, BLEND_OFF);
    assert_near(plan->draws[DRAW_TERRAIN_CUTOUT]->alpha_reference, 0.1, 1e-6);
    assert_true(!chest->plain && chest->geometry == GEOMETRY_PROP && strcmp(chest->name, "gbuffers_terrain") == 0);
    assert_true(plan->draws[DRAW_SKY_BASIC]->plain && planning_pass(t, "final")->program->plain);
    assert_int_equal(plan->draws[DRAW_SKY_BASIC]->blends[0].mode, BLEND_DEFAULT);
    assert_null(plan->draws[DRAW_SHADOW_SOLID]);
}

PLANNING_TEST(passes_run_in_order_with_computes_first) {
    static const char *const ORDER[] = {"composite",  "composite2",  "composite2_a",
                                        "composite2", "composite10", "composite99"};
    static const char *const DRAWS[] = {"composite99", "composite10",  "composite2",
                                        "composite",   "composite100", "composite02"};
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++)
        planning_program(t, DRAWS[i], "", "1");
    planning_compute(t, "composite2", "const ivec3 workGroups = ivec3(4, 2, 1);", "");
    planning_compute(t, "composite2_a", "const vec2 workGroupsRender = vec2(0.5, 0.25f);", "");
    planning_compute(t, "composite2_c", "", "");
    planning_compute(t, "setup", "", "");
    const PlanPass *passes = planning_plan(t)->families[FAMILY_COMPOSITE].passes;
    assert_int_equal(arrlen(passes), COUNT_OF(ORDER));
    for (size_t i = 0; i < COUNT_OF(ORDER); i++)
        assert_string_equal(passes[i].program->name, ORDER[i]);
    assert_memory_equal(passes[1].program->work_groups, ((int[]){4, 2, 1}), sizeof(int[3]));
    assert_near(passes[2].program->work_scale[1], 0.25, 0);
    assert_int_equal(passes[1].flips, 0);
    assert_memory_equal(planning_pass(t, "setup")->program->work_groups, ((int[]){1, 1, 1}), sizeof(int[3]));
}

PLANNING_TEST(the_last_live_draw_list_counts) {
    static const char *const CASES[][2] = {
        {"", "0"},
        {"/* DRAWBUFFERS: 024 */", "0,2,4"},
        {"/*RENDERTARGETS:3, 15*/", "3,15"},
        {"/* RENDERTARGETS: 1 */\n/* DRAWBUFFERS:2 */", "2"},
        {"/* DRAWBUFFERS:1 */\n#if 1\n/* RENDERTARGETS: 9 */\n#else\n/* DRAWBUFFERS:3 */\n#endif", "9"},
        {"/* DRAWBUFFERS:1 */\n// DRAWBUFFERS:2", "0"},
        {"/* DRAWBUFFERS:1 */\n// /* DRAWBUFFERS:2 */", "2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        planning_program(t, "composite", CASES[i][0], "1");
        planning_plan(t);
        assert_string_equal(draw_list(t, planning_pass(t, "composite")->program), CASES[i][1]);
    }
    static const char *const INVALID[] = {"/* RENDERTARGETS: 32 */", "/* DRAWBUFFERS:012345678 */",
                                          "/* DRAWBUFFERS:0x */"};
    for (size_t i = 0; i < COUNT_OF(INVALID); i++) {
        planning_program(t, "composite", INVALID[i], "1");
        assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
        assert_int_equal(assert_reported(t->diags, "draw-list-invalid")->place.line, 2);
    }
}

PLANNING_TEST(constants_count_in_code_and_on_their_own_lines_of_comments) {
    planning_program(t, "gbuffers_damagedblock",
                     "const float shadowDistance = 50.0;\nconst float voxelDistance = 8;\n#error unused", "1");
    planning_program(t, "composite",
                     "/*\n const int colortex2Format = r32f;\nconst int gaux1Format = RGBA16UI; // ids\n*/\n"
                     "/* const int colortex3Format = R8; */\n// const int colortex5Format = R8;\n"
                     "#define TILT -30.0f\nconst float sunPathRotation = TILT;\nconst float shadowDistance = 96.0;\n"
                     "const int shadowIntervalSize = 4;\nconst int noiseTextureResolution = 2 * 64;\n"
                     "const bool colortex2Clear = false;\nconst vec4 colortex0ClearColor = vec4(0.5, -1, 0, 1);\n"
                     "const bool shadowColor1Nearest = true;\nconst bool generateShadowMipmap = true;\n"
                     "const bool gnormalMipmapEnabled = true;\nuniform sampler2D colortex2;",
                     READ("colortex2"));
    planning_program(t, "final", "const float shadowDistance = 64.0;\nconst float ambientOcclusionLevel = 2.0;", "1");
    const Plan *plan = planning_plan(t);
    static const char *const FORMATS[] = {"RGBA8", "RGBA8", "R32F", "RGBA8", "RGBA16UI", "RGBA8"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        assert_string_equal(plan->buffers[i].format->name, FORMATS[i]);
    assert_near(plan->frame_rules.sun_path_rotation, -30, 0);
    assert_near(plan->frame_rules.shadow_distance, 96, 0);
    assert_near(plan->shadow.voxel_distance, 8, 0);
    assert_near(plan->switches.ambient_occlusion, 1, 0);
    assert_reported(t->diags, "directive-ignored");
    assert_true(plan->frame_rules.shadow_interval == 2 && plan->noise_resolution == 256);
    assert_true(!plan->buffers[2].clear && !plan->buffers[0].clear_to_fog && plan->buffers[0].clear_color[1] == -1);
    assert_true(plan->buffers[1].clear_color[3] == 1 && plan->buffers[3].clear_color[3] == 0);
    assert_true(plan->buffers[FIRST_SHADOW_COLOR + 1].nearest && plan->shadow.mipmap[1]);
    assert_int_equal(planning_pass(t, "composite")->mipmaps, BUFFER_BIT(2));
    assert_int_equal(planning_pass(t, "final")->mipmaps, 0);
}

PLANNING_TEST(the_old_forms_of_optifine_give_way_to_constants) {
    planning_program(t, "composite", "uniform sampler2D gcolor, gdepth;\n/* SHADOWRES:512 */\n/* GAUX4FORMAT:RGB16 */",
                     "1");
    const Plan *plan = planning_plan(t);
    assert_string_equal(plan->buffers[1].format->name, "RGBA32F");
    assert_string_equal(plan->buffers[7].format->name, "RGB16");
    assert_int_equal(plan->shadow.resolution, 512);
    planning_program(t, "deferred", "const int shadowMapResolution = 300;", "1");
    assert_int_equal(planning_plan(t)->shadow.resolution, 300);
    planning_program(t, "composite", "float gdepth = 1.0;", "gdepth");
    assert_string_equal(planning_plan(t)->buffers[1].format->name, "RGBA8");
}

PLANNING_TEST(keys_set_flips_blends_scales_and_sizes) {
    planning_program(t, "composite", "/* DRAWBUFFERS:012 */\nuniform sampler2D colortex3;", READ("colortex3"));
    planning_program(t, "gbuffers_terrain", "/* DRAWBUFFERS:04 */", "1");
    planning_file(
        t, "shaders.properties",
        "flip.composite.colortex1=false\nflip.composite.gnormal=true\nflip.composite.colortex3=true\nflip.composite_"
        "pre.colortex4=true\n"
        "scale.composite=0.5 0.25 0\nsize.buffer.colortex3=0.5 64\nblend.gbuffers_terrain=ONE ZERO SRC_ALPHA ONE\n"
        "blend.gbuffers_terrain.colortex4=off\nalphaTest.gbuffers_terrain=GREATER 0.5\nclouds=off\nsun=false # "
        "mine\nweather=true false");
    const Plan *plan = planning_plan(t);
    const PlanPass *pass = planning_pass(t, "composite");
    assert_int_equal(pass->flips, BUFFER_BIT(0) | BUFFER_BIT(3));
    assert_int_equal(plan->families[FAMILY_COMPOSITE].flips_before, BUFFER_BIT(4));
    assert_true(pass->viewport_scale == 0.5f && pass->viewport_offset[0] == 0.25f);
    assert_true(plan->buffers[3].width.relative && !plan->buffers[3].height.relative &&
                plan->buffers[3].height.value == 64);
    const PlanProgram *terrain = plan->draws[DRAW_TERRAIN_SOLID];
    assert_true(terrain->blends[0].source_alpha == GL_SRC_ALPHA && terrain->blends[1].mode == BLEND_OFF);
    assert_ptr_equal(terrain, plan->draws[DRAW_TERRAIN_CUTOUT]);
    assert_near(terrain->alpha_reference, 0.5, 0);
    assert_true(plan->switches.clouds == CLOUDS_OFF && !plan->switches.sun && plan->switches.weather &&
                !plan->switches.weather_particles);

    planning_file(t, "shaders.properties", "size.buffer.colortex1=0.5 0.5");
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_reported(t->diags, "draw-list-sizes");
}

PLANNING_TEST(a_backslash_before_an_else_does_not_swallow_the_next_key) {
    planning_program(t, "composite", "", "1");
    planning_file(
        t, "shaders.properties",
        "#ifdef IS_IRIS\nuniform.float.a = if(moonPhase == 0, \\\nmoonPhase == 1, \\\nfalse) \\\n#else\n#endif\n"
        "uniform.bool.b = true \\\n\nrain.depth = true");
    assert_int_equal(planning_try(t), STATUS_OK);
    assert_true(t->plan->switches.rain_depth);
    CustomState *state = custom_state_create(t->plan->custom_uniforms);
    size_t count;
    assert_string_equal(custom_state_values(state, &count)->name, "b");
    custom_state_destroy(state);
}

PLANNING_TEST(what_is_not_understood_gets_a_warning_at_its_place) {
    planning_program(t, "composite",
                     "uniform float frameTimeCountr;\nuniform float frameCounter;\nuniform float own = 1.0;\n"
                     "/*\nconst int colortex1Format = RGBA61F;\n*/",
                     "frameTimeCountr, frameCounter, own, 1");
    planning_file(t, "shaders.properties", "#if 0\nignored=1\n#endif\noldLigthing=false\nblend.composite=ONE");
    assert_int_equal(planning_try(t), STATUS_OK);
    static const struct {
        const char *id, *mentions;
        int line;
    } EXPECTED[] = {{"key-unknown", "'oldLighting'", 4},
                    {"key-invalid", "blend", 5},
                    {"uniform-unknown", "'frameTimeCounter'", 2},
                    {"uniform-type", "int", 3},
                    {"format-unknown", "'RGBA16F'", 6}};
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        const Diag *diag = assert_reported(t->diags, EXPECTED[i].id);
        assert_int_equal(diag->place.line, EXPECTED[i].line);
        assert_non_null(strstr(diag->message, EXPECTED[i].mentions));
    }
    assert_int_equal(diags_count(t->diags), COUNT_OF(EXPECTED));
}

PLANNING_TEST(dimensions_have_their_own_folders_without_fallback) {
    planning_program(t, "composite", "", "1");
    planning_program(t, "world-1/composite1", "", "1");
    planning_plan(t);
    assert_non_null(planning_pass(t, "composite"));
    t->settings.dimension = DIMENSION_NETHER;
    planning_plan(t);
    assert_true(planning_pass(t, "composite1") && !planning_pass(t, "composite"));
    planning_program(t, "world0/composite2", "", "1");
    t->settings.dimension = DIMENSION_END;
    planning_plan(t);
    assert_non_null(planning_pass(t, "composite2"));
    planning_program(t, "void/composite3", "", "1");
    planning_file(t, "dimension.properties", "dimension.world0 = *\ndimension.void = minecraft:the_end mod:moon");
    planning_plan(t);
    assert_non_null(planning_pass(t, "composite3"));
    assert_int_equal(arrlen(pack_program_folders(t->pack)), 3); // OptiFine still reads world-1
    planning_file(t, "shaders.properties", "program.void/composite3.enabled = false");
    planning_plan(t);
    assert_null(planning_pass(t, "composite3"));
}

static bool holds(Planning *t, const char *condition) {
    planning_program(t, "composite", arena_printf(&t->scratch.arena, "#if %s\n/* DRAWBUFFERS:1 */\n#endif", condition),
                     "1");
    planning_plan(t);
    return planning_pass(t, "composite")->program->draw_buffers[0] == 1;
}

PLANNING_TEST(the_standard_macros_are_those_of_iris) {
    assert_true(holds(t, "MC_VERSION == 12101 && IRIS_VERSION == 10800 && MC_GL_VERSION == 450 && defined IS_IRIS"));
    assert_true(
        holds(t, "defined MC_OS_LINUX && defined MC_GL_VENDOR_OTHER && MC_RENDER_STAGE_HAND_TRANSLUCENT == 23"));
    assert_true(
        holds(t, "PPT_SNOW == 2 && BIOME_DESERT != BIOME_PLAINS && CAT_DESERT > 0 && !defined IRIS_FEATURE_SSBO"));
    planning_file(t, "shaders.properties", "iris.features.optional = SSBO FADE_VARIABLE");
    assert_true(holds(t, "defined IRIS_FEATURE_SSBO && !defined IRIS_FEATURE_FADE_VARIABLE"));
    t->caps.gl_version = 330;
    t->caps.vendor = "NVIDIA Corporation";
    arrput(t->settings.macros, ((Assignment){"IS_IRIS", NULL}));
    arrput(t->settings.macros, ((Assignment){"MC_VERSION", "11605"}));
    assert_true(holds(
        t, "!defined IRIS_FEATURE_SSBO && defined MC_GL_VENDOR_NVIDIA && !defined IS_IRIS && MC_VERSION == 11605"));
}

PLANNING_TEST(a_missing_feature_is_named_with_the_option_that_avoids_it) {
    planning_program(t, "composite", "#define GLOW\n#define SKY\n#ifdef GLOW\n#endif\n#ifdef SKY\n#endif", "1");
    planning_compute(t, "deferred", "shared vec4 big[4096];", "big[0] = vec4(1.0);");
    planning_file(t, "shaders.properties",
                  "program.composite.enabled = GLOW\n#ifndef SKY\nprogram.deferred.enabled = false\n#endif");
    assert_int_equal(planning_try(t), STATUS_UNSUPPORTED);
    assert_non_null(strstr(assert_reported(t->diags, "option-needed")->message, "SKY=false"));
    planning_file(t, "shaders.properties", "iris.features.required = CUSTOM_IMAGES");
    t->caps.gl_version = 410;
    assert_int_equal(planning_try(t), STATUS_UNSUPPORTED);
    assert_non_null(strstr(assert_reported(t->diags, "feature-unsupported")->message, "CUSTOM_IMAGES"));
}

static bool is_water(void *context, const char *path) {
    (void)context;
    return strcmp(path, "shaders/gbuffers_water") == 0;
}

PLANNING_TEST(a_survey_has_every_program_even_after_a_fault) {
    planning_program(t, "gbuffers_damagedblock", "#include \"gone.glsl\"", "1");
    planning_program(t, "gbuffers_water", "", "1");
    planning_plan(t);
    SurveyParams params = {.plan = {&t->caps, .settings = &t->settings}};
    Survey *survey = pack_survey(t->pack, &params, t->diags);
    assert_int_equal(survey->status, STATUS_PACK_FAULT);
    assert_reported(t->diags, "include-missing");
    assert_true(arrlen(survey->programs) == 2 && !survey->programs[0].program && survey->programs[1].program);
    survey_destroy(survey);
    params.wanted = is_water;
    survey = pack_survey(t->pack, &params, t->diags);
    assert_true(survey->status == STATUS_OK && arrlen(survey->programs) == 1);
    survey_destroy(survey);
}

PLANNING_TEST(any_keys_give_a_plan_or_an_error) {
    static const char *const KEYS[] = {"blend.composite",
                                       "blend.composite.gaux1",
                                       "alphaTest.gbuffers_basic",
                                       "scale.composite",
                                       "flip.composite.colortex1",
                                       "size.buffer.colortex0",
                                       "texture.composite.colortex1",
                                       "image.i",
                                       "bufferObject.0",
                                       "indirect.composite",
                                       "program.composite.enabled",
                                       "uniform.vec2.u",
                                       "profile.P",
                                       "weather",
                                       "texture.",
                                       "customTexture."};
    static const char *const WORDS[] = {"0",
                                        "1",
                                        "-1",
                                        "0.5",
                                        "1e30",
                                        "99999999999",
                                        "true",
                                        "off",
                                        "ONE",
                                        "GREATER",
                                        "composite.fsh",
                                        "TEXTURE_2D",
                                        "R8",
                                        "RED",
                                        "UNSIGNED_BYTE",
                                        "../..",
                                        "a:b",
                                        "(",
                                        "\\",
                                        "profile.P"};
    planning_program(t, "composite", "uniform sampler2D colortex1;", READ("colortex1"));
    uint64_t seed = 7;
    for (int round = 0; round < 60; round++) {
        Text text = {0};
        for (int line = 0; line < 12; line++) {
            text_printf(&text, "\n%s =", KEYS[test_random(&seed, COUNT_OF(KEYS))]);
            for (uint32_t n = test_random(&seed, round % 2 ? 4 : 12); n > 0; n--)
                text_printf(&text, " %s", WORDS[test_random(&seed, COUNT_OF(WORDS))]);
        }
        planning_file(t, "shaders.properties", text.ptr);
        Status status = planning_try(t);
        assert_int_equal(status == STATUS_OK, diags_first_error(t->diags) == NULL);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_fall_back_along_their_chain_and_then_to_the_plain_pack),
        cmocka_unit_test(passes_run_in_order_with_computes_first),
        cmocka_unit_test(the_last_live_draw_list_counts),
        cmocka_unit_test(constants_count_in_code_and_on_their_own_lines_of_comments),
        cmocka_unit_test(the_old_forms_of_optifine_give_way_to_constants),
        cmocka_unit_test(keys_set_flips_blends_scales_and_sizes),
        cmocka_unit_test(a_backslash_before_an_else_does_not_swallow_the_next_key),
        cmocka_unit_test(what_is_not_understood_gets_a_warning_at_its_place),
        cmocka_unit_test(dimensions_have_their_own_folders_without_fallback),
        cmocka_unit_test(the_standard_macros_are_those_of_iris),
        cmocka_unit_test(a_missing_feature_is_named_with_the_option_that_avoids_it),
        cmocka_unit_test(a_survey_has_every_program_even_after_a_fault),
        cmocka_unit_test(any_keys_give_a_plan_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
