// Which values are the same at every corner of a face.
#include "glsl/flow.h"

#include "base/array.h"

enum { ROUND_LIMIT = 16 };

static unsigned reference_variation(const Reference *reference) {
    const Declaration *target = reference->target;
    if (reference->kind == REFERENCE_CALL)
        return (target && target->kind == DECLARED_FUNCTION) || reference->arity == 0 ? VARIES_BY_VERTEX : 0;
    if (reference->kind == REFERENCE_FIELD || (!target && reference->name->word->kind == WORD_TYPE))
        return 0;
    bool is_input = !target || target->parameter || target->block || (target->qualifiers & QUALIFIER_IN);
    if (!is_input)
        return target->variation;
    return symbol_is(reference->name, "mc_Entity") && !(target && target->parameter) ? VARIES_BY_BLOCK
                                                                                     : VARIES_BY_VERTEX;
}

static unsigned span_variation(const Syntax *syntax, Span span) {
    unsigned variation = 0;
    for (int at = span.first; at < span.end && !(variation & VARIES_BY_VERTEX); at++)
        if (syntax->reference_at[at])
            variation |= reference_variation(syntax->reference_at[at]);
    return variation;
}

// A function's variation is that of whether it is called. Returns whether anything changed.
static bool trace_round(Syntax *syntax) {
    array_each (guard, syntax->guards)
        (*guard)->variation =
            span_variation(syntax, (*guard)->condition) | ((*guard)->outer ? (*guard)->outer->variation : 0);
    bool changed = false;
    int previous = -1;    // the first reference of the global that the last one was in
    unsigned skipped = 0; // of whether an earlier jump was taken
    array_each (each, syntax->references) {
        const Reference *reference = *each;
        const Declaration *function = reference->within;
        skipped = function->first_reference == previous ? skipped : 0;
        previous = function->first_reference;
        unsigned variation = skipped | (reference->guard ? reference->guard->variation : 0);
        if (function->kind == DECLARED_FUNCTION)
            variation |= syntax->bindings[function->name->id].function->variation;
        Declaration *target = reference->target;
        if (reference->kind == REFERENCE_JUMP)
            skipped = variation;
        else if (target && reference->kind == REFERENCE_CALL && target->kind == DECLARED_FUNCTION)
            target = syntax->bindings[target->name->id].function;
        else if (reference->written)
            variation |= span_is_empty(reference->value) ? VARIES_BY_VERTEX : span_variation(syntax, reference->value);
        else
            continue;
        changed |= target && (variation & ~target->variation);
        if (target)
            target->variation |= variation;
    }
    return changed;
}

void trace_variation(Syntax *syntax) {
    bool reads_id = false;
    array_each (reference, syntax->references)
        reads_id |= symbol_is((*reference)->name, "mc_Entity");
    for (int round = 0; reads_id && round < ROUND_LIMIT; round++)
        if (!trace_round(syntax))
            return;
    array_each (global, syntax->globals)
        (*global)->variation = VARIES_BY_VERTEX;
}
