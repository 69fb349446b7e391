#include "worldgen/materials.h"

#include <ctype.h>

#define PLAIN_NAME(name) #name,
#define STATED_NAME(name, state) state,
static const char NAMES[MAT_COUNT][64] = {PLAIN_MATERIALS(PLAIN_NAME) STATED_MATERIALS(STATED_NAME)};

void materials_load(Materials *materials, Blocks *blocks) {
    for (Material material = 0; material < MAT_COUNT; material++) {
        char name[sizeof NAMES[0]];
        for (size_t i = 0; i < sizeof name; i++)
            name[i] = (char)tolower(NAMES[material][i]);
        BlockState state = blocks_parse(blocks, str_from(name));
        BlockState upper = blocks_with(blocks, state, "half", "upper");
        materials->states[material] = state;
        materials->upper_halves[material] = upper == state ? STATE_AIR : upper;
    }
}
