#include "support/shader.h"
#include "support/test.h"

#define V120 "#version 120\n"
#define MAIN(body) "\nvoid main() { " body " }"
#define EMPTY_FRAGMENT V120 MAIN("")

static const Caps MODERN = {.gl_version = 450, .glsl_version = 450, .max_shared_memory = 32768};

TEST(only_uniforms_that_main_depends_on_are_listed) {
    Rewritten r =
        REWRITE(V120 "uniform float both;" MAIN("gl_Position = gl_ProjectionMatrix * vec4(both);"),
                .fragment = V120 "uniform float both, preset = 1.0, idle;\nuniform sampler2D shadow, texture;\n"
                                 "uniform float indirect; float unused = indirect;\n"
                                 "float dead() { return idle; }" MAIN(
                                     "float shadow = both + preset; gl_FragColor = texture2D(texture, vec2(shadow));"));
    assert_int_equal(r.program.uniform_count, 4);
    assert_int_equal(rewritten_uniform(&r, "both")->stages, 1 << SHADER_VERTEX | 1 << SHADER_FRAGMENT);
    assert_true(rewritten_uniform(&r, "preset")->has_initializer);
    assert_string_equal(rewritten_uniform(&r, "vx_ProjectionMatrix")->type, "mat4");
    const GlslUniform *texture = rewritten_uniform(&r, "vxp_texture");
    assert_string_equal(texture->name, "texture");
    assert_int_equal(texture->place.line, 3);
    assert_false(rewritten_has(&r, SHADER_FRAGMENT, "idle"));
    rewritten_free(&r);
}

TEST(comments_and_blank_lines_do_not_change_the_text) {
    Rewritten a = REWRITE(.fragment = V120 "void main() {\ngl_FragColor = vec4(1.0);\n}");
    Rewritten b =
        REWRITE(.fragment = V120 "// why\n\nvoid main() { /* how */\r\n\n  gl_FragColor = vec4(1.0);\n}\nvoid f() {}");
    Rewritten c = REWRITE(.fragment = V120 "void main() {\ngl_FragColor = vec4(2.0);\n}");
    assert_true(a.program.hash == b.program.hash && a.program.hash != c.program.hash);
    rewritten_free(&a);
    rewritten_free(&b);
    rewritten_free(&c);
}

static uint64_t shape_with(const char *code, const char *value) {
    Text text = {0};
    text_printf(&text, V120 "#define X %s\nuniform sampler2D s;" MAIN("%s"), value, code);
    Rewritten r = REWRITE(.fragment = text.ptr);
    uint64_t shape = r.program.shaders[SHADER_FRAGMENT].outline.shape;
    rewritten_free(&r);
    text_free(&text);
    return shape;
}

TEST(the_shape_ignores_only_numbers_that_cannot_break_the_build) {
    static const char *const STRUCTURAL[] = {"float a[X];", "const float f = X; const int n = int(f); float a[n];",
                                             "switch (1) { case X: break; }", "textureOffset(s, vec2(0), ivec2(X));"};
    for (size_t i = 0; i < COUNT_OF(STRUCTURAL); i++)
        assert_true(shape_with(STRUCTURAL[i], "1") != shape_with(STRUCTURAL[i], "20"));
    const char *plain = "const float f = X; gl_FragColor = vec4(f * X);";
    assert_true(shape_with(plain, "1") == shape_with(plain, "20"));
    assert_true(shape_with(plain, "0.5") == shape_with(plain, "12.25"));
    assert_true(shape_with(plain, "1") != shape_with(plain, "1.0"));
    assert_true(shape_with(plain, "1") != shape_with(plain, "08"));
    assert_true(shape_with(plain, "1.0") != shape_with(plain, "1.0.0"));
}

static uint64_t key_of_main(const char *declarations) {
    Text text = {0};
    text_printf(&text, V120 "%s" MAIN("gl_FragColor = vec4(f());"), declarations);
    Rewritten r = REWRITE(.fragment = text.ptr);
    const GlslOutline *outline = &r.program.shaders[SHADER_FRAGMENT].outline;
    uint64_t key = outline->parts[outline->part_count - 1].key;
    rewritten_free(&r);
    text_free(&text);
    return key;
}

TEST(a_functions_key_follows_the_declarations_that_it_uses_and_not_their_bodies) {
    uint64_t key = key_of_main("float f() { return 1.0; }");
    assert_true(key == key_of_main("uniform float u; float f() { return u * u; }"));
    assert_true(key != key_of_main("vec3 f() { return vec3(1.0); }"));
    assert_true(key != key_of_main("float f(int i) { return 1.0; }"));
    assert_true(key_of_main("struct S { float a; }; S f() { return S(1.0); }") !=
                key_of_main("struct S { vec2 a; }; S f() { return S(1.0); }"));
}

TEST(only_a_plain_transform_leaves_vertices_in_place) {
    static const struct {
        bool moves;
        const char *body;
    } CASES[] = {
        {false, "gl_Position = ftransform();"},
        {false, "gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;"},
        {false, "gl_Position = projectionMatrix * (modelViewMatrix * vec4(vaPosition + chunkOffset, 1.0));"},
        {false, "vec3 p = (gbufferModelViewInverse * gl_ModelViewMatrix * gl_Vertex).xyz; float d = length(p);"
                "gl_Position = gl_ProjectionMatrix * gbufferModelView * vec4(p, 1);"},
        {true, "gl_Position = ftransform(); gl_Position.xy += 0.001;"},
        {true, "gl_Position = ftransform(); shift();"},
        {true, "gl_Position = gl_ProjectionMatrix * gl_Vertex;"},
        {true, "gl_Position = gl_Vertex * gl_ModelViewProjectionMatrix;"},
        {true, "gl_Position = vec4(ftransform().xyz, 1.0);"},
        {true, "gl_Position = gl_ModelViewProjectionMatrix * vec4(gl_Vertex.xyz, 0.0);"},
        {true, "vec4 p = gl_Vertex; if (p.y > 0.0) p.y = 0.0; gl_Position = gl_ModelViewProjectionMatrix * p;"},
        {true, "vec4 p = gl_Vertex; wave(p.xyz); gl_Position = gl_ModelViewProjectionMatrix * p;"},
        {true, "global = gl_Vertex; spoil(); gl_Position = gl_ModelViewProjectionMatrix * global;"},
        {true, "gl_Position = vec4(0); if (gl_Vertex.y > 0.0) return; gl_Position = ftransform();"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text vertex = {0};
        text_printf(&vertex,
                    V120
                    "uniform mat4 gbufferModelView, gbufferModelViewInverse; vec4 global; void spoil() { global.x++; }"
                    "void wave(inout vec3 p) { p.x++; } void shift() { gl_Position.x++; }" MAIN("%s"),
                    CASES[i].body);
        Rewritten r = REWRITE(vertex.ptr, .fragment = EMPTY_FRAGMENT);
        if (r.program.traits.moves_vertices != CASES[i].moves)
            fail_msg("%s", CASES[i].body);
        rewritten_free(&r);
        text_free(&vertex);
    }
}

TEST(a_varying_is_flat_only_if_every_corner_has_the_same_value) {
    static const struct {
        bool flat;
        const char *body;
    } CASES[] = {
        {true, "id = mc_Entity.x;"},
        {true, "int n = int(mc_Entity.x + 0.5); id = 0.0; if (n == 1) id = K; else if (n == 2) id = max(K, 2.0);"},
        {true, "if (mc_Entity.x > 0.0) set();"},
        {false, "id = K;"},
        {false, "id = mc_Entity.x * gl_Color.r;"},
        {false, "id = 0.0; if (mc_Entity.x > 0.0 && gl_MultiTexCoord0.y > 0.5) id = 1.0;"},
        {false, "id = mc_Entity.x; if (gl_Vertex.y > 0.0) {} else set();"},
        {false, "id = mc_Entity.x; if (gl_Vertex.y > 0.0) return; id = 0.0;"},
        {false, "id = mc_Entity.x; gl_Vertex.y > 0.0 ? id = 1.0 : 0.0;"},
        {false, "id = mc_Entity.x; fill(id);"},
        {false, "float a = 0.0; for (int i = 0; i < 2; i++) { id = mc_Entity.x + a; a = gl_Vertex.x; }"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text vertex = {0};
        text_printf(&vertex,
                    V120 "attribute vec4 mc_Entity; varying float id; const float K = 3.0; void set() { id = 1.0; }"
                         "void fill(out float x) { x = gl_Vertex.x; }" MAIN("%s"),
                    CASES[i].body);
        Rewritten r = REWRITE(vertex.ptr, .fragment = V120 "varying float id;" MAIN("gl_FragColor = vec4(id == 3.0);"));
        if (rewritten_has(&r, SHADER_VERTEX, "flat out") != CASES[i].flat)
            fail_msg("%s", CASES[i].body);
        assert_int_equal(rewritten_has(&r, SHADER_FRAGMENT, "flat in"), CASES[i].flat);
        assert_int_equal(diags_find(r.diags, "varying-made-flat") != NULL, CASES[i].flat);
        rewritten_free(&r);
        text_free(&vertex);
    }
}

TEST(traits_tell_what_is_written) {
    Rewritten r = REWRITE(V120 MAIN("gl_Position = gl_Vertex;"),
                          .fragment = V120 MAIN("gl_FragData[0] = gl_FragData[2] = vec4(0); gl_FragDepth = 0.0;"));
    GlslTraits traits = r.program.traits;
    assert_int_equal(traits.outputs, 5);
    assert_true(traits.writes_depth && !traits.discards && !traits.has_side_effects);
    rewritten_free(&r);

    r = REWRITE(.caps = &MODERN,
                .compute =
                    "#version 450\nconst int N = 4; layout(local_size_x = N * 2, local_size_y = 3) in;\n"
                    "layout(binding = 3) buffer A { int a[]; } used; layout(binding = 1) buffer B { int b; };" MAIN(
                        "used.a[0] += 1;"));
    assert_memory_equal(r.program.traits.local_size, ((int[]){8, 3, 1}), 3 * sizeof(int));
    assert_int_equal(r.program.traits.storage_buffers, 1 << 3);
    assert_true(r.program.traits.has_side_effects);
    rewritten_free(&r);
}

TEST(the_version_follows_what_the_code_needs) {
    const Caps with_extension = {330, 330, .extensions = (const char *const[]){"GL_ARB_gpu_shader5"},
                                 .extension_count = 1};
    const char *gather = V120 "uniform sampler2D s;" MAIN("gl_FragColor = textureGather(s, vec2(0));");
    Rewritten lowered = REWRITE(.fragment = "#version 460\nvoid dead() { imageStore(); }" MAIN(""));
    Rewritten raised = REWRITE(.fragment = gather, .caps = &MODERN);
    Rewritten extended = REWRITE(.fragment = gather, .caps = &with_extension);
    assert_true(rewritten_has(&lowered, SHADER_FRAGMENT, "#version 330 core"));
    assert_true(rewritten_has(&raised, SHADER_FRAGMENT, "#version 400 core"));
    assert_int_equal(assert_reported(lowered.diags, "version-too-high")->place.line, 1);
    assert_reported(raised.diags, "version-too-low");
    assert_true(rewritten_has(&extended, SHADER_FRAGMENT, "#version 330 core\n#extension GL_ARB_gpu_shader5 : enable"));
    rewritten_free(&lowered);
    rewritten_free(&raised);
    rewritten_free(&extended);
}

TEST(what_cannot_be_rewritten_is_named_and_placed) {
    static const struct {
        Status status;
        const char *id, *named;
        int line;
        ShaderTexts texts;
    } CASES[] = {
        {STATUS_UNSUPPORTED, "glsl-unsupported", "bitCount", 3, {.fragment = V120 MAIN("bitCount(1);")}},
        {STATUS_UNSUPPORTED, "glsl-unsupported", "compute", 1, {.compute = "#version 430" MAIN("")}},
        {STATUS_UNSUPPORTED,
         "glsl-unsupported",
         "GL_NV_x",
         2,
         {.fragment = V120 "#extension GL_NV_x : require" MAIN("")}},
        {STATUS_UNSUPPORTED,
         "glsl-unsupported",
         "subgroup_vote",
         3,
         {.caps = &MODERN, .fragment = V120 MAIN("subgroupAny(true);")}},
        {STATUS_UNSUPPORTED,
         "glsl-unsupported",
         "36864",
         2,
         {.caps = &MODERN,
          .compute = "#version 430\nconst uint N = 256u; shared vec3 s[N][9];" MAIN("s[0][0].x = 0;")}},
        {STATUS_PACK_FAULT, "version-missing", "#version", 1, {.fragment = MAIN("")}},
        {STATUS_PACK_FAULT, "main-missing", "main", 0, {.fragment = V120}},
        {STATUS_PACK_FAULT, "glsl-error", "(", 3, {.fragment = V120 MAIN("f(1;\n\n")}},
        {STATUS_PACK_FAULT, "glsl-error", "}", 4, {.fragment = V120 MAIN("") "\n}"}},
        {STATUS_PACK_FAULT, "include-missing", "gone", 2, {.fragment = V120 "#include \"gone\"" MAIN("")}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rewritten r = shader_rewrite(&CASES[i].texts);
        assert_int_equal(r.status, CASES[i].status);
        const Diag *diag = assert_reported(r.diags, CASES[i].id);
        assert_non_null(strstr(diag->message, CASES[i].named));
        assert_int_equal(diag->place.line, CASES[i].line);
        rewritten_free(&r);
    }
}

static Status status_of_repeats(const char *before, const char *repeated, const char *after) {
    Text text = {0};
    text_printf(&text, V120 "%s", before);
    for (int i = 0; i < 21000; i++)
        text_printf(&text, "%s", repeated);
    text_printf(&text, "%s" MAIN(""), after);
    Rewritten r = REWRITE(.fragment = text.ptr);
    rewritten_free(&r);
    text_free(&text);
    return r.status;
}

TEST(code_past_a_limit_never_reaches_the_driver) {
    assert_int_equal(status_of_repeats("float a = 0", "+ max(1, 2)", ";"), STATUS_PACK_FAULT);
    assert_int_equal(status_of_repeats("", "(", ""), STATUS_PACK_FAULT);
    assert_int_equal(status_of_repeats("", "float a;", ""), STATUS_PACK_FAULT);
    assert_int_equal(status_of_repeats("float table[] = float[](", "1 + 2, ", "0);"), STATUS_OK);
    assert_int_equal(
        status_of_repeats("#define A(x) (x * x)\n#define B(x) A(A(A(A(x))))\nfloat a = B(B(B(A(1.0))));", "", ""),
        STATUS_OK);
}

static int line_of(Str text, const char *needle) {
    int line = 1;
    for (ptrdiff_t i = str_find(text, str_from(needle)); i > 0; i--)
        line += text.ptr[i] == '\n';
    return line;
}

#define FAULTY .fragment = V120 "\n#include \"lib.glsl\"" MAIN("f();"), .library = "\n\n\nvoid f() { sample_oops; }"

TEST(every_vendors_log_leads_to_the_authors_line) {
    static const char *const LOGS[] = {
        "0:1(1): warning: old\n0:%d(12): error: `vxp_oops' undeclared\n",
        "0(1) : warning C7050: old\n0(%d) : error C1008: `vxp_oops' undeclared\n",
        "WARNING: 0:1: old\nERROR: 0:%d: `vxp_oops' undeclared\nERROR: 1 compilation errors.  No code generated.\n",
        "Fragment shader failed to compile with the following errors:\r\nERROR: 0:%d: error(#143) `vxp_oops' "
        "undeclared\r\n"
        "ERROR: error(#273) 1 compilation errors.  No code generated",
    };
    for (size_t i = 0; i < COUNT_OF(LOGS); i++) {
        Rewritten r = REWRITE(FAULTY);
        const GlslShader *shader = &r.program.shaders[SHADER_FRAGMENT];
        glsl_report_compile_log(shader, str_from(arena_printf(&r.arena, LOGS[i], line_of(shader->text, "oops"))),
                                r.diags);
        assert_int_equal(diags_count(r.diags), 1);
        const Diag *diag = assert_reported(r.diags, "glsl-error");
        assert_string_equal(diag->message, "`oops' undeclared");
        assert_string_equal(diag->place.file, "shaders/lib.glsl");
        assert_int_equal(diag->place.line, 4);
        assert_non_null(strstr(diag->detail, "void f() { sample_oops; }"));
        assert_non_null(strstr(diag->detail, "shaders/a.fsh:3"));
        rewritten_free(&r);
    }
}

TEST(a_log_with_no_line_still_names_a_file) {
    Rewritten r = REWRITE(FAULTY);
    glsl_report_compile_log(&r.program.shaders[SHADER_FRAGMENT], STR("out of memory"), r.diags);
    assert_string_equal(assert_reported(r.diags, "glsl-error")->place.file, "shaders/a.fsh");
    glsl_report_link_log(&r.program, STR("error: input `sample_oops' has no match\n"), r.diags);
    assert_int_equal(assert_reported(r.diags, "glsl-link-error")->place.line, 4);
    rewritten_free(&r);
}

static void append_random_code(Text *text, uint64_t *seed, int depth) {
    static const char *const WORDS[] = {"float",
                                        "vec4",
                                        "S",
                                        "a",
                                        "b",
                                        "f",
                                        "main",
                                        "const",
                                        "uniform",
                                        "varying",
                                        "out",
                                        "layout",
                                        "struct",
                                        "sample",
                                        "if",
                                        "else",
                                        "for",
                                        "do",
                                        "while",
                                        "return",
                                        "case",
                                        "=",
                                        ";",
                                        ";",
                                        ",",
                                        ".",
                                        "*",
                                        "1",
                                        "xyz",
                                        "length",
                                        ":",
                                        "float a",
                                        "a =",
                                        "gl_FragData",
                                        "gl_Position =",
                                        "ftransform",
                                        "mc_Entity",
                                        "textureOffset",
                                        "gl_TexCoord"};
    for (uint32_t count = test_random(seed, 9); count > 0; count--) {
        uint32_t choice = test_random(seed, COUNT_OF(WORDS) + (depth < 3 ? 12 : 0));
        if (choice < COUNT_OF(WORDS)) {
            text_printf(text, "%s ", WORDS[choice]);
            continue;
        }
        text_append_char(text, "(({["[choice % 4]);
        append_random_code(text, seed, depth + 1);
        text_append_char(text, "))}]"[choice % 4]);
    }
}

TEST(any_code_is_rewritten_or_refused_with_a_reason) {
    uint64_t seed = 2;
    for (int i = 0; i < 500; i++) {
        Text text = {0};
        text_printf(&text, V120);
        for (int part = 0; part < 8; part++) {
            append_random_code(&text, &seed, 0);
            text_printf(&text, part == 3 ? "; void main() {" : part == 7 ? "}" : ";");
        }
        Rewritten r = REWRITE(text.ptr, .fragment = text.ptr);
        assert_int_equal(r.status != STATUS_OK, diags_first_error(r.diags) != NULL);
        assert_int_equal(r.status == STATUS_OK, rewritten_has(&r, SHADER_FRAGMENT, "main"));
        rewritten_free(&r);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_uniforms_that_main_depends_on_are_listed),
        cmocka_unit_test(comments_and_blank_lines_do_not_change_the_text),
        cmocka_unit_test(the_shape_ignores_only_numbers_that_cannot_break_the_build),
        cmocka_unit_test(a_functions_key_follows_the_declarations_that_it_uses_and_not_their_bodies),
        cmocka_unit_test(only_a_plain_transform_leaves_vertices_in_place),
        cmocka_unit_test(a_varying_is_flat_only_if_every_corner_has_the_same_value),
        cmocka_unit_test(traits_tell_what_is_written),
        cmocka_unit_test(the_version_follows_what_the_code_needs),
        cmocka_unit_test(what_cannot_be_rewritten_is_named_and_placed),
        cmocka_unit_test(code_past_a_limit_never_reaches_the_driver),
        cmocka_unit_test(every_vendors_log_leads_to_the_authors_line),
        cmocka_unit_test(a_log_with_no_line_still_names_a_file),
        cmocka_unit_test(any_code_is_rewritten_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
