// UTF-8 that may be damaged, as paths and other people's files can be.
#pragma once

#include "base/str.h"

enum { UTF8_REPLACEMENT = 0xfffd };

// Takes one character off *rest, or returns false at its end. A byte that starts none gives UTF8_REPLACEMENT.
bool utf8_next(Str *rest, uint32_t *character);
void utf8_append(Text *out, uint32_t character);
