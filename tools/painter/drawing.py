"""A drawing is a grid of (ink, tone) pairs with no colours yet, so one drawing serves a whole family."""

import numpy as np

from .ink import TONES

SIZE = 16
CLEAR, LIGHTER, DARKER, ERASE = -1, -2, -3, -4

# A stencil's letters: the six tones of the first ink, then of the second...
_LETTERS = "012345abcdefABCDEFuvwxyzUVWXYZ"
_CODES = {letter: code for code, letter in enumerate(_LETTERS)} | {".": CLEAR, "+": LIGHTER, "-": DARKER, "_": ERASE}

Y, X = np.mgrid[:SIZE, :SIZE]


def draw(stencil):
    """Reads rows parted by white space. A drawing passes through."""
    if not isinstance(stencil, str):
        return stencil
    return np.array([[_CODES[letter] for letter in row] for row in stencil.split()])


def fill(letter=".", width=SIZE, height=SIZE):
    return np.full((height, width), _CODES[letter])


def stripes(letters):
    """A row right across for each letter."""
    return np.vstack([fill(letter, SIZE, 1) for letter in letters])


def repeat(stencil):
    """Tiles a whole texture."""
    motif = draw(stencil)
    return motif[Y % motif.shape[0], X % motif.shape[1]]


def shade(drawing, steps):
    """Moves along each pixel's own ramp; `steps` is a number or a grid."""
    tone = drawing % TONES
    return np.where(drawing < 0, drawing, drawing - tone + np.clip(tone + steps, 0, TONES - 1))


def in_ink(stencil, ink):
    drawing = draw(stencil)
    return np.where(drawing < 0, drawing, drawing % TONES + ink * TONES)


def only(mask, drawing):
    return np.where(mask, drawing, CLEAR)


def over(base, stencil, x=0, y=0):
    """Lays a stencil on a drawing, wrapping at the edges so that the result tiles."""
    result, top = draw(base).copy(), draw(stencil)
    area = np.ix_((np.arange(top.shape[0]) + y) % result.shape[0], (np.arange(top.shape[1]) + x) % result.shape[1])
    under = shade(result[area], (top == LIGHTER).astype(int) - (top == DARKER))
    result[area] = np.where(top >= 0, top, np.where(top == ERASE, CLEAR, under))
    return result


def stamp(base, stencil, *places):
    for x, y in places:
        base = over(base, stencil, x, y)
    return base


def centered(base, stencil):
    height, width = draw(stencil).shape
    return over(base, stencil, (SIZE - width) // 2, (SIZE - height) // 2)


def standing(stencil):
    """A small figure on the bottom edge of an empty texture."""
    height, width = draw(stencil).shape
    return over(fill(), stencil, (SIZE - width) // 2, SIZE - height)


def mirrored(stencil):
    """A left half and its reflection."""
    half = draw(stencil)
    return np.hstack([half, half[:, ::-1]])


def quartered(stencil):
    """A top left quarter and its reflections."""
    half = mirrored(stencil)
    return np.vstack([half, half[::-1]])


def pinwheel(stencil):
    """A top left quarter and its three turns."""
    quarter = draw(stencil)
    return np.block([[quarter, np.rot90(quarter, 3)], [np.rot90(quarter), np.rot90(quarter, 2)]])


def outline(light, dark, width=SIZE, height=SIZE):
    """A hollow rectangle with one letter along its top and left, and another along its bottom and right."""
    edge = fill(".", width, height)
    edge[0, :] = edge[:, 0] = _CODES[light]
    edge[-1, :] = edge[:, -1] = _CODES[dark]
    return edge


def framed(base, *rings):
    """Borders from the outside in, each a pair of letters as for outline()."""
    for inset, (light, dark) in enumerate(rings):
        base = centered(base, outline(light, dark, SIZE - 2 * inset, SIZE - 2 * inset))
    return base


def lit(stencil):
    """Lights a flat figure from the top left."""
    drawing = draw(stencil)
    empty = np.pad(drawing < 0, 1, constant_values=True)
    facing, averted = empty[:-2, 1:-1] | empty[1:-1, :-2], empty[2:, 1:-1] | empty[1:-1, 2:]
    return shade(drawing, facing.astype(int) - averted)


def halves(stencil):
    """The bottom and top textures of something two blocks high."""
    drawing = draw(stencil)
    whole = over(fill(".", SIZE, 2 * SIZE), drawing, (SIZE - drawing.shape[1]) // 2, 2 * SIZE - drawing.shape[0])
    return whole[SIZE:], whole[:SIZE]


def rings(letters):
    """Concentric squares with softened corners, from the middle outwards."""
    dx, dy = abs(X - 7.5), abs(Y - 7.5)
    radius = np.maximum(dx, dy).astype(int)
    radius += (dx == dy) & (radius > 0) & (radius < 6)
    return draw(letters)[0][radius]
