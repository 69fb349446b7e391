// Makes the stages of a program agree on their varyings and uniforms.
#include "glsl/draft.h"

#include "base/array.h"

static void set_interpolation(Declaration *varying, unsigned qualifiers) {
    varying->qualifiers =
        (varying->qualifiers & ~(unsigned)QUALIFIERS_INTERPOLATION) | (qualifiers & QUALIFIERS_INTERPOLATION);
}

static const char *name_in_stage(const Draft *draft, const Declaration *variable) {
    return arena_printf(draft->arena, RENAMED_PREFIX "%d_%s", draft->stage, variable->name->text);
}

// Gives the input a new name, and the producer an output of that name which holds `value` unless the pack assigns it.
static void bridge(Draft *producer, Draft *consumer, Declaration *input, const char *value) {
    input->spelling = name_in_stage(consumer, input);
    int dimensions = declaration_dimensions(&consumer->syntax, input) - (consumer->stage != SHADER_FRAGMENT);
    const char *size = producer->stage == SHADER_TESS_CONTROL ? "[]" : "";
    if (dimensions > 0)
        size = arena_printf(consumer->arena, "[%d]", (int)declaration_element_count(&consumer->syntax, input));
    text_printf(&producer->declarations, "%sout %s %s%s;\n", interpolation_name(input->qualifiers), input->type->text,
                input->spelling, size);
    if (!*size)
        text_printf(input->lent ? &producer->prologue : &producer->epilogue, "%s = %s;\n", input->spelling, value);
}

// An id that is interpolated does not arrive exact, though it is the same at every corner.
static void match_interpolation(Draft *consumer, Declaration *input, Declaration *output) {
    int at = input->name_tokens.first;
    const char *name = input->name->text;
    if (consumer->stage != SHADER_FRAGMENT) {
        set_interpolation(input, output->qualifiers);
    } else if (output->variation == VARIES_BY_BLOCK && !(input->qualifiers & QUALIFIER_FLAT)) {
        set_interpolation(input, QUALIFIER_FLAT);
        if (input->compared) // else the author has allowed for the error
            draft_lint(consumer, "varying-made-flat", at,
                       "`%s` depends only on mc_Entity, and was made flat to keep it exact", name);
    } else if ((input->qualifiers ^ output->qualifiers) & (QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE)) {
        draft_lint(consumer, "varying-interpolation", at,
                   "the stages disagree on how `%s` is interpolated; this one was followed", name);
    }
    set_interpolation(output, input->qualifiers);
}

static bool is_linked_by_name(const Syntax *syntax, const Declaration *input) {
    Span location;
    return !str_starts(symbol_str(input->name), "gl_") && !declaration_layout(syntax, input, "location", &location);
}

static void link_input(Draft *producer, Draft *consumer, Declaration *input) {
    Declaration *output = find_variable(producer, input->name, QUALIFIER_OUT);
    int at = input->name_tokens.first;
    const char *name = input->name->text;
    if (!is_linked_by_name(&consumer->syntax, input))
        return;
    if (input->reach == REACH_USED && !input->lent && (!output || !output->written))
        draft_lint(consumer, output ? "varying-unassigned" : "varying-missing", at,
                   "`%s` is read here but %s by the stage before, so it is zero", name,
                   output ? "never assigned" : "not declared");
    if (!output) {
        if (input->type->word->scalar != SCALAR_NONE)
            bridge(producer, consumer, input, arena_printf(consumer->arena, "%s(0)", input->type->text));
    } else if (output->type != input->type && is_vector_type(output->type) && is_vector_type(input->type) &&
               declaration_dimensions(&producer->syntax, output) == 0) {
        draft_lint(consumer, "varying-type", at, "`%s` is %s here but %s in the stage before, and was converted", name,
                   input->type->text, output->type->text);
        bridge(producer, consumer, input,
               convert_expression(consumer->arena, declaration_spelling(output), output->type, input->type));
    } else {
        match_interpolation(consumer, input, output);
    }
}

// Iris declares the output that an input lacks, so a stage can assign to one that it never declares.
static void lend_input(Draft *producer, Draft *consumer, const Reference *use) {
    bool undeclared = use->kind == REFERENCE_VALUE && !use->target && use->name->word->kind == WORD_NONE;
    Declaration *input = undeclared ? find_variable(consumer, use->name, QUALIFIER_IN) : NULL;
    if (!input || !is_linked_by_name(&consumer->syntax, input))
        return;
    if (!input->lent)
        draft_lint(producer, "undeclared-varying", use->at,
                   "`%s` is declared only by the next stage, and was made an output here", use->name->text);
    input->lent = true;
    draft_edit(producer, use->at)->text = name_in_stage(consumer, input);
}

static void link_varyings(Draft *producer, Draft *consumer) {
    array_each (reference, producer->syntax.references)
        lend_input(producer, consumer, *reference);
    if (producer->stage == SHADER_VERTEX && consumer->stage == SHADER_FRAGMENT)
        trace_variation(&producer->syntax);
    array_each (global, consumer->syntax.globals) {
        Declaration *input = *global;
        if (!is_kept_variable(input, QUALIFIER_IN))
            continue;
        Scalar scalar = input->type->word->scalar;
        if (consumer->stage == SHADER_FRAGMENT && (scalar == SCALAR_INT || scalar == SCALAR_UINT) &&
            !(input->qualifiers & QUALIFIER_FLAT)) {
            set_interpolation(input, QUALIFIER_FLAT);
            draft_lint(consumer, "integer-not-flat", input->name_tokens.first,
                       "the integer `%s` must be flat, and was made so", input->name->text);
        }
        link_input(producer, consumer, input);
    }
}

// A uniform with a different type in each stage becomes two.
static void link_uniforms(const Draft *earlier, Draft *later) {
    array_each (global, later->syntax.globals) {
        Declaration *uniform = *global;
        const Declaration *other = is_kept_variable(uniform, QUALIFIER_UNIFORM)
                                       ? find_variable(earlier, uniform->name, QUALIFIER_UNIFORM)
                                       : NULL;
        if (!other || other->type == uniform->type)
            continue;
        uniform->spelling = name_in_stage(later, uniform);
        draft_lint(later, "uniform-type-conflict", uniform->name_tokens.first,
                   "`%s` is %s here but %s in an earlier stage, so the two were kept apart", uniform->name->text,
                   uniform->type->text, other->type->text);
    }
}

void link_stages(Draft *drafts, int count) {
    for (int i = 1; i < count; i++) {
        link_varyings(&drafts[i - 1], &drafts[i]);
        for (int earlier = 0; earlier < i; earlier++)
            link_uniforms(&drafts[earlier], &drafts[i]);
    }
}
