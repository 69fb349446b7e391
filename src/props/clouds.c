#include "props/clouds.h"

#include <stdlib.h>

enum { CELL_WIDTH = 12, CELL_HEIGHT = 4 };

static const float FACE_SHADES[FACE_COUNT] = {0.7f, 1, 0.8f, 0.8f, 0.9f, 0.9f};

typedef struct {
    const Image *map;
    Cell home;    // the cell above or below the eye
    vec3s corner; // its lowest corner, relative to the eye
    vec3s size, color;
} CloudLayer;

static bool is_cloud(const CloudLayer *layer, Cell offset) {
    int x = (layer->home.x + offset.x) % layer->map->width, z = (layer->home.z + offset.z) % layer->map->height;
    return offset.y == 0 &&
           image_at(layer->map, x < 0 ? x + layer->map->width : x, z < 0 ? z + layer->map->height : z)[3] > 1;
}

static void add_cell(const PropScene *scene, const CloudLayer *layer, Cell offset) {
    vec3s low = glms_vec3_muladd((vec3s){{(float)offset.x, 0, (float)offset.z}}, layer->size, layer->corner);
    vec3s high = glms_vec3_add(low, layer->size);
    if (scene->choices->culls_clouds && !scene_may_show(scene, low, high))
        return;
    const bool faces_eye[FACE_COUNT] = {(low.y > 0),  (high.y < 0), (low.z > 0),
                                        (high.z < 0), (low.x > 0),  (high.x < 0)};
    Face end = layer->size.y > 0 ? FACE_COUNT : FACE_NORTH;
    for (Face face = 0; face < end; face++) {
        if (!faces_eye[face] || is_cloud(layer, cell_step(offset, face)))
            continue;
        float shade = layer->size.y > 0 ? FACE_SHADES[face] : 1;
        PropQuad quad = {
            .color = glms_vec4(glms_vec3_scale(layer->color, shade), 0.8f), .block_light = 15, .sky_light = 15};
        quad_set_face(&quad, &(Box){{low.x, low.y, low.z}, {high.x, high.y, high.z}}, face);
        quad_set_uv(&quad, 0.5f, 0.5f, 0.5f, 0.5f);
        batches_add_quad(scene->batches, &quad);
    }
}

void props_add_clouds(const PropScene *scene, const Image *map) {
    const Frame *frame = scene->frame;
    if (!map->pixels)
        return;
    Point eye = frame->moment.pose.eye;
    Point drifted = {(eye.x + frame->uniforms.cloudTime) / CELL_WIDTH, 0, eye.z / CELL_WIDTH + 0.33};
    CloudLayer layer = {map, cell_at(drifted),
                        .size = {{CELL_WIDTH, scene->choices->flat_clouds ? 0 : CELL_HEIGHT, CELL_WIDTH}},
                        .color = frame->sky.cloud_color};
    layer.corner = (vec3s){{(float)(layer.home.x - drifted.x) * CELL_WIDTH, (float)(CLOUD_HEIGHT + 0.33 - eye.y),
                            (float)(layer.home.z - drifted.z) * CELL_WIDTH}};

    // Near cells come first, so that depth hides the faces behind them and no pixel is blended twice.
    batches_begin(scene->batches, &(Batch){DRAW_CLOUDS, RENDER_STAGE_CLOUDS, .blending = BLENDING_TRANSLUCENT});
    int radius = (int)(frame->sky.cloud_fog.end / CELL_WIDTH) + 1;
    for (int steps = 0; steps <= 2 * radius; steps++) {
        for (int x = -steps; x <= steps; x++) {
            int reach = steps - abs(x);
            for (int z = -reach; z <= reach; z += reach ? 2 * reach : 1)
                if (x * x + z * z <= radius * radius && is_cloud(&layer, (Cell){x, 0, z}))
                    add_cell(scene, &layer, (Cell){x, 0, z});
        }
    }
}
