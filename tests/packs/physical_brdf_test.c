// Runs the physical pack's own material code on the driver, against values worked out here in double precision.
#include "support/studio.h"

#include "base/os.h"

#include <math.h>

// A picture of SIDE x SIDE pixels is a grid of STEPS roughnesses, view angles, light angles and azimuths.
enum { STEPS = 8, SIDE = STEPS * STEPS };

static const char GRID[] =
    "#include \"/lib/material.glsl\"\n"
    "/*\n"
    "const int colortex2Format = RGBA32F;\n"
    "const int colortex3Format = RGBA32F;\n"
    "*/\n"
    "/* RENDERTARGETS: 2,3 */\n"
    "layout(location = 0) out vec4 first;\n"
    "layout(location = 1) out vec4 second;\n"
    "const vec3 N = vec3(0, 0, 1);\n"
    "vec3 toward(float cosine, float azimuth) { return vec3(onCircle(azimuth) * sqrt(1 - cosine * cosine), cosine); }\n"
    "void main() {\n"
    "    int x = int(gl_FragCoord.x), y = 63 - int(gl_FragCoord.y);\n"
    "    float r = 0.125 * (x / 8 + 1), a = r * r;\n"
    "    vec3 V = toward(0.02 + 0.135 * (x % 8), 0), L = toward(0.03 + 0.135 * (y / 8), PI * (y % 8) / 7);\n"
    "    vec3 H = normalize(L + V);\n"
    "    first = second = vec4(0);\n";

typedef struct {
    double r, a, NdotL, NdotV, NdotH, LdotH;
} Angles;

static Angles angles_at(int x, int y) {
    int roughness_step = x / STEPS, light_step = y / STEPS;
    double r = 0.125 * (roughness_step + 1), v = 0.02 + 0.135 * (x % STEPS), l = 0.03 + 0.135 * light_step;
    double LdotV = l * v + sqrt((1 - l * l) * (1 - v * v)) * cos(M_PI * (y % STEPS) / 7), length = sqrt(2 + 2 * LdotV);
    return (Angles){r, r * r, l, v, (l + v) / length, (1 + LdotV) / length};
}

static double disney(Angles g) {
    double f90 = 0.5 + 2 * g.r * g.LdotH * g.LdotH;
    return (1 + (f90 - 1) * pow(1 - g.NdotL, 5)) * (1 + (f90 - 1) * pow(1 - g.NdotV, 5)) / M_PI;
}

static double ggx(Angles g) {
    return g.a * g.a / (M_PI * pow(g.NdotH * g.NdotH * (g.a * g.a - 1) + 1, 2));
}

static double smith(Angles g) {
    return 0.5 / (g.NdotL * (g.NdotV * (1 - g.a) + g.a) + g.NdotV * (g.NdotL * (1 - g.a) + g.a));
}

static double schlick(double f0, double cosine) {
    return f0 + (1 - f0) * pow(1 - cosine, 5);
}

static double whole_brdf(Angles g, double diffuse, double f0) {
    return diffuse * disney(g) * (1 - schlick(f0, g.NdotL)) * (1 - schlick(f0, g.NdotV)) +
           ggx(g) * smith(g) * schlick(f0, g.LdotH);
}

typedef struct {
    FloatImage first, second;
} Results;

// Runs GLSL statements at each point of the grid, with the pack's files beside them.
static Results evaluate(Studio *studio, const char *statements) {
    static const char *const FILES[] = {"lib/material.glsl", "lib/brdf.glsl", "lib/math.glsl", "lib/settings.glsl"};
    Arena *arena = &studio->scratch.arena;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Text text = {0};
        const char *path = arena_printf(arena, VOXSHADE_SOURCE_DIR "/shaders/physical/shaders/%s", FILES[i]);
        assert_true(os_read_file(path, &text, studio->diags));
        studio_file(studio, FILES[i], text.ptr);
        text_free(&text);
    }
    studio_pass(studio, "composite", arena_printf(arena, "%s%s\n}", GRID, statements));
    studio_shoot(studio);
    Results results;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, "colortex2", &results.first));
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, "colortex3", &results.second));
    return results;
}

static void results_free(Results *results) {
    float_image_free(&results->first);
    float_image_free(&results->second);
}

#define each_point(x, y)                                                                                               \
    for (int(y) = 0; (y) < SIDE; (y)++)                                                                                \
        for (int(x) = 0; (x) < SIDE; (x)++)

// Single precision leaves 0.1% at the peak of the narrowest lobe.
#define assert_close(actual, expected) assert_near((actual), (expected), 0.002 * (expected) + 1e-7)

STUDIO_TEST(each_term_follows_its_formula) {
    Results results =
        evaluate(studio, "first = vec4(diffuseDisney(L.z, V.z, dot(L, H), r), distributionGgx(H.z, a),"
                         "    visibilitySmith(L.z, V.z, a), fresnelSchlick(vec3(0.04), dot(L, H)).x);"
                         "second.rgb = brdf(Reflectance(vec3(0.8, 0, 1), vec3(0.04, 0.9, 0), r), N, L, V);");
    each_point(x, y) {
        Angles g = angles_at(x, y);
        const float *terms = float_image_at(&results.first, x, y), *whole = float_image_at(&results.second, x, y);
        assert_close(terms[0], disney(g));
        assert_close(terms[1], ggx(g));
        assert_close(terms[2], smith(g));
        assert_close(terms[3], schlick(0.04, g.LdotH));
        assert_close(whole[0], whole_brdf(g, 0.8, 0.04));
        assert_close(whole[1], whole_brdf(g, 0, 0.9));
        assert_close(whole[2], whole_brdf(g, 1, 0));
    }
    results_free(&results);
}

// Each row is a ring of the hemisphere. The rings crowd round the normal, where a smooth lobe lies.
STUDIO_TEST(the_distributions_integrate_to_one) {
    Results results =
        evaluate(studio, "a = square(0.125 + 0.875 * x / 63);"
                         "for (int i = 0; i < 16; i++) {"
                         "    float t = (16 * y + i + 0.5) / 1024, cosine = 1 - t * t;"
                         "    first.xy += vec2(distributionGgx(cosine, a), distributionBlinnPhong(cosine, a))"
                         "                * cosine * TAU * 2 * t / 1024;"
                         "}");
    for (int x = 0; x < SIDE; x++) {
        double sums[2] = {0};
        for (int y = 0; y < SIDE; y++)
            for (int i = 0; i < 2; i++)
                sums[i] += float_image_at(&results.first, x, y)[i];
        assert_near(sums[0], 1, 0.005);
        assert_near(sums[1], 1, 0.005);
    }
    results_free(&results);
}

static void assert_both_agree(Studio *studio, const char *statements) {
    Results results = evaluate(studio, statements);
    each_point(x, y) {
        for (int i = 0; i < 3; i++) {
            assert_true(float_image_at(&results.first, x, y)[i] > 0);
            assert_close(float_image_at(&results.first, x, y)[i], float_image_at(&results.second, x, y)[i]);
        }
    }
    results_free(&results);
}

STUDIO_TEST(light_and_eye_can_change_places) {
    assert_both_agree(studio, "Reflectance m = Reflectance(vec3(0.8, 0, 0.3), vec3(0.04, 0.9, 0.4), r);"
                              "first.rgb = brdf(m, N, L, V); second.rgb = brdf(m, N, V, L);");
}

STUDIO_TEST(both_workflows_agree_on_plastic_and_on_metal) {
    assert_both_agree(studio,
                      "vec3 base = vec3(0.9, 0.6, 0.2); bool metal = y % 2 == 0;"
                      "first.rgb = brdf(fromMetallicWorkflow(base, float(metal), 1 - r), N, L, V);"
                      "second.rgb = brdf(fromSpecularWorkflow(metal ? vec3(0) : base, metal ? base : vec3(0.04),"
                      "                                       1 - r), N, L, V);");
}

// Each row adds one ring of light directions, laid out round the mirror direction so that no lobe is missed.
// The four materials are white: with an F0 of 0, 0.04 and 0.5, and a metal.
static const char FURNACE[] = "Reflectance white = fromSpecularWorkflow(vec3(1), vec3(0, 0.04, 0.5), 1 - r);"
                              "Reflectance metal = fromMetallicWorkflow(vec3(1), 1, 1 - r);"
                              "for (int i = 0; i < 4 * 128; i++) {"
                              "    float t = (4 * y + i / 128 + 0.5) / 256;"
                              "    float angle = 0.5 * PI * t * t, step = PI * t / 256;"
                              "    H = vec3(onCircle(PI * (i % 128 + 0.5) / 128) * sin(angle), cos(angle));"
                              "    L = reflect(-V, H);"
                              "    float weight = max(L.z, 0) * 4 * max(dot(V, H), 0) * sin(angle) * step * TAU / 128;"
                              "    first += vec4(brdf(white, N, L, V), brdf(metal, N, L, V).x) * weight;"
                              "    second.x += weight / PI;"
                              "}"
                              "second.yzw = diffuseAlbedo(white, V.z) + specularAlbedo(white, V.z);";

static double column_sum(const FloatImage *image, int x, int channel) {
    double sum = 0;
    for (int y = 0; y < SIDE; y++)
        sum += float_image_at(image, x, y)[channel];
    return sum;
}

STUDIO_TEST(in_a_white_furnace_nothing_returns_more_than_it_receives) {
    Results results = evaluate(studio, FURNACE);
    double most = 0;
    for (int x = 0; x < SIDE; x++) {
        // The same sum for a perfect matte surface shows that the whole hemisphere was counted.
        assert_near(column_sum(&results.second, x, 0), 1, 0.01);
        for (int material = 0; material < 4; material++) {
            assert_true(column_sum(&results.first, x, material) > 0.05);
            most = fmax(most, column_sum(&results.first, x, material));
        }
        for (int material = 1; material < 4; material++)
            assert_near(float_image_at(&results.second, x, 0)[material], 1, 1e-5);
    }
    print_message("the most returned is %.4f\n", most);
    assert_near(most, 1, 0.02);
    results_free(&results);
}

STUDIO_TEST(every_labpbr_code_means_what_the_standard_says) {
    Results results = evaluate(studio, "vec4 codes = vec4((64 * y + x) % 256) / 255;"
                                       "Surface s = Surface(vec3(1, 1, y < 4 ? 1 : 0.5), codes, N, N, vec2(0), 1);"
                                       "Reflectance m = reflectanceOf(s);"
                                       "first = vec4(m.roughness, porosityOf(s), subsurfaceOf(s), emissionOf(s));"
                                       "second = vec4(m.specular, m.diffuse.b);");
    for (int code = 0; code < 256; code++) {
        const float *scalars = float_image_at(&results.first, code % SIDE, code / SIDE);
        const float *colors = float_image_at(&results.second, code % SIDE, code / SIDE + 4);
        assert_near(scalars[0], fmax(1 - code / 255.0, 0.07), 1e-5);
        assert_near(scalars[1], code <= 64 ? code / 64.0 : 0, 1e-5);
        assert_near(scalars[2], code > 64 ? (code - 65) / 190.0 : 0, 1e-5);
        assert_near(scalars[3], code < 255 ? code / 254.0 : 0, 1e-5);
        assert_near(colors[3], code < 230 ? pow(0.5, 2.2) : 0, 1e-4);
        if (code < 230 || code > 237)
            assert_near(colors[2], code < 230 ? code / 255.0 : pow(0.5, 2.2), 1e-4);
    }
    const float *iron = float_image_at(&results.second, 230 % SIDE, 230 / SIDE), *gold = iron + 4;
    assert_true(fabsf(iron[0] - iron[2]) < 0.1f && iron[0] < 0.6f);
    assert_true(gold[0] > 0.9f && gold[2] < 0.4f);
    results_free(&results);
}

STUDIO_TEST(the_blinn_phong_switch_changes_the_lobe) {
    studio_set(studio, "set", "SPECULAR_MODEL=1");
    Results results = evaluate(studio, "first.rgb = brdf(Reflectance(vec3(0), vec3(1), r), N, L, V);");
    each_point(x, y) {
        Angles g = angles_at(x, y);
        double exponent = 2 / (g.a * g.a) - 2, expected = (exponent + 2) / (8 * M_PI) * pow(g.NdotH, exponent);
        assert_near(float_image_at(&results.first, x, y)[0], expected, 0.01 * expected + 1e-6);
    }
    results_free(&results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_term_follows_its_formula),
        cmocka_unit_test(the_distributions_integrate_to_one),
        cmocka_unit_test(light_and_eye_can_change_places),
        cmocka_unit_test(both_workflows_agree_on_plastic_and_on_metal),
        cmocka_unit_test(in_a_white_furnace_nothing_returns_more_than_it_receives),
        cmocka_unit_test(every_labpbr_code_means_what_the_standard_says),
        cmocka_unit_test(the_blinn_phong_switch_changes_the_lobe),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
