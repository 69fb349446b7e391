// A proportional pixel font. Each glyph is its rows from the top: seven down to the baseline, and two below it.
#include "viewer/ui/font.h"

#include "base/utf8.h"

// clang-format off
static const struct {
    uint32_t character;
    const char *rows;
} glyphs[] = {
    {' ', "..."},
    {'!', "# # # # # . #"},
    {'"', "#.# #.#"},
    {'#', ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#."},
    {'$', "..#.. .#### #.#.. .###. ..#.# ####. ..#.."},
    {'%', "##..# ##..# ...#. ..#.. .#... #..## #..##"},
    {'&', ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#"},
    {'\'', "# #"},
    {'(', "..# .#. #.. #.. #.. .#. ..#"},
    {')', "#.. .#. ..# ..# ..# .#. #.."},
    {'*', "..... ..#.. #.#.# .###. #.#.# ..#.."},
    {'+', "..... ..#.. ..#.. ##### ..#.. ..#.."},
    {',', ".. .. .. .. .. .# .# #."},
    {'-', ".... .... .... ####"},
    {'.', ".. .. .. .. .. .. .#"},
    {'/', "...# ...# ..#. .##. .#.. #... #..."},
    {'0', ".###. #...# #...# #.#.# #...# #...# .###."},
    {'1', "..#.. .##.. #.#.. ..#.. ..#.. ..#.. #####"},
    {'2', ".###. #...# ....# ...#. ..#.. .#... #####"},
    {'3', "####. ....# ....# .###. ....# ....# ####."},
    {'4', "...#. ..##. .#.#. #..#. ##### ...#. ...#."},
    {'5', "##### #.... #.... ####. ....# ....# ####."},
    {'6', ".###. #.... #.... ####. #...# #...# .###."},
    {'7', "##### ....# ...#. ..#.. ..#.. .#... .#..."},
    {'8', ".###. #...# #...# .###. #...# #...# .###."},
    {'9', ".###. #...# #...# .#### ....# ....# .###."},
    {':', ". . # . . . #"},
    {';', ".. .. .# .. .. .# .# #."},
    {'<', ".... ...# .##. #... .##. ...#"},
    {'=', ".... .... #### .... ####"},
    {'>', ".... #... .##. ...# .##. #..."},
    {'?', ".###. #...# ....# ..##. ..#.. ..... ..#.."},
    {'@', ".###. #...# #.### #.#.# #.### #.... .###."},
    {'A', ".###. #...# #...# #...# ##### #...# #...#"},
    {'B', "####. #...# #...# ####. #...# #...# ####."},
    {'C', ".#### #.... #.... #.... #.... #.... .####"},
    {'D', "####. #...# #...# #...# #...# #...# ####."},
    {'E', "##### #.... #.... ####. #.... #.... #####"},
    {'F', "##### #.... #.... ####. #.... #.... #...."},
    {'G', ".#### #.... #.... #..## #...# #...# .####"},
    {'H', "#...# #...# #...# ##### #...# #...# #...#"},
    {'I', "### .#. .#. .#. .#. .#. ###"},
    {'J', "..## ...# ...# ...# ...# ...# ###."},
    {'K', "#...# #..#. #.#.. ##... #.#.. #..#. #...#"},
    {'L', "#... #... #... #... #... #... ####"},
    {'M', "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    {'N', "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {'O', ".###. #...# #...# #...# #...# #...# .###."},
    {'P', "####. #...# #...# ####. #.... #.... #...."},
    {'Q', ".###. #...# #...# #...# #...# #.#.# .###. ...##"},
    {'R', "####. #...# #...# ####. #.#.. #..#. #...#"},
    {'S', ".#### #.... #.... .###. ....# ....# ####."},
    {'T', "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {'U', "#...# #...# #...# #...# #...# #...# .###."},
    {'V', "#...# #...# #...# .#.#. .#.#. .#.#. ..#.."},
    {'W', "#...# #...# #...# #.#.# #.#.# #.#.# .#.#."},
    {'X', "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {'Y', "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."},
    {'Z', "##### ....# ...#. ..#.. .#... #.... #####"},
    {'[', "### #.. #.. #.. #.. #.. ###"},
    {'\\', "#... #... .#.. .##. ..#. ...# ...#"},
    {']', "### ..# ..# ..# ..# ..# ###"},
    {'^', "..#.. .#.#. #...#"},
    {'_', ".... .... .... .... .... .... .... ####"},
    {'`', "#. .#"},
    {'a', ".... .... .##. ...# .### #..# .###"},
    {'b', "#... #... ###. #..# #..# #..# ###."},
    {'c', ".... .... .### #... #... #... .###"},
    {'d', "...# ...# .### #..# #..# #..# .###"},
    {'e', ".... .... .##. #..# #### #... .###"},
    {'f', ".## #.. ### #.. #.. #.. #.."},
    {'g', ".... .... .### #..# #..# #..# .### ...# .##."},
    {'h', "#... #... ###. #..# #..# #..# #..#"},
    {'i', "# . # # # # #"},
    {'j', ".# .. .# .# .# .# .# .# #."},
    {'k', "#... #... #..# #.#. ##.. #.#. #..#"},
    {'l', "#. #. #. #. #. #. .#"},
    {'m', "..... ..... ####. #.#.# #.#.# #.#.# #.#.#"},
    {'n', ".... .... ###. #..# #..# #..# #..#"},
    {'o', ".... .... .##. #..# #..# #..# .##."},
    {'p', ".... .... ###. #..# #..# #..# ###. #... #..."},
    {'q', ".... .... .### #..# #..# #..# .### ...# ...#"},
    {'r', "... ... #.# ##. #.. #.. #.."},
    {'s', ".... .... .### #... .##. ...# ###."},
    {'t', "... #.. ### #.. #.. #.. .##"},
    {'u', ".... .... #..# #..# #..# #..# .###"},
    {'v', "..... ..... #...# #...# .#.#. .#.#. ..#.."},
    {'w', "..... ..... #...# #...# #.#.# #.#.# .#.#."},
    {'x', "..... ..... #...# .#.#. ..#.. .#.#. #...#"},
    {'y', ".... .... #..# #..# #..# #..# .### ...# .##."},
    {'z', ".... .... #### ...# .##. #... ####"},
    {'{', ".## .#. .#. #.. .#. .#. .##"},
    {'|', "# # # # # # # #"},
    {'}', "##. .#. .#. ..# .#. .#. ##."},
    {'~', "..... ..... .#... #.#.# ...#."},
    {U'°', ".#. #.# .#."},
    {U'±', "..#.. ..#.. ##### ..#.. ..#.. ..... #####"},
    {U'²', "##. ..# .#. ###"},
    {U'³', "### .## ..# ###"},
    {U'×', "..... #...# .#.#. ..#.. .#.#. #...#"},
    {U'•', ".. .. .. ## ##"},
    {U'…', "..... ..... ..... ..... ..... ..... #.#.#"},
    {U'‹', "... ..# .## ### .## ..#"},
    {U'›', "... #.. ##. ### ##. #.."},
    {U'←', "..... ..#.. .#... ##### .#... ..#.."},
    {U'↑', "..... ..#.. .###. #.#.# ..#.. ..#.."},
    {U'→', "..... ..#.. ...#. ##### ...#. ..#.."},
    {U'↓', "..... ..#.. ..#.. #.#.# .###. ..#.."},
    {U'■', "..... ##### ##### ##### ##### #####"},
    {U'✓', "..... ....# ...#. #.#.. .#..."},
    {U'□', "..... ##### #...# #...# #...# #####"},
};
// clang-format on

enum { ASCII_GLYPHS = 95, FIRST_ACCENTED = 0xc0, CELLS_ACROSS = 16, CELL_WIDTH = 8, CELL_HEIGHT = 16 };
enum { BOX_GLYPH = COUNT_OF(glyphs) - 1, NO_GLYPH = -1 };

// The letters from U+00C0 to U+017F without their accents.
static const char unaccented[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                 "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                 "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static const struct {
    uint32_t first, last;
    uint32_t shown; // 0 for nothing
} stand_ins[] = {
    {'\t', '\t', ' '},     {0, 0x1f, 0},           {0x7f, 0x9f, 0},    {0xa0, 0xa0, ' '},   {U'«', U'«', U'‹'},
    {U'»', U'»', U'›'},    {U'·', U'·', U'•'},     {U'µ', U'µ', 'u'},  {0xa1, 0xbf, 0},     {0x300, 0x36f, 0},
    {0x2000, 0x200a, ' '}, {0x2010, 0x2015, '-'},  {U'‘', U'‛', '\''}, {U'“', U'‟', '"'},   {0x2212, 0x2212, '-'},
    {0x2500, 0x2501, '-'}, {0x2580, 0x25ff, U'■'}, {U'✔', U'✔', U'✓'}, {0x2000, 0x2bff, 0}, {0xfe00, 0xfeff, 0},
    {0x1f000, 0x1faff, 0},
};

// Ornaments are left out. A letter of another script is a box, so that its word still shows.
static int find_glyph(uint32_t character) {
    if (character >= ' ' && character < ' ' + ASCII_GLYPHS)
        return (int)character - ' ';
    for (size_t i = ASCII_GLYPHS; i < COUNT_OF(glyphs); i++)
        if (glyphs[i].character == character)
            return (int)i;
    if (character >= FIRST_ACCENTED && character - FIRST_ACCENTED < sizeof unaccented - 1)
        return find_glyph((uint32_t)unaccented[character - FIRST_ACCENTED]);
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (character >= stand_ins[i].first && character <= stand_ins[i].last)
            return stand_ins[i].shown ? find_glyph(stand_ins[i].shown) : NO_GLYPH;
    return BOX_GLYPH;
}

static Glyph glyph_at(int index) {
    return (Glyph){index % CELLS_ACROSS * CELL_WIDTH, index / CELLS_ACROSS * CELL_HEIGHT,
                   (int)strcspn(glyphs[index].rows, " "), .blank = index == 0};
}

bool font_next(Str *rest, Glyph *glyph) {
    for (uint32_t character; utf8_next(rest, &character);) {
        if (character == U'§') {
            utf8_next(rest, &character);
        } else if (find_glyph(character) != NO_GLYPH) {
            *glyph = glyph_at(find_glyph(character));
            return true;
        }
    }
    return false;
}

int font_width(Str text) {
    int width = 0;
    for (Glyph glyph; font_next(&text, &glyph);)
        width += glyph.width + 1;
    return width ? width - 1 : 0;
}

size_t font_fit(Str text, int width) {
    Str rest = text;
    size_t fitting = 0;
    for (Glyph glyph; font_next(&rest, &glyph); width -= glyph.width + 1) {
        if (glyph.width > width)
            return fitting;
        fitting = text.len - rest.len;
    }
    return text.len;
}

Str font_next_line(Str *rest, int width) {
    Str line, after;
    str_cut(*rest, '\n', &line, &after);
    size_t length = font_fit(line, width > CELL_WIDTH ? width : CELL_WIDTH), space = length;
    if (length == line.len) {
        *rest = after;
        return line;
    }
    while (space > 0 && line.ptr[space] != ' ')
        space--;
    *rest = str_slice(*rest, space ? space + 1 : length, rest->len);
    return str_slice(line, 0, space ? space : length);
}

Image font_sheet(void) {
    _Static_assert(COUNT_OF(glyphs) <= CELLS_ACROSS * (FONT_SHEET_SIDE / CELL_HEIGHT), "the glyphs fit the sheet");
    Image sheet = image_create(FONT_SHEET_SIDE, FONT_SHEET_SIDE);
    for (size_t i = 0; i < COUNT_OF(glyphs); i++) {
        Glyph glyph = glyph_at((int)i);
        for (int at = 0; glyphs[i].rows[at]; at++)
            if (glyphs[i].rows[at] == '#')
                memset(image_at(&sheet, glyph.x + at % (glyph.width + 1), glyph.y + at / (glyph.width + 1)), 255, 4);
    }
    return sheet;
}
