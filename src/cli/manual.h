// The help, the man page and bash completion, all printed from the tables of commands and flags.
#pragma once

#include "cli/command.h"

// For the call's command.
void manual_write_help(const Invocation *call, Text *out);
void manual_write_man(const Invocation *call, Text *out);
void manual_write_completion(const Invocation *call, Text *out);
