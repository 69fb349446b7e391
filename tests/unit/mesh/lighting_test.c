#include "mesh/lighting.h"

#include "base/box.h"
#include "support/test.h"
#include "support/yard.h"

static int light_at(const Cells *cells, int index) {
    return cells->blocks.light[index];
}

static bool is_opaque(const Cells *cells, int index) {
    return cells->kinds[index] & CELL_OPAQUE;
}

// The rule, one cell at a time.
static void check_corner(const Cells *cells, int own, Face face, const float position[3], Corners corners, int corner) {
    int front = own + face_stride(face), steps[2];
    for (int i = 0; i < 2; i++)
        steps[i] = face_stride(face_along(face_across(face, i), position[face_across(face, i)] > 0));
    bool blocked = is_opaque(cells, front + steps[0]) && is_opaque(cells, front + steps[1]);
    int around[4] = {front, front + steps[0], front + steps[1], front + steps[0] + (blocked ? 0 : steps[1])};
    int lights[4], dimmest = 0, block = 0, sky = 0, darkening = 0;
    for (int i = 0; i < 4; i++) {
        lights[i] = light_at(cells, i == 0 && is_opaque(cells, front) ? own : around[i]);
        dimmest = lights[i] && (!dimmest || lights[i] < dimmest) ? lights[i] : dimmest;
        darkening += (cells->kinds[around[i]] & CELL_DARKENS) != 0;
    }
    for (int i = 0; i < 4; i++) {
        block += (lights[i] ? lights[i] : dimmest) & 15;
        sky += (lights[i] ? lights[i] : dimmest) >> 4;
    }
    assert_int_equal(corners.block[corner], 4 * block);
    assert_int_equal(corners.sky[corner], 4 * sky);
    assert_int_equal((int)corners.darkening[corner], darkening);
}

static void check_face(const Cells *cells, Face face, int turns) {
    float corners[4][3];
    box_face_corners(&(Box){.max = {1, 1, 1}}, face, corners);
    Quad quad = {.face = face, .smooth = true};
    for (int i = 0; i < 4; i++)
        memcpy(quad.position[i], corners[(i + turns) % 4], sizeof *corners);
    ShapeQuad prepared = shape_quad_prepare(&quad, (QuadOwner){0}, false);
    assert_int_equal(prepared.lighting, LIT_WHOLE);
    for (int i = 0; i < SECTION_CELLS; i++) {
        int index = padded_index(i % 16, i / 256, i / 16 % 16);
        Corners lit = light_whole(cells, index, &prepared);
        for (int corner = 0; corner < 4; corner++)
            check_corner(cells, index, face, quad.position[corner], lit, corner);
    }
}

YARD_TEST(every_corner_of_every_face_follows_the_rule_among_random_blocks) {
    static const char *const STATES[] = {"stone", "stone",      "stone", "stone",
                                         "tuff",  "oak_leaves", "glass", "glowstone"};
    enum { BOX_COUNT = 700 };
    Fill boxes[BOX_COUNT + 1] = {0};
    uint64_t seed = 8;
    for (int i = 0; i < BOX_COUNT; i++) {
        Cell low = {(int)test_random(&seed, 18) - 1, (int)test_random(&seed, 18), (int)test_random(&seed, 18) - 1};
        Cell high = cell_step(cell_step(low, FACE_UP), i % 2 ? FACE_EAST : FACE_SOUTH);
        boxes[i] = (Fill){STATES[test_random(&seed, COUNT_OF(STATES) - (i > 40))], low, high};
    }
    yard_build(yard, boxes, (Point){0}, 0);
    Shapes *shapes = shapes_create(yard->blocks, yard->resources, &(MeshRules){0});
    Cells cells;
    cells_read(&cells, yard->world, shapes, (Cell){0});
    for (int i = 0; i < 4 * FACE_COUNT; i++)
        check_face(&cells, (Face)(i / 4), i % 4);
    shapes_destroy(shapes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_corner_of_every_face_follows_the_rule_among_random_blocks),
    };
    return cmocka_run_group_tests(tests, yard_setup, yard_teardown);
}
