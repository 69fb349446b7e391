// The directives in fragment shaders that hold for the whole pack.
#include "base/array.h"
#include "base/suggest.h"
#include "pack/planner.h"
#include "pack/remarks.h"
#include "pack/vocabulary.h"

#include <math.h>

typedef struct {
    const char *name;
    enum { DIRECTIVE_INERT, DIRECTIVE_BOOL, DIRECTIVE_INT, DIRECTIVE_FLOAT } type;
    size_t offset;         // in the plan
    float lowest, highest; // a number is clamped to these
    const char *comment;   // OptiFine's older form, as in /* SHADOWRES:1024 */
} Directive;

#define BOOL(member) DIRECTIVE_BOOL, .offset = offsetof(Plan, member)
#define INT(member, ...) DIRECTIVE_INT, offsetof(Plan, member), __VA_ARGS__
#define FLOAT(member, ...) DIRECTIVE_FLOAT, offsetof(Plan, member), __VA_ARGS__
#define ANY -INFINITY, .highest = INFINITY

// Every row of a name applies.
static const Directive DIRECTIVES[] = {
    {"shadowMapResolution", INT(shadow.resolution, 1, 1 << 20, "SHADOWRES:")},
    {"shadowMapFov", FLOAT(frame_rules.shadow_fov, 0, 179, "SHADOWFOV:")},
    {"shadowDistance", FLOAT(frame_rules.shadow_distance, ANY, "SHADOWHPL:")},
    {"shadowNearPlane", FLOAT(frame_rules.shadow_near, ANY)},
    {"shadowFarPlane", FLOAT(frame_rules.shadow_far, ANY)},
    {"shadowIntervalSize", FLOAT(frame_rules.shadow_interval, ANY)},
    {"shadowDistanceRenderMul", FLOAT(shadow.distance_multiplier, ANY)},
    {"voxelDistance", FLOAT(shadow.voxel_distance, ANY)},
    {"sunPathRotation", FLOAT(frame_rules.sun_path_rotation, ANY)},
    {"ambientOcclusionLevel", FLOAT(switches.ambient_occlusion, 0, .highest = 1)},
    {"wetnessHalflife", FLOAT(frame_rules.wetness_half_life, ANY, "WETNESSHL:")},
    {"drynessHalflife", FLOAT(frame_rules.dryness_half_life, ANY, "DRYNESSHL:")},
    {"eyeBrightnessHalflife", FLOAT(frame_rules.eye_brightness_half_life, ANY)},
    {"centerDepthHalflife", FLOAT(frame_rules.center_depth_half_life, ANY)},
    {"noiseTextureResolution", INT(noise_resolution, 1, .highest = 8192)},
    {"generateShadowMipmap", BOOL(shadow.mipmap[0])},
    {"generateShadowMipmap", BOOL(shadow.mipmap[1])},
    {"shadowtexMipmap", BOOL(shadow.mipmap[0])},
    {"shadowtex0Mipmap", BOOL(shadow.mipmap[0])},
    {"shadowtex1Mipmap", BOOL(shadow.mipmap[1])},
    {"shadowtexNearest", BOOL(shadow.nearest[0])},
    {"shadowtex0Nearest", BOOL(shadow.nearest[0])},
    {"shadow0MinMagNearest", BOOL(shadow.nearest[0])},
    {"shadowtex1Nearest", BOOL(shadow.nearest[1])},
    {"shadow1MinMagNearest", BOOL(shadow.nearest[1])},
    {"generateShadowColorMipmap", BOOL(buffers[FIRST_SHADOW_COLOR].mipmap)},
    {"generateShadowColorMipmap", BOOL(buffers[FIRST_SHADOW_COLOR + 1].mipmap)},
    // A sampler's declared type decides whether it compares.
    {.name = "shadowHardwareFiltering"},
    {.name = "shadowHardwareFiltering0"},
    {.name = "shadowHardwareFiltering1"},
    {.name = "superSamplingLevel"},
    {.name = "entityShadowDistanceMul"},
};

// What may follow the name of a buffer.
typedef enum {
    SUFFIX_FORMAT,
    SUFFIX_CLEAR_COLOR,
    SUFFIX_CLEAR,
    SUFFIX_MIPMAP,
    SUFFIX_MIN_MAG,
    SUFFIX_NEAREST,
    SUFFIX_COUNT
} Suffix;
static const char *const SUFFIXES[SUFFIX_COUNT] = {"Format", "ClearColor",    "Clear",
                                                   "Mipmap", "MinMagNearest", "Nearest"};

const char *directive_name(size_t index) {
    return index < COUNT_OF(DIRECTIVES) ? DIRECTIVES[index].name : NULL;
}

const char *buffer_directive_suffix(size_t index) {
    return index < SUFFIX_COUNT ? SUFFIXES[index] : NULL;
}

// The buffer that a name such as "colortex2Format" is about, or -1.
static int split_buffer_directive(Str name, Suffix *suffix) {
    for (*suffix = 0; *suffix < SUFFIX_COUNT; ++*suffix) {
        if (!str_strip_suffix(&name, SUFFIXES[*suffix]))
            continue;
        int buffer = buffer_numbered(name, "colortex", "shadowColor");
        buffer = buffer >= 0 ? buffer : buffer_from_name(name);
        return *suffix < SUFFIX_MIPMAP || buffer >= FIRST_SHADOW_COLOR ? buffer : -1;
    }
    return -1;
}

bool directive_may_be_option(Str name) {
    for (size_t i = 0; i < COUNT_OF(DIRECTIVES); i++)
        if (str_is(name, DIRECTIVES[i].name))
            return true;
    Suffix suffix;
    return split_buffer_directive(name, &suffix) >= 0 && suffix >= SUFFIX_MIPMAP;
}

static void set_number(Plan *plan, const Directive *directive, float number) {
    void *member = (char *)plan + directive->offset;
    number = fminf(fmaxf(number, directive->lowest), directive->highest);
    if (directive->type == DIRECTIVE_INT)
        *(int *)member = (int)number;
    else
        *(float *)member = number;
}

static void apply_directive(Planner *planner, const Directive *directive, const Constant *constant) {
    const char *type = directive->type == DIRECTIVE_BOOL ? "bool" : directive->type == DIRECTIVE_INT ? "int" : "float";
    float number;
    if (directive->type != DIRECTIVE_BOOL && constant_numbers(constant, type, 1, &number))
        set_number(&planner->plan, directive, number);
    else if (directive->type != DIRECTIVE_BOOL || !constant_bool(constant, (bool *)&planner->plan + directive->offset))
        constant_report_ignored(constant, type, planner->diags);
}

static void set_format(Planner *planner, PlanBuffer *buffer, Str name, Place place) {
    const TextureFormat *format = texture_format_find(name);
    if (format) {
        buffer->format = format;
        return;
    }
    Suggestion suggestion = {.wanted = name};
    size_t count;
    const TextureFormat *formats = texture_format_table(&count);
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&suggestion, formats[i].name);
    diag_warning(planner->diags, "format-unknown", place, "'%.*s' is not a texture format, so the buffer stays %s%s",
                 STR_ARG(name), buffer->format->name, suggestion_hint(&suggestion, "", &planner->arena));
}

static void apply_buffer_directive(Planner *planner, PlanBuffer *buffer, Suffix suffix, const Constant *constant) {
    bool *flag = suffix == SUFFIX_CLEAR ? &buffer->clear : suffix == SUFFIX_MIPMAP ? &buffer->mipmap : &buffer->nearest;
    if (suffix == SUFFIX_FORMAT)
        set_format(planner, buffer, constant->line.value, constant->place);
    else if (suffix == SUFFIX_CLEAR_COLOR && constant_numbers(constant, "vec4", 4, buffer->clear_color))
        buffer->clear_to_fog = false;
    else if (suffix == SUFFIX_CLEAR_COLOR || !constant_bool(constant, flag))
        constant_report_ignored(constant, suffix == SUFFIX_CLEAR_COLOR ? "vec4 with four numbers" : "bool",
                                planner->diags);
}

static void apply_constants(Planner *planner, const GlslUnit *unit) {
    Constant *constants = unit_constants(unit);
    array_each (constant, constants) {
        Suffix suffix;
        int buffer = split_buffer_directive(constant->line.name, &suffix);
        if (buffer >= 0)
            apply_buffer_directive(planner, &planner->plan.buffers[buffer], suffix, constant);
        for (const Directive *directive = DIRECTIVES; directive < DIRECTIVES + COUNT_OF(DIRECTIVES); directive++)
            if (directive->type != DIRECTIVE_INERT && str_is(constant->line.name, directive->name))
                apply_directive(planner, directive, constant);
    }
    arrfree(constants);
}

// What OptiFine documents and Iris ignores.
static void apply_old_forms(Planner *planner, const GlslUnit *unit) {
    for (const Directive *directive = DIRECTIVES; directive < DIRECTIVES + COUNT_OF(DIRECTIVES); directive++) {
        CommentDirective comment = unit_comment_directive(directive->comment ? unit : NULL, directive->comment);
        float number;
        if (comment.well_formed && parse_float(comment.value, &number))
            set_number(&planner->plan, directive, number);
    }
    CommentDirective format = unit_comment_directive(unit, "GAUX4FORMAT:");
    if (format.well_formed)
        set_format(planner, &planner->plan.buffers[buffer_from_name(STR("gaux4"))], format.value, format.place);
    if (glsl_unit_declares_uniform(unit, STR("gdepth")))
        planner->plan.buffers[1].format = texture_format_find(STR("RGBA32F"));
}

static void for_each_fragment_shader(Planner *planner, void (*apply)(Planner *, const GlslUnit *)) {
    array_each (source, planner->sources)
        if ((*source)->library == &planner->pack->own && (*source)->units[SHADER_FRAGMENT])
            apply(planner, (*source)->units[SHADER_FRAGMENT]);
}

void planner_read_directives(Planner *planner) {
    for_each_fragment_shader(planner, apply_old_forms); // first, so that a const wins wherever it is
    for_each_fragment_shader(planner, apply_constants);
    Plan *plan = &planner->plan;
    for (int i = FIRST_SHADOW_COLOR; i < BUFFER_COUNT; i++)
        plan->buffers[i].width = plan->buffers[i].height = (Extent){false, (float)plan->shadow.resolution};
}
