#include "props/beacon.h"

#include "base/array.h"

#define BEAM_TEXTURE "textures/entity/beacon_beam.png"
enum { BEAM_HEIGHT = 1024 };

static const char *const BASE_BLOCKS[] = {"minecraft:iron_block", "minecraft:gold_block", "minecraft:emerald_block",
                                          "minecraft:diamond_block", "minecraft:netherite_block"};

// From `start` blocks above the beacon up to the next.
typedef struct {
    int start;
    vec4s color;
} BeamSection;

static bool stands_on_base(const PropScene *scene, Cell beacon) {
    const char *below =
        blocks_block(scene->blocks, world_sample(scene->world, cell_step(beacon, FACE_DOWN)).state)->name;
    for (size_t i = 0; i < COUNT_OF(BASE_BLOCKS); i++)
        if (strcmp(below, BASE_BLOCKS[i]) == 0)
            return true;
    return false;
}

// The smallest level of a texture is its mean.
static vec4s glass_color(const PropScene *scene, Str block) {
    block = name_shortened(block);
    str_strip_suffix(&block, "_pane");
    Text id = {0};
    text_printf(&id, "block/%.*s", STR_ARG(block));
    Sprite sprite = resources_sprite(scene->resources, id.ptr);
    text_free(&id);
    const Image *page = &resources_atlas(scene->resources, MAP_COLOR)->levels[ATLAS_LEVEL_LIMIT - 1];
    const uint8_t *texel =
        image_at(page, (int)(sprite.u0 * (float)page->width), (int)(sprite.v0 * (float)page->height));
    return color_from_rgb((uint32_t)(texel[0] << 16 | texel[1] << 8 | texel[2]));
}

// An stb_ds array; empty if the beam is blocked.
static BeamSection *trace_beam(const PropScene *scene, Cell beacon) {
    BeamSection *sections = NULL;
    arrput(sections, ((BeamSection){0, glms_vec4_one()}));
    int top = world_surface(scene->world, beacon.x, beacon.z);
    for (Cell cell = cell_step(beacon, FACE_UP); cell.y < top && sections; cell.y++) {
        BlockState state = world_sample(scene->world, cell).state;
        Str name = str_from(blocks_block(scene->blocks, state)->name);
        if (str_find(name, STR("_stained_glass")) >= 0) {
            vec4s color = glass_color(scene, name);
            if (arrlen(sections) > 1)
                color = glms_vec4_lerp(color, arrlast(sections).color, 0.5f);
            arrput(sections, ((BeamSection){cell.y - beacon.y, color}));
        } else if (blocks_facts(scene->blocks)[state].opacity == 15 && !str_is(name, "minecraft:bedrock")) {
            arrfree(sections);
        }
    }
    return sections;
}

typedef struct {
    float half_width, turn, alpha;
    float repeats; // of the texture, for each block of height
} BeamLayer;

static void add_layer(const PropScene *scene, Cell beacon, const BeamSection *sections, BeamLayer layer) {
    vec3s foot = glms_vec3_add(scene_corner(scene, beacon), (vec3s){{0.5f, 0, 0.5f}});
    mat4s placement = glms_rotate_y(glms_translate_make(foot), layer.turn);
    float risen = scene_cycle(scene, 0.25, 0);
    array_each (section, sections) {
        float bottom = (float)section->start,
              top = section == &arrlast(sections) ? BEAM_HEIGHT : (float)section[1].start;
        Box box = {{-layer.half_width, bottom, -layer.half_width}, {layer.half_width, top, layer.half_width}};
        PropQuad quad = {
            .color = glms_vec4(glms_vec3(section->color), layer.alpha), .block_light = 15, .sky_light = 15};
        quad_set_uv(&quad, 0, risen - top * layer.repeats, 1, risen - bottom * layer.repeats);
        for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
            quad_set_face(&quad, &box, face);
            scene_add_solid(scene, quad, &placement);
        }
    }
}

void props_add_beam(const PropScene *scene, Cell beacon) {
    BeamSection *sections = stands_on_base(scene, beacon) ? trace_beam(scene, beacon) : NULL;
    if (!sections)
        return;
    Batch batch = {DRAW_BEACON_BEAM, RENDER_STAGE_BLOCK_ENTITIES, BEAM_TEXTURE,
                   .block = world_sample(scene->world, beacon).state};
    batches_begin(scene->batches, &batch);
    add_layer(scene, beacon, sections, (BeamLayer){0.14f, 2 * GLM_PIf * scene_cycle(scene, 8, 0), 1, 2.5f});
    batch.blending = BLENDING_TRANSLUCENT;
    batch.keeps_depth = !scene->choices->beacon_beam_depth;
    batches_begin(scene->batches, &batch);
    add_layer(scene, beacon, sections, (BeamLayer){0.25f, 0, 0.125f, 1});
    arrfree(sections);
}
