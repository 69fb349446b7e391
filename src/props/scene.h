// What every kind of prop is built from, and the steps that they share.
#pragma once

#include "props/props.h"
#include "scene/color.h"

#include <cglm/struct.h>

typedef struct {
    Batches *batches;
    const Frame *frame;
    const PropChoices *choices;
    const World *world;
    Blocks *blocks;
    Resources *resources;
    vec4s view_planes[6];
} PropScene;

// A cell's lowest corner, relative to the eye.
vec3s scene_corner(const PropScene *scene, Cell cell);
// White, with the light of a cell.
PropQuad scene_lit_quad(const PropScene *scene, Cell cell);
// Whether a place, relative to the eye, is within the view distance.
bool scene_reaches(const PropScene *scene, vec3s position);
// Whether a box, relative to the eye, is not wholly to one side of the view.
bool scene_may_show(const PropScene *scene, vec3s low, vec3s high);
// The fractional part of the cycles that have passed, exact however long the clock has run.
float scene_cycle(const PropScene *scene, double period, double phase);

// Places a quad of a solid thing. Where the pack leaves shading to the game, it is shaded as the game's entities are.
void scene_add_solid(const PropScene *scene, PropQuad quad, const mat4s *placement);
// A block model's quads, on the block atlas.
void scene_add_model(const PropScene *scene, const Model *model, const mat4s *placement, PropQuad lit, vec4s tint);

// Sets the corners to one side of a box.
void quad_set_face(PropQuad *quad, const Box *box, Face face);
void quad_set_uv(PropQuad *quad, float u0, float v0, float u1, float v1);

// In 0..1, and the same on every run.
float cell_random(Cell cell, int draw);
