// The keys of shaders.properties that declare textures, images, storage buffers and buffer sizes.
#include "base/array.h"
#include "base/path.h"
#include "pack/keys.h"
#include "pack/scan.h"

// Of a texture's side, in pixels, and as a share of the screen; of a storage buffer, in bytes.
enum { SIDE_LIMIT = 1 << 16, SCALE_LIMIT = 16 };
#define STORAGE_SIZE_LIMIT (INT64_C(4) << 30)

static bool parse_extent(Str word, bool relative, Extent *extent) {
    int pixels;
    *extent = (Extent){.relative = relative};
    if (relative)
        return parse_float(word, &extent->value) && extent->value > 0 && extent->value <= SCALE_LIMIT;
    if (!parse_int_between(word, 1, SIDE_LIMIT, &pixels))
        return false;
    extent->value = (float)pixels;
    return true;
}

const char *read_buffer_size(const KeyEntry *entry) {
    int buffer = buffer_from_name(entry->subject);
    if (buffer < 0 || buffer >= COLOR_BUFFERS)
        return "a key that ends in the name of a colortex";
    Extent size[2];
    for (int i = 0; i < 2; i++)
        if (!parse_extent(entry->words[i], str_find(entry->words[i], STR(".")) >= 0, &size[i]))
            return "a width and a height, in pixels or, with a decimal point, as shares of the screen";
    entry->planner->plan.buffers[buffer].width = size[0];
    entry->planner->plan.buffers[buffer].height = size[1];
    return NULL;
}

// NULL, with a warning, if the pack lacks the file.
static const char *find_file(const KeyEntry *entry, Str written) {
    Planner *planner = entry->planner;
    const char *path =
        path_normalize(&planner->arena, str_from(arena_printf(&planner->arena, "shaders/%.*s", STR_ARG(written))));
    const char *found = path ? library_find_path(&planner->pack->own, path) : NULL;
    if (!found)
        diag_warning(planner->diags, "texture-missing", entry->place, "the pack has no file '%.*s'", STR_ARG(written));
    else if (strcmp(found, path) != 0)
        diag_warning(planner->diags, "texture-case", entry->place, "'%.*s' is really spelt '%s'", STR_ARG(written),
                     found);
    return found;
}

// <file> <shape> <format> <sides...> <pixel format> <pixel type>
static bool parse_raw(const KeyEntry *entry, TextureKey *key) {
    static const NamedValue SHAPES[] = {{"TEXTURE_1D", SHAPE_1D},
                                        {"TEXTURE_2D", SHAPE_2D},
                                        {"TEXTURE_3D", SHAPE_3D},
                                        {"TEXTURE_RECTANGLE", SHAPE_RECTANGLE},
                                        {0}};
    PlanTexture *texture = &key->texture;
    *texture = (PlanTexture){TEXTURE_RAW, .format = texture_format_find(entry->words[2]), .blur = true, .clamp = true};
    if (!parse_named(entry->words[1], SHAPES, &texture->shape) || !texture->format)
        return false;
    int sides = texture->shape == SHAPE_1D ? 1 : texture->shape == SHAPE_3D ? 3 : 2;
    PixelLayout layout;
    if (entry->word_count != sides + 5 ||
        !pixel_layout_find(entry->words[sides + 3], entry->words[sides + 4], texture->format, &layout))
        return false;
    texture->pixel_format = layout.pixel_format;
    texture->pixel_type = layout.pixel_type;
    key->raw_size = layout.bytes;
    for (int i = 0; i < 3; i++) {
        texture->size[i] = 1;
        if (i < sides && !parse_int_between(entry->words[3 + i], 1, SIDE_LIMIT, &texture->size[i]))
            return false;
        key->raw_size *= texture->size[i];
    }
    return true;
}

static const char *read_texture(const KeyEntry *entry, const char *stage, Str sampler) {
    Planner *planner = entry->planner;
    if (arrlen(planner->texture_keys) == TEXTURE_LIMIT)
        return "at most 1024 textures";
    TextureKey key = {
        stage, str_copy(&planner->arena, sampler), {.shape = SHAPE_2D}, .place = entry->place, .index = UNASSIGNED};
    Str path = entry->words[0];
    bool raw = str_is_nocase(str_slice(entry->words[1], 0, strlen("TEXTURE_")), "TEXTURE_");
    if (entry->word_count == 0 || (raw && !parse_raw(entry, &key)))
        return "an image file, or <file> TEXTURE_<1D|2D|3D|RECTANGLE> <format> <size> <pixel format> <pixel type>";
    if (!raw && entry->word_count > 1 && entry->word_count <= KEY_WORD_LIMIT) { // a name with spaces in it
        Str last = entry->words[entry->word_count - 1];
        path.len = last.ptr + last.len - path.ptr;
    }
    if (!raw && str_find(path, STR(":")) >= 0)
        key.texture.origin = TEXTURE_RESOURCE;
    key.texture.path =
        key.texture.origin == TEXTURE_RESOURCE ? str_copy(&planner->arena, path) : find_file(entry, path);
    if (key.texture.path)
        arrput(planner->texture_keys, key);
    return NULL;
}

const char *read_noise_texture(const KeyEntry *entry) {
    return read_texture(entry, NULL, STR("noisetex"));
}

const char *read_custom_texture(const KeyEntry *entry) {
    return read_texture(entry, NULL, entry->subject);
}

// A number after the sampler only keeps two keys apart.
const char *read_stage_texture(const KeyEntry *entry) {
    Str stage, sampler, number;
    str_cut(entry->subject, '.', &stage, &sampler);
    str_cut(sampler, '.', &sampler, &number);
    for (Family family = 0; family < FAMILY_COUNT && sampler.len > 0; family++)
        if (str_is(stage, family_info(family)->texture_stage))
            return read_texture(entry, family_info(family)->texture_stage, sampler);
    return "texture.<stage>.<sampler>, where the stage is setup, begin, gbuffers, shadowcomp, prepare, deferred or "
           "composite";
}

// <sampler> <pixel format> <format> <pixel type> <clear> <relative> <sides...>
const char *read_image(const KeyEntry *entry) {
    Planner *planner = entry->planner;
    if (arrlen(planner->image_keys) == IMAGE_LIMIT)
        return "at most 16 images";
    int sides = entry->word_count - 6;
    PlanImage image = {entry->subject.ptr, texture_format_find(entry->words[2]),
                       .size = {{false, 1}, {false, 1}, {false, 1}}};
    bool relative = false;
    bool valid = image.format && parse_bool(entry->words[4], &image.clear) && parse_bool(entry->words[5], &relative) &&
                 sides >= 1 + relative && sides <= 3;
    sides = relative ? 2 : sides;
    for (int i = 0; valid && i < sides; i++)
        valid = parse_extent(entry->words[6 + i], relative, &image.size[i]);
    if (!valid)
        return "<sampler> <pixel format> <format> <pixel type> <clear> <relative> and one to three sides";
    image.shape = sides == 1 ? SHAPE_1D : sides == 2 ? SHAPE_2D : SHAPE_3D;
    arrput(planner->image_keys, ((ImageKey){image, str_copy(&planner->arena, entry->words[0]), UNASSIGNED}));
    return NULL;
}

static bool parse_storage_scale(const KeyEntry *entry, PlanStorage *storage) {
    if (!parse_bool(entry->words[1], &storage->relative))
        return false;
    for (int i = 0; storage->relative && i < 2; i++) {
        Extent extent;
        if (!parse_extent(entry->words[2 + i], true, &extent))
            return false;
        storage->scale[i] = extent.value;
    }
    return true;
}

// <bytes> [<file>], or <bytes> <relative> <scale> <scale>
const char *read_storage(const KeyEntry *entry) {
    Planner *planner = entry->planner;
    PlanStorage storage = {.scale = {1, 1}};
    int64_t size;
    if (!parse_int_between(entry->subject, 0, STORAGE_LIMIT - 1, &storage.index))
        return "a key that ends in an index from 0 to 15";
    if (!str_to_int(entry->words[0], &size) || size > STORAGE_SIZE_LIMIT ||
        (entry->word_count > 2 && !parse_storage_scale(entry, &storage)))
        return "a size of at most 4 GiB in bytes, then optionally a file, or true and two shares of the screen";
    if (size < 1 ||
        !planner_has_feature(planner, STR("SSBO"))) // a program that needs it is refused when it is rewritten
        return NULL;
    storage.size = size;
    const char *file = entry->word_count == 2 ? find_file(entry, entry->words[1]) : NULL;
    if (file)
        storage.initial = str_slice(library_read(&planner->pack->own, file, &planner->arena, planner->diags), 0, size);
    arrput(planner->plan.storage, storage);
    return NULL;
}
