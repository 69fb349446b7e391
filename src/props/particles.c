#include "props/particles.h"

#include "base/array.h"
#include "props/weather.h"

#define PARTICLE_SHEET "voxshade:textures/particle/sheet.png"

// The sheet has a row for each kind, and a column for each quarter of its life.
typedef enum { PARTICLE_FLAME, PARTICLE_SOUL_FLAME, PARTICLE_SMOKE, PARTICLE_SPLASH, PARTICLE_ASH } ParticleKind;
enum { SHEET_COLUMNS = 4, SHEET_ROWS = 8, EMITTER_REACH = 24, SPLASH_REACH = 9, ASH_SPACING = 3, ASH_REACH = 4 };

typedef struct {
    ParticleKind kind;
    Cell cell;
    vec3s offset; // from the cell's corner
    float radius;
    float age; // 0..1
} Particle;

typedef struct {
    const char *block;
    ParticleKind flame;
    bool campfire;
} Emitter;

static const Emitter EMITTERS[] = {
    {"minecraft:torch", PARTICLE_FLAME, false},           {"minecraft:wall_torch", PARTICLE_FLAME, false},
    {"minecraft:soul_torch", PARTICLE_SOUL_FLAME, false}, {"minecraft:soul_wall_torch", PARTICLE_SOUL_FLAME, false},
    {"minecraft:campfire", PARTICLE_FLAME, true},         {"minecraft:soul_campfire", PARTICLE_SOUL_FLAME, true},
};

static void add_particle(const PropScene *scene, Particle particle) {
    const mat4s *view = &scene->frame->uniforms.gbufferModelViewInverse;
    vec3s center = glms_vec3_add(scene_corner(scene, particle.cell), particle.offset);
    Point place = {particle.cell.x + (double)particle.offset.x, particle.cell.y + (double)particle.offset.y,
                   particle.cell.z + (double)particle.offset.z};
    PropQuad quad = scene_lit_quad(scene, cell_at(place));
    if (particle.kind <= PARTICLE_SOUL_FLAME)
        quad.block_light = 15;
    float r = particle.radius, column = floorf(fminf(particle.age, 0.99f) * SHEET_COLUMNS), row = (float)particle.kind;
    quad_set_face(&quad, &(Box){{-r, -r, 0}, {r, r, 0}}, FACE_SOUTH);
    for (int i = 0; i < 4; i++)
        quad.corners[i] = glms_vec3_add(center, glms_mat4_mulv3(*view, quad.corners[i], 0));
    quad_set_uv(&quad, column / SHEET_COLUMNS, row / SHEET_ROWS, (column + 1) / SHEET_COLUMNS, (row + 1) / SHEET_ROWS);
    batches_add_quad(scene->batches, &quad);
}

// One of a cell's particles, which is born again every `seconds` with new luck.
typedef struct {
    float age;
    vec3s luck; // each in -1..1
} Life;

static Life life_of(const PropScene *scene, Cell cell, int index, double seconds) {
    double lives = scene->frame->moment.seconds / seconds + cell_random(cell, -1 - index);
    Life life = {.age = (float)(lives - floor(lives))};
    for (int axis = 0; axis < 3; axis++)
        life.luck.raw[axis] = 2 * cell_random(cell, ((int)fmod(lives, 1 << 16) * 16 + index) * 3 + axis) - 1;
    return life;
}

static const Emitter *emitter_of(const PropScene *scene, BlockState state) {
    const char *name = blocks_block(scene->blocks, state)->name;
    for (size_t i = 0; i < COUNT_OF(EMITTERS) && blocks_facts(scene->blocks)[state].emission > 0; i++)
        if (strcmp(name, EMITTERS[i].block) == 0)
            return &EMITTERS[i];
    return NULL;
}

static bool is_emitter(const void *scene, BlockState state) {
    return emitter_of(scene, state) != NULL;
}

static vec3s torch_tip(const PropScene *scene, BlockState state) {
    if (!blocks_property(scene->blocks, state, "facing"))
        return (vec3s){{0.5f, 0.7f, 0.5f}};
    Cell away = cell_step((Cell){0}, blocks_facing(scene->blocks, state));
    return (vec3s){{0.5f - 0.27f * (float)away.x, 0.92f, 0.5f - 0.27f * (float)away.z}};
}

static void add_smoke(const PropScene *scene, Cell cell, vec3s source, int puffs, float rise, float radius) {
    for (int i = 1; i <= puffs; i++) {
        Life life = life_of(scene, cell, i, 1 + 1.2 * rise);
        vec3s drift = {{0.1f * life.luck.x, 1 + 0.2f * life.luck.y, 0.1f * life.luck.z}};
        add_particle(scene, (Particle){PARTICLE_SMOKE, cell, glms_vec3_muladds(drift, rise * life.age, source), radius,
                                       life.age});
    }
}

static void add_emitter(const PropScene *scene, const FoundBlock *found) {
    const Emitter *emitter = emitter_of(scene, found->state);
    if (emitter->campfire) {
        add_smoke(scene, found->cell, (vec3s){{0.5f, 0.9f, 0.5f}}, 9, 4, 0.3f);
        return;
    }
    vec3s tip = torch_tip(scene, found->state);
    Life life = life_of(scene, found->cell, 0, 0.9);
    add_particle(scene, (Particle){emitter->flame, found->cell, tip, 0.13f - 0.04f * life.age * life.age, life.age});
    add_smoke(scene, found->cell, glms_vec3_add(tip, (vec3s){{0, 0.16f, 0}}), 1, 0.4f, 0.06f);
}

static void add_splashes(const PropScene *scene) {
    Cell eye = cell_at(scene->frame->moment.pose.eye);
    for (int z = eye.z - SPLASH_REACH; z <= eye.z + SPLASH_REACH; z++) {
        for (int x = eye.x - SPLASH_REACH; x <= eye.x + SPLASH_REACH; x++) {
            Cell cell = {x, world_surface(scene->world, x, z), z};
            if (cell.y < eye.y - SPLASH_REACH || cell.y > eye.y + SPLASH_REACH ||
                weather_at(scene, cell) != PRECIPITATION_RAIN || cell_random(cell, 0) > scene->frame->moment.rain)
                continue;
            Life life = life_of(scene, cell, 0, 0.45);
            vec3s offset = {
                {0.5f + 0.45f * life.luck.x, 0.06f + 0.6f * life.age * (1 - life.age), 0.5f + 0.45f * life.luck.z}};
            add_particle(scene, (Particle){PARTICLE_SPLASH, cell, offset, 0.1f, life.age});
        }
    }
}

// A mote sinks from each point of a coarse grid, growing and then dwindling so that it never pops.
static void add_ash(const PropScene *scene) {
    enum { SIDE = 2 * ASH_REACH + 1 };
    Point eye = scene->frame->moment.pose.eye;
    Cell middle = cell_at((Point){eye.x / ASH_SPACING, eye.y / ASH_SPACING, eye.z / ASH_SPACING});
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
        Cell cell = {(middle.x + i % SIDE - ASH_REACH) * ASH_SPACING,
                     (middle.y + i / SIDE % SIDE - ASH_REACH) * ASH_SPACING,
                     (middle.z + i / SIDE / SIDE - ASH_REACH) * ASH_SPACING};
        Life life = life_of(scene, cell, 0, 6);
        vec3s offset =
            glms_vec3_muladds((vec3s){{0.8f, -1.6f, 0.5f}}, life.age, glms_vec3_scale(life.luck, ASH_SPACING));
        add_particle(scene, (Particle){PARTICLE_ASH, cell, offset, 0.06f * sqrtf(sinf(GLM_PIf * life.age * 0.999f)),
                                       cell_random(cell, 0)});
    }
}

void props_add_particles(const PropScene *scene, NearbyBlocks *emitters) {
    const FoundBlock *blocks = nearby_blocks(emitters, scene, EMITTER_REACH / 16 + 2, is_emitter);
    batches_begin(scene->batches, &(Batch){DRAW_PARTICLES, RENDER_STAGE_PARTICLES, .texture = PARTICLE_SHEET});
    array_each (found, blocks)
        if (glms_vec3_norm(scene_corner(scene, found->cell)) < EMITTER_REACH)
            add_emitter(scene, found);
    if (scene->frame->moment.rain > 0 && scene->choices->weather_particles)
        add_splashes(scene);
    if (scene->frame->around.dimension == DIMENSION_NETHER)
        add_ash(scene);
}
