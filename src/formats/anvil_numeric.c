#include "formats/anvil_numeric.h"

enum { COLUMN_SECTIONS = 16, NIBBLE_BYTES = SECTION_CELLS / 2 };

typedef struct {
    const uint8_t *ids; // NULL for air
    const uint8_t *metas, *high_ids;
} NumericSection;

typedef struct {
    bool looked_for;
    Document document;
    NumericSection sections[COLUMN_SECTIONS];
} Column;

// A chunk and those around it, which are read only if a block on the border asks for them.
typedef struct {
    Numeric *numeric;
    Neighbours neighbours;
    int x, z;
    Column columns[3][3];
} Neighbourhood;

static const uint8_t ZEROS[NIBBLE_BYTES];

static const uint8_t *nibbles_or_zeros(const Nbt *section, const char *name) {
    Str nibbles = nbt_array(nbt_get(section, name), NBT_BYTE);
    return nibbles.len == NIBBLE_BYTES ? (const uint8_t *)nibbles.ptr : ZEROS;
}

// False if a section is cut short.
static bool find_sections(Column *column, const Nbt *level) {
    column->looked_for = true;
    nbt_each (section, nbt_get(level, "Sections")) {
        int y = nbt_int(section, "Y", 0);
        Str ids = nbt_array(nbt_get(section, "Blocks"), NBT_BYTE);
        if (ids.len != 0 && ids.len != SECTION_CELLS)
            return false;
        if (ids.len != 0 && y >= 0 && y < COLUMN_SECTIONS)
            column->sections[y] = (NumericSection){(const uint8_t *)ids.ptr, nibbles_or_zeros(section, "Data"),
                                                   nibbles_or_zeros(section, "Add")};
    }
    return true;
}

static inline BlockState state_in(Numeric *numeric, const NumericSection *section, int index) {
    int shift = index % 2 * 4;
    return numeric_state(numeric, section->ids[index] | (section->high_ids[index / 2] >> shift & 15) << 8,
                         section->metas[index / 2] >> shift & 15);
}

// The cell counts from the middle chunk's corner.
static BlockState state_near(void *context, Cell cell) {
    Neighbourhood *near = context;
    if (cell.y < 0 || cell.y >= COLUMN_SECTIONS * 16)
        return STATE_AIR;
    int dx = cell.x >> 4, dz = cell.z >> 4;
    Column *column = &near->columns[dx + 1][dz + 1];
    if (!column->looked_for) {
        bool found = near->neighbours.read(near->neighbours.context, near->x + dx, near->z + dz, &column->document);
        find_sections(column, found ? nbt_get(column->document.root, "Level") : NULL);
    }
    const NumericSection *section = &column->sections[cell.y >> 4];
    int index = section_index(cell.x & 15, cell.y & 15, cell.z & 15);
    return section->ids ? state_in(near->numeric, section, index) : STATE_AIR;
}

// Most sections lie underground and hold nothing to complete, so they go straight to a palette. False for the others.
static bool decode_plain_section(Numeric *numeric, NumericSection section, int y, Chunk *chunk) {
    if (section.high_ids != ZEROS)
        return false;
    uint8_t indices[SECTION_CELLS], slots[256 * 16] = {0}; // a slot is an index plus one
    BlockState palette[UINT8_MAX];
    int size = 0;
    for (int pair = 0; pair < NIBBLE_BYTES; pair++) {
#pragma GCC unroll 2
        for (int half = 0; half < 2; half++) {
            unsigned id = section.ids[2 * pair + half], meta = section.metas[pair] >> 4 * half & 15;
            uint8_t *slot = &slots[meta << 8 | id];
            if (__builtin_expect(*slot == 0, 0)) {
                BlockState state = numeric_state(numeric, id, meta);
                if (size == COUNT_OF(palette) || numeric_is_partial(numeric, state))
                    return false;
                palette[size++] = state;
                *slot = (uint8_t)size;
            }
            indices[2 * pair + half] = *slot - 1;
        }
    }
    if (size == 1)
        chunk_fill_blocks(chunk, y, palette[0]);
    else
        chunk_set_indexed(chunk, y, palette, size, indices);
    return true;
}

static bool has_entity(const Nbt *entities, int y) {
    nbt_each (entity, entities)
        if (nbt_int(entity, "y", 0) >> 4 == y)
            return true;
    return false;
}

static void decode_section(Neighbourhood *near, int y, const Nbt *entities, Chunk *chunk) {
    Numeric *numeric = near->numeric;
    const NumericSection section = near->columns[1][1].sections[y];
    if (!has_entity(entities, y) && decode_plain_section(numeric, section, y, chunk))
        return;
    BlockState cells[SECTION_CELLS];
#pragma GCC unroll 2
    for (int i = 0; i < SECTION_CELLS; i++)
        cells[i] = state_in(numeric, &section, i);
    numeric_complete(numeric, &(Surroundings){state_near, near}, (Cell){0, y * 16, 0}, cells);
    nbt_each (entity, entities) {
        Cell cell = nbt_cell(entity);
        BlockState *state = &cells[section_index(cell.x & 15, cell.y & 15, cell.z & 15)];
        if (cell.y >> 4 == y)
            *state = numeric_apply_entity(numeric, *state, entity);
    }
    chunk_set_blocks(chunk, y, cells);
}

const char *anvil_decode_numeric(Numeric *numeric, Neighbours neighbours, const Nbt *level, int x, int z,
                                 Chunk *chunk) {
    Neighbourhood near = {numeric, neighbours, .x = x, .z = z};
    if (!find_sections(&near.columns[1][1], level))
        return "a section does not hold 4096 blocks";
    for (int y = 0; y < COLUMN_SECTIONS; y++)
        if (near.columns[1][1].sections[y].ids)
            decode_section(&near, y, nbt_get(level, "TileEntities"), chunk);
    for (int i = 0; i < 9; i++)
        document_free(&near.columns[i / 3][i % 3].document);
    return NULL;
}
