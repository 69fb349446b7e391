// Finds and reads the files of an open stack.
#include "resources/stack.h"

#include "base/array.h"
#include "base/os.h"
#include "resources/old_names.h"
#include "resources/validate.h"

#include <stdio.h>

enum { KEPT_JSON_LIMIT = 512 << 20 };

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
    if (!validate_json(json, file->path, faults)) {
        json_decref(json);
        json = NULL;
    }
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
