#include "base/jobs.h"

#include "base/os.h"

#include <pthread.h>
#include <stdlib.h>

// The parsers recurse, and some platforms give a thread very little stack.
enum { THREAD_LIMIT = 256, STACK_BYTES = 8 << 20 };

typedef struct Job {
    struct Job *next;
    JobGroup *group;
    void (*run)(void *context);
    void *context;
} Job;

struct Jobs {
    pthread_mutex_t lock;
    pthread_cond_t queued;  // wakes a worker
    pthread_cond_t changed; // wakes those who wait for a group
    Job *first, **end;
    bool stopping;
    int thread_count;
    pthread_t threads[];
};

// Unlinks the oldest job of a group, or of any group if that is NULL.
static Job *take(Jobs *jobs, const JobGroup *group) {
    Job **link = &jobs->first;
    while (*link && group && (*link)->group != group)
        link = &(*link)->next;
    Job *job = *link;
    if (job) {
        *link = job->next;
        if (!job->next)
            jobs->end = link;
    }
    return job;
}

// Called with the lock held.
static void run_job(Jobs *jobs, Job *job) {
    pthread_mutex_unlock(&jobs->lock);
    job->run(job->context);
    pthread_mutex_lock(&jobs->lock);
    if (atomic_fetch_sub(&job->group->pending, 1) == 1)
        pthread_cond_broadcast(&jobs->changed);
    free(job);
}

static void *work(void *argument) {
    Jobs *jobs = argument;
    pthread_mutex_lock(&jobs->lock);
    while (jobs->first || !jobs->stopping) {
        Job *job = take(jobs, NULL);
        if (job)
            run_job(jobs, job);
        else
            pthread_cond_wait(&jobs->queued, &jobs->lock);
    }
    pthread_mutex_unlock(&jobs->lock);
    return NULL;
}

static int default_thread_count(void) {
    int64_t count;
    if (!str_to_int(str_from(getenv("VOXSHADE_THREADS")), &count) || count < 1)
        count = os_processor_count();
    return (int)(count < THREAD_LIMIT ? count : THREAD_LIMIT);
}

Jobs *jobs_create(int threads) {
    threads = threads > 0 ? threads : default_thread_count();
    Jobs *jobs = mem_alloc(1, sizeof *jobs + threads * sizeof(pthread_t));
    jobs->end = &jobs->first;
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->queued, NULL);
    pthread_cond_init(&jobs->changed, NULL);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (jobs->thread_count < threads &&
           pthread_create(&jobs->threads[jobs->thread_count], &attributes, work, jobs) == 0)
        jobs->thread_count++;
    pthread_attr_destroy(&attributes);
    return jobs;
}

void jobs_destroy(Jobs *jobs) {
    if (!jobs)
        return;
    pthread_mutex_lock(&jobs->lock);
    jobs->stopping = true;
    pthread_cond_broadcast(&jobs->queued);
    pthread_mutex_unlock(&jobs->lock);
    for (int i = 0; i < jobs->thread_count; i++)
        pthread_join(jobs->threads[i], NULL);
    pthread_cond_destroy(&jobs->queued);
    pthread_cond_destroy(&jobs->changed);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}

int jobs_thread_count(const Jobs *jobs) {
    return jobs->thread_count;
}

void jobs_submit(Jobs *jobs, JobGroup *group, void (*run)(void *context), void *context) {
    Job *job = MEM_NEW(Job);
    *job = (Job){.group = group, .run = run, .context = context};
    pthread_mutex_lock(&jobs->lock);
    atomic_fetch_add(&group->pending, 1);
    *jobs->end = job;
    jobs->end = &job->next;
    pthread_cond_signal(&jobs->queued);
    pthread_cond_broadcast(&jobs->changed);
    pthread_mutex_unlock(&jobs->lock);
}

void jobs_wait(Jobs *jobs, JobGroup *group) {
    pthread_mutex_lock(&jobs->lock);
    while (atomic_load(&group->pending) > 0) {
        Job *job = take(jobs, group);
        if (job)
            run_job(jobs, job);
        else
            pthread_cond_wait(&jobs->changed, &jobs->lock);
    }
    pthread_mutex_unlock(&jobs->lock);
}

typedef struct {
    void (*run)(void *context, size_t index);
    void *context;
    size_t count;
    atomic_size_t next;
} Loop;

static void run_loop(void *context) {
    Loop *loop = context;
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->run(loop->context, index);
}

void jobs_for(Jobs *jobs, size_t count, void (*run)(void *context, size_t index), void *context) {
    Loop loop = {.run = run, .context = context, .count = count};
    JobGroup group = {0};
    for (size_t i = 1; jobs && i < count && i < (size_t)jobs->thread_count; i++)
        jobs_submit(jobs, &group, run_loop, &loop);
    run_loop(&loop);
    if (jobs)
        jobs_wait(jobs, &group);
}
