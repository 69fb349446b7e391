// The names in this module's tables, for suggestions and for checking the documentation.
#pragma once

#include "base/str.h"

// Each is NULL past the last.
const char *key_name(size_t index);       // of shaders.properties; one that ends in a dot is a prefix
const char *directive_name(size_t index); // pack-wide constants; a name may come twice
const char *buffer_directive_suffix(size_t index);
const char *sampler_name(size_t index); // without the colour buffers
const char *feature_name(size_t index);

// Whether a const of this name can be an option.
bool directive_may_be_option(Str name);
