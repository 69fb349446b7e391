// Where OpenGL promises nothing and packs count on what graphics cards do, makes every driver do that.
#include "glsl/draft.h"

#include "base/array.h"

// The global uniform that is all of a call's first argument, or NULL.
static Declaration *sampler_of(const Syntax *syntax, const Reference *call) {
    const Reference *first = call->kind == REFERENCE_CALL ? syntax->reference_at[call->at + 2] : NULL;
    bool is_uniform = first && first->target && is_kept_variable(first->target, QUALIFIER_UNIFORM);
    return is_uniform && !call->target && mark_at(syntax, call->at + 3) == ',' ? first->target : NULL;
}

static bool only_meets_shadow_lookups(const Syntax *syntax, const Declaration *sampler) {
    array_each (each, syntax->references) {
        if ((*each)->target != sampler || (*each)->kind != REFERENCE_VALUE)
            continue;
        const Reference *call = (*each)->at >= 2 ? syntax->reference_at[(*each)->at - 2] : NULL;
        if (!call || sampler_of(syntax, call) != sampler ||
            !(symbol_is(call->name, "shadow2D") || symbol_is(call->name, "shadow2DLod")))
            return false;
    }
    return true;
}

// OpenGL leaves a comparison with a colour undefined. Packs that ask for one expect the colour.
static void stop_comparing(Draft *draft, Declaration *sampler) {
    if (!is_kept_variable(sampler, QUALIFIER_UNIFORM) || !symbol_is(sampler->type, "sampler2DShadow") ||
        !str_starts(symbol_str(sampler->name), "shadowcolor") || sampler->name->length > strlen("shadowcolor0") ||
        sampler->shadowed || !only_meets_shadow_lookups(&draft->syntax, sampler))
        return;
    sampler->type = syntax_symbol(&draft->syntax, "sampler2D");
    sampler->implicit = true;
    draft_lint(draft, "color-as-shadow", sampler->name_tokens.first,
               "`%s` holds colours, not depths, and was made a sampler2D", sampler->name->text);
}

static bool is_whole_number(const Symbol *symbol, const char *digits) {
    Str rest = symbol_str(symbol);
    return symbol->kind == SYMBOL_NUMBER && str_strip_prefix(&rest, digits) &&
           (rest.len == 0 || (rest.ptr[0] == '.' && strspn(rest.ptr, ".0fF") == rest.len));
}

static bool unpacks_at(const Syntax *syntax, int at) {
    const Symbol *symbol = syntax->tokens[at].symbol;
    if (is_whole_number(symbol, "255"))
        return token_is(syntax, at - 1, "*") || token_is(syntax, at - 1, "*=") || token_is(syntax, at + 1, "*");
    return is_whole_number(symbol, "65535") || is_whole_number(symbol, "65536") ||
           str_starts(symbol_str(symbol), "floatBitsTo");
}

// Whether the code shows signs of taking integers out of floats.
static bool unpacks_integers(const Syntax *syntax) {
    array_each (global, syntax->globals)
        for (int at = (*global)->value.first; (*global)->reach == REACH_USED && at < (*global)->value.end; at++)
            if (unpacks_at(syntax, at))
                return true;
    return false;
}

// A coordinate that is worked out on the spot is seldom a pixel's own, so it is spared the cost.
static void make_exact(Draft *draft, const Reference *call) {
    const Syntax *syntax = &draft->syntax;
    const Declaration *sampler = sampler_of(syntax, call);
    if (!sampler || !symbol_is(sampler->type, "sampler2D") || !draft->params->is_buffer(sampler->name->text))
        return;
    const char *name = call->name->word->kind == WORD_LEGACY_FUNCTION ? call->name->word->modern : call->name->text;
    bool is_lookup = strcmp(name, call->arity == 2 ? "texture" : "textureLod") == 0;
    bool is_variable = is_name_at(syntax, call->at + 4) &&
                       syntax_skip_selectors(syntax, call->at + 5) == syntax_argument(syntax, call->at + 1, 1).end;
    if ((is_lookup && is_variable) || strcmp(name, "texelFetch") == 0)
        draft_edit(draft, call->at)->text =
            draft_use_host(draft, arena_printf(draft->arena, "vx_%sExact", name), call->arity);
}

// llvmpipe makes nonsense of a division by a constant zero, so with equal edges it gives no step.
static void guard_smoothstep(Draft *draft, const Reference *call) {
    Syntax *syntax = &draft->syntax;
    if (call->kind == REFERENCE_CALL && !call->target && call->arity == 3 && symbol_is(call->name, "smoothstep") &&
        !is_constant_expression(syntax, syntax_inside(syntax, call->at + 1)))
        draft_edit(draft, call->at)->text = draft_use_host(draft, "vx_smoothstep", call->arity);
}

// llvmpipe overruns its memory if a geometry shader has no room for one triangle.
static void make_room_for_a_triangle(Draft *draft, const Declaration *global) {
    Span value;
    if (!declaration_layout(&draft->syntax, global, "max_vertices", &value) || span_is_empty(value))
        return;
    int count = declaration_layout_number(&draft->syntax, global, "max_vertices");
    if (count < 0) {
        draft_wrap(draft, value, "max(", ", 3)");
    } else if (count < 3) {
        draft_drop(draft, value);
        draft_edit(draft, value.first)->text = "3";
    }
}

void settle_undefined(Draft *draft) {
    const GlslRewriteParams *params = draft->params;
    array_each (global, draft->syntax.globals)
        stop_comparing(draft, *global);
    if (!is_for_llvmpipe(draft))
        return;
    array_each (global, draft->syntax.globals)
        make_room_for_a_triangle(draft, *global);
    bool unpacks = draft->stage == SHADER_FRAGMENT && params->is_buffer && unpacks_integers(&draft->syntax);
    array_each (reference, draft->syntax.references) {
        guard_smoothstep(draft, *reference);
        if (unpacks)
            make_exact(draft, *reference);
    }
}
