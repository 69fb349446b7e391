// Chooses the command and runs it.
#include "cli/cli.h"

#include "base/array.h"
#include "base/os.h"
#include "base/suggest.h"
#include "cli/commands.h"
#include "cli/manual.h"

static void write_version(const Invocation *call, Text *out) {
    (void)call;
    text_append(out, STR("voxshade " VOXSHADE_VERSION "\n"));
}

// Flags that print a text and do nothing else, whatever stands beside them.
static const struct {
    const char *flag, *key;
    void (*write)(const Invocation *call, Text *out);
} texts[] = {
    {"--help", "help", manual_write_help},
    {"-h", "help", manual_write_help},
    {"--version", "version", write_version},
    {"--man", "man", manual_write_man},
    {"--completion", "completion", manual_write_completion},
};

static bool has_flag(char *const *words, const char *flag) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, flag) == 0)
            return true;
    return false;
}

static Status print_text(Invocation *call, size_t index) {
    Text text = {0};
    texts[index].write(call, &text);
    cli_print(call, "%s", text.ptr);
    cli_result(call, texts[index].key, json_from_text(text.ptr));
    text_free(&text);
    return STATUS_OK;
}

static Status refuse_command(Invocation *call, const char *name) {
    size_t count;
    const Command *const *commands = cli_commands(&count);
    Suggestion nearest = {.wanted = str_from(name)};
    for (size_t i = 0; i < count; i++)
        suggestion_offer(&nearest, commands[i]->name);
    const char *hint = nearest.best                              ? suggestion_hint(&nearest, "", &call->arena)
                       : os_file_info(name).kind != FILE_MISSING ? "; to open it, put --pack or --world before it"
                                                                 : "; --help lists the commands";
    return cli_usage_error(call, "unknown command '%s'%s", name, hint);
}

static Status dispatch(Invocation *call, char *const *words) {
    bool wants_help = *words && strcmp(*words, "help") == 0;
    words += wants_help;
    if (*words && **words && **words != '-') {
        if (!cli_find_command(*words))
            return refuse_command(call, *words);
        call->command = cli_find_command(*words++);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (wants_help || has_flag(words, texts[i].flag))
            return print_text(call, i);
    Status status = cli_parse_arguments(call, words);
    return status == STATUS_OK ? call->command->run(call) : status;
}

int cli_main(int argc, char **argv) {
    char *const *words = argv + (argc > 0);
    Invocation call = {
        .command = cli_find_command(""),
        .settings = settings_default(),
        .json = has_flag(words, "--json"),
        .diags = diags_create(),
        .result = json_object(),
    };
    call.data_folder = os_data_folder(&call.arena);
    Status status = cli_finish(&call, dispatch(&call, words));
    json_decref(call.result);
    diags_destroy(call.diags);
    arrfree(call.flags);
    arrfree(call.operands);
    settings_free(&call.settings);
    arena_free(&call.arena);
    return (int)status;
}
