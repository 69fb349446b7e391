#include "formats/save.h"

#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "base/path.h"
#include "formats/anvil.h"
#include "formats/start.h"

#include <stdlib.h>

// Finding that a chunk is too large is slow, so a save is refused if this many are met in looking for its start.
enum { OVERSIZED_LIMIT = 4 };

typedef struct {
    Reader reader;
    Arena arena;
    Store *store;
    Diags *diags;
    Layout layout;
    Map region_by_position;
    AnvilDecoder decoder;
    int oversized;
} Save;

// The key is a region's x and z, which lie side by side.
static Str position_key(const Region *region) {
    return (Str){(const char *)region, 2 * sizeof(int)};
}

static const Region *region_of(const Save *save, int x, int z) {
    return map_get(&save->region_by_position, position_key(&(Region){.x = x >> 5, .z = z >> 5}));
}

static bool read_neighbour(void *context, int x, int z, Document *out) {
    Save *save = context;
    const Region *region = region_of(save, x, z);
    return region && !region_read_chunk(save->store, region, x, z, out) && out->root;
}

// Sets *past_limit if that is why it does not load.
static bool read_chunk(Save *save, int x, int z, Chunk *chunk, bool *past_limit) {
    const Region *region = region_of(save, x, z);
    if (!region)
        return false;
    Document document;
    const char *fault = region_read_chunk(save->store, region, x, z, &document);
    if (fault &&
        !is_past_limit(fault)) // a running game may have moved the chunk between our reading the table and the data
        fault = region_read_chunk(save->store, region, x, z, &document);
    bool finished = document.root && anvil_is_finished(document.root);
    if (finished)
        fault = anvil_decode(&save->decoder, document.root, x, z, chunk);
    document_free(&document);
    *past_limit = is_past_limit(fault);
    if (fault) {
        Arena arena = {0};
        diag_warning(save->diags, *past_limit ? "chunk-too-large" : "chunk-damaged",
                     IN_FILE(store_label(save->store, &arena, region->path)),
                     "chunk %d,%d (blocks from x=%d, z=%d) is left out: %s", x, z, x * 16, z * 16, fault);
        arena_free(&arena);
    }
    return finished && !fault;
}

static bool load_chunk(void *context, int x, int z, Chunk *chunk) {
    return read_chunk(context, x, z, chunk, &(bool){false});
}

static bool load_chunk_for_start(void *context, int x, int z, Chunk *chunk) {
    Save *save = context;
    bool past_limit = false, loaded = save->oversized < OVERSIZED_LIMIT && read_chunk(save, x, z, chunk, &past_limit);
    save->oversized += past_limit;
    return loaded;
}

static void read_sizes(Save *save, const Region *region, uint8_t sizes[REGION_CHUNKS]) {
    if (!region_read_sizes(save->store, region, sizes))
        diag_warning(save->diags, "region-damaged", IN_FILE(store_label(save->store, &save->arena, region->path)),
                     "the file ends inside its table of chunks");
}

static Cell *list_chunks(void *context) {
    Save *save = context;
    Cell *chunks = NULL;
    array_each (region, save->layout.regions) {
        uint8_t sizes[REGION_CHUNKS];
        if (region != region_of(save, region->x * REGION_SIDE, region->z * REGION_SIDE))
            continue;
        read_sizes(save, region, sizes);
        for (int i = 0; i < REGION_CHUNKS; i++)
            if (sizes[i])
                arrput(chunks, region_chunk(region, i));
    }
    return chunks;
}

static void close_save(void *context) {
    Save *save = context;
    anvil_free(&save->decoder);
    map_free(&save->region_by_position);
    arrfree(save->layout.regions);
    store_close(save->store);
    arena_free(&save->arena);
    free(save);
}

static Save *create_save(const OpenParams *params, Store *store) {
    Save *save = MEM_NEW(Save);
    *save = (Save){.reader = {"Anvil", list_chunks}, .store = store, .diags = params->diags};
    anvil_init(&save->decoder, params->blocks, (Neighbours){read_neighbour, save});
    return save;
}

static bool has_chunks(Save *save) {
    bool found = false;
    array_each (region, save->layout.regions) {
        uint8_t sizes[REGION_CHUNKS];
        read_sizes(save, region, sizes);
        for (int i = 0; i < REGION_CHUNKS; i++)
            found |= sizes[i] != 0;
    }
    return found;
}

// Where nothing at all can be read, one error takes the place of a warning for each chunk.
static bool find_start(Save *save, const OpenParams *params, ChunkSource *source) {
    Diags *damage = save->diags = diags_create();
    source->load = load_chunk_for_start;
    bool found = start_choose(save->store, &save->layout, params->blocks, source, params->diags) &&
                 save->oversized < OVERSIZED_LIMIT;
    source->load = load_chunk;
    bool usable = found || (has_chunks(save) && diags_count(damage) == 0);
    const Diag *oversized = diags_find(damage, "chunk-too-large");
    save->diags = params->diags;
    if (found)
        diags_add_all(params->diags, damage);
    else if (usable)
        diag_warning(
            params->diags, "world-empty", IN_FILE(params->path),
            "found no finished chunk with blocks in it; chunks that the game is still generating are left out");
    else if (oversized)
        diag_error(params->diags, "world-too-large", oversized->place, "its chunks are too large to read; %s",
                   oversized->message);
    else if (diags_count(damage) == 0)
        diag_error(params->diags, "world-empty", IN_FILE(params->path),
                   "its region files are empty: no chunk is stored");
    else
        diag_error(params->diags, "world-damaged", diags_at(damage, 0)->place, "no blocks can be read; %s",
                   diags_at(damage, 0)->message);
    diags_destroy(damage);
    return usable;
}

static bool finish_opening(Save *save, const OpenParams *params, ChunkSource *out) {
    array_each (region, save->layout.regions) {
        // The game reads r.0.0.mca, not the "r.0.0 (1).mca" beside it.
        const Region *twin = map_get(&save->region_by_position, position_key(region));
        if (!twin || strlen(region->path) < strlen(twin->path))
            map_put(&save->region_by_position, position_key(region), region);
    }
    ChunkSource source = {.context = save, .close = close_save, .dimension = params->dimension};
    bool opened = save->layout.regions && find_start(save, params, &source);
    if (opened)
        *out = source;
    else
        close_save(save);
    return opened;
}

bool save_open_folder(const OpenParams *params, const char *folder, ChunkSource *out) {
    Save *save = create_save(params, store_on_disk());
    // The folders above it tell which save and dimension it belongs to.
    const char *real = os_real_path(&save->arena, folder);
    layout_find(save->store, &save->arena, real ? real : folder, params, &save->layout);
    return finish_opening(save, params, out);
}

bool save_open_zip(const OpenParams *params, Tree *zip, ChunkSource *out) {
    Store *store = store_in_zip(zip, params->path, params->diags);
    Save *save = create_save(params, store);
    layout_find(store, &save->arena, "", params, &save->layout);
    return finish_opening(save, params, out);
}

// For a file that has lost its name: its chunks know where they are.
static bool locate_by_content(Store *store, Region *region) {
    bool found = false;
    for (int i = 0, oversized = 0; i < REGION_CHUNKS && !found && oversized < OVERSIZED_LIMIT; i++) {
        Document document;
        oversized += is_past_limit(region_read_chunk(store, region, i % REGION_SIDE, i / REGION_SIDE, &document));
        const Nbt *level = anvil_level(document.root);
        int x = nbt_int(level, "xPos", INT32_MAX), z = nbt_int(level, "zPos", INT32_MAX);
        found = abs(x) < WORLD_EDGE / 16 && abs(z) < WORLD_EDGE / 16;
        *region = (Region){x >> 5, z >> 5, region->path};
        document_free(&document);
    }
    return found;
}

bool save_open_region_file(const OpenParams *params, ChunkSource *out) {
    Save *save = create_save(params, store_on_disk());
    Region region = {.path = str_copy(&save->arena, str_from(params->path))};
    uint8_t sizes[REGION_CHUNKS];
    bool whole = region_read_sizes(save->store, &region, sizes);
    if (whole && (region_parse_name(str_copy(&save->arena, path_name(region.path)), &region) ||
                  locate_by_content(save->store, &region)))
        arrput(save->layout.regions, region);
    else
        diag_error(params->diags, "world-unrecognised", IN_FILE(params->path),
                   "this is not a Java Edition save, region file or schematic");
    return finish_opening(save, params, out);
}
