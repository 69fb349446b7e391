#include "glsl/writer.h"

#include "base/array.h"

enum { INDENT_LIMIT = 16 };

static void end_line(Writer *writer) {
    if (writer->in_line)
        text_append_char(&writer->text, '\n');
    writer->in_line = false;
}

void write_generated(Writer *writer, Str lines) {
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
    writer->part_shape =
        hash_bytes(writer->part_shape + is_float, writer->text.ptr + writer->shaped, start - writer->shaped);
    writer->shaped = start + digits;
}

// The shape of the text since the last call.
static uint64_t take_part_shape(Writer *writer) {
    uint64_t shape =
        hash_bytes(writer->part_shape, writer->text.ptr + writer->shaped, writer->text.len - writer->shaped);
    writer->shape = hash_bytes(writer->shape, &shape, sizeof shape);
    writer->part_shape = 0;
    writer->shaped = writer->text.len;
    return shape;
}

static void write_tokens(Writer *writer, const Draft *draft, Span span) {
    for (int at = span.first; at < span.end; at++) {
        const Token *token = &draft->syntax.tokens[at];
        const Edit *edit = draft->edits[at] ? draft->edits[at] : &(const Edit){0};
        const char *spelling = draft_respelling(draft, at);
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

// All before the initializer or body.
static void write_head(Writer *writer, const Draft *draft, const Declaration *global) {
    bool has_value = !span_is_empty(global->value);
    if (global->kind != DECLARED_VARIABLE) {
        write_tokens(writer, draft, (Span){global->tokens.first, has_value ? global->value.first : global->tokens.end});
        return;
    }
    move_to(writer, draft, global->implicit ? global->name_tokens.first : global->type_tokens.first);
    if (global->implicit) {
        write_text(
            writer,
            str_from(arena_printf(draft->arena, "uniform %s %s", global->type->text, declaration_spelling(global))),
            false);
        return;
    }
    write_qualifiers(writer, draft, global);
    write_tokens(writer, draft, global->type_tokens);
    write_tokens(writer, draft,
                 (Span){global->name_tokens.first, has_value ? global->value.first : global->name_tokens.end});
}

static void write_global(Writer *writer, const Draft *draft, const Declaration *global) {
    WrittenGlobal written = {.global = global};
    take_part_shape(writer);
    write_head(writer, draft, global);
    written.head_shape = take_part_shape(writer);
    written.value_start = writer->text.len;
    write_tokens(writer, draft, global->value);
    written.value_shape = take_part_shape(writer);
    written.value_end = writer->text.len;
    if (global->kind == DECLARED_VARIABLE || global->kind == DECLARED_STRUCT)
        write_text(writer, STR(";"), false);
    end_line(writer);
    if (!draft->generated)
        arrput(writer->written, written);
}

void write_globals(Writer *writer, const Draft *draft) {
    for (int implicit = 1; implicit >= 0; implicit--)
        array_each (global, draft->syntax.globals)
            if ((*global)->reach != REACH_NONE && !(*global)->omitted && (*global)->implicit == implicit)
                write_global(writer, draft, *global);
}

uint64_t writer_shape(Writer *writer) {
    take_part_shape(writer);
    return writer->shape;
}

void writer_free(Writer *writer) {
    text_free(&writer->text);
    arrfree(writer->origins);
    arrfree(writer->written);
}
