// Gives fragment outputs their locations, starts outputs at zero, and adds the alpha test.
#include "glsl/draft.h"

#include "base/array.h"

enum { ALL_OUTPUTS = (1 << OUTPUT_LIMIT) - 1 };

static const char *const ALPHA_OPERATORS[] = {
    [ALPHA_LESS] = "<",    [ALPHA_EQUAL] = "==",    [ALPHA_LEQUAL] = "<=",
    [ALPHA_GREATER] = ">", [ALPHA_NOTEQUAL] = "!=", [ALPHA_GEQUAL] = ">=",
};

static bool is_legacy_output(const Reference *reference) {
    return reference->kind == REFERENCE_VALUE && reference->name->word->kind == WORD_LEGACY_OUTPUT;
}

// -1 if only run time knows.
static int legacy_output_index(Syntax *syntax, const Reference *reference) {
    if (symbol_is(reference->name, "gl_FragColor"))
        return 0;
    int open = reference->at + 1;
    Constant index =
        mark_at(syntax, open) == '[' ? syntax_evaluate(syntax, syntax_inside(syntax, open)) : (Constant){0};
    return index.valid && index.value >= 0 && index.value < OUTPUT_LIMIT ? (int)index.value : -1;
}

static void add_alpha_test(Draft *draft, const char *output) {
    const GlslRewriteParams *params = draft->params;
    if (params->alpha_test == ALPHA_ALWAYS)
        return;
    if (params->alpha_test != ALPHA_NEVER)
        text_printf(&draft->epilogue, "if (!(%s.a %s %#.7g)) ", output, ALPHA_OPERATORS[params->alpha_test],
                    (double)params->alpha_reference);
    text_printf(&draft->epilogue, "discard;\n");
    draft->traits->discards = true;
}

static const char *legacy_output_name(Draft *draft, int index, bool as_array) {
    return arena_printf(draft->arena, as_array ? "vx_FragData[%d]" : "vx_FragData%d", index);
}

// Returns the locations taken.
static unsigned translate_legacy_outputs(Draft *draft) {
    Syntax *syntax = &draft->syntax;
    unsigned locations = 0;
    bool as_array = false;
    array_each (reference, syntax->references) {
        int index = is_legacy_output(*reference) ? legacy_output_index(syntax, *reference) : OUTPUT_LIMIT;
        as_array |= index < 0;
        locations |= index < 0 ? ALL_OUTPUTS : (1u << index) & ALL_OUTPUTS;
    }
    array_each (reference, syntax->references) {
        if (!is_legacy_output(*reference))
            continue;
        int at = (*reference)->at;
        int index = legacy_output_index(syntax, *reference);
        draft_edit(draft, at)->text = index < 0 ? "vx_FragData" : legacy_output_name(draft, index, as_array);
        if (index >= 0 && symbol_is((*reference)->name, "gl_FragData"))
            draft_drop(draft, (Span){at + 1, syntax_skip(syntax, at + 1)});
    }
    if (as_array)
        text_printf(&draft->declarations, "layout(location = 0) out vec4 vx_FragData[%d];\n", OUTPUT_LIMIT);
    for (int i = 0; i < OUTPUT_LIMIT; i++) {
        if (!(locations >> i & 1))
            continue;
        if (!as_array)
            text_printf(&draft->declarations, "layout(location = %d) out vec4 vx_FragData%d;\n", i, i);
        text_printf(&draft->prologue, "%s = vec4(0.0);\n", legacy_output_name(draft, i, as_array));
    }
    if (locations & 1)
        add_alpha_test(draft, legacy_output_name(draft, 0, as_array));
    return locations;
}

static unsigned location_bits(Syntax *syntax, const Declaration *output, int location) {
    int64_t count = declaration_element_count(syntax, output);
    if (location < 0 || count == 0 || location + count > OUTPUT_LIMIT)
        return ALL_OUTPUTS;
    return ((1u << count) - 1) << location;
}

// Where an output with no layout goes: outColorN to N, and the others to the first free places.
static int implied_location(const Declaration *output, unsigned taken) {
    Str digits = symbol_str(output->name);
    int64_t number;
    if (str_strip_prefix(&digits, "outColor") && str_to_int(digits, &number) && number < OUTPUT_LIMIT)
        return (int)number;
    return __builtin_ctz(~taken);
}

static bool is_own_output(const Declaration *global) {
    return global->kind == DECLARED_VARIABLE && (global->qualifiers & QUALIFIER_OUT) && !global->omitted &&
           !str_starts(symbol_str(global->name), "gl_");
}

// An output that nothing uses holds its place, and is left out.
static void place_outputs(Draft *draft, unsigned taken, bool with_layout) {
    Syntax *syntax = &draft->syntax;
    array_each (global, syntax->globals) {
        Declaration *output = *global;
        Span value;
        if (!is_own_output(output) || declaration_layout(syntax, output, "location", &value) != with_layout)
            continue;
        int location =
            with_layout ? declaration_layout_number(syntax, output, "location") : implied_location(output, taken);
        unsigned bits = location_bits(syntax, output, location);
        taken |= bits;
        if (output->reach == REACH_USED)
            draft->traits->outputs |= bits;
        output->omitted = output->reach == REACH_NONE;
        output->implied_layout = with_layout ? NULL : arena_printf(draft->arena, "layout(location = %d) ", location);
    }
    if (with_layout)
        place_outputs(draft, taken, false);
}

// Drivers differ in what an output holds until it is assigned.
static void zero_outputs(Draft *draft) {
    array_each (global, draft->syntax.globals) {
        const Declaration *output = *global;
        if (is_own_output(output) && output->reach != REACH_NONE && output->type->word->scalar != SCALAR_NONE &&
            declaration_dimensions(&draft->syntax, output) == 0)
            text_printf(&draft->prologue, "%s = %s(0);\n", declaration_spelling(output), output->type->text);
    }
}

void translate_outputs(Draft *draft) {
    if (draft->stage == SHADER_FRAGMENT) {
        draft->traits->outputs = translate_legacy_outputs(draft);
        place_outputs(draft, draft->traits->outputs, true);
    }
    if (draft->stage == SHADER_FRAGMENT || draft->stage == SHADER_VERTEX)
        zero_outputs(draft);
}
