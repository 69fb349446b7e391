#include "props/props.h"

#include "props/clouds.h"
#include "props/sky.h"

#include <stdlib.h>

struct Props {
    PropsParams params;
    Image cloud_map;
    Batches batches;
};

Props *props_create(const PropsParams *params, Diags *diags) {
    (void)diags;
    Props *props = MEM_NEW(Props);
    props->params = *params;
    resources_texture(params->resources, "textures/environment/clouds.png", MAP_COLOR, &props->cloud_map);
    return props;
}

void props_destroy(Props *props) {
    if (!props)
        return;
    image_free(&props->cloud_map);
    batches_free(&props->batches);
    free(props);
}

const Batches *props_build(Props *props, const Frame *frame, const PropChoices *choices) {
    Batches *batches = &props->batches;
    batches_clear(batches);
    if (frame->around.dimension == DIMENSION_OVERWORLD) {
        props_add_sky(batches, frame, choices);
        if (choices->clouds)
            props_add_clouds(batches, frame, &props->cloud_map, choices->flat_clouds);
    }
    return batches;
}
