#include "render/terrain_store.h"

#include "render/quad_indices.h"

#include <stdlib.h>

enum { QUADS_PER_MB = (1 << 20) / sizeof(PackedQuad) };

typedef struct {
    uint32_t first_page, largest_page; // in quads
    uint32_t call_limit;               // quads in a call, and before the first flush
    Layer first_ordered;
} Tuning;

// A GPU wants few calls, so one page grows to hold everything.
static const Tuning GPU = {32 * QUADS_PER_MB, 1024 * QUADS_PER_MB, UINT32_MAX, LAYER_TRANSLUCENT};
// A software driver would stall while it copied a page, takes a millisecond to clear each megabyte of a new one, and
// only starts to rasterise at a flush.
static const Tuning SOFTWARE = {QUADS_PER_MB, QUADS_PER_MB, 4096, LAYER_SOLID};

typedef struct {
    GLuint buffer, vertex_array;
    uint32_t size; // in quads
    SpanList spans;
} Page;

struct TerrainStore {
    const Tuning *tuning;
    Page *pages;          // stb_ds array
    GLuint plain_indices; // for quads in the order that they lie in
    uint32_t plain_quads;
    uint64_t serial;
};

typedef struct DrawCall {
    int page;
    bool ordered;
    int run_count;
    uint32_t quad_count;
} DrawCall;

static GLintptr bytes_of(uint32_t quads) {
    return (GLintptr)(quads * sizeof(PackedQuad));
}

static void describe_vertices(void) {
    for (GLuint location = 0; location < 2; location++) {
        glVertexAttribIPointer(location, 4, GL_INT, sizeof(TerrainVertex), (void *)(location * sizeof(GLint[4])));
        glEnableVertexAttribArray(location);
    }
}

static void grow_page(Page *page, uint32_t size) {
    GLuint old = page->buffer;
    glGenBuffers(1, &page->buffer);
    glBindVertexArray(page->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, page->buffer);
    glBufferData(GL_ARRAY_BUFFER, bytes_of(size), NULL, GL_STATIC_DRAW);
    describe_vertices();
    glBindVertexArray(0);
    if (old) {
        glBindBuffer(GL_COPY_READ_BUFFER, old);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, bytes_of(page->size));
        glDeleteBuffers(1, &old);
    }
    spans_give(&page->spans, (Span){page->size, size - page->size});
    page->size = size;
}

static void make_room(TerrainStore *store, uint32_t quads) {
    if (!store->pages || arrlast(store->pages).size >= store->tuning->largest_page) {
        arrput(store->pages, (Page){0});
        glGenVertexArrays(1, &arrlast(store->pages).vertex_array);
    }
    Page *page = &arrlast(store->pages);
    uint32_t more = page->size ? page->size / 2 : store->tuning->first_page;
    grow_page(page, page->size + (more > quads ? more : quads));
}

static bool find_room(TerrainStore *store, uint32_t quads, StoredMesh *mesh) {
    for (mesh->page = 0; mesh->page < arrlen(store->pages); mesh->page++)
        if (spans_take(&store->pages[mesh->page].spans, quads, &mesh->span))
            return true;
    return false;
}

static void upload(const TerrainStore *store, const StoredMesh *mesh, GLintptr offset, GLsizeiptr size,
                   const void *data) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, store->pages[mesh->page].buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, bytes_of(mesh->span.first) + offset, size, data);
}

// From the start of the mesh's span. With LAYER_COUNT, where the orders end.
static GLintptr order_offset(const TerrainStore *store, const MeshLayout *layout, Layer layer) {
    return bytes_of(layout_total(layout)) +
           index_bytes(layout_start(layout, layer) - layout_start(layout, store->tuning->first_ordered));
}

StoredMesh *store_add(TerrainStore *store, Mesh *mesh) {
    uint32_t total = layout_total(&mesh->layout);
    uint32_t room = (uint32_t)((order_offset(store, &mesh->layout, LAYER_COUNT) + bytes_of(1) - 1) / bytes_of(1));
    StoredMesh *stored = MEM_NEW(StoredMesh);
    stored->layout = mesh->layout;
    stored->spots = mesh->spots;
    mesh->spots = NULL;
    stored->serial = ++store->serial;
    while (!find_room(store, room, stored))
        make_room(store, room);
    if (total > store->plain_quads)
        store->plain_quads = quad_indices_fill(store->plain_indices, total);
    upload(store, stored, 0, bytes_of(total), mesh->quads);
    return stored;
}

void store_remove(TerrainStore *store, StoredMesh *mesh) {
    spans_give(&store->pages[mesh->page].spans, mesh->span);
    free(mesh->spots);
    free(mesh);
}

void store_set_order(TerrainStore *store, StoredMesh *mesh, Layer layer, const uint32_t *numbers, uint32_t count) {
    uint32_t *indices = quad_indices(numbers, count);
    upload(store, mesh, order_offset(store, &mesh->layout, layer), index_bytes(count), indices);
    mesh->orders[layer].count = count;
    free(indices);
}

// `order` is the offset of its indices in the page, or 0 for the plain ones.
static void add_run(const TerrainStore *store, DrawList *list, const StoredMesh *mesh, Span quads, GLintptr order) {
    if (!quads.count)
        return;
    const DrawCall *last = arrlen(list->calls) ? &arrlast(list->calls) : NULL;
    if (!last || last->page != mesh->page || last->quad_count >= store->tuning->call_limit)
        arrput(list->calls, ((DrawCall){.page = mesh->page, .ordered = order != 0}));
    arrlast(list->calls).run_count++;
    arrlast(list->calls).quad_count += quads.count;
    arrput(list->index_counts, (int)(quads.count * QUAD_INDICES));
    arrput(list->base_vertices, (int)((mesh->span.first + quads.first) * 4));
    arrput(list->index_offsets, (const void *)order);
    list->quad_count += quads.count;
}

void store_list_quads(const TerrainStore *store, DrawList *list, const StoredMesh *mesh, Span quads) {
    add_run(store, list, mesh, quads, 0);
}

void store_list_order(const TerrainStore *store, DrawList *list, const StoredMesh *mesh, Layer layer) {
    add_run(store, list, mesh, (Span){layout_start(&mesh->layout, layer), mesh->orders[layer].count},
            bytes_of(mesh->span.first) + order_offset(store, &mesh->layout, layer));
}

void store_draw(const TerrainStore *store, const DrawList *list, GLenum primitive) {
    int first = 0;
    size_t drawn = 0, next_flush = store->tuning->call_limit;
    array_each (call, list->calls) {
        const Page *page = &store->pages[call->page];
        glBindVertexArray(page->vertex_array);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, call->ordered ? page->buffer : store->plain_indices);
        glMultiDrawElementsBaseVertex(primitive, list->index_counts + first, GL_UNSIGNED_INT,
                                      list->index_offsets + first, call->run_count, list->base_vertices + first);
        first += call->run_count;
        drawn += call->quad_count;
        // Ever more seldom: a short run of quads lies in few tiles of the picture, which leaves threads idle.
        if (drawn >= next_flush) {
            glFlush();
            next_flush = 3 * drawn;
        }
    }
    glBindVertexArray(0);
}

void draw_list_clear(DrawList *list) {
    array_clear(list->index_counts);
    array_clear(list->base_vertices);
    array_clear(list->index_offsets);
    array_clear(list->calls);
    list->quad_count = 0;
}

void draw_list_free(DrawList *list) {
    arrfree(list->index_counts);
    arrfree(list->base_vertices);
    arrfree(list->index_offsets);
    arrfree(list->calls);
}

TerrainStore *store_create(bool software) {
    TerrainStore *store = MEM_NEW(TerrainStore);
    store->tuning = software ? &SOFTWARE : &GPU;
    glGenBuffers(1, &store->plain_indices);
    return store;
}

void store_destroy(TerrainStore *store) {
    array_each (page, store->pages) {
        glDeleteVertexArrays(1, &page->vertex_array);
        glDeleteBuffers(1, &page->buffer);
        spans_free(&page->spans);
    }
    arrfree(store->pages);
    glDeleteBuffers(1, &store->plain_indices);
    free(store);
}

void terrain_store_draw_nothing(GLenum primitive) {
    const TerrainVertex corners[3] = {0};
    GLuint vertex_array, buffer;
    glGenVertexArrays(1, &vertex_array);
    glGenBuffers(1, &buffer);
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    describe_vertices();
    glDrawArrays(primitive, 0, COUNT_OF(corners));
    glDeleteBuffers(1, &buffer);
    glDeleteVertexArrays(1, &vertex_array);
}
