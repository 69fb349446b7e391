// A shader pack's files, read once. Any number of threads may make plans from one pack.
#pragma once

#include "base/jobs.h"
#include "glsl/caps.h"
#include "pack/plan.h"
#include "scene/settings.h"

typedef struct Pack Pack;

// Opens a folder or zip, a name in shaderpacks/, a built-in pack, or "none". NULL on failure.
Pack *pack_open(const char *name, const char *data_folder, Diags *diags);
void pack_close(Pack *pack);
// A name that opens this pack from any folder: a built-in pack's own, else its absolute path.
const char *pack_full_name(const Pack *pack, Arena *arena);
// The full names of the built-in packs and of the folders and zips in shaderpacks/, as an stb_ds array. Opens none.
const char **pack_list_installed(const char *data_folder, Arena *arena);
// Whether any of its files on disk, the settings file included, has changed since it was opened.
bool pack_is_stale(const Pack *pack);

typedef struct {
    const Caps *caps;
    const Settings *settings; // its profile, options, macros and dimension
    bool labpbr;              // the textures declare LabPBR
    bool masks_branches;      // as in GlslRewriteParams
    Jobs *jobs;               // may be NULL
} PlanParams;

// The plan points into the pack and at the capabilities' strings, which must outlive it. *out is NULL on failure.
Status pack_plan(const Pack *pack, const PlanParams *params, Diags *diags, Plan **out);
void plan_destroy(Plan *plan);
