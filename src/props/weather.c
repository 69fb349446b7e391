#include "props/weather.h"

enum { REACH = 10, BLOCKS_PER_TEXTURE = 4, COOLING_HEIGHT = SEA_LEVEL + 17 };
#define FREEZING 0.15f
#define COOLING_PER_BLOCK (0.05f / 40)

Precipitation weather_at(const PropScene *scene, Cell cell) {
    const BiomeFacts *biome = biome_facts(world_sample(scene->world, cell).biome);
    if (scene->frame->around.dimension != DIMENSION_OVERWORLD || biome->precipitation == PRECIPITATION_NONE)
        return PRECIPITATION_NONE;
    float cooling = cell.y > COOLING_HEIGHT ? (float)(cell.y - COOLING_HEIGHT) * COOLING_PER_BLOCK : 0;
    return biome->temperature - cooling < FREEZING ? PRECIPITATION_SNOW : biome->precipitation;
}

// How far the texture has moved on in a column.
static vec2s texture_shift(const PropScene *scene, Cell column, Precipitation kind) {
    float luck = cell_random(column, 0), start = cell_random(column, 1);
    if (kind == PRECIPITATION_RAIN)
        return (vec2s){{0, -scene_cycle(scene, 1.6 / (3 + luck), start)}};
    float sideways = scene_cycle(scene, (luck < 0.5f ? -1 : 1) * (6 + 20 * cell_random(column, 2)), luck);
    return (vec2s){{sideways, -scene_cycle(scene, 5 + 3 * luck, start)}};
}

static void add_column(const PropScene *scene, Cell eye, int dx, int dz, Precipitation kind) {
    Cell column = {eye.x + dx, 0, eye.z + dz}, foot = column;
    int ground = world_surface(scene->world, column.x, column.z), top = eye.y + REACH;
    foot.y = ground > eye.y - REACH ? ground : eye.y - REACH;
    if (foot.y >= top || weather_at(scene, foot) != kind)
        return;
    vec3s base = glms_vec3_add(scene_corner(scene, foot), (vec3s){{0.5f, 0, 0.5f}});
    vec3s across = glms_vec3_scale_as((vec3s){{(float)-dz, 0, (float)dx}}, 0.5f);
    PropQuad quad = scene_lit_quad(scene, (Cell){foot.x, foot.y > eye.y ? foot.y : eye.y, foot.z});
    float farness = (base.x * base.x + base.z * base.z) / (REACH * REACH);
    quad.color.w =
        scene->frame->moment.rain * (kind == PRECIPITATION_RAIN ? 1 - 0.5f * farness : 0.8f - 0.3f * farness);
    for (int i = 0; i < 4; i++) {
        quad.corners[i] = glms_vec3_muladds(across, i < 2 ? -1 : 1, base);
        quad.corners[i].y += i == 0 || i == 3 ? (float)(top - foot.y) : 0;
    }
    vec2s shift = texture_shift(scene, column, kind);
    quad_set_uv(&quad, shift.x, shift.y - (float)top / BLOCKS_PER_TEXTURE, shift.x + 1,
                shift.y - (float)foot.y / BLOCKS_PER_TEXTURE);
    batches_add_quad(scene->batches, &quad);
}

void props_add_weather(const PropScene *scene) {
    Cell eye = cell_at(scene->frame->moment.pose.eye);
    for (Precipitation kind = PRECIPITATION_RAIN; kind <= PRECIPITATION_SNOW; kind++) {
        const char *texture =
            kind == PRECIPITATION_RAIN ? "textures/environment/rain.png" : "textures/environment/snow.png";
        batches_begin(scene->batches, &(Batch){DRAW_WEATHER, RENDER_STAGE_RAIN_SNOW, texture, BLENDING_TRANSLUCENT,
                                               .keeps_depth = !scene->choices->rain_depth, .two_sided = true});
        for (int dz = -REACH; dz <= REACH; dz++)
            for (int dx = -REACH; dx <= REACH; dx++)
                if (dx != 0 || dz != 0)
                    add_column(scene, eye, dx, dz, kind);
    }
}
