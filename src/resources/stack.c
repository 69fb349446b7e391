#include "resources/stack.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "resources/old_names.h"

#include <stdio.h>

enum {
    GAME_PACK_FORMAT = 34, // 1.21.1
    OVERLAY_LIMIT = 128,
    KEPT_JSON_LIMIT = 512 << 20,
};

typedef struct {
    double min, max;
} FormatRange;

// A number, or [major, minor].
static double major_format(const json_t *value) {
    return json_number_value(json_is_array(value) ? json_array_get(value, 0) : value);
}

static FormatRange format_range(const json_t *object, const char *key) {
    const json_t *min = json_object_get(object, "min_format"), *max = json_object_get(object, "max_format");
    const json_t *range = json_object_get(object, key);
    if (json_is_array(range))
        return (FormatRange){json_number_value(json_array_get(range, 0)), json_number_value(json_array_get(range, 1))};
    if (json_is_object(range))
        return (FormatRange){json_number_or(range, "min_inclusive", 0), json_number_or(range, "max_inclusive", 0)};
    if (!range && min)
        return (FormatRange){major_format(min), major_format(max)};
    double only = json_number_value(range ? range : json_object_get(object, "pack_format"));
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

void stack_close(Stack *stack) {
    array_each (file, stack->files)
        json_decref((*file)->json);
    array_each (pack, stack->packs)
        tree_close(pack->tree);
    arrfree(stack->files);
    arrfree(stack->packs);
    map_free(&stack->top_by_name);
    arena_free(&stack->arena);
}

const PackFile *stack_find(const Stack *stack, const char *folder, Str id, const char *suffix) {
    Str space, local;
    if (!str_cut(id, ':', &space, &local)) {
        space = STR("minecraft");
        local = id;
    }
    char name[NAME_LIMIT];
    int length = snprintf(name, sizeof name, "%.*s:%s%.*s%s", STR_ARG(space), folder, STR_ARG(local), suffix);
    if (length >= NAME_LIMIT)
        return NULL;
    const PackFile *file = map_get(&stack->top_by_name, str_from(name));
    const char *current = file ? NULL : current_block_id(id);
    return current ? stack_find(stack, folder, str_from(current), suffix) : file;
}

const PackFile *stack_descend(const PackFile *file, int ceiling) {
    while (file && file->pack > ceiling)
        file = file->below;
    return file;
}

Str stack_local_name(const PackFile *file) {
    return name_without_namespace(str_from(file->name));
}

static void warn_at_line(const Stack *stack, const PackFile *file, const char *id, int line, const char *message) {
    Text path = {0};
    text_printf(&path, "%s/%s", stack->packs[file->pack].path, file->path);
    diag_warning(stack->diags, id, ((Place){path.ptr, line}), "%s", message);
    text_free(&path);
}

void stack_warn(const Stack *stack, const PackFile *file, const char *id, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    warn_at_line(stack, file, id, 0, message.ptr);
    text_free(&message);
}

// Passes the faults on as warnings that name the pack, and destroys the list.
static void forgive(const Stack *stack, const PackFile *file, Diags *faults) {
    for (size_t i = 0; i < diags_count(faults); i++) {
        const Diag *fault = diags_at(faults, i);
        warn_at_line(stack, file, fault->id, fault->place.line, fault->message);
    }
    diags_destroy(faults);
}

bool stack_read(const Stack *stack, const PackFile *file, Text *out) {
    Diags *faults = diags_create();
    size_t limit = str_ends(str_from(file->name), ".png") ? FILE_SIZE_LIMIT : JSON_SIZE_LIMIT;
    bool read = tree_read_listed(stack->packs[file->pack].tree, file->path, limit, out, faults);
    forgive(stack, file, faults);
    return read;
}

bool stack_decode(const Stack *stack, const PackFile *file, Str bytes, Image *out) {
    Diags *faults = diags_create();
    bool decoded = image_decode(bytes, file->path, out, faults);
    forgive(stack, file, faults);
    return decoded;
}

bool stack_image(const Stack *stack, const PackFile *file, Image *out) {
    Text bytes = {0};
    bool decoded = stack_read(stack, file, &bytes) && stack_decode(stack, file, text_str(&bytes), out);
    text_free(&bytes);
    return decoded;
}

static bool find_room(Stack *stack, PackFile *file, Str json) {
    size_t needed = file->json_memory = file->pack > 0 ? json_memory_needed(json) : 0;
    if (needed == 0 || needed > JSON_MEMORY_LIMIT ||
        atomic_fetch_add(&stack->json_memory, needed) + needed <= KEPT_JSON_LIMIT)
        return true;
    stack_warn(stack, file, "too-much-json", "the models and blockstates in use are past the limit of %d MiB",
               KEPT_JSON_LIMIT >> 20);
    return false;
}

static json_t *parse(const Stack *stack, const PackFile *file, Str text) {
    Diags *faults = diags_create();
    json_t *json = json_read(text, file->path, faults);
    forgive(stack, file, faults);
    return json;
}

json_t *stack_parse(const Stack *stack, const PackFile *file) {
    Text text = {0};
    json_t *json = stack_read(stack, file, &text) ? parse(stack, file, text_str(&text)) : NULL;
    text_free(&text);
    return json;
}

const json_t *stack_json(const Stack *stack, const PackFile *file) {
    if (!file || file->parsed)
        return file ? file->json : NULL;
    PackFile *cache = (PackFile *)file;
    cache->parsed = true;
    Text text = {0};
    if (stack_read(stack, file, &text) && find_room((Stack *)stack, cache, text_str(&text)))
        cache->json = parse(stack, file, text_str(&text));
    text_free(&text);
    return file->json;
}

const PackFile *stack_map(const Stack *stack, const PackFile *texture, TextureMap map) {
    if (map == MAP_COLOR)
        return texture;
    Str stem = str_from(texture->name);
    str_strip_suffix(&stem, ".png");
    const PackFile *file = stack_find(stack, "", stem, map == MAP_NORMAL ? "_n.png" : "_s.png");
    return file && (file->pack > 0 || texture->pack == 0) ? file : NULL;
}

const PackFile *stack_metadata(const Stack *stack, const PackFile *texture) {
    const PackFile *file = stack_find(stack, "", str_from(texture->name), ".mcmeta");
    return file && file->pack >= texture->pack ? file : NULL;
}
