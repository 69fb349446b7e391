#include "formats/build.h"

#include "base/array.h"
#include "formats/framing.h"

#include <math.h>
#include <stdlib.h>

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

// From `low` up to, but not including, `high`.
typedef struct {
    Cell low, high;
} Bounds;

static const Bounds NO_BOUNDS = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};

static Bounds bounds_of(Cell origin, Cell size) {
    return (Bounds){origin, {origin.x + size.x, origin.y + size.y, origin.z + size.z}};
}

static Bounds enclose(Bounds a, Bounds b) {
    return (Bounds){{least(a.low.x, b.low.x), least(a.low.y, b.low.y), least(a.low.z, b.low.z)},
                    {most(a.high.x, b.high.x), most(a.high.y, b.high.y), most(a.high.z, b.high.z)}};
}

static Bounds overlap(Bounds a, Bounds b) {
    return (Bounds){{most(a.low.x, b.low.x), most(a.low.y, b.low.y), most(a.low.z, b.low.z)},
                    {least(a.high.x, b.high.x), least(a.high.y, b.high.y), least(a.high.z, b.high.z)}};
}

static bool is_empty(Bounds bounds) {
    return bounds.low.x >= bounds.high.x || bounds.low.y >= bounds.high.y || bounds.low.z >= bounds.high.z;
}

static Cell relative_to(Cell origin, Cell cell) {
    return (Cell){cell.x - origin.x, cell.y - origin.y, cell.z - origin.z};
}

ptrdiff_t build_index(Cell size, Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.z < 0 || cell.x >= size.x || cell.y >= size.y || cell.z >= size.z)
        return -1;
    return ((ptrdiff_t)cell.y * size.z + cell.z) * size.x + cell.x;
}

static bool fits_sides(Cell size) {
    return size.x <= BUILD_SIDE_LIMIT && size.z <= BUILD_SIDE_LIMIT && size.y <= BUILD_HEIGHT_LIMIT;
}

const char *build_check_size(Cell size) {
    if (size.x <= 0 || size.y <= 0 || size.z <= 0)
        return "its size is missing or zero";
    if (!fits_sides(size) || build_cell_count(size) > BUILD_CELL_LIMIT)
        return PAST_LIMIT("65535 blocks a side, 4064 high or 536 million in all");
    return NULL;
}

// `first` is a cell of the build that lies in the box.
static void read_row(const BuildBox *box, Cell first, int count, BlockState *out) {
    ptrdiff_t index = build_index(box->size, relative_to(box->origin, first));
    if (box->bytes)
        for (int i = 0; i < count; i++)
            out[i] = box->bytes[index + i];
    else if (box->shorts)
        memcpy(out, box->shorts + index, count * sizeof *out);
    else
        packed_read(&box->packed, index, count, out);
    for (int i = 0; box->palette && i < count; i++)
        out[i] = out[i] < box->palette_size ? box->palette[out[i]] : STATE_AIR;
}

static BlockState state_in_first_box(void *context, Cell cell) {
    const BuildBox *box = context;
    BlockState state = STATE_AIR;
    if (build_index(box->size, cell) >= 0)
        read_row(box, cell, 1, &state);
    return state;
}

// False if the box has no part in the section.
static bool lay_box(const BuildBox *box, Cell origin, BlockState cells[SECTION_CELLS]) {
    Bounds part = overlap(bounds_of(box->origin, box->size), bounds_of(origin, (Cell){16, 16, 16}));
    if (is_empty(part))
        return false;
    for (int y = part.low.y; y < part.high.y; y++) {
        for (int z = part.low.z; z < part.high.z; z++) {
            BlockState row[16], *out = cells + section_index(part.low.x & 15, y & 15, z & 15);
            read_row(box, (Cell){part.low.x, y, z}, part.high.x - part.low.x, row);
            for (int x = 0; x < part.high.x - part.low.x; x++)
                out[x] = row[x] != STATE_AIR ? row[x] : out[x];
        }
    }
    return true;
}

// As an stb_ds array.
static const BuildBox **boxes_in_chunk(const Build *build, int x, int z) {
    Bounds column = bounds_of((Cell){x * 16, 0, z * 16}, (Cell){16, build->size.y, 16});
    const BuildBox **boxes = NULL;
    array_each (box, build->boxes)
        if (!is_empty(overlap(bounds_of(box->origin, box->size), column)))
            arrput(boxes, box);
    return boxes;
}

static bool load_chunk(void *context, int x, int z, Chunk *chunk) {
    Build *build = context;
    if (x < 0 || z < 0 || x > (build->size.x - 1) / 16 || z > (build->size.z - 1) / 16)
        return false;
    const BuildBox **boxes = boxes_in_chunk(build, x, z);
    for (int y = 0; boxes && y * 16 < build->size.y; y++) {
        Cell origin = {x * 16, y * 16, z * 16};
        BlockState cells[SECTION_CELLS] = {0};
        bool touched = false;
        array_each (box, boxes)
            touched |= lay_box(*box, origin, cells);
        if (build->numeric)
            numeric_complete(build->numeric, &(Surroundings){state_in_first_box, build->boxes}, origin, cells);
        if (touched)
            chunk_set_blocks(chunk, y, cells);
    }
    arrfree(boxes);
    Biome biomes[SECTION_BIOMES];
    chunk_set_biomes(chunk, 0, memset(biomes, build->biome, sizeof biomes));
    return true;
}

static Cell *list_chunks(void *context) {
    const Build *build = context;
    int width = (build->size.x + 15) / 16;
    bool *listed = MEM_ARRAY(bool, (size_t)width *((build->size.z + 15) / 16));
    Cell *chunks = NULL;
    array_each (box, build->boxes) {
        for (int z = box->origin.z / 16; z * 16 < box->origin.z + box->size.z; z++) {
            for (int x = box->origin.x / 16; x * 16 < box->origin.x + box->size.x; x++) {
                if (!listed[z * width + x])
                    arrput(chunks, ((Cell){x, 0, z}));
                listed[z * width + x] = true;
            }
        }
    }
    free(listed);
    return chunks;
}

// Adds the first and last visible block of each row, since selections often take in much air. Samples a large box.
static void add_outline(const BuildBox *box, const StateFacts *facts, Cell **outline) {
    enum { CELL_SAMPLES = 1 << 20, ROW_SAMPLES = 1 << 14 };
    double rows = (double)box->size.y * box->size.z;
    int step = (int)ceil(sqrt(fmax(rows * box->size.x / CELL_SAMPLES, rows / ROW_SAMPLES)));
    BlockState *row = MEM_ARRAY(BlockState, box->size.x);
    for (int y = 0; y < box->size.y; y += step) {
        for (int z = 0; z < box->size.z; z += step) {
            Cell first = {box->origin.x, box->origin.y + y, box->origin.z + z};
            read_row(box, first, box->size.x, row);
            int from = 0, to = box->size.x;
            while (from < to && facts[row[from]].invisible)
                from++;
            while (from < to && facts[row[to - 1]].invisible)
                to--;
            for (int end = 0; from < to && end < 2; end++)
                arrput(*outline, ((Cell){first.x + (end ? to - 1 : from), first.y, first.z}));
        }
    }
    free(row);
}

static void choose_views(const Build *build, ChunkSource *source) {
    enum { SCATTERED = 512, BOXES_OUTLINED = 64, DISTANCE_LIMIT = 32 };
    const BuildBox *largest = build->boxes;
    array_each (box, build->boxes)
        largest = build_cell_count(box->size) > build_cell_count(largest->size) ? box : largest;
    Cell *outline = NULL;
    // Boxes that lie far apart have nothing in their middle.
    bool together = most(build->size.x, build->size.z) <= SCATTERED;
    array_each (box, build->boxes)
        if (box == largest || (together && box < build->boxes + BOXES_OUTLINED))
            add_outline(box, blocks_facts(build->blocks), &outline);
    if (!outline) {
        arrput(outline, largest->origin);
        arrput(outline, bounds_of(largest->origin, largest->size).high);
    }
    source->start = framing_pose(outline, FRAMING_NEAR_REACH);
    source->overview = framing_pose(outline, FRAMING_FAR_REACH);
    source->overview_distance = least(framing_distance(outline, source->overview.eye), DISTANCE_LIMIT);
    arrfree(outline);
}

const char *build_finish(Build *build, ChunkSource *out) {
    Bounds all = NO_BOUNDS;
    array_each (box, build->boxes)
        all = enclose(all, bounds_of(box->origin, box->size));
    if (is_empty(all))
        return "it holds no regions";
    build->size = relative_to(all.low, all.high);
    if (!fits_sides(build->size))
        return build_check_size(build->size);
    array_each (box, build->boxes)
        box->origin = relative_to(all.low, box->origin);
    build->reader.list_chunks = list_chunks;
    *out = (ChunkSource){.context = build, .load = load_chunk, .close = build_destroy, .floating = true};
    choose_views(build, out);
    return NULL;
}

void build_destroy(void *context) {
    Build *build = context;
    array_each (box, build->boxes)
        free(box->shorts);
    arrfree(build->boxes);
    free(build->numeric);
    document_free(&build->document);
    arena_free(&build->arena);
    free(build);
}
