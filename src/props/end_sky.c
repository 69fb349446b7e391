#include "props/end_sky.h"

enum { RADIUS = 100, REPEATS = 16, DIMMING = 0x282828 };

void props_add_end_sky(const PropScene *scene) {
    static const Box box = {{-RADIUS, -RADIUS, -RADIUS}, {RADIUS, RADIUS, RADIUS}};
    batches_begin(scene->batches,
                  &(Batch){DRAW_SKY_TEXTURED, RENDER_STAGE_CUSTOM_SKY, "textures/environment/end_sky.png",
                           BLENDING_OVER, .keeps_depth = true, .two_sided = true});
    PropQuad quad = {.color = color_from_rgb(DIMMING), .block_light = 15, .sky_light = 15};
    quad_set_uv(&quad, 0, 0, REPEATS, REPEATS);
    for (Face face = 0; face < FACE_COUNT; face++) {
        quad_set_face(&quad, &box, face);
        batches_add_quad(scene->batches, &quad);
    }
}
