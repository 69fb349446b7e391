"""Leaves and saplings."""

from ..drawing import draw, shade, standing
from ..ink import BARK, LEAF, PETAL, grey, ramp
from ..models.blocks import plant, simple
from ..patterns import clusters, scatter
from .wood import WOODS

LOBED = (".54. 5443 4332 .21.", "54. 432 .21", ".45 443 32.", ".4. 443 321")
SMALL = ("54 42", ".5 43 2.", "44. .32")
BROAD = ("54... 4443. 34332 .3231 ..21.", "..45 .443 4332 321.")
PINNATE = ("4.5. .44. 3.32", "54. .32", ".45 32.")
BLOSSOM = (".5. 5d4 .3.", "54 43", ".44 432")

OAK_CROWN = draw("""
    .454.1..232.54..
    44432..23321443.
    34321.45.21.3321
    .221.4443.1..21.
    1..1.33321.454.1
    .54...221.44432.
    4443.1..1.34321.
    3321.232...221.4
    .21.23321.1..1.3
    1..454.1..54.2..
    2.44432..4443.23
    1.34321.13321.22
    ...221.2..21.1.1
    54.1..454.1.232.
    432..44432..3321
    21.1.3321.1..1.3
""")
SPRUCE_CROWN = draw("""
    ..454.1.2.1.3.2.
    .43234..1..454.1
    43.2.32...43234.
    2.343..1.43.2.32
    .32123..2..343..
    32.1.454..32123.
    1..143234.2.1.21
    .1.43.2.32..1...
    4..2.343..1.2.45
    34..32123...1432
    .32.2.1.21..43.2
    3..1..1.454.2.34
    23..2..43234.321
    .21.1.43.2.32..1
    1..232..343..1..
    ..2.1.132123.1..
""")


def foliage(seed, shapes, count):
    """Lit leaves over shaded ones, with gaps to see through."""
    behind = scatter(clusters(seed, "....11", (1, 1)), f"{seed} behind", count, *(shade(draw(s), -2) for s in shapes))
    return scatter(behind, seed, count, *shapes)


TINTED = {
    "oak": (OAK_CROWN, 168),
    "spruce": (SPRUCE_CROWN, 154),
    "birch": (foliage("birch", SMALL, 24), 166),
    "jungle": (foliage("jungle", BROAD, 9), 165),
    "acacia": (foliage("acacia", PINNATE, 20), 155),
    "dark_oak": (foliage("dark oak", LOBED, 15), 156),
    "mangrove": (foliage("mangrove", BROAD[1:] + SMALL, 16), 144),
}

ROUND_SAPLING = """
    ....454.....
    ..4544434...
    .443343332..
    .3432b3.443.
    ..22.c.4432.
    .454.cb.21..
    44332c..454.
    .321bc.44332
    ..1..cbb321.
    .....c..1...
    .....cb.....
    ....bcb.....
"""
CONIFER_SAPLING = """
    .....4.....
    ....443....
    ....432....
    ...44332...
    ..43.c.21..
    ...44332...
    ..4433221..
    .43.3c2.21.
    ..4443322..
    .443332221.
    43.2.c.1.21
    .....c.....
    ....cb.....
"""
SAPLINGS = {"oak": "4f8f2c", "spruce": "35603a", "birch": "7ba84e", "jungle": "3d7f1c", "acacia": "7d8f22"}
SAPLINGS |= {"dark_oak": "35701f", "cherry": "e8a8c6", "pale_oak": "8a9384"}


def _leaves(pack, name, drawing, *inks, parent="cube_all"):
    pack.texture(f"{name}_leaves", drawing, *inks)
    simple(pack, f"{name}_leaves", parent, all=f"{name}_leaves")


def add(pack):
    for name, (drawing, level) in TINTED.items():
        _leaves(pack, name, drawing, grey(level, LEAF, 21), parent="leaves")
    _leaves(pack, "cherry", foliage("cherry", BLOSSOM, 24), ramp("e9b0cb", PETAL, 4.5), ramp("d9719f", PETAL))
    _leaves(pack, "pale_oak", TINTED["dark_oak"][0], ramp("80877c", LEAF, 6))
    azalea, green = foliage("azalea", LOBED[1:], 19), ramp("62802f", LEAF, 6.5)
    _leaves(pack, "azalea", azalea, green)
    _leaves(pack, "flowering_azalea", scatter(azalea, "blooms", 5, ".e. efd .c."), green, ramp("c872d4", PETAL, 7))
    for name, color in SAPLINGS.items():
        shape = standing(CONIFER_SAPLING if name == "spruce" else ROUND_SAPLING)
        plant(pack, f"{name}_sapling", shape, ramp(color, LEAF, 7), ramp(WOODS[name].bark, BARK), potted=True)
