// A pack's numbers for blocks, items and entities. Thread-safe. Unmapped things are -1.
#pragma once

#include "base/properties.h"
#include "block/block.h"

typedef struct IdMaps IdMaps;

// The entries of the three files, as stb_ds arrays.
typedef struct {
    const Property *blocks, *items, *entities;
} IdFiles;

// The entries' strings must outlive the result. Faults are lints.
IdMaps *ids_create(IdFiles files, Diags *diags);
void ids_destroy(IdMaps *ids);
// The block.properties of a pack that has none: the numbers that blocks had before Minecraft 1.13.
Str ids_legacy_blocks(Arena *arena);

int32_t ids_block(const IdMaps *ids, const Blocks *blocks, BlockState state);
// The Layer that block.properties moves a block to, or -1.
int ids_block_layer(const IdMaps *ids, const Blocks *blocks, BlockState state);
// Equal for two packs that give every block the same id and layer.
uint64_t ids_block_hash(const IdMaps *ids);
// The namespace is optional.
int32_t ids_item(const IdMaps *ids, Str name);
int32_t ids_entity(const IdMaps *ids, Str name);
