// Shares out a pack's programs among the threads that compile them. Thread-safe.
#pragma once

#include "pack/plan.h"

#include <pthread.h>

typedef struct Claim Claim;

typedef struct {
    pthread_mutex_t lock;
    Claim *list; // stb_ds array
} Claims;

#define CLAIMS_INITIAL                                                                                                 \
    { .lock = PTHREAD_MUTEX_INITIALIZER }

void claims_free(Claims *claims);
// Whether the program is this claimant's, as it is if no other has asked for it yet.
bool claims_take(Claims *claims, const void *claimant, const PlanProgram *program);
