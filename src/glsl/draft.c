// What the rewriter's passes share.
#include "glsl/draft.h"

#include "base/array.h"

#include <stdlib.h>

enum { REPORT_LIMIT = 200 };

bool draft_open(Draft *draft, const GlslUnit *unit) {
    draft->edits = MEM_ARRAY(Edit *, unit->token_count + END_TOKENS);
    return syntax_parse(&draft->syntax, unit, draft->arena, draft->diags);
}

void draft_close(Draft *draft) {
    syntax_free(&draft->syntax);
    free(draft->edits);
    arrfree(draft->extensions);
    arrfree(draft->host_names);
    text_free(&draft->declarations);
    text_free(&draft->prologue);
    text_free(&draft->epilogue);
}

Edit *draft_edit(Draft *draft, int at) {
    if (!draft->edits[at])
        draft->edits[at] = ARENA_NEW(draft->arena, Edit);
    return draft->edits[at];
}

const char *draft_respelling(const Draft *draft, int at) {
    const Reference *reference = draft->syntax.reference_at[at];
    if (draft->edits[at] && draft->edits[at]->text)
        return draft->edits[at]->text;
    return reference && reference->target ? reference->target->spelling : NULL;
}

void draft_drop(Draft *draft, Span span) {
    for (int at = span.first; at < span.end; at++)
        draft_edit(draft, at)->text = "";
}

void draft_wrap(Draft *draft, Span span, const char *before, const char *after) {
    Edit *first = draft_edit(draft, span.first);
    Edit *last = draft_edit(draft, span.end - 1);
    first->before = first->before ? arena_printf(draft->arena, "%s%s", before, first->before) : before;
    last->after = last->after ? arena_printf(draft->arena, "%s%s", last->after, after) : after;
}

const char *draft_use_host(Draft *draft, const char *expression, int arity) {
    for (const char *at = expression; *at; at += token_length(at)) {
        HostName name = {{at, token_length(at)}, arity};
        bool wanted = str_starts(name.name, "vx_");
        for (ptrdiff_t i = 0; wanted && i < arrlen(draft->host_names); i++)
            wanted = draft->host_names[i].arity != arity || !str_equal(draft->host_names[i].name, name.name);
        if (wanted)
            arrput(draft->host_names, name);
    }
    return expression;
}

void draft_report(Draft *draft, Severity severity, const char *id, int at, const char *format, ...) {
    if (severity != SEVERITY_ERROR && (draft->generated || draft->report_count++ >= REPORT_LIMIT))
        return;
    const GlslUnit *unit = draft->syntax.unit;
    Origin origin = at < 0 ? unit->version_origin : token_origin(&unit->tokens[at]);
    va_list arguments;
    va_start(arguments, format);
    origin_vreport(unit->visits, origin, (Diag){severity, id, .place.file = unit->entry->path}, draft->diags, format,
                   arguments);
    va_end(arguments);
}

bool draft_declares(const Draft *draft, int version, const char *extension) {
    array_each (request, draft->syntax.unit->extensions)
        if (extension && symbol_is(request->name, extension))
            return true;
    return draft->syntax.unit->version >= version;
}

const char *convert_expression(Arena *arena, const char *expression, const Symbol *from, const Symbol *to) {
    if (from == to || !is_vector_type(from) || !is_vector_type(to))
        return expression;
    int missing = to->word->rows - from->word->rows;
    return arena_printf(arena, "%s(%s%.*s)", to->text, expression, missing > 0 ? 3 * missing : 0, ", 0, 0, 0");
}

Declaration *find_variable(const Draft *draft, const Symbol *name, unsigned qualifier) {
    Declaration *found = name->id < draft->syntax.binding_count ? draft->syntax.bindings[name->id].value : NULL;
    return found && is_kept_variable(found, qualifier) ? found : NULL;
}

int literal_index(const Syntax *syntax, int at, int limit) {
    int64_t index;
    bool literal = mark_at(syntax, at + 1) == '[' && mark_at(syntax, at + 3) == ']' &&
                   str_to_int(symbol_str(syntax->tokens[at + 2].symbol), &index);
    return literal && index < limit ? (int)index : -1;
}
