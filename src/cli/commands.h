// The table of commands, and the flags that each accepts.
#pragma once

#include "cli/command.h"

// The window comes first.
const Command *const *cli_commands(size_t *count);
// NULL if there is none.
const Command *cli_find_command(const char *name);

typedef enum { FLAG_OWN, FLAG_SETTING, FLAG_COMMON } FlagGroup;

typedef struct {
    Flag flag;
    FlagGroup group;
} AcceptedFlag;

// In the order of the help, as an stb_ds array.
AcceptedFlag *cli_accepted_flags(const Command *command);
