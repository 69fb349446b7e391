#include "stage/look.h"

#include "base/array.h"
#include "pack/ids.h"

static uint64_t hash_assignments(uint64_t hash, const Assignment *assignments) {
    array_each (assignment, assignments)
        hash = hash_text(hash_text(hash, assignment->name), assignment->value);
    return hash_text(hash, NULL);
}

uint64_t look_key(const PlanParams *params) {
    const Settings *settings = params->settings;
    uint64_t key = hash_text(hash_text(HASH_START, settings->pack), settings->profile);
    key = hash_assignments(hash_assignments(key, settings->options), settings->macros);
    int choices[] = {settings->dimension, settings->inspects_shadows, params->labpbr, params->masks_branches};
    return hash_bytes(key, choices, sizeof choices);
}

bool look_is_current(const Look *look, uint64_t key) {
    return look->renderer && look->key == key && !pack_is_stale(look->pack);
}

typedef struct {
    const IdMaps *ids;
    const Blocks *blocks;
} RuleSource;

static StateRule rule_for(const void *context, BlockState state) {
    const RuleSource *source = context;
    return (StateRule){ids_block(source->ids, source->blocks, state),
                       (int8_t)ids_block_layer(source->ids, source->blocks, state)};
}

static MeshRules mesh_rules(const Plan *plan, const Blocks *blocks) {
    RuleSource *source = MEM_NEW(RuleSource);
    *source = (RuleSource){plan->ids, blocks};
    return (MeshRules){
        .rule_for = rule_for,
        .context = source,
        .id_hash = ids_block_hash(plan->ids),
        .old_lighting = plan->switches.old_lighting,
        .separate_ao = plan->switches.separate_ao,
        .ambient_occlusion = plan->switches.ambient_occlusion,
    };
}

Status look_open(Look *look, const char *data_folder, const PlanParams *params, RendererParams renderer) {
    *look = (Look){.key = look_key(params), .pack = pack_open(params->settings->pack, data_folder, renderer.diags)};
    Status status = look->pack ? pack_plan(look->pack, params, renderer.diags, &look->plan) : STATUS_BAD_INPUT;
    if (status != STATUS_OK) {
        pack_close(look->pack);
        *look = (Look){0};
        return status;
    }
    renderer.plan = look->plan;
    look->renderer = renderer_create(&renderer);
    look->mesh_rules = mesh_rules(look->plan, renderer.blocks);
    return STATUS_OK;
}

void look_close(Look *look) {
    if (look->renderer) {
        renderer_destroy(look->renderer);
        free((void *)look->mesh_rules.context);
        plan_destroy(look->plan);
        pack_close(look->pack);
    }
    *look = (Look){0};
}
