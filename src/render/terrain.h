// The world's meshes on the GPU: keeps them current, chooses what a pass can see, and draws it.
#pragma once

#include "mesh/rules.h"
#include "resources/resources.h"
#include "world/world.h"

#include <cglm/types-struct.h>
#include <glad/gl.h>

typedef struct Terrain Terrain;

typedef struct {
    World *world;
    const Blocks *blocks;
    Resources *resources;
    Jobs *jobs;
    MeshRules rules;
    bool software; // the driver rasterises on the processor
} TerrainParams;

Terrain *terrain_create(const TerrainParams *params);
void terrain_destroy(Terrain *terrain);
// Meshes again only if the rules differ. The old rules' context is not used after this returns.
void terrain_set_rules(Terrain *terrain, const MeshRules *rules);

typedef enum { TERRAIN_CAMERA, TERRAIN_SHADOW, TERRAIN_PASS_COUNT } TerrainPass;

// What one frame looks at, and which shortcuts its pack allows.
typedef struct {
    Point eye;
    mat4s view_projection; // of positions relative to the eye
    int distance;          // chunks
    bool complete;         // wait for every mesh that the frame needs, rather than draw what is ready
    bool no_shortcuts;
    bool cull_frustum, cull_occluded;
    bool moves_vertices[LAYER_COUNT], back_faces[LAYER_COUNT];
    bool solid_is_opaque; // the solid layer's program leaves no holes and lets nothing show through

    bool shadows;
    vec3s light_direction;     // towards the light
    float shadow_reach;        // casters lie within this many blocks of the eye on each axis
    float shadow_keep_reach;   // and those within this many are never culled
    bool cull_shadows;         // casters that neither the light nor the eye can get to do not matter
    bool shadows_in_view_only; // nor, with that, do those that shade nothing in view
} TerrainView;

// Once a frame: starts and collects meshing, sorts translucent faces, and chooses the sections of both passes.
void terrain_prepare(Terrain *terrain, const TerrainView *view);
// Whether the pass has anything of this layer, so that its program need not be compiled otherwise.
bool terrain_has(const Terrain *terrain, TerrainPass pass, Layer layer);
// Draws with the program in use, which was built on shaders/host/terrain.glsl.
void terrain_draw(Terrain *terrain, TerrainPass pass, Layer layer, GLuint program, GLenum primitive);
// Changes whenever what the shadow pass would draw does.
uint64_t terrain_shadow_revision(const Terrain *terrain);

typedef struct {
    size_t quads_meshed, quads_drawn[TERRAIN_PASS_COUNT];
    double mesh_us_per_section;
    float progress; // the share of wanted meshes that are ready
} TerrainStats;

TerrainStats terrain_stats(const Terrain *terrain);
