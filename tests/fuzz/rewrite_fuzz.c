// libFuzzer: any bytes as the stages of a program, after a byte that chooses the driver and the alpha test.
#include "fuzz/parts.h"
#include "support/shader.h"

static const char *const EXTENSIONS[] = {"GL_ARB_gpu_shader5", "GL_ARB_shader_ballot",
                                         "GL_ARB_shading_language_420pack"};

static const Caps DRIVERS[] = {
    {330, 330, .renderer = "other"},
    {450, 450, .renderer = "llvmpipe", .extensions = EXTENSIONS, COUNT_OF(EXTENSIONS), .max_shared_memory = 32768},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    Arena arena = {0};
    Str input = {(const char *)data + 1, size - 1};
    ShaderTexts texts = {.caps = &DRIVERS[data[0] & 1], .alpha_test = data[0] >> 1 & 7, .tuned = data[0] & 1};
    const char **stages[] = {&texts.fragment, &texts.vertex, &texts.geometry, &texts.tess_control,
                             &texts.tess_evaluation};
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        *stages[i] = take_part(&input, &arena);
    if (!texts.fragment)
        texts = (ShaderTexts){.compute = texts.vertex ? texts.vertex : "", .caps = texts.caps};
    Rewritten rewritten = shader_rewrite(&texts);
    rewritten_free(&rewritten);
    arena_free(&arena);
    return 0;
}
