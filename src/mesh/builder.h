// Surveys and meshes the grid's columns on the thread pool. For one thread.
#pragma once

#include "mesh/grid.h"

typedef struct {
    const World *world;
    Jobs *jobs;
    bool for_sight; // surveys make what sight_update() needs
    // Moves a mesh with quads to where it is drawn from. May take its spots.
    StoredMesh *(*store)(void *context, Mesh *mesh);
    void *context;
} BuilderParams;

typedef struct Builder Builder;

Builder *builder_create(const BuilderParams *params);
void builder_destroy(Builder *builder);
// Abandons the work in hand. Takes over the shapes, and destroys the last ones.
void builder_set_shapes(Builder *builder, Grid *grid, Shapes *shapes);

// Work is asked for anew each frame, the most pressing first, and whatever the pool has no room for is left out.
// Urgent work is never left out, and builder_run() waits for it.
void builder_survey(Builder *builder, GridColumn *column, bool urgent);
// The sections of a column must be asked for one after another.
void builder_mesh(Builder *builder, GridColumn *column, int y, bool urgent);
void builder_run(Builder *builder, Grid *grid);

// Puts finished work into the grid for about this many seconds.
void builder_collect(Builder *builder, Grid *grid, double seconds);
// Waits for all the work in hand and puts it into the grid.
void builder_finish(Builder *builder, Grid *grid);

// The mean processor time of the sections that had quads, from reading their blocks on, page faults included. Baking a
// model, which happens once, is left out.
double builder_seconds_per_mesh(const Builder *builder);
