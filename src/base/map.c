#include "base/map.h"

#include <stdlib.h>

// Open addressing, with linear probing.
typedef struct MapSlot {
    uint64_t hash; // 0 for a free slot
    Str key;
    const void *value;
} MapSlot;

static uint64_t key_hash(Str key) {
    return hash_bytes(HASH_START, key.ptr, key.len) | UINT64_C(1) << 63;
}

static MapSlot *find_slot(const Map *map, Str key, uint64_t hash) {
    for (size_t at = hash;; at++) {
        MapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (slot->hash == 0 || (slot->hash == hash && str_equal(slot->key, key)))
            return slot;
    }
}

static void grow(Map *map) {
    Map larger = {.capacity = map->capacity ? 2 * map->capacity : 16};
    larger.slots = MEM_ARRAY(MapSlot, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const MapSlot *slot = &map->slots[i];
        if (slot->value) {
            *find_slot(&larger, slot->key, slot->hash) = *slot;
            larger.used++;
        }
    }
    free(map->slots);
    *map = larger;
}

void *map_get(const Map *map, Str key) {
    return map->capacity ? (void *)find_slot(map, key, key_hash(key))->value : NULL;
}

// Moves up the entries that had to step over the slot, so that no trace of its key stays behind.
static void vacate(Map *map, size_t gap) {
    size_t mask = map->capacity - 1;
    for (size_t at = (gap + 1) & mask; map->slots[at].hash; at = (at + 1) & mask) {
        if (((at - map->slots[at].hash) & mask) >= ((at - gap) & mask)) {
            map->slots[gap] = map->slots[at];
            gap = at;
        }
    }
    map->slots[gap] = (MapSlot){0};
    map->used--;
}

void map_put(Map *map, Str key, const void *value) {
    if (2 * map->used >= map->capacity)
        grow(map);
    uint64_t hash = key_hash(key);
    MapSlot *slot = find_slot(map, key, hash);
    map->used += slot->hash == 0;
    *slot = (MapSlot){hash, key, value};
    if (!value)
        vacate(map, slot - map->slots);
}

void map_free(Map *map) {
    free(map->slots);
    *map = (Map){0};
}
