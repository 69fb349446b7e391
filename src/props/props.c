#include "props/props.h"

#include "props/block_entities.h"
#include "props/clouds.h"
#include "props/creatures.h"
#include "props/end_sky.h"
#include "props/hand.h"
#include "props/outline.h"
#include "props/particles.h"
#include "props/sky.h"
#include "props/weather.h"

#include <stdlib.h>

struct Props {
    PropsParams params;
    Diags *diags;
    Image cloud_map;
    Creatures creatures;
    Hand hand;
    NearbyBlocks block_entities, emitters;
    Batches batches;
};

Props *props_create(const PropsParams *params, Diags *diags) {
    Props *props = MEM_NEW(Props);
    props->params = *params;
    props->diags = diags;
    if (params->demo)
        creatures_load(&props->creatures, params->data_folder, diags);
    resources_texture(params->resources, "textures/environment/clouds.png", MAP_COLOR, &props->cloud_map);
    return props;
}

void props_destroy(Props *props) {
    if (!props)
        return;
    image_free(&props->cloud_map);
    creatures_free(&props->creatures);
    hand_free(&props->hand);
    nearby_free(&props->block_entities);
    nearby_free(&props->emitters);
    batches_free(&props->batches);
    free(props);
}

const Batches *props_build(Props *props, const Frame *frame, const PropChoices *choices) {
    Batches *batches = &props->batches;
    PropScene scene = {
        batches, frame, choices, props->params.world, props->params.blocks, .resources = props->params.resources};
    glms_frustum_planes(glms_mat4_mul(frame->uniforms.gbufferProjection, frame->uniforms.gbufferModelView),
                        scene.view_planes);
    batches_clear(batches);
    if (frame->around.dimension == DIMENSION_OVERWORLD) {
        props_add_sky(batches, frame, choices);
        if (choices->clouds)
            props_add_clouds(&scene, &props->cloud_map);
    }
    if (frame->around.dimension == DIMENSION_END && choices->sky)
        props_add_end_sky(&scene);
    props_add_creatures(&scene, &props->creatures);
    props_add_block_entities(&scene, &props->block_entities);
    if (frame->moment.has_target)
        props_add_outline(&scene);
    props_add_particles(&scene, &props->emitters);
    if (frame->moment.rain > 0 && choices->weather)
        props_add_weather(&scene);
    props_add_hand(&scene, &props->hand, props->params.data_folder, props->diags);
    if (choices->culls)
        batches_mark_unseen(batches, scene.view_planes);
    return batches;
}
