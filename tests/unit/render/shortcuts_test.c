// Whatever a pack does, the fast picture is the one that --no-shortcuts gives.
#include "render/renderer.h"
#include "support/studio.h"

#include <stdlib.h>

typedef struct {
    const char *scene, *time, *distance;
    const char *pos, *look; // NULL for the scene's own
} View;

static const View VILLAGE = {"village", "8000", "4"};
static const View SUNSET = {"sunset", "12200", "4"};
// The low sun meets rock at the edge of the disc, where it has no surface.
static const View CAVE = {"cave", "11500", "6"};
static const View FROM_ABOVE = {"village", "9000", "4", "0.5,110,0.5", "30,62"};
static const View IN_THE_GROUND = {"village", "6000", "4", "12.5,20,-30.5", "170,-20"};

typedef struct {
    Image picture;
    size_t quads;
} Shot;

static Shot shoot(Studio *studio, bool shortcuts) {
    studio->settings.no_shortcuts = !shortcuts;
    studio_shoot(studio);
    const StageParts *parts = stage_parts(studio->stage);
    TerrainStats stats = terrain_stats(parts->terrain);
    return (Shot){renderer_picture(parts->renderer),
                  stats.quads_drawn[TERRAIN_CAMERA] + stats.quads_drawn[TERRAIN_SHADOW]};
}

// Returns the share of the quads that the fast path drew.
static double assert_same_picture(Studio *studio, View view) {
    settings_reset(&studio->settings, "world");
    settings_reset(&studio->settings, "pos");
    settings_reset(&studio->settings, "look");
    studio_set(studio, "size", "256x144");
    studio_set(studio, "distance", view.distance);
    studio_set(studio, "scene", view.scene);
    if (view.pos) {
        studio_set(studio, "pos", view.pos);
        studio_set(studio, "look", view.look);
    }
    studio_set(studio, "time", view.time);
    Shot fast = shoot(studio, true), slow = shoot(studio, false);
    int pixels = slow.picture.width * slow.picture.height, differing = 0, edges = 0;
    for (int i = 0; i < pixels; i++) {
        const uint8_t *a = fast.picture.pixels + 4 * i, *b = slow.picture.pixels + 4 * i;
        differing += abs(a[0] - b[0]) > 2 || abs(a[1] - b[1]) > 2 || abs(a[2] - b[2]) > 2;
        edges += i > 0 && memcmp(b, b - 4, 3) != 0;
    }
    assert_in_range(edges, pixels / 50, pixels);
    assert_in_range(differing, 0, pixels / 1000);
    image_free(&fast.picture);
    image_free(&slow.picture);
    return (double)fast.quads / (double)slow.quads;
}

// `vertex` may change `position` and set gl_Position; `fragment` may change `color`.
static void write_program(Studio *studio, const char *name, const char *vertex, const char *fragment) {
    Arena *arena = &studio->scratch.arena;
    studio_file(studio, arena_printf(arena, "%s.vsh", name),
                arena_printf(arena,
                             "#version 120\n"
                             "attribute vec3 at_midBlock;\n"
                             "varying vec2 uv; varying vec4 tint, place;\n"
                             "void main() { uv = gl_MultiTexCoord0.xy; tint = gl_Color; place = gl_Vertex; %s }\n",
                             vertex));
    studio_file(
        studio, arena_printf(arena, "%s.fsh", name),
        arena_printf(arena,
                     "#version 120\n"
                     "uniform sampler2D gtexture;\n"
                     "varying vec2 uv; varying vec4 tint, place;\n"
                     "void main() { vec4 color = texture2D(gtexture, uv) * tint; %s gl_FragData[0] = color; }\n",
                     fragment));
}

#define IN_PLACE "gl_Position = ftransform();"
#define MOVED_BY(offset) "gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(" offset ", 0.0));"

STUDIO_TEST(the_plain_look_leaves_out_most_quads) {
    studio_set(studio, "pack", "none");
    assert_true(assert_same_picture(studio, VILLAGE) < 0.4);
    assert_true(assert_same_picture(studio, CAVE) < 0.05);
    assert_same_picture(studio, FROM_ABOVE);
    assert_same_picture(studio, IN_THE_GROUND);
}

STUDIO_TEST(shadows_fall_the_same) {
    studio_set(studio, "pack", "classic");
    assert_true(assert_same_picture(studio, VILLAGE) < 0.6);
    assert_same_picture(studio, SUNSET);
    assert_same_picture(studio, CAVE);
}

STUDIO_TEST(a_pack_may_wave_every_block) {
    write_program(studio, "gbuffers_terrain", MOVED_BY("0.5 * sin(0.2 * gl_Vertex.zxy)"), "");
    assert_true(assert_same_picture(studio, VILLAGE) < 0.6);
}

STUDIO_TEST(a_pack_may_wave_all_but_the_solid_blocks) {
    write_program(studio, "gbuffers_terrain_solid", IN_PLACE, "");
    write_program(studio, "gbuffers_terrain", MOVED_BY("0.5 * sin(0.2 * gl_Vertex.zxy)"), "");
    assert_same_picture(studio, VILLAGE);
}

STUDIO_TEST(a_pack_may_curve_the_world) {
    write_program(studio, "gbuffers_terrain", MOVED_BY("0.0, -dot(gl_Vertex.xz, gl_Vertex.xz) / 200.0, 0.0"), "");
    assert_same_picture(studio, VILLAGE);
    assert_same_picture(studio, FROM_ABOVE);
}

STUDIO_TEST(a_pack_may_cut_holes_in_walls) {
    write_program(studio, "gbuffers_terrain", IN_PLACE, "if (fract(place.y * 0.3) < 0.3) discard;");
    assert_same_picture(studio, VILLAGE);
}

// The picture is the shadow pass's map of every block around the player, those behind included.
STUDIO_TEST(a_pack_may_store_voxels_in_the_shadow_pass) {
    write_program(studio, "shadow",
                  "gl_Position = vec4((gl_Vertex.xz + 0.002 * at_midBlock.xz) / 64.0, -gl_Vertex.y / 99.0, 1.0);", "");
    studio_pass(studio, "final",
                "uniform sampler2D shadowcolor0;\nvoid main() { gl_FragColor = texture(shadowcolor0, uv); }");
    assert_same_picture(studio, SUNSET);
}

STUDIO_TEST(a_blur_in_a_branch_is_the_same_as_a_loop_and_unrolled) {
    studio_pass(studio, "composite",
                "uniform sampler2D colortex0;\n"
                "const float WEIGHTS[3] = float[3](0.25, 0.5, 0.25);\n"
                "void main() {\n"
                "    vec4 sum = uv.x < 0.4 ? vec4(0) : texture(colortex0, uv);\n"
                "    if (uv.x < 0.4)\n"
                "        for (int i = -1, twice = 2; i <= 1; i++)\n"
                "            sum += textureOffset(colortex0, uv, ivec2(i * twice, 0)) * WEIGHTS[i + 1];\n"
                "    gl_FragData[0] = sum;\n"
                "}");
    assert_same_picture(studio, VILLAGE);
    for (int shortcuts = 0; shortcuts < 2; shortcuts++) {
        studio->settings.no_shortcuts = !shortcuts;
        assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
        const PlanProgram *blur = stage_parts(studio->stage)->plan->families[FAMILY_COMPOSITE].passes[0].program;
        assert_int_equal(str_find(blur->code.shaders[SHADER_FRAGMENT].text, STR("vx_zero")) >= 0, shortcuts);
    }
}

// The branch cuts through every pair of pixels that a mip level is chosen from. The last loops differ between pixels.
STUDIO_TEST(a_blur_in_a_branch_reads_the_same_mip_level) {
    studio_pass(
        studio, "composite",
        "uniform sampler2D colortex0;\nconst bool colortex0MipmapEnabled = true;\n"
        "void main() {\n"
        "    vec4 sum = vec4(0);\n"
        "    if (int(gl_FragCoord.x) % 2 == 0)\n"
        "        for (int i = -1; i <= 1; ++i)\n"
        "            for (int j = 0; j < 6; j += 2) sum += texture(colortex0, uv + 0.1 * vec2(i, j)) / 20.0;\n"
        "    for (int i = int(gl_FragCoord.y) % 3; i < 3; i++) sum += textureLod(colortex0, uv, 0) * i / 12.0;\n"
        "    for (int i = 0; i < 4; i++) {\n"
        "        sum += textureLod(colortex0, uv, 0) / 12.0;\n"
        "        i += int(gl_FragCoord.x) % 3;\n"
        "    }\n"
        "    gl_FragData[0] = sum;\n"
        "}");
    assert_same_picture(studio, VILLAGE);
}

// Along the screen's diagonal. If they stayed, the first loop would use up all the turns that llvmpipe allows a shader.
STUDIO_TEST(a_loop_ends_when_only_pixels_off_the_triangle_are_left_in_it) {
    studio_pass(studio, "composite",
                "uniform sampler2D colortex0;\nconst bool colortex0MipmapEnabled = true;\n"
                "void main() {\n"
                "    vec4 sum = vec4(0);\n"
                "    for (int i = 0; i < 4; i++) {\n"
                "        sum += textureLod(colortex0, uv, 0) / 5.0;\n"
                "        if (uv.x + uv.y < 1.0) break;\n"
                "    }\n"
                "    for (int i = 0; i < 4; i++) sum += textureLod(colortex0, uv, 0) / 5.0;\n"
                "    gl_FragData[0] = sum;\n"
                "}");
    assert_same_picture(studio, VILLAGE);
}

// Each loop's count ends up in the picture, so one turn too many or too few would show.
STUDIO_TEST(loops_keep_their_meaning) {
    studio_pass(studio, "composite",
                "uniform sampler2D colortex0; uniform float viewWidth; uniform int frameCounter;\n"
                "void main() {\n"
                "    vec4 sum = vec4(0);\n"
                "    for (int i = 0; i < frameCounter; i++) sum += texture(colortex0, uv);\n"
                "    for (int i = 0; i < 5; i++) {\n"
                "        if (i == 1) continue;\n"
                "        if (i > int(uv.x * 5.0)) break;\n"
                "        sum.r += 0.2 * texture(colortex0, uv).r;\n"
                "    }\n"
                "    if (uv.y < 0.5)\n"
                "        for (int i = 0; i < 2; i++)\n"
                "            for (float j = 64.0; j < viewWidth; j += 64.0, sum.b += 0.05)\n"
                "                if (i > 0) sum.g += 0.2 * texture(colortex0, uv).g;\n"
                "                else sum.g += 0.1;\n"
                "    else sum.b = 1.0;\n"
                "    gl_FragData[0] = sum;\n"
                "}");
    assert_same_picture(studio, VILLAGE);
}

// More than the varyings can hold, and one that the vertex stage has too.
STUDIO_TEST(uniforms_reach_a_fullscreen_pass_however_many) {
    static const char *const MATRICES =
        "gbufferModelView, gbufferModelViewInverse, gbufferProjection, gbufferProjectionInverse, shadowModelView, "
        "shadowModelViewInverse, shadowProjection, shadowProjectionInverse, gbufferPreviousModelView";
    studio_file(studio, "composite.vsh",
                "#version 330\nuniform float viewWidth; out vec2 uv; out mat4 spread[2];\n"
                "void main() { uv = gl_MultiTexCoord0.xy; gl_Position = ftransform();\n"
                "    spread[0] = mat4(viewWidth / 256.0); spread[1] = mat4(uv.x); }");
    studio_file(studio, "composite.fsh",
                arena_printf(&studio->scratch.arena,
                             "#version 330\nuniform sampler2D colortex0; uniform mat4 %s;\n"
                             "uniform float viewWidth, viewHeight, given = 0.5; uniform ivec2 eyeBrightness;\n"
                             "in vec2 uv; in mat4 spread[2];\n"
                             "void main() { vec4 sum = vec4(eyeBrightness, viewWidth, viewHeight) / 999.0 * given;\n"
                             "    mat4 all[9] = mat4[9](%s);\n"
                             "    for (int i = 0; i < 9; i++) sum += sin(all[i] * spread[i & 1] * vec4(1));\n"
                             "    gl_FragData[0] = texture(colortex0, uv) * (0.5 + 0.5 * sin(sum)); }",
                             MATRICES, MATRICES));
    assert_same_picture(studio, VILLAGE);
    studio->settings.no_shortcuts = false;
    assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
    const PlanProgram *pass = stage_parts(studio->stage)->plan->families[FAMILY_COMPOSITE].passes[0].program;
    assert_true(str_find(pass->code.shaders[SHADER_FRAGMENT].text, STR("flat in float vx_carried_viewHeight")) >= 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_look_leaves_out_most_quads),
        cmocka_unit_test(shadows_fall_the_same),
        cmocka_unit_test(a_pack_may_wave_every_block),
        cmocka_unit_test(a_pack_may_wave_all_but_the_solid_blocks),
        cmocka_unit_test(a_pack_may_curve_the_world),
        cmocka_unit_test(a_pack_may_cut_holes_in_walls),
        cmocka_unit_test(a_pack_may_store_voxels_in_the_shadow_pass),
        cmocka_unit_test(a_blur_in_a_branch_is_the_same_as_a_loop_and_unrolled),
        cmocka_unit_test(a_blur_in_a_branch_reads_the_same_mip_level),
        cmocka_unit_test(a_loop_ends_when_only_pixels_off_the_triangle_are_left_in_it),
        cmocka_unit_test(loops_keep_their_meaning),
        cmocka_unit_test(uniforms_reach_a_fullscreen_pass_however_many),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
