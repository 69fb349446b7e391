"""Things to hold."""

from ..drawing import draw
from ..ink import GEM, GOLD, IRON, WOOD, ramp

SWORD = """
.............110
............1550
...........15430
..........15430.
.........15430..
........15430...
.......15430....
..AB..15430.....
..BEB15430......
...BE5430.......
...ADE30........
...acDEA........
..adbACDA.......
ABdba.ABA.......
BEBa............
ABA.............
"""

PICKAXE = """
................
.....11111......
...11555441.ab..
..15432334415da.
..0000...0343a..
.........ab331..
........adb0341.
.......adb..041.
......adb...0341
.....adb.....041
....adb......041
...adb.......031
..adb........031
.adb..........0.
.aa.............
................
"""

HEADS = {"iron": ramp("b9bec6", IRON, 11), "golden": ramp("e6b73c", GOLD, 10), "diamond": ramp("46c8d0", GEM, 11)}


def add(pack):
    for material, head in HEADS.items():
        for tool, stencil in (("sword", SWORD), ("pickaxe", PICKAXE)):
            inks = (head, ramp("7a5630", WOOD, 8), ramp("b8893a", GOLD, 9))
            pack.picture(f"item/{material}_{tool}", [draw(stencil)], inks)
