#include "support/test.h"

#include "base/array.h"
#include "base/jobs.h"
#include "glsl/unit.h"

typedef struct {
    GlslLexicon *lexicon;
    GlslSource **sources;
    GlslUnit *unit;
    Diags *diags;
    Text text;
} Run;

static const GlslSource *open_any_case(void *context, const char *path) {
    const Run *run = context;
    array_each (source, run->sources)
        if (str_is_nocase(str_from(glsl_source_path(*source)), path))
            return *source;
    return NULL;
}

// The entry is shaders/a.fsh. `files` holds pairs of path and text, and ends with NULL.
static Run run_bytes(Str entry, const char *const *files) {
    Run run = {glsl_lexicon_create(), .diags = diags_create()};
    arrput(run.sources, glsl_source_create(run.lexicon, "shaders/a.fsh", entry));
    for (; files && *files; files += 2)
        arrput(run.sources, glsl_source_create(run.lexicon, files[0], str_from(files[1])));
    run.unit = glsl_preprocess(&(GlslPreprocessParams){run.sources[0], NULL, open_any_case, &run}, run.diags);
    if (run.unit->token_count < 10000)
        tokens_spell((TokenRange){run.unit->tokens, run.unit->tokens + run.unit->token_count}, &run.text);
    return run;
}

#define RUN(entry, ...) run_bytes(str_from(entry), (const char *[]){__VA_ARGS__ __VA_OPT__(, ) NULL})

static void finish(Run *run) {
    glsl_unit_destroy(run->unit);
    array_each (source, run->sources)
        glsl_source_destroy(*source);
    arrfree(run->sources);
    glsl_lexicon_destroy(run->lexicon);
    diags_destroy(run->diags);
    text_free(&run->text);
}

typedef struct {
    const char *source, *expected, *reported;
} Case;

static void check_cases(const Case *cases, size_t count) {
    for (const Case *c = cases; c < cases + count; c++) {
        Run run = RUN(c->source);
        assert_str(text_str(&run.text), c->expected);
        if (c->reported)
            assert_reported(run.diags, c->reported);
        else
            assert_int_equal(diags_count(run.diags), 0);
        assert_false(run.unit->failed);
        finish(&run);
    }
}

TEST(macros_follow_the_rules_of_c) {
    static const Case CASES[] = {
        {"#define A 1\nA + A", "1 + 1"},
        {"#define A A + B\n#define B A\nA", "A + A"},
        {"#define F(x, y) x * y\nF((1, 2), G(3, 4))", "(1, 2) * G(3, 4)"},
        {"#define F(x) [x]\nF(F(1)) F", "[[1]] F"},
        {"#define F (x) x\nF(1)", "(x) x(1)"},
        {"#define F() 1\nF ( )", "1"},
        {"#define G F\n#define F(x) x\nG(2)", "2"},
        {"#define J(a, b) a##b\n#define N 3\nJ(tex, N) J(tex, 3) J(, x) y J(x,)", "texN tex3 x y x"},
        {"#define J(a, b) a ## b\n#define K(a, b) J(a, b)\n#define N 3\nK(tex, N)", "tex3"},
        {"#define V(f, ...) f(__VA_ARGS__)\nV(max, 1, 2)", "max(1, 2)"},
        {"#define N -1\n-N", "- -1"},
        {"#define E\nx E y", "x y"},
        {"#define A 1\n#undef A\nA", "A"},
        {"#define A 1 // [1 2]\n#define B /* two\nlines */ 2\nA B", "1 2"},
        {"#define F(x) x\nF(1\n#ifdef A\n+ 2\n#else\n+ 3\n#endif\n)", "1 + 3"},
        {"#define LONG 1 \\\r\n + 2\r\nLO\\\nNG", "1 + 2"},
        {"#define A 1\n#define A 1\nA", "1"},
        {"#define A 1\n#define A 2\nA", "2", "macro-redefined"},
        {"#version 150\n__VERSION__", "150"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(conditions_choose_one_branch) {
    static const Case CASES[] = {
        {"#if 1 + 2 * 3 == 7 && !(4 >> 1 != 2) && 0x10 == 020\na\n#endif", "a"},
        {"#if 0\na\n#elif 1\nb\n#elif 1\nc\n#else\nd\n#endif", "b"},
        {"#if 0\n#if 1\na\n#else\nb\n#endif\n#error no\n#else\nc\n#endif", "c"},
        {"#define A\n#if defined A && defined(A) && !defined B\na\n#endif", "a"},
        {"#define A 0\n#define HAS defined(A)\n#if HAS\na\n#endif", "a"},
        {"#if UNKNOWN || (1 ? 0 : 1) || -1 > 0 || 1 / 0\na\n#endif", ""},
        {"#define Q 2.0\n#if Q > 1\na\n#endif", "a"},
        {"#if 0.05 == -1 || !(0.5 < 1)\na\n#endif", ""},
        {"#if 0.25 * 4\na\n#endif", "", "if-fraction"},
        {"#if 1.5 > 1\na\n#else\nb\n#endif", "b", "if-fraction"},
        {"  #  ifndef A // why\na\n  #  endif", "a"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(sloppy_directives_warn_and_carry_on) {
    static const Case CASES[] = {
        {"a\n#endif\nb", "a b", "directive-stray"},
        {"#ifdef\na\n#endif", "a", "ifdef-nameless"},
        {"#if\na\n#else\nb\n#endif", "b", "if-empty"},
        {"#define A\n#ifdef A && B\na\n#endif", "a", "directive-extra-tokens"},
        {"#if 0\na\n#else if 0\nb\n#endif", "b", "directive-extra-tokens"},
        {"#if 1 +\na\n#endif", "a", "if-malformed"},
        {"#if !defined(A) && !defied(B) && C\na\n#endif", "a", "if-malformed"},
        {"#if 1\na", "a", "if-unclosed"},
        {"#elseif A\na", "a", "directive-unknown"},
        {"#define\na", "a", "directive-malformed"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(bytes_that_editors_add_change_nothing) {
    Run run = run_bytes(STR("\xef\xbb\xbf#define A 1\r\nA\0 \r// \xe5\xb0\x8f\rb"), NULL);
    assert_str(text_str(&run.text), "1 b");
    assert_int_equal(run.unit->tokens[1].line, 4);
    finish(&run);
}

TEST(directives_in_comments_do_not_count_but_the_comments_are_kept) {
    Run run = RUN("/*\n#define PC 1\nconst int colortex0Format = RGBA16F;\n*/\n"
                  "#ifdef PC\n/* DRAWBUFFERS:1 */\n#else\n#if 1\n/* DRAWBUFFERS:02 */\n#endif\n#endif\n"
                  "#define SIZE 512\n  const int shadowMapResolution = SIZE; int other; // note\n");
    size_t count;
    const GlslRemark *remarks = glsl_unit_remarks(run.unit, &count);
    assert_int_equal(count, 4);
    assert_str(remarks[0].text, "/*\n#define PC 1\nconst int colortex0Format = RGBA16F;\n*/");
    assert_str(remarks[1].text, "/* DRAWBUFFERS:02 */");
    assert_int_equal(remarks[1].place.line, 9);
    assert_int_equal(remarks[2].kind, REMARK_CONST);
    assert_str(remarks[2].text, "const int shadowMapResolution = 512;");
    assert_int_equal(remarks[2].place.line, 13);
    assert_str(remarks[3].text, "// note");
    finish(&run);
}

TEST(includes_are_absolute_or_relative) {
    Run run =
        RUN("#include \"/lib/b.glsl\" // why\n#include \"../shaders//lib/c.glsl\"\n#if 0\n#include \"gone\"\n#endif",
            "shaders/lib/b.glsl", "b\n#include \"c.glsl\n#include c.glsl\"", "shaders/lib/c.glsl", "c");
    assert_str(text_str(&run.text), "b c c c");
    assert_clean(run.diags);
    size_t count;
    const GlslInclude *includes = glsl_source_includes(run.sources[0], &count);
    assert_int_equal(count, 3);
    assert_string_equal(includes[2].path, "shaders/gone");
    finish(&run);
}

TEST(an_include_in_the_wrong_case_loads_and_names_the_real_spelling) {
    Run run = RUN("\n#include \"/Lib/B.glsl\"", "shaders/lib/b.glsl", "b");
    const Diag *diag = assert_reported(run.diags, "include-case");
    assert_int_equal(diag->place.line, 2);
    assert_non_null(strstr(diag->message, "shaders/lib/b.glsl"));
    assert_str(text_str(&run.text), "b");
    finish(&run);
}

TEST(a_missing_include_is_placed_with_its_chain) {
    Run run = RUN("#include \"b.glsl\"", "shaders/b.glsl", "\n\n#include \"../../etc/passwd\"");
    const Diag *diag = assert_reported(run.diags, "include-missing");
    assert_string_equal(diag->place.file, "shaders/b.glsl");
    assert_int_equal(diag->place.line, 3);
    assert_non_null(strstr(diag->detail, "shaders/a.fsh:1"));
    assert_true(run.unit->failed);
    finish(&run);
}

static void check_refused(const char *source, const char *id) {
    Run run = RUN(source);
    assert_reported(run.diags, id);
    assert_true(run.unit->failed);
    finish(&run);
}

TEST(faults_and_runaways_are_refused) {
    check_refused("#error no", "error-directive");
    check_refused("#version core", "directive-malformed");
    check_refused("#define F(a, b) a\nF(1)", "macro-arguments");
    check_refused("#define F(a) a\nF(1", "macro-arguments");
    check_refused("#include \"a.fsh\"\n#include \"a.fsh\"", "include-too-deep");

    Text bomb = {0};
    text_printf(&bomb, "#define M0 x x x x x x x x x x x x x x x x\n");
    for (int i = 1; i < 40; i++)
        text_printf(&bomb, "#define M%d M%d M%d\n", i, i - 1, i - 1);
    text_printf(&bomb, "M39");
    check_refused(bomb.ptr, "expansion-too-large");
    bomb.len = 0;
    text_printf(&bomb, "#define F(x) x\n");
    for (int i = 0; i < 2000; i++)
        text_printf(&bomb, i < 1000 ? "F(" : ")");
    check_refused(bomb.ptr, "expansion-too-large");
    text_free(&bomb);
}

TEST(a_unit_tells_which_names_it_depends_on) {
    Run run = RUN("#define A 1\n#define B A\n#define C 2\n#define D 3\n#if B\nC\n#else\nD\n#endif\n#ifdef E\n#endif");
    assert_int_equal(glsl_unit_name_use(run.unit, STR("A")), NAME_IN_CONDITION);
    assert_int_equal(glsl_unit_name_use(run.unit, STR("C")), NAME_IN_CODE);
    assert_int_equal(glsl_unit_name_use(run.unit, STR("D")), NAME_UNUSED);
    assert_int_equal(glsl_unit_name_use(run.unit, STR("E")), NAME_IN_CONDITION);
    assert_int_equal(glsl_unit_name_use(run.unit, STR("never_seen")), NAME_UNUSED);
    finish(&run);
}

TEST(a_unit_tells_which_values_would_take_other_branches) {
    Run run = RUN("#define Q -1\n#define TWICE (Q * 2)\n#define N 1\n#define F(x) x\n#if TWICE > 6 || Q == "
                  "0\n#endif\n#if F(N)\n#endif");
    assert_true(glsl_unit_keeps_branches(run.unit, STR("Q"), STR("3")));
    assert_true(glsl_unit_keeps_branches(run.unit, STR("Q"), STR("-8")));
    assert_false(glsl_unit_keeps_branches(run.unit, STR("Q"), STR("4")));
    assert_false(glsl_unit_keeps_branches(run.unit, STR("Q"), STR("0")));
    assert_false(glsl_unit_keeps_branches(run.unit, STR("N"), STR("0")));
    assert_true(glsl_unit_keeps_branches(run.unit, STR("UNUSED"), STR("0")));
    finish(&run);
}

TEST(properties_keep_a_continued_list_across_conditionals) {
    Arena arena = {0};
    Diags *diags = diags_create();
    GlslLexicon *lexicon = glsl_lexicon_create();
    GlslSource *macros = glsl_source_create(
        lexicon, "macros", STR("#define MC_VERSION 12101\n#define SCALE 0.5\n#define ON\n#define block\n#define size"));
    Str text = STR("# if you read this, it's a comment\r\n"
                   "block.1 = stone \\\n#if MC_VERSION < 11300 // old\n  grass \\\n#else\n\n  short_grass \\\n#endif\n"
                   "  minecraft:fern:half=upper\n#include this too\nsize = SCALE ON 1e-3 http://a/*b");
    GlslProperties result = glsl_preprocess_properties(macros, "block.properties", text, &arena, diags);
    assert_str(result.text,
               "block.1 = stone \\\nshort_grass \\\nminecraft:fern:half=upper\nsize = 0.5 1 1e-3 http://a/*b\n");
    assert_int_equal(result.line_count, 4);
    assert_memory_equal(result.lines, ((int[]){2, 7, 9, 11}), 4 * sizeof(int));
    assert_int_equal(diags_count(diags), 0);
    glsl_source_destroy(macros);
    glsl_lexicon_destroy(lexicon);
    diags_destroy(diags);
    arena_free(&arena);
}

enum { THREADS = 4, NAMES = 3000 };

typedef struct {
    GlslLexicon *lexicon;
    const Symbol *symbols[THREADS][NAMES];
} Race;

static void intern_names(void *context, size_t thread) {
    Race *race = context;
    for (uint32_t i = 0; i < NAMES; i++) {
        char name[] = {'n', (char)('a' + i % 26), (char)('a' + i / 26 % 26), (char)('a' + i / 676)};
        race->symbols[thread][i] = lexicon_intern(race->lexicon, (Str){name, sizeof name});
    }
}

TEST(threads_intern_to_the_same_symbols) {
    Race race = {glsl_lexicon_create()};
    Jobs *jobs = jobs_create(THREADS);
    jobs_for(jobs, THREADS, intern_names, &race);
    for (int thread = 1; thread < THREADS; thread++)
        assert_memory_equal(race.symbols[0], race.symbols[thread], sizeof race.symbols[0]);
    jobs_destroy(jobs);
    glsl_lexicon_destroy(race.lexicon);
}

TEST(any_text_fails_exactly_when_an_error_is_reported) {
    static const char *const PARTS[] = {"\n#define ", "\n#if ",    "\n#ifdef ",   "\n#else",     "\n#elif ",
                                        "\n#endif",   "\n#undef ", "\n#include ", "\n#version ", "\n#extension ",
                                        "\n#",        "\n",        "A",           "F",           "F(",
                                        "(",          ")",         ",",           " ",           "##",
                                        "...",        "defined",   "1",           "1e",          "/*",
                                        "*/",         "//",        "\\",          "\"",          "?",
                                        "-"};
    uint64_t seed = 1;
    for (int i = 0; i < 400; i++) {
        Text text = {0};
        for (int part = 0; part < 80; part++)
            text_printf(&text, "%s", PARTS[test_random(&seed, COUNT_OF(PARTS))]);
        Run run = RUN(text.ptr);
        assert_int_equal(run.unit->failed, diags_first_error(run.diags) != NULL);
        finish(&run);
        text_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(macros_follow_the_rules_of_c),
        cmocka_unit_test(conditions_choose_one_branch),
        cmocka_unit_test(sloppy_directives_warn_and_carry_on),
        cmocka_unit_test(bytes_that_editors_add_change_nothing),
        cmocka_unit_test(directives_in_comments_do_not_count_but_the_comments_are_kept),
        cmocka_unit_test(includes_are_absolute_or_relative),
        cmocka_unit_test(an_include_in_the_wrong_case_loads_and_names_the_real_spelling),
        cmocka_unit_test(a_missing_include_is_placed_with_its_chain),
        cmocka_unit_test(faults_and_runaways_are_refused),
        cmocka_unit_test(a_unit_tells_which_names_it_depends_on),
        cmocka_unit_test(a_unit_tells_which_values_would_take_other_branches),
        cmocka_unit_test(properties_keep_a_continued_list_across_conditionals),
        cmocka_unit_test(threads_intern_to_the_same_symbols),
        cmocka_unit_test(any_text_fails_exactly_when_an_error_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
