// libFuzzer: any bytes as a chunk of a region, after a byte that gives its compression.
#include "formats/anvil.h"
#include "fuzz/nbt_mutator.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    return mutate_nbt(data, size, capacity, seed, 1);
}

// The chunk is its own neighbour.
static bool read_chunk(void *context, int x, int z, Document *out) {
    (void)x, (void)z;
    const Str *input = context;
    if (document_read(out, str_slice(*input, 1, input->len), input->ptr[0], 1 << 20))
        document_free(out);
    return out->root;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static AnvilDecoder decoder;
    static Diags *diags;
    static Str input;
    if (!diags) {
        diags = diags_create();
        anvil_init(&decoder, blocks_load(VOXSHADE_SOURCE_DIR, diags), (Neighbours){read_chunk, &input});
    }
    input = (Str){(const char *)data, size};
    Document document;
    if (size == 0 || !read_chunk(&input, 0, 0, &document))
        return 0;
    Chunk *chunk = chunk_create();
    if (anvil_is_finished(document.root))
        anvil_decode(&decoder, document.root, 0, 0, chunk);
    chunk_destroy(chunk);
    document_free(&document);
    return 0;
}
