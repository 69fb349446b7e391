// Xvfb picks a free display number, and writes it to a pipe when it is ready.
#include "support/display.h"

#include <stdio.h>
#include <unistd.h>

VirtualDisplay display_start(int width, int height) {
    Arena arena = {0};
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    VirtualDisplay display = {
        .server = program_start(&(ProgramParams){
            .program = "Xvfb",
            .arguments = WORDS("-displayfd", arena_printf(&arena, "%d", ends[1]), "-screen", "0",
                               arena_printf(&arena, "%dx%dx24", width, height), "-nolisten", "tcp", "-noreset"),
        })};
    arena_free(&arena);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    char line[16];
    bool is_ready = fgets(line, sizeof line, answer) != NULL;
    fclose(answer);
    if (!is_ready)
        fail_msg("Xvfb did not start: %s", program_wait(&display.server).err.ptr);
    snprintf(display.variable, sizeof display.variable, "DISPLAY=:%.*s", STR_ARG(str_trim(str_from(line))));
    return display;
}

void display_stop(VirtualDisplay *display) {
    ProgramResult result = program_stop(&display->server);
    program_result_free(&result);
}
