// Declares gl_FrontColor, gl_TexCoord and their kind in the stages that need them.
#include "glsl/draft.h"

#include "base/array.h"

enum { TEXTURE_COORD_LIMIT = 8 };

typedef struct {
    const Word *word;
    int size; // of gl_TexCoord; 0 for the others
    bool read_by_fragment, read_by_geometry;
} LegacyVarying;

static const Word *word_named(const Draft *draft, const char *name) {
    return syntax_symbol(&draft->syntax, name)->word;
}

// `last` is the token that an index would follow.
static LegacyVarying *note_use(const Draft *draft, const Word *word, int last, LegacyVarying **varyings) {
    ptrdiff_t i = 0;
    while (i < arrlen(*varyings) && (*varyings)[i].word != word)
        i++;
    if (i == arrlen(*varyings))
        arrput(*varyings, (LegacyVarying){.word = word});
    LegacyVarying *varying = &(*varyings)[i];
    if (word == word_named(draft, "gl_TexCoord")) {
        int index = literal_index(&draft->syntax, last, TEXTURE_COORD_LIMIT);
        int size = index < 0 ? TEXTURE_COORD_LIMIT : index + 1;
        varying->size = size > varying->size ? size : varying->size;
    }
    return varying;
}

// "gl_in[i].gl_FrontColor", or "gl_FrontColorIn[i]", which has been translated already.
static void note_geometry_input(Draft *draft, const Reference *reference, LegacyVarying **varyings) {
    const Syntax *syntax = &draft->syntax;
    if (mark_at(syntax, reference->at + 1) != '[')
        return;
    int last = syntax->partners[reference->at + 1];
    bool is_member = symbol_is(reference->name, "gl_in") && mark_at(syntax, last + 1) == '.';
    if (!is_member && reference->name->word->kind != WORD_GEOMETRY_INPUT)
        return;
    last += is_member ? 2 : 0;
    const Word *word = is_member ? syntax->tokens[last].symbol->word : word_named(draft, reference->name->word->modern);
    if (word->kind != WORD_LEGACY_VARYING)
        return;
    note_use(draft, word, last, varyings)->read_by_geometry = true;
    if (is_member) {
        draft_edit(draft, reference->at)->text = LEGACY_INPUTS;
        draft_edit(draft, last)->text = word->modern;
    }
}

static void note_reference(Draft *draft, const Reference *reference, LegacyVarying **varyings) {
    const Word *word = reference->name->word;
    if (reference->kind != REFERENCE_VALUE)
        return;
    if (draft->stage == SHADER_FRAGMENT && symbol_is(reference->name, "gl_Color"))
        word = word_named(draft, "gl_FrontColor");
    if (word->kind == WORD_LEGACY_VARYING) {
        note_use(draft, word, reference->at, varyings)->read_by_fragment |= draft->stage == SHADER_FRAGMENT;
        draft_edit(draft, reference->at)->text = word->modern;
    } else if (draft->stage == SHADER_GEOMETRY) {
        note_geometry_input(draft, reference, varyings);
    }
}

static const char *declarator(Draft *draft, const LegacyVarying *varying) {
    return arena_printf(draft->arena, "%s %s%s", varying->word->type, varying->word->modern,
                        varying->size ? arena_printf(draft->arena, "[%d]", varying->size) : "");
}

static void declare(Draft *draft, const LegacyVarying *varying) {
    bool is_input = draft->stage == SHADER_FRAGMENT;
    const Word *word = varying->word;
    if (draft->stage == SHADER_TESS_CONTROL || (is_input && !varying->read_by_fragment))
        return;
    text_printf(&draft->declarations, "%s %s;\n", is_input ? "in" : "out", declarator(draft, varying));
    for (int i = 0; !is_input && (i == 0 || i < varying->size); i++)
        text_printf(&draft->prologue, "%s%s = %s(0);\n", word->modern,
                    varying->size ? arena_printf(draft->arena, "[%d]", i) : "", word->type);
}

// In a block, because a geometry shader's outputs have the plain names, and 3.30 has no arrays of arrays.
static void pass_to_geometry(Draft *producer, Draft *geometry, const LegacyVarying *varyings) {
    Text members = {0};
    array_each (varying, varyings) {
        if (!varying->read_by_geometry)
            continue;
        text_printf(&members, "%s; ", declarator(producer, varying));
        text_printf(&producer->epilogue, "vx_out.%s = %s;\n", varying->word->modern, varying->word->modern);
    }
    if (members.len > 0) {
        text_printf(&producer->declarations, "out vx_Legacy { %s} vx_out;\n", members.ptr);
        text_printf(&geometry->declarations, "in vx_Legacy { %s} " LEGACY_INPUTS "[];\n", members.ptr);
    }
    text_free(&members);
}

void link_legacy_varyings(Draft *drafts, int count) {
    LegacyVarying *varyings = NULL;
    for (int i = 0; i < count; i++)
        array_each (reference, drafts[i].syntax.references)
            note_reference(&drafts[i], *reference, &varyings);
    for (int i = 0; i < count; i++) {
        array_each (varying, varyings)
            declare(&drafts[i], varying);
        if (i > 0 && drafts[i].stage == SHADER_GEOMETRY)
            pass_to_geometry(&drafts[i - 1], &drafts[i], varyings);
    }
    arrfree(varyings);
}
