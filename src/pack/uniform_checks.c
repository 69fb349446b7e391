// Warns of uniforms that nothing will set.
#include "base/array.h"
#include "base/suggest.h"
#include "pack/planner.h"
#include "pack/samplers.h"
#include "pack/scan.h"
#include "pack/vocabulary.h"

// The starts of names that other mods set: Distant Horizons, Voxy, Physics Mod, Photonics, Colorwheel.
static const char *const FOREIGN_PREFIXES[] = {"dh", "vx", "physics_", "ph_", "clrwl_", "flw_"};

const char *planner_uniform_type(const Planner *planner, const char *name) {
    const char *custom = map_get(&planner->custom_types, str_from(name));
    if (custom)
        return custom;
    const UniformInfo *host = uniform_find(str_from(name));
    return host && !host->internal ? uniform_type_name(host->type) : sampler_type(&planner->plan, name);
}

static void offer_samplers(Planner *planner, Suggestion *suggestion) {
    for (size_t i = 0; sampler_name(i); i++)
        suggestion_offer(suggestion, sampler_name(i));
    for (int i = 0; i < COLOR_BUFFERS; i++)
        suggestion_offer(suggestion, arena_printf(&planner->arena, "colortex%d", i));
    for (int i = 0; i < SHADOW_COLOR_BUFFERS; i++)
        suggestion_offer(suggestion, arena_printf(&planner->arena, "shadowcolor%d", i));
    array_each (key, planner->texture_keys)
        suggestion_offer(suggestion, key->sampler);
    array_each (key, planner->image_keys) {
        suggestion_offer(suggestion, key->sampler);
        suggestion_offer(suggestion, key->image.name);
    }
}

static void offer_values(const Planner *planner, Suggestion *suggestion) {
    size_t count;
    const UniformInfo *table = uniform_table(&count);
    for (size_t i = 0; i < count; i++)
        if (!table[i].internal)
            suggestion_offer(suggestion, table[i].name);
    array_each (custom, planner->custom_definitions)
        suggestion_offer(suggestion, custom->name);
}

static bool is_foreign(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FOREIGN_PREFIXES); i++)
        if (str_starts(str_from(name), FOREIGN_PREFIXES[i]))
            return true;
    return false;
}

// Many programs may ask about one name, and all must get the same answer so that it is reported once.
static const char *nearest_hint(Planner *planner, const GlslUniform *uniform) {
    Str name = str_from(uniform->name);
    const char *hint = map_get(&planner->uniform_hints, name);
    if (hint || !may_report(&planner->hint_count))
        return hint ? hint : "";
    Suggestion suggestion = {.wanted = name};
    if (is_opaque_type(uniform->type))
        offer_samplers(planner, &suggestion);
    else
        offer_values(planner, &suggestion);
    if (suggestion.best && str_is(name, suggestion.best)) // declared for another stage or shape
        suggestion.best = NULL;
    hint = suggestion_hint(&suggestion, "", &planner->arena);
    map_put(&planner->uniform_hints, name, hint);
    return hint;
}

void planner_report_unknown_uniform(Planner *planner, const GlslUniform *uniform, const char *consequence) {
    bool foreign = is_foreign(uniform->name);
    diag_report(planner->diags, foreign ? SEVERITY_LINT : SEVERITY_WARNING, "uniform-unknown", uniform->place,
                "nothing supplies '%s', so it %s%s", uniform->name, consequence,
                foreign ? "" : nearest_hint(planner, uniform));
}

static const char *comparable_type(const char *type) {
    return strcmp(type, "bool") == 0 ? "int" : type;
}

void planner_check_uniforms(Planner *planner, const Variant *variant) {
    const GlslProgram *code = &variant->program.code;
    for (const GlslUniform *uniform = code->uniforms; uniform < code->uniforms + code->uniform_count; uniform++) {
        if (is_opaque_type(uniform->type) || !uniform->place.file) // the preludes' own have no place
            continue;
        const char *type = planner_uniform_type(planner, uniform->name);
        if (!type && !uniform->has_initializer)
            planner_report_unknown_uniform(planner, uniform, "stays zero");
        else if (type && strcmp(comparable_type(type), comparable_type(uniform->type)) != 0)
            diag_warning(planner->diags, "uniform-type", uniform->place,
                         "'%s' is of type %s, not %s, so it is never set", uniform->name, type, uniform->type);
    }
}
