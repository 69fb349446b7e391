// Builds NBT, regions and schematics for tests, and reads blocks back.
#pragma once

#include "formats/document.h"
#include "formats/formats.h"
#include "support/test.h"

// NBT from the game's text form: {a:1b,b:"text",c:[{d:2.5d}],e:[L;1,2]}. No spaces and no escapes.
Str snbt(Arena *arena, const char *text);
Str compressed(Arena *arena, Str plain, Compression compression);
// "[L;...]" with the indices packed into it.
const char *snbt_packed(Arena *arena, const uint16_t *indices, size_t count, int bits, bool spanning);
// "[B;...]".
const char *snbt_bytes(Arena *arena, const uint8_t *bytes, size_t count);

typedef struct {
    int x, z;
    int compression;
    Str data;
} StoredChunk;

Str region_bytes(Arena *arena, const StoredChunk *chunks, size_t count);
// "name[key=value,...]", without the game's own namespace.
const char *state_text(Arena *arena, const Blocks *blocks, BlockState state);

// A folder of files to open.
typedef struct {
    Scratch scratch;
    Arena *arena;
    Diags *diags;
    Blocks *blocks;
    ChunkSource source;
} SaveBench;

// For cmocka. The state is a SaveBench.
int save_bench_create(void **state);
int save_bench_destroy(void **state);
#define SAVE_TEST(name)                                                                                                \
    static void name(SaveBench *bench);                                                                                \
    static void name##_case(void **state) {                                                                            \
        name(*state);                                                                                                  \
    }                                                                                                                  \
    static void name(SaveBench *bench)
#define save_test(name)                                                                                                \
    { #name, name##_case, save_bench_create, save_bench_destroy, NULL }

const char *save_bench_write(SaveBench *bench, const char *name, Str content);
// Closes what was open and forgets what was reported. `name` lies in the bench's folder unless it is absolute.
bool save_bench_open(SaveBench *bench, const char *name, Dimension dimension);
// As state_text, or "no chunk".
const char *save_bench_block(SaveBench *bench, int x, int y, int z);
