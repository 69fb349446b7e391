"""The sun, the moon, the clouds, and the maps from climate to plant colour."""

import math

import numpy as np

from ..drawing import draw
from ..ink import FLAME, chosen, rgb
from ..maps import color_map
from ..patterns import field

BODY = 32  # texels across; the disc is the middle quarter
SUN = "34444443 44555544 45555554 45555554 45555554 45555554 44555544 34444443"
MOON = "45555454 55345554 54235544 55445334 45555324 54355443 44454443 34443433"

# Colours by (temperature, downfall), plains first. The maps pass through each of them.
GRASS = {(0.8, 0.4): "91bd59", (1, 0): "bfb755", (1, 1): "47cd33", (0, 0): "80b497", (0.7, 0.8): "79c05a"}
FOLIAGE = {(0.8, 0.4): "77ab2f", (1, 0): "aea42a", (1, 1): "1abf00", (0, 0): "60a17b", (0.7, 0.8): "59ae30"}
DRY_FOLIAGE = {(0.8, 0.4): "a37546", (1, 0): "a38046", (1, 1): "a35f46", (0, 0): "8f7a5a", (0.7, 0.8): "a36d46"}


def _opaque(colors):
    return np.dstack([colors.round(), np.full(colors.shape[:2], 255)])


def _body(disc, halo):
    """A square disc in a halo that fades to black, because the sky adds it."""
    y, x = abs(np.mgrid[:BODY, :BODY] - (BODY - 1) / 2)
    distance = (x**4 + y**4) ** 0.25
    colors = np.clip((14 - distance) / 10, 0, 1)[..., None] ** 3 * halo
    colors[12:20, 12:20] = disc[..., :3]
    return _opaque(colors)


def _moon(phase):
    """Phase 0 is full and 4 is new."""
    disc = color_map(draw(MOON), [chosen("606880 7f889f 9ea7bd b9c1d4 d3daea e9eefa", FLAME)])
    y, x = (np.mgrid[:8, :8] - 3.5) / 4
    terminator = math.cos(phase * math.pi / 4) * np.sqrt(1 - 0.45 * y * y) * 1.2
    is_lit = (x if phase <= 4 else -x) < terminator
    return _body(np.where(is_lit[..., None], disc, disc * 0.12), np.array([34, 40, 60]) * is_lit.mean())


def _clouds():
    cover = 0
    for cell, weight in ((8, 0.45), (4, 0.7), (2, 0.6), (1, 0.25)):
        octave = np.kron(field(f"clouds {cell}", (2, 2), 256 // cell), np.ones((cell, cell)))
        cover += weight * np.roll(octave, cell // 2, (0, 1)) / octave.std()
    cover = cover > 0.6
    for _ in range(2):
        cover = sum(np.roll(cover, (y, x), (0, 1)).astype(int) for y in (-1, 0, 1) for x in (-1, 0, 1)) >= 5
    return np.dstack([np.full((256, 256, 3), 255), 255 * cover])


def _colormap(climates):
    """The plane that best fits the climates, bent to meet each of them exactly."""
    places = np.array([(int((1 - t) * 255), int((1 - d * t) * 255), 1) for t, d in climates], float)
    colors = np.array([rgb(code) for code in climates.values()], float)
    y, x = np.mgrid[:256, :256]
    x = np.minimum(x, y)  # no climate lies above the diagonal
    plane = np.linalg.lstsq(places, colors, rcond=None)[0]
    weights = np.dstack([1 / ((x - px) ** 2 + (y - py) ** 2 + 1e-6) for px, py, _ in places])
    bend = weights @ (colors - places @ plane) / weights.sum(2, keepdims=True)
    return _opaque(np.clip(np.dstack([x, y, np.ones_like(x)]) @ plane + bend, 0, 255))


def add(pack):
    sun = color_map(draw(SUN), [chosen("ffc040 ffd050 ffe070 ffe98c fff8b8 ffffe8", FLAME)])
    pack.image("environment/sun", _body(sun, np.array([170, 130, 52])))
    rows = [np.hstack([_moon(phase) for phase in range(first, first + 4)]) for first in (0, 4)]
    pack.image("environment/moon_phases", np.vstack(rows))
    pack.image("environment/clouds", _clouds())
    for name, climates in (("grass", GRASS), ("foliage", FOLIAGE), ("dry_foliage", DRY_FOLIAGE)):
        pack.image(f"colormap/{name}", _colormap(climates))
