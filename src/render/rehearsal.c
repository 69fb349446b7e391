// llvmpipe turns a program into machine code at its first draw, on one core, which takes most of a heavy pack's first
// frame. It keeps the code in a disk cache. So understudies on the other cores, each with a context of its own, share
// out the programs and go through the frame with every pixel scissored away; the real frame then finds them cached.
#include "base/array.h"
#include "base/os.h"
#include "render/state.h"

#include <math.h>
#include <pthread.h>

// A first draw takes about a third of this with the code in the cache, and three times as long without.
static const double COLD_DRAW_SECONDS = 0.03, COLD_SECONDS_PER_BYTE = 4e-6;
enum { UNDERSTUDY_LIMIT = 4 };

typedef struct {
    const PlanProgram *program;
    const Renderer *understudy;
} Claim;

typedef struct Rehearsal {
    const Renderer *lead;
    pthread_mutex_t lock;
    Claim *claims;
} Rehearsal;

bool rehearsal_claim(Renderer *understudy, const PlanProgram *program) {
    Rehearsal *rehearsal = understudy->rehearsal;
    const Renderer *owner = NULL;
    pthread_mutex_lock(&rehearsal->lock);
    array_each (claim, rehearsal->claims)
        if (claim->program == program)
            owner = claim->understudy;
    if (!owner)
        arrput(rehearsal->claims, ((Claim){program, understudy}));
    pthread_mutex_unlock(&rehearsal->lock);
    return !owner || owner == understudy;
}

static void go_through_frame(Renderer *understudy, const Renderer *lead) {
    RenderScene scene = *lead->scene;
    scene.materials = materials_create(scene.resources);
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
    glFinish();
    materials_destroy(scene.materials);
    understudy->scene = NULL;
}

static void rehearse(void *argument) {
    Rehearsal *rehearsal = argument;
    RendererParams params = rehearsal->lead->params;
    GlContext *context = gl_context_for_worker(params.context);
    if (!context)
        return;
    // The lead will meet the same faults, and report them in order.
    params.diags = diags_create();
    params.programs = &(ProgramCache){0};
    Renderer *understudy = renderer_create(&params);
    understudy->rehearsal = rehearsal;
    go_through_frame(understudy, rehearsal->lead);
    renderer_destroy(understudy);
    diags_destroy(params.diags);
    gl_context_destroy(context);
}

// Mesa offers program binaries exactly when it has a disk cache.
static bool has_disk_cache(void) {
    GLint formats = 0;
    if (GLAD_GL_VERSION_4_1)
        glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &formats);
    return formats > 0;
}

// The terrain's program stands for the pack: the lead pretends to draw with it, and times that.
static bool is_cold(Renderer *lead, Rehearsal *rehearsal) {
    const PlanProgram *terrain = lead->plan->draws[DRAW_TERRAIN_SOLID];
    bool needed = !lead->frame.moment.complete || terrain_has(lead->scene->terrain, TERRAIN_CAMERA, LAYER_SOLID);
    if (terrain->code.traits.has_side_effects || !needed || !renderer_program(lead, terrain))
        return false;
    materials_texture(lead->scene->materials, TEXTURE_BLOCK_ATLAS, MAP_COLOR);
    double start = os_thread_seconds();
    lead->rehearsal = rehearsal;
    geometry_draw_terrain(lead, TERRAIN_CAMERA, LAYER_SOLID);
    lead->rehearsal = NULL;
    size_t size = terrain->code.shaders[SHADER_VERTEX].text.len + terrain->code.shaders[SHADER_FRAGMENT].text.len;
    return os_thread_seconds() - start > COLD_DRAW_SECONDS + COLD_SECONDS_PER_BYTE * fmin((double)size, 60000);
}

void rehearse_if_cold(Renderer *renderer) {
    int count = os_processor_count() < UNDERSTUDY_LIMIT ? os_processor_count() : UNDERSTUDY_LIMIT;
    if (count < 2 || !renderer->params.software || renderer->scene->no_shortcuts || !has_disk_cache())
        return;
    Rehearsal rehearsal = {.lead = renderer, .lock = PTHREAD_MUTEX_INITIALIZER};
    if (is_cold(renderer, &rehearsal)) {
        gl_context_expect_workers(renderer->params.context, count);
        // A pool of their own, so that this thread, which has its context, runs none of them.
        JobGroup group = {0};
        Jobs *threads = jobs_create(count);
        for (int i = 0; i < count; i++)
            jobs_submit(threads, &group, rehearse, &rehearsal);
        jobs_destroy(threads);
    }
    arrfree(rehearsal.claims);
}
