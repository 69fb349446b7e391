// libFuzzer: any bytes as a pack. Reaches the preprocessor, the rewriter, properties, options, expressions and menus.
#include "fuzz/files.h"
#include "pack/custom_uniforms.h"
#include "pack/menu.h"
#include "scene/uniform_values.h"
#include "support/planning.h"

static const char *const FILES[] = {
    "pack/shaders/shaders.properties", "pack/shaders/block.properties", "pack/shaders/gbuffers_water.vsh",
    "pack/shaders/gbuffers_water.fsh", "pack/shaders/lib.glsl",
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Planning planning = planning_create();
    write_input_files(&planning.scratch, FILES, COUNT_OF(FILES), (Str){(const char *)data, size}, planning.diags);
    if (planning_try(&planning) == STATUS_OK) {
        CustomState *state = custom_state_create(planning.plan->custom_uniforms);
        custom_state_advance(state, &(Uniforms){0}, 1);
        custom_state_destroy(state);
        menu_destroy(menu_create(planning.pack, "en_us", planning.diags));
    }
    planning_destroy(&planning);
    return 0;
}
