// Movement and aiming, in worlds made of a few boxes.
#include "support/test.h"

#include "viewer/player/player.h"

#include <math.h>

static const Box CUBE = {{0, 0, 0}, {1, 1, 1}}, SLAB = {{0, 0, 0}, {1, 0.5f, 1}};
static const Box FENCE = {{0, 0, 0.375f}, {1, 1.5f, 0.625f}};
#define SOLID(box)                                                                                                     \
    { .boxes = &(box), .box_count = 1, .selectable = true }

// A shape between two corners. A list of them ends with one that is not `present`; the first that holds a cell wins.
typedef struct {
    Cell low, high;
    CellShape shape;
    bool present;
} Region;

#define FLOOR                                                                                                          \
    { {-99, -1, -99}, {99, -1, 99}, SOLID(CUBE), true }
#define ACROSS(z, top, shape)                                                                                          \
    { {-99, 0, z}, {99, top, z}, shape, true }
#define WORLD(...) (&(Space){shape_at, (const Region[]){__VA_ARGS__, {.present = false}}})

static CellShape shape_at(const void *context, Cell cell) {
    for (const Region *region = context; region->present; region++)
        if (cell.x >= region->low.x && cell.x <= region->high.x && cell.y >= region->low.y &&
            cell.y <= region->high.y && cell.z >= region->low.z && cell.z <= region->high.z)
            return region->shape;
    return (CellShape){0};
}

// Facing +Z.
static Player walker(double y) {
    return (Player){.feet = {0.5, y, 0.5}, .eye_height = 1.62};
}

static Player after(Player player, Controls controls, const Space *space, double seconds) {
    player_advance(&player, &controls, space, seconds);
    return player;
}

static const Controls AHEAD = {.forward = 1}, LEAPING = {.forward = 1, .jump = true}, IDLE = {0};

static double speed(Controls controls) {
    Player player = after(walker(0), controls, WORLD(FLOOR), 2);
    return hypot(player.velocity[0], player.velocity[2]);
}

TEST(speeds_are_the_games) {
    assert_near(speed(AHEAD), 4.317, 0.01);
    assert_near(speed((Controls){.forward = 1, .right = 1}), 4.317, 0.01);
    assert_near(speed((Controls){.forward = 1, .sprint = true}), 5.612, 0.01);
    assert_near(speed((Controls){.forward = 1, .sneak = true}), 1.295, 0.01);
    assert_true(after(walker(0), (Controls){.right = 1}, WORLD(FLOOR), 1).feet.x < -3);
}

TEST(a_jump_clears_a_block_but_not_a_fence) {
    assert_near(after(walker(0), AHEAD, WORLD(FLOOR, ACROSS(3, 0, SOLID(CUBE))), 3).feet.z, 2.7, 1e-6);
    assert_true(after(walker(0), LEAPING, WORLD(FLOOR, ACROSS(3, 0, SOLID(CUBE))), 3).feet.z > 5);
    assert_near(after(walker(0), LEAPING, WORLD(FLOOR, ACROSS(3, 0, SOLID(FENCE))), 3).feet.z, 3.075, 1e-6);
}

TEST(a_slab_is_a_step_unless_the_ceiling_is_low) {
    const Region slabs = {{-99, 0, 3}, {99, 0, 99}, SOLID(SLAB), true};
    Player player = after(walker(0), AHEAD, WORLD(FLOOR, slabs), 2);
    assert_near(player_pose(&player).eye.y, 2.12, 1e-6);
    assert_near(after(walker(0), AHEAD, WORLD(FLOOR, slabs, {{-99, 2, -99}, {99, 2, 99}, SOLID(CUBE), true}), 2).feet.z,
                2.7, 1e-6);
}

TEST(sneaking_stops_at_an_edge) {
    const Space *ledge = WORLD({{-9, -1, -9}, {9, -1, 1}, SOLID(CUBE), true});
    Player player = after(walker(0), (Controls){.forward = 1, .sneak = true}, ledge, 4);
    assert_true(player.feet.y == 0 && player.feet.z > 2.2);
    assert_true(after(walker(0), AHEAD, ledge, 4).feet.y < -10);
}

TEST(a_swimmer_sinks_slowly_and_can_climb_ashore) {
    const Space *pool =
        WORLD({{-9, -9, 4}, {9, -1, 99}, SOLID(CUBE), true}, {{-9, -9, -9}, {9, -1, 3}, {.fluid = true}, true});
    assert_near(after(walker(-3), IDLE, pool, 2).feet.y, -4.1, 0.2);
    Player player = after(after(walker(-3), LEAPING, pool, 4), IDLE, pool, 1);
    assert_true(player.feet.z > 4.5 && player.on_ground);
}

TEST(a_ladder_is_climbed) {
    const Space *wall = WORLD(FLOOR, ACROSS(1, 9, SOLID(CUBE)), ACROSS(0, 9, {.climbable = true}));
    assert_true(after(walker(0), AHEAD, wall, 2).feet.y > 3);
}

TEST(a_start_in_the_air_stays_put_and_one_on_the_ground_walks) {
    Player player = after(player_at((Pose){{0.5, 9, 0.5}, 0, 0}, true), IDLE, WORLD(FLOOR), 2);
    assert_near(player_pose(&player).eye.y, 9, 1e-12);
    assert_false(after(player, (Controls){.sneak = true}, WORLD(FLOOR), 2).flying);
    assert_false(after(player_at((Pose){{0.5, 1.62, 0.5}, 0, 0}, true), IDLE, WORLD(FLOOR), 0.1).flying);
    assert_true(after(player_at((Pose){{0.5, 1.62, 0.5}, 0, 0}, false), IDLE, WORLD(FLOOR), 0.1).flying);
}

TEST(a_flyer_meets_walls_but_can_leave_a_block) {
    const Space *space = WORLD(FLOOR, ACROSS(3, 9, SOLID(CUBE)));
    assert_near(after(player_at((Pose){{0.5, 4, 0.5}, 0, 0}, false), AHEAD, space, 2).feet.z, 2.7, 1e-6);
    assert_near(after(player_at((Pose){{0.5, 0.5, 0.5}, 0, 0}, false), AHEAD, space, 2).feet.z, 2.85, 1e-6);
    assert_true(after(player_at((Pose){{0.5, 4, 3.5}, 0, 0}, false), AHEAD, space, 2).feet.z > 10);
}

TEST(nobody_falls_into_what_is_not_loaded) {
    const Space *edge = WORLD({{-99, -99, 4}, {99, 99, 99}, {.unloaded = true}, true}, FLOOR);
    Player player = after(walker(0), AHEAD, edge, 3);
    assert_true(player.feet.y == 0 && player.feet.z > 3.5 && player.feet.z < 3.7);
    player.feet.z = 20;
    assert_true(after(player, IDLE, edge, 3).feet.y == 0);
}

// Whatever the controls and the frame rate, a walker never ends inside a block or outside a closed room.
TEST(no_input_gets_through_a_wall) {
    const Space *room = WORLD({{-2, 0, 2}, {0, 0, 2}, SOLID(SLAB), true}, {{1, 0, -2}, {2, 0, -2}, SOLID(FENCE), true},
                              {{-3, 0, -3}, {3, 3, 3}, {0}, true}, {{-4, -1, -4}, {4, 4, 4}, SOLID(CUBE), true});
    uint64_t seed = 3;
    Player player = walker(0);
    for (int i = 0; i < 3000; i++) {
        uint32_t bits = test_random(&seed, 256);
        Controls controls = {(int)test_random(&seed, 3) - 1, (int)test_random(&seed, 3) - 1, bits & 1, bits & 2,
                             bits & 4};
        player_turn(&player, test_random(&seed, 360), 0);
        if (bits >> 3 == 0)
            player_toggle_flight(&player);
        player_advance(&player, &controls, room, 0.001 * test_random(&seed, 500));
        Bounds body = player_bounds(&player);
        assert_true(space_is_free(room, &body));
        assert_true(fabs(player.feet.x - 0.5) < 3.5 && fabs(player.feet.z - 0.5) < 3.5 && player.feet.y > -0.01);
    }
}

TEST(aim_follows_the_shape_of_a_block) {
    const Space *space = WORLD(ACROSS(2, 0, SOLID(SLAB)), ACROSS(4, 0, SOLID(CUBE)), FLOOR);
    Hit hit;
    assert_true(space_aim(space, (Pose){{0.5, 0.75, 0.5}, 0, 0}, 6, &hit));
    assert_true(hit.cell.z == 4 && hit.face == FACE_NORTH);
    assert_near(hit.height, 0.75, 1e-6);
    assert_true(space_aim(space, (Pose){{-0.5, 3, 2.5}, 0, 90}, 6, &hit));
    assert_true(hit.cell.x == -1 && hit.cell.y == 0 && hit.cell.z == 2 && hit.face == FACE_UP);
    assert_false(space_aim(space, (Pose){{0.5, 0.75, 0.5}, 0, 0}, 3, &hit));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speeds_are_the_games),
        cmocka_unit_test(a_jump_clears_a_block_but_not_a_fence),
        cmocka_unit_test(a_slab_is_a_step_unless_the_ceiling_is_low),
        cmocka_unit_test(sneaking_stops_at_an_edge),
        cmocka_unit_test(a_swimmer_sinks_slowly_and_can_climb_ashore),
        cmocka_unit_test(a_ladder_is_climbed),
        cmocka_unit_test(a_start_in_the_air_stays_put_and_one_on_the_ground_walks),
        cmocka_unit_test(a_flyer_meets_walls_but_can_leave_a_block),
        cmocka_unit_test(nobody_falls_into_what_is_not_loaded),
        cmocka_unit_test(no_input_gets_through_a_wall),
        cmocka_unit_test(aim_follows_the_shape_of_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
