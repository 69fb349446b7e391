// Allocation. Running out of memory aborts, so callers never check for NULL.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// For what a library has allocated.
void *mem_or_abort(void *memory) __attribute__((returns_nonnull));
// Zeroed memory, released with free().
void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
void *mem_resize(void *memory, size_t size) __attribute__((returns_nonnull));
#define MEM_NEW(Type) ((Type *)mem_alloc(1, sizeof(Type)))
#define MEM_ARRAY(Type, count) ((Type *)mem_alloc((count), sizeof(Type)))

// Stops the C library handing freed memory straight back to the system. llvmpipe frees and takes megabytes each frame,
// and would fault every page in again. Call once, at the start.
void mem_keep_freed(void);

// Many allocations with one lifetime. A zeroed Arena is ready; it serves one thread at a time.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed memory, aligned to 16 bytes.
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
// Frees everything and leaves the arena ready for reuse.
void arena_free(Arena *arena);
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
