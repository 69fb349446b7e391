// Gives every name its meaning in a core profile: legacy built-ins, the host's inputs, and names that GLSL has taken.
#include "glsl/draft.h"

#include "base/array.h"

static bool is_reserved(const Word *word) {
    bool is_keyword = word->kind == WORD_KEYWORD || word->kind == WORD_QUALIFIER || word->kind == WORD_TYPE;
    return word->kind == WORD_RESERVED || (is_keyword && word->version);
}

static bool name_is_taken(const Draft *draft, const Declaration *declaration) {
    const Word *word = declaration->name->word;
    if (word->kind == WORD_FUNCTION) // at a version that has the function, the pack's own is an overload
        return declaration->kind != DECLARED_FUNCTION || word->version > draft->syntax.unit->version;
    return is_reserved(word) || word->kind == WORD_LEGACY_FUNCTION || str_starts(symbol_str(declaration->name), "vx_");
}

static const char *renamed(const Draft *draft, const Symbol *name) {
    return arena_printf(draft->arena, RENAMED_PREFIX "%s", name->text);
}

static const char *host_value(Draft *draft, const Word *word, const Symbol *type) {
    return convert_expression(draft->arena, draft_use_host(draft, word->modern, -1),
                              syntax_symbol(&draft->syntax, word->type), type);
}

// NVIDIA's driver feeds the fixed-function inputs to the locations below 10. The rest are OptiFine's before 1.15.
static const char *const INPUT_AT_LOCATION[] = {
    [0] = "gl_Vertex",         [2] = "gl_Normal",  [3] = "gl_Color",        [8] = "gl_MultiTexCoord0",
    [9] = "gl_MultiTexCoord1", [10] = "mc_Entity", [11] = "mc_midTexCoord", [12] = "at_tangent",
};

static bool supply_by_location(Draft *draft, Declaration *input) {
    int location = declaration_layout_number(&draft->syntax, input, "location");
    if (location < 0 || location >= (int)COUNT_OF(INPUT_AT_LOCATION) || !INPUT_AT_LOCATION[location])
        return false;
    const Symbol *built_in = syntax_symbol(&draft->syntax, INPUT_AT_LOCATION[location]);
    input->spelling = host_value(draft, built_in->word, input->type);
    if (input->reach == REACH_USED)
        draft_lint(draft, "aliased-attribute", input->name_tokens.first,
                   "`%s` was taken for `%s`, which only some drivers and loaders put at location %d", input->name->text,
                   built_in->text, location);
    return true;
}

// An attribute that nothing feeds reads (0, 0, 0, 1).
static void replace_vertex_input(Draft *draft, Declaration *input) {
    if (!is_vector_type(input->type) || declaration_dimensions(&draft->syntax, input) > 0)
        return;
    input->omitted = true;
    if (supply_by_location(draft, input))
        return;
    input->spelling = convert_expression(draft->arena, "vec4(0.0, 0.0, 0.0, 1.0)",
                                         syntax_symbol(&draft->syntax, "vec4"), input->type);
    if (input->reach == REACH_USED)
        draft_lint(draft, "unknown-attribute", input->name_tokens.first,
                   "no loader supplies the attribute `%s`, so it reads as zero", input->name->text);
}

static void translate_declaration(Draft *draft, Declaration *declaration) {
    const Word *word = declaration->name->word;
    bool variable = declaration->kind == DECLARED_VARIABLE && declaration->global;
    bool attribute = variable && draft->stage == SHADER_VERTEX && (declaration->qualifiers & QUALIFIER_IN);
    bool uniform = variable && (declaration->qualifiers & QUALIFIER_UNIFORM);
    if (word->kind == WORD_HOST_VALUE && (attribute || (uniform && !word->per_vertex))) {
        declaration->omitted = true;
        declaration->spelling = host_value(draft, word, declaration->type);
    } else if (word->kind == WORD_LEGACY_VARYING || word->kind == WORD_LEGACY_OUTPUT) {
        declaration->omitted = true;
    } else if (attribute) {
        replace_vertex_input(draft, declaration);
    } else if (name_is_taken(draft, declaration)) {
        declaration->spelling = renamed(draft, declaration->name);
        if (is_reserved(word))
            draft_lint(draft, "reserved-name", declaration->name_tokens.first,
                       "`%s` is reserved in later versions of GLSL, and was renamed", declaration->name->text);
        else if (declaration->kind == DECLARED_FUNCTION && word->kind == WORD_FUNCTION)
            draft_lint(draft, "builtin-redefined", declaration->name_tokens.first,
                       "`%s` is built in from GLSL %d, so this one was renamed", declaration->name->text,
                       word->version);
    }
}

static void translate_host_value(Draft *draft, const Reference *reference) {
    const Word *word = reference->name->word;
    int index = symbol_is(reference->name, "gl_TextureMatrix") ? literal_index(&draft->syntax, reference->at, 8) : -1;
    const char *expression = word->modern;
    if (draft->stage != SHADER_VERTEX && !!word->per_vertex)
        return; // a varying, or the pack's mistake
    if (index >= 0) {
        expression = index == 0 ? "vx_AlbedoMatrix" : index <= 2 ? "vx_LightmapMatrix" : "mat4(1.0)";
        draft_drop(draft, (Span){reference->at + 1, reference->at + 4});
    }
    draft_edit(draft, reference->at)->text = draft_use_host(draft, expression, -1);
}

static void declare_host_uniform(Draft *draft, Reference *reference) {
    const GlslRewriteParams *params = draft->params;
    Syntax *syntax = &draft->syntax;
    Declaration **slot = &syntax->bindings[reference->name->id].value;
    const char *type =
        !*slot && params->host_uniform_type ? params->host_uniform_type(params->context, reference->name->text) : NULL;
    if (type) {
        *slot = ARENA_NEW(draft->arena, Declaration);
        **slot = (Declaration){DECLARED_VARIABLE,
                               reference->name,
                               syntax_symbol(&draft->syntax, type),
                               QUALIFIER_UNIFORM,
                               .name_tokens = {reference->at, reference->at + 1},
                               .global = true,
                               .implicit = true};
        translate_declaration(draft, *slot);
        arrput(syntax->globals, *slot);
        draft_lint(draft, "undeclared-uniform", reference->at,
                   "`%s` is used but never declared; `uniform %s %s;` was added", reference->name->text, type,
                   reference->name->text);
    }
    reference->target = *slot;
    if (*slot && (*slot)->reach < reference->within->reach)
        (*slot)->reach = reference->within->reach;
}

static void translate_call(Draft *draft, const Reference *call) {
    const Word *word = call->name->word;
    const char *name = word->kind == WORD_LEGACY_FUNCTION ? word->modern : call->name->text;
    int arity = call->arity;
    if (word->offset_argument && !is_constant_expression(&draft->syntax, syntax_argument(&draft->syntax, call->at + 1,
                                                                                         word->offset_argument - 1))) {
        draft_lint(draft, "variable-texture-offset", call->at,
                   "the offset of `%s` is not constant, and was added to the coordinate instead", call->name->text);
        name = arena_printf(draft->arena, "vx_%s", name);
    } else if (draft->stage != SHADER_FRAGMENT && arity == 3 && strcmp(name, "texture") == 0) {
        draft_lint(draft, "bias-outside-fragment", call->at,
                   "only a fragment shader can give `%s` a bias; it was taken as the level", call->name->text);
        name = "textureLod";
    } else if (symbol_is(call->name, "ftransform")) {
        draft_drop(draft, (Span){call->at + 1, call->at + 3});
        arity = -1;
    }
    if (name != call->name->text)
        draft_edit(draft, call->at)->text = draft_use_host(draft, name, arity);
}

static void translate_reference(Draft *draft, Reference *reference) {
    const Word *word = reference->name->word;
    if (reference->kind == REFERENCE_FIELD && is_reserved(word))
        draft_edit(draft, reference->at)->text = renamed(draft, reference->name);
    else if (reference->kind == REFERENCE_CALL && (word->kind == WORD_LEGACY_FUNCTION || word->kind == WORD_FUNCTION))
        translate_call(draft, reference);
    else if (reference->kind == REFERENCE_VALUE && word->kind == WORD_HOST_VALUE)
        translate_host_value(draft, reference);
    else if (reference->kind == REFERENCE_VALUE && (word->kind == WORD_NONE || word->kind == WORD_FUNCTION))
        declare_host_uniform(draft, reference);
}

static void hoist_late_uniform(Draft *draft, const Reference *use) {
    Syntax *syntax = &draft->syntax;
    Declaration *uniform = use->target;
    if (uniform->name_tokens.first <= use->at || !is_kept_variable(uniform, QUALIFIER_UNIFORM) || uniform->implicit ||
        uniform->qualifiers != QUALIFIER_UNIFORM || !span_is_empty(uniform->value) ||
        declaration_dimensions(syntax, uniform) > 0)
        return;
    uniform->implicit = true;
    draft_lint(draft, "undeclared-uniform", use->at, "`%s` is used before it is declared; its declaration was moved up",
               uniform->name->text);
}

void translate_names(Draft *draft) {
    array_each (reference, draft->syntax.references)
        if ((*reference)->kind == REFERENCE_DECLARATION)
            translate_declaration(draft, (*reference)->target);
    array_each (reference, draft->syntax.references) {
        if ((*reference)->target)
            hoist_late_uniform(draft, *reference);
        else
            translate_reference(draft, *reference);
    }
}
