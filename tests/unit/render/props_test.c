// What a pack's programs are given for the hand, a chest, the outline and the view under water.
#include "support/studio.h"

#define WRITES(uniforms, value)                                                                                        \
    "#version 120\n" uniforms "\n/*\nconst int colortex4Format = RGBA32F;\n*/\n/* DRAWBUFFERS:4 */\n"                  \
    "void main() { gl_FragData[0] = " value "; }"
#define PLAIN_VERTEX "#version 120\nvoid main() { gl_Position = ftransform(); }"

static void write_program(Studio *studio, const char *name, const char *vertex, const char *fragment) {
    studio_file(studio, arena_printf(&studio->scratch.arena, "%s.vsh", name), vertex);
    studio_file(studio, arena_printf(&studio->scratch.arena, "%s.fsh", name), fragment);
    studio_pass(studio, "final",
                "uniform sampler2D colortex4;\nvoid main() { gl_FragColor = texture(colortex4, uv); }");
}

STUDIO_TEST(a_held_block_has_its_id_its_light_and_the_hands_depth) {
    write_program(studio, "gbuffers_hand", PLAIN_VERTEX,
                  WRITES("uniform int currentRenderedItemId, heldBlockLightValue;",
                         "vec4(currentRenderedItemId, heldBlockLightValue, gl_FragCoord.z, 1)"));
    studio_file(studio, "item.properties", "item.7 = glowstone");
    studio_set(studio, "hand", "glowstone");
    studio_shoot(studio);
    assert_vec4(studio_probe(studio, "colortex4", 60, 60), 7, 15, 0.53, 1, 0.0325);

    studio_set(studio, "hand", "no_such_thing");
    assert_int_equal(studio_try(studio), STATUS_BAD_INPUT);
    assert_reported(studio->diags, "hand-unknown");
}

STUDIO_TEST(an_empty_hand_holds_air) {
    write_program(studio, "gbuffers_terrain", PLAIN_VERTEX, WRITES("uniform int heldItemId;", "vec4(heldItemId)"));
    studio_file(studio, "item.properties", "item.9 = air");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 9, 9, 9, 9, 0);
}

STUDIO_TEST(a_chest_goes_through_gbuffers_block_with_its_id) {
    write_program(studio, "gbuffers_block", PLAIN_VERTEX,
                  WRITES("uniform int blockEntityId, renderStage;",
                         "vec4(blockEntityId, renderStage == MC_RENDER_STAGE_BLOCK_ENTITIES, 0, 1)"));
    studio_file(studio, "block.properties", "block.54 = chest");
    studio_world(studio, (Fill[]){{"stone", {0, 0, 0}, {15, 0, 15}}, {"chest", {8, 1, 8}, {8, 1, 8}}, {0}});
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 54, 1, 0, 1, 0);
}

// How many pixels of a row the outline of the block below the eye covers.
static int outline_pixels(Studio *studio, int row) {
    Moment moment = stage_moment(studio->stage);
    moment.has_target = true;
    moment.target = (Cell){8, 0, 8};
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    int count = 0;
    for (int x = 0; x < 64; x++)
        count += studio_probe(studio, "colortex4", x, row).x > 0;
    return count;
}

STUDIO_TEST(lines_have_the_width_that_the_pack_gives_them) {
    write_program(studio, "gbuffers_line",
                  "#version 150\nin vec3 vaPosition, vaNormal;\nuniform mat4 modelViewMatrix, projectionMatrix;\n"
                  "void main() {\n"
                  "    gl_Position = projectionMatrix * modelViewMatrix * vec4(vaPosition * 0.99, 1);\n"
                  "    float side = gl_VertexID % 2 == 0 ? 1.0 : -1.0;\n"
                  "    gl_Position.x += side * abs(vaNormal.z) * gl_Position.w * 6.0 / 64.0;\n}",
                  WRITES("", "vec4(1)"));
    studio_shoot(studio);
    for (int row = 27; row < 38; row += 5)
        assert_int_equal(outline_pixels(studio, row), 2 * 6);
}

STUDIO_TEST(lines_are_widened_for_a_pack_that_leaves_them_alone) {
    write_program(studio, "gbuffers_line", PLAIN_VERTEX, WRITES("", "vec4(1)"));
    studio_shoot(studio);
    assert_near(outline_pixels(studio, 32), 2 * 2.5, 1);
}

static int red_under_water(Studio *studio, const char *properties) {
    studio_file(studio, "shaders.properties", properties);
    studio_shoot(studio);
    Image picture = stage_picture(studio->stage);
    int red = image_at(&picture, 32, 32)[0];
    image_free(&picture);
    return red;
}

STUDIO_TEST(ripples_cover_a_tenth_of_the_picture_if_the_pack_asks) {
    studio_world(studio, (Fill[]){{"water", {0, 0, 0}, {15, 5, 15}}, {0}});
    studio_pass(studio, "final", "void main() { gl_FragColor = vec4(1); }");
    assert_int_equal(red_under_water(studio, ""), 255);
    assert_near(red_under_water(studio, "underwaterOverlay = true"), 0.9 * 255 + 4, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_block_has_its_id_its_light_and_the_hands_depth),
        cmocka_unit_test(an_empty_hand_holds_air),
        cmocka_unit_test(a_chest_goes_through_gbuffers_block_with_its_id),
        cmocka_unit_test(lines_have_the_width_that_the_pack_gives_them),
        cmocka_unit_test(lines_are_widened_for_a_pack_that_leaves_them_alone),
        cmocka_unit_test(ripples_cover_a_tenth_of_the_picture_if_the_pack_asks),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
