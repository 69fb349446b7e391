// Tells from a path's content which reader it needs.
#include "formats/formats.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "formats/layout.h"
#include "formats/save.h"
#include "formats/schematic.h"

static bool open_folder_of(const OpenParams *params, ChunkSource *out) {
    Arena arena = {0};
    bool opened = save_open_folder(params, path_folder(&arena, params->path), out);
    arena_free(&arena);
    return opened;
}

static bool open_schematic(const OpenParams *params, ChunkSource *out) {
    Text content = {0};
    bool opened = os_read_file(params->path, &content, params->diags) && schematic_open(params, &content, out);
    text_free(&content);
    return opened;
}

static bool has_ending(Str name, const char *const *endings) {
    while (*endings && !str_ends_nocase(name, *endings))
        endings++;
    return *endings != NULL;
}

// The first by name, or NULL. A save may hold structures of its own, which do not count.
static const char *schematic_among(const OpenParams *params, const char **paths) {
    static const char *const OF_A_SAVE[] = {".mca", "level.dat", NULL};
    static const char *const OF_A_SCHEMATIC[] = {".schem", ".schematic", ".litematic", ".nbt", NULL};
    const char *first = NULL;
    int count = 0;
    array_each (path, paths) {
        if (has_ending(str_from(*path), OF_A_SAVE))
            return NULL;
        if (has_ending(str_from(*path), OF_A_SCHEMATIC) && count++ == 0)
            first = *path;
    }
    if (count > 1)
        diag_warning(params->diags, "world-ambiguous", IN_FILE(params->path), "this holds %d schematics; opening %s",
                     count, first);
    return first;
}

static bool open_zip(const OpenParams *params, ChunkSource *out) {
    Tree *zip = tree_open(params->path, NULL, params->diags);
    if (!zip)
        return false;
    Arena arena = {0};
    const char **paths = tree_list(zip, &arena, "", NULL), *schematic = schematic_among(params, paths);
    arrfree(paths);
    bool opened;
    if (schematic) {
        Text content = {0};
        OpenParams inner = *params;
        inner.path = path_join(&arena, params->path, schematic);
        opened = tree_read(zip, schematic, &content, params->diags) && schematic_open(&inner, &content, out);
        text_free(&content);
        tree_close(zip);
    } else {
        opened = save_open_zip(params, zip, out);
    }
    arena_free(&arena);
    return opened;
}

static bool open_file(const OpenParams *params, ChunkSource *out) {
    char bytes[32];
    ptrdiff_t count = os_read_range(params->path, 0, bytes, sizeof bytes);
    Str start = {bytes, count > 0 ? count : 0}, name = path_name(params->path);
    // Bedrock's NBT is little-endian: the length of the first name has its low byte first.
    bool bedrock = start.len >= 6 && memcmp(bytes, "\x0a\0\0", 3) == 0 && bytes[4] != 0 && bytes[5] == 0;
    const char *foreign = bedrock ? layout_foreign_format(STR(".mcstructure")) : layout_foreign_format(name);
    if (str_starts(start, "PK"))
        return open_zip(params, out);
    if (str_starts(name, "level.dat"))
        return open_folder_of(params, out);
    if (foreign) {
        layout_refuse(params, foreign);
        return false;
    }
    // A region's table starts with a zero byte, unless the file is hundreds of megabytes long.
    if (count < 0 || str_starts(start, "\x1f\x8b") || str_starts(start, "\x78") || str_starts(start, "\x0a"))
        return open_schematic(params, out);
    return save_open_region_file(params, out);
}

bool formats_open(const char *path, Dimension dimension, Blocks *blocks, Diags *diags, ChunkSource *out) {
    OpenParams params = {path, dimension, blocks, diags};
    FileKind kind = os_file_info(path).kind;
    if (kind == FILE_FOLDER)
        return save_open_folder(&params, path, out);
    if (kind == FILE_REGULAR)
        return open_file(&params, out);
    diag_error(diags, "file-unreadable", IN_FILE(path), "no such file or folder");
    return false;
}

const char *formats_name(const ChunkSource *source) {
    return ((const Reader *)source->context)->format;
}

Cell *formats_list_chunks(const ChunkSource *source) {
    return ((const Reader *)source->context)->list_chunks(source->context);
}
