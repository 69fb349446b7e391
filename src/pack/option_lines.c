// Finds the lines that define options, and edits them. As in the game, #if and block comments are not looked at.
#include "base/array.h"
#include "pack/contents.h"
#include "pack/scan.h"
#include "pack/vocabulary.h"

typedef struct {
    Str name, value;
    bool is_switch, comments_out;
    Str span;    // see OptionSite
    Str comment; // after the slashes
    SourceFile *file;
    int line;
} Definition;

// False if something other than a line comment follows.
static bool read_comment(Str rest, Definition *definition) {
    rest = str_trim(rest);
    if (rest.len > 0 && !str_starts(rest, "//"))
        return false;
    while (str_strip_prefix(&rest, "/"))
        continue;
    definition->comment = str_trim(rest);
    return true;
}

static bool cut_list(Str comment, Str *before, Str *list, Str *after) {
    return str_cut(comment, '[', before, after) && str_cut(*after, ']', list, after);
}

static bool read_value(Str value, Str rest, Definition *definition) {
    Str before, list, after;
    double number;
    definition->value = definition->span = value;
    return value.len > 0 && (word_length(value) == value.len || parse_float_literal(value, &number)) &&
           read_comment(rest, definition) && cut_list(definition->comment, &before, &list, &after);
}

static bool read_define(Str line, Definition *definition) {
    Str rest = line;
    bool off = str_starts(rest, "//");
    while (off && str_strip_prefix(&rest, "/"))
        continue;
    rest = str_trim(rest);
    definition->span = (Str){line.ptr, rest.ptr - line.ptr};
    if (!str_strip_prefix(&rest, "#define") || word_length(rest) > 0)
        return false;
    definition->name = take_word(&rest);
    if (read_comment(rest, definition)) {
        definition->is_switch = definition->comments_out = true;
        definition->value = off ? STR("false") : STR("true");
        return definition->name.len > 0;
    }
    Str value, comment;
    str_cut(rest, '/', &value, &comment);
    return !off && definition->name.len > 0 &&
           read_value(str_trim(value), str_slice(rest, value.len, rest.len), definition);
}

static bool read_const(Str line, Definition *definition) {
    ConstLine parsed;
    if (!parse_const_line(line, &parsed) || !directive_may_be_option(parsed.name))
        return false;
    definition->name = parsed.name;
    if (!str_is(parsed.type, "bool"))
        return read_value(parsed.value, parsed.after, definition);
    definition->is_switch = true;
    definition->value = definition->span = parsed.value;
    return (str_is(parsed.value, "true") || str_is(parsed.value, "false")) && read_comment(parsed.after, definition);
}

static void scan_file(SourceFile *file, Definition **definitions, Map *tested_names) {
    Str rest = str_without_bom(text_str(&file->text)), line;
    for (int number = 1; str_next_line(&rest, &line); number++) {
        line = str_trim(line);
        if (line.len == 0 || (line.ptr[0] != '#' && line.ptr[0] != '/' && line.ptr[0] != 'c'))
            continue;
        Definition definition = {.file = file, .line = number};
        if (str_strip_prefix(&line, "#ifdef") || str_strip_prefix(&line, "#ifndef")) {
            Str name = take_word(&line);
            if (name.len > 0 && read_comment(line, &definition))
                map_put(tested_names, name, file);
        } else if (line.ptr[0] == 'c' ? read_const(line, &definition) : read_define(line, &definition)) {
            arrput(*definitions, definition);
        }
    }
}

static Option make_option(Arena *arena, const Definition *definition) {
    Option option = {.name = str_copy(arena, definition->name),
                     .kind = definition->is_switch ? OPTION_SWITCH : OPTION_VALUE,
                     .default_value = str_copy(arena, definition->value)};
    Str before = definition->comment, list = STR("false true"), after = STR("");
    if (!definition->is_switch)
        cut_list(definition->comment, &before, &list, &after);
    Str comment = str_from(arena_printf(arena, "%.*s %.*s", STR_ARG(str_trim(before)), STR_ARG(str_trim(after))));
    option.comment = str_copy(arena, str_trim(comment));
    bool lists_default = false;
    for (Str value; str_next_word(&list, &value);) {
        arrput(option.values, str_copy(arena, value));
        lists_default |= str_equal(value, definition->value);
    }
    if (!lists_default)
        arrput(option.values, option.default_value);
    return option;
}

// Maps each option's name to its first definition. Two different defaults, in files that Iris reads, rule a name out.
static Map settle_names(Pack *pack, const Definition *definitions, const Map *tested_names) {
    Map first_by_name = {0};
    array_each (definition, definitions) {
        const Definition *first = map_get(&first_by_name, definition->name);
        if (definition->is_switch && !map_get(tested_names, definition->name))
            continue;
        if (first && definition->file->index >= pack->iris_file_count)
            continue;
        if (!first || (first->is_switch && !definition->is_switch)) {
            map_put(&first_by_name, definition->name, definition);
        } else if (first->is_switch == definition->is_switch && !str_equal(first->value, definition->value)) {
            Place place = {definition->file->path, definition->line};
            map_put(&pack->ambiguous_options, definition->name, arena_copy(&pack->arena, &place, sizeof place));
        }
    }
    return first_by_name;
}

static void add_site(Pack *pack, const Definition *definition) {
    Option *option = map_get(&pack->option_by_name, definition->name);
    if (!option || (option->kind == OPTION_SWITCH) != definition->is_switch)
        return;
    SourceFile *file = definition->file;
    arrput(option->places, ((Place){file->path, definition->line}));
    size_t offset = definition->span.ptr - file->text.ptr;
    arrput(file->sites, ((OptionSite){option->index, offset, definition->span.len, definition->comments_out}));
}

bool pack_discover_options(Pack *pack, Diags *diags) {
    Definition *definitions = NULL;
    Map tested_names = {0};
    array_each (file, pack->own.files)
        scan_file(*file, &definitions, &tested_names);
    Map first_by_name = settle_names(pack, definitions, &tested_names);
    array_each (definition, definitions) {
        if (map_get(&first_by_name, definition->name) == definition &&
            !map_get(&pack->ambiguous_options, definition->name)) {
            Option option = make_option(&pack->arena, definition);
            option.index = arrlenu(pack->options);
            arrput(pack->options, option);
        }
    }
    array_each (option, pack->options)
        map_put(&pack->option_by_name, str_from(option->name), option);
    array_each (definition, definitions)
        add_site(pack, definition);
    map_free(&first_by_name);
    map_free(&tested_names);
    arrfree(definitions);
    if (arrlen(pack->options) > OPTION_LIMIT)
        diag_error(diags, "pack-too-large", IN_FILE(pack->path), "it has more than %d options", OPTION_LIMIT);
    return arrlen(pack->options) <= OPTION_LIMIT;
}

bool source_with_options(const Pack *pack, const SourceFile *file, const OptionValues *values, Text *out) {
    Str text = text_str(&file->text);
    size_t copied = 0;
    bool changed = false;
    array_each (site, file->sites) {
        const char *value = values->values[site->option];
        if (strcmp(value, pack->options[site->option].default_value) == 0)
            continue;
        if (site->comments_out)
            value = strcmp(value, "true") == 0 ? "" : "//";
        text_append(out, str_slice(text, copied, site->offset));
        text_append(out, str_from(value));
        copied = site->offset + site->length;
        changed = true;
    }
    if (changed)
        text_append(out, str_slice(text, copied, text.len));
    return changed;
}
