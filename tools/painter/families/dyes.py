"""Everything that comes in sixteen colours, but for glass."""

from collections import namedtuple

from ..drawing import fill, over, repeat
from ..ink import CLAY, CLOTH, FLAME, FLESH, GLAZE, SAND, blend, ramp
from ..models.blocks import natural, simple, solid
from ..models.elements import box, face, post
from ..models.states import BOOLEANS, horizontal, plain, use
from ..patterns import clusters, scatter
from .soil import GRAINS

Dye = namedtuple("Dye", "wool concrete terracotta glass")
DYES = {
    "white": Dye("e9ecec", "cfd5d6", "d1b2a1", "f4f4f4"),
    "orange": Dye("f07614", "e06101", "a15326", "d87f33"),
    "magenta": Dye("bd45b4", "a9309f", "95586c", "b24cd8"),
    "light_blue": Dye("3aafd9", "2489c7", "716c89", "6699d8"),
    "yellow": Dye("f8c628", "f1af15", "ba8523", "e5e533"),
    "lime": Dye("70b91a", "5ea818", "677535", "7fcc19"),
    "pink": Dye("ed8dac", "d5658e", "a14e4e", "f27fa5"),
    "gray": Dye("3f4448", "373a3e", "3a2a24", "4c4c4c"),
    "light_gray": Dye("8e8e87", "7d7d73", "876b62", "999999"),
    "cyan": Dye("158991", "157788", "575b5b", "4c7f99"),
    "purple": Dye("7a2aad", "64209c", "764656", "7f3fb2"),
    "blue": Dye("35399d", "2d2f8f", "4a3c5b", "334cb2"),
    "brown": Dye("724829", "603c20", "4d3324", "664c33"),
    "green": Dye("556e1c", "495b24", "4c532a", "667f33"),
    "red": Dye("a12723", "8e2121", "8f3d2f", "a83030"),
    "black": Dye("18191d", "0e1015", "251711", "191919"),
}

KNIT = repeat("""
    44324433
    33433322
    23332443
    44224333
    33443322
    32333244
    44323433
    33223332
""")
FIRED = scatter(clusters("fired", "2233333", (3, 1)), "slip", 6, "444", "44. .22")
# Four of a tile, turned about its bottom right corner, make a whole diamond.
GLAZED = """
    EEEE1333333333ee
    EddE133444333eed
    EddE13444443eedd
    EEEE1344443eed11
    11111334431ed133
    333333331eed1334
    33443331eed133EE
    3444431eed133EEE
    344443eed133EEDD
    34443eed133EEDD1
    3333eed133EEDD1e
    333eed133EEDD1ee
    33eed133EEDD1eff
    3eed133EEDD1eff4
    eed133EEED1eff44
    ed1334EEED1ef445
"""
# Where each candle of a group stands, and how high.
CANDLES = ((7, 7, 6), (4, 8, 5), (9, 4, 3), (9, 10, 5))
COUNTS = ("one_candle", "two_candles", "three_candles", "four_candles")


def _candle_templates(pack):
    elements = []
    for count, (x, z, height) in zip(COUNTS, CANDLES):
        wax = box(
            (x, 0, z), (x + 2, height, z + 2), face("#all", (0, 8, 2, 8 + height)), ends=face("#all", (0, 6, 2, 8))
        )
        wick = box((x + 0.5, height, z + 0.5), (x + 1.5, height + 1, z + 1.5), face("#all", (0, 5, 1, 6)), down=None)
        elements = [*elements, wax, wick]
        pack.model(f"template_{count}", elements)
    pack.model(
        "template_cake_candle", [post(2, 8, 14, face("#all", (0, 8, 2, 14)), up=face("#all", (0, 6, 2, 8)), down=None)]
    )


def _candle(pack, name, color):
    models = {}
    for is_lit, suffix, wick in zip(BOOLEANS, ("", "_lit"), (ramp("302820", CLOTH), ramp("ffd060", FLAME))):
        pack.texture(name + suffix, over(fill(), "d. 55 54 54 43 42 32 32 21", 0, 5), ramp(color, FLESH, 3), wick)
        for number, count in enumerate(COUNTS, 1):
            model = pack.model(f"{name}_{count}{suffix}", f"template_{count}", all=name + suffix)
            models[f"candles={number},lit={is_lit}"] = model
    plain(pack, name, models)
    candle = pack.model(f"{name}_on_cake", "template_cake_candle", all=name)
    pack.multipart(f"{name}_cake", [({}, use("cake_slice0")), ({}, use(candle))])


def add(pack):
    _candle_templates(pack)
    _candle(pack, "candle", "e6cf9c")
    solid(pack, "terracotta", FIRED, ramp("985e44", CLAY, 1.5))
    names = list(DYES)
    for index, (name, dye) in enumerate(DYES.items()):
        solid(pack, f"{name}_wool", KNIT, ramp(dye.wool, CLOTH, 3))
        simple(pack, f"{name}_carpet", "carpet", wool=f"{name}_wool")
        solid(pack, f"{name}_concrete", FIRED.T, ramp(dye.concrete, CLAY.but(smoothness=0.32, relief=0.1), 0.7))
        natural(pack, f"{name}_concrete_powder", GRAINS, ramp(blend(dye.wool, "d8d4cc", 0.12), SAND, 3), turns=(0, 90))
        solid(pack, f"{name}_terracotta", FIRED, ramp(dye.terracotta, CLAY, 1.3))
        _candle(pack, f"{name}_candle", dye.wool)

        tile, accent = f"{name}_glazed_terracotta", DYES[names[(index + 3) % len(names)]].wool
        pack.texture(tile, GLAZED, *(ramp(c, GLAZE) for c in (dye.wool, blend(dye.wool, "ffffff", 0.55), accent)))
        horizontal(pack, tile, pack.model(tile, "template_glazed_terracotta", pattern=tile), front="south")
