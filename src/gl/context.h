// An OpenGL core context, 3.3 or the highest that the driver has, current on the thread that made it.
#pragma once

#include "base/diag.h"
#include "glsl/caps.h"

typedef struct GlContext GlContext;
struct GLFWwindow;

// Starting the window system disturbs the locale of every thread. Call this first if others will be at work while a
// context is made.
void gl_context_prepare(bool headless);
// Both report "gl-unavailable" and return NULL on failure.
// Needs no display.
GlContext *gl_context_headless(Diags *diags);
GlContext *gl_context_window(int width, int height, const char *title, Diags *diags);
// Call on the thread that made `first`, before this many workers ask for contexts.
void gl_context_expect_workers(const GlContext *first, int count);
// Another like `first`, for this thread, while that one is in use on its own. NULL if there are no more to be had.
GlContext *gl_context_for_worker(const GlContext *first);
void gl_context_destroy(GlContext *context);
// Waits until the current context has drawn all that it was given.
void gl_context_finish(void);

const Caps *gl_context_caps(const GlContext *context);
// NULL for a headless context.
struct GLFWwindow *gl_context_glfw(const GlContext *context);
// "llvmpipe", "nvidia", "amd", "intel", "apple" or "other".
const char *gl_context_family(const GlContext *context);
// Whether the driver rasterises on the processor.
bool gl_context_is_software(const GlContext *context);
