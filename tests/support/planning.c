#include "support/planning.h"

Planning planning_create(void) {
    Planning planning = {scratch_create(), diags_create(), .settings = settings_default()};
    planning.caps = (Caps){450,
                           450,
                           "LINUX",
                           "Mesa",
                           "llvmpipe",
                           "4.5",
                           .max_samplers = 32,
                           .max_texture_size = 16384,
                           .max_shared_memory = 32768};
    planning.settings.pack = scratch_path(&planning.scratch, "pack");
    return planning;
}

static void close_pack(Planning *planning) {
    plan_destroy(planning->plan);
    pack_close(planning->pack);
    planning->plan = NULL;
}

void planning_destroy(Planning *planning) {
    close_pack(planning);
    settings_free(&planning->settings);
    diags_destroy(planning->diags);
    scratch_destroy(&planning->scratch);
}

void planning_file(Planning *planning, const char *name, const char *text) {
    scratch_write(&planning->scratch, arena_printf(&planning->scratch.arena, "pack/shaders/%s", name), text);
}

void planning_program(Planning *planning, const char *name, const char *head, const char *color) {
    Arena *arena = &planning->scratch.arena;
    planning_file(planning, arena_printf(arena, "%s.fsh", name),
                  arena_printf(arena, "#version 120\n%s\nvoid main() { gl_FragData[0] = vec4(%s); }\n", head, color));
}

void planning_compute(Planning *planning, const char *name, const char *head, const char *body) {
    Arena *arena = &planning->scratch.arena;
    planning_file(planning, arena_printf(arena, "%s.csh", name),
                  arena_printf(arena,
                               "#version 430\nlayout(local_size_x = 8, local_size_y = 8) in;\n%s\nvoid main() { %s }\n",
                               head, body));
}

Pack *planning_open(Planning *planning) {
    close_pack(planning);
    diags_clear(planning->diags);
    return planning->pack = pack_open(planning->settings.pack, VOXSHADE_SOURCE_DIR, planning->diags);
}

Status planning_try(Planning *planning) {
    if (!planning_open(planning))
        return STATUS_BAD_INPUT;
    return pack_plan(planning->pack, &(PlanParams){&planning->caps, .settings = &planning->settings}, planning->diags,
                     &planning->plan);
}

const Plan *planning_plan(Planning *planning) {
    Status status = planning_try(planning);
    assert_clean(planning->diags);
    assert_int_equal(status, STATUS_OK);
    return planning->plan;
}

const PlanPass *planning_pass(const Planning *planning, const char *name) {
    for (Family family = 0; family < FAMILY_COUNT; family++)
        array_each (pass, planning->plan->families[family].passes)
            if (strcmp(pass->program->name, name) == 0)
                return pass;
    return NULL;
}

const PlanBinding *planning_binding(const PlanProgram *program, const char *name) {
    for (int i = 0; i < program->code.uniform_count; i++)
        array_each (binding, program->bindings)
            if (strcmp(program->code.uniforms[i].name, name) == 0 &&
                strcmp(program->code.uniforms[i].linked_name, binding->linked_name) == 0)
                return binding;
    fail_msg("%s has no binding for %s", program->name, name);
    return NULL;
}
