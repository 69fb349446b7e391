// libFuzzer: each line as a custom uniform. They are named a, b, c and so on, and start with a digit for their type.
#include "pack/custom_uniforms.h"
#include "pack/expression.h"
#include "scene/uniform_values.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    CustomDefinition definitions[26];
    size_t count = 0;
    for (Str rest = {(const char *)data, size}, line; count < COUNT_OF(definitions) && str_next_line(&rest, &line);) {
        if (line.len == 0)
            continue;
        const char *text = str_copy(&arena, str_slice(line, 1, line.len)), *fault;
        definitions[count] = (CustomDefinition){arena_printf(&arena, "%c", 'a' + (int)count),
                                                (uint8_t)(line.ptr[0] - '0') % UNIFORM_MAT3, .expression = text};
        expression_parse(str_from(text), LOGIC_AND_FIRST, &arena, &fault);
        count++;
    }
    Diags *diags = diags_create();
    CustomUniforms *uniforms = custom_uniforms_compile(definitions, count, diags);
    CustomState *state = custom_state_create(uniforms);
    for (int frame = 0; frame < 2; frame++)
        custom_state_advance(state, &(Uniforms){.frameCounter = frame}, 0.05f);
    custom_state_destroy(state);
    custom_uniforms_destroy(uniforms);
    diags_destroy(diags);
    arena_free(&arena);
    return 0;
}
