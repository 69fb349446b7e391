#include "support/worlds.h"

#include "support/test.h"
#include "worldgen/worldgen.h"

#include <stdlib.h>

BlockBox *block_box_create(void) {
    BlockBox *box = MEM_NEW(BlockBox);
    Diags *diags = diags_create();
    box->blocks = blocks_load(VOXSHADE_SOURCE_DIR, diags);
    assert_clean(diags);
    diags_destroy(diags);
    box->jobs = jobs_create(2);
    return box;
}

void block_box_destroy(BlockBox *box) {
    jobs_destroy(box->jobs);
    blocks_destroy(box->blocks);
    free(box);
}

BlockState *block_box_cell(BlockBox *box, Cell cell) {
    unsigned x = cell.x - BOX_LOW, y = cell.y, z = cell.z - BOX_LOW;
    return x < BOX_SIDE && y < BOX_SIDE && z < BOX_SIDE ? &box->cells[y][z][x] : NULL;
}

void block_box_fill(BlockBox *box, Cell low, Cell high, const char *block) {
    BlockState state = blocks_parse(box->blocks, str_from(block));
    for (int y = low.y; y <= high.y; y++)
        for (int z = low.z; z <= high.z; z++)
            for (int x = low.x; x <= high.x; x++)
                *block_box_cell(box, (Cell){x, y, z}) = state;
}

static bool load_from_box(void *context, int x, int z, Chunk *chunk) {
    BlockBox *box = context;
    if (x < -1 || x > 0 || z < -1 || z > 0)
        return false;
    for (int y = 0; y < BOX_SIDE / 16; y++) {
        BlockState cells[SECTION_CELLS];
        for (int i = 0; i < SECTION_CELLS; i++)
            cells[i] = *block_box_cell(box, (Cell){x * 16 + (i & 15), y * 16 + (i >> 8), z * 16 + (i >> 4 & 15)});
        chunk_set_blocks(chunk, y, cells);
    }
    if (box->amend)
        box->amend(chunk, x, z);
    return true;
}

World *block_box_world(BlockBox *box, bool relight) {
    ChunkSource source = {.context = box, .load = load_from_box, .dimension = box->dimension};
    World *world = world_create(&(WorldParams){box->blocks, box->jobs, source, relight});
    load_around(world, (Point){0}, 3);
    return world;
}

World *demo_world_create(Blocks *blocks, Jobs *jobs, Dimension dimension, int64_t seed) {
    Diags *diags = diags_create();
    WorldParams params = {.blocks = blocks, .jobs = jobs};
    bool opened = worldgen_open(&(WorldgenParams){VOXSHADE_SOURCE_DIR, blocks, dimension, seed}, diags, &params.source);
    assert_clean(diags);
    assert_true(opened);
    diags_destroy(diags);
    return world_create(&params);
}

void load_around(World *world, Point eye, int radius) {
    world_stream(world, eye, radius);
    world_finish(world);
}

uint64_t hash_around(const World *world, Point eye, int radius) {
    uint64_t hash = HASH_START;
    Cell centre = cell_at(eye);
    PaddedSection padded = {0};
    for (int dz = -radius; dz <= radius; dz++)
        for (int dx = -radius; dx <= radius; dx++)
            for (int y = -1; y < 12 && world_in_range(dx, dz, radius); y++) {
                world_copy_section(world, (Cell){(centre.x >> 4) + dx, y, (centre.z >> 4) + dz}, &padded);
                hash = hash_bytes(hash, &padded, sizeof padded);
            }
    return hash;
}
