// The rows behind settings.h, shared by the files that read and write them.
#pragma once

#include "scene/settings.h"

typedef enum {
    SETTING_NAME,     // const char *
    SETTING_PATH,     // const char *
    SETTING_PACK,     // a path, or else a name
    SETTING_PATHS,    // repeatable
    SETTING_OPTIONS,  // repeatable NAME=VALUE
    SETTING_DEFINE,   // repeatable NAME[=VALUE]
    SETTING_UNDEFINE, // repeatable NAME
    SETTING_CHOICE,   // an enum, in the order of the words in SettingInfo.value
    SETTING_SWITCH,   // bool
    SETTING_NUMBERS,  // one for each of the row's `numbers`
    SETTING_KIND_COUNT,
} SettingKind;

typedef struct {
    enum { NUMBER_NONE, NUMBER_INT, NUMBER_INT64, NUMBER_FLOAT, NUMBER_DOUBLE } type;
    size_t offset;
    double min, max; // both 0 for any value
} SettingNumber;

enum { SETTING_NUMBER_LIMIT = 3 };

typedef struct {
    SettingInfo info;
    SettingKind kind;
    size_t offset; // of the field in Settings
    SettingNumber numbers[SETTING_NUMBER_LIMIT];
    char separator;  // between numbers
    size_t presence; // the offset of a bool that says whether there is a value, or 0
} SettingRow;

// NULL past the last.
const SettingRow *setting_row(size_t index);

static inline size_t setting_number_count(const SettingRow *row) {
    size_t count = 0;
    while (count < SETTING_NUMBER_LIMIT && row->numbers[count].type != NUMBER_NONE)
        count++;
    return count;
}

#define SETTING_FIELD(Type, settings, offset) (*(Type *)((char *)(settings) + (offset)))

// Parses the text into the row's fields. On failure changes nothing and says what it expected.
bool setting_parse(const SettingRow *row, Settings *settings, Str text, const char *folder, Text *expected);
