// Decodes and encodes single characters.
#include "base/utf8.h"

// The length of the well-formed sequence that s starts with, or 0.
static size_t decode(Str s, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)s.ptr[0];
    size_t length = lead < 0x80 ? 1 : lead < 0xc0 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf8 ? 4 : 0;
    if (length == 0 || length > s.len)
        return 0;
    uint32_t value = length == 1 ? lead : lead & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((s.ptr[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (s.ptr[i] & 0x3f);
    }
    *character = value;
    return value < smallest[length] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000) ? 0 : length;
}

bool utf8_next(Str *rest, uint32_t *character) {
    if (rest->len == 0)
        return false;
    size_t length = decode(*rest, character);
    if (length == 0)
        *character = UTF8_REPLACEMENT;
    *rest = str_slice(*rest, length ? length : 1, rest->len);
    return true;
}

void utf8_append(Text *out, uint32_t character) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int tail = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text_append_char(out, (char)(leads[tail] | character >> 6 * tail));
    while (tail--)
        text_append_char(out, (char)(0x80 | (character >> 6 * tail & 0x3f)));
}
