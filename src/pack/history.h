// What a frame leaves behind for later ones to read.
#pragma once

#include "pack/plan.h"

// Says whether a binding counts. A driver drops those that the program's result does not depend on.
typedef struct {
    bool (*is_used)(const void *context, const PlanProgram *program, ptrdiff_t binding);
    const void *context;
} BindingUse;

typedef enum { HISTORY_NONE, HISTORY_UP_TO_A_PASS, HISTORY_WHOLE_FRAME } HistoryExtent;

// How much of a frame has to be drawn if only later frames will be seen.
typedef struct {
    HistoryExtent extent;
    ptrdiff_t composite_passes; // with HISTORY_UP_TO_A_PASS, how many of them
} History;

// Whether any program refers to what an earlier frame wrote.
bool plan_reads_earlier_frames(const Plan *plan);
History plan_history(const Plan *plan, BindingUse use);
