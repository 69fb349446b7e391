#include "base/path.h"

static bool is_absolute(const char *path) {
    return path[0] == '/' || (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (!folder || !*folder || is_absolute(name))
        return str_copy(arena, str_from(name));
    size_t start = strlen(folder) - str_ends(str_from(folder), "/"), length = strlen(name);
    char *path = memcpy(arena_alloc(arena, start + length + 2, 1), folder, start);
    path[start] = '/';
    memcpy(path + start + 1, name, length + 1);
    return path;
}

Str path_name(const char *path) {
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && path[start - 1] != '/')
        start--;
    return (Str){path + start, end - start};
}

const char *path_folder(Arena *arena, const char *path) {
    size_t end = path_name(path).ptr - path;
    while (end > 1 && path[end - 1] == '/')
        end--;
    if (end == 0)
        return path[0] == '/' ? "/" : ".";
    return str_copy(arena, (Str){path, end});
}

char *path_forward_slashes(Arena *arena, Str path) {
    char *copy = str_copy(arena, path);
    for (char *slash = copy; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return copy;
}

static const char *normalize(Arena *arena, Str path, bool stop_at_start) {
    char *result = path_forward_slashes(arena, path);
    // The result never outruns the parts still to be read, so it is built in place.
    size_t length = 0;
    for (Str rest = str_from(result), part; str_next_field(&rest, '/', &part);) {
        if (str_is(part, "..")) {
            if (length == 0 && !stop_at_start)
                return NULL;
            while (length > 0 && result[--length] != '/') {
            }
        } else if (part.len > 0 && !str_is(part, ".")) {
            if (length > 0)
                result[length++] = '/';
            memmove(result + length, part.ptr, part.len);
            length += part.len;
        }
    }
    result[length] = '\0';
    return result;
}

const char *path_normalize(Arena *arena, Str path) {
    return normalize(arena, path, false);
}

const char *path_confine(Arena *arena, Str path) {
    return normalize(arena, path, true);
}
