// Jansson values from data that Jansson would refuse.
#pragma once

#include "base/diag.h"

#include <jansson.h>

// Bytes that are not UTF-8 become U+FFFD. NULL gives null.
json_t *json_from_text(const char *text);
// NaN and the infinities become the strings "NaN", "Infinity" and "-Infinity".
json_t *json_from_number(double number);
// {severity, id, message, file, line}, and the detail if there is one.
json_t *json_from_diag(const Diag *diag);
