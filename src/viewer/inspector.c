// Costs nothing until a buffer is chosen.
#include "viewer/inspector.h"

#include "gl/texture.h"

Inspector inspector_create(void) {
    return (Inspector){.view = {.white = 1, .marks_faults = true}};
}

static void drop_texture(Inspector *inspector) {
    if (inspector->texture)
        glDeleteTextures(1, &inspector->texture);
    inspector->texture = 0;
}

void inspector_free(Inspector *inspector) {
    float_image_free(&inspector->values);
    drop_texture(inspector);
}

static void after_pass(void *context, Renderer *renderer, const char *pass) {
    Inspector *inspector = context;
    if (strcmp(pass, inspector->pass) == 0) {
        float_image_free(&inspector->values);
        renderer_read_buffer(renderer, inspector->buffer, &inspector->values);
    }
}

FrameObserver inspector_begin_frame(Inspector *inspector) {
    inspector_free(inspector);
    // Being observed also makes the renderer fill the buffers that the picture does not need.
    return (FrameObserver){.after_pass = *inspector->buffer ? after_pass : NULL, .context = inspector};
}

void inspector_end_frame(Inspector *inspector, Renderer *renderer) {
    if (*inspector->buffer)
        after_pass(inspector, renderer, "");
}

GLuint inspector_texture(Inspector *inspector) {
    if (inspector->view_changed)
        drop_texture(inspector);
    inspector->view_changed = false;
    if (inspector->values.pixels && !inspector->texture) {
        Image picture = buffer_view_paint(&inspector->view, &inspector->values, &inspector->faults);
        inspector->texture = gl_texture_from_image(&picture, false, false);
        image_free(&picture);
    }
    return inspector->texture;
}
