// What a command is made of. To add one: define its Command in a file of its own, and list it in commands.c.
#pragma once

#include "base/ci.h"
#include "base/json.h"
#include "scene/settings.h"

typedef struct {
    const char *name;  // without its dashes
    const char *value; // how the help names it: "DIR", "macos|gl33". NULL for a switch
    const char *help;
    char letter; // a short form, or 0
    bool many;   // takes every word up to the next flag
} Flag;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;        // "" for the window
    const char *summary;     // one line
    const char *description; // a paragraph for --help and the man page; may be NULL
    const char *operands;    // as in the usage line: "PACK", "[SUITE]"; may be NULL
    int min_operands, max_operands;
    const Flag *flags;           // ends with {0}; may be NULL. --help and --json are implied
    bool all_settings;           // takes every scene setting,
    const char *const *settings; // or else these keys, ending with NULL; may be NULL
    bool shows_lints;
    bool no_json;
    Status (*run)(Invocation *call);
} Command;

// One run of a command, with its arguments checked against the tables.
struct Invocation {
    const Command *command;
    Arena arena;
    const char *data_folder;
    Settings settings;
    const char **operands; // stb_ds array
    Assignment *flags;     // stb_ds array of the command's own flags, in the order given; a switch's value is ""
    bool json;

    // Printed when the command returns. With --json the result gains "ok", and the diagnostics are appended to its
    // "diagnostics" array, which a command may start with richer entries of its own.
    Diags *diags;
    json_t *result;
    size_t diags_shown;
};

// The last value given, or NULL.
const char *cli_flag(const Invocation *call, const char *name);
// Every value given, as a NULL-terminated list in the call's arena.
const char **cli_flag_values(Invocation *call, const char *name);
// Reads --shard, if it was given. Reports "usage".
bool cli_shard(Invocation *call, Shard *out);
// Reports "usage" and returns STATUS_BAD_INPUT.
Status cli_usage_error(Invocation *call, const char *format, ...) __attribute__((format(PRINTF_STYLE, 2, 3)));

// Adds a key to the JSON result, which takes the value over.
void cli_result(Invocation *call, const char *key, json_t *value);
// The answer for people, on standard output. Left out with --json.
void cli_print(const Invocation *call, const char *format, ...) __attribute__((format(PRINTF_STYLE, 2, 3)));
// Shows the diagnostics so far on standard error, each once, for commands that run a while.
void cli_show_diags(Invocation *call);
