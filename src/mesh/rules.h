// What a pack decides about terrain meshes. The mesher sees this, never the pack.
#pragma once

#include "block/block.h"

typedef struct {
    int32_t id;   // mc_Entity.x; -1 if unmapped
    int8_t layer; // a Layer that overrides the model's, or -1
} StateRule;

typedef struct {
    // Called from many threads. Slow: cache the answers.
    StateRule (*rule_for)(const void *context, BlockState state);
    const void *context;
    uint64_t id_hash; // equal hashes give equal answers
    bool old_lighting, separate_ao;
    float ambient_occlusion; // 0..1
} MeshRules;
