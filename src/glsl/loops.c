// llvmpipe runs both sides of every branch, and only masks the result. A loop, though, it leaves as soon as no pixel of
// a block is in it, unless the compiler has unrolled it. So a blur that a pack confines to a corner of the screen
// costs as if it covered all of it. Adding a uniform zero to the loop's start keeps it a loop.
#include "glsl/draft.h"

#include "base/array.h"

#define OPAQUE_ZERO "vx_zero"

// Unrolled, a sine of the counter is worked out exactly. llvmpipe's own differs, which shows in waves.
enum { CALLS_TEXTURE = 1, CALLS_SINE = 2 };

static unsigned built_in_call(const Reference *reference) {
    Str name = symbol_str(reference->name);
    if (reference->kind != REFERENCE_CALL || reference->target)
        return 0;
    if (str_is(name, "sin") || str_is(name, "cos"))
        return CALLS_SINE;
    return str_starts(name, "tex") || str_starts(name, "shadow") ? CALLS_TEXTURE : 0;
}

// Indexing an array of computed values at run time can take LLVM many seconds to compile.
static bool is_local_array(const Syntax *syntax, const Declaration *variable) {
    return variable && variable->kind == DECLARED_VARIABLE && !variable->global &&
           !(variable->qualifiers & QUALIFIER_CONST) && declaration_dimensions(syntax, variable) > 0;
}

// How many of each come before a token, so that a loop is judged without going through it.
typedef struct {
    int lookups, sines; // direct, or one function down
    int local_arrays, continues;
} Tally;

static const Tally *tally_tokens(const Syntax *syntax) {
    array_each (reference, syntax->references) {
        (*reference)->within->calls |= built_in_call(*reference);
        if ((*reference)->written && (*reference)->target && (*reference)->kind == REFERENCE_VALUE)
            (*reference)->target->write_count++;
    }
    Tally *before = ARENA_ARRAY(syntax->arena, Tally, syntax->token_count + 1);
    for (int at = 0; at < syntax->token_count; at++) {
        const Reference *reference = syntax->reference_at[at];
        Tally *tally = &before[at + 1];
        *tally = before[at];
        if (!reference)
            continue;
        const Declaration *callee = reference->kind == REFERENCE_CALL ? reference->target : NULL;
        unsigned calls = callee ? callee->calls : built_in_call(reference);
        tally->lookups += (calls & CALLS_TEXTURE) != 0;
        tally->sines += (calls & CALLS_SINE) != 0;
        tally->local_arrays += is_local_array(syntax, reference->target);
        tally->continues += symbol_is(reference->name, "continue");
    }
    return before;
}

static Tally tally_within(const Tally *before, Span span) {
    Tally first = before[span.first], end = before[span.end];
    return (Tally){end.lookups - first.lookups, end.sines - first.sines, end.local_arrays - first.local_arrays,
                   end.continues - first.continues};
}

static const char *spell(const Draft *draft, Span span) {
    Text text = {0};
    for (int at = span.first; at < span.end; at++) {
        const Edit *edit = draft->edits[at] ? draft->edits[at] : &(const Edit){0};
        const char *word = draft_respelling(draft, at);
        text_printf(&text, " %s%s%s", edit->before ? edit->before : "",
                    word ? word : draft->syntax.tokens[at].symbol->text, edit->after ? edit->after : "");
    }
    const char *spelled = str_copy(draft->arena, text_str(&text));
    text_free(&text);
    return spelled;
}

// llvmpipe goes through the body once more after a test at the top has failed. So "for (start; test; step) body"
// becomes "{ start; if (test) do body while (step, test); }".
static void test_at_bottom(Draft *draft, const Guard *loop, Span test, Span step) {
    const char *bottom = arena_printf(draft->arena, " while (%s,%s); }", spell(draft, step), spell(draft, test));
    draft_edit(draft, loop->condition.first - 2)->text = "";
    draft_edit(draft, loop->condition.first - 1)->text = "{";
    draft_wrap(draft, test, "if (", ")");
    for (int at = test.end; at <= step.end; at++)
        *draft_edit(draft, at) = (Edit){.text = ""};
    draft_wrap(draft, loop->body, " do ", bottom);
}

// "i++" or "i += 2".
static bool is_whole_step(Syntax *syntax, Span step) {
    return step.end - step.first == 2 || syntax_evaluate(syntax, (Span){step.first + 2, step.end}).valid;
}

// Mesa counts the turns of a loop that it unrolls by dividing, which can give one fewer than adding up fractions does.
static bool may_be_miscounted(Syntax *syntax, Span header, Span step) {
    return token_is(syntax, header.first, "float") && !is_whole_step(syntax, step);
}

// The counter stands still in the pixels that are not in the loop, which would upset their neighbours' choice of mip
// level. Where it is the same in all that are, the others are given it. The body gets a copy: once only pixels off
// the triangle are left, the value is stale, and as their counter it would never let them out.
static void share_counter(Draft *draft, const Guard *loop, Span start, Span step) {
    Syntax *syntax = &draft->syntax;
    const Reference *stepped = syntax->reference_at[step.first + !is_name_at(syntax, step.first)];
    const Reference *declared = syntax->reference_at[start.first - 2];
    const Declaration *counter = declared ? declared->target : NULL;
    bool only_stepped =
        counter && stepped && stepped->target == counter && stepped->written && counter->write_count == 1;
    if (!only_stepped || !syntax_evaluate(syntax, start).valid || !is_whole_step(syntax, step) ||
        !draft_enable(draft, "GL_ARB_shader_ballot"))
        return;
    const char *name = declaration_spelling(counter);
    const char *copy =
        arena_printf(draft->arena, "{{ %s %s = readFirstInvocationARB(%s); ", counter->type->text, name, name);
    draft_wrap(draft, loop->body, copy, "}}");
}

// Only for a header like "int i = start; test; step". False otherwise.
static bool keep_rolled(Draft *draft, const Guard *loop, Tally body, bool mipmapped) {
    Syntax *syntax = &draft->syntax;
    Span header = loop->condition, test = {syntax_find(syntax, header, ";") + 1, header.end};
    test.end = syntax_find(syntax, test, ";");
    Span start = {header.first + 3, syntax_find(syntax, header, ",;")}, step = {test.end + 1, header.end};
    if ((!token_is(syntax, header.first, "int") && !token_is(syntax, header.first, "float")) ||
        !token_is(syntax, header.first + 2, "=") || span_is_empty(start) || span_is_empty(test) || span_is_empty(step))
        return false;
    bool for_speed = draft->params->masks_branches && body.sines == 0;
    if (!for_speed && !may_be_miscounted(syntax, header, step))
        return false;
    draft_wrap(draft, start, OPAQUE_ZERO " + (", ")");
    if (for_speed && mipmapped)
        share_counter(draft, loop, start, step);
    // At a `continue`, Mesa reads the test of a `do` again, among the names that the body has declared.
    bool test_declares = is_name_at(syntax, test.first) && is_name_at(syntax, test.first + 1);
    if (for_speed && body.continues == 0 && !test_declares)
        test_at_bottom(draft, loop, test, step);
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

static bool asks_for_mipmaps(const Syntax *syntax) {
    array_each (global, syntax->globals)
        if ((*global)->name && str_ends(symbol_str((*global)->name), "MipmapEnabled"))
            return true;
    return false;
}

void keep_loops_rolled(Draft *draft) {
    const Syntax *syntax = &draft->syntax;
    if (!(draft->params->masks_branches || is_for_llvmpipe(draft)) || draft->stage != SHADER_FRAGMENT ||
        has_sampler_array(syntax))
        return;
    const Tally *before = tally_tokens(syntax);
    bool mipmapped = draft->params->is_buffer && asks_for_mipmaps(syntax), any = false;
    // Inner loops first, because two may end at one token.
    for (ptrdiff_t i = arrlen(syntax->guards) - 1; i >= 0; i--) {
        const Guard *loop = syntax->guards[i];
        Tally body = tally_within(before, loop->body);
        if (body.lookups > 0 && body.local_arrays == 0)
            any |= keep_rolled(draft, loop, body, mipmapped);
    }
    if (any)
        text_append(&draft->declarations, STR("uniform int " OPAQUE_ZERO ";\n"));
}
