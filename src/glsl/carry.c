// In a fragment shader, Mesa 22's llvmpipe fetches a uniform once for every pixel, and a flat varying once for a block
// of them. So where vertices are few, the vertex shader hands the uniforms on.
#include "glsl/draft.h"

#include "base/array.h"

// Of the 128 components that llvmpipe has, with a margin for how its linker packs them.
enum { VARYING_COMPONENTS = 120, LEGACY_VARYING_COMPONENTS = 48 };

static bool uses_legacy_varyings(const Syntax *syntax) {
    array_each (reference, syntax->references)
        if ((*reference)->name->word->kind == WORD_LEGACY_VARYING || symbol_is((*reference)->name, "gl_Color"))
            return true;
    return false;
}

// These hold their places even if nothing reads them. A block's members may have locations.
static bool has_located_outputs(const Syntax *syntax) {
    array_each (global, syntax->globals)
        if ((*global)->qualifiers & QUALIFIER_OUT &&
            ((*global)->qualifiers & QUALIFIER_LAYOUT || (*global)->kind == DECLARED_BLOCK))
            return true;
    return false;
}

// What the pack's own varyings leave; nothing if they are laid out in a way that is hard to count.
static int64_t spare_components(Syntax *syntax) {
    int64_t spare = VARYING_COMPONENTS - LEGACY_VARYING_COMPONENTS * uses_legacy_varyings(syntax);
    array_each (global, syntax->globals) {
        const Declaration *input = *global;
        if (!(input->qualifiers & QUALIFIER_IN) || input->reach == REACH_NONE || input->kind == DECLARED_OTHER)
            continue;
        int64_t elements = input->kind == DECLARED_VARIABLE ? declaration_element_count(syntax, input) : 0;
        if (elements <= 0 || elements > spare || input->type->word->kind != WORD_TYPE ||
            input->qualifiers & QUALIFIER_LAYOUT)
            return 0;
        spare -= 4 * elements * input->type->word->columns;
    }
    return spare;
}

static bool can_carry(const Syntax *syntax, const Declaration *uniform) {
    if (!is_kept_variable(uniform, QUALIFIER_UNIFORM) || uniform->qualifiers != QUALIFIER_UNIFORM)
        return false;
    Scalar scalar = uniform->type->word->scalar;
    return uniform->reach == REACH_USED && (scalar == SCALAR_FLOAT || scalar == SCALAR_INT) && !uniform->implicit &&
           !uniform->block && span_is_empty(uniform->value) && declaration_dimensions(syntax, uniform) == 0;
}

static void carry(Draft *vertex, Draft *fragment, Declaration *uniform) {
    const char *type = uniform->type->text, *name = uniform->name->text;
    const Declaration *shared = find_variable(vertex, uniform->name, QUALIFIER_UNIFORM);
    if (shared && shared->type == uniform->type && declaration_dimensions(&vertex->syntax, shared) == 0) {
        uniform->carries = declaration_spelling(shared);
    } else {
        uniform->carries = arena_printf(fragment->arena, "vx_source_%s", name);
        text_printf(&vertex->declarations, "uniform %s %s;\n", type, uniform->carries);
    }
    uniform->qualifiers = QUALIFIER_FLAT | QUALIFIER_IN;
    uniform->spelling = arena_printf(fragment->arena, "vx_carried_%s", name);
    text_printf(&vertex->declarations, "flat out %s %s;\n", type, uniform->spelling);
    text_printf(&vertex->epilogue, "%s = %s;\n", uniform->spelling, uniform->carries);
}

void carry_uniforms(Draft *vertex, Draft *fragment) {
    int64_t spare = has_located_outputs(&vertex->syntax) ? 0 : spare_components(&fragment->syntax);
    // Matrices come last, because a shader may read only a little of one.
    for (int columns = 1; columns <= 4; columns++) {
        array_each (global, fragment->syntax.globals) {
            const Word *type = can_carry(&fragment->syntax, *global) ? (*global)->type->word : NULL;
            if (type && type->columns == columns && type->rows * columns <= spare) {
                spare -= type->rows * columns;
                carry(vertex, fragment, *global);
            }
        }
    }
}
