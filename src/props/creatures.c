#include "props/creatures.h"

#include "base/array.h"
#include "base/os.h"
#include "base/properties.h"
#include "scene/settings.h"

// How far below its given height a creature looks for ground, which differs a little from seed to seed.
enum { GROUND_SEARCH = 8 };

static Species *species_named(Creatures *creatures, Str name, const char *data_folder, Diags *diags) {
    array_each (species, creatures->species)
        if (str_is(name, species->figure.name))
            return species;
    Figure figure = figure_load(&creatures->arena, data_folder, str_copy(&creatures->arena, name), diags);
    arrput(creatures->species, ((Species){figure, NULL}));
    return &arrlast(creatures->species);
}

// "x,y,z,yaw"
static bool parse_creature(Str dimension, Str text, Creature *out) {
    double numbers[4];
    Str field;
    for (int i = 0; i < 4; i++)
        if (!str_next_field(&text, ',', &field) || !str_to_double(field, &numbers[i]))
            return false;
    *out = (Creature){0, {numbers[0], numbers[1], numbers[2]}, (float)numbers[3]};
    while (out->dimension < DIMENSION_COUNT && !str_is(dimension, dimension_name(out->dimension)))
        out->dimension++;
    return out->dimension < DIMENSION_COUNT;
}

void creatures_load(Creatures *creatures, const char *data_folder, Diags *diags) {
    const char *path = arena_printf(&creatures->arena, "%s/assets/demo/creatures.properties", data_folder);
    Text text = {0};
    os_read_file(path, &text, diags);
    Property *properties = properties_parse(&creatures->arena, text_str(&text));
    array_each (property, properties) {
        Str dimension, name;
        str_cut(str_from(property->key), '.', &dimension, &name);
        Species *species = species_named(creatures, name, data_folder, diags);
        Creature creature;
        for (Str rest = str_from(property->value), word; str_next_word(&rest, &word);) {
            if (parse_creature(dimension, word, &creature))
                arrput(species->creatures, creature);
            else
                diag_warning(diags, "creature-invalid", ((Place){path, property->line}),
                             "expected DIMENSION.KIND = X,Y,Z,YAW ...");
        }
    }
    arrfree(properties);
    text_free(&text);
}

void creatures_free(Creatures *creatures) {
    array_each (species, creatures->species) {
        figure_free(&species->figure);
        arrfree(species->creatures);
    }
    arrfree(creatures->species);
    arena_free(&creatures->arena);
}

// Lowers *cell to the first free one above solid ground. Returns that ground's height in its cell, or 0.
static float find_footing(const PropScene *scene, Cell *cell) {
    const StateFacts *facts = blocks_facts(scene->blocks);
    for (int fallen = 0; fallen < GROUND_SEARCH; fallen++, cell->y--) {
        const StateFacts *here = &facts[world_sample(scene->world, *cell).state];
        const Box *boxes;
        if (!here->solid && here->fluid == FLUID_NONE &&
            blocks_collision(scene->blocks, world_sample(scene->world, cell_step(*cell, FACE_DOWN)).state, &boxes) > 0)
            return boxes[0].max[1];
    }
    return 0;
}

static bool pose_creature(const PropScene *scene, const Creature *creature, FigurePose *pose) {
    Cell home = cell_at(creature->place), cell = home;
    if (creature->dimension != scene->frame->around.dimension || !scene_reaches(scene, scene_corner(scene, cell)))
        return false;
    float ground = find_footing(scene, &cell);
    vec3s feet = scene_corner(scene, cell);
    if (scene->choices->culls_creatures &&
        !scene_may_show(scene, glms_vec3_subs(feet, FIGURE_REACH), glms_vec3_adds(feet, FIGURE_REACH)))
        return false;
    vec3s within = {{(float)(creature->place.x - cell.x), ground - 1, (float)(creature->place.z - cell.z)}};
    mat4s placement = glms_translate_make(glms_vec3_add(feet, within));
    *pose = (FigurePose){glms_rotate_y(placement, glm_rad(180 - creature->yaw)), scene_lit_quad(scene, cell),
                         cell_random(home, 0)};
    return ground > 0;
}

static void add_species(const PropScene *scene, const Species *species) {
    const Figure *figure = &species->figure;
    const Batch batches[] = {
        [FIGURE_BODY] = {DRAW_ENTITIES, RENDER_STAGE_ENTITIES, figure->texture, .entity = figure->name},
        [FIGURE_TRANSLUCENT] = {DRAW_ENTITIES_TRANSLUCENT, RENDER_STAGE_ENTITIES, figure->texture, BLENDING_TRANSLUCENT,
                                .entity = figure->name},
        [FIGURE_GLOW] = {DRAW_GLOWING_EYES, RENDER_STAGE_ENTITIES, figure->glow_texture, BLENDING_ADD,
                         .keeps_depth = true, .entity = figure->name},
    };
    FigurePose *poses = NULL, next;
    array_each (creature, species->creatures)
        if (pose_creature(scene, creature, &next))
            arrput(poses, next);
    for (FigureLayer layer = 0; layer < COUNT_OF(batches) && poses; layer++) {
        batches_begin(scene->batches, &batches[layer]);
        array_each (pose, poses) {
            // The game gives glowing eyes full sky light and nothing else.
            if (layer == FIGURE_GLOW)
                pose->lit = (PropQuad){.color = glms_vec4_one(), .sky_light = 15};
            figure_add(scene, figure, pose, layer);
        }
    }
    arrfree(poses);
}

void props_add_creatures(const PropScene *scene, const Creatures *creatures) {
    array_each (species, creatures->species)
        add_species(scene, species);
}
