// What the renderer may assume about a program.
#include "glsl/draft.h"

#include "base/array.h"
#include "base/map.h"

static void note_reference(Draft *draft, const Reference *reference) {
    GlslTraits *traits = draft->traits;
    const Word *word = reference->name->word;
    const Declaration *target = reference->target;
    if (reference->kind == REFERENCE_CALL && word->stores)
        traits->has_side_effects = true;
    if (reference->written && target && target->block && (target->block->qualifiers & QUALIFIER_BUFFER))
        traits->has_side_effects = true;
    traits->reads_vertex_id |= symbol_is(reference->name, "gl_VertexID");
    traits->reads_fragment_position |= symbol_is(reference->name, "gl_FragCoord");
    traits->discards |= symbol_is(reference->name, "discard");
    traits->writes_depth |= reference->kind == REFERENCE_VALUE && symbol_is(reference->name, "gl_FragDepth");
}

static void note_global(Draft *draft, const Declaration *global) {
    static const char *const AXES[] = {"local_size_x", "local_size_y", "local_size_z"};
    if (global->kind == DECLARED_BLOCK && (global->qualifiers & QUALIFIER_BUFFER) && global->reach == REACH_USED) {
        int binding = declaration_layout_number(&draft->syntax, global, "binding");
        draft->traits->storage_buffers |= 1u << (binding > 0 && binding < 32 ? binding : 0);
    }
    for (int axis = 0; axis < 3 && draft->stage == SHADER_COMPUTE; axis++) {
        int size = declaration_layout_number(&draft->syntax, global, AXES[axis]);
        if (size > 0 || draft->traits->local_size[axis] == 0)
            draft->traits->local_size[axis] = size > 0 ? size : 1;
    }
}

void gather_traits(Draft *draft) {
    array_each (reference, draft->syntax.references)
        if ((*reference)->within->reach == REACH_USED)
            note_reference(draft, *reference);
    array_each (global, draft->syntax.globals)
        note_global(draft, *global);
    if (draft->stage != SHADER_FRAGMENT && draft->stage != SHADER_COMPUTE)
        draft->traits->moves_vertices |= draft->stage != SHADER_VERTEX || !keeps_vertices_in_place(&draft->syntax);
}

void gather_uniforms(const Draft *draft, Arena *arena, GlslUniform **uniforms) {
    const Syntax *syntax = &draft->syntax;
    Map by_name = {0};
    arrsetcap(*uniforms, arrlenu(*uniforms) + arrlenu(syntax->globals)); // so that they stay in place
    array_each (earlier, *uniforms)
        map_put(&by_name, str_from(earlier->linked_name), earlier);
    array_each (global, syntax->globals) {
        const Declaration *uniform = *global;
        if (!uniform->carries && (!is_kept_variable(uniform, QUALIFIER_UNIFORM) || uniform->reach != REACH_USED))
            continue;
        const char *linked_name = uniform->carries ? uniform->carries : declaration_spelling(uniform);
        GlslUniform *listed = map_get(&by_name, str_from(linked_name));
        if (!listed) {
            Origin origin = draft->generated ? (Origin){0} : token_origin(&syntax->tokens[uniform->name_tokens.first]);
            GlslUniform found = {uniform->name->text, str_copy(arena, str_from(linked_name)), uniform->type->text,
                                 .place = origin_place(syntax->unit->visits, origin)};
            arrput(*uniforms, found);
            listed = &arrlast(*uniforms);
            map_put(&by_name, str_from(linked_name), listed);
        }
        listed->stages |= 1u << draft->stage;
        listed->has_initializer |= !span_is_empty(uniform->value);
    }
    map_free(&by_name);
}
