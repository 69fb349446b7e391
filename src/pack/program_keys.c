// The keys of shaders.properties that name a program.
#include "base/path.h"
#include "pack/expression.h"
#include "pack/keys.h"
#include "pack/scan.h"

// For its numbers only.
#include <glad/gl.h>

static const ProgramKeys NO_KEYS = {.viewport_scale = 1, .indirect_storage = UNASSIGNED};

const ProgramKeys *planner_program_keys(const Planner *planner, const char *name) {
    const ProgramKeys *keys = map_get(&planner->program_keys, str_from(name));
    return keys ? keys : &NO_KEYS;
}

const ProgramKeys *planner_source_keys(const Planner *planner, const ProgramSource *source) {
    return source->library == &planner->pack->own ? planner_program_keys(planner, source->name) : &NO_KEYS;
}

static void check_program_name(const KeyEntry *entry, Str name) {
    str_strip_suffix(&name, "_pre");
    if (!is_program_name(name))
        diag_lint(entry->planner->diags, "key-program-unknown", entry->place, "'%.*s' is not the name of a program%s",
                  STR_ARG(name), program_name_hint(name, &entry->planner->arena));
}

static ProgramKeys *keys_for(const KeyEntry *entry, Str name) {
    Planner *planner = entry->planner;
    check_program_name(entry, name);
    if (!map_get(&planner->program_keys, name))
        map_put(&planner->program_keys, name, arena_copy(&planner->arena, &NO_KEYS, sizeof NO_KEYS));
    return map_get(&planner->program_keys, name);
}

// Switches that are on have been replaced by 1. As in Iris, whatever is not understood is true.
static bool holds(const Planner *planner, const Expression *test) {
    if (test->kind == EXPRESSION_NUMBER)
        return test->number != 0;
    if (test->kind == EXPRESSION_NAME) {
        const Option *option = pack_find_option(planner->pack, test->text);
        return !str_is(option ? str_from(planner->values.values[option->index]) : test->text, "false");
    }
    if (str_is(test->text, "!"))
        return !holds(planner, test->arguments[0]);
    if (str_is(test->text, "&&"))
        return holds(planner, test->arguments[0]) && holds(planner, test->arguments[1]);
    if (str_is(test->text, "||"))
        return holds(planner, test->arguments[0]) || holds(planner, test->arguments[1]);
    return true;
}

const char *read_program_enabled(const KeyEntry *entry) {
    Planner *planner = entry->planner;
    Str path = entry->subject;
    if (!str_strip_suffix(&path, ".enabled"))
        return "a key that ends in .enabled";
    check_program_name(entry, path_name(str_copy(&planner->arena, path)));
    const char *fault;
    const Expression *test = expression_parse(str_from(entry->value), LOGIC_AND_FIRST, &planner->arena, &fault);
    if (test && !holds(planner, test))
        map_put(&planner->disabled_programs, path, path.ptr);
    return test ? NULL : "switches joined by !, && and ||";
}

static bool is_off(const KeyEntry *entry) {
    return str_is_nocase(entry->words[0], "off") || str_is_nocase(entry->words[0], "false");
}

static bool parse_blend(const KeyEntry *entry, PlanBlend *blend) {
    // clang-format off
#define FACTOR(name) {#name, GL_##name}
    // clang-format on
    static const NamedValue FACTORS[] = {FACTOR(ZERO),
                                         FACTOR(ONE),
                                         FACTOR(SRC_COLOR),
                                         FACTOR(ONE_MINUS_SRC_COLOR),
                                         FACTOR(DST_COLOR),
                                         FACTOR(ONE_MINUS_DST_COLOR),
                                         FACTOR(SRC_ALPHA),
                                         FACTOR(ONE_MINUS_SRC_ALPHA),
                                         FACTOR(DST_ALPHA),
                                         FACTOR(ONE_MINUS_DST_ALPHA),
                                         FACTOR(SRC_ALPHA_SATURATE),
                                         {0}};
    if (is_off(entry)) {
        *blend = (PlanBlend){.mode = BLEND_OFF};
        return true;
    }
    if (entry->word_count != 2 && entry->word_count != 4)
        return false;
    GlEnum factors[4];
    for (int i = 0; i < 4; i++)
        if (!parse_named(entry->words[i % entry->word_count], FACTORS, &factors[i]))
            return false;
    *blend = (PlanBlend){BLEND_ON, factors[0], factors[1], factors[2], factors[3]};
    return true;
}

const char *read_blend(const KeyEntry *entry) {
    Str program, buffer_name;
    bool per_buffer = str_cut(entry->subject, '.', &program, &buffer_name);
    int buffer = buffer_from_name(buffer_name);
    if (per_buffer && buffer < 0)
        return "the name of a colour buffer after that of the program";
    ProgramKeys *keys = keys_for(entry, program);
    return parse_blend(entry, per_buffer ? &keys->buffer_blends[buffer] : &keys->blend)
               ? NULL
               : "off, or two or four blend factors";
}

const char *read_alpha_test(const KeyEntry *entry) {
    static const NamedValue TESTS[] = {{"ALWAYS", ALPHA_ALWAYS},   {"GL_ALWAYS", ALPHA_ALWAYS},
                                       {"NEVER", ALPHA_NEVER},     {"LESS", ALPHA_LESS},
                                       {"EQUAL", ALPHA_EQUAL},     {"LEQUAL", ALPHA_LEQUAL},
                                       {"GREATER", ALPHA_GREATER}, {"NOTEQUAL", ALPHA_NOTEQUAL},
                                       {"GEQUAL", ALPHA_GEQUAL},   {0}};
    AlphaTest test = ALPHA_ALWAYS;
    float reference = 0;
    if (!is_off(entry) && !(parse_named(entry->words[0], TESTS, &test) && parse_float(entry->words[1], &reference)))
        return "off, or a comparison and a number, as in GREATER 0.1";
    ProgramKeys *keys = keys_for(entry, entry->subject);
    keys->has_alpha_test = true;
    keys->alpha_test = test;
    keys->alpha_reference = reference;
    return NULL;
}

const char *read_scale(const KeyEntry *entry) {
    enum { LARGEST = 16 };
    float numbers[3] = {0};
    bool valid = entry->word_count == 1 || entry->word_count == 3;
    for (int i = 0; valid && i < entry->word_count; i++)
        valid = parse_float(entry->words[i], &numbers[i]) && numbers[i] >= (i ? -LARGEST : 0) && numbers[i] <= LARGEST;
    if (!valid)
        return "a scale from 0 to 1, then optionally two offsets";
    ProgramKeys *keys = keys_for(entry, entry->subject);
    keys->viewport_scale = numbers[0];
    memcpy(keys->viewport_offset, numbers + 1, sizeof keys->viewport_offset);
    return NULL;
}

const char *read_flip(const KeyEntry *entry) {
    Str program, buffer_name;
    str_cut(entry->subject, '.', &program, &buffer_name);
    int buffer = buffer_from_name(buffer_name);
    bool flip;
    if (buffer < 0 || !parse_bool(entry->words[0], &flip))
        return "flip.<program>.<buffer>=true or false";
    ProgramKeys *keys = keys_for(entry, program);
    *(flip ? &keys->flip_on : &keys->flip_off) |= BUFFER_BIT(buffer);
    return NULL;
}

const char *read_indirect(const KeyEntry *entry) {
    int index, offset;
    if (!parse_int_between(entry->words[0], 0, STORAGE_LIMIT - 1, &index) ||
        !parse_int_between(entry->words[1], 0, INT32_MAX, &offset) || offset % 4 != 0)
        return "the index of a bufferObject and an offset that is a multiple of 4";
    ProgramKeys *keys = keys_for(entry, entry->subject);
    keys->indirect_storage = index;
    keys->indirect_offset = offset;
    return NULL;
}
