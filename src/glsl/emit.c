// Puts a shader together: its header, the part of the prelude that it needs, and the author's code.
#include "glsl/writer.h"

#include "base/array.h"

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
    Writer writer = {.structural = find_structural_tokens(&draft->syntax)};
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
                         outline_shader(draft, writer.written, arena),
                         draft->lacks_uint_conversion};
    shader.outline.shape = writer_shape(&writer);
    writer_free(&writer);
    return shader;
}
