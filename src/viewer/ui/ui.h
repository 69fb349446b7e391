// Immediate-mode layout: cards that hold rows of widgets, worked by the mouse or by the arrow keys.
#pragma once

#include "viewer/ui/sketch.h"

#define COLOR_CARD 0x14171fffu
#define COLOR_SHADE 0x14171fe0u
#define COLOR_CONTROL 0x272c39ffu
#define COLOR_HOT 0x3b4358ffu
#define COLOR_CHOSEN 0x28566effu
#define COLOR_TEXT 0xeceff4ffu
#define COLOR_FAINT 0x98a2b6ffu
#define COLOR_ACCENT 0x74cdf5ffu
#define COLOR_CHANGED 0xffcf66ffu
#define COLOR_GOOD 0x8fdc8affu
#define COLOR_BAD 0xff7d73ffu

enum { UI_MARGIN = 4, UI_PADDING = 6, UI_GAP = 2, UI_LINE = 11, UI_ROW = 15 };

// What the user did since the last frame.
typedef struct {
    bool pointing; // the pointer is free and over the window
    int x, y;      // pixels
    bool clicked, right_clicked, held;
    int wheel;          // notches, upwards
    int travel, adjust; // Down and Right are +1
    bool enter, back;
} UiInput;

// What a scrolling card remembers. A zeroed one is at its top.
typedef struct {
    int scroll, content_height;
    int focus, dragged; // widgets, counted from 1
    int widget_count;
} UiPage;

typedef struct {
    Sketch *sketch;
    Arena arena; // emptied every frame
    int width, height, scale;
    UiInput input; // with x and y in units
    bool pointer_moved;
    bool covers_pointer; // a card or a widget lies under it
    const char *hint;    // of the widget under the pointer or the focus

    // The open card.
    UiPage *page;
    Rect card;
    size_t background;
    int y, row_height, column, columns, widgets;
} Ui;

// The largest whole scale that suits the screen's density and still leaves room for the panels.
int ui_scale(int width, int height, float content_scale);
void ui_begin(Ui *ui, int width, int height, int scale, UiInput input);
void ui_finish(Ui *ui);
#define ui_format(ui, ...) arena_printf(&(ui)->arena, __VA_ARGS__)

// A card grows downwards with its content, up to the height of `limit`. With a page it scrolls beyond that.
void ui_card_begin(Ui *ui, Rect limit, Color color, UiPage *page);
// Returns where it came to lie.
Rect ui_card_end(Ui *ui);
// Starts a new row, and divides it and those that follow.
void ui_columns(Ui *ui, int columns);
// The next place in the open card.
Rect ui_cell(Ui *ui, int height);
bool ui_is_visible(const Ui *ui, Rect cell);
bool ui_points_at(Ui *ui, Rect rect);

typedef struct {
    Rect rect;
    bool hot;     // under the pointer, or focused
    bool pressed; // by a click or Enter
    int step;     // -1 or 1, by Left and Right, or a right click
    bool dragging, dropped;
    float fraction; // where the pointer is along it, 0..1
} Widget;

// Takes the next cell, and the input that is meant for it. The hint may be NULL.
Widget ui_widget(Ui *ui, int height, const char *hint);
