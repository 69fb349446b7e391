#include "render/claims.h"

#include "base/array.h"

struct Claim {
    const PlanProgram *program;
    const void *claimant;
};

void claims_free(Claims *claims) {
    arrfree(claims->list);
}

// Variants of one file have stages in common, which two threads would both compile.
static bool are_akin(const PlanProgram *a, const PlanProgram *b) {
    const char *path = a->code.shaders[SHADER_VERTEX].path;
    return a == b ||
           (path && a->geometry == b->geometry && str_is(str_from(b->code.shaders[SHADER_VERTEX].path), path));
}

bool claims_take(Claims *claims, const void *claimant, const PlanProgram *program) {
    const void *owner = NULL;
    pthread_mutex_lock(&claims->lock);
    array_each (claim, claims->list)
        if (are_akin(claim->program, program))
            owner = claim->claimant;
    if (!owner)
        arrput(claims->list, ((Claim){program, claimant}));
    pthread_mutex_unlock(&claims->lock);
    return !owner || owner == claimant;
}
