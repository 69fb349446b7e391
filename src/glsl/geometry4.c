// Geometry shaders written for GL_ARB_geometry_shader4, which leaves the primitives and their number to the host.
#include "glsl/draft.h"

#include "base/array.h"

enum { USUAL_VERTICES_OUT = 3 };

static bool has_layout(const Syntax *syntax, unsigned direction, const char *key) {
    Span value;
    array_each (global, syntax->globals)
        if ((*global)->kind == DECLARED_OTHER && ((*global)->qualifiers & direction) &&
            (!key || declaration_layout(syntax, *global, key, &value)))
            return true;
    return false;
}

// OptiFine's `const int maxVerticesOut`.
static int64_t vertices_out(Syntax *syntax) {
    array_each (global, syntax->globals) {
        if ((*global)->kind != DECLARED_VARIABLE || !symbol_is((*global)->name, "maxVerticesOut"))
            continue;
        Constant count = syntax_evaluate(syntax, (*global)->value);
        if (count.valid && count.value > USUAL_VERTICES_OUT)
            return count.value;
    }
    return USUAL_VERTICES_OUT;
}

// "gl_PositionIn[i]" becomes "gl_in[i].gl_Position". Legacy varyings are in an array of our own.
static void translate_input(Draft *draft, const Reference *input) {
    const Symbol *output = syntax_symbol(&draft->syntax, input->name->word->modern);
    bool is_legacy = output->word->kind == WORD_LEGACY_VARYING;
    draft_edit(draft, input->at)->text = is_legacy ? LEGACY_INPUTS : "gl_in";
    if (mark_at(&draft->syntax, input->at + 1) == '[')
        draft_wrap(draft, (Span){input->at, syntax_skip(&draft->syntax, input->at + 1)}, "",
                   arena_printf(draft->arena, ".%s", is_legacy ? output->word->modern : output->text));
}

void translate_geometry4(Draft *draft) {
    Syntax *syntax = &draft->syntax;
    if (draft->stage != SHADER_GEOMETRY || (!draft_declares(draft, VERSION_NEVER, "GL_ARB_geometry_shader4") &&
                                            !draft_declares(draft, VERSION_NEVER, "GL_EXT_geometry_shader4")))
        return;
    if (!has_layout(syntax, QUALIFIER_IN, NULL))
        text_printf(&draft->declarations, "layout(triangles) in;\n");
    if (!has_layout(syntax, QUALIFIER_OUT, "max_vertices"))
        text_printf(&draft->declarations, "layout(triangle_strip, max_vertices = %lld) out;\n",
                    (long long)vertices_out(syntax));
    array_each (reference, syntax->references) {
        const Word *word = (*reference)->name->word;
        if ((*reference)->kind != REFERENCE_VALUE)
            continue;
        if (word->kind == WORD_GEOMETRY_INPUT)
            translate_input(draft, *reference);
        else if (symbol_is((*reference)->name, "gl_VerticesIn"))
            draft_edit(draft, (*reference)->at)->text = "gl_in.length()";
    }
}
