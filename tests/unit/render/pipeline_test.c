// The order of passes, and what each finds in the buffers.
#include "support/studio.h"

#include <glad/gl.h>

#define FLOAT_BUFFER(n) "/*\nconst int colortex" #n "Format = RGBA32F;\n*/\n"
#define ADD_ONE(n)                                                                                                     \
    "uniform sampler2D colortex" #n ";\n/* DRAWBUFFERS:" #n " */\nvoid main() { gl_FragData[0] = texture(colortex" #n  \
    ", uv) + 1.0; }"

static void assert_passes(Studio *studio, const char *expected) {
    size_t count;
    const PassRecord *passes = renderer_passes(stage_parts(studio->stage)->renderer, &count);
    Text names = {0};
    for (size_t i = 0; i < count; i++)
        if (!str_starts(str_from(passes[i].name), "gbuffers_sky") &&
            !str_is(str_from(passes[i].name), "gbuffers_clouds"))
            text_printf(&names, "%s ", passes[i].name);
    assert_str(str_trim(text_str(&names)), expected);
    text_free(&names);
}

STUDIO_TEST(families_run_in_order_and_hand_their_buffers_on) {
    const char *names[] = {"begin", "prepare", "deferred", "deferred7", "composite", "composite10", "composite2"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        studio_pass(studio, names[i], FLOAT_BUFFER(4) ADD_ONE(4));
    studio_pass(studio, "final", "uniform sampler2D gaux1;\nvoid main() { gl_FragColor = texture(gaux1, uv) / 35.0; }");
    studio_shoot(studio);
    assert_passes(studio, "begin prepare gbuffers_terrain deferred deferred7 composite composite2 composite10 final");
    assert_vec4(studio_center(studio, "colortex4"), 7, 7, 7, 7, 0);
    assert_vec4(studio_center(studio, "final"), 0.2, 0.2, 0.2, 0.2, 1e-6);
}

STUDIO_TEST(buffers_clear_to_their_defaults_or_as_told) {
    studio_pass(studio, "composite",
                "const vec4 colortex3ClearColor = vec4(0.2, 0.4, 0.6, 0.8);\nuniform sampler2D colortex1, colortex2, "
                "colortex3;\n"
                "/* DRAWBUFFERS:456 */\nvoid main() { gl_FragData[0] = texture(colortex1, uv);\n"
                "gl_FragData[1] = texture(colortex2, uv); gl_FragData[2] = texture(colortex3, uv); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 1, 1, 1, 1, 0);
    assert_vec4(studio_center(studio, "colortex5"), 0, 0, 0, 0, 0);
    assert_vec4(studio_center(studio, "colortex6"), 0.2, 0.4, 0.6, 0.8, 1e-6);
}

STUDIO_TEST(an_n_in_a_draw_list_sends_that_output_nowhere) {
    studio_pass(studio, "composite",
                "/* DRAWBUFFERS:N4N5N */\nvoid main() { for (int i = 0; i < 5; i++) gl_FragData[i] = vec4(0.2 * i); }");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex4").x, 0.2, 1e-6);
    assert_near(studio_center(studio, "colortex5").x, 0.6, 1e-6);
}

STUDIO_TEST(packed_integers_are_read_back_exactly) {
    enum { WIDTH = 300 };
    studio_pass(studio, "composite",
                FLOAT_BUFFER(5) "/* DRAWBUFFERS:45 */\nvoid main() { float id = mod(floor(gl_FragCoord.x), 256.0);\n"
                                "gl_FragData[0] = vec4(id / 255.0); gl_FragData[1] = vec4(mod(id, 2.0)); }");
    studio_pass(
        studio, "composite1",
        FLOAT_BUFFER(6) "uniform sampler2D gaux1, colortex5;\n/* DRAWBUFFERS:6 */\nvoid main() {\n"
                        "gl_FragData[0] = vec4(texture2D(gaux1, uv).x, texelFetch(gaux1, ivec2(gl_FragCoord), 0).x,\n"
                        "texture(colortex5, uv.xy).x, textureLod(colortex5, uv, 0).x) * 255.0; }");
    studio_set(studio, "size", "300x16");
    studio_shoot(studio);
    for (int x = 0; x < WIDTH; x++)
        assert_vec4(studio_probe(studio, "colortex6", x, 5), x % 256, x % 256, x % 2 * 255, x % 2 * 255, 0);
}

STUDIO_TEST(smoothstep_between_equal_edges_is_a_step) {
    studio_pass(studio, "composite",
                FLOAT_BUFFER(4) "const float HALF = smoothstep(0, 2, 1.0);\n/* DRAWBUFFERS:4 */\nvoid main() {\n"
                                "gl_FragData[0] = vec4(smoothstep(2.0, 2.0, uv + vec2(0, 2)), smoothstep(4, 0, "
                                "floor(uv.x) + 1), HALF); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 0, 1, 0.84375, 0.5, 1e-6);
}

STUDIO_TEST(a_geometry_shader_with_no_room_for_a_triangle_does_no_harm) {
    studio_file(studio, "gbuffers_terrain.gsh",
                "#version 330\nlayout(triangles) in; layout(triangle_strip, max_vertices = 2) out;\n"
                "void main() { for (int i = 0; i < 2; i++) { gl_Position = gl_in[i].gl_Position; EmitVertex(); }\n"
                "EndPrimitive(); }");
    studio_file(studio, "gbuffers_terrain.fsh", "#version 330\nvoid main() { gl_FragData[0] = vec4(1); }");
    studio_shoot(studio);
    assert_near(studio_center(studio, "depthtex0").x, 1, 0);
}

STUDIO_TEST(history_lasts_between_frames_and_not_between_shots) {
    studio_pass(studio, "composite", FLOAT_BUFFER(5) "const bool colortex5Clear = false;\n" ADD_ONE(5));
    studio_pass(studio, "composite1", FLOAT_BUFFER(6) ADD_ONE(6));
    studio_shoot(studio);
    int frames = stage_shot_frames(studio->stage);
    assert_true(frames > 1);
    assert_near(studio_center(studio, "colortex5").x, frames, 0);
    assert_near(studio_center(studio, "colortex6").x, 1, 0);
    studio_set(studio, "frames", "3");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex5").x, 3, 0);
}

STUDIO_TEST(a_suppressed_flip_hides_what_a_pass_wrote) {
    studio_pass(studio, "composite", FLOAT_BUFFER(4) ADD_ONE(4));
    studio_pass(studio, "composite1", ADD_ONE(4));
    studio_file(studio, "shaders.properties", "flip.composite.colortex4 = false");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex4").x, 1, 0);
}

STUDIO_TEST(buffers_have_sizes_and_passes_have_scales) {
    studio_pass(studio, "composite", "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = vec4(1); }");
    studio_file(studio, "shaders.properties", "size.buffer.colortex4 = 0.5 8\nscale.composite = 0.5");
    studio_shoot(studio);
    FloatImage image;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, "colortex4", &image));
    assert_int_equal(image.width, 32);
    assert_int_equal(image.height, 8);
    assert_near(*float_image_at(&image, 15, 4), 1, 0);
    assert_near(*float_image_at(&image, 16, 4), 0, 0);
    assert_near(*float_image_at(&image, 15, 3), 0, 0);
    float_image_free(&image);
}

STUDIO_TEST(mipmaps_are_built_for_the_pass_that_asks) {
    studio_pass(studio, "composite",
                FLOAT_BUFFER(4) "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = vec4(uv.x < 0.25); }");
    studio_pass(
        studio, "composite1",
        FLOAT_BUFFER(5) "const bool colortex4MipmapEnabled = true;\nuniform sampler2D colortex4;\n"
                        "/* DRAWBUFFERS:5 */\nvoid main() { gl_FragData[0] = textureLod(colortex4, uv, 6.0); }");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex5").x, 0.25, 1e-6);
}

STUDIO_TEST(integer_buffers_keep_their_values) {
    studio_pass(studio, "composite",
                "/*\nconst int colortex9Format = RG32UI;\n*/\n/* RENDERTARGETS: 9 */\n"
                "layout(location = 0) out uvec2 pair;\nvoid main() { pair = uvec2(70000u, 3u); }");
    studio_pass(studio, "composite1",
                FLOAT_BUFFER(4) "uniform usampler2D colortex9;\n/* DRAWBUFFERS:4 */\n"
                                "void main() { gl_FragData[0] = vec4(texture(colortex9, uv)); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex9"), 70000, 3, 0, 1, 0);
    assert_vec4(studio_center(studio, "colortex4"), 70000, 3, 0, 1, 0);
}

static const Fill POOL[] = {{"stone", {0, 0, 0}, {15, 1, 15}}, {"water", {1, 1, 1}, {14, 1, 14}}, {0}};

STUDIO_TEST(only_the_first_depth_textures_hold_translucents) {
    studio_world(studio, POOL);
    studio_pass(
        studio, "composite",
        FLOAT_BUFFER(4) "uniform sampler2D depthtex0, depthtex1, shadowtex0, shadowtex1;\nuniform mat4 "
                        "gbufferProjectionInverse;\n"
                        "float range(sampler2D depth) {\n"
                        "    vec4 view = gbufferProjectionInverse * vec4(0, 0, texture(depth, uv).x * 2.0 - 1.0, 1);\n"
                        "    return -view.z / view.w;\n}\n/* DRAWBUFFERS:4 */\n"
                        "void main() { gl_FragData[0] = vec4(range(depthtex0), range(depthtex1),\n"
                        "    255.95 * (texture(shadowtex1, uv).x - texture(shadowtex0, uv).z), 0); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 3 - 0.8878889, 3, 0.8878889, 0, 2e-3);
}

STUDIO_TEST(a_shadow_map_reads_with_and_without_comparison) {
    studio_pass(studio, "composite",
                "const bool shadowHardwareFiltering = true;\nuniform sampler2DShadow shadowtex0;\n/* DRAWBUFFERS:4 */\n"
                "void main() { gl_FragData[0] = vec4(texture(shadowtex0, vec3(0.5, 0.5, 0.3)), texture(shadowtex0, "
                "vec3(0.5, 0.5, 0.5)), 0, 0); }");
    studio_pass(studio, "composite1",
                FLOAT_BUFFER(5) "uniform sampler2D shadowtex0;\n/* DRAWBUFFERS:5 */\n"
                                "void main() { gl_FragData[0] = texture(shadowtex0, vec2(0.5)); }");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 1, 0, 0, 0, 0);
    // The floor is 3 below the eye, which snapping moves 1 further from the light's camera, 100 away.
    assert_near(studio_center(studio, "colortex5").x, (104 - 0.05) / 255.95, 1e-5);
}

STUDIO_TEST(a_shadow_map_that_changes_each_frame_is_drawn_each_frame) {
    studio_pass(studio, "shadow",
                "uniform int frameCounter;\nvoid main() { gl_FragData[0] = vec4(frameCounter) / 255.0; }");
    studio_pass(studio, "composite",
                "uniform sampler2D shadowcolor0;\nvoid main() { gl_FragData[0] = texture(shadowcolor0, vec2(0.5)); }");
    studio_set(studio, "frames", "4");
    studio_shoot(studio);
    assert_near(255 * studio_center(studio, "colortex0").x, 3, 1e-3);
}

STUDIO_TEST(blending_can_be_overridden_for_each_buffer) {
    studio_world(studio, POOL);
    studio_pass(studio, "gbuffers_terrain",
                "/* DRAWBUFFERS:456 */\nvoid main() { gl_FragData[0] = gl_FragData[1] = gl_FragData[2] = vec4(0.4); }");
    studio_pass(studio, "gbuffers_water",
                "/* DRAWBUFFERS:456 */\nvoid main() { gl_FragData[0] = gl_FragData[1] = gl_FragData[2] = vec4(0.2); }");
    studio_file(studio, "shaders.properties",
                "blend.gbuffers_water.colortex5 = off\nblend.gbuffers_water.colortex6 = ONE ONE ONE ONE");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex4").x, 0.2 * 0.2 + 0.8 * 0.4, 0.005);
    assert_near(studio_center(studio, "colortex5").x, 0.2, 0.005);
    assert_near(studio_center(studio, "colortex6").x, 0.6, 0.005);
}

STUDIO_TEST(geometry_that_reads_what_it_draws_to_sees_it_as_it_was) {
    studio_world(studio, POOL);
    studio_pass(studio, "gbuffers_terrain",
                FLOAT_BUFFER(4) "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = gl_FragCoord.xxxx; }");
    studio_pass(studio, "gbuffers_water",
                "uniform sampler2D colortex4;\n/* DRAWBUFFERS:4 */\n"
                "void main() { gl_FragData[0] = vec4(texelFetch(colortex4, 63 - ivec2(gl_FragCoord.xy), 0).xxx, 1); }");
    studio_shoot(studio);
    assert_near(studio_probe(studio, "colortex4", 3, 3).x, 60.5, 0);
    assert_near(studio_probe(studio, "colortex4", 60, 60).x, 3.5, 0);
}

STUDIO_TEST(the_center_depth_and_custom_uniforms_reach_a_pass) {
    studio_file(studio, "shaders.properties",
                "variable.float.half = viewWidth / 2\nuniform.vec2.pair = vec2(half, frameCounter)");
    studio_pass(studio, "composite",
                FLOAT_BUFFER(4) "uniform float centerDepthSmooth;\nuniform vec2 pair;\nuniform sampler2D depthtex0;\n"
                                "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = vec4(pair, centerDepthSmooth / "
                                "texture(depthtex0, uv).x, 0); }");
    studio_set(studio, "frames", "2");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 32, 1, 1, 0, 1e-6);
}

STUDIO_TEST(custom_uniforms_see_the_size_of_the_block_atlas) {
    studio_file(studio, "shaders.properties", "uniform.float.texel = 1.0 / atlasSize.x");
    studio_file(studio, "gbuffers_terrain.fsh",
                "#version 120\n" FLOAT_BUFFER(
                    4) "uniform float texel;\nuniform ivec2 atlasSize;\n"
                       "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = vec4(texel * atlasSize.x); }");
    studio_set(studio, "frames", "2");
    studio_shoot(studio);
    assert_near(studio_center(studio, "colortex4").x, 1, 1e-6);
}

STUDIO_TEST(compute_passes_share_images_and_storage) {
    if (!GLAD_GL_VERSION_4_4)
        skip();
    studio_file(studio, "shaders.properties",
                "iris.features.required = CUSTOM_IMAGES SSBO\nbufferObject.1 = 16\n"
                "image.tally = tallySampler red_integer r32ui unsigned_int true false 1 1");
    studio_file(studio, "setup.csh",
                "#version 430\nlayout(local_size_x = 1) in;\nconst ivec3 workGroups = ivec3(1, 1, 1);\n"
                "layout(std430, binding = 1) buffer Shared { uint runs; };\nvoid main() { runs += 1u; }");
    studio_file(studio, "composite.csh",
                "#version 430\nlayout(local_size_x = 16, local_size_y = 16) in;\n"
                "const vec2 workGroupsRender = vec2(0.5, 0.5);\nlayout(r32ui) uniform uimage2D tally;\n"
                "void main() { imageAtomicMax(tally, ivec2(0), gl_NumWorkGroups.x * 1000u + gl_NumWorkGroups.y); }");
    studio_pass(studio, "composite", "");
    studio_file(studio, "composite.fsh",
                "#version 430 compatibility\n" FLOAT_BUFFER(
                    4) "uniform usampler2D tallySampler;\nlayout(std430, binding = 1) buffer Shared { uint runs; "
                       "};\n/* DRAWBUFFERS:4 */\n"
                       "void main() { gl_FragData[0] = vec4(texelFetch(tallySampler, ivec2(0), 0).x, runs, 0, 0); }");
    studio_set(studio, "size", "200x108");
    studio_set(studio, "frames", "3");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex4"), 7004, 1, 0, 0, 0);
}

STUDIO_TEST(a_nan_is_named_by_its_first_pass_buffer_and_pixel) {
    studio_pass(studio, "composite1",
                FLOAT_BUFFER(4) "uniform float blindness;\n/* DRAWBUFFERS:4 */\n"
                                "void main() { gl_FragData[0] = vec4(gl_FragCoord.xy == vec2(5.5, 60.5) ? "
                                "intBitsToFloat(0x7fc00000) : blindness); }");
    studio_pass(studio, "composite2", ADD_ONE(4));
    assert_int_equal(studio_try(studio), STATUS_DIFFERENT);
    assert_non_null(
        strstr(assert_reported(studio->diags, "nan-found")->message, "composite1 wrote NaN to colortex4 at pixel 5,3"));
}

STUDIO_TEST(a_broken_edit_is_blamed_on_its_line_and_keeps_the_last_picture) {
    studio_pass(studio, "final", "void main() { gl_FragColor = vec4(0.2); }");
    studio_shoot(studio);
    studio_pass(studio, "final", "#include \"lib/tone.glsl\"\nvoid main() { gl_FragColor = tone(); }");
    studio_file(studio, "lib/tone.glsl", "vec4 tone() {\n    return missing;\n}");
    assert_int_equal(studio_try(studio), STATUS_PACK_FAULT);
    const Diag *error = assert_reported(studio->diags, "glsl-error");
    assert_string_equal(error->place.file, "shaders/lib/tone.glsl");
    assert_int_equal(error->place.line, 2);

    Moment moment = stage_moment(studio->stage);
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    assert_near(studio_center(studio, "final").x, 0.2, 1e-6);
}

STUDIO_TEST(a_program_that_nothing_draws_with_is_not_built) {
    studio_pass(studio, "gbuffers_water", "void main() { gl_FragData[0] = missing; }");
    studio_shoot(studio);
    studio_world(studio, POOL);
    assert_int_equal(studio_try(studio), STATUS_PACK_FAULT);
}

// Returns whether the window drew the sky after the terrain.
static bool assert_window_equals_shot(Studio *studio) {
    studio_set(studio, "look", "30,15");
    studio_set(studio, "time", "11500");
    studio_shoot(studio);
    Image shot = stage_picture(studio->stage);
    Moment moment = stage_moment(studio->stage);
    moment.complete = false;
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    Image window = stage_picture(studio->stage);
    assert_memory_equal(shot.pixels, window.pixels, 4 * shot.width * shot.height);
    image_free(&shot);
    image_free(&window);
    size_t count;
    return strcmp(renderer_passes(stage_parts(studio->stage)->renderer, &count)[0].name, "gbuffers_terrain") == 0;
}

STUDIO_TEST(the_window_draws_the_sky_last_only_where_that_changes_nothing) {
    studio_set(studio, "pack", "none");
    assert_true(assert_window_equals_shot(studio));

    studio_pass(studio_reset(studio), "gbuffers_skybasic",
                "void main() { gl_FragData[0] = fract(gl_FragCoord.zzzz * 999.0); }");
    assert_false(assert_window_equals_shot(studio));

    studio_pass(studio_reset(studio), "gbuffers_skybasic",
                "/* DRAWBUFFERS:4 */\nvoid main() { gl_FragData[0] = vec4(0.5); }");
    studio_pass(studio, "final",
                "uniform sampler2D colortex4;\nvoid main() { gl_FragColor = texture(colortex4, uv); }");
    assert_false(assert_window_equals_shot(studio));

    studio_file(studio_reset(studio), "shaders.properties", "blend.gbuffers_terrain = ONE ONE ONE ONE");
    studio_pass(studio, "gbuffers_terrain", "void main() { gl_FragData[0] = vec4(0.1); }");
    assert_false(assert_window_equals_shot(studio));
}

STUDIO_TEST(a_buffer_too_large_for_the_driver_is_refused) {
    studio_pass(studio, "composite", ADD_ONE(4));
    studio_file(studio, "shaders.properties", "size.buffer.colortex4 = 4.0 1");
    studio_set(studio, "size", "8000x16");
    assert_int_equal(studio_try(studio), STATUS_UNSUPPORTED);
    assert_reported(studio->diags, "driver-lacks-feature");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(families_run_in_order_and_hand_their_buffers_on),
        cmocka_unit_test(buffers_clear_to_their_defaults_or_as_told),
        cmocka_unit_test(an_n_in_a_draw_list_sends_that_output_nowhere),
        cmocka_unit_test(packed_integers_are_read_back_exactly),
        cmocka_unit_test(smoothstep_between_equal_edges_is_a_step),
        cmocka_unit_test(a_geometry_shader_with_no_room_for_a_triangle_does_no_harm),
        cmocka_unit_test(history_lasts_between_frames_and_not_between_shots),
        cmocka_unit_test(a_suppressed_flip_hides_what_a_pass_wrote),
        cmocka_unit_test(buffers_have_sizes_and_passes_have_scales),
        cmocka_unit_test(mipmaps_are_built_for_the_pass_that_asks),
        cmocka_unit_test(integer_buffers_keep_their_values),
        cmocka_unit_test(only_the_first_depth_textures_hold_translucents),
        cmocka_unit_test(a_shadow_map_reads_with_and_without_comparison),
        cmocka_unit_test(a_shadow_map_that_changes_each_frame_is_drawn_each_frame),
        cmocka_unit_test(blending_can_be_overridden_for_each_buffer),
        cmocka_unit_test(geometry_that_reads_what_it_draws_to_sees_it_as_it_was),
        cmocka_unit_test(the_center_depth_and_custom_uniforms_reach_a_pass),
        cmocka_unit_test(custom_uniforms_see_the_size_of_the_block_atlas),
        cmocka_unit_test(compute_passes_share_images_and_storage),
        cmocka_unit_test(a_nan_is_named_by_its_first_pass_buffer_and_pixel),
        cmocka_unit_test(a_broken_edit_is_blamed_on_its_line_and_keeps_the_last_picture),
        cmocka_unit_test(a_program_that_nothing_draws_with_is_not_built),
        cmocka_unit_test(the_window_draws_the_sky_last_only_where_that_changes_nothing),
        cmocka_unit_test(a_buffer_too_large_for_the_driver_is_refused),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
