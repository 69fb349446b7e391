// Writes drafts out as text, noting where each line came from. Private to the glsl module.
#pragma once

#include "glsl/outline.h"

// A zeroed Writer is empty.
typedef struct {
    Text text;
    Origin *origins;        // stb_ds arrays; one for each line
    WrittenGlobal *written; // of the author's code
    const bool *structural; // by token of the author's code: the numbers that count in a shape
    int indent;

    Origin current; // of the line being written
    bool in_line;
    uint64_t shape, part_shape;
    size_t shaped; // how much of the text they cover
} Writer;

// Whole lines that no author wrote.
void write_generated(Writer *writer, Str lines);
// Those that are reached, with their edits.
void write_globals(Writer *writer, const Draft *draft);
// Of all the text so far.
uint64_t writer_shape(Writer *writer);
void writer_free(Writer *writer);
