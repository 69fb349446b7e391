// A creature or an arm: boxes in limbs that swing. The painter writes each with its texture.
#pragma once

#include "props/scene.h"

enum { FIGURE_REACH = 5 }; // blocks from the corner of the cell that it stands in, which no figure passes

// In texels, sixteen to a block. A figure stands on y = 0 and faces north.
typedef struct {
    Box box;
    vec2s uv; // where its sides are unfolded, as on the game's skins
    bool translucent, glows;
} FigureBox;

typedef struct {
    vec3s pivot;
    vec3s rest, swing; // degrees about x, y and z
    float period, phase;
    float dwell; // above 1, it lingers at the ends of its swing
    FigureBox *boxes;
} FigureLimb;

typedef struct {
    const char *name, *texture, *glow_texture;
    vec2s texture_size;
    float bounce; // how far it stretches and squats
    FigureLimb *limbs;
} Figure;

// Reads figures/NAME.json of the built-in pack. A figure that cannot be read has no limbs.
Figure figure_load(Arena *arena, const char *data_folder, const char *name, Diags *diags);
void figure_free(Figure *figure);

typedef enum { FIGURE_BODY, FIGURE_TRANSLUCENT, FIGURE_GLOW } FigureLayer;

typedef struct {
    mat4s placement; // of block units
    PropQuad lit;
    float phase; // keeps a flock out of step
} FigurePose;

// Adds to the current batch.
void figure_add(const PropScene *scene, const Figure *figure, const FigurePose *pose, FigureLayer layer);
