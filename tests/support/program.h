// Runs the built program, or any other, as a user would.
#pragma once

#include "support/test.h"

#include <jansson.h>
#include <sys/types.h>

// A NULL-terminated list: WORDS("shot", "-o", path).
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// A machine that is short of something. Zero is no limit.
typedef struct {
    size_t file_bytes; // a write past this fails, as on a full disk; standard output and error count as files
    bool dies_writing; // that write kills the program instead
    size_t memory_mb;
    bool obeys_modes; // even as root, it cannot write to what is read-only
} Hardship;

typedef struct {
    const char *const *arguments;
    const char *const *environment; // "NAME=value" sets a variable and "NAME" removes one; may be NULL
    const char *folder;             // the working directory; may be NULL
    const char *program;            // looked up in PATH; NULL for voxshade
    Hardship hardship;
} ProgramParams;

typedef struct {
    pid_t id;
    int out_file, err_file;
} Process;

typedef struct {
    int exit_code; // 128 and the number of a signal that ended it
    Text out, err; // never NULL
    json_t *json;  // standard output, or NULL unless that is exactly one JSON object
} ProgramResult;

ProgramResult program_run(const ProgramParams *params);
#define RUN_VOXSHADE(...) program_run(&(ProgramParams){.arguments = WORDS(__VA_ARGS__)})
void program_result_free(ProgramResult *result);

// The process is killed if the test program ends first.
Process program_start(const ProgramParams *params);
// What it has printed so far. The exit code is -1.
ProgramResult program_peek(const Process *process);
ProgramResult program_wait(Process *process);
// Sends SIGTERM and waits.
ProgramResult program_stop(Process *process);

// Fails, printing what the program printed, unless it exited with this code.
#define assert_exit(result, code) check_exit((result), (code), __FILE__, __LINE__)
void check_exit(const ProgramResult *result, int code, const char *file, int line);
// Fails unless the JSON result has a diagnostic with this id. Returns it.
#define assert_diagnosed(result, id) check_diagnosed((result), (id), __FILE__, __LINE__)
json_t *check_diagnosed(const ProgramResult *result, const char *id, const char *file, int line);
