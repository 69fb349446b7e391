#include "render/prop_mesh.h"

#include "base/array.h"
#include "render/program.h"
#include "render/quad_indices.h"

// By location, as in shaders/host/prop.glsl.
static const struct {
    GLint components;
    GLenum type;
    GLboolean normalized;
    size_t offset;
} ATTRIBUTES[] = {
    {3, GL_FLOAT, GL_FALSE, offsetof(PropVertex, position)},
    {4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(PropVertex, color)},
    {2, GL_FLOAT, GL_FALSE, offsetof(PropVertex, uv)},
    {2, GL_UNSIGNED_BYTE, GL_FALSE, offsetof(PropVertex, light)},
    {3, GL_BYTE, GL_TRUE, offsetof(PropVertex, normal)},
    {4, GL_BYTE, GL_TRUE, offsetof(PropVertex, tangent)},
    {2, GL_FLOAT, GL_FALSE, offsetof(PropVertex, mid_uv)},
};

void prop_mesh_free(PropMesh *mesh) {
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(1, &mesh->vertices);
    glDeleteBuffers(1, &mesh->indices);
    *mesh = (PropMesh){0};
}

static void create(PropMesh *mesh) {
    glGenVertexArrays(1, &mesh->vertex_array);
    glGenBuffers(1, &mesh->vertices);
    glGenBuffers(1, &mesh->indices);
    glBindVertexArray(mesh->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, ATTRIBUTES[i].components, ATTRIBUTES[i].type, ATTRIBUTES[i].normalized,
                              sizeof(PropVertex), (const void *)ATTRIBUTES[i].offset);
    }
}

void prop_mesh_upload(PropMesh *mesh, const Batches *batches) {
    size_t quads = arrlenu(batches->vertices) / 4;
    if (!mesh->vertex_array)
        create(mesh);
    if (quads > mesh->indexed_quads)
        mesh->indexed_quads = quad_indices_fill(mesh->indices, (uint32_t)quads);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(4 * quads * sizeof(PropVertex)), batches->vertices, GL_STREAM_DRAW);
}

void prop_mesh_draw(const PropMesh *mesh, const Batch *batch, const PlanProgram *program) {
    glBindVertexArray(mesh->vertex_array);
    if (batch->kind == DRAW_OUTLINE) {
        // Strips, since a pack that widens lines tells their two sides apart by odd and even vertices.
        for (int quad = batch->first_quad; quad < batch->first_quad + batch->quad_count; quad++)
            program_draw_strip(program, 4 * quad);
        return;
    }
    glDrawElementsBaseVertex(program_primitive(program), QUAD_INDICES * batch->quad_count, GL_UNSIGNED_INT, NULL,
                             4 * batch->first_quad);
}
