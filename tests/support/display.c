// Xvfb picks a free display number, and writes it to a pipe when it is ready.
#include "support/display.h"

#include "base/os.h"
#include "base/path.h"

#include <endian.h>
#include <stdio.h>
#include <unistd.h>

VirtualDisplay display_start(int width, int height) {
    Scratch scratch = scratch_create();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    VirtualDisplay display = {
        .server = program_start(&(ProgramParams){
            .program = "Xvfb",
            .arguments = WORDS("-displayfd", arena_printf(&scratch.arena, "%d", ends[1]), "-screen", "0",
                               arena_printf(&scratch.arena, "%dx%dx24", width, height), "-nolisten", "tcp", "-noreset",
                               "-nocursor", "-fbdir", scratch.folder),
        })};
    display.scratch = scratch;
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
    scratch_destroy(&display->scratch);
}

// The screen is an XWD file: big-endian header words, a colour table, then rows of little-endian pixels.
uint32_t display_pixel(const VirtualDisplay *display, int x, int y) {
    enum { HEADER_SIZE = 0, BYTES_PER_LINE = 12, COLOR_COUNT = 19, COLOR_SIZE = 12 };
    Arena arena = {0};
    const char *path = path_join(&arena, display->scratch.folder, "Xvfb_screen0");
    uint32_t header[COLOR_COUNT + 1], pixel;
    assert_int_equal(os_read_range(path, 0, header, sizeof header), sizeof header);
    uint64_t rows = be32toh(header[HEADER_SIZE]) + COLOR_SIZE * be32toh(header[COLOR_COUNT]);
    assert_int_equal(os_read_range(path, rows + y * be32toh(header[BYTES_PER_LINE]) + 4 * x, &pixel, 4), 4);
    arena_free(&arena);
    return le32toh(pixel) & 0xffffff;
}
