#include "resources/atlas_sources.h"

#include "base/array.h"
#include "resources/mipmap.h"
#include "resources/model.h"
#include "resources/wildcard.h"

enum {
    FOLDER_SOURCE_LIMIT = 1024, // each is a search through all files
    ALIAS_LIMIT = 1 << 18,
};

static const PackFile *find_texture(const BlockAtlas *atlas, Str id) {
    const PackFile *aliased = map_get(&atlas->file_by_alias, name_shortened(id));
    return aliased ? aliased : stack_find(atlas->stack, "textures/", id, ".png");
}

const AtlasSprite *atlas_find(const BlockAtlas *atlas, Str id) {
    const PackFile *file = find_texture(atlas, id);
    return file ? map_get(&atlas->sprite_by_name, str_from(file->name)) : NULL;
}

static AtlasSprite *add_sprite(BlockAtlas *atlas, const PackFile *file) {
    AtlasSprite *sprite = ARENA_NEW(&atlas->arena, AtlasSprite);
    *sprite = (AtlasSprite){file, .width = SPRITE_GRID, .height = SPRITE_GRID};
    arrput(atlas->sprites, sprite);
    return sprite;
}

static void add_texture(BlockAtlas *atlas, const PackFile *file) {
    if (!file || map_get(&atlas->sprite_by_name, str_from(file->name)))
        return;
    const PackFile *top = map_get(&atlas->stack->top_by_name, str_from(file->name));
    map_put(&atlas->sprite_by_name, str_from(file->name), add_sprite(atlas, top));
}

static void add_alias(BlockAtlas *atlas, const char *id, const PackFile *file) {
    if (file)
        map_put(&atlas->file_by_alias, name_shortened(str_from(id)), file);
}

static void add_folder_aliases(BlockAtlas *atlas, const json_t *source) {
    const char *folder = model_name(json_object_get(source, "source"));
    const char *prefix = model_name(json_object_get(source, "prefix"));
    const char *pattern = arena_printf(&atlas->arena, "textures/%s/*.png", folder);
    if (strcmp(prefix, arena_printf(&atlas->arena, "%s/", folder)) == 0)
        return;
    array_each (file, atlas->stack->files) {
        Str local = stack_local_name(*file), stem;
        if (!wildcard_match(pattern, local, &stem) || ++atlas->alias_count > ALIAS_LIMIT)
            continue;
        int space_length = (int)(local.ptr - (*file)->name);
        add_alias(atlas, arena_printf(&atlas->arena, "%.*s%s%.*s", space_length, (*file)->name, prefix, STR_ARG(stem)),
                  *file);
    }
}

// Lower packs first, so that higher ones win.
static void add_aliases(BlockAtlas *atlas, const PackFile *list) {
    if (!list)
        return;
    add_aliases(atlas, list->below);
    const json_t *sources = json_object_get(stack_json(atlas->stack, list), "sources");
    for (size_t i = 0; i < json_array_size(sources); i++) {
        const json_t *source = json_array_get(sources, i);
        Str type = str_from(json_string_or(source, "type", ""));
        const char *sprite = json_string_or(source, "sprite", NULL);
        Str resource = str_from(json_string_or(source, "resource", ""));
        if (str_ends(type, "single") && sprite)
            add_alias(atlas, sprite, stack_find(atlas->stack, "textures/", resource, ".png"));
        else if (str_ends(type, "directory") && ++atlas->folder_count <= FOLDER_SOURCE_LIMIT)
            add_folder_aliases(atlas, source);
    }
    if (atlas->folder_count > FOLDER_SOURCE_LIMIT || atlas->alias_count > ALIAS_LIMIT)
        stack_warn(atlas->stack, list, "too-many-atlas-sources",
                   "only the first %d directories of all packs, and %d textures in them, are used", FOLDER_SOURCE_LIMIT,
                   ALIAS_LIMIT);
}

typedef struct {
    const BlockAtlas *atlas;
    const PackFile *file;
    const PackFile **textures;
} ModelScan;

// The model is not kept: a world uses few of those in a large pack.
static void scan_model(void *context, size_t index) {
    ModelScan *scan = (ModelScan *)context + index;
    const char *variable;
    json_t *model = stack_parse(scan->atlas->stack, scan->file), *textures = json_object_get(model, "textures"), *entry;
    json_object_foreach(textures, variable, entry) {
        arrput(scan->textures, find_texture(scan->atlas, str_from(model_texture_id(entry))));
    }
    json_decref(model);
}

static bool is_users_block_model(const PackFile *file) {
    Str stem;
    return file && wildcard_match("models/*.json", stack_local_name(file), &stem) && !str_starts(stem, "item/") &&
           file->pack > 0;
}

static void add_model_textures(BlockAtlas *atlas) {
    ModelScan *scans = NULL;
    array_each (file, atlas->stack->files)
        if (is_users_block_model(*file))
            arrput(scans, ((ModelScan){atlas, *file, NULL}));
    jobs_for(atlas->jobs, arrlenu(scans), scan_model, scans);
    array_each (scan, scans) {
        array_each (texture, scan->textures)
            add_texture(atlas, *texture);
        arrfree(scan->textures);
    }
    arrfree(scans);
}

void atlas_gather(BlockAtlas *atlas) {
    atlas->placeholder = add_sprite(atlas, NULL);
    add_aliases(atlas, stack_find(atlas->stack, "atlases/", STR("blocks"), ".json"));
    array_each (file, atlas->stack->files) {
        Str stem;
        if (wildcard_match("textures/block/*.png", stack_local_name(*file), &stem) && !str_ends(stem, "_n") &&
            !str_ends(stem, "_s"))
            add_texture(atlas, *file);
    }
    add_model_textures(atlas);
}
