// What a pack asks of the driver beyond plain triangles and small textures.
#include "support/studio.h"

#include <glad/gl.h>

// Passes each triangle through, and hands the fragment shader a value that no other stage makes.
static void tessellate(Studio *studio, const char *program) {
    Arena *arena = &studio->scratch.arena;
    studio_file(studio, arena_printf(arena, "%s.vsh", program),
                "#version 400 compatibility\nvoid main() { gl_Position = ftransform(); }");
    studio_file(
        studio, arena_printf(arena, "%s.tcs", program),
        "#version 400\nlayout(vertices = 3) out;\nvoid main() {\n"
        "    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
        "    gl_TessLevelInner[0] = gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = gl_TessLevelOuter[2] = 2.0;\n}");
    studio_file(studio, arena_printf(arena, "%s.tes", program),
                "#version 400\nlayout(triangles) in;\nout float mark;\nvoid main() {\n    mark = 0.2;\n"
                "    gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * "
                "gl_TessCoord;\n}");
    studio_file(studio, arena_printf(arena, "%s.fsh", program),
                "#version 400 compatibility\nin float mark;\n/* DRAWBUFFERS:4 */\n"
                "void main() { gl_FragData[0] = vec4(mark, mark, mark, 1.0); }");
}

STUDIO_TEST(terrain_props_and_passes_can_be_tessellated) {
    if (!GLAD_GL_VERSION_4_0)
        skip();
    const char *const programs[][2] = {
        {"gbuffers_terrain", "0,90"}, {"gbuffers_skybasic", "0,-90"}, {"composite", "0,90"}};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        tessellate(studio_reset(studio), programs[i][0]);
        studio_set(studio, "look", programs[i][1]);
        studio_shoot(studio);
        assert_near(studio_probe(studio, "colortex4", 10, 10).x, 0.2, 0.004);
        assert_near(studio_probe(studio, "colortex4", 10, 60).x, 0.2, 0.004);
        assert_near(studio_probe(studio, "colortex4", 60, 10).x, 0.2, 0.004);
    }
}

STUDIO_TEST(an_image_past_the_drivers_limit_is_refused) {
    if (!GLAD_GL_VERSION_4_4)
        skip();
    studio_file(studio, "shaders.properties",
                "image.cells = cellSampler red_integer r8ui unsigned_byte true false 4 4 20000");
    studio_pass(
        studio, "final",
        "uniform usampler3D cellSampler;\nvoid main() { gl_FragColor = texelFetch(cellSampler, ivec3(0), 0); }");
    assert_int_equal(studio_try(studio), STATUS_UNSUPPORTED);
    assert_reported(studio->diags, "texture-too-large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terrain_props_and_passes_can_be_tessellated),
        cmocka_unit_test(an_image_past_the_drivers_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
