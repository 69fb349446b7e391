// What a macro, or a name that could be one, means to a preprocessed shader.
#pragma once

typedef enum {
    NAME_UNUSED,       // defining it otherwise, or not at all, could not change the unit
    NAME_IN_CODE,      // a macro or identifier in live code
    NAME_IN_CONDITION, // an #if, #ifdef or #elif that was evaluated depends on it
} GlslNameUse;
