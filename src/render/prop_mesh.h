// A frame's props on the GPU.
#pragma once

#include "pack/plan.h"
#include "props/batch.h"

#include <glad/gl.h>

// A zeroed one is ready.
typedef struct {
    GLuint vertex_array, vertices, indices;
    size_t indexed_quads;
} PropMesh;

void prop_mesh_free(PropMesh *mesh);
void prop_mesh_upload(PropMesh *mesh, const Batches *batches);
void prop_mesh_draw(const PropMesh *mesh, const Batch *batch, const PlanProgram *program);
