#include "glsl/outline.h"

#include "base/array.h"

// Every driver links this many components of varyings.
enum { ASSURED_VARYING_COMPONENTS = 60 };

static uint64_t mix(uint64_t hash, uint64_t value) {
    return hash_bytes(hash, &value, sizeof value);
}

// Mixes in what has been declared so far under each name that the global uses before the token `end`.
static uint64_t with_dependencies(const Syntax *syntax, const Declaration *global, int end, uint64_t hash) {
    for (int i = global->first_reference; i < global->end_reference; i++) {
        const Reference *reference = syntax->references[i];
        bool is_local = reference->target && !reference->target->global && !reference->target->block;
        if (reference->at < end && !is_local && reference->name->id < syntax->binding_count)
            hash = mix(hash, syntax->bindings[reference->name->id].declared);
    }
    return hash;
}

// Plain varyings and uniforms are made to agree by the rewriter. The linker judges all else that stages share.
static bool matters_to_linker(const Draft *draft, const Declaration *global) {
    if (global->kind == DECLARED_FUNCTION)
        return span_is_empty(global->value);
    if (global->kind != DECLARED_VARIABLE)
        return global->kind != DECLARED_STRUCT;
    unsigned qualifiers = global->qualifiers;
    if (!(qualifiers & (QUALIFIERS_VARYING | QUALIFIER_UNIFORM | QUALIFIER_SHARED)))
        return false;
    if ((qualifiers & QUALIFIER_LAYOUT) || !span_is_empty(global->value) ||
        declaration_dimensions(&draft->syntax, global) > 0)
        return true;
    if (qualifiers & QUALIFIER_UNIFORM)
        return global->type->word->kind != WORD_TYPE;
    return !is_vector_type(global->type) || global->implied_layout;
}

GlslOutline outline_shader(Draft *draft, const WrittenGlobal *written, Arena *arena) {
    Syntax *syntax = &draft->syntax;
    GlslPart *parts = ARENA_ARRAY(arena, GlslPart, arrlenu(written));
    GlslOutline outline = {.interface = mix(HASH_START, draft->stage), .parts = parts};
    uint64_t context = mix(outline.interface, (uint64_t)draft->version);
    array_each (extension, draft->extensions)
        context = hash_bytes(context, *extension, strlen(*extension));
    int components = 0;
    array_each (each, written) {
        const Declaration *global = each->global;
        uint64_t key = with_dependencies(syntax, global, syntax->token_count,
                                         mix(mix(context, each->head_shape), each->value_shape));
        bool has_body = global->kind == DECLARED_FUNCTION && !span_is_empty(global->value);
        parts[outline.part_count++] =
            (GlslPart){key, each->value_start, has_body ? each->value_end : each->value_start};

        // Those who use a name depend on its value only if that is a constant.
        bool hides_value = !span_is_empty(global->value) && !(global->qualifiers & QUALIFIER_CONST);
        uint64_t signature =
            hides_value ? with_dependencies(syntax, global, global->value.first, each->head_shape) : key;
        if (global->name)
            syntax->bindings[global->name->id].declared += signature;
        else
            context = mix(context, key);
        if (matters_to_linker(draft, global))
            outline.interface = mix(outline.interface, key);
        if (global->qualifiers & QUALIFIER_IN)
            components += global->type->word->rows;
    }
    if (components > ASSURED_VARYING_COMPONENTS)
        outline.interface = mix(outline.interface, (uint64_t)components);
    return outline;
}
