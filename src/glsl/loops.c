// llvmpipe runs both sides of every branch, and only masks the result. A loop, though, it leaves as soon as no pixel of
// a block is in it, unless the compiler has unrolled it. So a blur that a pack confines to a corner of the screen
// costs as if it covered all of it. Adding a uniform zero to the loop's start keeps it a loop.
#include "glsl/draft.h"

#include "base/array.h"

#define OPAQUE_ZERO "vx_zero"

static bool is_for(const Syntax *syntax, const Guard *guard) {
    return guard->condition.first >= 2 && token_is(syntax, guard->condition.first - 2, "for");
}

// The outermost `for` around a reference. Those inside it may still be unrolled, which is faster where they do run.
static const Guard *outermost_loop(const Syntax *syntax, const Guard *guard) {
    const Guard *loop = NULL;
    for (; guard; guard = guard->outer)
        loop = is_for(syntax, guard) ? guard : loop;
    return loop;
}

static bool is_texture_call(const Reference *reference) {
    Str name = symbol_str(reference->name);
    return reference->kind == REFERENCE_CALL && !reference->target &&
           (str_starts(name, "tex") || str_starts(name, "shadow"));
}

// Directly, or one function down.
static bool samples_texture(const Syntax *syntax, const Reference *reference) {
    const Declaration *function = reference->kind == REFERENCE_CALL ? reference->target : NULL;
    for (int i = function ? function->first_reference : 0; function && i < function->end_reference; i++)
        if (is_texture_call(syntax->references[i]))
            return true;
    return is_texture_call(reference);
}

// Indexing an array of computed values at run time can take LLVM many seconds to compile.
static bool uses_local_array(const Syntax *syntax, const Guard *loop) {
    array_each (reference, syntax->references) {
        const Declaration *variable = (*reference)->target;
        if (variable && variable->kind == DECLARED_VARIABLE && !variable->global &&
            !(variable->qualifiers & QUALIFIER_CONST) && declaration_dimensions(syntax, variable) > 0 &&
            outermost_loop(syntax, (*reference)->guard) == loop)
            return true;
    }
    return false;
}

// Only for a header that starts "int i = start;". False otherwise.
static bool hide_start(Draft *draft, Span header) {
    const Syntax *syntax = &draft->syntax;
    int type = header.first;
    if ((!token_is(syntax, type, "int") && !token_is(syntax, type, "float")) || !token_is(syntax, type + 2, "="))
        return false;
    draft_wrap(draft, (Span){type + 3, syntax_find(syntax, header, ",;")}, OPAQUE_ZERO " + (", ")");
    return true;
}

// Before GLSL 4.00, a loop may index samplers only because it is unrolled.
static bool has_sampler_array(const Syntax *syntax) {
    array_each (global, syntax->globals)
        if (is_kept_variable(*global, QUALIFIER_UNIFORM) && strstr((*global)->type->text, "sampler") &&
            declaration_dimensions(syntax, *global) > 0)
            return true;
    return false;
}

void keep_loops_rolled(Draft *draft) {
    const Syntax *syntax = &draft->syntax;
    if (!draft->params->masks_branches || draft->stage != SHADER_FRAGMENT || has_sampler_array(syntax))
        return;
    const Guard *last = NULL;
    bool any = false;
    array_each (reference, syntax->references) {
        const Guard *loop = outermost_loop(syntax, (*reference)->guard);
        if (loop && loop != last && samples_texture(syntax, *reference)) {
            any |= !uses_local_array(syntax, loop) && hide_start(draft, loop->condition);
            last = loop;
        }
    }
    if (any)
        text_append(&draft->declarations, STR("uniform int " OPAQUE_ZERO ";\n"));
}
