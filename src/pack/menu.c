#include "pack/menu.h"

#include "base/array.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "pack/contents.h"
#include "pack/scan.h"

#include <stdlib.h>

enum { DEFAULT_COLUMNS = 2, COLUMN_LIMIT = 16, ROWS_BEFORE_WIDENING = 9, SECTION_SIGN = 0xa7 };

struct Menu {
    Arena arena;
    const Pack *pack;
    MenuScreen *screens; // stb_ds array; the main one is first
    Map words;           // from the language files
};

typedef struct {
    Menu *menu;
    Diags *diags;
    Map screen_by_name, value_by_key;
    bool *listed, *sliders; // by Option.index
    bool expanded_rest;
    int report_count;
} Builder;

// A section sign and the character after it set a colour or a style.
static const char *plain_text(Arena *arena, const char *coded) {
    Text text = {0};
    uint32_t character;
    for (Str rest = str_from(coded); utf8_next(&rest, &character);) {
        if (character == SECTION_SIGN)
            utf8_next(&rest, &character);
        else
            utf8_append(&text, character);
    }
    const char *plain = str_copy(arena, text_str(&text));
    text_free(&text);
    return plain;
}

static void read_language(Menu *menu, const char *language, Diags *diags) {
    const char *path = arena_printf(&menu->arena, "shaders/lang/%s.lang", language);
    Property *lines = properties_parse(&menu->arena, library_read(&menu->pack->own, path, &menu->arena, diags));
    array_each (line, lines)
        map_put(&menu->words, str_from(line->key), plain_text(&menu->arena, line->value));
    arrfree(lines);
}

// The name in a key such as "screen.LIGHT"; empty for "screen". False for other keys.
static bool screen_name(const Property *key, Str *name) {
    *name = str_from(key->key);
    return !str_ends(*name, ".columns") && str_strip_prefix(name, "screen") &&
           (name->len == 0 || str_strip_prefix(name, "."));
}

static void mark_options(const Pack *pack, Str names, bool *marks) {
    for (Str name; str_next_word(&names, &name);) {
        const Option *option = pack_find_option(pack, name);
        if (option)
            marks[option->index] = true;
    }
}

static MenuEntry option_entry(const Builder *builder, const Option *option) {
    return (MenuEntry){MENU_OPTION, option, .slider = builder->sliders[option->index] && option->kind == OPTION_VALUE};
}

static MenuEntry link_entry(Builder *builder, Str name, Place place) {
    const MenuScreen *screen = map_get(&builder->screen_by_name, name);
    if (screen)
        return (MenuEntry){MENU_SCREEN, .screen = screen};
    if (!may_report(&builder->report_count))
        return (MenuEntry){.kind = MENU_EMPTY};
    Suggestion suggestion = {.wanted = name};
    array_each (other, builder->menu->screens)
        suggestion_offer(&suggestion, other->name);
    diag_lint(builder->diags, "menu-entry-unknown", place, "the menu links to '%.*s', which is not a screen%s",
              STR_ARG(name), suggestion_hint(&suggestion, "", &builder->menu->arena));
    return (MenuEntry){.kind = MENU_EMPTY};
}

static MenuEntry read_entry(Builder *builder, Str word, Place place) {
    const Pack *pack = builder->menu->pack;
    if (str_is(word, "<empty>"))
        return (MenuEntry){.kind = MENU_EMPTY};
    if (str_is(word, "<profile>"))
        return (MenuEntry){.kind = pack->profiles ? MENU_PROFILE : MENU_EMPTY};
    if (str_ends(word, "]") && str_strip_prefix(&word, "["))
        return link_entry(builder, str_slice(word, 0, word.len - 1), place);
    const Option *option = pack_find_option(pack, word);
    if (option)
        return option_entry(builder, option);
    if (may_report(&builder->report_count))
        diag_lint(builder->diags, "menu-entry-unknown", place, "'%.*s' in the menu is not an option%s", STR_ARG(word),
                  pack_option_hint(pack, word, &builder->menu->arena));
    return (MenuEntry){.kind = MENU_EMPTY};
}

// Only the first "*" gets the options that no screen lists.
static void add_the_rest(Builder *builder, MenuScreen *screen) {
    if (builder->expanded_rest)
        return;
    array_each (option, builder->menu->pack->options)
        if (!builder->listed[option->index])
            arrput(screen->entries, option_entry(builder, option));
    builder->expanded_rest = true;
}

static void fill_screen(Builder *builder, MenuScreen *screen, const Property *key) {
    Menu *menu = builder->menu;
    for (Str rest = str_from(key->value), word; str_next_word(&rest, &word);) {
        if (str_is(word, "*"))
            add_the_rest(builder, screen);
        else
            arrput(screen->entries, read_entry(builder, word, (Place){SHADERS_PROPERTIES, key->line}));
    }
    const char *columns = map_get(&builder->value_by_key, str_from(arena_printf(&menu->arena, "%s.columns", key->key)));
    if (!parse_int_between(str_from(columns), 1, COLUMN_LIMIT, &screen->columns))
        screen->columns = DEFAULT_COLUMNS + (arrlen(screen->entries) > DEFAULT_COLUMNS * ROWS_BEFORE_WIDENING);
}

static void read_screens(Builder *builder) {
    static const Property EVERYTHING = {"screen", "<profile> <empty> *", 0}, OPTIONS_ONLY = {"screen", "*", 0};
    Menu *menu = builder->menu;
    const Property **keys = NULL;
    arrput(keys, menu->pack->profiles ? &EVERYTHING : &OPTIONS_ONLY);
    arrput(menu->screens, (MenuScreen){.name = ""});
    array_each (key, menu->pack->menu_keys) {
        map_put(&builder->value_by_key, str_from(key->key), key->value);
        Str name;
        if (!screen_name(key, &name))
            continue;
        mark_options(menu->pack, str_from(key->value), builder->listed);
        if (name.len == 0) {
            keys[0] = key;
        } else {
            arrput(keys, key);
            arrput(menu->screens, (MenuScreen){.name = name.ptr});
        }
    }
    array_each (screen, menu->screens)
        map_put(&builder->screen_by_name, str_from(screen->name), screen);
    array_each (screen, menu->screens)
        fill_screen(builder, screen, keys[screen - menu->screens]);
    arrfree(keys);
}

Menu *menu_create(const Pack *pack, const char *language, Diags *diags) {
    Menu *menu = MEM_NEW(Menu);
    menu->pack = pack;
    read_language(menu, "en_us", diags);
    read_language(menu, language, diags);
    size_t count = arrlenu(pack->options) + 1;
    Builder builder = {menu, diags, .listed = ARENA_ARRAY(&menu->arena, bool, count),
                       .sliders = ARENA_ARRAY(&menu->arena, bool, count)};
    mark_options(pack, str_from(properties_get(pack->menu_keys, "sliders")), builder.sliders);
    read_screens(&builder);
    map_free(&builder.screen_by_name);
    map_free(&builder.value_by_key);
    return menu;
}

void menu_destroy(Menu *menu) {
    if (!menu)
        return;
    array_each (screen, menu->screens)
        arrfree(screen->entries);
    arrfree(menu->screens);
    map_free(&menu->words);
    arena_free(&menu->arena);
    free(menu);
}

const MenuScreen *menu_main_screen(const Menu *menu) {
    return &menu->screens[0];
}

// Looks up "kind.name", or "kind.name.detail".
static const char *translate(const Menu *menu, const char *kind, const char *name, const char *detail,
                             const char *otherwise) {
    Text key = {0};
    text_printf(&key, "%s.%s%s%s", kind, name, detail ? "." : "", detail ? detail : "");
    const char *words = map_get(&menu->words, text_str(&key));
    text_free(&key);
    return words ? words : otherwise;
}

static MenuWords describe(const Menu *menu, const char *kind, const char *name, const char *comment) {
    return (MenuWords){translate(menu, kind, name, NULL, name), translate(menu, kind, name, "comment", comment)};
}

MenuWords menu_option_words(const Menu *menu, const Option *option) {
    return describe(menu, "option", option->name, option->comment);
}

MenuWords menu_screen_words(const Menu *menu, const MenuScreen *screen) {
    return describe(menu, "screen", screen->name, "");
}

MenuWords menu_profile_words(const Menu *menu, const Profile *profile) {
    const char *comment = translate(menu, "profile", "comment", NULL, "");
    return profile ? describe(menu, "profile", profile->name, comment) : (MenuWords){"Custom", comment};
}

void menu_value_label(const Menu *menu, const Option *option, const char *value, Text *out) {
    const char *plain = option->kind == OPTION_VALUE ? value : strcmp(value, "true") == 0 ? "On" : "Off";
    text_printf(out, "%s%s%s", translate(menu, "prefix", option->name, NULL, ""),
                translate(menu, "value", option->name, value, plain),
                translate(menu, "suffix", option->name, NULL, ""));
}
