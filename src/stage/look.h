// A shader pack made ready for one dimension and one set of options.
#pragma once

#include "pack/pack.h"
#include "render/renderer.h"

// A zeroed one is empty.
typedef struct {
    uint64_t key; // of all that it was made from, its files aside
    Pack *pack;
    Plan *plan;
    Renderer *renderer;
    MeshRules mesh_rules;
    bool proven; // it has drawn a frame
} Look;

uint64_t look_key(const PlanParams *params);
// Whether it is what look_open would make now.
bool look_is_current(const Look *look, uint64_t key);
// The renderer's plan is filled in here.
Status look_open(Look *look, const char *data_folder, const PlanParams *params, RendererParams renderer);
void look_close(Look *look);
