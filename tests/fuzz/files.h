// For parsers that read a folder: a fuzzer's input, cut at form feeds, becomes a list of files.
#pragma once

#include "base/os.h"
#include "support/test.h"

// The last name takes all that is left.
static inline void write_input_files(Scratch *scratch, const char *const *names, size_t count, Str input,
                                     Diags *diags) {
    for (size_t i = 0; i < count; i++) {
        Str content = input;
        if (i + 1 < count)
            str_cut(input, '\f', &content, &input);
        os_write_file(scratch_path(scratch, names[i]), content, diags);
    }
}
