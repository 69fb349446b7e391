// Reads the files of a pack's custom textures.
#include "base/array.h"
#include "base/json_read.h"
#include "pack/planner.h"

typedef struct {
    const TextureKey *key;
    PlanTexture *texture;
    const Library *library;
    Diags *diags;
} Load;

static void read_mcmeta(const Load *load) {
    Arena arena = {0};
    const char *path = arena_printf(&arena, "%s.mcmeta", load->texture->path);
    Str text = library_read(load->library, path, &arena, load->diags);
    json_t *root = text.len > 0 ? json_read(text, path, load->diags) : NULL;
    load->texture->blur = json_bool_or(json_object_get(root, "texture"), "blur", load->texture->blur);
    load->texture->clamp = json_bool_or(json_object_get(root, "texture"), "clamp", load->texture->clamp);
    json_decref(root);
    arena_free(&arena);
}

static void load_texture(void *context, size_t index) {
    const Load *load = (const Load *)context + index;
    PlanTexture *texture = load->texture;
    Text bytes = {0};
    read_mcmeta(load);
    if (!tree_read(load->library->tree, texture->path, &bytes, load->diags))
        return;
    if (texture->origin == TEXTURE_IMAGE) {
        image_decode(text_str(&bytes), texture->path, &texture->image, load->diags);
        text_free(&bytes);
        return;
    }
    texture->raw = (Str){bytes.ptr, bytes.len}; // the plan now owns them
    if (bytes.len < load->key->raw_size)
        diag_error(load->diags, "texture-too-short", load->key->place,
                   "%s has %zu bytes, and its size and format need %zu", texture->path, bytes.len, load->key->raw_size);
}

void planner_load_textures(Planner *planner) {
    Load *loads = NULL;
    array_each (key, planner->texture_keys)
        if (key->index != UNASSIGNED && key->texture.origin != TEXTURE_RESOURCE)
            arrput(loads, ((Load){key, &planner->plan.textures[key->index], &planner->pack->own, diags_create()}));
    jobs_for(planner->jobs, arrlenu(loads), load_texture, loads);
    array_each (load, loads) {
        if (diags_first_error(load->diags))
            planner_note_status(planner, STATUS_PACK_FAULT);
        diags_add_all(planner->diags, load->diags);
        diags_destroy(load->diags);
    }
    arrfree(loads);
}
