// The program's entry point; everything else is in the library, where tests can reach it.
#include "base/mem.h"
#include "cli/cli.h"

int main(int argc, char **argv) {
    mem_keep_freed();
    return cli_main(argc, argv);
}
