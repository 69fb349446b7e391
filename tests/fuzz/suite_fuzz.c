// libFuzzer: any bytes as a suite. No shot that it yields may have a name that leads out of a folder.
#include "base/array.h"
#include "regress/suite.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diags *diags = diags_create();
    Suite *suite = suite_parse("folder/" SUITE_FILE_NAME, (Str){(const char *)data, size}, diags);
    const Shot **shots = NULL;
    if (suite)
        suite_select(suite, (const char *[]){"*a*?", "*", NULL}, (Shard){0}, diags, &shots);
    array_each (shot, shots)
        if (strpbrk((*shot)->name, "/\\") || (*shot)->name[0] == '.')
            abort();
    arrfree(shots);
    suite_destroy(suite);
    diags_destroy(diags);
    return 0;
}
