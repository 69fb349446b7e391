// Collects rectangles, text and pictures, and draws them over the window in a few calls.
#pragma once

#include "base/diag.h"

#include <glad/gl.h>

// In units of `scale` pixels, from the top left.
typedef struct {
    int x, y, width, height;
} Rect;

typedef uint32_t Color; // 0xRRGGBBAA

typedef struct Sketch Sketch;

// NULL on failure.
Sketch *sketch_create(Diags *diags);
void sketch_destroy(Sketch *sketch);

// The size is in pixels.
void sketch_begin(Sketch *sketch, int width, int height, int scale);
// Draws into the bound framebuffer. Calls no OpenGL if nothing was added.
void sketch_finish(Sketch *sketch);
// Cuts off what is added from now on. NULL for no limit.
void sketch_clip(Sketch *sketch, const Rect *rect);

// Returns a mark for sketch_move, so that a background can be added before its size is known.
size_t sketch_fill(Sketch *sketch, Rect rect, Color color);
void sketch_move(Sketch *sketch, size_t mark, Rect rect);
// Returns the x at which the text ends.
int sketch_text(Sketch *sketch, int x, int y, Color color, Str text);

typedef struct {
    float position[4][2], uv[4][2]; // corners in order around the edge
    Color color;
    GLuint texture; // 0 for the plain colour
} SketchQuad;

void sketch_quad(Sketch *sketch, const SketchQuad *quad);
// Stretches a whole texture over a rectangle that is given in pixels.
void sketch_picture(Sketch *sketch, Rect pixels, GLuint texture);
