// Catches one buffer as a chosen pass leaves it.
#pragma once

#include "render/inspect.h"
#include "viewer/buffer_view.h"

#include <glad/gl.h>

enum { INSPECTED_NAME_SIZE = 64 };

typedef struct {
    char buffer[INSPECTED_NAME_SIZE]; // empty to show the picture
    char pass[INSPECTED_NAME_SIZE];   // empty for the end of the frame
    BufferView view;

    FloatImage values; // none if the last frame had no such buffer or pass
    BufferFaults faults;
    GLuint texture;
    bool view_changed; // since the texture was painted
} Inspector;

Inspector inspector_create(void);
void inspector_free(Inspector *inspector);
// Each frame is drawn with this observer, between these two calls.
FrameObserver inspector_begin_frame(Inspector *inspector);
void inspector_end_frame(Inspector *inspector, Renderer *renderer);
// The values as a picture, or 0 if there are none. It lasts until the next call.
GLuint inspector_texture(Inspector *inspector);
