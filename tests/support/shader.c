#include "support/shader.h"

#include "base/os.h"

static const Caps FLOOR = {.gl_version = 330, .glsl_version = 330};

static const GlslSource *open_library(void *context, const char *path) {
    return strcmp(path, "shaders/lib.glsl") == 0 ? context : NULL;
}

static const char *host_uniform_type(void *context, const char *name) {
    (void)context;
    return strcmp(name, "frameCounter") == 0 ? "int" : strcmp(name, "texture") == 0 ? "sampler2D" : NULL;
}

static bool is_buffer(const char *sampler) {
    return str_starts(str_from(sampler), "colortex");
}

Rewritten shader_rewrite(const ShaderTexts *texts) {
    static const char *const PATHS[] = {"shaders/a.vsh", "shaders/a.tcs", "shaders/a.tes",
                                        "shaders/a.gsh", "shaders/a.fsh", "shaders/a.csh"};
    const char *stages[] = {texts->vertex,   texts->tess_control, texts->tess_evaluation,
                            texts->geometry, texts->fragment,     texts->compute};
    Rewritten out = {.diags = diags_create(), .lexicon = glsl_lexicon_create()};
    Text common = {0}, geometry = {0};
    os_read_file(VOXSHADE_SOURCE_DIR "/shaders/host/common.glsl", &common, out.diags);
    os_read_file(VOXSHADE_SOURCE_DIR "/shaders/host/fullscreen.glsl", &geometry, out.diags);
    GlslRewriteParams params = {.caps = texts->caps ? texts->caps : &FLOOR,
                                .common_prelude = text_str(&common),
                                .geometry_prelude = text_str(&geometry),
                                .alpha_test = texts->alpha_test,
                                .alpha_reference = 0.5f,
                                .masks_branches = texts->tuned,
                                .carries_uniforms = texts->tuned,
                                .host_uniform_type = host_uniform_type,
                                .is_buffer = is_buffer};
    GlslSource *library = glsl_source_create(out.lexicon, "shaders/lib.glsl", str_from(texts->library));
    out.sources[SHADER_STAGE_COUNT] = library;
    GlslUnit *units[SHADER_STAGE_COUNT] = {0};
    for (int stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
        if (!stages[stage])
            continue;
        out.sources[stage] = glsl_source_create(out.lexicon, PATHS[stage], str_from(stages[stage]));
        params.units[stage] = units[stage] =
            glsl_preprocess(&(GlslPreprocessParams){out.sources[stage], NULL, open_library, library}, out.diags);
    }
    out.status = glsl_rewrite(&params, &out.arena, out.diags, &out.program);
    for (int stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        glsl_unit_destroy(units[stage]);
    text_free(&common);
    text_free(&geometry);
    return out;
}

void rewritten_free(Rewritten *rewritten) {
    for (size_t i = 0; i < COUNT_OF(rewritten->sources); i++)
        glsl_source_destroy(rewritten->sources[i]);
    glsl_lexicon_destroy(rewritten->lexicon);
    diags_destroy(rewritten->diags);
    arena_free(&rewritten->arena);
}

bool rewritten_has(const Rewritten *rewritten, ShaderStage stage, const char *text) {
    return str_find(rewritten->program.shaders[stage].text, str_from(text)) >= 0;
}

const GlslUniform *rewritten_uniform(const Rewritten *rewritten, const char *linked_name) {
    for (int i = 0; i < rewritten->program.uniform_count; i++)
        if (strcmp(rewritten->program.uniforms[i].linked_name, linked_name) == 0)
            return &rewritten->program.uniforms[i];
    return NULL;
}
