// Resource packs stacked over the built-in one: the block atlas, baked models and loose textures. Thread-safe.
#pragma once

#include "base/image.h"
#include "base/jobs.h"
#include "block/biome.h"
#include "block/block.h"

typedef enum { LAYER_SOLID, LAYER_CUTOUT, LAYER_TRANSLUCENT, LAYER_COUNT } Layer;

// A texture's colour, and its LabPBR _n and _s companions.
typedef enum { MAP_COLOR, MAP_NORMAL, MAP_SPECULAR, MAP_COUNT } TextureMap;

typedef struct Resources Resources;

typedef struct {
    const char *data_folder;
    const char *const *packs; // folders, zips or jars; later ones win
    size_t pack_count;
    const Blocks *blocks;
    Jobs *jobs;
    Diags *diags; // must outlive the resources: models are baked on first use
} ResourceParams;

// NULL on failure.
Resources *resources_load(const ResourceParams *params);
void resources_destroy(Resources *resources);
// Whether the textures declare LabPBR.
bool resources_use_labpbr(const Resources *resources);

// A quad of a model. Corners run counter-clockwise seen from the front.
typedef struct {
    float position[4][3]; // block units
    float uv[4][2];       // in the atlas, 0..1, with v growing downwards
    uint8_t cull_face;    // Face whose neighbour can hide it, or FACE_NONE
    uint8_t face;         // the Face nearest to its normal
    uint8_t layer;        // Layer
    uint8_t emission;     // the least block light that it shows
    bool tinted;
    bool shaded; // takes the face shade
    bool smooth; // takes smooth light and ambient occlusion
} Quad;

typedef struct {
    const Quad *quads;
    int quad_count;
} Model;

// One part of a state's look: a weighted choice of models. Most states have one part with one model.
typedef struct {
    const Model *models;
    const int *weights;
    int model_count, total_weight;
} ModelChoice;

typedef struct {
    const ModelChoice *parts;
    int part_count;
    Model block_entity; // no part of the terrain: a chest, a bed, a sign
    bool stand_in;      // made up, because no pack has art for the block
} StateModel;

// Baked on first use, then a plain load. Never NULL; fluids and invisible blocks have no parts.
const StateModel *resources_model(Resources *resources, BlockState state);
// The same choice for the same cell on every run.
const Model *model_choose(const ModelChoice *choice, Cell cell);
// 0xRRGGBB for a tinted quad of this state.
uint32_t resources_tint(const Resources *resources, const StateFacts *facts, Biome biome);

typedef struct {
    float u0, v0, u1, v1;
} Sprite;

// By id: "block/water_still". A placeholder if there is none.
Sprite resources_sprite(const Resources *resources, const char *id);

enum { ATLAS_LEVEL_LIMIT = 5 };

typedef struct {
    Image levels[ATLAS_LEVEL_LIMIT];
    int level_count;
} Atlas;

// All maps share one layout. The _n and _s atlases are built on first use.
const Atlas *resources_atlas(Resources *resources, TextureMap map);

// An animated sprite's pixels at some tick, to be written over the atlas at x, y (halved for each level).
typedef void (*AtlasPatchFn)(void *context, int x, int y, const Atlas *pixels);
// Calls `patch` for each sprite that looks different at tick `to` than at tick `from`. The atlas shows tick 0.
void resources_animate(Resources *resources, TextureMap map, int64_t from, int64_t to, AtlasPatchFn patch,
                       void *context);

// Decodes a loose texture by its path: "minecraft:textures/environment/sun.png"; the namespace is optional.
// False if there is no such texture or map. The caller frees the image.
bool resources_texture(Resources *resources, const char *path, TextureMap map, Image *out);
