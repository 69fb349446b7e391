// Samplers, custom textures, images, and what a frame keeps from the last.
#include "support/planning.h"

#define READ(sampler) "texture2D(" sampler ", vec2(0.0))"

#define assert_bound(program, name, expected_kind, expected_index)                                                     \
    do {                                                                                                               \
        assert_int_equal(planning_binding((program), (name))->kind, (expected_kind));                                  \
        assert_int_equal(planning_binding((program), (name))->index, (expected_index));                                \
    } while (0)

// Writes a program that reads each of the space-separated samplers.
static void write_reader(Planning *t, const char *program, const char *head, const char *samplers) {
    const char *color = "vec4(0.0)";
    for (Str rest = str_from(samplers), name; str_next_word(&rest, &name);) {
        head = arena_printf(&t->scratch.arena, "%s\nuniform sampler2D %.*s;", head, STR_ARG(name));
        color = arena_printf(&t->scratch.arena, "%s + " READ("%.*s"), color, STR_ARG(name));
    }
    planning_program(t, program, head, color);
}

static const PlanProgram *program_of(const Planning *t, const char *pass) {
    return planning_pass(t, pass)->program;
}

static void write_png(Planning *t, const char *name, int width) {
    Image image = image_create(width, 1);
    assert_true(
        image_save_png(&image, arena_printf(&t->scratch.arena, "%s/shaders/%s", t->settings.pack, name), t->diags));
    image_free(&image);
}

PLANNING_TEST(samplers_mean_different_things_in_different_programs) {
    write_reader(t, "gbuffers_terrain", "", "tex colortex2 gaux1 specular gdepthtex shadow");
    write_reader(t, "composite", "", "texture lightmap gdepth watershadow shadow shadowcolor mystery");
    assert_int_equal(planning_try(t), STATUS_OK);
    assert_reported(t->diags, "uniform-unknown");
    const PlanProgram *terrain = t->plan->draws[DRAW_TERRAIN_SOLID], *composite = program_of(t, "composite");
    assert_bound(terrain, "tex", SOURCE_ALBEDO, 0);
    assert_bound(terrain, "colortex2", SOURCE_ALBEDO, 0);
    assert_bound(terrain, "gaux1", SOURCE_BUFFER, 4);
    assert_bound(terrain, "specular", SOURCE_SPECULAR, 0);
    assert_bound(terrain, "gdepthtex", SOURCE_DEPTH, 0);
    assert_bound(terrain, "shadow", SOURCE_SHADOW_DEPTH, 0);
    assert_bound(composite, "texture", SOURCE_BUFFER, 0);
    assert_bound(composite, "lightmap", SOURCE_BUFFER, 0);
    assert_bound(composite, "mystery", SOURCE_BUFFER, 0);
    assert_bound(composite, "gdepth", SOURCE_BUFFER, 1);
    assert_bound(composite, "watershadow", SOURCE_SHADOW_DEPTH, 0);
    assert_bound(composite, "shadow", SOURCE_SHADOW_DEPTH, 1);
    assert_bound(composite, "shadowcolor", SOURCE_BUFFER, FIRST_SHADOW_COLOR);
    assert_true(t->plan->buffers[4].used && !t->plan->buffers[2].used);
}

PLANNING_TEST(the_shadow_pass_runs_if_it_is_read_or_asked_for) {
    planning_program(t, "shadow", "", "1");
    planning_program(t, "shadowcomp", "", "1");
    planning_program(t, "composite", "uniform sampler2DShadow shadowtex0;", "1");
    assert_false(planning_plan(t)->shadow.enabled);
    assert_null(planning_pass(t, "shadowcomp"));
    planning_file(t, "shaders.properties", "shadow.enabled=true");
    assert_int_equal(planning_plan(t)->draws[DRAW_SHADOW_CUTOUT]->draw_buffers[1], FIRST_SHADOW_COLOR + 1);
    assert_int_equal(planning_pass(t, "shadowcomp")->flips, (BufferSet)3 << FIRST_SHADOW_COLOR);
    planning_file(t, "shaders.properties", "");
    planning_program(t, "composite", "uniform sampler2DShadow shadowtex0;", "shadow2D(shadowtex0, vec3(0.0))");
    assert_true(planning_plan(t)->shadow.enabled);
    assert_true(planning_binding(program_of(t, "composite"), "shadowtex0")->compare);
    planning_file(t, "shaders.properties", "shadow.enabled=false");
    assert_false(planning_plan(t)->shadow.enabled);
}

PLANNING_TEST(an_override_ends_once_its_stage_has_written_the_buffer) {
    write_png(t, "tex/a.png", 2);
    write_png(t, "noise.png", 3);
    planning_file(t, "unread.png", "not a picture");
    planning_file(t, "noise.png.mcmeta", "{\"texture\": {\"blur\": true}}");
    planning_file(
        t, "shaders.properties",
        "texture.composite.colortex4 = /tex/a.png\ntexture.noise = noise.png\ncustomTexture.unread = unread.png\n"
        "customTexture.atlas = minecraft:textures/atlas/blocks.png\ncustomTexture.light = "
        "minecraft:dynamic/lightmap_1");
    write_reader(t, "deferred", "/* DRAWBUFFERS:4 */", "colortex4 noisetex atlas light");
    write_reader(t, "composite", "/* DRAWBUFFERS:4 */", "gaux1");
    write_reader(t, "final", "", "colortex4");
    const PlanTexture *textures = planning_plan(t)->textures;
    const PlanProgram *deferred = program_of(t, "deferred");
    assert_int_equal(arrlen(textures), 3);
    assert_bound(deferred, "colortex4", SOURCE_BUFFER, 4);
    assert_bound(deferred, "light", SOURCE_LIGHTMAP, 0);
    assert_int_equal(textures[planning_binding(deferred, "atlas")->index].origin, TEXTURE_RESOURCE);
    const PlanTexture *noise = &textures[planning_binding(deferred, "noisetex")->index];
    assert_true(noise->image.width == 3 && noise->blur && !noise->clamp);
    assert_bound(program_of(t, "composite"), "gaux1", SOURCE_TEXTURE, 2);
    assert_true(textures[2].image.width == 2 && !textures[2].blur);
    assert_bound(program_of(t, "final"), "colortex4", SOURCE_BUFFER, 4);
}

PLANNING_TEST(a_raw_2d_texture_gives_way_as_a_picture_does) {
    planning_file(t, "table.dat", "0123");
    planning_file(t, "shaders.properties", "texture.composite.colortex5 = table.dat TEXTURE_2D R8 2 2 RED BYTE");
    write_reader(t, "composite", "/* DRAWBUFFERS:5 */", "gaux2");
    write_reader(t, "final", "", "colortex5");
    planning_plan(t);
    assert_bound(program_of(t, "composite"), "gaux2", SOURCE_TEXTURE, 0);
    assert_bound(program_of(t, "final"), "colortex5", SOURCE_BUFFER, 5);
}

PLANNING_TEST(a_raw_texture_replaces_only_a_sampler_of_its_shape) {
    planning_file(t, "cube.dat", "0123456789abcdef");
    planning_file(t, "shaders.properties",
                  "texture.composite.colortex1.1 = cube.dat TEXTURE_3D RG8 2 2 2 RG UNSIGNED_BYTE");
    write_reader(t, "composite", "/* DRAWBUFFERS:1 */", "colortex1");
    planning_program(t, "composite1", "uniform sampler3D colortex1;", "texture3D(colortex1, vec3(0.0))");
    const PlanTexture *cube = planning_plan(t)->textures;
    assert_bound(program_of(t, "composite"), "colortex1", SOURCE_BUFFER, 1);
    assert_bound(program_of(t, "composite1"), "colortex1", SOURCE_TEXTURE, 0);
    assert_true(cube->raw.len == 16 && cube->size[2] == 2 && cube->blur && cube->clamp);
    planning_file(t, "cube.dat", "short");
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_reported(t->diags, "texture-too-short");
}

PLANNING_TEST(a_texture_outside_the_pack_is_missing) {
    scratch_write(&t->scratch, "secret.png", "");
    planning_file(t, "shaders.properties", "texture.noise = ../../secret.png");
    write_reader(t, "composite", "", "noisetex");
    assert_int_equal(planning_try(t), STATUS_OK);
    assert_reported(t->diags, "texture-missing");
    assert_bound(program_of(t, "composite"), "noisetex", SOURCE_NOISE, 0);
}

PLANNING_TEST(images_and_storage_are_declared_by_keys) {
    const char *keys = "image.voxels = voxelTex red_integer r32ui unsigned_int %s false 4 5 6\nimage.unused = none "
                       "RGBA RGBA8 BYTE false true 1.0 1.0\n";
    planning_file(t, "shaders.properties", arena_printf(&t->scratch.arena, keys, "true"));
    planning_compute(
        t, "composite",
        "layout(r32ui) uniform uimage3D voxels;\nlayout(rgba8) uniform image2D colorimg3;\nuniform usampler3D "
        "voxelTex;",
        "imageStore(voxels, ivec3(0), texelFetch(voxelTex, ivec3(1), 0)); imageStore(colorimg3, ivec2(0), vec4(1.0));");
    const Plan *plan = planning_plan(t);
    const PlanProgram *program = program_of(t, "composite");
    assert_true(arrlen(plan->images) == 1 && plan->images->shape == SHAPE_3D && plan->images->size[2].value == 6);
    assert_bound(program, "voxelTex", SOURCE_IMAGE, 0);
    assert_bound(program, "colorimg3", SOURCE_BUFFER, 3);
    assert_true(planning_binding(program, "voxels")->image && !planning_binding(program, "voxelTex")->image);
    assert_false(plan->keeps_history);
    planning_file(t, "shaders.properties", arena_printf(&t->scratch.arena, keys, "false"));
    assert_true(planning_plan(t)->keeps_history);

    planning_file(t, "shaders.properties", "bufferObject.2 = 16 true 0.5 1.0\nindirect.composite = 2 4");
    planning_compute(t, "composite", "layout(std430, binding = 2) buffer Data { int count; };", "count++;");
    plan = planning_plan(t);
    assert_true(plan->storage->index == 2 && plan->storage->relative && plan->storage->scale[0] == 0.5f &&
                plan->keeps_history);
    assert_true(program_of(t, "composite")->indirect_storage == 2 && program_of(t, "composite")->indirect_offset == 4);
}

PLANNING_TEST(history_is_kept_only_if_an_old_value_can_be_read) {
    write_reader(t, "composite1", "/* DRAWBUFFERS:2 */", "colortex2");
    assert_false(planning_plan(t)->keeps_history);
    planning_program(
        t, "final",
        "const bool colortex2Clear = false;\nconst bool colortex3Clear = false;\nuniform sampler2D colortex3;",
        READ("colortex3"));
    assert_true(planning_plan(t)->keeps_history);
    planning_program(t, "composite", "/* DRAWBUFFERS:2 */", "1");
    assert_false(planning_plan(t)->keeps_history);
    planning_file(t, "shaders.properties", "scale.composite = 0.5");
    assert_true(planning_plan(t)->keeps_history);
    planning_file(t, "shaders.properties", "blend.composite = ONE ONE");
    assert_true(planning_plan(t)->keeps_history);
    planning_file(t, "shaders.properties", "");
    write_reader(t, "gbuffers_water", "", "depthtex1");
    assert_false(planning_plan(t)->keeps_history);
    write_reader(t, "prepare", "", "depthtex1");
    assert_true(planning_plan(t)->keeps_history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samplers_mean_different_things_in_different_programs),
        cmocka_unit_test(the_shadow_pass_runs_if_it_is_read_or_asked_for),
        cmocka_unit_test(an_override_ends_once_its_stage_has_written_the_buffer),
        cmocka_unit_test(a_raw_2d_texture_gives_way_as_a_picture_does),
        cmocka_unit_test(a_raw_texture_replaces_only_a_sampler_of_its_shape),
        cmocka_unit_test(a_texture_outside_the_pack_is_missing),
        cmocka_unit_test(images_and_storage_are_declared_by_keys),
        cmocka_unit_test(history_is_kept_only_if_an_old_value_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
