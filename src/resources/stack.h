// The files of all resource packs under one set of names. Pack 0 is the built-in one; later packs win.
#pragma once

#include "base/json_read.h"
#include "base/map.h"
#include "base/tree.h"
#include "resources/resources.h"

enum { NAME_LIMIT = 512 }; // no longer name is looked up

typedef struct PackFile {
    const char *name; // "minecraft:textures/block/stone.png", with old names made current
    const char *path; // in its pack
    int pack;
    const struct PackFile *below; // the file that this one hides
    bool parsed;
    json_t *json;
    size_t json_memory; // 0 in the built-in pack
} PackFile;

typedef struct {
    const char *path;
    Tree *tree;
} StackedPack;

typedef struct {
    Arena arena;
    StackedPack *packs;
    PackFile **files; // the hidden ones too
    Map top_by_name;
    Diags *diags;
    atomic_size_t json_memory; // kept for users' packs
} Stack;

// The stack must be closed even if this fails.
bool stack_open(Stack *stack, const ResourceParams *params);
void stack_close(Stack *stack);

// The topmost of a name given in parts: ("models/", "block/stone", ".json"). The id may have a namespace.
const PackFile *stack_find(const Stack *stack, const char *folder, Str id, const char *suffix);
// This file or the first below it that is in no pack above `ceiling`.
const PackFile *stack_descend(const PackFile *file, int ceiling);
// The name after the namespace.
Str stack_local_name(const PackFile *file);

// A file that cannot be read costs only itself, so these report warnings.
bool stack_read(const Stack *stack, const PackFile *file, Text *out);
bool stack_decode(const Stack *stack, const PackFile *file, Str bytes, Image *out);
bool stack_image(const Stack *stack, const PackFile *file, Image *out);
// The caller releases it. NULL for a damaged file.
json_t *stack_parse(const Stack *stack, const PackFile *file);
// Parsed once, and owned by the stack. One thread at a time for each file. NULL for a NULL or damaged one.
const json_t *stack_json(const Stack *stack, const PackFile *file);
void stack_warn(const Stack *stack, const PackFile *file, const char *id, const char *format, ...)
    __attribute__((format(PRINTF_STYLE, 4, 5)));

// A texture's _n or _s file, or for MAP_COLOR itself. The built-in maps never go with a user's picture.
const PackFile *stack_map(const Stack *stack, const PackFile *texture, TextureMap map);
// A texture's .mcmeta, unless that was written for a picture which this one hides.
const PackFile *stack_metadata(const Stack *stack, const PackFile *texture);
