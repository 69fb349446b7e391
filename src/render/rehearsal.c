// llvmpipe turns a program into machine code at its first draw, on one core, which takes most of a heavy pack's first
// frame. It keeps the code in a disk cache. So understudies, one to a core and a context, share out the programs and go
// through the frame with every pixel scissored away; the real frame then finds them cached.
#include "base/os.h"
#include "render/state.h"

#include <math.h>

// A first draw takes about a third of this with the code in the cache, and three times as long without.
static const double COLD_DRAW_SECONDS = 0.03, COLD_SECONDS_PER_BYTE = 4e-6;
// Linking takes at most a third of this share of that with the cache, and a heavy program twice the share without.
static const double COLD_LINK_SHARE = 0.4;
enum { UNDERSTUDY_LIMIT = 4 };

typedef struct {
    const Renderer *lead;
    Diags *diags; // never shown: the lead will meet the same faults, and report them in order
    Claims claims;
} Rehearsal;

static void go_through_frame(Renderer *understudy, const Renderer *lead, Materials *materials) {
    RenderScene scene = *lead->scene;
    scene.materials = materials;
    scene.no_shortcuts = true;
    understudy->scene = &scene;
    understudy->frame = lead->frame;
    understudy->batches = lead->batches;
    understudy->targets = (Targets){.plan = lead->plan, .width = lead->targets.width, .height = lead->targets.height};
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 0, 0);
    pack_objects_resize(&understudy->objects, lead->targets.width, lead->targets.height);
    prop_mesh_upload(&understudy->prop_mesh, lead->batches);
    pipeline_draw(understudy);
    glDisable(GL_SCISSOR_TEST);
    glFinish();
    understudy->scene = NULL;
}

static Renderer *understudy_create(Rehearsal *rehearsal, ProgramCache *programs) {
    RendererParams params = rehearsal->lead->params;
    params.diags = rehearsal->diags;
    params.programs = programs;
    Renderer *understudy = renderer_create(&params);
    understudy->rehearsal = &rehearsal->claims;
    return understudy;
}

static void rehearse_apart(void *argument) {
    Rehearsal *rehearsal = argument;
    GlContext *context = gl_context_for_worker(rehearsal->lead->params.context);
    if (!context)
        return;
    ProgramCache programs = {0};
    Renderer *understudy = understudy_create(rehearsal, &programs);
    Materials *materials = materials_create(rehearsal->lead->scene->resources);
    go_through_frame(understudy, rehearsal->lead, materials);
    materials_destroy(materials);
    renderer_destroy(understudy);
    gl_context_destroy(context);
}

// One understudy works in the lead's context and leaves it its programs, which then need no loading.
static void rehearse(Renderer *lead, Rehearsal *rehearsal, int others) {
    gl_context_expect_workers(lead->params.context, others);
    JobGroup group = {0};
    Jobs *threads = jobs_create(others);
    for (int i = 0; i < others; i++)
        jobs_submit(threads, &group, rehearse_apart, rehearsal);
    Renderer *understudy = understudy_create(rehearsal, lead->params.programs);
    go_through_frame(understudy, lead, lead->scene->materials);
    renderer_check_driver(understudy);
    jobs_destroy(threads);
    pipeline_build(lead);
    renderer_destroy(understudy);
}

// Mesa offers program binaries exactly when it has a disk cache.
static bool has_disk_cache(void) {
    GLint formats = 0;
    if (GLAD_GL_VERSION_4_1)
        glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &formats);
    return formats > 0;
}

// Large ones take as long to make as a program takes to compile.
static void make_textures(Renderer *lead, const PlanProgram *terrain) {
    bindings_apply(lead, renderer_program(lead, terrain), &(DrawState){.texture = TEXTURE_BLOCK_ATLAS});
    targets_depth(&lead->targets, 0);
    for (int i = 0; i < terrain->draw_buffer_count; i++)
        targets_front(&lead->targets, terrain->draw_buffers[i]);
}

// The terrain's program stands for the pack: the lead times its linking, and then a pretended draw with it, since
// `check` leaves a cache that holds the one and not the other.
static bool is_cold(Renderer *lead, Rehearsal *rehearsal) {
    const PlanProgram *terrain = lead->plan->draws[DRAW_TERRAIN_SOLID];
    size_t size = terrain->code.shaders[SHADER_VERTEX].text.len + terrain->code.shaders[SHADER_FRAGMENT].text.len;
    double cold_seconds = COLD_DRAW_SECONDS + COLD_SECONDS_PER_BYTE * fmin((double)size, 60000);
    bool needed = !lead->frame.moment.complete || terrain_has(lead->scene->terrain, TERRAIN_CAMERA, LAYER_SOLID);
    double start = os_thread_seconds();
    if (terrain->code.traits.has_side_effects || !needed || !renderer_program(lead, terrain))
        return false;
    if (os_thread_seconds() - start > COLD_LINK_SHARE * cold_seconds)
        return true;
    make_textures(lead, terrain);
    start = os_thread_seconds();
    lead->rehearsal = &rehearsal->claims;
    geometry_draw_terrain(lead, TERRAIN_CAMERA, LAYER_SOLID);
    lead->rehearsal = NULL;
    return os_thread_seconds() - start > cold_seconds;
}

void rehearse_if_cold(Renderer *renderer) {
    int count = renderer->params.threads < UNDERSTUDY_LIMIT ? renderer->params.threads : UNDERSTUDY_LIMIT;
    if (count < 2 || !renderer->params.software || renderer->scene->no_shortcuts || !has_disk_cache())
        return;
    Rehearsal rehearsal = {.lead = renderer, .diags = diags_create(), .claims = CLAIMS_INITIAL};
    // An understudy drops the errors that it finds in this context, so those of the lead are collected first.
    if (is_cold(renderer, &rehearsal) && renderer_check_driver(renderer))
        rehearse(renderer, &rehearsal, count - 1);
    diags_destroy(rehearsal.diags);
    claims_free(&rehearsal.claims);
}
