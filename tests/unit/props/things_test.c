// The props that stand in the world or are held, on a stone floor at y = 4.
#include "base/array.h"
#include "props/hand.h"
#include "support/test.h"
#include "support/worlds.h"

#include <cglm/struct.h>

typedef struct {
    BlockBox *box;
    Diags *diags;
    Resources *resources;
    World *world;
    Props *props;
    Moment moment;
    Surroundings around;
    PropChoices choices;
    Frame frame;
    const Batches *batches;
} Yard;

static int load_resources(void **state) {
    Yard *yard = *state = MEM_NEW(Yard);
    yard->box = block_box_create();
    yard->diags = diags_create();
    block_box_fill(yard->box, (Cell){BOX_LOW, 0, BOX_LOW}, (Cell){15, 3, 15}, "stone");
    yard->resources =
        resources_load(&(ResourceParams){VOXSHADE_SOURCE_DIR, .blocks = yard->box->blocks, .diags = yard->diags});
    return yard->resources == NULL;
}

static int free_resources(void **state) {
    Yard *yard = *state;
    props_destroy(yard->props);
    world_destroy(yard->world);
    resources_destroy(yard->resources);
    diags_destroy(yard->diags);
    block_box_destroy(yard->box);
    free(yard);
    return 0;
}

static Yard *use_world(void **state, World *world, bool demo) {
    Yard *yard = *state;
    props_destroy(yard->props);
    if (yard->world)
        world_destroy(yard->world);
    yard->world = world;
    yard->props =
        props_create(&(PropsParams){VOXSHADE_SOURCE_DIR, yard->box->blocks, yard->resources, world, demo}, yard->diags);
    yard->moment = (Moment){.pose.eye = {0.5, 6, 0.5}, .fov = 70, .width = 640, .height = 360, .hand = "none"};
    yard->around = (Surroundings){.distance = 3};
    yard->choices = (PropChoices){.sky = true, .weather = true, .weather_particles = true};
    return yard;
}

static Yard *fresh_yard(void **state) {
    return use_world(state, block_box_world(((Yard *)*state)->box, true), false);
}

static void place(Yard *yard, Cell cell, const char *block) {
    world_set_block(yard->world, cell, blocks_parse(yard->box->blocks, str_from(block)));
}

// Builds the frame, and returns its first batch of this kind that has quads, or NULL.
static const Batch *build(Yard *yard, DrawKind kind) {
    yard->frame = (Frame){0};
    frame_advance(&yard->frame, &yard->moment, &yard->around, &(FrameRules){.shadow_distance = 100, .shadow_far = 100});
    yard->batches = props_build(yard->props, &yard->frame, &yard->choices);
    assert_clean(yard->diags);
    array_each (batch, yard->batches->batches)
        if (batch->kind == kind && batch->quad_count > 0)
            return batch;
    return NULL;
}

static const PropVertex *vertices_of(const Yard *yard, const Batch *batch) {
    assert_non_null(batch);
    return &yard->batches->vertices[4 * batch->first_quad];
}

static void assert_has_texture(Yard *yard, const Batch *batch) {
    Image image;
    assert_non_null(batch);
    assert_true(resources_texture(yard->resources, batch->texture, MAP_COLOR, &image));
    image_free(&image);
}

static void the_hand_holds_each_kind_of_thing(void **state) {
    Yard *yard = fresh_yard(state);
    assert_null(build(yard, DRAW_HAND));
    static const char *const held[][2] = {{"empty", "voxshade:textures/entity/arm.png"},
                                          {"stone", TEXTURE_BLOCK_ATLAS},
                                          {"chest", TEXTURE_BLOCK_ATLAS},
                                          {"minecraft:torch", "minecraft:textures/block/torch.png"},
                                          {"diamond_sword", "textures/item/diamond_sword.png"}};
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        yard->moment.hand = held[i][0];
        assert_true(hand_can_hold(yard->box->blocks, yard->resources, held[i][0]));
        assert_int_equal(build(yard, DRAW_GLINT) != NULL, i == 4);
        const Batch *batch = build(yard, DRAW_HAND);
        const PropVertex *vertex = vertices_of(yard, batch);
        assert_string_equal(batch->texture, held[i][1]);
        assert_true(vertex->position.x > 0 && vertex->position.z < 0);
    }
    assert_has_texture(yard, build(yard, DRAW_GLINT));
    yard->moment.hand = "red_stained_glass";
    assert_non_null(build(yard, DRAW_HAND_TRANSLUCENT));
    assert_false(hand_can_hold(yard->box->blocks, yard->resources, "no_such_thing"));
}

static void a_chest_is_a_block_entity_that_follows_edits(void **state) {
    Yard *yard = fresh_yard(state);
    assert_null(build(yard, DRAW_BLOCK_ENTITIES));
    place(yard, (Cell){3, 4, 5}, "chest");
    const Batch *batch = build(yard, DRAW_BLOCK_ENTITIES);
    assert_near(vertices_of(yard, batch)->position.y, -2, 1e-6);
    assert_string_equal(blocks_block(yard->box->blocks, batch->block)->name, "minecraft:chest");
    place(yard, (Cell){3, 4, 5}, "air");
    assert_null(build(yard, DRAW_BLOCK_ENTITIES));
}

static void block_entities_come_and_go_as_the_eye_travels(void **state) {
    Yard *yard = fresh_yard(state);
    place(yard, (Cell){-3, 4, 5}, "chest");
    size_t chest = build(yard, DRAW_BLOCK_ENTITIES)->quad_count;
    // Seven chunks on, other chunks have the same places in the square of those searched.
    static const struct {
        double x;
        bool shows;
    } stops[] = {{20, true}, {7 * 16, false}, {-40, true}, {-7 * 16 - 3, false}, {0, true}};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        yard->moment.pose.eye.x = stops[i].x;
        world_stream(yard->world, yard->moment.pose.eye, yard->around.distance);
        world_finish(yard->world);
        const Batch *batch = build(yard, DRAW_BLOCK_ENTITIES);
        assert_int_equal(batch ? batch->quad_count : 0, stops[i].shows ? chest : 0);
    }
}

static void what_is_behind_the_eye_is_marked_unseen(void **state) {
    Yard *yard = fresh_yard(state);
    place(yard, (Cell){0, 4, 5}, "chest");
    yard->choices.culls = true;
    assert_false(build(yard, DRAW_BLOCK_ENTITIES)->unseen);
    yard->moment.pose.yaw = 180;
    assert_true(build(yard, DRAW_BLOCK_ENTITIES)->unseen);
}

static void a_beam_needs_a_base_and_the_sky(void **state) {
    Yard *yard = fresh_yard(state);
    place(yard, (Cell){3, 4, 5}, "beacon");
    assert_null(build(yard, DRAW_BEACON_BEAM));
    place(yard, (Cell){3, 3, 5}, "iron_block");
    place(yard, (Cell){3, 6, 5}, "red_stained_glass");
    assert_has_texture(yard, build(yard, DRAW_BEACON_BEAM));
    const PropVertex *white = vertices_of(yard, build(yard, DRAW_BEACON_BEAM)), *red = white + 16;
    assert_true(white->color[2] == 255 && red->color[0] > 2 * red->color[2]);
    place(yard, (Cell){3, 9, 5}, "stone");
    assert_null(build(yard, DRAW_BEACON_BEAM));
}

static void rain_stops_at_roofs_and_turns_to_snow_high_up(void **state) {
    Yard *yard = fresh_yard(state);
    assert_null(build(yard, DRAW_WEATHER));
    yard->moment.rain = 1;
    place(yard, (Cell){2, 8, 0}, "stone");
    assert_has_texture(yard, build(yard, DRAW_PARTICLES));
    const Batch *rain = build(yard, DRAW_WEATHER);
    assert_has_texture(yard, rain);
    for (const PropVertex *quad = vertices_of(yard, rain); quad < vertices_of(yard, rain) + 4 * rain->quad_count;
         quad += 4) {
        vec3s foot = glms_vec3_center(quad[1].position, quad[2].position);
        assert_near(foot.y + 6, fabsf(foot.x - 2) + fabsf(foot.z) < 0.1f ? 9 : 4, 1e-5);
    }
    yard->moment.pose.eye.y = 700;
    assert_has_texture(yard, build(yard, DRAW_WEATHER));
    assert_string_equal(build(yard, DRAW_WEATHER)->texture, "textures/environment/snow.png");
    yard->choices.weather = false;
    assert_null(build(yard, DRAW_WEATHER));
}

static void particles_depend_on_the_clock_and_not_on_earlier_frames(void **state) {
    Yard *yard = fresh_yard(state);
    assert_null(build(yard, DRAW_PARTICLES));
    place(yard, (Cell){0, 4, 5}, "torch");
    PropVertex first[8];
    memcpy(first, vertices_of(yard, build(yard, DRAW_PARTICLES)), sizeof first);
    assert_near(glms_vec3_center(first[0].position, first[2].position).y, 4.7 - 6, 1e-5);
    yard->moment.seconds = 0.3;
    assert_memory_not_equal(vertices_of(yard, build(yard, DRAW_PARTICLES)), first, sizeof first);
    yard->moment.seconds = 0;
    assert_memory_equal(vertices_of(yard, build(yard, DRAW_PARTICLES)), first, sizeof first);
}

static void the_outline_is_widened_unless_the_pack_does_that(void **state) {
    Yard *yard = fresh_yard(state);
    yard->moment.has_target = true;
    yard->moment.target = (Cell){0, 3, 4};
    assert_int_equal(build(yard, DRAW_OUTLINE)->quad_count, 12);
    const PropVertex *line = vertices_of(yard, build(yard, DRAW_OUTLINE));
    float pixel = 2 * line[0].position.z * tanf(glm_rad(35)) / 360;
    assert_near(glms_vec3_distance(line[0].position, line[1].position) / pixel, 2.5, 0.05);

    yard->choices.widens_lines = true;
    line = vertices_of(yard, build(yard, DRAW_OUTLINE));
    assert_near(glms_vec3_distance(line[0].position, line[1].position), 0, 0);
    assert_near(line[2].position.x - line[0].position.x, line[0].normal[0] / 127.0, 1e-6);
}

static void the_end_has_its_sky_and_the_nether_its_ash(void **state) {
    Yard *yard = fresh_yard(state);
    yard->around.dimension = DIMENSION_END;
    assert_has_texture(yard, build(yard, DRAW_SKY_TEXTURED));
    yard->around.dimension = DIMENSION_NETHER;
    assert_null(build(yard, DRAW_SKY_TEXTURED));
    assert_non_null(build(yard, DRAW_PARTICLES));
}

static void the_village_has_creatures_for_each_entity_program(void **state) {
    BlockBox *box = ((Yard *)*state)->box;
    Yard *yard = use_world(state, demo_world_create(box->blocks, box->jobs, DIMENSION_OVERWORLD, 1), true);
    yard->moment.pose.eye = (Point){0, 70, 15};
    assert_null(build(yard, DRAW_ENTITIES)); // there is no ground yet
    load_around(yard->world, yard->moment.pose.eye, 2);
    static const DrawKind kinds[] = {DRAW_ENTITIES, DRAW_ENTITIES_TRANSLUCENT, DRAW_GLOWING_EYES};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_has_texture(yard, build(yard, kinds[i]));
        assert_non_null(build(yard, kinds[i])->entity);
    }
}

typedef struct {
    int all, in_view;
} VertexCount;

static VertexCount count_vertices(Yard *yard, DrawKind kind, bool culls) {
    yard->choices.culls_clouds = yard->choices.culls_creatures = culls;
    build(yard, kind);
    mat4s transform = glms_mat4_mul(yard->frame.uniforms.gbufferProjection, yard->frame.uniforms.gbufferModelView);
    VertexCount count = {0};
    array_each (batch, yard->batches->batches)
        for (int i = 0; batch->kind == kind && i < 4 * batch->quad_count; i++, count.all++) {
            vec4s clip = glms_mat4_mulv(transform, glms_vec4(vertices_of(yard, batch)[i].position, 1));
            count.in_view += fabsf(clip.x) <= clip.w && fabsf(clip.y) <= clip.w;
        }
    return count;
}

static void clouds_and_creatures_are_left_out_only_where_none_would_show(void **state) {
    BlockBox *box = ((Yard *)*state)->box;
    Yard *yard = use_world(state, demo_world_create(box->blocks, box->jobs, DIMENSION_OVERWORLD, 1), true);
    yard->choices.clouds = true;
    yard->around.distance = 16;
    yard->moment.pose = (Pose){{0, 70, 15}, .pitch = -15};
    load_around(yard->world, yard->moment.pose.eye, 2);
    static const DrawKind kinds[] = {DRAW_CLOUDS, DRAW_ENTITIES};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        int built = 0, culled_built = 0, shown = 0;
        for (int yaw = 0; yaw < 360; yaw += 10) {
            yard->moment.pose.yaw = (float)yaw;
            VertexCount whole = count_vertices(yard, kinds[i], false), culled = count_vertices(yard, kinds[i], true);
            assert_int_equal(culled.in_view, whole.in_view);
            built += whole.all;
            culled_built += culled.all;
            shown += whole.in_view;
        }
        assert_in_range(shown, 1, culled_built);
        assert_in_range(culled_built, 1, built * 2 / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hand_holds_each_kind_of_thing),
        cmocka_unit_test(a_chest_is_a_block_entity_that_follows_edits),
        cmocka_unit_test(block_entities_come_and_go_as_the_eye_travels),
        cmocka_unit_test(what_is_behind_the_eye_is_marked_unseen),
        cmocka_unit_test(a_beam_needs_a_base_and_the_sky),
        cmocka_unit_test(rain_stops_at_roofs_and_turns_to_snow_high_up),
        cmocka_unit_test(particles_depend_on_the_clock_and_not_on_earlier_frames),
        cmocka_unit_test(the_outline_is_widened_unless_the_pack_does_that),
        cmocka_unit_test(the_end_has_its_sky_and_the_nether_its_ash),
        cmocka_unit_test(the_village_has_creatures_for_each_entity_program),
        cmocka_unit_test(clouds_and_creatures_are_left_out_only_where_none_would_show),
    };
    return cmocka_run_group_tests(tests, load_resources, free_resources);
}
