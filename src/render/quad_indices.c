#include "render/quad_indices.h"

#include "base/mem.h"

#include <stdlib.h>

uint32_t *quad_indices(const uint32_t *order, uint32_t count) {
    static const uint32_t CORNERS[QUAD_INDICES] = {0, 1, 2, 2, 3, 0};
    uint32_t *indices = MEM_ARRAY(uint32_t, count * QUAD_INDICES);
    for (uint32_t quad = 0; quad < count; quad++)
        for (int i = 0; i < QUAD_INDICES; i++)
            indices[quad * QUAD_INDICES + i] = (order ? order[quad] : quad) * 4 + CORNERS[i];
    return indices;
}

uint32_t quad_indices_fill(GLuint buffer, uint32_t quads) {
    uint32_t count = 2 * quads, *indices = quad_indices(NULL, count);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, index_bytes(count), indices, GL_STATIC_DRAW);
    free(indices);
    return count;
}
