// The program's entry point; everything else is in the library, where tests can reach it.
#include "base/mem.h"
#include "base/os.h"
#include "cli/cli.h"

int main(int argc, char **argv) {
    mem_keep_freed();
    os_settle_time_zone();
    return cli_main(argc, argv);
}
