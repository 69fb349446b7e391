// Compiles and links on every core, and remembers what the driver has already accepted. Private to the check module.
#pragma once

#include "base/jobs.h"
#include "gl/context.h"
#include "glsl/program.h"

typedef struct Compiler Compiler;

// `context` is current on this thread. `limits` may be stricter than its own.
Compiler *compiler_create(const GlContext *context, const Caps *limits, Jobs *jobs);
void compiler_destroy(Compiler *compiler);

typedef struct {
    size_t count;
    void (*run)(void *context, size_t index);
    void (*progress)(void *context, size_t done); // called on this thread; may be NULL
    void *context;
} CompilerTasks;

// Runs the tasks in parallel, each on a thread that may call compiler_build, and waits.
void compiler_run(Compiler *compiler, const CompilerTasks *tasks);
// Reports the driver's errors, and "too-many-samplers".
bool compiler_build(Compiler *compiler, const GlslProgram *code, Diags *diags);
// The same, but compiles only the functions that are new, and links only if what the stages share is new.
bool compiler_build_changes(Compiler *compiler, const GlslProgram *code, Diags *diags);
size_t compiler_accepted_count(const Compiler *compiler);

// Equal for programs that differ only in numbers that cannot break the build.
uint64_t program_shape(const GlslProgram *code);
