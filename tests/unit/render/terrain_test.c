// Draws into a feedback buffer, and so sees exactly what a pack's vertex shader is given.
#include "render/terrain.h"

#include "base/array.h"
#include "base/os.h"
#include "gl/context.h"
#include "gl/program.h"
#include "support/test.h"
#include "support/yard.h"

#include <cglm/struct.h>
#include <stdlib.h>

typedef struct {
    float position[4], color[4], uv[4], light[4], normal[4], entity[4], mid_uv[4], tangent[4], mid_block[4];
} Seen;

static const char CAPTURE[] = "out vec4 seen[9];\n"
                              "void main() {\n"
                              "    seen = vec4[](vx_Vertex, vx_Color, vx_MultiTexCoord0, vx_MultiTexCoord1,\n"
                              "        vec4(vx_Normal, 0), vx_Entity, vx_MidTexCoord, vx_Tangent, vx_MidBlock);\n"
                              "}\n";

typedef struct {
    Yard *yard;
    GlContext *context;
    GLuint program;
    Terrain *terrain;
    TerrainView view;
    Seen *seen; // stb_ds array, six to a quad
} Rig;

static GLuint capturing_program(Diags *diags) {
    Text source = {0};
    text_append(&source, STR("#version 330 core\n"));
    assert_true(os_read_file(VOXSHADE_SOURCE_DIR "/shaders/host/terrain.glsl", &source, diags));
    text_append(&source, str_from(CAPTURE));
    GLuint program = gl_program_from_text("capture", text_str(&source), STR("#version 330\nvoid main() {}"), diags);
    text_free(&source);
    assert_true(program);
    glTransformFeedbackVaryings(program, 1, (const char *[]){"seen"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    return program;
}

static void bind_empty_target(void) {
    GLuint framebuffer, depth;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, 1, 1);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    glDrawBuffer(GL_NONE);
    glEnable(GL_RASTERIZER_DISCARD);
}

static StateRule rule_for(const void *blocks, BlockState state) {
    const char *name = blocks_block(blocks, state)->name;
    int32_t id = strstr(name, "glowstone") ? 1000001 : strstr(name, "water") ? 65535 : strstr(name, "slab") ? 0 : -1;
    return (StateRule){id, -1};
}

static MeshRules rules_of(const Yard *yard) {
    return (MeshRules){.rule_for = rule_for, .context = yard->blocks, .ambient_occlusion = 1};
}

static void look(Rig *rig, vec3s direction) {
    mat4s view = glms_look((vec3s){0}, direction, (vec3s){{0.001f, 1, 0}});
    rig->view.view_projection = glms_mat4_mul(glms_perspective(glm_rad(70), 1.5f, 0.05f, 500), view);
}

// It starts by drawing everything.
static Rig rig_create(Yard *yard, const Fill *boxes, Point eye) {
    Rig rig = {.yard = yard, .context = gl_context_headless(yard->diags)};
    assert_non_null(rig.context);
    rig.program = capturing_program(yard->diags);
    bind_empty_target();
    rig.view = (TerrainView){.eye = eye, .distance = 2, .complete = true, .no_shortcuts = true};
    rig.view.cull_frustum = rig.view.cull_occluded = true;
    look(&rig, (vec3s){{0, 0, -1}});
    yard_build(yard, boxes, eye, rig.view.distance);
    rig.terrain =
        terrain_create(&(TerrainParams){yard->world, yard->blocks, yard->resources, yard->jobs, rules_of(yard)});
    return rig;
}

static void rig_destroy(Rig *rig) {
    assert_int_equal(glGetError(), GL_NO_ERROR);
    arrfree(rig->seen);
    terrain_destroy(rig->terrain);
    gl_context_destroy(rig->context);
}

static TerrainStats prepare(Rig *rig) {
    world_stream(rig->yard->world, rig->view.eye, rig->view.distance);
    world_finish(rig->yard->world);
    terrain_prepare(rig->terrain, &rig->view);
    return terrain_stats(rig->terrain);
}

static void capture(Rig *rig, TerrainPass pass, Layer layer) {
    GLuint buffer, query, triangles;
    glGenBuffers(1, &buffer);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    size_t room = (prepare(rig).quads_drawn[pass] + 1) * 6 * sizeof(Seen);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, (GLsizeiptr)room, NULL, GL_STREAM_READ);
    glUseProgram(rig->program);
    glGenQueries(1, &query);
    glBeginQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
    glBeginTransformFeedback(GL_TRIANGLES);
    terrain_draw(rig->terrain, pass, layer, rig->program, GL_TRIANGLES);
    glEndTransformFeedback();
    glEndQuery(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    arrsetlen(rig->seen, triangles * 3);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, (GLsizeiptr)(triangles * 3 * sizeof(Seen)), rig->seen);
    glDeleteQueries(1, &query);
    glDeleteBuffers(1, &buffer);
}

static vec3s xyz(const float v[4]) {
    return (vec3s){{v[0], v[1], v[2]}};
}

static bool is_at(const Rig *rig, const Seen *seen, Point at) {
    Point eye = rig->view.eye;
    return fabs(eye.x + seen->position[0] - at.x) + fabs(eye.y + seen->position[1] - at.y) +
               fabs(eye.z + seen->position[2] - at.z) <
           1e-4;
}

static Seen find(const Rig *rig, Point at, vec3s normal) {
    array_each (seen, rig->seen)
        if (is_at(rig, seen, at) && glms_vec3_distance(normal, xyz(seen->normal)) < 1e-5)
            return *seen;
    fail_msg("no vertex at %g, %g, %g", at.x, at.y, at.z);
    return (Seen){0};
}

static bool draws_corner(Rig *rig, TerrainPass pass, Point at) {
    capture(rig, pass, LAYER_SOLID);
    array_each (seen, rig->seen)
        if (is_at(rig, seen, at))
            return true;
    return false;
}

#define assert_four(actual, ...)                                                                                       \
    for (int component = 0; component < 4; component++)                                                                \
    assert_near((actual)[component], ((double[4]){__VA_ARGS__})[component], 1e-5)

static const vec3s UP = {{0, 1, 0}}, DOWN = {{0, -1, 0}};

YARD_TEST(a_top_face_has_the_documented_attributes) {
    Rig rig = rig_create(yard, BOXES(YARD_BLOCK("cobblestone", -3, -20, 17)), (Point){1.25, 7.62, -2.5});
    capture(&rig, TERRAIN_CAMERA, LAYER_SOLID);
    assert_int_equal(arrlen(rig.seen), 36);
    Seen seen = find(&rig, (Point){-3, -19, 17}, UP);
    Sprite sprite = resources_sprite(yard->resources, "block/cobblestone");
    assert_four(seen.position, -4.25, -26.62, 19.5, 1);
    assert_four(seen.color, 1, 1, 1, 1);
    assert_four(seen.uv, sprite.u0 + 1 / 65536.0, sprite.v0 + 1 / 65536.0, 0, 1);
    assert_four(seen.light, 0, 240, 0, 1);
    assert_four(seen.entity, -1, 0, 0, 1);
    assert_four(seen.mid_uv, (sprite.u0 + sprite.u1) / 2, (sprite.v0 + sprite.v1) / 2, 0, 1);
    assert_four(seen.tangent, 1, 0, 0, 1);
    assert_four(seen.mid_block, 32, -32, 32, 0);
    rig_destroy(&rig);
}

static vec3s edge_of(const Seen *from, const Seen *to) {
    return glms_vec3_sub(xyz(to->position), xyz(from->position));
}

static void check_frame(const Seen triangle[3]) {
    vec3s a = edge_of(triangle, triangle + 1), b = edge_of(triangle, triangle + 2);
    vec3s normal = xyz(triangle->normal), tangent = xyz(triangle->tangent);
    assert_near(glms_vec3_dot(glms_vec3_crossn(a, b), normal), 1, 0.001);
    float ua = triangle[1].uv[0] - triangle->uv[0], va = triangle[1].uv[1] - triangle->uv[1];
    float ub = triangle[2].uv[0] - triangle->uv[0], vb = triangle[2].uv[1] - triangle->uv[1];
    float area = ua * vb - ub * va;
    vec3s along_u = glms_vec3_sub(glms_vec3_scale(a, vb / area), glms_vec3_scale(b, va / area));
    vec3s along_v = glms_vec3_sub(glms_vec3_scale(b, ua / area), glms_vec3_scale(a, ub / area));
    assert_near(glms_vec3_dot(glms_vec3_normalize(along_u), tangent), 1, 0.001);
    assert_true(glms_vec3_dot(glms_vec3_cross(tangent, normal), along_v) * triangle->tangent[3] > 0);
}

YARD_TEST(normals_and_tangents_follow_the_geometry) {
    const Fill *boxes =
        BOXES(YARD_BLOCK("oak_log[axis=x]", 0, 0, 0), YARD_BLOCK("poppy", 2, 0, 0), YARD_BLOCK("wall_torch", 4, 0, 0),
              YARD_BLOCK("oak_door", 6, 0, 0), {"stone", {0, 4, 0}, {2, 5, 2}}, YARD_BLOCK("water", 1, 5, 1));
    Rig rig = rig_create(yard, boxes, (Point){0});
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        capture(&rig, TERRAIN_CAMERA, layer);
        assert_true(arrlen(rig.seen) > 0);
        for (int i = 0; i < arrlen(rig.seen); i += 3)
            check_frame(rig.seen + i);
    }
    rig_destroy(&rig);
}

YARD_TEST(ids_arrive_exactly_and_fluid_carries_its_own) {
    const Fill *boxes = BOXES(YARD_BLOCK("glowstone", 8, 0, 0), {"stone", {0, -1, 0}, {2, 0, 2}},
                              YARD_BLOCK("oak_slab[waterlogged=true]", 1, 0, 1));
    Rig rig = rig_create(yard, boxes, (Point){0});
    capture(&rig, TERRAIN_CAMERA, LAYER_SOLID);
    assert_four(find(&rig, (Point){8, 1, 0}, UP).entity, 1000001, 0, 0, 1);
    assert_four(find(&rig, (Point){9, 0, 1}, DOWN).mid_block, -32, 32, -32, 15);
    assert_four(find(&rig, (Point){1, 0.5, 1}, UP).entity, 0, 0, 0, 1);
    capture(&rig, TERRAIN_CAMERA, LAYER_TRANSLUCENT);
    assert_four(find(&rig, (Point){1, 0.8878889, 1}, UP).entity, 65535, 1, 0, 1);
    assert_four(find(&rig, (Point){1, 0.8878889, 1}, DOWN).entity, 65535, 1, 0, 1);
    rig_destroy(&rig);
}

YARD_TEST(positions_stay_exact_at_the_edge_of_the_world) {
    enum { X = 7324 * 4096, Z = -7324 * 4096 };
    Rig rig = rig_create(yard, BOXES({"stone", {X - 1, 0, Z - 1}, {X, 0, Z}}), (Point){X - 3.3, 2.1, Z + 0.7});
    capture(&rig, TERRAIN_CAMERA, LAYER_SOLID);
    Seen middle = find(&rig, (Point){X, 1, Z}, UP);
    int sharing = 0;
    array_each (seen, rig.seen)
        if (is_at(&rig, seen, (Point){X, 1, Z})) {
            assert_memory_equal(seen->position, middle.position, sizeof middle.position);
            sharing++;
        }
    assert_true(sharing >= 4);
    rig_destroy(&rig);
}

YARD_TEST(translucent_faces_come_from_far_to_near) {
    const Fill *boxes = BOXES(YARD_BLOCK("red_stained_glass", 0, 0, -20), YARD_BLOCK("blue_stained_glass", 0, 0, -6),
                              YARD_BLOCK("red_stained_glass", 0, 0, -5), YARD_BLOCK("ice", 0, 0, -2));
    Rig rig = rig_create(yard, boxes, (Point){0.5, 0.5, 3});
    for (int side = 0; side < 2; side++) {
        capture(&rig, TERRAIN_CAMERA, LAYER_TRANSLUCENT);
        assert_int_equal(arrlen(rig.seen), 4 * 36);
        for (int i = 1; i < 4; i++)
            assert_true(fabsf(rig.seen[36 * i].position[2]) < fabsf(rig.seen[36 * i - 36].position[2]));
        rig.view.eye.z = -26;
    }
    rig_destroy(&rig);
}

// Ground with a block on it ahead and another behind, and a cave deep under the first.
#define GROUND                                                                                                         \
    BOXES({"stone", {-64, -48, -64}, {63, -1, 63}}, YARD_BLOCK("dirt", 8, 4, -20), YARD_BLOCK("dirt", 8, 4, 36),       \
          {"air", {4, -28, -28}, {10, -24, -20}})
static const Point AHEAD = {8, 5, -20}, BEHIND = {8, 5, 37}, CAVE = {6, -28, -24};

YARD_TEST(what_cannot_be_seen_is_neither_meshed_nor_drawn) {
    Rig rig = rig_create(yard, GROUND, (Point){8.5, 9, 8.5});
    rig.view.no_shortcuts = false;
    look(&rig, (vec3s){{0, -0.5f, -1}});
    TerrainStats fast = prepare(&rig);
    assert_true(draws_corner(&rig, TERRAIN_CAMERA, AHEAD));
    assert_false(draws_corner(&rig, TERRAIN_CAMERA, BEHIND));
    assert_false(draws_corner(&rig, TERRAIN_CAMERA, CAVE));
    array_each (seen, rig.seen)
        assert_true(seen->normal[1] >= 0);
    rig.view.no_shortcuts = true;
    assert_true(draws_corner(&rig, TERRAIN_CAMERA, BEHIND) && draws_corner(&rig, TERRAIN_CAMERA, CAVE));
    assert_true(prepare(&rig).quads_meshed > fast.quads_meshed);
    rig_destroy(&rig);
}

YARD_TEST(an_eye_inside_the_ground_sees_the_caves) {
    Rig rig = rig_create(yard, GROUND, (Point){8.5, -8, 8.5});
    rig.view.no_shortcuts = false;
    look(&rig, (vec3s){{0, -0.5f, -1}});
    assert_true(draws_corner(&rig, TERRAIN_CAMERA, CAVE));
    rig_destroy(&rig);
}

YARD_TEST(casters_are_those_between_the_light_and_the_view) {
    Rig rig = rig_create(yard, GROUND, (Point){8.5, 2, 8.5});
    rig.view.no_shortcuts = false;
    rig.view.shadows = rig.view.cull_shadows = rig.view.shadows_in_view_only = true;
    rig.view.shadow_reach = 1000;
    rig.view.light_direction = UP;
    assert_true(draws_corner(&rig, TERRAIN_SHADOW, AHEAD));
    assert_false(draws_corner(&rig, TERRAIN_SHADOW, BEHIND) || draws_corner(&rig, TERRAIN_SHADOW, CAVE));
    uint64_t revision = terrain_shadow_revision(rig.terrain);
    prepare(&rig);
    assert_int_equal(terrain_shadow_revision(rig.terrain), revision);
    rig.view.light_direction = (vec3s){{0, 0.1f, 1}};
    assert_true(draws_corner(&rig, TERRAIN_SHADOW, BEHIND));
    assert_int_not_equal(terrain_shadow_revision(rig.terrain), revision);
    rig.view.shadow_reach = 16;
    assert_false(draws_corner(&rig, TERRAIN_SHADOW, BEHIND));
    rig.view.shadow_reach = rig.view.shadow_keep_reach = 48;
    assert_true(draws_corner(&rig, TERRAIN_SHADOW, CAVE));
    rig_destroy(&rig);
}

static uint64_t hash_drawn(Rig *rig) {
    uint64_t hash = HASH_START;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        capture(rig, TERRAIN_CAMERA, layer);
        hash = hash_bytes(hash, rig->seen, arrlen(rig->seen) * sizeof(Seen));
    }
    return hash;
}

YARD_TEST(a_flight_leaves_nothing_behind) {
    Point start = {8.5, 9, 8.5};
    Rig rig =
        rig_create(yard, BOXES({"stone", {-999, 0, -20}, {999, 0, 20}}, {"water", {-999, 1, 2}, {999, 1, 9}}), start);
    uint64_t first = hash_drawn(&rig);
    size_t meshed = prepare(&rig).quads_meshed;
    for (int step = 0; step < 40; step++) {
        rig.view.eye.x += 11;
        rig.view.complete = step % 7 == 0;
        assert_true(prepare(&rig).quads_meshed <= meshed);
    }
    rig.view.eye = start;
    rig.view.complete = true;
    assert_int_equal(hash_drawn(&rig), first);
    rig_destroy(&rig);
}

YARD_TEST(a_window_catches_up_and_shows_an_edit_at_once) {
    Rig rig = rig_create(yard, GROUND, (Point){8.5, 9, 8.5});
    rig.view.complete = rig.view.no_shortcuts = false;
    rig.view.distance = 4;
    prepare(&rig);
    // Only a first view is waited for.
    rig.view.eye.x += 16 * 20;
    assert_true(prepare(&rig).progress < 1);
    rig.view.eye.x -= 16 * 20;
    for (double end = os_seconds() + 60; prepare(&rig).progress < 1;)
        assert_true(os_seconds() < end);
    uint64_t caught_up = hash_drawn(&rig);
    rig.view.complete = true;
    assert_int_equal(hash_drawn(&rig), caught_up);

    rig.view.complete = false;
    world_set_block(yard->world, (Cell){15, 17, -17}, blocks_parse(yard->blocks, STR("stone")));
    assert_true(draws_corner(&rig, TERRAIN_CAMERA, (Point){15, 17, -16}));
    world_set_block(yard->world, (Cell){15, 17, -17}, STATE_AIR);
    assert_false(draws_corner(&rig, TERRAIN_CAMERA, (Point){15, 17, -16}));
    rig_destroy(&rig);
}

YARD_TEST(only_different_rules_mesh_again) {
    Rig rig = rig_create(yard, BOXES(YARD_BLOCK("stone", 0, 0, 0)), (Point){3, 3, 3});
    rig.view.shadows = true;
    rig.view.shadow_reach = 100;
    prepare(&rig);
    uint64_t revision = terrain_shadow_revision(rig.terrain);
    MeshRules rules = rules_of(yard);
    terrain_set_rules(rig.terrain, &rules);
    prepare(&rig);
    assert_int_equal(terrain_shadow_revision(rig.terrain), revision);
    rules.old_lighting = true;
    terrain_set_rules(rig.terrain, &rules);
    capture(&rig, TERRAIN_CAMERA, LAYER_SOLID);
    assert_near(find(&rig, (Point){0, 0, 0}, DOWN).color[0], 0.5, 0.004);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_top_face_has_the_documented_attributes),
        cmocka_unit_test(normals_and_tangents_follow_the_geometry),
        cmocka_unit_test(ids_arrive_exactly_and_fluid_carries_its_own),
        cmocka_unit_test(positions_stay_exact_at_the_edge_of_the_world),
        cmocka_unit_test(translucent_faces_come_from_far_to_near),
        cmocka_unit_test(what_cannot_be_seen_is_neither_meshed_nor_drawn),
        cmocka_unit_test(an_eye_inside_the_ground_sees_the_caves),
        cmocka_unit_test(casters_are_those_between_the_light_and_the_view),
        cmocka_unit_test(a_flight_leaves_nothing_behind),
        cmocka_unit_test(a_window_catches_up_and_shows_an_edit_at_once),
        cmocka_unit_test(only_different_rules_mesh_again),
    };
    return cmocka_run_group_tests(tests, yard_setup, yard_teardown);
}
