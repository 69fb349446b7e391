// The ways in which a pack's .properties files are read.
#include "base/array.h"
#include "glsl/preprocess.h"
#include "pack/planner.h"
#include "pack/scan.h"
#include "pack/survey.h"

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

Property *planner_read_properties(Planner *planner, const GlslSource *macros, const char *path, Str text) {
    if (text.len == 0)
        return NULL;
    GlslProperties live = glsl_preprocess_properties(macros, path, text, &planner->arena, planner->diags);
    if (live.too_large) {
        planner_note_status(planner, STATUS_PACK_FAULT);
        return NULL;
    }
    Property *properties = properties_parse(&planner->arena, live.text);
    array_each (property, properties)
        property->line = property->line <= live.line_count ? live.lines[property->line - 1] : 0;
    return without_repeats(properties);
}

Map pack_enabling_names(const Pack *pack) {
    Map names = {0};
    for (Str rest = pack->properties.shaders, line; str_next_line(&rest, &line);) {
        line = str_trim(line);
        if (!str_starts(line, "program.") && !str_starts(line, "#if") && !str_starts(line, "#elif"))
            continue;
        while (line.len > 0) {
            Str word = take_word(&line);
            if (word.len > 0)
                map_put(&names, word, word.ptr);
            else
                line = str_slice(line, 1, line.len);
        }
    }
    return names;
}

bool pack_properties_test(const Pack *pack, const char *option) {
    Map names = pack_enabling_names(pack);
    bool tested = map_get(&names, str_from(option));
    map_free(&names);
    return tested;
}
