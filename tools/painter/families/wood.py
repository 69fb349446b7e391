"""Logs, planks and everything that is made of planks."""

from dataclasses import dataclass

import numpy as np

from ..drawing import draw, framed, in_ink, outline, over, repeat, rings, shade, stamp
from ..ink import BARK, DARK_METAL, GLOW, WOOD, ramp
from ..models.blocks import button, cut_forms, door, fence, gate, pillar, pressure_plate, solid, trapdoor
from ..models.states import horizontal
from ..patterns import clusters, scatter

FITTINGS = ramp("5c5e66", DARK_METAL, 8)
OAK = ramp("ab8850", WOOD)

PLANKS = draw("""
    4444344441454444
    3332233331333233
    3223333321332333
    1100111110111001
    4415444334444444
    3313333333222333
    2313322333333332
    1101110011111011
    4443444444444154
    3333332223333133
    3222333333322133
    0111100111110011
    4444415444434444
    2333313333333322
    3332313322233333
    1110101111001111
""")
FURROWED = draw("""
    3413421343134213
    3413321443134213
    3313331342034313
    2314331332133414
    2304321332143414
    3213420431343313
    3314321431342303
    4314331331332213
    4213431320432133
    3203421431431143
    3134321431331342
    3134213421331342
    2134203431421332
    3133213331421431
    3213313321320421
    3412321332133312
""")
SCALY = scatter(clusters("scales", "22333", (0, 2)), "plates", 13, "431 431 321 .0.", "41 31 31 20", "1 0 1")
PAPERY = stamp(clusters("paper", "233344", (3, 0)), ".bbc cab.", (1, 1), (9, 9))
PAPERY = stamp(stamp(PAPERY, "cbbbc", (10, 4), (2, 13)), "cd", (4, 7), (13, 14), (14, 1), (0, 10))
BANDED = scatter(clusters("bands", "22334", (3, 0)), "lenticels", 9, "444. .111", "11", "cd")
VEINED = np.where(FURROWED == 0, draw("f"), np.where((FURROWED == 1) & (SCALY == 3), draw("d"), FURROWED))
CANES = stamp(repeat("4331"), "554 112", (0, 3), (4, 11), (8, 6), (12, 14))
GRAIN = scatter(clusters("grain", "233334", (0, 5)), "knots", 3, "2 2 1 2 2")


@dataclass(frozen=True)
class Wood:
    planks: str
    bark: str
    pattern: np.ndarray
    window: str  # a stencil, 10 wide, for its door and trapdoor
    marks: str = "5a5a2a"  # the bark's second ink
    trunk: tuple = ("log", "wood")


FOUR_LIGHTS = "1111411114 " + "1___41___4 " * 3 + "4444444444 1111411114 " + "1___41___4 " * 3 + "4444444444"
ARCHED = "...1111... ..1____4.. .1______4. " + "1___31___4 " * 2 + "1333333334 " + "1___31___4 " * 3 + "4444444444"
LATTICE = "1111111111 " + "1_3__3__34 13__3__3_4 1__3__3__4 " * 2 + "1_3__3__34 13__3__3_4 4444444444"
SLOTS = "114.114.11 " + "1_4.1_4.1_ " * 8 + "444.444.44"
STRAPPED = ".......... dededededd bbbbbbbbbb " + ".......... " * 4 + "dededededd bbbbbbbbbb .........."
PANELLED = "1111111114 1222222224 " + "1244444324 " + "1243333124 " * 4 + "1231111124 1222222224 4444444444"

WOODS = {
    "oak": Wood("ab8850", "745a35", FURROWED, FOUR_LIGHTS),
    "spruce": Wood("7a5a34", "432c17", SCALY, STRAPPED),
    "birch": Wood("cbb980", "dcdbd3", PAPERY, ARCHED, "55524a"),
    "jungle": Wood("aa7a55", "5a461d", BANDED, ARCHED),
    "acacia": Wood("b05f35", "6d665c", FURROWED[::-1], SLOTS),
    "dark_oak": Wood("4b3018", "42321d", FURROWED[:, ::-1], PANELLED),
    "mangrove": Wood("7c3933", "57452b", SCALY[::-1], PANELLED),
    "cherry": Wood("e6b8b1", "3b232e", BANDED, LATTICE, "6a4450"),
    "pale_oak": Wood("e8dedb", "5d544f", FURROWED, PANELLED),
    "crimson": Wood("6c354b", "561c23", VEINED, SLOTS, "a81e1e", ("stem", "hyphae")),
    "warped": Wood("2e706a", "3d2f4c", VEINED, LATTICE, "179484", ("stem", "hyphae")),
    "bamboo": Wood("c8b353", "7f913a", CANES, LATTICE, trunk=("block",)),
}


def hatch(window, ground):
    return over(framed(ground, "41"), window, 3, 3)


def doorway(window, ground):
    """Hinges on the left, the handle on the right, and `window` at the top."""
    leaf = over(np.vstack([ground, ground]), outline("4", "1", 16, 32))
    leaf = over(over(leaf, window, 3, 3), STRAPPED if window == STRAPPED else PANELLED, 3, 19)
    return over(stamp(leaf, "ed cb", (0, 4), (0, 15), (0, 26)), "ee db .-", 12, 15)


def _trunk(pack, name, wood, heart):
    marks = ramp(wood.marks, GLOW.but(emission=0.5) if wood.pattern is VEINED else BARK, 6)
    bark, log = ramp(wood.bark, BARK, 4.6), f"{name}_{wood.trunk[0]}"
    end = rings("23423423")
    pack.texture(log, wood.pattern, bark, marks)
    pack.texture(f"{log}_top", np.where(framed(end, "00") == 0, in_ink(wood.pattern % 2 + 2, 1), end), heart, bark)
    pack.texture(f"stripped_{log}", CANES if wood.pattern is CANES else GRAIN, ramp(wood.planks, WOOD, 3.4))
    pack.texture(f"stripped_{log}_top", end, heart)
    for prefix in ("", "stripped_"):
        for kind, cut in zip(wood.trunk, ("_top", "")):
            pillar(pack, f"{prefix}{name}_{kind}", prefix + log, prefix + log + cut)


def _joinery(pack, name, wood, ink):
    planks = f"{name}_planks"
    solid(pack, planks, PLANKS, ink)
    cut_forms(pack, planks, name, walls=False)
    fence(pack, f"{name}_fence", planks)
    gate(pack, f"{name}_fence_gate", planks)
    button(pack, f"{name}_button", planks)
    pressure_plate(pack, f"{name}_pressure_plate", planks)
    horizontal(pack, f"{name}_shelf", pack.model(f"{name}_shelf", "template_shelf", all=planks))
    ground = shade(GRAIN, repeat("1110") - 1) if wood.window == STRAPPED else np.clip(GRAIN, 2, 3)
    door(pack, f"{name}_door", doorway(wood.window, ground), ink, FITTINGS)
    trapdoor(pack, f"{name}_trapdoor", hatch(wood.window, ground), ink, FITTINGS)


def add(pack):
    for name, wood in WOODS.items():
        ink = ramp(wood.planks, WOOD, 4 if name in ("dark_oak", "spruce", "crimson") else 5)
        _trunk(pack, name, wood, ink)
        _joinery(pack, name, wood, ink)
    weave = np.block([[PLANKS[:8, :8], PLANKS[:8, 8:].T], [PLANKS[8:, :8].T, PLANKS[8:, 8:]]])
    solid(pack, "bamboo_mosaic", weave, ramp(WOODS["bamboo"].planks, WOOD))
    cut_forms(pack, "bamboo_mosaic", walls=False)
    pillar(pack, "creaking_heart", "pale_oak_log", "pale_oak_log_top")
    pack.alias("petrified_oak_slab", "oak_slab")
