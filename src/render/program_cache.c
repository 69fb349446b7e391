#include "render/program_cache.h"

#include "base/array.h"

typedef struct CachedProgram {
    uint64_t key;
    GLuint id;
    int users;
} CachedProgram;

GLuint program_cache_acquire(ProgramCache *cache, uint64_t key, const GlslProgram *code, Diags *diags) {
    array_each (cached, cache->programs) {
        if (cached->key == key) {
            cached->users++;
            return cached->id;
        }
    }
    GLuint id = gl_program_build(code, diags);
    if (id)
        arrput(cache->programs, ((CachedProgram){key, id, 1}));
    return id;
}

void program_cache_release(ProgramCache *cache, GLuint program) {
    for (ptrdiff_t i = arrlen(cache->programs) - 1; i >= 0; i--) {
        if (cache->programs[i].id == program && --cache->programs[i].users == 0) {
            glDeleteProgram(program);
            arrdelswap(cache->programs, i);
        }
    }
    if (arrlen(cache->programs) == 0)
        arrfree(cache->programs);
}
