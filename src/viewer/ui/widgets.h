// What cards are filled with.
#pragma once

#include "viewer/ui/ui.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

// One line in the middle of the rectangle's height, cut short with an ellipsis if need be.
void ui_text(Ui *ui, Rect rect, Align align, Color color, const char *text);
// One line on a dark plate of its own, outside any card. `x` is the edge or the middle that `align` names.
void ui_plate(Ui *ui, int x, int y, Align align, Color color, const char *text);

void ui_heading(Ui *ui, const char *text);
void ui_paragraph(Ui *ui, Color color, const char *text);
// A name at the left and its value at the right.
void ui_pair(Ui *ui, const char *name, const char *value);

typedef struct {
    const char *label;
    const char *value; // at the right; without one the label is centred
    const char *hint;
    Color value_color; // 0 for the accent
    bool chosen;
} Control;

bool ui_button(Ui *ui, Control control);
// Steps through a ring of values: returns 1, -1, or 0 if it was left alone.
int ui_choice(Ui *ui, Control control);
bool ui_switch(Ui *ui, Control control, bool on);
// The two halves of a slider, so that its text can follow the drag. The position runs from 0 to count - 1.
int ui_slider_position(const Widget *widget, int position, int count);
void ui_slider_draw(Ui *ui, const Widget *widget, Control control, int position, int count);

static inline int ring_step(int index, int step, int count) {
    return count > 0 ? ((index + step) % count + count) % count : 0;
}
