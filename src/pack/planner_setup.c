// What a planner holds before its first program is read, and the freeing of all that it gathers.
#include "base/array.h"
#include "pack/ids.h"
#include "pack/planner.h"

#include <stdlib.h>

static Plan default_plan(void) {
    Plan plan = {
        .noise_resolution = 256,
        .shadow = {.resolution = 1024,
                   .distance_multiplier = -1,
                   .terrain = true,
                   .translucent = true,
                   .entities = true,
                   .block_entities = true},
        .switches = {.sun = true,
                     .moon = true,
                     .stars = true,
                     .sky = true,
                     .weather = true,
                     .weather_particles = true,
                     .frustum_culling = true,
                     .occlusion_culling = true,
                     .old_lighting = true,
                     .ambient_occlusion = 1},
        .frame_rules = {.shadow_distance = 160,
                        .shadow_interval = 2,
                        .shadow_near = 0.05f,
                        .shadow_far = 256,
                        .eye_brightness_half_life = 10,
                        .center_depth_half_life = 1,
                        .wetness_half_life = 600,
                        .dryness_half_life = 200},
    };
    for (int i = 0; i < BUFFER_COUNT; i++) {
        float shade = i == 1 || i >= FIRST_SHADOW_COLOR;
        plan.buffers[i] = (PlanBuffer){.format = texture_format_find(STR("RGBA8")),
                                       .width = {true, 1},
                                       .height = {true, 1},
                                       .clear = true,
                                       .clear_to_fog = i == 0,
                                       .clear_color = {shade, shade, shade, shade}};
    }
    return plan;
}

Planner *planner_create(const Pack *pack, const PlanParams *params, Diags *diags) {
    Planner *planner = MEM_NEW(Planner);
    *planner = (Planner){
        .plan = default_plan(),
        .pack = pack,
        .settings = settings_copy(params->settings),
        .caps = *params->caps,
        .labpbr = params->labpbr,
        .masks_branches = params->masks_branches,
        .jobs = params->jobs,
        .diags = diags,
    };
    if (!pack_option_values(pack, &planner->settings, &planner->arena, diags, &planner->values)) {
        planner->status = STATUS_BAD_INPUT;
        return planner;
    }
    planner_define_macros(planner);
    planner_read_keys(planner);
    return planner;
}

static void free_plan(Plan *plan) {
    for (Family family = 0; family < FAMILY_COUNT; family++)
        arrfree(plan->families[family].passes);
    array_each (texture, plan->textures) {
        image_free(&texture->image);
        free((char *)texture->raw.ptr);
    }
    arrfree(plan->textures);
    arrfree(plan->images);
    arrfree(plan->storage);
    ids_destroy((IdMaps *)plan->ids);
    custom_uniforms_destroy((CustomUniforms *)plan->custom_uniforms);
}

void planner_destroy(Planner *planner) {
    if (!planner)
        return;
    free_plan(&planner->plan);
    planner_free_units(planner);
    array_each (variant, planner->variants) {
        arrfree((*variant)->program.bindings);
        arena_free(&(*variant)->arena);
    }
    for (size_t i = 0; planner->edited && i < arrlenu(planner->pack->own.files); i++)
        glsl_source_destroy(planner->edited[i]);

    glsl_source_destroy(planner->program_macros);
    glsl_source_destroy(planner->properties_macros);
    glsl_source_destroy(planner->id_macros);
    arrfree(planner->variants);
    arrfree(planner->sources);
    arrfree(planner->texture_keys);
    arrfree(planner->image_keys);
    arrfree(planner->custom_definitions);
    map_free(&planner->custom_types);
    map_free(&planner->uniform_hints);
    map_free(&planner->program_keys);
    map_free(&planner->disabled_programs);
    settings_free(&planner->settings);
    arena_free(&planner->arena);
    free(planner);
}

void planner_read_tables(Planner *planner) {
    const PropertiesFiles *files = &planner->pack->properties;
    const GlslSource *macros = planner->id_macros;
    Diags *diags = planner->diags;
    Str block_text = files->blocks.ptr ? files->blocks : ids_legacy_blocks(&planner->arena);
    Property *blocks = planner_read_properties(planner, macros, BLOCK_PROPERTIES, block_text);
    Property *items = planner_read_properties(planner, macros, ITEM_PROPERTIES, files->items);
    Property *entities = planner_read_properties(planner, macros, ENTITY_PROPERTIES, files->entities);
    planner->plan.ids = ids_create((IdFiles){blocks, items, entities}, diags);
    arrfree(blocks);
    arrfree(items);
    arrfree(entities);
    planner->plan.custom_uniforms =
        custom_uniforms_compile(planner->custom_definitions, arrlenu(planner->custom_definitions), diags);
}
