// A thread pool. Jobs start in the order given.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Jobs Jobs;

// Counts unfinished jobs. A zeroed group is ready, and must outlive its jobs.
typedef struct {
    atomic_int pending;
} JobGroup;

// 0 threads means VOXSHADE_THREADS if that is set, else one for each processor.
Jobs *jobs_create(int threads);
// Finishes what is queued first.
void jobs_destroy(Jobs *jobs);
int jobs_thread_count(const Jobs *jobs);

// May be called from a job.
void jobs_submit(Jobs *jobs, JobGroup *group, void (*run)(void *context), void *context);
// Runs the group's queued jobs on this thread while it waits, so a job may wait for another group.
void jobs_wait(Jobs *jobs, JobGroup *group);
// Calls run(context, 0 .. count - 1) in parallel and waits. With no pool, runs them on this thread.
void jobs_for(Jobs *jobs, size_t count, void (*run)(void *context, size_t index), void *context);
