// Reads a building: a legend, then its layers from the bottom up.
#include "worldgen/blueprint.h"

#include "base/array.h"
#include "worldgen/noise.h"

enum { CHOICE_LIMIT = 8 };

// What one character stands for. With several choices, the place decides.
typedef struct {
    BlockState choices[CHOICE_LIMIT];
    int count;
} Symbol;

typedef struct {
    Str text;
    int y, z;
} Row;

typedef struct {
    Blocks *blocks;
    Symbol legend[256];
    Row *rows;
    bool in_layer;
    int y, z;
} Reader;

// These return NULL, or what is wrong with the line.
static const char *read_symbol(Reader *reader, Str line) {
    Symbol *symbol = &reader->legend[(uint8_t)line.ptr[0]];
    if (line.len < 5 || !str_starts(str_slice(line, 1, line.len), " = "))
        return "expected \"CHARACTER = BLOCK\" or \"layer Y\"";
    if (symbol->count)
        return "this character already has a meaning";
    Str rest = str_slice(line, 4, line.len), choice, name, properties;
    while (str_next_word(&rest, &choice)) {
        str_cut(choice, '[', &name, &properties);
        // Only a name with a namespace may be one that the game lacks.
        if (str_find(name, STR(":")) < 0 && !blocks_find(reader->blocks, name))
            return "no such block";
        if (symbol->count == CHOICE_LIMIT)
            return "too many blocks to choose from";
        symbol->choices[symbol->count++] = blocks_parse(reader->blocks, choice);
    }
    return NULL;
}

static const char *read_layer(Reader *reader, Str number) {
    int64_t y;
    if (!str_to_int(number, &y) || y < -BLUEPRINT_SIZE_LIMIT || y > BLUEPRINT_SIZE_LIMIT)
        return "a layer needs a small whole number";
    if (reader->in_layer && y <= reader->y)
        return "layers must rise";
    reader->in_layer = true;
    reader->y = (int)y;
    reader->z = 0;
    return NULL;
}

static const char *read_row(Reader *reader, Str line) {
    if (line.len > BLUEPRINT_SIZE_LIMIT || reader->z == BLUEPRINT_SIZE_LIMIT)
        return "the layer is too large";
    for (size_t x = 0; x < line.len; x++)
        if (!reader->legend[(uint8_t)line.ptr[x]].count)
            return "a character is not in the legend";
    arrput(reader->rows, ((Row){line, reader->y, reader->z++}));
    return NULL;
}

static const char *read_line(Reader *reader, Str line) {
    if (line.len == 0 || line.ptr[0] == '#')
        return NULL;
    if (str_strip_prefix(&line, "layer "))
        return read_layer(reader, line);
    return reader->in_layer ? read_row(reader, line) : read_symbol(reader, line);
}

static Blueprint assemble(Arena *arena, const Reader *reader) {
    int width = 0, depth = 0;
    array_each (row, reader->rows) {
        width = (int)row->text.len > width ? (int)row->text.len : width;
        depth = row->z >= depth ? row->z + 1 : depth;
    }
    Cell low = {-(width / 2), reader->rows[0].y, -(depth / 2)};
    Blueprint blueprint = blueprint_create(arena, low, (Cell){low.x + width - 1, reader->y, low.z + depth - 1});
    array_each (row, reader->rows) {
        BlockState *cells = blueprint_cell(&blueprint, (Cell){low.x, row->y, low.z + row->z});
        for (int x = 0; x < (int)row->text.len; x++) {
            const Symbol *symbol = &reader->legend[(uint8_t)row->text.ptr[x]];
            cells[x] = symbol->choices[symbol->count == 1 ? 0 : seed_at(row->y * 64, x, row->z) % symbol->count];
        }
    }
    return blueprint;
}

bool blueprint_parse(Arena *arena, Blocks *blocks, Str text, const char *file, Diags *diags, Blueprint *out) {
    Reader reader = {.blocks = blocks, .legend = {['.'] = {{BLUEPRINT_KEEP}, 1}, ['_'] = {{STATE_AIR}, 1}}};
    Place place = IN_FILE(file);
    const char *fault = NULL;
    for (Str rest = str_without_bom(text), line; !fault && str_next_line(&rest, &line); place.line++)
        fault = read_line(&reader, str_trim(line));
    if (!fault && !reader.rows)
        fault = "there are no layers";
    if (fault)
        diag_error(diags, "blueprint-invalid", place, "%s", fault);
    else
        *out = assemble(arena, &reader);
    arrfree(reader.rows);
    return !fault;
}
