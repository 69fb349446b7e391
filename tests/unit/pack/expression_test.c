#include "base/array.h"
#include "base/os.h"
#include "pack/custom_uniforms.h"
#include "pack/expression.h"
#include "scene/uniform_values.h"
#include "support/test.h"

#include <math.h>

typedef struct {
    Diags *diags;
    CustomUniforms *uniforms;
    CustomState *state;
    Uniforms inputs;
} Run;

static Run start(const CustomDefinition *definitions, size_t count) {
    Run run = {
        diags_create(),
        .inputs = {.frameCounter = 720719, .cameraPosition = {{1, 2, 3}}, .eyeBrightness = {16, 240}, .is_alive = 1}};
    run.inputs.gbufferModelView.raw[3][1] = 7;
    run.uniforms = custom_uniforms_compile(definitions, count, run.diags);
    run.state = custom_state_create(run.uniforms);
    custom_state_advance(run.state, &run.inputs, 0);
    return run;
}

#define START(...) start((CustomDefinition[]){__VA_ARGS__}, COUNT_OF(((CustomDefinition[]){__VA_ARGS__})))

static void finish(Run *run) {
    custom_state_destroy(run->state);
    custom_uniforms_destroy(run->uniforms);
    diags_destroy(run->diags);
}

static const CustomValue *value_of(const Run *run, const char *name) {
    size_t count;
    const CustomValue *values = custom_state_values(run->state, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(values[i].name, name) == 0)
            return &values[i];
    return NULL;
}

TEST(expressions_give_the_values_that_iris_gives) {
    static const struct {
        const char *text;
        double value;
    } CASES[] = {
        {"7/2", 3.5},
        {"-7%3", -1},
        {"fmod(-7,3)", 2},
        {"frac(-0.25)", 0.75},
        {"if(1==1 || 1==0 && 1==0, 1, 0)", 0},
        {"2 + 3 * 4 - 1", 13},
        {"8 - 3 - 2", 3},
        {"1e-1 + .5f + 2.", 2.6},
        {"if(false, 1, 2 > 1, 2, 3)", 2},
        {"if(in(3, 1, 2, 3) && between(1, 1, 2), 1, 0)", 1},
        {"if(equals(1, 1.05, 0.1), 1, 0)", 1},
        {"if(1 != 2 && !(1 ≥ 2), 1, 0)", 1},
        {"if(vec2(1, 2) != vec2(1, 3), 1, 0)", 1},
        {"min(3, 1, 2) + max(3, 5, 4)", 6},
        {"clamp(5, 0, 2)", 2},
        {"mix(2, 4, 0.25)", 2.5},
        {"lerp(0.25, 2, 4)", 2.5},
        {"edge(1, 1) + edge(2, 1)", 1},
        {"round(-1.5) + floor(1.9) + ceil(1.1)", 2},
        {"signum(-3) * abs(-2)", -2},
        {"log(2, 8) + log2(4) + exp2(1) + exp10(1) + pow(2, 3)", 25},
        {"todeg(atan(1, 0))", 90},
        {"sin(torad(30))", 0.5},
        {"print(0, 60, 4)", 4},
        {"cameraPosition.y + cameraPosition.b + eyeBrightness.1", 245},
        {"gbufferModelView.3.1", 7},
        {"(cameraPosition * 2 + vec3(1, 1, 1)).z", 7},
        {"if(is_alive, 1, 0);", 1},
        {"frameCounter * 1001 % 16", 7},
        {"2 # why", 2},
        {"2 // why", 2},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Run run = START({"x", UNIFORM_FLOAT, CASES[i].text});
        assert_clean(run.diags);
        if (fabs(value_of(&run, "x")->value.floats[0] - CASES[i].value) > 1e-5)
            fail_msg("%s gave %f", CASES[i].text, value_of(&run, "x")->value.floats[0]);
        finish(&run);
    }
}

TEST(values_take_their_declared_types) {
    Run run = START({"i", UNIFORM_INT, "-7 / 2"}, {"b", UNIFORM_BOOL, "i < 0"},
                    {"v", UNIFORM_VEC3, "cameraPosition / 2"}, {"undefined", UNIFORM_INT, "1 % 0"});
    assert_int_equal(value_of(&run, "i")->value.ints[0], -3);
    assert_int_equal(value_of(&run, "b")->value.ints[0], 1);
    assert_near(value_of(&run, "v")->value.floats[2], 1.5, 0);
    assert_int_equal(value_of(&run, "undefined")->value.ints[0], 0);
    finish(&run);
}

TEST(smooth_starts_settled_and_takes_half_lives_in_tenths_of_a_second) {
    Run run = START({"both", UNIFORM_FLOAT, "smooth(1, rainStrength, 4, 4)"},
                    {"no_id", UNIFORM_FLOAT, "smooth(rainStrength, 10, 0)"},
                    {"settled", UNIFORM_FLOAT, "smooth(2, cameraPosition.z, 50)"});
    assert_near(value_of(&run, "settled")->value.floats[0], 3, 0);
    run.inputs.rainStrength = 1;
    custom_state_advance(run.state, &run.inputs, 1);
    assert_near(value_of(&run, "both")->value.floats[0], 0.8232233, 1e-6);
    assert_near(value_of(&run, "no_id")->value.floats[0], 0.5, 1e-6);
    run.inputs.rainStrength = 0;
    custom_state_advance(run.state, &run.inputs, 0.01f);
    assert_near(value_of(&run, "no_id")->value.floats[0], 0, 0);
    finish(&run);
}

TEST(references_may_point_forward_and_carry_animation) {
    Run run =
        START({"a", UNIFORM_FLOAT, "b + 1"}, {"b", UNIFORM_INT, "frameCounter % 2"}, {"still", UNIFORM_FLOAT, "far"},
              {"eyeBrightness", UNIFORM_FLOAT, "eyeBrightness.x / 16"}, {"dice", UNIFORM_FLOAT, "random(2, 3)"});
    assert_clean(run.diags);
    assert_near(value_of(&run, "a")->value.floats[0], 2, 0);
    assert_near(value_of(&run, "eyeBrightness")->value.floats[0], 1, 0);
    assert_near(value_of(&run, "dice")->value.floats[0], 2.5, 0.5);
    assert_true(value_of(&run, "a")->animates && value_of(&run, "dice")->animates &&
                !value_of(&run, "still")->animates);
    finish(&run);
}

TEST(a_broken_entry_gets_one_warning_and_takes_only_its_dependants_along) {
    static const char *const BROKEN[] = {"in(biome, BIOME_NOWHERE)",
                                         "1 +",
                                         "sine(1)",
                                         "pow(1)",
                                         "user",
                                         "entityId",
                                         "true",
                                         "cameraPosition",
                                         "cameraPosition.w",
                                         "gbufferModelView",
                                         "if(1, 2, 3)",
                                         "if(true, 1, false, 2)",
                                         "(vec2(1, 2) + cameraPosition).x",
                                         "",
                                         "1.2.3"};
    for (size_t i = 0; i < COUNT_OF(BROKEN); i++) {
        Run run = START({"broken", UNIFORM_FLOAT, BROKEN[i]}, {"user", UNIFORM_FLOAT, "broken"},
                        {"other", UNIFORM_FLOAT, "1"});
        assert_reported(run.diags, "expression-invalid");
        assert_int_equal(diags_count(run.diags), 1);
        assert_true(!value_of(&run, "broken") && !value_of(&run, "user") && value_of(&run, "other"));
        finish(&run);
    }
}

TEST(depth_is_limited) {
    static const char *const PIECES[] = {"(", "-", "1+", "abs("};
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        Text text = {0};
        for (int n = 0; n < 100000; n++)
            text_append(&text, str_from(PIECES[i]));
        text_append_char(&text, '1');
        Run run = START({"x", UNIFORM_FLOAT, text.ptr});
        assert_reported(run.diags, "expression-invalid");
        finish(&run);
        text_free(&text);
    }
}

TEST(any_text_gives_a_value_or_a_warning) {
    static const char *const PIECES[] = {
        "1", "2.5", "x", "far", "cameraPosition", ".x",    "+",       "-",    "%", "<", "&&", "!",
        "(", ")",   ",", "if(", "smooth(",        "vec2(", "random(", "true", " "};
    uint64_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 5000; round++) {
        Text text = {0};
        for (uint32_t n = 1 + test_random(&seed, 6); n > 0; n--)
            text_append(&text, str_from(PIECES[test_random(&seed, COUNT_OF(PIECES))]));
        Run run = START({"x", UNIFORM_FLOAT, text.ptr});
        assert_int_equal(diags_count(run.diags), value_of(&run, "x") == NULL);
        accepted += value_of(&run, "x") != NULL;
        finish(&run);
        text_free(&text);
    }
    assert_true(accepted > 100);
}

static bool same_tree(const Expression *a, const Expression *b) {
    bool same = a && b && a->kind == b->kind && str_equal(a->text, b->text) && a->argument_count == b->argument_count;
    for (int i = 0; same && i < a->argument_count; i++)
        same = same_tree(a->arguments[i], b->arguments[i]);
    return same;
}

// A line is one expression, or two equivalent ones around a semicolon.
static void check_iris_cases(const char *name, bool parses) {
    Arena arena = {0};
    const char *folder = external_path(&arena, "VOXSHADE_TEST_IRIS", "common/src/disabledTest/resources");
    Diags *diags = diags_create();
    Text text = {0};
    assert_true(os_read_file(arena_printf(&arena, "%s/%s", folder, name), &text, diags));
    for (Str rest = text_str(&text), line, first, second; str_next_line(&rest, &line);) {
        const char *fault;
        bool is_pair = str_cut(line, ';', &first, &second);
        const Expression *tree = expression_parse(first, LOGIC_ONE_LEVEL, &arena, &fault);
        if ((tree != NULL) != parses ||
            (is_pair && !same_tree(tree, expression_parse(second, LOGIC_ONE_LEVEL, &arena, &fault))))
            fail_msg("%s: %.*s", name, STR_ARG(line));
    }
    text_free(&text);
    diags_destroy(diags);
    arena_free(&arena);
}

TEST(the_cases_of_iris_hold) {
    check_iris_cases("shouldBeAbleToBeParsed.csv", true);
    check_iris_cases("shouldNotBeAbleToBeParsed.csv", false);
    check_iris_cases("fullyEquivalent.csv", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_give_the_values_that_iris_gives),
        cmocka_unit_test(values_take_their_declared_types),
        cmocka_unit_test(smooth_starts_settled_and_takes_half_lives_in_tenths_of_a_second),
        cmocka_unit_test(references_may_point_forward_and_carry_animation),
        cmocka_unit_test(a_broken_entry_gets_one_warning_and_takes_only_its_dependants_along),
        cmocka_unit_test(depth_is_limited),
        cmocka_unit_test(any_text_gives_a_value_or_a_warning),
        cmocka_unit_test(the_cases_of_iris_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
