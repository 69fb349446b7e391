// Arguments in, exit code out.
#pragma once

#include "cli/command.h"

int cli_main(int argc, char **argv);

// The steps around a command's own.
// Fills in the call from the words after the command's name, which end with NULL. Stops at the first fault.
Status cli_parse_arguments(Invocation *call, char *const *words);
// Prints the diagnostics and the JSON result. Returns the exit code.
Status cli_finish(Invocation *call, Status status);
