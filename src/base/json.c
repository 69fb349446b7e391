// Conversions to JSON that cannot fail.
#include "base/json.h"

#include "base/utf8.h"

#include <math.h>

json_t *json_from_text(const char *text) {
    if (!text)
        return json_null();
    Text clean = {0};
    Str rest = str_from(text);
    for (uint32_t character; utf8_next(&rest, &character);)
        utf8_append(&clean, character);
    json_t *value = json_string(clean.ptr ? clean.ptr : "");
    text_free(&clean);
    return value;
}

json_t *json_from_number(double number) {
    if (isfinite(number))
        return json_real(number);
    return json_string(isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
}

json_t *json_from_diag(const Diag *diag) {
    json_t *object =
        json_pack("{ss ss so so si}", "severity", severity_name(diag->severity), "id", diag->id, "message",
                  json_from_text(diag->message), "file", json_from_text(diag->place.file), "line", diag->place.line);
    if (diag->detail)
        json_object_set_new(object, "detail", json_from_text(diag->detail));
    return object;
}
