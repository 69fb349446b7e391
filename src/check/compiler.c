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
    // Shapes, interfaces and parts. Failures are built again, because their errors point into their own files.
    Map accepted;
    size_t accepted_count; // of shapes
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
    gl_context_expect_workers(compiler->context, jobs_thread_count(compiler->jobs) - 1);
    for (size_t i = 1; i < (size_t)jobs_thread_count(compiler->jobs) && i < tasks->count; i++)
        jobs_submit(compiler->jobs, &group, drain_on_worker, &queue);
    drain(&queue, tasks->progress != NULL);
    jobs_wait(compiler->jobs, &group);
}

uint64_t program_shape(const GlslProgram *code) {
    uint64_t shape = HASH_START;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        shape = hash_bytes(shape, &code->shaders[stage].outline.shape, sizeof shape);
    return shape;
}

static uint64_t program_interface(const GlslProgram *code) {
    uint64_t interface = code->traits.outputs;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        interface = hash_bytes(interface, &code->shaders[stage].outline.interface, sizeof interface);
    return interface;
}

static bool was_accepted(Compiler *compiler, uint64_t key) {
    pthread_mutex_lock(&compiler->lock);
    bool found = map_get(&compiler->accepted, (Str){(const char *)&key, sizeof key});
    pthread_mutex_unlock(&compiler->lock);
    return found;
}

// With the lock held. False if it was there already.
static bool remember(Compiler *compiler, uint64_t key) {
    bool is_new = !map_get(&compiler->accepted, (Str){(const char *)&key, sizeof key});
    if (is_new)
        map_put(&compiler->accepted, (Str){arena_copy(&compiler->keys, &key, sizeof key), sizeof key}, compiler);
    return is_new;
}

static void accept(Compiler *compiler, const GlslProgram *code) {
    pthread_mutex_lock(&compiler->lock);
    compiler->accepted_count += remember(compiler, program_shape(code));
    remember(compiler, program_interface(code));
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        for (int i = 0; i < code->shaders[stage].outline.part_count; i++)
            remember(compiler, code->shaders[stage].outline.parts[i].key);
    pthread_mutex_unlock(&compiler->lock);
}

// Compiles a shader with the functions that have been accepted cut down to prototypes.
static bool new_parts_compile(Compiler *compiler, ShaderStage stage, const GlslShader *shader) {
    Text text = {0};
    size_t copied = 0;
    bool has_new_part = false;
    for (int i = 0; i < shader->outline.part_count; i++) {
        const GlslPart *part = &shader->outline.parts[i];
        if (!was_accepted(compiler, part->key)) {
            has_new_part = true;
        } else if (part->body_end > part->body_start) {
            text_append(&text, str_slice(shader->text, copied, part->body_start));
            text_append_char(&text, ';');
            copied = part->body_end;
        }
    }
    text_append(&text, str_slice(shader->text, copied, shader->text.len));
    bool compiles = !has_new_part || gl_shader_compiles(stage, text_str(&text));
    text_free(&text);
    return compiles;
}

static bool is_sampler_of(const GlslUniform *uniform, ShaderStage stage) {
    return (uniform->stages >> stage & 1) && strstr(uniform->type, "sampler");
}

// False if only a whole build can tell.
static bool passes_in_parts(Compiler *compiler, const GlslProgram *code) {
    bool passes = was_accepted(compiler, program_interface(code));
    for (ShaderStage stage = 0; passes && stage < SHADER_STAGE_COUNT; stage++) {
        int samplers = 0;
        for (int i = 0; i < code->uniform_count; i++)
            samplers += is_sampler_of(&code->uniforms[i], stage);
        passes =
            samplers <= compiler->limits->max_samplers && new_parts_compile(compiler, stage, &code->shaders[stage]);
    }
    return passes;
}

// Only samplers that are still active after linking count.
static bool fits_samplers(const GlslProgram *code, GLuint program, ShaderStage stage, int limit, Diags *diags) {
    Text names = {0};
    int count = 0;
    for (const GlslUniform *uniform = code->uniforms; uniform < code->uniforms + code->uniform_count; uniform++)
        if (is_sampler_of(uniform, stage) && glGetUniformLocation(program, uniform->linked_name) >= 0)
            text_printf(&names, count++ ? ", %s" : "%s", uniform->name);
    if (count > limit)
        diag_error(diags, "too-many-samplers", IN_FILE(code->shaders[stage].path),
                   "the shader uses %d samplers, and the limit is %d: %s", count, limit, names.ptr);
    text_free(&names);
    return count <= limit;
}

bool compiler_build(Compiler *compiler, const GlslProgram *code, Diags *diags) {
    if (was_accepted(compiler, program_shape(code)))
        return true;
    GLuint program = gl_program_build(code, diags);
    bool built = program != 0;
    for (ShaderStage stage = 0; program && stage < SHADER_STAGE_COUNT; stage++)
        built &= fits_samplers(code, program, stage, compiler->limits->max_samplers, diags);
    glDeleteProgram(program);
    if (built)
        accept(compiler, code);
    return built;
}

bool compiler_build_changes(Compiler *compiler, const GlslProgram *code, Diags *diags) {
    if (was_accepted(compiler, program_shape(code)) || !passes_in_parts(compiler, code))
        return compiler_build(compiler, code, diags);
    accept(compiler, code);
    return true;
}
