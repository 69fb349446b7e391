// Integer constant expressions, for #if, array sizes and layout qualifiers. Private to the glsl module.
#pragma once

#include "glsl/token.h"

typedef struct {
    int64_t value;
    bool valid;   // well formed, with a value for every name
    double exact; // what the value would be if numbers kept their fractions, which in Iris they do not
} Constant;

// Gives the value of a name. Without one, every name is 0.
typedef Constant ConstantLookup(void *context, const Token *name);

// An invalid expression still has the value of as much as could be read.
Constant constant_evaluate(TokenRange range, ConstantLookup *lookup, void *context);

bool number_is_integer(const Symbol *number);
