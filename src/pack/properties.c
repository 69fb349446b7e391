// The two ways in which a pack's .properties files are read.
#include "base/array.h"
#include "glsl/preprocess.h"
#include "pack/contents.h"

#include <ctype.h>

// As in Java's ordered table, a repeated key keeps its first position and takes its last value.
static Property *without_repeats(Property *properties) {
    Map first_by_key = {0};
    size_t kept = 0;
    array_each (property, properties) {
        Property *slot = map_get(&first_by_key, str_from(property->key));
        if (!slot) {
            slot = &properties[kept++];
            map_put(&first_by_key, str_from(property->key), slot);
        }
        *slot = *property;
    }
    map_free(&first_by_key);
    arrsetlen(properties, kept);
    return properties;
}

Property *properties_parse_unconditioned(Arena *arena, Str text) {
    Text joined = {0};
    bool continued = false;
    for (Str rest = str_without_bom(text), line; str_next_line(&rest, &line);) {
        line = str_trim(line);
        if (str_starts(line, "#"))
            line = continued ? STR("\\") : STR("");
        continued = str_ends(line, "\\");
        text_append(&joined, line);
        text_append_char(&joined, '\n');
    }
    Property *properties = properties_parse(arena, text_str(&joined));
    text_free(&joined);
    return without_repeats(properties);
}

// Whether a line reads as a key and an equals sign. Words of lists and expressions rarely do, and never with a dot.
static bool starts_entry(Str line, bool after_gap) {
    Str key, value;
    if (!str_cut(line, '=', &key, &value) || str_starts(value, "=") || key.len == 0 ||
        !islower((unsigned char)key.ptr[0]))
        return false;
    key = str_trim(key);
    for (size_t i = 0; i < key.len; i++)
        if (!isalnum((unsigned char)key.ptr[i]) && !strchr("._-/", key.ptr[i]))
            return false;
    return after_gap || str_find(key, STR(".")) >= 0;
}

// Iris forgives a backslash on the last line of a list, or before an #else. Left in, it would swallow the next key.
static Text without_stray_backslashes(GlslProperties live) {
    Text text = {0};
    Str rest = live.text, line;
    for (int index = 0; index < live.line_count && str_next_line(&rest, &line); index++) {
        if (str_ends(text_str(&text), "\\\n") && starts_entry(line, live.lines[index] > live.lines[index - 1] + 1))
            text.ptr[text.len - 2] = ' ';
        text_append(&text, line);
        text_append_char(&text, '\n');
    }
    return text;
}

Property *properties_preprocess(const GlslSource *macros, const char *path, Str text, Arena *arena, Diags *diags) {
    if (text.len == 0)
        return NULL;
    GlslProperties live = glsl_preprocess_properties(macros, path, text, arena, diags);
    Text mended = without_stray_backslashes(live);
    Property *properties = properties_parse(arena, text_str(&mended));
    text_free(&mended);
    array_each (property, properties)
        property->line = property->line <= live.line_count ? live.lines[property->line - 1] : 0;
    return without_repeats(properties);
}
