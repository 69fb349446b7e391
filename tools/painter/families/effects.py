"""Particles, rain and snow, the glint, the beacon's beam, and the End's sky and portal."""

from random import Random

import numpy as np

from ..drawing import draw, fill, over
from ..ink import FLAME, GLOW, SAND, WATER, chosen, grey, ramp
from ..maps import color_map
from ..patterns import clusters, field, posterize, scatter

# Four ages of each, in the order of ParticleKind.
FLAMES = ("..2. .23. .343 2453 .44.", ".2.. .32. 2432 3543 .44.", "..2. .33. 3542 .43.", ".2 34 43")
SMOKE = (".33. 3443 3332 .22.", "..33.. .3443. 344332 333322 .2221.", ".33... 3443.3 .33.32 ..22..", "3..3 .... .2..")
SPLASHES = (".4. 353", "4...4 .3.3. ..4..", "5....5 ...... .3..3.", "4......4 ........ ...3....")
ASH = ("43 32", "344 332 .2.", ".4 32", "ef de")

FIRE = chosen("7a1c06 c2410c f07416 ffa82e ffd95e fff6c0", FLAME)
SOUL_FIRE = chosen("083848 0c6478 14a0b4 3cd4e0 8cf0f4 e0ffff", FLAME)


def _particle_sheet():
    rows = [(FLAMES, FIRE), (FLAMES, SOUL_FIRE), (SMOKE, grey(110, SAND, 16))]
    rows += [(SPLASHES, ramp("6f9be8", WATER, 7)), (ASH, grey(120, SAND, 22))]
    sheet = np.zeros((64, 32, 4))
    for row, (stencils, ink) in enumerate(rows):
        for column, stencil in enumerate(stencils):
            height, width = draw(stencil).shape
            cell = over(fill(".", 8, 8), stencil, (8 - width) // 2, (8 - height) // 2)
            sheet[8 * row : 8 * row + 8, 8 * column : 8 * column + 8] = color_map(cell, (ink, FIRE))
    return sheet


def _falling(seed, count, stencils, ink):
    """A sheet one block wide and four high."""
    random, sheet = Random(seed), fill(".", 64, 256)
    for index in range(count):
        sheet = over(sheet, stencils[index % len(stencils)], int(random.random() * 64), 256 * index // count)
    return color_map(sheet, [ink])


def _streak(length):
    return " ".join(str(6 * row // length) for row in range(length))


def _glint():
    """Soft bands, on black because they are added."""
    y, x = np.mgrid[:128, :128] * (2 * np.pi / 128)
    bands = np.sin(5 * x + np.sin(2 * y)) + 0.7 * np.sin(11 * x + y + 1) + 0.4 * np.sin(3 * y - 2 * x)
    brightness = 0.3 + 0.7 * np.clip(bands / 2, 0, 1)
    return np.dstack([brightness * level for level in (150, 90, 200)] + [np.full(x.shape, 255)])


def add(pack):
    pack.image("voxshade:particle/sheet", _particle_sheet())
    rain = chosen("5c80d030 5c80d058 6088d880 6890dca0 7aa0e4c0 9cbcf0e0", WATER)
    pack.image("environment/rain", _falling("rain", 22, [_streak(length) for length in (12, 18, 9, 24)], rain))
    flakes = (".4. 454 .4.", "54 43", "5", "3.3 .5. 3.3", "54 43")
    pack.image("environment/snow", _falling("snow", 40, flakes, grey(235, SAND, 10)))

    grain = posterize(field("end", size=128), "0112233445")
    pack.image("environment/end_sky", color_map(grain, [ramp("6c5488", SAND, 3)]))
    pack.image("misc/enchanted_glint_item", _glint())
    pack.image("misc/underwater", color_map(clusters("ripples", "122334", (3, 1)), [ramp("3058c0", WATER, 5)]))
    pack.picture("entity/beacon_beam", [clusters("beam", "233445", (0, 4))], [grey(225, GLOW, 15)])
    stars = scatter(clusters("void", "0001"), "stars", 7, "5", "3", "4", ".2. 252 .2.", "3")
    pack.texture("voxshade:end_portal", stars, chosen("060a12 0a1420 143c48 2a7c7c 6a64c0 b8f0e0", GLOW))
