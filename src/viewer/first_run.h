// Remembers between runs that the user has seen the help.
#pragma once

#include <stdbool.h>

bool help_was_seen(void);
// If this cannot be written, the help simply opens again next time.
void help_note_seen(void);
