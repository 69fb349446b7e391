#include "base/diag.h"

#include "base/array.h"
#include "base/map.h"

#include <pthread.h>
#include <stdlib.h>

struct Diags {
    pthread_mutex_t lock;
    Arena arena;
    const Diag **list;
    Map seen;
};

Diags *diags_create(void) {
    Diags *diags = MEM_NEW(Diags);
    pthread_mutex_init(&diags->lock, NULL);
    return diags;
}

void diags_destroy(Diags *diags) {
    if (!diags)
        return;
    diags_clear(diags);
    pthread_mutex_destroy(&diags->lock);
    free(diags);
}

void diags_clear(Diags *diags) {
    pthread_mutex_lock(&diags->lock);
    arrfree(diags->list);
    map_free(&diags->seen);
    arena_free(&diags->arena);
    pthread_mutex_unlock(&diags->lock);
}

Diag diag_copy(const Diag *diag, Arena *arena) {
    return (Diag){diag->severity,
                  string_copy(arena, diag->id),
                  {string_copy(arena, diag->place.file), diag->place.line},
                  string_copy(arena, diag->message),
                  string_copy(arena, diag->detail)};
}

// The detail is left out, so that a fault in a shared file is told once and not for each program that includes it.
static void describe(const Diag *diag, Text *out) {
    if (diag->place.file && diag->place.line > 0)
        text_printf(out, "%s:%d: ", diag->place.file, diag->place.line);
    else if (diag->place.file)
        text_printf(out, "%s: ", diag->place.file);
    text_printf(out, "%s: %s\n", severity_name(diag->severity), diag->message);
}

void diags_add(Diags *diags, const Diag *diag) {
    Text key = {0};
    describe(diag, &key);
    text_append(&key, str_from(diag->id));
    pthread_mutex_lock(&diags->lock);
    if (!map_get(&diags->seen, text_str(&key))) {
        Arena *arena = &diags->arena;
        Diag *copy = ARENA_NEW(arena, Diag);
        *copy = diag_copy(diag, arena);
        map_put(&diags->seen, (Str){str_copy(arena, text_str(&key)), key.len}, copy);
        arrput(diags->list, copy);
    }
    pthread_mutex_unlock(&diags->lock);
    text_free(&key);
}

void diags_add_all(Diags *diags, Diags *from) {
    for (size_t i = 0; i < diags_count(from); i++)
        diags_add(diags, diags_at(from, i));
}

void diag_report(Diags *diags, Severity severity, const char *id, Place place, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    diags_add(diags, &(Diag){.severity = severity, .id = id, .place = place, .message = text_str(&message).ptr});
    text_free(&message);
}

size_t diags_count(Diags *diags) {
    pthread_mutex_lock(&diags->lock);
    size_t count = arrlenu(diags->list);
    pthread_mutex_unlock(&diags->lock);
    return count;
}

const Diag *diags_at(Diags *diags, size_t index) {
    pthread_mutex_lock(&diags->lock);
    const Diag *diag = diags->list[index];
    pthread_mutex_unlock(&diags->lock);
    return diag;
}

const Diag *diags_find(Diags *diags, const char *id) {
    for (size_t i = 0; i < diags_count(diags); i++)
        if (strcmp(diags_at(diags, i)->id, id) == 0)
            return diags_at(diags, i);
    return NULL;
}

const Diag *diags_first_error(Diags *diags) {
    for (size_t i = 0; i < diags_count(diags); i++)
        if (diags_at(diags, i)->severity == SEVERITY_ERROR)
            return diags_at(diags, i);
    return NULL;
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

void diag_format(const Diag *diag, Text *out) {
    describe(diag, out);
    Str rest = str_from(diag->detail), line;
    while (str_next_line(&rest, &line))
        text_printf(out, "%.*s\n", STR_ARG(line));
}
