// Our light against the game's own, in real saves.
#include "formats/formats.h"
#include "support/test.h"
#include "support/worlds.h"

enum { RADIUS = 6 };

static World *open_save(BlockBox *box, const char *path, bool relight, Diags *diags) {
    WorldParams params = {.blocks = box->blocks, .jobs = box->jobs, .relight = relight};
    assert_true(formats_open(path, DIMENSION_OVERWORLD, box->blocks, diags, &params.source));
    World *world = world_create(&params);
    load_around(world, params.source.start.eye, RADIUS + 1);
    return world;
}

static bool is_interior(const World *world, int x, int z) {
    for (int i = 0; i < 9; i++) {
        ChunkStatus status = world_chunk_status(world, x + i % 3 - 1, z + i / 3 - 1);
        if (status.min_section > status.max_section)
            return false;
    }
    return true;
}

typedef struct {
    size_t open, equal;
} Tally;

static void compare_chunk(World *const worlds[2], const StateFacts *facts, int x, int z, Tally *tally) {
    ChunkStatus status = world_chunk_status(worlds[0], x, z);
    for (int y = status.min_section; y <= status.max_section; y++) {
        PaddedSection stored, ours;
        world_copy_section(worlds[0], (Cell){x, y, z}, &stored);
        world_copy_section(worlds[1], (Cell){x, y, z}, &ours);
        for (int i = 0; i < SECTION_CELLS; i++) {
            int index = padded_index(i & 15, i >> 8, i >> 4 & 15);
            bool open = facts[stored.states[index]].opacity < 15;
            tally->open += open;
            tally->equal += open && stored.light[index] == ours.light[index];
        }
    }
}

TEST(relighting_matches_the_game) {
    static const char *const SAVES[] = {"region-1.14.4-ocean", "save-1.17.1-wild", "save-1.18.1-forest"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(SAVES); i++) {
        const char *path = external_path(&arena, "VOXSHADE_TEST_WORLDS", SAVES[i]);
        BlockBox *box = block_box_create();
        Diags *diags = diags_create();
        World *worlds[] = {open_save(box, path, false, diags), open_save(box, path, true, diags)};
        Cell start = cell_at(world_source(worlds[0])->start.eye);
        Tally tally = {0};
        for (int z = (start.z >> 4) - RADIUS; z <= (start.z >> 4) + RADIUS; z++)
            for (int x = (start.x >> 4) - RADIUS; x <= (start.x >> 4) + RADIUS; x++)
                if (is_interior(worlds[0], x, z))
                    compare_chunk(worlds, blocks_facts(box->blocks), x, z, &tally);
        print_message("%s: %zu of %zu open cells\n", SAVES[i], tally.equal, tally.open);
        assert_true(tally.open > 10000 && tally.equal * 1000 >= tally.open * 995);
        world_destroy(worlds[0]);
        world_destroy(worlds[1]);
        diags_destroy(diags);
        block_box_destroy(box);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(relighting_matches_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
