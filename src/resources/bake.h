// Turns a model's elements into quads.
#pragma once

#include "resources/atlas.h"
#include "resources/model.h"

// What the block says about layers, over what the texels say.
typedef enum {
    LAYERS_BY_TEXELS,
    LAYERS_OPAQUE_CUBE, // its sides are solid, though an overlay on them is not
    LAYERS_CUTOUT,      // leaves, plain glass
} LayerRule;

// How a blockstate places a model.
typedef struct {
    float degrees[3]; // about x, then y, then z, clockwise seen from the positive end
    bool uvlock;
    LayerRule layers;
    const AtlasSprite *skin;     // if not NULL, worn on every face
    const AtlasSprite *fallback; // if not NULL, worn in place of textures that no pack has
} Placement;

// Appends to an stb_ds array. False if a texture is missing.
bool bake_model(const BlockAtlas *atlas, const ModelSource *model, const Placement *placement, Quad **quads);
// Appends a plain box, in block units, that wears one sprite for each Face.
void bake_box(const BlockAtlas *atlas, const Box *box, const AtlasSprite *const sprites[FACE_COUNT], LayerRule layers,
              Quad **quads);
