// Writes a draft out as text, with the part of the prelude that it needs, and notes where each line came from.
#include "glsl/draft.h"

#include "base/array.h"

enum { INDENT_LIMIT = 16 };

typedef struct {
    Text text;
    Origin *origins; // stb_ds array, one for each line
    Origin current;  // of the line being written
    bool in_line;
    const bool *structural; // by token
    uint64_t shape;
    size_t shaped; // how much of the text `shape` covers
    int indent;
} Writer;

static void end_line(Writer *writer) {
    if (writer->in_line)
        text_append_char(&writer->text, '\n');
    writer->in_line = false;
}

// Whole lines that no author wrote.
static void write_generated(Writer *writer, Str lines) {
    end_line(writer);
    for (Str line; str_next_line(&lines, &line); arrput(writer->origins, (Origin){0}))
        text_printf(&writer->text, "%*s%.*s\n", 4 * writer->indent, "", STR_ARG(line));
}

static void write_text(Writer *writer, Str text, bool spaced) {
    if (text.len == 0)
        return;
    char last = writer->text.ptr ? writer->text.ptr[writer->text.len - 1] : '\n';
    bool gap = last != ' ' && last != '\n' && (spaced || characters_join(last, text.ptr[0]));
    char *out = text_extend(&writer->text, text.len + gap);
    *out = ' ';
    memcpy(out + gap, text.ptr, text.len);
}

// Starts a new line if the token is on another of the author's.
static void move_to(Writer *writer, const Draft *draft, int at) {
    Origin origin = token_origin(&draft->syntax.tokens[at]);
    if (writer->in_line && origin.line == writer->current.line && origin.visit == writer->current.visit)
        return;
    end_line(writer);
    writer->current = origin;
    writer->in_line = true;
    arrput(writer->origins, draft->generated ? (Origin){0} : origin);
    size_t width = 4 * (size_t)(writer->indent < INDENT_LIMIT ? writer->indent : INDENT_LIMIT);
    memset(text_extend(&writer->text, width), ' ', width);
}

// Leaves the number that was just written out of the shape, all but its type.
static void mask_number(Writer *writer, const Symbol *number) {
    size_t digits = strspn(number->text, "0123456789.");
    bool is_float = !number_is_integer(number);
    if (digits > 9 || (!is_float && digits > 1 && number->text[0] == '0') ||
        strchr(number->text, '.') != strrchr(number->text, '.'))
        return; // it could be malformed
    size_t start = writer->text.len - number->length;
    writer->shape = hash_bytes(writer->shape + is_float, writer->text.ptr + writer->shaped, start - writer->shaped);
    writer->shaped = start + digits;
}

static void write_tokens(Writer *writer, const Draft *draft, Span span) {
    for (int at = span.first; at < span.end; at++) {
        const Token *token = &draft->syntax.tokens[at];
        const Reference *reference = draft->syntax.reference_at[at];
        const Edit *edit = draft->edits[at] ? draft->edits[at] : &(const Edit){0};
        const char *spelling = edit->text                       ? edit->text
                               : reference && reference->target ? reference->target->spelling
                                                                : NULL;
        writer->indent -= token->symbol->mark == '}';
        move_to(writer, draft, at);
        write_text(writer, str_from(edit->before), token->spaced);
        write_text(writer, spelling ? str_from(spelling) : symbol_str(token->symbol), token->spaced && !edit->before);
        if (token->symbol->kind == SYMBOL_NUMBER && !spelling && !draft->generated && !writer->structural[at])
            mask_number(writer, token->symbol);
        write_text(writer, str_from(edit->after), false);
        writer->indent += token->symbol->mark == '{';
    }
}

// In the one order that GLSL 3.30 allows, which is that of their bits.
static void write_qualifiers(Writer *writer, const Draft *draft, const Declaration *variable) {
    const Syntax *syntax = &draft->syntax;
    Span span = variable->qualifier_tokens;
    write_text(writer, str_from(variable->implied_layout), false);
    for (unsigned rest = variable->qualifiers; rest; rest &= rest - 1) {
        unsigned bit = rest & -rest;
        const char *word = bit == QUALIFIER_IN ? "in" : bit == QUALIFIER_OUT ? "out" : interpolation_name(bit);
        write_text(writer, str_from(word), true);
        for (int at = span.first; at < span.end && !*word; at = syntax_skip(syntax, at))
            if (syntax->tokens[at].symbol->word->bits == bit)
                write_tokens(writer, draft, (Span){at, bit == QUALIFIER_LAYOUT ? syntax_skip(syntax, at + 1) : at + 1});
    }
}

static void write_global(Writer *writer, const Draft *draft, const Declaration *global) {
    if (global->implicit) {
        write_generated(writer, str_from(arena_printf(draft->arena, "uniform %s %s;", global->type->text,
                                                      declaration_spelling(global))));
    } else if (global->kind == DECLARED_VARIABLE) {
        move_to(writer, draft, global->type_tokens.first);
        write_qualifiers(writer, draft, global);
        write_tokens(writer, draft, global->type_tokens);
        write_tokens(writer, draft,
                     (Span){global->name_tokens.first,
                            span_is_empty(global->value) ? global->name_tokens.end : global->value.end});
    } else {
        write_tokens(writer, draft, global->tokens);
    }
    if (!global->implicit && (global->kind == DECLARED_VARIABLE || global->kind == DECLARED_STRUCT))
        write_text(writer, STR(";"), false);
    end_line(writer);
}

static void write_globals(Writer *writer, const Draft *draft) {
    array_each (global, draft->syntax.globals)
        if ((*global)->reach != REACH_NONE && !(*global)->omitted)
            write_global(writer, draft, *global);
}

// The prelude, and a main() with one statement for each name that the draft uses.
static GlslSource *prelude_source(const Draft *draft) {
    const GlslRewriteParams *params = draft->params;
    Str geometry = draft->stage == SHADER_VERTEX ? params->geometry_prelude : STR("");
    Text text = {0};
    text_append(&text, params->common_prelude);
    text_append_char(&text, '\n');
    text_append(&text, geometry);
    text_append(&text, STR("\nvoid main() {"));
    array_each (host, draft->host_names) {
        text_append(&text, host->name);
        for (int i = 0; i < host->arity; i++)
            text_append(&text, i == 0 ? STR("(0") : STR(", 0"));
        text_append(&text, host->arity > 0 ? STR(");") : STR(";"));
    }
    text_append_char(&text, '}');
    GlslSource *source = glsl_source_create(draft->syntax.unit->lexicon, "prelude", text_str(&text));
    text_free(&text);
    return source;
}

// Each statement of the prelude's main() has become what its name expands to.
static void write_host_macros(Writer *writer, const Draft *draft, const Syntax *prelude, const Declaration *entry) {
    Span rest = syntax_inside(prelude, entry->value.first);
    Text lines = {0};
    array_each (host, draft->host_names) {
        int end = syntax_find(prelude, rest, ";");
        if (!str_equal(symbol_str(prelude->tokens[rest.first].symbol), host->name)) {
            text_printf(&lines, "#define %.*s ", STR_ARG(host->name));
            tokens_spell((TokenRange){prelude->tokens + rest.first, prelude->tokens + end}, &lines);
            text_append_char(&lines, '\n');
        }
        rest.first = end + (end < rest.end);
    }
    write_generated(writer, text_str(&lines));
    text_free(&lines);
}

static void write_prelude(Writer *writer, const Draft *draft, Arena *arena, GlslUniform **uniforms) {
    GlslSource *source = prelude_source(draft);
    GlslUnit *unit = glsl_preprocess(&(GlslPreprocessParams){.entry = source}, draft->diags);
    Draft prelude = {draft->params, draft->arena, draft->diags, draft->stage, .generated = true};
    Declaration *entry = draft_open(&prelude, unit) ? syntax_main(&prelude.syntax) : NULL;
    if (entry) {
        syntax_reach(&prelude.syntax, entry, REACH_USED);
        entry->omitted = true;
        write_globals(writer, &prelude);
        write_host_macros(writer, draft, &prelude.syntax, entry);
        gather_uniforms(&prelude, arena, uniforms);
    }
    draft_close(&prelude);
    glsl_unit_destroy(unit);
    glsl_source_destroy(source);
}

static void write_function(Writer *writer, const char *head, Str first, const char *call, Str last) {
    write_generated(writer, str_from(head));
    writer->indent++;
    write_generated(writer, first);
    write_generated(writer, str_from(call));
    write_generated(writer, last);
    writer->indent--;
    write_generated(writer, STR("}"));
}

static void rename_function(Draft *draft, const char *name, const char *spelling) {
    array_each (reference, draft->syntax.references)
        if (symbol_is((*reference)->name, name) && mark_at(&draft->syntax, (*reference)->at + 1) == '(')
            draft_edit(draft, (*reference)->at)->text = spelling;
}

// Wrapping main() rather than adding to it keeps an early return from skipping the epilogue.
static void write_code(Writer *writer, Draft *draft) {
    Str prologue = text_str(&draft->prologue);
    Str epilogue = text_str(&draft->epilogue);
    bool wraps_emit = draft->stage == SHADER_GEOMETRY && epilogue.len > 0;
    bool wraps_main = prologue.len > 0 || (epilogue.len > 0 && !wraps_emit);
    if (wraps_main)
        rename_function(draft, "main", RENAMED_PREFIX "main");
    if (wraps_emit) {
        rename_function(draft, "EmitVertex", "vx_emitVertex");
        write_generated(writer, STR("void vx_emitVertex();"));
    }
    write_globals(writer, draft);
    if (wraps_emit)
        write_function(writer, "void vx_emitVertex() {", epilogue, "EmitVertex();", STR(""));
    if (wraps_main)
        write_function(writer, "void main() {", prologue, RENAMED_PREFIX "main();", wraps_emit ? STR("") : epilogue);
}

GlslShader emit_shader(Draft *draft, Arena *arena, GlslUniform **uniforms) {
    Writer writer = {.structural = find_structural_tokens(&draft->syntax), .shape = HASH_START};
    write_generated(&writer, str_from(arena_printf(draft->arena, "#version %d core", draft->version)));
    array_each (extension, draft->extensions)
        write_generated(&writer, str_from(arena_printf(draft->arena, "#extension %s : enable", *extension)));
    if (draft->host_names)
        write_prelude(&writer, draft, arena, uniforms);
    write_generated(&writer, text_str(&draft->declarations));
    write_code(&writer, draft);
    gather_uniforms(draft, arena, uniforms);

    const GlslUnit *unit = draft->syntax.unit;
    LineMap *lines = ARENA_NEW(arena, LineMap);
    lines->visits = arena_copy(arena, unit->visits, (draft->generated ? 1 : arrlenu(unit->visits)) * sizeof(Visit));
    lines->origins = arena_copy(arena, writer.origins, arrlenu(writer.origins) * sizeof(Origin));
    lines->line_count = (int)arrlen(writer.origins);
    GlslShader shader = {{str_copy(arena, text_str(&writer.text)), writer.text.len},
                         lines,
                         draft->generated ? NULL : unit->entry->path,
                         hash_bytes(writer.shape, writer.text.ptr + writer.shaped, writer.text.len - writer.shaped)};
    text_free(&writer.text);
    arrfree(writer.origins);
    return shader;
}
