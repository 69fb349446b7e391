#include "check/compiler.h"

#include "base/map.h"
#include "gl/program.h"

#include <pthread.h>
#include <stdlib.h>

struct Compiler {
    const GlContext *context;
    const Caps *limits;
    Jobs *jobs;
    pthread_mutex_t lock;
    Arena keys;
    Map accepted; // by shape. Failures are built again, because their errors point into their own files
    size_t accepted_count;
};

Compiler *compiler_create(const GlContext *context, const Caps *limits, Jobs *jobs) {
    Compiler *compiler = MEM_NEW(Compiler);
    *compiler = (Compiler){context, limits, .jobs = jobs};
    pthread_mutex_init(&compiler->lock, NULL);
    return compiler;
}

void compiler_destroy(Compiler *compiler) {
    pthread_mutex_destroy(&compiler->lock);
    map_free(&compiler->accepted);
    arena_free(&compiler->keys);
    free(compiler);
}

size_t compiler_accepted_count(const Compiler *compiler) {
    return compiler->accepted_count;
}

typedef struct {
    const Compiler *compiler;
    const CompilerTasks *tasks;
    atomic_size_t next, done;
} Queue;

static void drain(Queue *queue, bool shows_progress) {
    const CompilerTasks *tasks = queue->tasks;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < tasks->count;) {
        tasks->run(tasks->context, index);
        size_t done = atomic_fetch_add(&queue->done, 1) + 1;
        if (shows_progress)
            tasks->progress(tasks->context, done);
    }
}

// The first thread runs this only once the queue is empty, so it keeps its own context.
static void drain_on_worker(void *context) {
    Queue *queue = context;
    GlContext *own =
        atomic_load(&queue->next) < queue->tasks->count ? gl_context_for_worker(queue->compiler->context) : NULL;
    if (own)
        drain(queue, false);
    gl_context_destroy(own);
}

void compiler_run(Compiler *compiler, const CompilerTasks *tasks) {
    Queue queue = {compiler, .tasks = tasks};
    JobGroup group = {0};
    for (size_t i = 1; i < (size_t)jobs_thread_count(compiler->jobs) && i < tasks->count; i++)
        jobs_submit(compiler->jobs, &group, drain_on_worker, &queue);
    drain(&queue, tasks->progress != NULL);
    jobs_wait(compiler->jobs, &group);
}

uint64_t program_shape(const GlslProgram *code) {
    uint64_t shape = HASH_START;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        shape = hash_bytes(shape, &code->shaders[stage].shape, sizeof shape);
    return shape;
}

static bool was_accepted(Compiler *compiler, uint64_t shape) {
    pthread_mutex_lock(&compiler->lock);
    bool found = map_get(&compiler->accepted, (Str){(const char *)&shape, sizeof shape});
    pthread_mutex_unlock(&compiler->lock);
    return found;
}

static void accept(Compiler *compiler, uint64_t shape) {
    pthread_mutex_lock(&compiler->lock);
    Str key = {arena_copy(&compiler->keys, &shape, sizeof shape), sizeof shape};
    compiler->accepted_count += !map_get(&compiler->accepted, key);
    map_put(&compiler->accepted, key, compiler);
    pthread_mutex_unlock(&compiler->lock);
}

// Only samplers that are still active after linking count.
static bool fits_samplers(const GlslProgram *code, GLuint program, ShaderStage stage, int limit, Diags *diags) {
    Text names = {0};
    int count = 0;
    for (const GlslUniform *uniform = code->uniforms; uniform < code->uniforms + code->uniform_count; uniform++)
        if ((uniform->stages >> stage & 1) && strstr(uniform->type, "sampler") &&
            glGetUniformLocation(program, uniform->linked_name) >= 0)
            text_printf(&names, count++ ? ", %s" : "%s", uniform->name);
    if (count > limit)
        diag_error(diags, "too-many-samplers", IN_FILE(code->shaders[stage].path),
                   "the shader uses %d samplers, and the limit is %d: %s", count, limit, names.ptr);
    text_free(&names);
    return count <= limit;
}

bool compiler_build(Compiler *compiler, const GlslProgram *code, Diags *diags) {
    uint64_t shape = program_shape(code);
    if (was_accepted(compiler, shape))
        return true;
    GLuint program = gl_program_build(code, diags);
    bool built = program != 0;
    for (ShaderStage stage = 0; program && stage < SHADER_STAGE_COUNT; stage++)
        built &= fits_samplers(code, program, stage, compiler->limits->max_samplers, diags);
    glDeleteProgram(program);
    if (built)
        accept(compiler, shape);
    return built;
}
