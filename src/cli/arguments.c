// Checks the words of a command line against a command's tables.
#include "cli/cli.h"

#include "base/array.h"
#include "base/suggest.h"
#include "cli/commands.h"

#include <ctype.h>

typedef struct {
    Invocation *call;
    AcceptedFlag *accepted;
    char *const *next; // the words that are left
} Parser;

// Negative numbers and a lone dash are values.
static bool is_flag(const char *word) {
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

static const AcceptedFlag *find_flag(const AcceptedFlag *accepted, Str spelling) {
    bool is_long = str_strip_prefix(&spelling, "--");
    array_each (each, accepted)
        if (is_long ? str_is(spelling, each->flag.name) : spelling.len == 2 && spelling.ptr[1] == each->flag.letter)
            return each;
    return NULL;
}

static const Command *command_with_flag(Str spelling) {
    size_t count;
    const Command *const *commands = cli_commands(&count), *found = NULL;
    for (size_t i = 0; i < count && !found; i++) {
        AcceptedFlag *accepted = cli_accepted_flags(commands[i]);
        found = *commands[i]->name && find_flag(accepted, spelling) ? commands[i] : NULL;
        arrfree(accepted);
    }
    return found;
}

static Status refuse_flag(const Parser *parser, Str spelling) {
    Invocation *call = parser->call;
    const char *name = *call->command->name ? call->command->name : "the window";
    const Command *owner = command_with_flag(spelling);
    if (owner)
        return cli_usage_error(call, "%s does not take %.*s; 'voxshade %s' does", name, STR_ARG(spelling), owner->name);
    Suggestion nearest = {.wanted = spelling};
    while (str_strip_prefix(&nearest.wanted, "-"))
        continue;
    array_each (each, parser->accepted)
        suggestion_offer(&nearest, each->flag.name);
    return cli_usage_error(call, "unknown flag %.*s%s", STR_ARG(spelling),
                           nearest.best ? suggestion_hint(&nearest, "--", &call->arena) : "; --help lists the flags");
}

static Status store_flag(Invocation *call, const AcceptedFlag *accepted, const char *value) {
    if (accepted->group == FLAG_SETTING) {
        bool valid = settings_set(&call->settings, accepted->flag.name, value, (SettingOrigin){0}, call->diags);
        return valid ? STATUS_OK : STATUS_BAD_INPUT;
    }
    if (accepted->flag.value && !*value)
        return cli_usage_error(call, "--%s needs a value: %s", accepted->flag.name, accepted->flag.value);
    if (!accepted->flag.value && *value)
        return cli_usage_error(call, "--%s takes no value", accepted->flag.name);
    arrput(call->flags, ((Assignment){accepted->flag.name, value}));
    return STATUS_OK;
}

static bool value_follows(const Parser *parser) {
    const char *word = *parser->next;
    return word && !str_starts(str_from(word), "--") && !(is_flag(word) && find_flag(parser->accepted, str_from(word)));
}

static Status parse_flag(Parser *parser, const char *word) {
    Str spelling, attached;
    bool has_attached = str_cut(str_from(word), '=', &spelling, &attached);
    const AcceptedFlag *accepted = find_flag(parser->accepted, spelling);
    if (!accepted)
        return refuse_flag(parser, spelling);
    const char *value = has_attached ? word + spelling.len + 1 : "";
    if (accepted->flag.value && !has_attached) {
        if (!value_follows(parser))
            return cli_usage_error(parser->call, "%s needs a value: %s", word, accepted->flag.value);
        value = *parser->next++;
    }
    Status status = store_flag(parser->call, accepted, value);
    while (status == STATUS_OK && accepted->flag.many && value_follows(parser))
        status = store_flag(parser->call, accepted, *parser->next++);
    return status;
}

static Status check_operands(Invocation *call) {
    const Command *command = call->command;
    if (arrlen(call->operands) < command->min_operands)
        return cli_usage_error(call, "too few arguments: voxshade %s %s", command->name, command->operands);
    if (arrlen(call->operands) <= command->max_operands)
        return STATUS_OK;
    const char *extra = call->operands[command->max_operands];
    bool is_command = *extra && cli_find_command(extra);
    return cli_usage_error(call, "unexpected argument '%s'%s", extra,
                           is_command ? "; the command goes before the flags" : "; --help shows the usage");
}

Status cli_parse_arguments(Invocation *call, char *const *words) {
    Parser parser = {call, cli_accepted_flags(call->command), words};
    Status status = STATUS_OK;
    for (bool flags_ended = false; status == STATUS_OK && *parser.next;) {
        const char *word = *parser.next++;
        if (flags_ended || !is_flag(word))
            arrput(call->operands, word);
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else
            status = parse_flag(&parser, word);
    }
    arrfree(parser.accepted);
    return status == STATUS_OK ? check_operands(call) : status;
}
