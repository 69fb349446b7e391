// One framebuffer object for each set of attachments, made on first use.
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

enum { ATTACHMENT_LIMIT = 8 };

// 2D textures. Output i goes to colors[i]; 0 leaves it out.
typedef struct {
    GLuint colors[ATTACHMENT_LIMIT];
    GLuint depth;
} Attachments;

// A zeroed one is empty. Free it before deleting a texture that it has seen.
typedef struct {
    struct Framebuffer *known;
} Framebuffers;

// Binds for drawing. False if the driver cannot draw to these attachments.
bool framebuffers_draw_to(Framebuffers *framebuffers, const Attachments *attachments);
// Binds for reading from the first colour, or the depth.
bool framebuffers_read_from(Framebuffers *framebuffers, const Attachments *attachments);
void framebuffers_free(Framebuffers *framebuffers);
