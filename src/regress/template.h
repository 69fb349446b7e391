// Files of assets/regress/ with gaps to fill in.
#pragma once

#include "scene/settings.h"

// Appends the file with each "@NAME@" replaced. `gaps` ends with a NULL name, and its values go in as they are.
bool template_fill(const char *data_folder, const char *name, const Assignment *gaps, Text *out, Diags *diags);
