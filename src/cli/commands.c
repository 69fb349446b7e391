// The table of commands.
#include "cli/commands.h"

#include "base/array.h"

extern const Command window_command;
extern const Command shot_command;
extern const Command check_command;
extern const Command test_command;
extern const Command init_command;
extern const Command diff_command;
extern const Command info_command;
extern const Command bench_command;

static const Command *const commands[] = {
    &window_command, &shot_command, &check_command, &test_command,
    &init_command,   &diff_command, &info_command,  &bench_command,
};

const Command *const *cli_commands(size_t *count) {
    *count = COUNT_OF(commands);
    return commands;
}

const Command *cli_find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    return NULL;
}

static bool takes_setting(const Command *command, const char *key) {
    for (const char *const *taken = command->settings; taken && *taken; taken++)
        if (strcmp(*taken, key) == 0)
            return true;
    return command->all_settings;
}

AcceptedFlag *cli_accepted_flags(const Command *command) {
    static const Flag json = {.name = "json", .help = "Print one JSON object on standard output, also on failure"};
    static const Flag help = {.name = "help", .letter = 'h', .help = "Show the help"};
    AcceptedFlag *accepted = NULL;
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        arrput(accepted, ((AcceptedFlag){*flag, FLAG_OWN}));
    const SettingInfo *info;
    for (size_t i = 0; (info = settings_info(i)); i++) {
        Flag flag = {.name = info->key, .value = info->value, .help = info->help};
        if (takes_setting(command, info->key))
            arrput(accepted, ((AcceptedFlag){flag, FLAG_SETTING}));
    }
    if (!command->no_json)
        arrput(accepted, ((AcceptedFlag){json, FLAG_COMMON}));
    arrput(accepted, ((AcceptedFlag){help, FLAG_COMMON}));
    return accepted;
}
