// Each program is rewritten for a bare OpenGL 3.3, built by the real driver, and drawn to one pixel.
#include "support/shader.h"
#include "support/test.h"

#include "gl/context.h"
#include "gl/program.h"

#define V120 "#version 120\n"
#define V330 "#version 330\n"
#define VERTEX(declarations, body) V120 declarations "\nvoid main() { gl_Position = gl_Vertex * 2.0 - 1.0; " body " }"
#define FRAGMENT(declarations, body) V120 declarations "\nvoid main() { " body " }"
// Every case draws 7 in the red channel.
#define SHOW(declarations, red) .fragment = FRAGMENT(declarations, "gl_FragColor = vec4(" red ");")

typedef struct {
    const char *lint; // NULL if there must be none
    ShaderTexts texts;
} Case;

static GLuint make_texture(GLenum format, int width, const float *texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, 1, 0, GL_RED, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

// The target is one pixel, and the texture on unit 0 is the two texels 3 and 7.
static int open_context(void **state) {
    Diags *diags = diags_create();
    *state = gl_context_headless(diags);
    diags_destroy(diags);
    if (!*state)
        return -1;
    GLuint framebuffer, vertices;
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, make_texture(GL_RGBA32F, 1, NULL), 0);
    glViewport(0, 0, 1, 1);
    make_texture(GL_R32F, 2, (float[]){3, 7});
    return 0;
}

static int close_context(void **state) {
    gl_context_destroy(*state);
    return 0;
}

// -1 if nothing is drawn.
static float draw_red(const Rewritten *rewritten) {
    assert_clean(rewritten->diags);
    GLuint program = gl_program_build(&rewritten->program, rewritten->diags);
    assert_clean(rewritten->diags);
    glUseProgram(program);
    const float quad_to_clip[16] = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, -1, -1, 0, 1};
    const float doubling[16] = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2};
    glUniformMatrix4fv(glGetUniformLocation(program, "vx_ModelViewProjectionMatrix"), 1, GL_FALSE, quad_to_clip);
    glUniformMatrix4fv(glGetUniformLocation(program, "vx_LightmapMatrix"), 1, GL_FALSE, doubling);
    glUniform4f(glGetUniformLocation(program, "vx_FogRange"), 1, 7, 9, 0.5f);
    float pixel[4] = {-1};
    glClearBufferfv(GL_COLOR, 0, pixel);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, pixel);
    glDeleteProgram(program);
    return pixel[0];
}

static void check_cases(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Rewritten rewritten = shader_rewrite(&cases[i].texts);
        float red = draw_red(&rewritten);
        if (red < 6.999f || red > 7.001f || (!cases[i].lint && diags_count(rewritten.diags) > 0))
            fail_msg("case %zu drew %g with %zu lints:\n%s", i, red, diags_count(rewritten.diags),
                     cases[i].texts.fragment);
        if (cases[i].lint)
            assert_true(assert_reported(rewritten.diags, cases[i].lint)->place.line > 1);
        rewritten_free(&rewritten);
    }
}

TEST(legacy_built_ins_are_supplied) {
    static const Case CASES[] = {
        {NULL, {SHOW("uniform sampler2D texture;", "texture2D(texture, vec2(0.75)).r")}},
        {NULL, {SHOW("uniform sampler2D texture;", "texture(texture, vec2(0.75)).r")}},
        {NULL,
         {SHOW("#extension GL_EXT_gpu_shader4 : require\nuniform sampler2D s;", "texelFetch2D(s, ivec2(1, 0), 0).r")}},
        {NULL, {SHOW("uniform sampler2D s;", "texture2DGradARB(s, vec2(0.75), vec2(0), vec2(0)).r")}},
        {NULL,
         {SHOW("uniform sampler2DShadow s;", "7.0 + 0.0 * shadow2D(s, vec3(0)).z * shadow2DLod(s, vec3(0), 0).w")}},
        {NULL, {SHOW("", "gl_Fog.start")}},
        {NULL, {SHOW("", "gl_TexCoord[0].x + 6.0 + gl_Color.r")}},
        {NULL,
         {VERTEX("", "gl_FogFragCoord = 3.0; gl_TexCoord[2].y = 4.0; gl_BackColor = gl_Color;"),
          SHOW("", "gl_FogFragCoord + gl_TexCoord[2].y")}},
        {NULL,
         {VERTEX(
              "varying float v;",
              "int i = 2; v = gl_TextureMatrix[2][0].x + gl_TextureMatrix[i][0].x + 3.0 * gl_TextureMatrix[5][0].x;"),
          SHOW("varying float v;", "v")}},
        {NULL,
         {VERTEX("attribute float mc_Entity; attribute vec2 mc_midTexCoord; varying float v;",
                 "v = 7.5 + mc_Entity + mc_midTexCoord.y;"),
          SHOW("varying float v;", "v")}},
        {NULL,
         {V330 "in vec3 vaPosition; in ivec2 vaUV2; uniform vec3 chunkOffset; out float v;\n"
               "void main() { gl_Position = vec4((vaPosition + chunkOffset) * 2.0 - 1.0, 1.0); v = 7 + vaUV2.x + "
               "projectionMatrix[0].x; }",
          SHOW("varying float v;", "v")}},
        {NULL, {.fragment = FRAGMENT("", "for (int i = 0; i < 1; i++) gl_FragData[i] = vec4(7.0);")}},
        {NULL,
         {.fragment = V330 "out vec4 outColor1, outColor0; void main() { outColor1 = vec4(1); outColor0 = vec4(7); }"}},
        {NULL,
         {.fragment = V330 "out vec4 b; layout(Location = 0) out vec4 a; void main() { b = vec4(1); a = vec4(7); }"}},
        {"version-too-high",
         {.fragment = "\n#version 460 core\nlayout(binding = 5) uniform sampler2D s; out vec4 c;\n"
                      "void main() { c = fma(texture(s, vec2(0.25)), vec4(2), vec4(1)); }"}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(names_that_glsl_took_are_given_back) {
    static const Case CASES[] = {
        {"reserved-name", {SHOW("float f(float sample) { float buffer = sample; return buffer; }", "f(7.0)")}},
        {"reserved-name", {SHOW("struct S { float filter; }; S common = S(7.0);", "common.filter")}},
        {"reserved-name", {VERTEX("varying float smooth;", "smooth = 7.0;"), SHOW("varying float smooth;", "smooth")}},
        {"reserved-name",
         {SHOW("uniform float uint; struct S { float uvec2; }; float f(float case) { case += uint; S s = S(case);\n"
               "float usampler2D = s.uvec2; return usampler2D; }",
               "f(7.0)")}},
        {"builtin-redefined", {SHOW("float round(float x) { return x + 6.0; }", "round(1.0)")}},
        {NULL,
         {SHOW("uniform sampler2D s; float f() { vec4 texture = texture2D(s, vec2(0.25)); return texture.r + "
               "texture2D(s, vec2(0.25)).r; }",
               "f() + 1.0")}},
        {NULL, {SHOW("const float vx_FragData0 = 7.0;", "vx_FragData0")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(later_syntax_works_without_420pack) {
    static const Case CASES[] = {
        {"brace-initializer", {SHOW("const float a[3] = {1, 7, 2,};", "a[1]")}},
        {"brace-initializer",
         {SHOW("struct S { vec2 v; mat2 m; float[2] a; }; S s[] = {{{1, 2}, {{0, 0}, {3, 0}}, {0, 2}}};",
               "s[0].v.y + s[0].m[1].x + s[0].a[1]")}},
        {"const-not-constant",
         {SHOW("float f(const float x) { const float a = 1.0, b = x; const float c = a + b; return c; }", "f(6.0)")}},
        {"const-not-constant", {SHOW("uniform float u; const float a = u + 7.0; const int n = 2; float b[n];", "a")}},
        {NULL, {SHOW("float a[7]; const int n = a.length(); float b[n];", "b.length()")}},
        {"return-conversion", {SHOW("float f(int i) { return i > 0.5 ? (i + 1) : 0; }", "f(6)")}},
        {NULL,
         {SHOW("float f(int i) { return max(i, 7); } float g(vec2 v) { return (v.x) / 2; }", "f(6) + g(vec2(0))")}},
        {"vector-length", {SHOW("vec4 v; mat3x2 m;", "v.length() + m.length()")}},
        {"scalar-swizzle", {SHOW("float f = 3.5;", "f.xxx.z + f.r")}},
        {"layout-expression",
         {.fragment = V330 "const int N = 2; layout(location = N - 2) out vec4 c; void main() { c = vec4(7); }"}},
        {"number-as-condition",
         {SHOW("float f(float a, int b) { if (a) { if (!b && a > 1.0) return a; } else a++; return 0.0; }",
               "f(7.0, 0)")}},
        {"stray-semicolon", {SHOW("float f() { return 7.0; };;", "f()")}},
        {NULL, {VERTEX("varying flat float v;", "v = 7.0;"), SHOW("highp in flat float v;", "v")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(sloppy_code_is_repaired) {
    static const Case CASES[] = {
        {NULL,
         {SHOW("float unused() { return nothing; } float f(float a, float b) { return missing; } float f(float a); "
               "float f(float a) { return a; }",
               "f(7.0)")}},
        {"float-without-point", {SHOW("const float a = 21f; float b = 0F;", "a / 6f * (0x2f - 45) + b")}},
        {"undeclared-varying", {VERTEX("", "v += 3.0; v += 4.0;"), SHOW("varying float v;", "v")}},
        {"unused-syntax-error", {SHOW("float unused() { float a = 1.0 return a; }", "7.0")}},
        {"undeclared-uniform", {SHOW("float f() { return u + 7.0; } uniform float u;", "f()")}},
        {"undeclared-uniform", {SHOW("", "frameCounter + texture2D(texture, vec2(0.75)).r")}},
        {"variable-texture-offset",
         {SHOW("uniform sampler2D s; int one = 1;", "textureOffset(s, vec2(0.25), ivec2(one, 0)).r")}},
        {"variable-texture-offset",
         {SHOW("uniform sampler2D s; int one = 1;", "texelFetchOffset(s, ivec2(0), 0, ivec2(one, 0)).r")}},
        {NULL, {SHOW("uniform sampler2D s; const int one = 1;", "textureOffset(s, vec2(0.25), ivec2(one, 0)).r")}},
        {"bias-outside-fragment",
         {VERTEX("uniform sampler2D s; varying float v;", "v = texture2D(s, vec2(0.75), 0).r;"),
          SHOW("varying float v;", "v")}},
        {"color-as-shadow",
         {SHOW("uniform sampler2DShadow other, shadowcolor0;", "shadow2D(shadowcolor0, vec3(0.75)).r")}},
        {"aliased-attribute",
         {V330 "layout(location = 0) in vec2 corner; layout(location = 3) in vec3 tint; out float v;\n"
               "void main() { gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); v = 7.0 * tint.b; }",
          SHOW("varying float v;", "v")}},
        {"unknown-attribute",
         {VERTEX("attribute vec4 mine; varying float v;", "v = 7.0 * mine.w + mine.x;"),
          SHOW("varying float v;", "v")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(what_is_never_assigned_has_a_value) {
    static const Case CASES[] = {
        {NULL,
         {SHOW("uniform float u; void g(out float, out int); float f() { float a = 4.0, b; g(a, b); return a + b; }\n"
               "void g(out float a, out int b) { if (u > 0.0) a = 1.0; b = 3; }",
               "f()")}},
        {NULL, {SHOW("uniform float u; float f() { float a, b = 7.0; if (u > 0.0) a = 1.0; return a + b; }", "f()")}},
        {NULL,
         {SHOW("uniform float u; struct Mask { bool sky; }; struct Surface { Mask mask; vec2 a, b; } surface;\n"
               "float f() { if (u > 0.0) surface.mask.sky = true; return surface.mask.sky ? 1.0 : 7.0; }",
               "f()")}},
        {NULL,
         {SHOW("struct Row { float cells[2]; }; float f(float a) { Row row; float b[2]; row.cells[0] = b[1] = a;\n"
               "for (int i; i < 3; i++) row.cells[0]++; return row.cells[0]; }",
               "f(4.0)")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

#define GEOMETRY                                                                                                       \
    V330 "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out; in float v[]; in float none[];\n"        \
         "out vec2 w; void main() { for (int i = 0; i < 3; i++) {\n"                                                   \
         "gl_Position = gl_in[i].gl_Position; w = vec2(v[i] + none[i]); EmitVertex(); } }"

TEST(stages_are_made_to_agree) {
    static const Case CASES[] = {
        {"varying-missing",
         {VERTEX("float v = 1.0;", ""), SHOW("varying float v; varying vec2 a[2];", "7.0 + v + 0.0 * a[1].x")}},
        {"varying-unassigned", {VERTEX("varying float v;", ""), SHOW("varying float v;", "7.0 + v")}},
        {"varying-type", {VERTEX("varying vec4 v;", "v = vec4(7.0); return;"), SHOW("varying vec2 v;", "v.y")}},
        {"varying-type", {VERTEX("varying vec2 v;", "v = vec2(7.0);"), SHOW("varying vec4 v;", "v.y + v.w")}},
        {"varying-interpolation", {VERTEX("flat varying float v;", "v = 7.0;"), SHOW("varying float v;", "v")}},
        {"integer-not-flat", {VERTEX("varying int v;", "v = 7;"), SHOW("varying int v;", "v")}},
        {"uniform-type-conflict",
         {VERTEX("uniform int u; varying float v;", "v = u + 7;"), SHOW("uniform float u; varying float v;", "u + v")}},
        {"varying-type",
         {VERTEX("varying float v;", "v = 7.0;"), .geometry = GEOMETRY, SHOW("varying vec3 w;", "w.y + w.z")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

// The triangle that is seen comes after `skipped` vertices that lie out of sight.
#define OLD_GEOMETRY(head, skipped, body)                                                                              \
    V120 "#extension GL_ARB_geometry_shader4 : enable\n" head "\nvoid main() {\n"                                      \
         "for (int i = 0; i < " skipped "; i++) { gl_Position = vec4(9, 9, 0, 1); EmitVertex(); } EndPrimitive();\n"   \
         "for (int i = 0; i < gl_VerticesIn; i++) { gl_Position = gl_PositionIn[i]; " body " EmitVertex(); } }"

TEST(geometry_shaders_may_be_written_for_the_old_extension) {
    static const Case CASES[] = {
        {NULL,
         {VERTEX("varying float v;", "v = 7.0;"), SHOW("varying float w;", "w"),
          .geometry = OLD_GEOMETRY("varying in float v[gl_VerticesIn]; varying out float w;", "0", "w = v[i];")}},
        {NULL,
         {VERTEX("", "gl_FrontColor = vec4(3); gl_TexCoord[1].x = 4.0;"), SHOW("", "gl_Color.r + gl_TexCoord[0].x"),
          .geometry = OLD_GEOMETRY("const int maxVerticesOut = 2 * 3;", "3",
                                   "gl_FrontColor = gl_FrontColorIn[i]; gl_TexCoord[0] = gl_TexCoordIn[i][1];")}},
        {NULL,
         {VERTEX("", "gl_TexCoord[1].x = 7.0;"), SHOW("", "gl_Color.r"),
          .geometry = OLD_GEOMETRY("layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;", "0",
                                   "gl_FrontColor = gl_in[i].gl_TexCoord[1];")}},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(a_conversion_that_the_driver_lacks_is_not_blamed_on_the_pack) {
    static const char *const CASES[][2] = {
        {"uint a = 1;", "glsl-unsupported"},          {"uint a = 1u; a = a * 2;", "glsl-unsupported"},
        {"uint a = 1u; a &= 2;", "glsl-unsupported"}, {"uint a = 1u; bool b = a == 2;", "glsl-unsupported"},
        {"uint a = nothing;", "glsl-error"},          {"bool b = vec2(0) == vec3(0);", "glsl-error"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Arena arena = {0};
        Rewritten rewritten = REWRITE(.fragment = arena_printf(&arena, V330 "void main() { %s }", CASES[i][0]));
        assert_int_equal(gl_program_build(&rewritten.program, rewritten.diags), 0);
        assert_int_equal(assert_reported(rewritten.diags, CASES[i][1])->place.line, 2);
        rewritten_free(&rewritten);
        arena_free(&arena);
    }
}

TEST(the_alpha_test_follows_an_early_return) {
    static const struct {
        AlphaTest test;
        const char *fragment;
        float red;
    } CASES[] = {
        {ALPHA_GREATER, FRAGMENT("", "gl_FragData[0] = vec4(7, 0, 0, 0.5); return;"), -1},
        {ALPHA_GEQUAL, FRAGMENT("", "gl_FragColor = vec4(7, 0, 0, 0.5);"), 7},
        {ALPHA_NEVER, FRAGMENT("", "gl_FragColor = vec4(7);"), -1},
        {ALPHA_GREATER, V330 "out vec4 c; void main() { c = vec4(7, 0, 0, 0); }", 7},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rewritten rewritten = REWRITE(.fragment = CASES[i].fragment, .alpha_test = CASES[i].test);
        assert_near(draw_red(&rewritten), CASES[i].red, 0);
        assert_int_equal(rewritten.program.traits.discards, i < 3);
        rewritten_free(&rewritten);
    }
}

TEST(faults_in_code_that_is_kept_reach_the_driver) {
    static const char *const LIBRARIES[] = {
        "\nfloat unused = nothing;",
        "\nthis is not GLSL;",
        "\nuniform flaot unused;",
        "uniform int a;\nuniform vec2 a;",
        "\nfloat lacks_semicolon = 1.0 void f() {}",
        "\nfloat unused = ;",
    };
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        Rewritten rewritten = REWRITE(SHOW("#include \"lib.glsl\"", "1.0"), .library = LIBRARIES[i]);
        assert_int_equal(gl_program_build(&rewritten.program, rewritten.diags), 0);
        const Diag *diag = assert_reported(rewritten.diags, "glsl-error");
        assert_string_equal(diag->place.file, "shaders/lib.glsl");
        assert_int_equal(diag->place.line, 2);
        rewritten_free(&rewritten);
    }
}

static void later_stages_build_where_the_driver_has_them(void **state) {
    const Caps *caps = gl_context_caps(*state);
    if (caps->glsl_version < 430)
        skip();
    Rewritten compute =
        REWRITE(.caps = caps,
                .compute = "#version 460 compatibility\nlayout(local_size_x = 4) in;\n"
                           "layout(std430, binding = 2) buffer B { vec4[] data; }; void main() { data[0].x = 1; }");
    Rewritten tessellated =
        REWRITE(VERTEX("varying float v;", "v = 1.0;"), .caps = caps, SHOW("varying float x;", "x"),
                .tess_control = V330 "layout(vertices = 3) out; in float v[]; out float w[];\n"
                                     "void main() { w[gl_InvocationID] = v[gl_InvocationID]; }",
                .tess_evaluation = V330 "layout(triangles) in; in float w[]; in float none[]; out float x;\n"
                                        "void main() { x = w[0] + none[0]; gl_Position = gl_ProjectionMatrix[0]; }");
    for (Rewritten *each = &compute; each; each = each == &compute ? &tessellated : NULL) {
        glDeleteProgram(gl_program_build(&each->program, each->diags));
        assert_clean(each->diags);
        rewritten_free(each);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legacy_built_ins_are_supplied),
        cmocka_unit_test(names_that_glsl_took_are_given_back),
        cmocka_unit_test(later_syntax_works_without_420pack),
        cmocka_unit_test(sloppy_code_is_repaired),
        cmocka_unit_test(what_is_never_assigned_has_a_value),
        cmocka_unit_test(stages_are_made_to_agree),
        cmocka_unit_test(geometry_shaders_may_be_written_for_the_old_extension),
        cmocka_unit_test(a_conversion_that_the_driver_lacks_is_not_blamed_on_the_pack),
        cmocka_unit_test(the_alpha_test_follows_an_early_return),
        cmocka_unit_test(faults_in_code_that_is_kept_reach_the_driver),
        cmocka_unit_test(later_stages_build_where_the_driver_has_them),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
