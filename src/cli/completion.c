// The bash completion script.
#include "cli/manual.h"

#include "base/array.h"
#include "cli/commands.h"

#include <ctype.h>

// The lower-case words of "ITEM|empty|none" stand for themselves.
static void write_values(const Invocation *call, const Flag *flag, Text *out) {
    Str rest = str_from(flag->value), word;
    while (str_next_field(&rest, '|', &word))
        if (word.len && islower((unsigned char)word.ptr[0]))
            text_printf(out, " %.*s", STR_ARG(word));
    if (strcmp(flag->name, "scene") != 0)
        return;
    Arena arena = {0};
    const char **scenes = settings_scene_names(call->data_folder, &arena, call->diags);
    array_each (scene, scenes)
        text_printf(out, " %s", *scene);
    arrfree(scenes);
    arena_free(&arena);
}

static void write_command(const Invocation *call, const Command *command, Text *out) {
    AcceptedFlag *accepted = cli_accepted_flags(command);
    text_printf(out, "    %s)\n        flags='", *command->name ? command->name : "*");
    array_each (each, accepted)
        text_printf(out, " --%s", each->flag.name);
    text_append(out, STR("'\n        case $previous in\n"));
    array_each (each, accepted) {
        Text values = {0};
        write_values(call, &each->flag, &values);
        if (values.len)
            text_printf(out, "        --%s) words='%s' ;;\n", each->flag.name, values.ptr);
        text_free(&values);
    }
    text_append(out, STR("        esac ;;\n"));
    arrfree(accepted);
}

void manual_write_completion(const Invocation *call, Text *out) {
    size_t count;
    const Command *const *commands = cli_commands(&count);
    text_append(out, STR("_voxshade() {\n"
                         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
                         "    local flags words=\n"
                         "    case ${COMP_WORDS[1]} in\n"));
    // The window matches anything, so it goes last.
    for (size_t i = 1; i <= count; i++)
        write_command(call, commands[i % count], out);
    text_append(out, STR("    esac\n    ((COMP_CWORD == 1)) && flags+=' --version' words='"));
    for (size_t i = 1; i < count; i++)
        text_printf(out, " %s", commands[i]->name);
    text_append(out, STR("'\n"
                         "    [[ $current == -* ]] && words=$flags\n"
                         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                         "}\n"
                         "complete -o default -F _voxshade voxshade\n"));
}
