#include "pack/planner.h"

// A fault of the pack's own outranks a lack of the driver's.
void planner_note_status(Planner *planner, Status status) {
    if (planner->status == STATUS_OK || (status != STATUS_OK && status < planner->status))
        planner->status = status;
}

void planner_fail(Planner *planner, Status status, const char *id, Place place, const char *format, ...) {
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    diag_error(planner->diags, id, place, "%s", message.ptr);
    text_free(&message);
    planner_note_status(planner, status);
}
