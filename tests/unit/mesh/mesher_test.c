#include "mesh/mesher.h"

#include "support/test.h"
#include "support/yard.h"

#include <math.h>
#include <stdlib.h>

#define FLOOR ((Fill){"stone", {0, 4, 0}, {15, 4, 15}})

static const MeshRules PLAIN = {.ambient_occlusion = 1};

static Mesh mesh_with(Yard *yard, const MeshRules *rules, const Fill *boxes) {
    yard_build(yard, boxes, (Point){0}, 0);
    Shapes *shapes = shapes_create(yard->blocks, yard->resources, rules);
    Cells cells;
    cells_read(&cells, yard->world, shapes, (Cell){0});
    Mesh mesh = mesh_section(shapes, &cells, (Cell){0});
    shapes_destroy(shapes);
    return mesh;
}

static uint32_t count_layer(Yard *yard, Layer layer, const Fill *boxes) {
    Mesh mesh = mesh_with(yard, &PLAIN, boxes);
    mesh_free(&mesh);
    return layout_count(&mesh.layout, layer);
}

static uint32_t count_quads(Yard *yard, const Fill *boxes) {
    Mesh mesh = mesh_with(yard, &PLAIN, boxes);
    mesh_free(&mesh);
    return layout_total(&mesh.layout);
}

static double position(const TerrainVertex *vertex, int axis) {
    return (vertex->axes[axis].cell & 15) + 0.5 + (double)vertex->axes[axis].offset / OFFSET_UNITS;
}

static bool belongs_to(const PackedQuad *quad, Cell block) {
    const TerrainVertex *vertex = quad->corners;
    return (vertex->axes[0].cell & 15) == block.x && (vertex->axes[1].cell & 15) == block.y &&
           (vertex->axes[2].cell & 15) == block.z;
}

// The corner nearest to a point, among a block's quads that turn one way.
static TerrainVertex corner_of(const Mesh *mesh, Cell block, Face facing, Point near) {
    const TerrainVertex *best = NULL;
    double least = INFINITY;
    for (uint32_t i = 0; i < layout_total(&mesh->layout) * 4; i++) {
        const PackedQuad *quad = &mesh->quads[i / 4];
        const TerrainVertex *vertex = &quad->corners[i % 4];
        double distance = fabs(position(vertex, 0) - near.x) + fabs(position(vertex, 1) - near.y) +
                          fabs(position(vertex, 2) - near.z);
        if (belongs_to(quad, block) && quad_spot(quad).facing == facing && distance < least)
            best = vertex, least = distance;
    }
    assert_non_null(best);
    return best ? *best : (TerrainVertex){0};
}

static TerrainVertex meshed_corner(Yard *yard, const MeshRules *rules, const Fill *boxes, Cell block, Face facing,
                                   Point near) {
    Mesh mesh = mesh_with(yard, rules, boxes);
    TerrainVertex vertex = corner_of(&mesh, block, facing, near);
    mesh_free(&mesh);
    return vertex;
}

// At 8, 5, 8 on the top of the floor's block 7, 4, 7.
static TerrainVertex floor_corner(Yard *yard, const MeshRules *rules, const Fill *boxes) {
    return meshed_corner(yard, rules, boxes, (Cell){7, 4, 7}, FACE_UP, (Point){8, 5, 8});
}

static double floor_brightness(Yard *yard, const Fill *boxes) {
    return floor_corner(yard, &PLAIN, boxes).color[0] / 255.0;
}

YARD_TEST(cubes_hide_the_faces_between_them) {
    assert_int_equal(count_quads(yard, BOXES(YARD_BLOCK("stone", 3, 3, 3))), 6);
    assert_int_equal(count_quads(yard, BOXES({"stone", {3, 3, 3}, {5, 5, 5}})), 54);
    assert_int_equal(count_quads(yard, BOXES({"stone", {-1, -1, -1}, {16, 16, 16}})), 0);
    assert_int_equal(count_quads(yard, BOXES({"stone", {15, 15, 0}, {16, 16, 0}})), 4);
}

YARD_TEST(slabs_and_stairs_hide_what_they_cover) {
    Fill stone = YARD_BLOCK("stone", 3, 3, 3);
    assert_int_equal(count_quads(yard, BOXES(stone, YARD_BLOCK("oak_slab[type=bottom]", 3, 4, 3))), 10);
    assert_int_equal(count_quads(yard, BOXES(stone, YARD_BLOCK("oak_slab[type=top]", 3, 4, 3))), 12);
    assert_int_equal(count_quads(yard, BOXES(stone, YARD_BLOCK("oak_slab[type=bottom]", 4, 3, 3))), 11);
    assert_int_equal(count_quads(yard, BOXES({"oak_slab[type=bottom]", {3, 3, 3}, {4, 3, 3}})), 10);
    Fill stairs = YARD_BLOCK("oak_stairs[facing=west]", 4, 3, 3);
    Mesh mesh = mesh_with(yard, &PLAIN, BOXES(stone, stairs));
    int stone_quads = 0;
    for (uint32_t i = 0; i < layout_total(&mesh.layout); i++)
        stone_quads += belongs_to(&mesh.quads[i], stone.low);
    assert_int_equal(stone_quads, 5);
    mesh_free(&mesh);
}

YARD_TEST(glass_hides_only_its_own_kind_and_leaves_hide_nothing) {
    assert_int_equal(count_quads(yard, BOXES({"glass", {3, 3, 3}, {4, 3, 3}})), 10);
    assert_int_equal(count_quads(yard, BOXES(YARD_BLOCK("glass", 3, 3, 3), YARD_BLOCK("red_stained_glass", 4, 3, 3))),
                     12);
    assert_int_equal(count_quads(yard, BOXES({"oak_leaves", {3, 3, 3}, {4, 3, 3}})), 12);
}

YARD_TEST(quads_are_grouped_by_the_way_they_turn) {
    Mesh mesh = mesh_with(yard, &PLAIN, BOXES(FLOOR, YARD_BLOCK("poppy", 2, 5, 2), YARD_BLOCK("lava", 9, 5, 9)));
    for (int group = 0; group < QUAD_GROUPS; group++)
        for (uint32_t i = mesh.layout.starts[group]; i < mesh.layout.starts[group + 1]; i++)
            assert_int_equal(quad_spot(&mesh.quads[i]).facing, group % FACINGS);
    assert_true(layout_count(&mesh.layout, LAYER_CUTOUT) > 0);
    assert_near(mesh.layout.bounds.min[1], 4, 0);
    assert_near(mesh.layout.bounds.max[0], 16, 0);
    mesh_free(&mesh);
}

YARD_TEST(ambient_occlusion_counts_the_cubes_at_a_corner) {
    Fill side = YARD_BLOCK("stone", 8, 5, 7), other_side = YARD_BLOCK("stone", 7, 5, 8);
    Fill diagonal = YARD_BLOCK("stone", 8, 5, 8);
    assert_near(floor_brightness(yard, BOXES(FLOOR)), 1, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, side)), 0.8, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, diagonal)), 0.8, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, side, diagonal)), 0.6, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, side, other_side)), 0.4, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, YARD_BLOCK("glowstone", 8, 5, 7))), 1, 0.004);
    assert_near(floor_brightness(yard, BOXES(FLOOR, YARD_BLOCK("glass", 8, 5, 7))), 1, 0.004);
    TerrainVertex halved = floor_corner(yard, &(MeshRules){.ambient_occlusion = 0.5f}, BOXES(FLOOR, side));
    assert_near(halved.color[0] / 255.0, 0.9, 0.004);
}

YARD_TEST(face_shade_and_occlusion_go_to_colour_or_to_alpha) {
    const Fill *boxes = BOXES(YARD_BLOCK("stone", 3, 3, 3), YARD_BLOCK("stone", 4, 4, 4));
    MeshRules rules = {.ambient_occlusion = 1, .old_lighting = true};
    TerrainVertex joined = meshed_corner(yard, &rules, boxes, (Cell){3, 3, 3}, FACE_EAST, (Point){4, 4, 4});
    rules.separate_ao = true;
    TerrainVertex apart = meshed_corner(yard, &rules, boxes, (Cell){3, 3, 3}, FACE_EAST, (Point){4, 4, 4});
    for (int i = 0; i < 4; i++) {
        assert_near(joined.color[i] / 255.0, i < 3 ? 0.48 : 1, 0.004);
        assert_near(apart.color[i] / 255.0, i < 3 ? 1 : 0.48, 0.004);
    }
}

YARD_TEST(light_is_the_mean_of_four_cells_and_walls_do_not_lower_it) {
    TerrainVertex lit = floor_corner(yard, &PLAIN, BOXES(FLOOR, YARD_BLOCK("torch", 7, 5, 7)));
    assert_int_equal(lit.light[0], (14 + 13 + 13 + 12) * 4);
    assert_int_equal(lit.light[1], 240);
    assert_int_equal(floor_corner(yard, &PLAIN, BOXES(FLOOR, YARD_BLOCK("stone", 8, 5, 7))).light[1], 240);
    TerrainVertex source = meshed_corner(yard, &PLAIN, BOXES(YARD_BLOCK("glowstone", 3, 3, 3)), (Cell){3, 3, 3},
                                         FACE_UP, (Point){3, 4, 3});
    assert_int_equal(source.light[0], 240);
}

// The slab's side runs from a corner with two occluders half way up to one with none.
YARD_TEST(partial_faces_interpolate_the_corners) {
    const Fill *boxes = BOXES(FLOOR, YARD_BLOCK("oak_slab[type=bottom]", 7, 5, 7));
    Mesh mesh = mesh_with(yard, &PLAIN, boxes);
    assert_near(corner_of(&mesh, (Cell){7, 5, 7}, FACE_EAST, (Point){8, 5, 8}).color[0] / 255.0, 0.6, 0.004);
    assert_near(corner_of(&mesh, (Cell){7, 5, 7}, FACE_EAST, (Point){8, 5.5, 8}).color[0] / 255.0, 0.8, 0.004);
    mesh_free(&mesh);
}

YARD_TEST(tint_blends_over_five_columns) {
    yard->eastern_biome = "swamp";
    Mesh mesh = mesh_with(yard, &PLAIN, BOXES({"grass_block", {-1, 4, 0}, {16, 4, 15}}));
    yard->eastern_biome = NULL;
    StateFacts grass = {.tint = TINT_GRASS};
    double west = resources_tint(yard->resources, &grass, BIOME_PLAINS) >> 8 & 255;
    double east = resources_tint(yard->resources, &grass, biome_find(STR("swamp"))) >> 8 & 255;
    assert_true(fabs(west - east) > 20);
    for (int x = 0; x < 16; x++) {
        double share = fmin(fmax((x - 5) / 5.0, 0), 1);
        TerrainVertex vertex = corner_of(&mesh, (Cell){x, 4, 7}, FACE_UP, (Point){x, 5, 7});
        assert_near(vertex.color[1], west + share * (east - west), 1);
    }
    mesh_free(&mesh);
}

YARD_TEST(plants_are_scattered_and_tall_ones_stay_whole) {
    Mesh mesh = mesh_with(
        yard, &PLAIN,
        BOXES({"tall_grass[half=lower]", {0, 5, 3}, {15, 5, 3}}, {"tall_grass[half=upper]", {0, 6, 3}, {15, 6, 3}}));
    int16_t first = 0;
    int moved = 0;
    for (int x = 0; x < 16; x++) {
        TerrainVertex lower = corner_of(&mesh, (Cell){x, 5, 3}, FACE_NONE, (Point){x, 6, 3});
        TerrainVertex upper = corner_of(&mesh, (Cell){x, 6, 3}, FACE_NONE, (Point){x, 6, 3});
        assert_int_equal(lower.axes[0].offset, upper.axes[0].offset);
        first = x ? first : lower.axes[0].offset;
        moved += lower.axes[0].offset != first;
    }
    assert_true(moved > 8);
    mesh_free(&mesh);
}

// The highest point of the water in block 7, 5, 7 at its corner 8, 8.
static double water_corner(Yard *yard, const Fill *boxes) {
    Mesh mesh = mesh_with(yard, &PLAIN, boxes);
    double height = 0;
    for (uint32_t i = 0; i < layout_total(&mesh.layout) * 4; i++) {
        const TerrainVertex *vertex = &mesh.quads[i / 4].corners[i % 4];
        if (belongs_to(&mesh.quads[i / 4], (Cell){7, 5, 7}) && position(vertex, 0) > 7.9 && position(vertex, 2) > 7.9)
            height = fmax(height, position(vertex, 1) - 5);
    }
    mesh_free(&mesh);
    return height;
}

YARD_TEST(water_corners_weigh_their_columns) {
    assert_near(water_corner(yard, BOXES({"water", {7, 5, 7}, {8, 5, 8}})), 0.8878889, 1e-4);
    assert_near(water_corner(yard, BOXES({"water", {7, 5, 7}, {8, 5, 7}})), 0.8070808, 1e-4);
    // With no water on either side, the diagonal is left out: 10 x 8/9 over 12.
    assert_near(water_corner(yard, BOXES(YARD_BLOCK("water", 7, 5, 7))), 0.7397407, 1e-4);
    assert_near(water_corner(yard, BOXES({"water", {7, 5, 7}, {7, 6, 7}})), 1, 1e-4);
    assert_near(water_corner(yard, BOXES({"stone", {6, 4, 6}, {8, 5, 8}}, YARD_BLOCK("water", 7, 5, 7))), 0.8878889,
                1e-4);
}

YARD_TEST(fluid_shows_from_both_sides_and_only_at_its_surface) {
    Fill basin = {"stone", {2, 2, 2}, {6, 5, 6}}, pool = {"water", {3, 3, 3}, {5, 5, 5}};
    assert_int_equal(count_layer(yard, LAYER_TRANSLUCENT, BOXES(basin, pool)), 2 * 9);
    assert_int_equal(count_layer(yard, LAYER_TRANSLUCENT, BOXES(basin, pool, YARD_BLOCK("stone", 4, 6, 4))), 2 * 9);
    assert_int_equal(count_layer(yard, LAYER_TRANSLUCENT, BOXES(basin, pool, YARD_BLOCK("kelp_plant", 4, 4, 4))),
                     2 * 9);
    assert_int_equal(count_layer(yard, LAYER_TRANSLUCENT, BOXES(YARD_BLOCK("water", 3, 3, 3))), 2 * 5 + 1);
    assert_int_equal(count_layer(yard, LAYER_SOLID, BOXES(YARD_BLOCK("lava", 3, 3, 3))), 2 * 5 + 1);
    const Fill *wet_slab = BOXES(YARD_BLOCK("oak_slab[type=bottom,waterlogged=true]", 3, 3, 3));
    assert_int_equal(count_layer(yard, LAYER_TRANSLUCENT, wet_slab), 2 * 5);
}

YARD_TEST(a_stream_runs_down_its_texture) {
    Mesh mesh = mesh_with(yard, &PLAIN,
                          BOXES({"stone", {2, 4, 2}, {8, 5, 4}}, YARD_BLOCK("water[level=1]", 3, 5, 3),
                                YARD_BLOCK("water[level=2]", 4, 5, 3), YARD_BLOCK("water[level=3]", 5, 5, 3)));
    Sprite flow = resources_sprite(yard->resources, "block/water_flow");
    int checked = 0;
    for (uint32_t i = layout_start(&mesh.layout, LAYER_TRANSLUCENT) * 4; i < layout_total(&mesh.layout) * 4; i++) {
        const TerrainVertex *vertex = &mesh.quads[i / 4].corners[i % 4];
        if (!belongs_to(&mesh.quads[i / 4], (Cell){4, 5, 3}))
            continue;
        double v = (vertex->uv[1] / 65536.0 - flow.v0) / (flow.v1 - flow.v0);
        assert_near(v, 0.25 + 0.5 * (position(vertex, 0) - 4), 0.01);
        checked++;
    }
    assert_int_equal(checked, 8);
    mesh_free(&mesh);
}

static StateRule move_to_translucent(const void *context, BlockState state) {
    (void)context, (void)state;
    return (StateRule){.id = 5, .layer = LAYER_TRANSLUCENT};
}

YARD_TEST(a_pack_can_move_a_block_to_another_layer) {
    Mesh mesh =
        mesh_with(yard, &(MeshRules){.rule_for = move_to_translucent}, BOXES(YARD_BLOCK("oak_leaves", 3, 3, 3)));
    assert_int_equal(layout_count(&mesh.layout, LAYER_TRANSLUCENT), 6);
    mesh_free(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cubes_hide_the_faces_between_them),
        cmocka_unit_test(slabs_and_stairs_hide_what_they_cover),
        cmocka_unit_test(glass_hides_only_its_own_kind_and_leaves_hide_nothing),
        cmocka_unit_test(quads_are_grouped_by_the_way_they_turn),
        cmocka_unit_test(ambient_occlusion_counts_the_cubes_at_a_corner),
        cmocka_unit_test(face_shade_and_occlusion_go_to_colour_or_to_alpha),
        cmocka_unit_test(light_is_the_mean_of_four_cells_and_walls_do_not_lower_it),
        cmocka_unit_test(partial_faces_interpolate_the_corners),
        cmocka_unit_test(tint_blends_over_five_columns),
        cmocka_unit_test(plants_are_scattered_and_tall_ones_stay_whole),
        cmocka_unit_test(water_corners_weigh_their_columns),
        cmocka_unit_test(fluid_shows_from_both_sides_and_only_at_its_surface),
        cmocka_unit_test(a_stream_runs_down_its_texture),
        cmocka_unit_test(a_pack_can_move_a_block_to_another_layer),
    };
    return cmocka_run_group_tests(tests, yard_setup, yard_teardown);
}
