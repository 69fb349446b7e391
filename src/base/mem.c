#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { ARENA_ALIGNMENT = 16, ARENA_FIRST_BLOCK = 2 << 10, ARENA_LARGEST_BLOCK = 256 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    _Alignas(ARENA_ALIGNMENT) char bytes[];
} ArenaBlock;

void *mem_or_abort(void *memory) {
    if (!memory) {
        fputs("voxshade: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *mem_alloc(size_t count, size_t size) {
    return mem_or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *mem_resize(void *memory, size_t size) {
    return mem_or_abort(realloc(memory, size ? size : 1));
}

void mem_keep_freed(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

static ArenaBlock *arena_grow(Arena *arena, size_t needed) {
    size_t size = arena->newest ? arena->newest->size * 2 : ARENA_FIRST_BLOCK;
    size = size < ARENA_LARGEST_BLOCK ? size : ARENA_LARGEST_BLOCK;
    size = size > needed ? size : needed;
    ArenaBlock *block = mem_alloc(1, sizeof *block + size);
    block->older = arena->newest;
    block->size = size;
    return arena->newest = block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        mem_or_abort(NULL);
    bytes = (bytes + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < bytes)
        block = arena_grow(arena, bytes);
    void *memory = block->bytes + block->used;
    block->used += bytes;
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
