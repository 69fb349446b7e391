// The overlay's font. Text is UTF-8, and may hold the game's colour codes, which are skipped.
#pragma once

#include "base/image.h"

enum { FONT_HEIGHT = 9, FONT_SHEET_SIDE = 128 };

// A place on the sheet. The next glyph starts one unit after its width.
typedef struct {
    int x, y, width;
    bool blank;
} Glyph;

// Takes one glyph off *rest, or returns false at its end.
bool font_next(Str *rest, Glyph *glyph);
int font_width(Str text);
// How many bytes of the text fit in a width.
size_t font_fit(Str text, int width);
// Takes one line off *rest, ending at a newline or where a word no longer fits.
Str font_next_line(Str *rest, int width);
// White glyphs on nothing. The caller frees it.
Image font_sheet(void);
