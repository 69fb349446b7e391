// One walk through the tables, set as plain text for --help or as roff for the man page.
#include "cli/manual.h"

#include "base/array.h"
#include "cli/commands.h"

enum { LINE_WIDTH = 100, TERM_WIDTH = 30 };

typedef struct {
    const char *term, *text;
} Item;

static const Item program_flags[] = {
    {"--version", "Show the version"},
    {"--man", "Print the man page"},
    {"--completion", "Print the bash completion script"},
    {0},
};

static const Item exit_codes[] = {
    {"0", "Done; all checks held"},
    {"1", "Pictures differ, a baseline is missing, or a NaN check fired"},
    {"2", "Bad usage, or an input that cannot be read"},
    {"3", "The pack does not build, or exceeds a limit of the --target"},
    {"4", "No usable OpenGL, or the pack needs something that this driver lacks"},
    {0},
};

static const Item environment[] = {
    {"VOXSHADE_THREADS", "How many worker threads to use (default: one for each processor)"},
    {"LIBGL_ALWAYS_SOFTWARE", "1 renders on llvmpipe even where there is a GPU, as CI will"},
    {"VOXSHADE_NO_EGL", "If set, a hidden window is used instead of EGL, which needs a display"},
    {"VOXSHADE_GL_DEBUG", "If set, any OpenGL error aborts"},
    {0},
};

typedef struct {
    Text *out;
    bool roff;
    Arena arena;
} Page;

static void write_roff_line(Text *out, const char *text) {
    text_append(out, STR("\\&"));
    for (; *text; text++)
        text_append(out, *text == '-' ? STR("\\-") : *text == '\\' ? STR("\\e") : (Str){text, 1});
    text_append_char(out, '\n');
}

// Continues a line that already reaches `indent`.
static void write_wrapped(Text *out, const char *text, int indent) {
    size_t column = indent;
    for (Str rest = str_from(text), word; str_next_word(&rest, &word); column += word.len) {
        if (column > (size_t)indent && column + 1 + word.len > LINE_WIDTH) {
            text_printf(out, "\n%*s", indent, "");
            column = indent;
        } else if (column > (size_t)indent) {
            text_append_char(out, ' ');
            column++;
        }
        text_append(out, word);
    }
    text_append_char(out, '\n');
}

static void write_heading(Page *page, const char *title) {
    text_printf(page->out, page->roff ? ".SH %s\n" : "\n%s:\n", title);
}

static void write_paragraph(Page *page, const char *text) {
    text_append(page->out, page->roff ? STR(".PP\n") : STR("\n"));
    if (page->roff)
        write_roff_line(page->out, text);
    else
        write_wrapped(page->out, text, 0);
}

static void write_item(Page *page, Item item) {
    if (page->roff) {
        text_append(page->out, STR(".TP\n.B\n"));
        write_roff_line(page->out, item.term);
        write_roff_line(page->out, item.text);
        return;
    }
    if (strlen(item.term) + 4 > TERM_WIDTH)
        text_printf(page->out, "  %s\n%*s", item.term, TERM_WIDTH, "");
    else
        text_printf(page->out, "  %-*s", TERM_WIDTH - 2, item.term);
    write_wrapped(page->out, item.text, TERM_WIDTH);
}

static void write_section(Page *page, const char *title, const Item *items) {
    write_heading(page, title);
    for (; items->term; items++)
        write_item(page, *items);
}

static void write_flag(Page *page, const Flag *flag) {
    const char *letter = flag->letter ? arena_printf(&page->arena, "-%c, ", flag->letter) : "";
    const char *term = arena_printf(&page->arena, "%s--%s%s%s%s", letter, flag->name, flag->value ? " " : "",
                                    flag->value ? flag->value : "", flag->many ? "..." : "");
    write_item(page, (Item){term, flag->help});
}

// The whole table of scene settings gets a section of its own; a few of them are listed with the command's flags.
static void write_flags(Page *page, const Command *command, bool scene_section) {
    AcceptedFlag *accepted = cli_accepted_flags(command);
    array_each (each, accepted)
        if ((command->all_settings && each->group == FLAG_SETTING) == scene_section)
            write_flag(page, &each->flag);
    arrfree(accepted);
}

static const char *usage_line(Page *page, const Command *command) {
    return arena_printf(&page->arena, "voxshade%s%s%s%s%s", *command->name ? " " : "", command->name,
                        command->all_settings ? " [SETTINGS]" : " [FLAGS]", command->operands ? " " : "",
                        command->operands ? command->operands : "");
}

static void write_command_list(Page *page) {
    size_t count;
    const Command *const *commands = cli_commands(&count);
    write_heading(page, "Commands (each has its own --help)");
    for (size_t i = 1; i < count; i++)
        write_item(page, (Item){commands[i]->name, commands[i]->summary});
}

static void write_description(Page *page, const Command *command) {
    bool has_stop = str_ends(str_from(command->summary), ".");
    write_paragraph(page, arena_printf(&page->arena, "%s%s %s", command->summary, has_stop ? "" : ".",
                                       command->description ? command->description : ""));
}

void manual_write_help(const Invocation *call, Text *out) {
    const Command *command = call->command;
    bool is_window = !*command->name;
    Page page = {.out = out};
    text_printf(out, "Usage: %s\n%s", usage_line(&page, command), is_window ? "       voxshade COMMAND ...\n" : "");
    write_description(&page, command);
    if (is_window)
        write_command_list(&page);
    write_heading(&page, "Flags");
    write_flags(&page, command, false);
    for (const Item *item = program_flags; is_window && item->term; item++)
        write_item(&page, *item);
    if (command->all_settings) {
        write_heading(&page, "Settings");
        write_flags(&page, command, true);
    }
    write_section(&page, "Exit codes", exit_codes);
    arena_free(&page.arena);
}

void manual_write_man(const Invocation *call, Text *out) {
    (void)call;
    size_t count;
    const Command *const *commands = cli_commands(&count);
    Page page = {.out = out, .roff = true};
    text_append(out, STR(".TH VOXSHADE 1 \"\" \"voxshade " VOXSHADE_VERSION "\" \"User Commands\"\n"
                         ".SH NAME\nvoxshade \\- run OptiFine and Iris shader packs without the game\n"));
    write_heading(&page, "SYNOPSIS");
    for (size_t i = 0; i < count; i++) {
        write_roff_line(out, usage_line(&page, commands[i]));
        text_append(out, STR(".br\n"));
    }
    write_heading(&page, "COMMANDS");
    for (size_t i = 0; i < count; i++) {
        text_append(out, STR(".SS\n"));
        write_roff_line(out, usage_line(&page, commands[i]));
        write_description(&page, commands[i]);
        write_flags(&page, commands[i], false);
    }
    write_heading(&page, "SETTINGS");
    write_flags(&page, commands[0], true);
    write_section(&page, "OPTIONS", program_flags);
    write_section(&page, "ENVIRONMENT", environment);
    write_section(&page, "EXIT STATUS", exit_codes);
    arena_free(&page.arena);
}
