// What one program's directives and keys say about it.
#include "base/array.h"
#include "pack/planner.h"
#include "pack/remarks.h"

#include <math.h>

// The later of the two keywords. As in Iris, one whose last use is malformed does not count at all.
static CommentDirective find_draw_list(Planner *planner, const GlslUnit *unit, bool *commas) {
    CommentDirective digits = unit_comment_directive(unit, "DRAWBUFFERS:");
    CommentDirective list = unit_comment_directive(unit, "RENDERTARGETS:");
    bool list_is_later =
        list.remark > digits.remark || (list.remark == digits.remark && list.position > digits.position);
    *commas = list.well_formed && (!digits.well_formed || list_is_later);
    CommentDirective chosen = *commas ? list : digits, mention = list.position ? list : digits;
    if (!chosen.well_formed && mention.position)
        diag_lint(planner->diags, "draw-list-ignored", mention.place,
                  "this is the shader's last draw list and does not directly follow a /*, so Iris reads none of them");
    return chosen;
}

static bool take_buffer(Str *rest, bool commas, Str *number) {
    *rest = str_trim(*rest);
    if (rest->len == 0)
        return false;
    if (commas)
        return str_next_field(rest, ',', number);
    *number = str_slice(*rest, 0, 1);
    *rest = str_slice(*rest, 1, rest->len);
    return true;
}

static bool parse_draw_list(Str rest, bool commas, int first, PlanProgram *program) {
    int last = first == FIRST_SHADOW_COLOR ? SHADOW_COLOR_BUFFERS - 1 : COLOR_BUFFERS - 1;
    for (Str number; take_buffer(&rest, commas, &number);) {
        int buffer = 0;
        bool skipped = str_is(number, "N");
        if (program->draw_buffer_count == DRAW_BUFFER_LIMIT ||
            !(skipped || parse_int_between(number, 0, last, &buffer)))
            return false;
        program->draw_buffers[program->draw_buffer_count++] = skipped ? UNASSIGNED : first + buffer;
    }
    return true;
}

// OptiFine's N sends an output nowhere. Such an output counts as unwritten, and its place repeats another's buffer.
static void drop_skipped_outputs(PlanProgram *program) {
    int *buffers = program->draw_buffers;
    for (int i = program->draw_buffer_count - 1; i >= 0; i--) {
        if (buffers[i] != UNASSIGNED)
            continue;
        program->code.traits.outputs &= ~(1U << i);
        bool is_last = i == program->draw_buffer_count - 1;
        buffers[i] = is_last ? 0 : buffers[i + 1];
        program->draw_buffer_count -= is_last;
    }
}

static bool same_extent(Extent a, Extent b) {
    return a.relative == b.relative && a.value == b.value;
}

static void read_draw_list(Planner *planner, Variant *variant) {
    PlanProgram *program = &variant->program;
    bool commas, shadow = variant->source->in_shadow_pass;
    CommentDirective list = find_draw_list(planner, variant->source->units[SHADER_FRAGMENT], &commas);
    Str text = list.well_formed ? list.value : shadow ? STR("01") : STR("0");
    if (!parse_draw_list(text, commas, shadow ? FIRST_SHADOW_COLOR : 0, program))
        planner_fail(planner, STATUS_PACK_FAULT, "draw-list-invalid", list.place,
                     "'%.*s' is not a list of up to %d buffers from 0 to %d", STR_ARG(text), DRAW_BUFFER_LIMIT,
                     (shadow ? SHADOW_COLOR_BUFFERS : COLOR_BUFFERS) - 1);
    drop_skipped_outputs(program);
    const PlanBuffer *first = &planner->plan.buffers[program->draw_buffers[0]];
    for (int i = 1; program->geometry == GEOMETRY_FULLSCREEN && i < program->draw_buffer_count; i++) {
        const PlanBuffer *other = &planner->plan.buffers[program->draw_buffers[i]];
        if (!same_extent(first->width, other->width) || !same_extent(first->height, other->height))
            planner_fail(planner, STATUS_PACK_FAULT, "draw-list-sizes", list.place,
                         "%s draws to colortex%d and colortex%d, which differ in size", program->name,
                         program->draw_buffers[0], program->draw_buffers[i]);
    }
}

static void choose_blends(Planner *planner, Variant *variant, const ProgramKeys *keys) {
    PlanProgram *program = &variant->program;
    bool differ = false;
    for (int i = 0; i < program->draw_buffer_count; i++) {
        // Iris calls a shadow program's targets colortex too.
        int buffer = program->draw_buffers[i];
        PlanBlend own = keys->buffer_blends[keys->buffer_blends[buffer].mode ? buffer : buffer % COLOR_BUFFERS];
        program->blends[i] = own.mode == BLEND_DEFAULT ? keys->blend : own;
        differ |= own.mode == BLEND_ON && memcmp(&own, &keys->blend, sizeof own) != 0 && program->draw_buffer_count > 1;
    }
    if (differ && !planner_has_feature(planner, STR("PER_BUFFER_BLENDING"))) {
        variant->status = STATUS_UNSUPPORTED;
        planner_fail(planner, STATUS_UNSUPPORTED, "feature-unsupported", IN_FILE(SHADERS_PROPERTIES),
                     "%s blends each buffer differently, which needs OpenGL 4.0 or GL_ARB_draw_buffers_blend",
                     program->name);
    }
}

static void read_work_groups(Planner *planner, PlanProgram *program, const Constant *constant) {
    enum { GROUP_LIMIT = 1 << 24 };
    float groups[3];
    if (!constant_numbers(constant, "ivec3", 3, groups)) {
        constant_report_ignored(constant, "ivec3 with three numbers", planner->diags);
        return;
    }
    for (int i = 0; i < 3; i++)
        program->work_groups[i] = (int)fminf(fmaxf(groups[i], 0), GROUP_LIMIT);
    if (program->work_groups[0] == 0) // an x of 0 would mean the whole screen
        memcpy(program->work_groups, (int[]){1, 0, 0}, sizeof program->work_groups);
}

static void read_constant(Planner *planner, Variant *variant, ShaderStage stage, const Constant *constant) {
    enum { INSTANCE_LIMIT = 1024 };
    PlanProgram *program = &variant->program;
    Str name = constant->line.name;
    float count;
    bool on;
    if (stage == SHADER_COMPUTE && str_is(name, "workGroups")) {
        read_work_groups(planner, program, constant);
    } else if (stage == SHADER_COMPUTE && str_is(name, "workGroupsRender")) {
        if (!constant_numbers(constant, "vec2", 2, program->work_scale))
            constant_report_ignored(constant, "vec2 with two numbers", planner->diags);
    } else if (stage == SHADER_VERTEX && str_is(name, "countInstances") &&
               constant_numbers(constant, "int", 1, &count)) {
        program->instances = (int)fminf(fmaxf(count, 1), INSTANCE_LIMIT);
    } else if (stage == SHADER_FRAGMENT && str_strip_suffix(&name, "MipmapEnabled") && buffer_from_name(name) >= 0 &&
               constant_bool(constant, &on)) {
        BufferSet bit = BUFFER_BIT(buffer_from_name(name));
        variant->mipmaps = on ? variant->mipmaps | bit : variant->mipmaps & ~bit;
    }
}

// The "screen" of a setup program is one pixel, and that of a shadow program is the shadow map.
static void fix_work_groups(const Planner *planner, Variant *variant) {
    PlanProgram *program = &variant->program;
    Family family = variant->source->family;
    if (program->work_groups[0] != 0 || (family != FAMILY_SETUP && family != FAMILY_SHADOW))
        return;
    float side = family == FAMILY_SETUP ? 1 : (float)planner->plan.shadow.resolution;
    for (int i = 0; i < 2; i++) {
        float groups =
            ceilf(ceilf(side * program->work_scale[i]) / fmaxf((float)program->code.traits.local_size[i], 1));
        program->work_groups[i] = (int)fminf(fmaxf(groups, 1), UINT16_MAX);
    }
    program->work_groups[2] = 1;
}

static void choose_indirect(Planner *planner, PlanProgram *program, const ProgramKeys *keys) {
    array_each (storage, planner->plan.storage) {
        if (storage->index == keys->indirect_storage) {
            program->indirect_storage = keys->indirect_storage;
            program->indirect_offset = keys->indirect_offset;
        }
    }
    if (program->indirect_storage != keys->indirect_storage)
        diag_warning(planner->diags, "key-invalid", IN_FILE(SHADERS_PROPERTIES),
                     "indirect.%s is ignored: there is no bufferObject.%d", program->name, keys->indirect_storage);
}

void planner_describe(Planner *planner, Variant *variant) {
    const ProgramSource *source = variant->source;
    const ProgramKeys *keys = planner_source_keys(planner, source);
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
        Constant *constants = unit_constants(source->units[stage]);
        array_each (constant, constants)
            read_constant(planner, variant, stage, constant);
        arrfree(constants);
    }
    if (source->geometry == GEOMETRY_NONE) {
        fix_work_groups(planner, variant);
        choose_indirect(planner, &variant->program, keys);
    } else if (source->family != FAMILY_FINAL) {
        read_draw_list(planner, variant);
        choose_blends(planner, variant, keys);
    }
}
