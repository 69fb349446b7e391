#include "render/terrain_lists.h"

#include "mesh/sorting.h"

#include <stdlib.h>

typedef struct {
    TerrainLists *lists;
    TerrainStore *store;
    const Culler *culler;
    const ReachedSection **translucent; // stb_ds array of those in view, from near to far
} Lister;

// Neighbouring groups become one run.
static void list_groups(const Lister *lister, const StoredMesh *mesh, Layer layer, unsigned facings) {
    DrawList *list = &lister->lists->draws[TERRAIN_CAMERA][layer];
    const uint32_t *starts = &mesh->layout.starts[layer * FACINGS];
    Span run = {starts[0], 0};
    for (int facing = 0; facing < FACINGS; facing++) {
        uint32_t count = starts[facing + 1] - starts[facing];
        if (facings >> facing & 1 || !count) {
            run.count += count;
        } else {
            store_list_quads(lister->store, list, mesh, run);
            run = (Span){starts[facing + 1], 0};
        }
    }
    store_list_quads(lister->store, list, mesh, run);
}

static void make_order(const Lister *lister, const ReachedSection *reached, Layer layer) {
    StoredMesh *mesh = reached->section->mesh;
    const QuadOrder *order = &mesh->orders[layer];
    const QuadSpot *spots = mesh->spots + layout_start(&mesh->layout, layer);
    uint32_t count = layout_count(&mesh->layout, layer), *numbers = MEM_ARRAY(uint32_t, count);
    if (order->sight_stamp)
        count = sight_pick(&lister->culler->sight, reached->section, reached->place, spots, count, order->back_faces,
                           numbers);
    else
        for (uint32_t i = 0; i < count; i++)
            numbers[i] = i;
    if (layer == LAYER_TRANSLUCENT)
        sort_quads(spots, numbers, count, order->eye);
    store_set_order(lister->store, mesh, layer, numbers, count);
    free(numbers);
}

static bool same_order(const QuadOrder *a, const QuadOrder *b) {
    return a->made == b->made && a->back_faces == b->back_faces && a->sight_stamp == b->sight_stamp &&
           memcmp(&a->eye, &b->eye, sizeof a->eye) == 0;
}

static void list_in_order(const Lister *lister, const ReachedSection *reached, Layer layer) {
    const Culler *culler = lister->culler;
    StoredMesh *mesh = reached->section->mesh;
    Cell eye = cell_at(culler->view.eye), place = reached->place;
    QuadOrder wanted = {
        .made = true,
        .back_faces = culler->view.back_faces[layer],
        .sight_stamp = culler->by_sight[layer] ? reached->section->sight_stamp : 0,
        .eye =
            sorting_eye(&mesh->layout.bounds, (Cell){eye.x - place.x * 16, eye.y - place.y * 16, eye.z - place.z * 16}),
    };
    if (culler->by_sight[layer] && !wanted.sight_stamp)
        return;
    if (!same_order(&mesh->orders[layer], &wanted)) {
        mesh->orders[layer] = wanted;
        make_order(lister, reached, layer);
    }
    store_list_order(lister->store, &lister->lists->draws[TERRAIN_CAMERA][layer], mesh, layer);
}

static void list_for_camera(Lister *lister, const ReachedSection *reached) {
    const StoredMesh *mesh = reached->section->mesh;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!layout_count(&mesh->layout, layer))
            continue;
        if (layer == LAYER_TRANSLUCENT)
            arrput(lister->translucent, reached);
        else if (lister->culler->by_sight[layer])
            list_in_order(lister, reached, layer);
        else
            list_groups(lister, mesh, layer,
                        culler_facings(lister->culler, layer, reached->place, &mesh->layout.bounds));
    }
}

static void list_for_shadow(const Lister *lister, const StoredMesh *mesh) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        store_list_quads(lister->store, &lister->lists->draws[TERRAIN_SHADOW][layer], mesh,
                         (Span){layout_start(&mesh->layout, layer), layout_count(&mesh->layout, layer)});
    lister->lists->shadow_revision += hash_bytes(HASH_START, &mesh->serial, sizeof mesh->serial);
}

// At long distances, waiting for memory would take most of the time.
static void prefetch_after(const KeptSection *kept, ptrdiff_t index) {
    const char *mesh = index + 8 < arrlen(kept) ? (const char *)kept[index + 8].reached->section->mesh : NULL;
    for (size_t offset = 0; mesh && offset < sizeof(StoredMesh); offset += 64)
        __builtin_prefetch(mesh + offset);
}

void lists_build(TerrainLists *lists, TerrainStore *store, const Culler *culler) {
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        draw_list_clear(&lists->draws[i / LAYER_COUNT][i % LAYER_COUNT]);
    lists->shadow_revision = 0;
    Lister lister = {.lists = lists, .store = store, .culler = culler};
    array_each (kept, culler->kept) {
        const StoredMesh *mesh = kept->reached->section->mesh;
        prefetch_after(culler->kept, kept - culler->kept);
        if (mesh && kept->in_pass[TERRAIN_CAMERA])
            list_for_camera(&lister, kept->reached);
        if (mesh && kept->in_pass[TERRAIN_SHADOW])
            list_for_shadow(&lister, mesh);
    }
    while (arrlen(lister.translucent))
        list_in_order(&lister, arrpop(lister.translucent), LAYER_TRANSLUCENT);
    arrfree(lister.translucent);
}

void lists_free(TerrainLists *lists) {
    for (int i = 0; i < TERRAIN_PASS_COUNT * LAYER_COUNT; i++)
        draw_list_free(&lists->draws[i / LAYER_COUNT][i % LAYER_COUNT]);
}
