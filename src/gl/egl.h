// A context with no window: on a GPU if there is one, else on Mesa's surfaceless platform.
#pragma once

#include <stddef.h>

typedef struct EglContext EglContext;
typedef void (*GlFunction)(void);

// Makes the first core version of the list (33 style) that works current. NULL if none does.
EglContext *egl_create(const int *versions, size_t version_count);
void egl_destroy(EglContext *context);
GlFunction egl_load(const char *name);
