// Runs the rewriter's passes over the stages of a program.
#include "glsl/rewrite.h"

#include "base/array.h"
#include "glsl/draft.h"

static const char PASS_THROUGH_VERTEX_SHADER[] = "#version 120\n"
                                                 "void main() {\n"
                                                 "    gl_Position = ftransform();\n"
                                                 "    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;\n"
                                                 "    gl_TexCoord[1] = gl_TextureMatrix[1] * gl_MultiTexCoord1;\n"
                                                 "    gl_TexCoord[2] = gl_TexCoord[1];\n"
                                                 "    gl_FrontColor = gl_Color;\n"
                                                 "}\n";

static void resolve_varying_direction(const Draft *draft, Declaration *global) {
    if (global->qualifiers & QUALIFIER_VARYING && !(global->qualifiers & (QUALIFIER_IN | QUALIFIER_OUT)))
        global->qualifiers |= draft->stage == SHADER_FRAGMENT ? QUALIFIER_IN : QUALIFIER_OUT;
    global->qualifiers &= ~(unsigned)QUALIFIER_VARYING;
}

// Functions, uniforms and inputs go if nothing needs them. All else stays, so that the driver sees its faults.
static bool stays_unused(const Draft *draft, const Declaration *global) {
    unsigned optional = QUALIFIER_UNIFORM | QUALIFIER_BUFFER;
    if (global->kind == DECLARED_FUNCTION)
        return false;
    if (global->kind != DECLARED_VARIABLE)
        return global->kind != DECLARED_BLOCK || !(global->qualifiers & optional);
    optional |= QUALIFIER_IN | (draft->stage == SHADER_FRAGMENT ? QUALIFIER_OUT : 0);
    return !(global->qualifiers & optional) || global->type->word->kind != WORD_TYPE ||
           str_starts(symbol_str(global->name), "gl_");
}

static bool mentions_main(const Syntax *syntax) {
    for (int at = 0; at < syntax->token_count; at++)
        if (token_is(syntax, at, "main") && mark_at(syntax, at + 1) == '(')
            return true;
    return false;
}

static bool find_reachable_code(Draft *draft) {
    Syntax *syntax = &draft->syntax;
    Declaration *entry = syntax_main(syntax);
    if (entry) {
        syntax_reach(syntax, entry, REACH_USED);
    } else if (!mentions_main(syntax)) { // else a syntax error hides it, which the driver will place
        diag_error(draft->diags, "main-missing", IN_FILE(syntax->unit->entry->path), "the shader has no main()");
        return false;
    }
    array_each (each, syntax->globals) {
        Declaration *global = *each;
        resolve_varying_direction(draft, global);
        bool repeated = global->kind == DECLARED_VARIABLE && global->shadowed;
        if (repeated)
            syntax_reach(syntax, global->shadowed, REACH_KEPT);
        if (repeated || stays_unused(draft, global))
            syntax_reach(syntax, global, REACH_KEPT);
    }
    return true;
}

static Status prepare_stage(Draft *draft, const GlslUnit *unit) {
    if (unit->failed)
        return STATUS_PACK_FAULT;
    if (unit->version == 0) {
        diag_error(draft->diags, "version-missing", ((Place){unit->entry->path, 1}), "the shader has no #version line");
        return STATUS_PACK_FAULT;
    }
    if (!draft_open(draft, unit) || !find_reachable_code(draft))
        return STATUS_PACK_FAULT;
    translate_names(draft);
    translate_geometry4(draft);
    translate_outputs(draft);
    repair_syntax(draft);
    settle_undefined(draft);
    choose_features(draft);
    return draft->unsupported ? STATUS_UNSUPPORTED : STATUS_OK;
}

static void finish_program(Draft *drafts, int count, Arena *arena, GlslProgram *program) {
    link_legacy_varyings(drafts, count);
    link_stages(drafts, count);
    if (drafts->params->carries_uniforms && count == 2 && drafts[1].stage == SHADER_FRAGMENT)
        carry_uniforms(&drafts[0], &drafts[1]);
    GlslUniform *uniforms = NULL;
    program->hash = HASH_START;
    for (Draft *draft = drafts; draft < drafts + count; draft++) {
        keep_loops_rolled(draft);
        gather_traits(draft);
        GlslShader *shader = &program->shaders[draft->stage];
        *shader = emit_shader(draft, arena, &uniforms);
        if (!shader->path)
            shader->path = drafts[count - 1].syntax.unit->entry->path;
        program->hash = hash_bytes(program->hash, shader->text.ptr, shader->text.len + 1);
    }
    program->uniforms = arena_copy(arena, uniforms, arrlenu(uniforms) * sizeof *uniforms);
    program->uniform_count = (int)arrlen(uniforms);
    arrfree(uniforms);
}

Status glsl_rewrite(const GlslRewriteParams *params, Arena *arena, Diags *diags, GlslProgram *out) {
    *out = (GlslProgram){0};
    const GlslUnit *fragment = params->units[SHADER_FRAGMENT];
    GlslSource *generated_source = NULL;
    GlslUnit *generated = NULL;
    if (fragment && !params->units[SHADER_VERTEX]) {
        generated_source = glsl_source_create(fragment->lexicon, "pass-through", str_from(PASS_THROUGH_VERTEX_SHADER));
        generated = glsl_preprocess(&(GlslPreprocessParams){.entry = generated_source}, diags);
    }

    Arena scratch = {0};
    Draft drafts[SHADER_STAGE_COUNT];
    int count = 0;
    Status status = STATUS_OK;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
        const GlslUnit *unit = stage == SHADER_VERTEX && generated ? generated : params->units[stage];
        if (!unit)
            continue;
        drafts[count] = (Draft){params, &scratch, diags, stage, .generated = unit == generated, .traits = &out->traits};
        Status outcome = prepare_stage(&drafts[count++], unit);
        status = status == STATUS_OK ? outcome : status;
    }
    if (status == STATUS_OK)
        finish_program(drafts, count, arena, out);

    for (int i = 0; i < count; i++)
        draft_close(&drafts[i]);
    arena_free(&scratch);
    glsl_unit_destroy(generated);
    glsl_source_destroy(generated_source);
    return status;
}
