// Block names, states and facts. Thread-safe.
#pragma once

#include "base/diag.h"
#include "base/geometry.h"

// One combination of a block's properties. Unknown blocks are numbered as they are met, so a number must never
// decide a picture. A block's states are consecutive.
typedef uint16_t BlockState;
enum { STATE_AIR = 0, STATE_LIMIT = 1 << 16 };

typedef enum { FLUID_NONE, FLUID_WATER, FLUID_LAVA } Fluid;
typedef enum { TINT_NONE, TINT_GRASS, TINT_FOLIAGE, TINT_DRY_FOLIAGE, TINT_WATER, TINT_CONSTANT } Tint;
typedef enum { OFFSET_NONE, OFFSET_XZ, OFFSET_XYZ } Offset;

typedef struct {
    uint32_t tint_rgb;    // 0xRRGGBB, for TINT_CONSTANT
    uint8_t tint;         // Tint
    uint8_t emission;     // 0..15
    uint8_t opacity;      // light lost on entering, 0..15
    uint8_t sealed_faces; // bit per Face that the shape closes to light, as a slab's base does
    uint8_t fluid;        // Fluid; water too for waterlogged blocks and sea plants
    uint8_t fluid_amount; // 1..8, where 8 is a source or a fall
    uint8_t offset;       // Offset: plants stand off-centre
    bool air;             // air, cave_air or void_air
    bool invisible;       // has no model: airs, barriers, bare fluids
    bool opaque_cube;     // hides its neighbours' faces and stops sight
    bool full_cube;       // fills its cell, as glass and leaves do too
    bool hides_own_kind;  // glass, ice: no face between two of the same block
    bool solid;           // stops a walker
} StateFacts;

// Each state of a modded block has a Block of its own, so compare names to tell whether two states are of one kind.
typedef struct {
    const char *name; // with its namespace: "minecraft:oak_stairs"
    BlockState first_state, default_state;
    int state_count;
    bool known; // in the fact table, rather than modded
} Block;

typedef struct {
    const char *name, *value;
} BlockProperty;
enum { BLOCK_PROPERTY_LIMIT = 16 };

// "minecraft:stone", "mod:stone" and "stone" all give "stone".
Str name_without_namespace(Str name);
// Drops only the game's own namespace, so names that differ still do.
Str name_shortened(Str name);

typedef struct Blocks Blocks;

// Reads assets/blocks/ below the data folder. NULL on failure.
Blocks *blocks_load(const char *data_folder, Diags *diags);
void blocks_destroy(Blocks *blocks);

// Indexed by state. The address never changes.
const StateFacts *blocks_facts(const Blocks *blocks);
const Block *blocks_block(const Blocks *blocks, BlockState state);
// The namespace is optional and old names are followed. NULL for a block never met.
const Block *blocks_find(const Blocks *blocks, Str name);
// Reads "name[key=value,...]". Missing properties take their defaults; an unknown block is registered.
BlockState blocks_parse(Blocks *blocks, Str text);

// Sorted by name. Returns the count.
int blocks_properties(const Blocks *blocks, BlockState state, BlockProperty out[BLOCK_PROPERTY_LIMIT]);
// NULL if the block has no such property.
const char *blocks_property(const Blocks *blocks, BlockState state, const char *name);
// The same state if the block lacks the property or the value.
BlockState blocks_with(const Blocks *blocks, BlockState state, const char *name, const char *value);
bool blocks_property_is(const Blocks *blocks, BlockState state, const char *name, const char *value);
// "down", "up", "north" and so on, as properties and their values spell it.
const char *block_side_name(Face face);
// FACE_NONE for any other word.
Face block_side_named(Str name);
// North for a block that faces nowhere.
Face blocks_facing(const Blocks *blocks, BlockState state);
// The namespace is optional: "logs".
bool blocks_has_tag(const Blocks *blocks, BlockState state, Str tag);
// Collision boxes in block units. Returns the count.
int blocks_collision(const Blocks *blocks, BlockState state, const Box **boxes);

// Before 1.13 a block was an id below 4096 and a meta value below 16. An unknown id is registered as "numeric:id_N".
BlockState blocks_from_number(Blocks *blocks, int id, int meta);
// The id that had this name in 1.12 ("tallgrass"), or -1. The namespace is optional.
int blocks_number_named(const Blocks *blocks, Str name);
// All of today's states that were this id and meta, or any meta if that is negative, as an stb_ds array
// that may hold repeats.
BlockState *blocks_states_numbered(const Blocks *blocks, int id, int meta);
