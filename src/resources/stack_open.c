// Opens the packs, chooses their overlays and names their files.
#include "resources/stack.h"

#include "base/array.h"
#include "base/path.h"
#include "resources/old_names.h"

enum {
    GAME_PACK_FORMAT = 34, // 1.21.1
    OVERLAY_LIMIT = 128,
};

typedef struct {
    double min, max;
} FormatRange;

// A number, or [major, minor].
static double major_format(const json_t *value) {
    return json_as_number(json_is_array(value) ? json_array_get(value, 0) : value, 0);
}

static FormatRange format_range(const json_t *object, const char *key) {
    const json_t *min = json_object_get(object, "min_format"), *max = json_object_get(object, "max_format");
    const json_t *range = json_object_get(object, key);
    if (json_is_array(range))
        return (FormatRange){major_format(range), major_format(json_array_get(range, 1))};
    if (json_is_object(range))
        return (FormatRange){json_number_or(range, "min_inclusive", 0), json_number_or(range, "max_inclusive", 0)};
    if (!range && min)
        return (FormatRange){major_format(min), major_format(max)};
    double only = major_format(range ? range : json_object_get(object, "pack_format"));
    return (FormatRange){only, only};
}

static void add_file(Stack *stack, const char *name, const char *path) {
    PackFile *file = ARENA_NEW(&stack->arena, PackFile);
    *file = (PackFile){.name = name,
                       .path = path,
                       .pack = (int)arrlen(stack->packs) - 1,
                       .below = map_get(&stack->top_by_name, str_from(name))};
    map_put(&stack->top_by_name, str_from(name), file);
    arrput(stack->files, file);
}

// "<assets>/minecraft/x" is "minecraft:x".
static char *name_of(Arena *arena, const char *path, size_t assets_length) {
    char *name = str_copy(arena, str_from(path + assets_length + 1)), *slash = strchr(name, '/');
    if (slash)
        *slash = ':';
    return name;
}

static bool predates_flattening(const char **paths, size_t assets_length) {
    bool old = false;
    array_each (path, paths) {
        Str name = str_from(*path + assets_length);
        if (str_starts(name, "/minecraft/textures/block/"))
            return false;
        old |= str_starts(name, "/minecraft/textures/blocks/");
    }
    return old;
}

// Returns how many files the folder has.
static size_t add_assets(Stack *stack, const char *assets, const Blocks *blocks) {
    const char **paths = tree_list(arrlast(stack->packs).tree, &stack->arena, assets, stack->diags);
    size_t count = arrlenu(paths), length = strlen(assets);
    bool built_in = arrlen(stack->packs) == 1, old = !built_in && predates_flattening(paths, length);
    // Renamed files go first, so that one saved under the current name hides them.
    for (size_t i = 0; i < count && !built_in; i++) {
        const char *current = current_file_name(&stack->arena, blocks, name_of(&stack->arena, paths[i], length));
        if (current && !(old && str_ends(str_from(current), ".json")))
            add_file(stack, current, paths[i]);
    }
    // Blockstates and models from before 1.13 describe other blocks than today's of the same names.
    for (size_t i = 0; i < count; i++)
        if (!old || !str_ends(str_from(paths[i]), ".json"))
            add_file(stack, name_of(&stack->arena, paths[i], length), paths[i]);
    arrfree(paths);
    return count;
}

static size_t add_overlays(Stack *stack, const Blocks *blocks) {
    if (!tree_has_file(arrlast(stack->packs).tree, "pack.mcmeta"))
        return 0;
    add_file(stack, "pack.mcmeta", "pack.mcmeta");
    const json_t *meta = stack_json(stack, arrlast(stack->files));
    const json_t *entries = json_object_get(json_object_get(meta, "overlays"), "entries");
    // A pack made for a later game is read as the earliest game that it supports would read it.
    double oldest = format_range(json_object_get(meta, "pack"), "supported_formats").min;
    double format = oldest > GAME_PACK_FORMAT ? oldest : GAME_PACK_FORMAT;
    size_t count = 0;
    if (json_array_size(entries) > OVERLAY_LIMIT) {
        stack_warn(stack, arrlast(stack->files), "too-many-overlays", "more than %d overlays; none is used",
                   OVERLAY_LIMIT);
        return 0;
    }
    for (size_t i = 0; i < json_array_size(entries) && count <= TREE_NAME_LIMIT; i++) {
        const json_t *entry = json_array_get(entries, i);
        FormatRange range = format_range(entry, "formats");
        const char *folder = path_normalize(&stack->arena, str_from(json_string_or(entry, "directory", "")));
        if (folder && *folder && range.min <= format && format <= range.max)
            count += add_assets(stack, path_join(&stack->arena, folder, "assets"), blocks);
    }
    return count;
}

static bool add_pack(Stack *stack, const char *path, const Blocks *blocks) {
    static const char *const markers[] = {"pack.mcmeta", "assets", NULL};
    Tree *tree = tree_open(path, markers, stack->diags);
    if (!tree)
        return false;
    arrput(stack->packs, ((StackedPack){str_copy(&stack->arena, str_from(path)), tree}));
    size_t count = add_assets(stack, "assets", blocks);
    count += add_overlays(stack, blocks);
    if (count > TREE_NAME_LIMIT)
        diag_error(stack->diags, "too-many-files", IN_FILE(path), "with its overlays, more than the limit of %d files",
                   TREE_NAME_LIMIT);
    if (diags_find(stack->diags, "too-many-files"))
        return false;
    if (count > 0 || tree_has_file(tree, "pack.mcmeta"))
        return true;
    bool bedrock = tree_has_file(tree, "manifest.json");
    diag_error(stack->diags, "not-a-resource-pack", IN_FILE(path), "%s",
               bedrock ? "this is a Bedrock pack; only Java Edition resource packs can be read"
                       : "not a resource pack or client jar: it has no assets folder");
    return false;
}

bool stack_open(Stack *stack, const ResourceParams *params) {
    *stack = (Stack){.diags = params->diags};
    bool opened = add_pack(stack, path_join(&stack->arena, params->data_folder, "assets/resources"), params->blocks);
    for (size_t i = 0; i < params->pack_count && opened; i++)
        opened = add_pack(stack, params->packs[i], params->blocks);
    return opened;
}
