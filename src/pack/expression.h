// The syntax of the expressions in shaders.properties.
#pragma once

#include "base/str.h"

enum { EXPRESSION_DEPTH_LIMIT = 200, EXPRESSION_ARGUMENT_LIMIT = 512 };

typedef struct Expression {
    enum {
        EXPRESSION_NUMBER,
        EXPRESSION_NAME,
        EXPRESSION_CALL,   // operators too: "+", "!", and "negate" for the unary minus
        EXPRESSION_MEMBER, // of the one argument
    } kind;
    Str text;
    double number;
    const struct Expression **arguments;
    int argument_count;
    int depth; // of the tree from here down
} Expression;

typedef enum {
    LOGIC_ONE_LEVEL, // custom uniforms: && and || bind equally
    LOGIC_AND_FIRST, // program.*.enabled
} LogicPrecedence;

// The tree is in the arena and points into the text. On failure, returns NULL and sets *fault.
const Expression *expression_parse(Str text, LogicPrecedence logic, Arena *arena, const char **fault);
