// libFuzzer: any bytes as a shader and the file that all its includes find, and then as a .properties file.
#include "glsl/preprocess.h"

static const GlslSource *open_library(void *context, const char *path) {
    (void)path;
    return context;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str shader_text, library_text;
    str_cut((Str){(const char *)data, size}, '\f', &shader_text, &library_text);
    Arena arena = {0};
    Diags *diags = diags_create();
    GlslLexicon *lexicon = glsl_lexicon_create();
    GlslSource *shader = glsl_source_create(lexicon, "shaders/a.fsh", shader_text);
    GlslSource *library = glsl_source_create(lexicon, "shaders/lib.glsl", library_text);

    GlslUnit *unit = glsl_preprocess(&(GlslPreprocessParams){shader, NULL, open_library, library}, diags);
    glsl_unit_keeps_branches(unit, STR("A"), STR("-2"));
    glsl_unit_declares_uniform(unit, STR("A"));
    glsl_preprocess_properties(library, "shaders/shaders.properties", shader_text, &arena, diags);

    glsl_unit_destroy(unit);
    glsl_source_destroy(library);
    glsl_source_destroy(shader);
    glsl_lexicon_destroy(lexicon);
    diags_destroy(diags);
    arena_free(&arena);
    return 0;
}
