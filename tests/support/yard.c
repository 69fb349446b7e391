#include "support/yard.h"

#include <stdlib.h>

enum { LOWEST_SECTION = -4, HIGHEST_SECTION = 8 };

static bool box_holds(const Fill *box, Cell cell) {
    return cell.x >= box->low.x && cell.x <= box->high.x && cell.y >= box->low.y && cell.y <= box->high.y &&
           cell.z >= box->low.z && cell.z <= box->high.z;
}

static bool box_meets(const Fill *box, Cell section) {
    Fill sections = {.low = {box->low.x >> 4, box->low.y >> 4, box->low.z >> 4},
                     .high = {box->high.x >> 4, box->high.y >> 4, box->high.z >> 4}};
    return box_holds(&sections, section);
}

static void load_biomes(const Yard *yard, Cell section, Chunk *chunk) {
    Biome biomes[SECTION_BIOMES];
    for (int i = 0; i < SECTION_BIOMES; i++)
        biomes[i] = section.x * 4 + i % 4 >= 2 ? biome_find(str_from(yard->eastern_biome)) : BIOME_PLAINS;
    chunk_set_biomes(chunk, section.y, biomes);
}

static void load_section(const Yard *yard, Cell section, Chunk *chunk) {
    BlockState cells[SECTION_CELLS] = {0};
    bool filled = false;
    for (const Fill *box = yard->boxes; box->state; box++) {
        if (!box_meets(box, section))
            continue;
        filled = true;
        BlockState state = blocks_parse(yard->blocks, str_from(box->state));
        for (int i = 0; i < SECTION_CELLS; i++)
            if (box_holds(box, (Cell){section.x * 16 + i % 16, section.y * 16 + i / 256, section.z * 16 + i / 16 % 16}))
                cells[i] = state;
    }
    if (filled)
        chunk_set_blocks(chunk, section.y, cells);
    if (filled && yard->eastern_biome)
        load_biomes(yard, section, chunk);
}

static bool load_chunk(void *yard, int x, int z, Chunk *chunk) {
    for (int y = LOWEST_SECTION; y <= HIGHEST_SECTION; y++)
        load_section(yard, (Cell){x, y, z}, chunk);
    return true;
}

void yard_build(Yard *yard, const Fill *boxes, Point eye, int radius) {
    world_destroy(yard->world);
    yard->boxes = boxes;
    ChunkSource source = {.context = yard, .load = load_chunk, .bottom_y = LOWEST_SECTION * 16};
    yard->world = world_create(&(WorldParams){.blocks = yard->blocks, .jobs = yard->jobs, .source = source});
    world_stream(yard->world, eye, radius);
    world_finish(yard->world);
}

int yard_setup(void **state) {
    Yard *yard = *state = MEM_NEW(Yard);
    yard->diags = diags_create();
    yard->jobs = jobs_create(2);
    yard->blocks = blocks_load(VOXSHADE_SOURCE_DIR, yard->diags);
    ResourceParams params = {
        .data_folder = VOXSHADE_SOURCE_DIR, .blocks = yard->blocks, .jobs = yard->jobs, .diags = yard->diags};
    yard->resources = yard->blocks ? resources_load(&params) : NULL;
    return yard->resources ? 0 : -1;
}

int yard_teardown(void **state) {
    Yard *yard = *state;
    world_destroy(yard->world);
    resources_destroy(yard->resources);
    blocks_destroy(yard->blocks);
    jobs_destroy(yard->jobs);
    diags_destroy(yard->diags);
    free(yard);
    return 0;
}
