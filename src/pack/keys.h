// The readers of the keys in shaders.properties. For this module only.
#pragma once

#include "pack/planner.h"

enum { KEY_WORD_LIMIT = 9 };

typedef struct {
    Planner *planner;
    Str subject; // what follows the prefix of a key such as "blend."
    const char *value;
    Str words[KEY_WORD_LIMIT]; // of the value; empty past the last
    int word_count;
    Place place;
} KeyEntry;

// Returns NULL, or what it expected instead.
typedef const char *KeyReader(const KeyEntry *entry);

// program_keys.c
KeyReader read_program_enabled, read_blend, read_alpha_test, read_scale, read_flip, read_indirect;
// resource_keys.c
KeyReader read_noise_texture, read_stage_texture, read_custom_texture, read_image, read_storage, read_buffer_size;
