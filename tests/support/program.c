// Child processes whose output goes to files in memory, so that no pipe can fill up.
#include "support/program.h"

#include "base/array.h"

#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// AddressSanitizer reserves terabytes of addresses, so there it is asked to refuse any one block of the size.
static void limit_memory(size_t mb) {
#ifdef __SANITIZE_ADDRESS__
    Text options = {0};
    text_printf(&options, "%.*s:allocator_may_return_null=1:max_allocation_size_mb=%zu",
                STR_ARG(str_from(getenv("ASAN_OPTIONS"))), mb);
    setenv("ASAN_OPTIONS", options.ptr, true);
#else
    setrlimit(RLIMIT_AS, &(struct rlimit){mb << 20, mb << 20});
#endif
}

static void impose(const Hardship *hardship) {
    if (hardship->file_bytes) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){hardship->file_bytes, hardship->file_bytes});
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        signal(SIGXFSZ, hardship->dies_writing ? SIG_DFL : SIG_IGN);
        setenv("MESA_SHADER_CACHE_DISABLE", "true", true); // or that would be the first to meet the limit
    }
    if (hardship->memory_mb)
        limit_memory(hardship->memory_mb);
    if (hardship->obeys_modes)
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

static void become(const ProgramParams *params, const Process *process) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(process->out_file, STDOUT_FILENO);
    dup2(process->err_file, STDERR_FILENO);
    // glibc's putenv removes a variable that is given without "=".
    for (const char *const *variable = params->environment; variable && *variable; variable++)
        putenv((char *)*variable);
    impose(&params->hardship);
    const char **words = NULL;
    arrput(words, params->program ? params->program : VOXSHADE_PROGRAM);
    for (const char *const *argument = params->arguments; argument && *argument; argument++)
        arrput(words, *argument);
    arrput(words, NULL);
    if (!params->folder || chdir(params->folder) == 0)
        execvp(words[0], (char *const *)words);
    _exit(127);
}

Process program_start(const ProgramParams *params) {
    Process process = {.out_file = memfd_create("out", MFD_CLOEXEC), .err_file = memfd_create("err", MFD_CLOEXEC)};
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0)
        become(params, &process);
    return process;
}

static Text read_all(int file) {
    Text text = {0};
    char block[4096];
    text_printf(&text, "%s", "");
    for (ssize_t count; (count = pread(file, block, sizeof block, (off_t)text.len)) > 0;)
        text_append(&text, (Str){block, count});
    return text;
}

ProgramResult program_peek(const Process *process) {
    ProgramResult result = {.exit_code = -1, .out = read_all(process->out_file), .err = read_all(process->err_file)};
    if (str_starts(text_str(&result.out), "{"))
        result.json = json_loadb(result.out.ptr, result.out.len, JSON_REJECT_DUPLICATES, NULL);
    return result;
}

ProgramResult program_wait(Process *process) {
    int status;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    ProgramResult result = program_peek(process);
    result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    close(process->out_file);
    close(process->err_file);
    *process = (Process){0};
    return result;
}

ProgramResult program_stop(Process *process) {
    assert_true(process->id > 0);
    kill(process->id, SIGTERM);
    return program_wait(process);
}

ProgramResult program_run(const ProgramParams *params) {
    Process process = program_start(params);
    return program_wait(&process);
}

void program_result_free(ProgramResult *result) {
    text_free(&result->out);
    text_free(&result->err);
    json_decref(result->json);
    *result = (ProgramResult){0};
}

void check_exit(const ProgramResult *result, int code, const char *file, int line) {
    if (result->exit_code == code)
        return;
    print_error("exit code %d, expected %d\n%s%s\n", result->exit_code, code, result->err.ptr, result->out.ptr);
    _fail(file, line);
}

json_t *check_diagnosed(const ProgramResult *result, const char *id, const char *file, int line) {
    const json_t *diagnostics = json_object_get(result->json, "diagnostics");
    for (size_t i = 0; i < json_array_size(diagnostics); i++) {
        json_t *diagnostic = json_array_get(diagnostics, i);
        if (str_is(str_from(json_string_value(json_object_get(diagnostic, "id"))), id))
            return diagnostic;
    }
    print_error("no diagnostic \"%s\" in:\n%s%s\n", id, result->out.ptr, result->err.ptr);
    _fail(file, line);
    return NULL;
}
