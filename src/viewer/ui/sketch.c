// Quads are kept in the order given, and drawn in runs that share a texture and a clip.
#include "viewer/ui/sketch.h"

#include "base/array.h"
#include "gl/program.h"
#include "gl/texture.h"
#include "viewer/ui/font.h"

#include <stdlib.h>

typedef struct {
    float position[2], uv[2];
    uint8_t color[4];
} Vertex;

typedef struct {
    GLuint texture;
    bool blends;
    Rect clip; // pixels
} RunState;

typedef struct {
    RunState state;
    size_t first, count;
} Run;

struct Sketch {
    GLuint plain_program, textured_program, vertex_array, buffer, font;
    int width, height, scale;
    Rect clip;
    Vertex *vertices;
    Run *runs;
};

static const int corner_order[6] = {0, 1, 2, 0, 2, 3};

static GLuint build_program(Str fragment, Diags *diags) {
    Str vertex = STR("#version 330 core\n"
                     "layout(location = 0) in vec2 position;\n"
                     "layout(location = 1) in vec2 uvIn;\n"
                     "layout(location = 2) in vec4 colorIn;\n"
                     "out vec2 uv;\n"
                     "flat out vec4 color;\n"
                     "void main() { gl_Position = vec4(position, 0, 1); uv = uvIn; color = colorIn; }\n");
    return gl_program_from_text("overlay", vertex, fragment, diags);
}

static void create_vertex_array(Sketch *sketch) {
    glGenVertexArrays(1, &sketch->vertex_array);
    glGenBuffers(1, &sketch->buffer);
    glBindVertexArray(sketch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sketch->buffer);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, position));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offsetof(Vertex, uv));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), (void *)offsetof(Vertex, color));
    for (GLuint i = 0; i < 3; i++)
        glEnableVertexAttribArray(i);
    glBindVertexArray(0);
}

Sketch *sketch_create(Diags *diags) {
    Sketch *sketch = MEM_NEW(Sketch);
    // Backgrounds cover most of the pixels, and a software renderer fills them much faster without a texture.
    sketch->plain_program = build_program(STR("#version 330 core\n"
                                              "flat in vec4 color;\n"
                                              "out vec4 result;\n"
                                              "void main() { result = color; }\n"),
                                          diags);
    sketch->textured_program = build_program(STR("#version 330 core\n"
                                                 "uniform sampler2D picture;\n"
                                                 "in vec2 uv;\n"
                                                 "flat in vec4 color;\n"
                                                 "out vec4 result;\n"
                                                 "void main() { result = color * texture(picture, uv); }\n"),
                                             diags);
    Image sheet = font_sheet();
    sketch->font = gl_texture_from_image(&sheet, false, false);
    image_free(&sheet);
    create_vertex_array(sketch);
    if (sketch->plain_program && sketch->textured_program)
        return sketch;
    sketch_destroy(sketch);
    return NULL;
}

void sketch_destroy(Sketch *sketch) {
    if (!sketch)
        return;
    glDeleteProgram(sketch->plain_program);
    glDeleteProgram(sketch->textured_program);
    glDeleteVertexArrays(1, &sketch->vertex_array);
    glDeleteBuffers(1, &sketch->buffer);
    glDeleteTextures(1, &sketch->font);
    arrfree(sketch->vertices);
    arrfree(sketch->runs);
    free(sketch);
}

void sketch_begin(Sketch *sketch, int width, int height, int scale) {
    sketch->width = width;
    sketch->height = height;
    sketch->scale = scale;
    sketch_clip(sketch, NULL);
    array_clear(sketch->vertices);
    array_clear(sketch->runs);
}

void sketch_clip(Sketch *sketch, const Rect *rect) {
    int scale = sketch->scale;
    sketch->clip = (Rect){0, 0, sketch->width, sketch->height};
    if (rect)
        sketch->clip = (Rect){rect->x * scale, rect->y * scale, rect->width > 0 ? rect->width * scale : 0,
                              rect->height > 0 ? rect->height * scale : 0};
}

static void place_corners(const Sketch *sketch, Vertex *vertices, const SketchQuad *quad) {
    for (int i = 0; i < 6; i++) {
        const float *position = quad->position[corner_order[i]];
        vertices[i].position[0] = 2 * position[0] * (float)sketch->scale / (float)sketch->width - 1;
        vertices[i].position[1] = 1 - 2 * position[1] * (float)sketch->scale / (float)sketch->height;
    }
}

void sketch_quad(Sketch *sketch, const SketchQuad *quad) {
    RunState state = {quad->texture, quad->texture || (quad->color & 0xff) < 0xff, sketch->clip};
    const RunState *last = arrlen(sketch->runs) ? &arrlast(sketch->runs).state : NULL;
    if (!last || last->texture != state.texture || last->blends != state.blends ||
        memcmp(&last->clip, &state.clip, sizeof state.clip) != 0)
        arrput(sketch->runs, ((Run){state, arrlenu(sketch->vertices), 0}));
    arrlast(sketch->runs).count += 6;
    Vertex *vertices = arraddnptr(sketch->vertices, 6);
    for (int i = 0; i < 6; i++) {
        memcpy(vertices[i].uv, quad->uv[corner_order[i]], sizeof vertices[i].uv);
        for (int channel = 0; channel < 4; channel++)
            vertices[i].color[channel] = (uint8_t)(quad->color >> (24 - 8 * channel));
    }
    place_corners(sketch, vertices, quad);
}

static void set_corners(float corners[4][2], Rect rect, float factor) {
    for (int i = 0; i < 4; i++) {
        corners[i][0] = (float)(rect.x + (i == 1 || i == 2 ? rect.width : 0)) * factor;
        corners[i][1] = (float)(rect.y + (i >= 2 ? rect.height : 0)) * factor;
    }
}

size_t sketch_fill(Sketch *sketch, Rect rect, Color color) {
    SketchQuad quad = {.color = color};
    set_corners(quad.position, rect, 1);
    sketch_quad(sketch, &quad);
    return arrlenu(sketch->vertices) - 6;
}

void sketch_move(Sketch *sketch, size_t mark, Rect rect) {
    SketchQuad quad = {0};
    set_corners(quad.position, rect, 1);
    place_corners(sketch, sketch->vertices + mark, &quad);
}

int sketch_text(Sketch *sketch, int x, int y, Color color, Str text) {
    for (Glyph glyph; font_next(&text, &glyph); x += glyph.width + 1) {
        SketchQuad quad = {.color = color, .texture = sketch->font};
        set_corners(quad.position, (Rect){x, y, glyph.width, FONT_HEIGHT}, 1);
        set_corners(quad.uv, (Rect){glyph.x, glyph.y, glyph.width, FONT_HEIGHT}, 1.0f / FONT_SHEET_SIDE);
        if (!glyph.blank)
            sketch_quad(sketch, &quad);
    }
    return x;
}

void sketch_picture(Sketch *sketch, Rect pixels, GLuint texture) {
    SketchQuad quad = {.color = 0xffffffff, .texture = texture};
    set_corners(quad.position, pixels, 1.0f / (float)sketch->scale);
    set_corners(quad.uv, (Rect){0, 0, 1, 1}, 1);
    sketch_quad(sketch, &quad);
}

static void draw_run(const Sketch *sketch, const Run *run) {
    Rect clip = run->state.clip;
    glScissor(clip.x, sketch->height - clip.y - clip.height, clip.width, clip.height);
    (run->state.blends ? glEnable : glDisable)(GL_BLEND);
    glUseProgram(run->state.texture ? sketch->textured_program : sketch->plain_program);
    if (run->state.texture)
        glBindTexture(GL_TEXTURE_2D, run->state.texture);
    glDrawArrays(GL_TRIANGLES, (GLint)run->first, (GLsizei)run->count);
}

void sketch_finish(Sketch *sketch) {
    if (arrlen(sketch->runs) == 0)
        return;
    glViewport(0, 0, sketch->width, sketch->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindVertexArray(sketch->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sketch->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(arrlenu(sketch->vertices) * sizeof(Vertex)), sketch->vertices,
                 GL_STREAM_DRAW);
    array_each (run, sketch->runs)
        draw_run(sketch, run);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
}
