// The rewrites that only make llvmpipe faster must leave every result as it was.
#include "support/studio.h"

#include <math.h>

static void assert_gives(Studio *studio, const char *buffer, float expected, const char *what) {
    for (int plain = 1; plain >= 0; plain--) {
        studio->settings.no_shortcuts = plain;
        studio_shoot(studio);
        float actual = studio_center(studio, buffer).x;
        if (fabsf(actual - expected) > 1e-4f)
            fail_msg("%g, not %g, %s shortcuts: %s", actual, expected, plain ? "without" : "with", what);
    }
}

// one() is 1, by way of a texture.
static void assert_sum(Studio *studio, const char *statements, float expected) {
    studio_pass(studio_reset(studio), "composite",
                arena_printf(&studio->scratch.arena,
                             "/*\nconst int colortex1Format = RGBA32F;\n*/\n/* DRAWBUFFERS:1 */\n"
                             "uniform sampler2D colortex0; uniform float viewWidth;\n"
                             "float one() { return min(texture(colortex0, uv).r + 1.0, 1.0); }\n"
                             "int calls; bool below(int i, int n) { calls++; return i < n; }\n"
                             "void advance(inout int i) { i += 2; }\n"
                             "void main() { float sum = 0.0; int n = 4;\n%s\ngl_FragData[0] = vec4(sum); }",
                             statements));
    assert_gives(studio, "colortex1", expected, statements);
}

STUDIO_TEST(a_name_in_the_body_does_not_capture_the_test) {
    assert_sum(studio, "for (int i = 0; i < n; i++) { float n = 2.0 * one(); sum += n; }", 8);
    assert_sum(studio, "for (int i = 0; i < n; i++) { int n = 0; sum += one(); if (i == 1) continue; sum += 10.0; }",
               34);
    assert_sum(studio,
               "for (int i = 0; i < n; i++) { int n = 0; switch (i) { case 1: continue; default: sum += one(); } }", 3);
}

STUDIO_TEST(every_form_of_header_keeps_its_meaning) {
    assert_sum(studio, "for (int i = 0; bool more = i < n; i++) sum += one();", 4);
    assert_sum(studio, "for (int i = 1, j, k = i + 2; j < k; j++, i *= 2) sum += one() * i;", 7);
    assert_sum(studio, "for (int i = 0; below(i, 5); advance(i)) sum += one();\nsum += 10 * calls;", 43);
    assert_sum(studio, "for (int i = n--; sum += 1.0, i-- > 0; n++) sum += 10.0 * one();\nsum += 100 * n;", 745);
    assert_sum(studio, "for (float n = n > 3 ? n : 0; n < viewWidth; n *= 2.0) sum += one();", 4);
    assert_sum(studio, "for (int sample = 0; sample < vec3(0).length(); ++sample) sum += one();", 3);
    assert_sum(studio, "switch (n) { case 4: for (int i = 0; i < 9; i++) { if (i > 1) break; sum += one(); } sum++; }",
               3);
}

// In single precision, twelve twelfths of a turn add up to just under one.
STUDIO_TEST(a_fractional_step_is_added_up) {
    assert_sum(studio, "for (float a = 0.0; a < 6.28318530718; a += 6.28318530718 / 12.0) sum += one();", 13);
}

STUDIO_TEST(a_sine_of_the_counter_stays_exact) {
    assert_sum(studio, "for (int i = 1; i < 3; i++) sum += one() * sin(3e10 * i);", sinf(3e10f) + sinf(6e10f));
}

STUDIO_TEST(a_counter_may_stand_where_a_constant_would) {
    assert_sum(studio,
               "for (int i = 0; i < 3; i++) { const int twice = 2 * i; sum += one() * vec3(1, 2, 3)[i] * twice; }", 16);
    studio_pass(studio_reset(studio), "composite",
                "/*\nconst int colortex2Format = RGBA32F;\n*/\n/* DRAWBUFFERS:12 */\n"
                "uniform sampler2D colortex0; out vec4 colors[2];\n"
                "void main() { for (int i = 0; i < 2; i++) colors[i] = min(texture(colortex0, uv) + 9.0, i + 2.0); }");
    assert_gives(studio, "colortex2", 3, "an array of outputs");
    studio_pass(
        studio_reset(studio), "composite",
        "/*\nconst int colortex2Format = RGBA32F;\n*/\n/* DRAWBUFFERS:12 */\nuniform sampler2D colortex0;\n"
        "void main() { for (int i = 0; i < 2; i++) gl_FragData[i] = min(texture(colortex0, uv) + 9., i + 2.); }");
    assert_gives(studio, "colortex2", 3, "gl_FragData");
}

// The fragment stage reads `viewWidth` and nine matrices, which is more than the varyings hold.
static void assert_carries(Studio *studio, const char *vertex, const char *fragment, const char *term, float expected) {
    static const char *const MATRICES =
        "gbufferModelView, gbufferModelViewInverse, gbufferProjection, gbufferProjectionInverse, shadowModelView, "
        "shadowModelViewInverse, shadowProjection, shadowProjectionInverse, gbufferPreviousModelView";
    Arena *arena = &studio_reset(studio)->scratch.arena;
    studio_file(studio, "composite.vsh", arena_printf(arena, "#version 440 compatibility\n%s\n", vertex));
    studio_file(studio, "composite.fsh",
                arena_printf(arena,
                             "#version 440 compatibility\n/*\nconst int colortex1Format = RGBA32F;\n*/\n"
                             "/* DRAWBUFFERS:1 */\nuniform mat4 %s; uniform float viewWidth;\n%s\n"
                             "void main() { mat4 all[9] = mat4[9](%s); vec4 v = vec4(1);\n"
                             "    for (int i = 0; i < 9; i++) v = sin(all[i] * v);\n"
                             "    gl_FragData[0] = vec4(step(5.0, length(v)) + viewWidth + %s); }",
                             MATRICES, fragment, MATRICES, term));
    assert_gives(studio, "colortex1", expected, vertex);
}

STUDIO_TEST(carried_uniforms_fit_beside_any_varyings) {
    assert_carries(studio,
                   "layout(location = 3) out mat4 unread[4];\n"
                   "void main() { gl_Position = ftransform(); unread[1] = mat4(1); }",
                   "layout(location = 3) in mat4 unread[4];", "0", 64);
    assert_carries(studio,
                   "out Unread { layout(location = 3) mat4 m[4]; } block;\n"
                   "void main() { gl_Position = ftransform(); block.m[1] = mat4(1); }",
                   "", "0", 64);
    assert_carries(studio,
                   "out Unread { mat4 m[4]; } block; void main() { gl_Position = ftransform(); block.m[1] = mat4(1); }",
                   "", "0", 64);
    assert_carries(studio,
                   "out float a; centroid out float b; noperspective out float c; flat out int d; sample out float e;\n"
                   "void main() { gl_Position = ftransform(); a = b = c = e = d = 1; }",
                   "in float a; centroid in float b; noperspective in float c; flat in int d; sample in float e;",
                   "a + b + c + d + e", 69);
}

STUDIO_TEST(a_carried_uniform_is_the_fragment_stages_own) {
    assert_carries(studio, "float viewWidth = 1.0; void main() { gl_Position = ftransform(); return; }", "", "0", 64);
    assert_carries(studio, "uniform float given = 2.0; void main() { gl_Position = ftransform() * given; }",
                   "uniform float given; float twice = 2.0 * given;", "twice", 68);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_in_the_body_does_not_capture_the_test),
        cmocka_unit_test(every_form_of_header_keeps_its_meaning),
        cmocka_unit_test(a_fractional_step_is_added_up),
        cmocka_unit_test(a_sine_of_the_counter_stays_exact),
        cmocka_unit_test(a_counter_may_stand_where_a_constant_would),
        cmocka_unit_test(carried_uniforms_fit_beside_any_varyings),
        cmocka_unit_test(a_carried_uniform_is_the_fragment_stages_own),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
