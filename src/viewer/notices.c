// The window's voice.
#include "viewer/notices.h"

#include "base/os.h"

#include <stdio.h>

static const double SECONDS_SHOWN = 3, SECONDS_SHOWN_IF_BAD = 10;

void notices_free(Notices *notices) {
    for (int i = 0; i < NOTICE_LIMIT; i++)
        text_free(&notices->list[i].text);
}

void notices_show(Notices *notices, bool bad, Str text) {
    text_free(&notices->list[NOTICE_LIMIT - 1].text);
    memmove(notices->list + 1, notices->list, (NOTICE_LIMIT - 1) * sizeof(Notice));
    notices->list[0] = (Notice){.bad = bad, .until = os_seconds() + (bad ? SECONDS_SHOWN_IF_BAD : SECONDS_SHOWN)};
    text_append(&notices->list[0].text, text);
}

void notices_say(Notices *notices, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", text.ptr);
    notices_show(notices, false, text_str(&text));
    text_free(&text);
}

size_t notices_report(Notices *notices, Diags *diags, size_t index) {
    for (; index < diags_count(diags); index++) {
        const Diag *diag = diags_at(diags, index);
        if (diag->severity == SEVERITY_LINT)
            continue;
        Text text = {0};
        diag_format(diag, &text);
        fputs(text.ptr, stderr);
        if (notices && diag->severity == SEVERITY_ERROR) {
            notices_show(notices, true, str_trim(text_str(&text)));
            notices = NULL;
        }
        text_free(&text);
    }
    return index;
}
