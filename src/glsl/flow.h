// What can be proved about values by following assignments. Private to the glsl module.
#pragma once

#include "glsl/syntax.h"

// Whether it holds nothing that only run time knows.
bool is_constant_expression(Syntax *syntax, Span span);
bool is_constant_variable(Syntax *syntax, Declaration *variable);

// Flags the tokens whose value can decide whether the code compiles: sizes, indices, labels, layouts, texture offsets
// and the constants behind them. The flags are in the syntax's arena.
const bool *find_structural_tokens(Syntax *syntax);

// Sets the `variation` of a vertex shader's variables to these bits. One without the first is the same over a face.
enum { VARIES_BY_VERTEX = 1, VARIES_BY_BLOCK = 2 };
void trace_variation(Syntax *syntax);

// Whether gl_Position is certainly the plain transform of the vertex.
bool keeps_vertices_in_place(Syntax *syntax);
