#include "support/studio.h"

STUDIO_TEST(a_nan_is_found_in_any_channel_of_any_float_format) {
    static const char *const CASES[][2] = {{"R16F", "r"},           {"RG16F", "g"},          {"RGB16F", "b"},
                                           {"RGBA16F", "a"},        {"R32F", "r"},           {"RGB32F", "b"},
                                           {"R11F_G11F_B10F", "r"}, {"R11F_G11F_B10F", "g"}, {"R11F_G11F_B10F", "b"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        studio_reset(studio);
        studio_pass(
            studio, "composite",
            arena_printf(
                &studio->scratch.arena,
                "/* DRAWBUFFERS:2 */\n/*\nconst int colortex2Format = %s;\n*/\nuniform float blindness;\n"
                "void main() { vec4 c = vec4(1.0 / blindness);\n"
                "if (ivec2(gl_FragCoord.xy) == ivec2(5, 60)) c.%s = blindness / blindness; gl_FragData[0] = c; }",
                CASES[i][0], CASES[i][1]));
        assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
        assert_int_equal(stage_shoot(studio->stage, true), STATUS_DIFFERENT);
        assert_non_null(strstr(assert_reported(studio->diags, "nan-found")->message, "5,3"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nan_is_found_in_any_channel_of_any_float_format),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
