// Preprocesses .properties files, line by line.
#include "glsl/unit.h"

#include "base/array.h"

GlslProperties glsl_preprocess_properties(const GlslSource *predefined, const char *path, Str text, Arena *arena,
                                          Diags *diags) {
    GlslLexicon *own_lexicon = predefined ? NULL : glsl_lexicon_create();
    GlslSource *source = source_create_properties(predefined ? predefined->lexicon : own_lexicon, path, text);
    GlslUnit *unit = glsl_preprocess(&(GlslPreprocessParams){source, .predefined = predefined}, diags);

    int *lines = ARENA_ARRAY(arena, int, arrlenu(source->line_starts));
    int count = 0;
    Text out = {0};
    for (const Token *token = unit->tokens; token->symbol->kind != SYMBOL_END; token++) {
        if (count == 0 || token->line > lines[count - 1])
            lines[count++] = token->line;
        else if (token->spaced)
            text_append_char(&out, ' ');
        text_append(&out, symbol_str(token->symbol));
        if (token[1].line > lines[count - 1] || token[1].symbol->kind == SYMBOL_END)
            text_append_char(&out, '\n');
    }
    GlslProperties result = {{str_copy(arena, text_str(&out)), out.len}, lines, count, unit->failed};
    text_free(&out);
    glsl_unit_destroy(unit);
    glsl_source_destroy(source);
    glsl_lexicon_destroy(own_lexicon);
    return result;
}
