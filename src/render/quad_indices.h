// Two triangles for each quad, whose four vertices lie together.
#pragma once

#include <glad/gl.h>

enum { QUAD_INDICES = 6 };

static inline GLsizeiptr index_bytes(uint32_t quads) {
    return (GLsizeiptr)(quads * sizeof(uint32_t[QUAD_INDICES]));
}

// `order` holds quad numbers, or is NULL for 0, 1, 2... The caller frees the result.
uint32_t *quad_indices(const uint32_t *order, uint32_t count);
// Gives the buffer the indices of so many quads in the order that they lie in, and of more to come.
// Returns how many that is.
uint32_t quad_indices_fill(GLuint buffer, uint32_t quads);
