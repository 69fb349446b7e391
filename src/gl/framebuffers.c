#include "gl/framebuffers.h"

#include "base/array.h"

typedef struct Framebuffer {
    Attachments attachments;
    GLuint id;
    bool complete;
} Framebuffer;

static Framebuffer create(GLenum target, const Attachments *attachments) {
    GLint draw_binding, read_binding;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &draw_binding);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &read_binding);

    Framebuffer framebuffer = {.attachments = *attachments};
    glGenFramebuffers(1, &framebuffer.id);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id);
    GLenum outputs[ATTACHMENT_LIMIT];
    int output_count = 1;
    for (int i = 0; i < ATTACHMENT_LIMIT; i++) {
        outputs[i] = attachments->colors[i] ? GL_COLOR_ATTACHMENT0 + i : GL_NONE;
        if (attachments->colors[i]) {
            glFramebufferTexture2D(GL_FRAMEBUFFER, outputs[i], GL_TEXTURE_2D, attachments->colors[i], 0);
            output_count = i + 1;
        }
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, attachments->depth, 0);
    glDrawBuffers(output_count, outputs);
    glReadBuffer(outputs[0]);
    framebuffer.complete = glCheckFramebufferStatus(target) == GL_FRAMEBUFFER_COMPLETE;

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_binding);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_binding);
    return framebuffer;
}

static bool bind(Framebuffers *framebuffers, GLenum target, const Attachments *attachments) {
    const Framebuffer *found = NULL;
    array_each (framebuffer, framebuffers->known)
        if (memcmp(&framebuffer->attachments, attachments, sizeof *attachments) == 0)
            found = framebuffer;
    if (!found) {
        arrput(framebuffers->known, create(target, attachments));
        found = &arrlast(framebuffers->known);
    }
    glBindFramebuffer(target, found->id);
    return found->complete;
}

bool framebuffers_draw_to(Framebuffers *framebuffers, const Attachments *attachments) {
    return bind(framebuffers, GL_DRAW_FRAMEBUFFER, attachments);
}

bool framebuffers_read_from(Framebuffers *framebuffers, const Attachments *attachments) {
    return bind(framebuffers, GL_READ_FRAMEBUFFER, attachments);
}

void framebuffers_free(Framebuffers *framebuffers) {
    array_each (framebuffer, framebuffers->known)
        glDeleteFramebuffers(1, &framebuffer->id);
    arrfree(framebuffers->known);
}
