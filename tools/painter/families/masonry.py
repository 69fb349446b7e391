"""Bricks, tiles and carved stone."""

import numpy as np

from ..drawing import centered, draw, framed, over, repeat, rings, stamp, stripes
from ..ink import MASONRY, POLISHED, SAND, ramp
from ..models.blocks import cut_forms, faces, fence, pillar, simple, slab, solid
from ..patterns import cells, clusters, courses, heaped, laid, scatter
from .soil import GRAINS
from .stone import BLACKSTONE, MOSS, SLATE, SMOOTH, TUFF, mossy

WORN = scatter(clusters("ashlar", "23333333", (2, 0)), "chips", 6, "44", "2 4", "22")
ASHLAR = laid(courses(16, 8), WORN)
ASHLAR = stamp(ASHLAR, "0 0 0 0 0 0 0 0", (15, 0), (7, 8))
ASHLAR = stamp(stamp(ASHLAR, "2 2 2 2 2 2", (14, 1), (6, 9)), "5 4 4 4 4 4", (0, 0), (8, 8))
BRICKS = laid(courses(8, 4), WORN, variety=(0, -1, 0, 0, -1, 0, 0), shadow=False)
TILES = laid(courses(4, 4, 0), WORN, variety=(0, -1, 0, -1, -1, 0, 0), shadow=False)
SQUARES = laid(courses(8, 8, 0), WORN, "1")
BEDDED = """
    4444344444434444
    3333333343333333
    3332333333332233
    1122111221111211
    4434444334444344
    3333322333333333
    2233333332221122
    3344212344444433
    4433344333333344
    3333333322333333
    2112222333321122
    4444334212444444
    3333333443333233
    3223333333332343
    2332211222113322
    3443334443344433
"""
ROSETTE = centered(
    framed(SMOOTH, "40", "32", "14"),
    """
    ...4444...
    ..431132..
    .431..432.
    431.44.432
    41.4552.42
    41.4531.42
    434.21.431
    .334..431.
    ..334431..
    ...1111...
    """,
)
SCROLL = """
    4444444.4444444.
    4111114141111141
    41444.4141444.41
    41.1414141.14141
    41..444141..4441
    .1...111.1...111
"""


def cracked(drawing):
    return stamp(stamp(drawing, "0... 0+.. .00+ ...0 ...0", (3, 1), (10, 9)), "..0 .0+ 0+.", (11, 3), (1, 10))


def _bricks(pack, name, drawing, ink, *, walls=True, cracks=False):
    solid(pack, name, drawing, ink.of(MASONRY), MOSS)
    cut_forms(pack, name, walls=walls)
    if cracks:
        solid(pack, f"cracked_{name}", cracked(drawing), ink.of(MASONRY))


def _sandstone(pack, name, color):
    ink = ramp(color, SAND.but(relief=0.9, porosity=0.6), 3.8)
    pack.texture(name, BEDDED, ink)
    ends = faces(pack, name, [ink], top=np.clip(GRAINS, 2, 4), bottom=heaped(cells("underside", 10), "33"))
    simple(pack, name, "cube_bottom_top", side=name, **ends)
    cut_forms(pack, name, **ends)
    cut = over(framed(SMOOTH, "41"), stripes("14"), 0, 7)
    for kind, drawing in (("cut", cut), ("chiseled", centered(framed(SMOOTH, "41"), SCROLL))):
        pack.texture(f"{kind}_{name}", drawing, ink)
        simple(pack, f"{kind}_{name}", "cube_column", side=f"{kind}_{name}", end=ends["top"])
    simple(pack, f"smooth_{name}", "cube_all", all=ends["top"])
    cut_forms(pack, f"smooth_{name}", side=ends["top"], walls=False)
    slab(pack, f"cut_{name}_slab", f"cut_{name}", side=f"cut_{name}", top=ends["top"], bottom=ends["top"])


def _quartz(pack):
    ink = ramp("ebe5de", POLISHED, 2.8)
    veined = scatter(SMOOTH, "veins", 3, "..22 22..", "44.. ..44")
    block = faces(pack, "quartz_block", [ink], side=framed(veined, "41"), top=framed(veined.T, "41"), bottom=veined)
    simple(pack, "quartz_block", "cube_column", side=block["side"], end=block["top"])
    cut_forms(pack, "quartz_block", "quartz", side=block["side"], top=block["top"], walls=False)
    simple(pack, "smooth_quartz", "cube_all", all=block["bottom"])
    cut_forms(pack, "smooth_quartz", side=block["bottom"], walls=False)
    solid(pack, "quartz_bricks", ASHLAR, ink)
    solid(pack, "chiseled_quartz_block", ROSETTE, ink)
    purpur = ramp("aa7eaa", POLISHED.but(smoothness=0.45))
    solid(pack, "purpur_block", SQUARES, purpur)
    cut_forms(pack, "purpur_block", "purpur", walls=False)
    for name, stone in (("quartz_pillar", ink), ("purpur_pillar", purpur)):
        pack.texture(name, repeat("4431"), stone)
        pack.texture(f"{name}_top", rings("42432431"), stone)
        pillar(pack, name, name, f"{name}_top")


def _prismarine(pack):
    wet = POLISHED.but(relief=0.9, smoothness=0.55)
    solid(pack, "prismarine", heaped(cells("prismarine", 16), "3d42c"), ramp("66a493", wet), ramp("6a9fa8", wet))
    cut_forms(pack, "prismarine")
    _bricks(pack, "prismarine_bricks", SQUARES, ramp("66ad9f", wet), walls=False)
    solid(pack, "dark_prismarine", TILES, ramp("386253", wet, 4))
    cut_forms(pack, "dark_prismarine", walls=False)


def add(pack):
    stone = ramp("7e7e7f", MASONRY, 5.6)
    _bricks(pack, "stone_bricks", ASHLAR, stone, cracks=True)
    _bricks(pack, "mossy_stone_bricks", mossy(ASHLAR), stone)
    _bricks(pack, "deepslate_bricks", ASHLAR, SLATE, cracks=True)
    _bricks(pack, "deepslate_tiles", TILES, ramp("424246", MASONRY), cracks=True)
    _bricks(pack, "polished_blackstone_bricks", ASHLAR, BLACKSTONE, cracks=True)
    _bricks(pack, "tuff_bricks", BRICKS, TUFF)
    _bricks(pack, "mud_bricks", BRICKS, ramp("8f6d52", MASONRY, 4))
    _bricks(pack, "end_stone_bricks", ASHLAR, ramp("dde1a5", MASONRY))
    resin = ramp("d25c1c", MASONRY)
    _bricks(pack, "resin_bricks", BRICKS, resin)
    _bricks(pack, "red_nether_bricks", BRICKS, ramp("540d10", MASONRY, 4.5))
    nether = ramp("381b20", MASONRY, 4.2)
    _bricks(pack, "nether_bricks", BRICKS, nether, cracks=True)
    fence(pack, "nether_brick_fence", "nether_bricks")
    # The pale mortar is the darkest tone of its own ink, so it still lies deepest.
    solid(pack, "bricks", np.where(BRICKS == 0, draw("a"), BRICKS), ramp("9a5541", MASONRY), ramp("b5a79c", MASONRY, 2))
    cut_forms(pack, "bricks")
    carved = {"stone_bricks": stone, "deepslate": SLATE, "polished_blackstone": BLACKSTONE, "nether_bricks": nether}
    for name, ink in (carved | {"tuff": TUFF, "tuff_bricks": TUFF, "resin_bricks": resin}).items():
        solid(pack, f"chiseled_{name}", ROSETTE, ink.of(MASONRY))
    for kind in ("", "mossy_", "cracked_", "chiseled_"):
        pack.alias(f"infested_{kind}stone_bricks", f"{kind}stone_bricks")
    _sandstone(pack, "sandstone", "dacd9e")
    _sandstone(pack, "red_sandstone", "ba6420")
    _quartz(pack)
    _prismarine(pack)
