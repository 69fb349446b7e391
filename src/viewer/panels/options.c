// The pack's own menu. A change is saved in the settings file that the game reads, and loaded at once.
#include "viewer/panels/panels.h"

#include "base/array.h"
#include "base/path.h"

enum { COLUMN_WIDTH = 190, NARROWEST_COLUMN = 130, NARROWEST_MENU = 240 };

typedef struct {
    Viewer *viewer;
    Ui *ui;
    const Pack *pack;
    const Menu *menu;
    OptionValues current;
    bool changed;
    int entered; // the entry of a screen that was chosen, or -1
} Form;

// The file then holds all that the menu shows, so the flags that overrode it have done their work.
// Where it cannot be written, the values hold for as long as the window is open.
static void apply(Form *form) {
    Session *session = &form->viewer->session;
    Settings *settings = session_change(session, VIEW_KEPT);
    Diags *diags = diags_create();
    size_t count;
    const Option *options = pack_options(form->pack, &count);
    settings_reset(settings, "set");
    settings_reset(settings, "profile");
    if (!pack_save_settings(form->pack, &form->current, diags))
        for (size_t i = 0; i < count; i++)
            session_set(session, VIEW_KEPT, "set",
                        ui_format(form->ui, "%s=%s", options[i].name, form->current.values[i]));
    notices_report(&form->viewer->notices, diags, 0);
    diags_destroy(diags);
}

static const char *value_label(const Form *form, const Option *option, const char *value) {
    Text text = {0};
    menu_value_label(form->menu, option, value, &text);
    const char *label = str_copy(&form->ui->arena, text_str(&text));
    text_free(&text);
    return label;
}

static const char *option_hint(const Form *form, const Option *option, MenuWords words) {
    const char *comment = *words.comment ? words.comment : option->comment;
    Place place = arrlen(option->places) ? option->places[0] : (Place){"", 0};
    return ui_format(form->ui, "%s\n%s%s%s, %s by default\n%s:%d", words.label, comment, *comment ? "\n\n" : "",
                     option->name, value_label(form, option, option->default_value), place.file, place.line);
}

static Control option_control(const Form *form, const Option *option, const char *value) {
    bool is_off = option->kind == OPTION_SWITCH && strcmp(value, "false") == 0;
    return (Control){
        .label = menu_option_words(form->menu, option).label,
        .value = value_label(form, option, value),
        .value_color = strcmp(value, option->default_value) != 0 ? COLOR_CHANGED
                       : is_off                                  ? COLOR_FAINT
                                                                 : COLOR_ACCENT,
    };
}

static void show_option(Form *form, const MenuEntry *entry) {
    const Option *option = entry->option;
    const char **value = &form->current.values[option->index];
    int count = (int)arrlen(option->values), before = count - 1;
    while (before >= 0 && strcmp(option->values[before], *value) != 0)
        before--;
    const char *hint = option_hint(form, option, menu_option_words(form->menu, option));
    int after;
    if (entry->slider) {
        Widget widget = ui_widget(form->ui, UI_ROW, hint);
        int shown = ui_slider_position(&widget, before, count);
        ui_slider_draw(form->ui, &widget, option_control(form, option, shown < 0 ? *value : option->values[shown]),
                       shown, count);
        // Each value means a build, so only the one at which the drag ends is taken.
        after = widget.dragging && !widget.dropped ? before : shown;
    } else {
        Control control = option_control(form, option, *value);
        control.hint = hint;
        int step = ui_choice(form->ui, control);
        after = step ? ring_step(before, step, count) : before;
    }
    if (after != before) {
        *value = option->values[after];
        form->changed = true;
    }
}

static void show_profile(Form *form) {
    size_t count, option_count;
    const Profile *profiles = pack_profiles(form->pack, &count), *current = form->current.profile;
    MenuWords words = menu_profile_words(form->menu, current);
    int step = ui_choice(form->ui, (Control){"Profile", words.label, .hint = words.comment});
    if (step == 0 || count == 0)
        return;
    current = &profiles[ring_step(current ? (int)(current - profiles) : step > 0 ? -1 : 0, step, (int)count)];
    pack_options(form->pack, &option_count);
    for (size_t i = 0; i < option_count; i++)
        form->current.values[i] = current->values[i] ? current->values[i] : form->current.values[i];
    form->current.profile = current;
    form->changed = true;
}

static void show_entry(Form *form, const MenuEntry *entry, int index) {
    if (entry->kind == MENU_OPTION) {
        show_option(form, entry);
    } else if (entry->kind == MENU_PROFILE) {
        show_profile(form);
    } else if (entry->kind == MENU_SCREEN) {
        MenuWords words = menu_screen_words(form->menu, entry->screen);
        if (ui_button(form->ui, (Control){words.label, "›", words.comment, .value_color = COLOR_FAINT}))
            form->entered = index;
    } else {
        ui_cell(form->ui, UI_GAP);
    }
}

// Follows the path for as far as it still leads somewhere.
static const MenuScreen *find_screen(Viewer *viewer, const Menu *menu, const char **title) {
    const MenuScreen *screen = menu_main_screen(menu);
    *title = str_copy(&viewer->ui.arena, path_name(viewer->session.settings.pack));
    for (int depth = 0; depth < viewer->menu_depth; depth++) {
        int index = viewer->menu_path[depth].entry;
        if (index >= arrlen(screen->entries) || screen->entries[index].kind != MENU_SCREEN) {
            viewer->menu_depth = depth;
            break;
        }
        screen = screen->entries[index].screen;
        *title = menu_screen_words(menu, screen).label;
    }
    return screen;
}

static void reset_all(Form *form) {
    size_t count;
    const Option *options = pack_options(form->pack, &count);
    for (size_t i = 0; i < count; i++)
        form->current.values[i] = options[i].default_value;
    form->changed = true;
}

// The page changes after its widgets are done with it.
static void navigate(Viewer *viewer, int entered, bool back) {
    UiPage *page = &viewer->pages[PANEL_OPTIONS];
    if (back && viewer->menu_depth > 0) {
        viewer->next_menu_page = viewer->menu_path[--viewer->menu_depth].parent_page;
    } else if (entered >= 0 && viewer->menu_depth < MENU_DEPTH_LIMIT) {
        viewer->menu_path[viewer->menu_depth++] = (MenuStep){entered, *page};
        viewer->next_menu_page = (UiPage){.focus = viewer->ui.input.enter};
    } else {
        return;
    }
    viewer->turns_menu_page = true;
}

void panel_options(Viewer *viewer) {
    Session *session = &viewer->session;
    Ui *ui = &viewer->ui;
    Form form = {viewer, ui, session->pack, session_menu(session), .entered = -1};
    if (viewer->turns_menu_page)
        viewer->pages[PANEL_OPTIONS] = viewer->next_menu_page;
    viewer->turns_menu_page = false;
    const char *title;
    const MenuScreen *screen = find_screen(viewer, form.menu, &title);
    int fitting = ui->width / NARROWEST_COLUMN, columns = screen->columns < fitting ? screen->columns : fitting;
    panel_begin(viewer, columns > 1 ? columns * COLUMN_WIDTH : NARROWEST_MENU);
    ui_heading(ui, title);
    if (arrlen(screen->entries) == 0 && viewer->menu_depth == 0) {
        ui_paragraph(ui, COLOR_FAINT, "This pack has no options.");
        return;
    }
    // A flag may name an option that an edit has since removed.
    const Settings unflagged = settings_default();
    if (!pack_option_values(form.pack, &session->settings, &ui->arena, session->diags, &form.current) &&
        !pack_option_values(form.pack, &unflagged, &ui->arena, session->diags, &form.current))
        return;
    ui_columns(ui, columns);
    array_each (entry, screen->entries)
        show_entry(&form, entry, (int)(entry - screen->entries));
    ui_columns(ui, 1);
    ui_cell(ui, UI_GAP);
    bool back =
        viewer->menu_depth > 0 && (ui_button(ui, (Control){"‹ Back", .hint = "Or Backspace"}) || ui->input.back);
    const char *hint = ui_format(ui, "Changes are saved in %s", pack_settings_path(form.pack));
    if (viewer->menu_depth == 0 && ui_button(ui, (Control){"Reset all to the defaults", .hint = hint}))
        reset_all(&form);
    if (form.changed)
        apply(&form);
    navigate(viewer, form.entered, back);
}
