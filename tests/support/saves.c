#include "support/saves.h"

#include "base/os.h"
#include "base/path.h"

#include <libdeflate.h>
#include <lz4.h>
#include <stdlib.h>

static void put_number(Text *out, uint64_t value, int size) {
    while (size-- > 0)
        text_append_char(out, (char)(value >> 8 * size));
}

static void put_string(Text *out, const char **at) {
    bool quoted = **at == '"';
    size_t length = strcspn(*at + quoted, quoted ? "\"" : ":");
    put_number(out, length, 2);
    text_append(out, (Str){*at + quoted, length});
    *at += length + 2 * quoted;
}

static NbtType put_scalar(Text *out, const char **at, NbtType type) {
    char *end;
    union {
        double real;
        uint64_t bits;
    } value = {strtod(*at, &end)};
    if (*end == 'b' || *end == 's' || *end == 'd') {
        type = *end == 'b' ? NBT_BYTE : *end == 's' ? NBT_SHORT : NBT_DOUBLE;
        end++;
    }
    put_number(out, type == NBT_DOUBLE ? value.bits : (uint64_t)strtoll(*at, NULL, 10),
               type == NBT_DOUBLE ? 8 : 1 << (type - 1));
    *at = end;
    return type;
}

static NbtType put_value(Text *out, const char **at);

static NbtType put_compound(Text *out, const char **at) {
    for (++*at; **at != '}'; *at += **at == ',') {
        size_t start = out->len;
        put_number(out, 0, 1);
        put_string(out, at);
        ++*at;
        NbtType type = put_value(out, at);
        out->ptr[start] = (char)type;
    }
    ++*at;
    put_number(out, NBT_END, 1);
    return NBT_COMPOUND;
}

static NbtType put_list(Text *out, const char **at) {
    char letter = (*at)[1];
    bool array = letter == 'B' || letter == 'I' || letter == 'L';
    NbtType element = letter == 'B' ? NBT_BYTE : letter == 'I' ? NBT_INT : letter == 'L' ? NBT_LONG : NBT_END;
    Text items = {0};
    uint32_t count = 0;
    for (*at += array ? 3 : 1; **at != ']'; *at += **at == ',', count++)
        element = array ? put_scalar(&items, at, element) : put_value(&items, at);
    ++*at;
    put_number(out, element, !array);
    put_number(out, count, 4);
    text_append(out, text_str(&items));
    text_free(&items);
    return !array ? NBT_LIST : element == NBT_BYTE ? NBT_BYTES : element == NBT_INT ? NBT_INTS : NBT_LONGS;
}

static NbtType put_value(Text *out, const char **at) {
    if (**at != '"')
        return **at == '{' ? put_compound(out, at) : **at == '[' ? put_list(out, at) : put_scalar(out, at, NBT_INT);
    put_string(out, at);
    return NBT_STRING;
}

static Str keep(Arena *arena, Text *text) {
    Str kept = {str_copy(arena, text_str(text)), text->len};
    text_free(text);
    return kept;
}

Str snbt(Arena *arena, const char *text) {
    Text out = {0};
    put_number(&out, NBT_COMPOUND << 16, 3);
    put_compound(&out, &text);
    return keep(arena, &out);
}

static void put_lz4_block(Text *out, int token, Str data, size_t plain_size) {
    text_printf(out, "LZ4Block%c", token);
    uint32_t sizes[3] = {(uint32_t)data.len, (uint32_t)plain_size};
    text_append(out, (Str){(const char *)sizes, sizeof sizes});
    text_append(out, data);
}

Str compressed(Arena *arena, Str plain, Compression compression) {
    size_t capacity = plain.len * 2 + 128;
    char *packed = arena_alloc(arena, capacity, 1);
    if (compression == COMPRESSION_NONE)
        return plain;
    if (compression == COMPRESSION_LZ4) { // one stored block, one packed, and the end mark
        Text out = {0};
        Str rest = str_slice(plain, 3, plain.len);
        put_lz4_block(&out, 0x16, str_slice(plain, 0, 3), 3);
        put_lz4_block(&out, 0x26, (Str){packed, LZ4_compress_default(rest.ptr, packed, (int)rest.len, (int)capacity)},
                      rest.len);
        put_lz4_block(&out, 0x16, STR(""), 0);
        return keep(arena, &out);
    }
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(1);
    size_t size = (compression == COMPRESSION_GZIP ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
        deflater, plain.ptr, plain.len, packed, capacity);
    libdeflate_free_compressor(deflater);
    return (Str){packed, size};
}

const char *snbt_packed(Arena *arena, const uint16_t *indices, size_t count, int bits, bool spanning) {
    uint64_t *longs = ARENA_ARRAY(arena, uint64_t, count + 1);
    size_t position = 0;
    for (size_t i = 0; i < count; i++) {
        while (!spanning && position % 64 + bits > 64)
            position++;
        for (int bit = 0; bit < bits; bit++, position++)
            longs[position / 64] |= (uint64_t)(indices[i] >> bit & 1) << position % 64;
    }
    Text out = {0};
    for (size_t i = 0; i * 64 < position; i++)
        text_printf(&out, "%s%lld", i ? "," : "[L;", (long long)longs[i]);
    text_append_char(&out, ']');
    return keep(arena, &out).ptr;
}

const char *snbt_bytes(Arena *arena, const uint8_t *bytes, size_t count) {
    Text out = {0};
    for (size_t i = 0; i < count; i++)
        text_printf(&out, "%s%d", i ? "," : "[B;", bytes[i]);
    text_append_char(&out, ']');
    return keep(arena, &out).ptr;
}

Str region_bytes(Arena *arena, const StoredChunk *chunks, size_t count) {
    Text out = {0};
    memset(text_extend(&out, 8192), 0, 8192);
    for (const StoredChunk *chunk = chunks; chunk < chunks + count; chunk++) {
        while (out.len % 4096)
            text_append_char(&out, 0);
        uint32_t entry = __builtin_bswap32((uint32_t)(out.len / 4096 << 8 | ((chunk->data.len + 5) / 4096 + 1)));
        memcpy(out.ptr + 4 * ((chunk->z & 31) * 32 + (chunk->x & 31)), &entry, sizeof entry);
        put_number(&out, chunk->data.len + 1, 4);
        put_number(&out, chunk->compression, 1);
        text_append(&out, chunk->data);
    }
    return keep(arena, &out);
}

const char *state_text(Arena *arena, const Blocks *blocks, BlockState state) {
    Str name = str_from(blocks_block(blocks, state)->name);
    str_strip_prefix(&name, "minecraft:");
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    int count = blocks_properties(blocks, state, properties);
    const char *text = name.ptr;
    for (int i = 0; i < count; i++)
        text = arena_printf(arena, "%s%c%s=%s%s", text, i ? ',' : '[', properties[i].name, properties[i].value,
                            i == count - 1 ? "]" : "");
    return text;
}

int save_bench_create(void **state) {
    SaveBench *bench = *state = MEM_NEW(SaveBench);
    *bench = (SaveBench){.scratch = scratch_create(), .arena = &bench->scratch.arena, .diags = diags_create()};
    bench->blocks = blocks_load(VOXSHADE_SOURCE_DIR, bench->diags);
    return bench->blocks ? 0 : -1;
}

static void close_source(SaveBench *bench) {
    if (bench->source.close)
        bench->source.close(bench->source.context);
    bench->source = (ChunkSource){0};
}

int save_bench_destroy(void **state) {
    SaveBench *bench = *state;
    close_source(bench);
    blocks_destroy(bench->blocks);
    diags_destroy(bench->diags);
    scratch_destroy(&bench->scratch);
    free(bench);
    return 0;
}

const char *save_bench_write(SaveBench *bench, const char *name, Str content) {
    const char *path = scratch_path(&bench->scratch, name);
    assert_true(os_write_file(path, content, bench->diags));
    return path;
}

bool save_bench_open(SaveBench *bench, const char *name, Dimension dimension) {
    close_source(bench);
    diags_clear(bench->diags);
    return formats_open(path_join(bench->arena, bench->scratch.folder, name), dimension, bench->blocks, bench->diags,
                        &bench->source);
}

const char *save_bench_block(SaveBench *bench, int x, int y, int z) {
    Chunk *chunk = chunk_create();
    bool loaded = bench->source.load(bench->source.context, x >> 4, z >> 4, chunk);
    BlockState state = chunk_block(chunk, (Cell){x, y, z});
    chunk_destroy(chunk);
    return loaded ? state_text(bench->arena, bench->blocks, state) : "no chunk";
}
