// Makes a stage match its settings, keeping whatever they leave unchanged.
#include "base/array.h"
#include "base/os.h"
#include "formats/formats.h"
#include "props/hand.h"
#include "stage/state.h"
#include "worldgen/worldgen.h"

// What a load has opened. Nothing replaces the stage's own parts until all of it is known to be good.
typedef struct {
    Settings settings;
    uint64_t resources_key, world_key;
    Resources *resources;
    World *world;
    Look look;
    bool back_to_previous_look;
} Changes;

static Stage *create_empty(Settings settings, Diags *diags) {
    Stage *stage = MEM_NEW(Stage);
    stage->diags = diags;
    stage->settings = settings;
    stage->parts.data_folder = os_data_folder(&stage->arena);
    stage->parts.jobs = jobs_create(0);
    return stage;
}

static bool load_blocks(Stage *stage) {
    stage->parts.blocks = blocks_load(stage->parts.data_folder, stage->diags);
    return stage->parts.blocks != NULL;
}

Stage *stage_create(GlContext *context, Diags *diags) {
    Stage *stage = create_empty(settings_default(), diags);
    stage->context = context;
    if (load_blocks(stage))
        return stage;
    stage_destroy(stage);
    return NULL;
}

static void drop_scenery(Stage *stage) {
    terrain_destroy(stage->parts.terrain);
    props_destroy(stage->props);
    stage->parts.terrain = NULL;
    stage->props = NULL;
}

static void replace_world(Stage *stage, World *world) {
    world_destroy(stage->parts.world);
    stage->parts.world = world;
}

static void replace_resources(Stage *stage, Resources *resources) {
    materials_destroy(stage->materials);
    resources_destroy(stage->parts.resources);
    stage->parts.resources = resources;
    stage->materials = NULL;
}

void stage_destroy(Stage *stage) {
    if (!stage)
        return;
    jobs_wait(stage->parts.jobs, &stage->beginning);
    drop_scenery(stage);
    look_close(&stage->look);
    look_close(&stage->previous_look);
    replace_world(stage, NULL);
    replace_resources(stage, NULL);
    jobs_destroy(stage->parts.jobs);
    if (stage->parts.blocks)
        blocks_destroy(stage->parts.blocks);
    settings_free(&stage->settings);
    arena_free(&stage->arena);
    free(stage);
}

static uint64_t hash_file(uint64_t hash, const char *path) {
    FileInfo info = path ? os_file_info(path) : (FileInfo){0};
    int64_t modified = info.kind == FILE_REGULAR ? info.modified_ns : 0;
    return hash_bytes(hash_text(hash, path), &modified, sizeof modified);
}

static bool open_source(Stage *stage, const Settings *settings, ChunkSource *source) {
    if (settings->world)
        return formats_open(settings->world, settings->dimension, stage->parts.blocks, stage->diags, source);
    WorldgenParams demo = {stage->parts.data_folder, stage->parts.blocks, settings->dimension,
                           settings->has_seed ? settings->seed : DEMO_SEED};
    return worldgen_open(&demo, stage->diags, source);
}

static bool open_world(Stage *stage, Changes *changes) {
    Settings *settings = &changes->settings;
    int64_t choices[] = {settings->has_seed ? settings->seed : DEMO_SEED, settings->dimension, settings->relight};
    changes->world_key = hash_bytes(hash_file(HASH_START, settings->world), choices, sizeof choices);
    if (changes->world_key != stage->world_key) {
        WorldParams params = {.blocks = stage->parts.blocks, .jobs = stage->parts.jobs, .relight = settings->relight};
        if (!open_source(stage, settings, &params.source))
            return false;
        changes->world = world_create(&params);
    }
    const ChunkSource *source = world_source(changes->world ? changes->world : stage->parts.world);
    bool may_widen = !settings->has_position && !settings_is_given(settings, "distance");
    if (may_widen && source->overview_distance > settings->distance)
        settings->distance = source->overview_distance;
    bool sees_all = source->overview_distance > 0 && source->overview_distance <= settings->distance;
    Pose start = sees_all ? source->overview : source->start;
    if (!settings->has_position)
        settings->pose.eye = start.eye;
    if (!settings->has_look)
        settings->pose = (Pose){settings->pose.eye, start.yaw, start.pitch};
    return true;
}

static bool open_resources(Stage *stage, Changes *changes) {
    changes->resources_key = HASH_START;
    array_each (path, changes->settings.resources)
        changes->resources_key = hash_file(changes->resources_key, *path);
    if (changes->resources_key == stage->resources_key)
        return true;
    changes->resources = resources_load(&(ResourceParams){
        .data_folder = stage->parts.data_folder,
        .packs = changes->settings.resources,
        .pack_count = arrlenu(changes->settings.resources),
        .blocks = stage->parts.blocks,
        .jobs = stage->parts.jobs,
        .diags = stage->diags,
    });
    return changes->resources != NULL;
}

static bool check_hand(Stage *stage, const Changes *changes) {
    Resources *resources = changes->resources ? changes->resources : stage->parts.resources;
    if (hand_can_hold(stage->parts.blocks, resources, changes->settings.hand))
        return true;
    diag_error(stage->diags, "hand-unknown", NOWHERE,
               "cannot hold '%s': it is no block, and no resource pack has a texture for it; try torch, stone, "
               "diamond_sword, empty or none",
               changes->settings.hand);
    return false;
}

static Status open_look(Stage *stage, Changes *changes) {
    PlanParams params = {
        .caps = gl_context_caps(stage->context),
        .settings = &changes->settings,
        .labpbr = resources_use_labpbr(changes->resources ? changes->resources : stage->parts.resources),
        .masks_branches = gl_context_is_software(stage->context) && !changes->settings.no_shortcuts,
        .jobs = stage->parts.jobs,
    };
    if (look_is_current(&stage->look, look_key(&params)))
        return STATUS_OK;
    changes->back_to_previous_look = look_is_current(&stage->previous_look, look_key(&params));
    if (changes->back_to_previous_look)
        return STATUS_OK;
    RendererParams renderer = {
        .context = stage->context,
        .blocks = stage->parts.blocks,
        .programs = &stage->programs,
        .diags = stage->diags,
        .threads = jobs_thread_count(stage->parts.jobs),
        .software = gl_context_is_software(stage->context),
    };
    return look_open(&changes->look, stage->parts.data_folder, &params, renderer);
}

// Points the parts, and the meshes, at the current look. What holds OpenGL's objects is made no sooner than this.
static void adopt_look(Stage *stage) {
    StageParts *parts = &stage->parts;
    parts->pack = stage->look.pack;
    parts->plan = stage->look.plan;
    parts->renderer = stage->look.renderer;
    if (!stage->materials)
        stage->materials = materials_create(parts->resources);
    if (parts->terrain)
        terrain_set_rules(parts->terrain, &stage->look.mesh_rules);
    else
        parts->terrain = terrain_create(&(TerrainParams){
            .world = parts->world,
            .blocks = parts->blocks,
            .resources = parts->resources,
            .jobs = parts->jobs,
            .rules = stage->look.mesh_rules,
            .software = gl_context_is_software(stage->context),
        });
}

static void swap_looks(Stage *stage) {
    Look current = stage->look;
    stage->look = stage->previous_look;
    stage->previous_look = current;
}

void stage_abandon_look(Stage *stage) {
    if (stage->look.proven || !stage->previous_look.proven)
        return;
    swap_looks(stage);
    adopt_look(stage);
}

static void commit_look(Stage *stage, Changes *changes) {
    Look retired = {0};
    if (changes->back_to_previous_look) {
        swap_looks(stage);
        renderer_forget(stage->look.renderer);
    } else if (changes->look.renderer) {
        if (stage->look.proven)
            swap_looks(stage);
        retired = stage->look;
        stage->look = changes->look;
    }
    adopt_look(stage);
    look_close(&retired);
}

static void commit_scenery(Stage *stage, Changes *changes) {
    StageParts *parts = &stage->parts;
    if (changes->world || changes->resources)
        drop_scenery(stage);
    if (changes->world)
        replace_world(stage, changes->world);
    if (changes->resources)
        replace_resources(stage, changes->resources);
    if (!stage->props) {
        PropsParams props = {parts->data_folder, parts->blocks, parts->resources, parts->world,
                             !changes->settings.world};
        stage->props = props_create(&props, stage->diags);
        if (stage->look.renderer)
            renderer_forget(stage->look.renderer);
    }
    stage->world_key = changes->world_key;
    stage->resources_key = changes->resources_key;
    settings_free(&stage->settings);
    stage->settings = changes->settings;
}

static void discard(Changes *changes) {
    if (changes->world)
        world_destroy(changes->world);
    if (changes->resources)
        resources_destroy(changes->resources);
    settings_free(&changes->settings);
}

// The part of a load that needs no OpenGL.
static bool open_scenery(Stage *stage, Changes *changes) {
    if (!settings_apply_scene(&changes->settings, stage->parts.data_folder, stage->diags) ||
        !open_world(stage, changes))
        return false;
    // The chunks load while all the rest does.
    if (changes->world)
        world_stream(changes->world, changes->settings.pose.eye, changes->settings.distance);
    return open_resources(stage, changes) && check_hand(stage, changes);
}

Status stage_load(Stage *stage, const Settings *settings) {
    Changes changes = {.settings = settings_copy(settings)};
    Status status = open_scenery(stage, &changes) ? open_look(stage, &changes) : STATUS_BAD_INPUT;
    if (status == STATUS_OK) {
        commit_scenery(stage, &changes);
        commit_look(stage, &changes);
    } else {
        discard(&changes);
    }
    return status;
}

static void load_first_scenery(void *context) {
    Stage *stage = context;
    Changes changes = {.settings = settings_copy(&stage->settings)};
    if (load_blocks(stage) && open_scenery(stage, &changes))
        commit_scenery(stage, &changes);
    else
        discard(&changes);
}

Stage *stage_begin(const Settings *settings, Diags *diags) {
    Stage *stage = create_empty(settings_copy(settings), diags);
    jobs_submit(stage->parts.jobs, &stage->beginning, load_first_scenery, stage);
    return stage;
}

bool stage_attach(Stage *stage, GlContext *context) {
    jobs_wait(stage->parts.jobs, &stage->beginning);
    stage->context = context;
    return stage->parts.world != NULL;
}

const Settings *stage_settings(const Stage *stage) {
    return &stage->settings;
}

const StageParts *stage_parts(const Stage *stage) {
    return &stage->parts;
}
