"""Storage and workstations."""

import numpy as np

from ..drawing import centered, draw, fill, framed, in_ink, over, repeat, rings, stamp, stripes
from ..ink import CLOTH, DARK_METAL, FLESH, IRON, ROCK, WOOD, ramp
from ..models.blocks import faces, simple, solid
from ..models.elements import FLIPPED, box, cube, face
from ..models.states import directional, horizontal
from .fluids import FIRE
from .stone import COBBLES, SMOOTH
from .wood import FITTINGS, GRAIN, OAK, PLANKS

DARK_WOOD = ramp("553a20", WOOD)
CASING = ramp("7c7c7d", ROCK, 6)
BOARDS = repeat("4444344444434444 3332233333333223 3333333223333333 1111111111111111")
CASED = framed(np.clip(COBBLES, 2, 4), "10")
LID = framed(SMOOTH, "10", "42")

BOOKS = """
    aaaaaaaaaaaaaa
    EDayxaaaYXaEDa
    EDayxEDaYXxEDY
    FEYzyEDxZYxFEY
    DCXxwFEwXWwDCX
    DCXxwDCwXWwDCX
"""
TOOLS = """
    .cc.....EEDD
    .cb.....DDCC
    .ED......cb.
    .EDC.....cb.
    .EDC.....cb.
    .EDDC....cb.
    .EDDC....ba.
    .DCCB.......
"""
HEARTH = "..1111.. .1aaaa1. 1aaaaaa1 1aabaaa1 1abcbba1 1bddcdb1 55555554"
BLAZE = "..1111.. .1AABA1. 1ABCBCA1 1BCDCDB1 1CEEDEC1 1DFFEFD1 55555554"


def _chest(pack):
    inks = ramp("a4732c", WOOD), ramp("4c3820", WOOD, 3), ramp("c4c4c8", IRON, 8)
    top = framed(BOARDS, "dc")
    side = over(top, f"{'c' * 16} d{'4' * 14}c", 0, 5)
    faces(pack, "voxshade:chest", inks, top=top, side=side, front=over(side, "FE ED ED CB", 7, 4))


def _woodwork(pack):
    shelves = over(over(framed(BOARDS, "41"), BOOKS, 1, 1), np.roll(draw(BOOKS), 5, 1), 1, 9)
    covers = (ramp(color, CLOTH, 6) for color in ("9c3a2c", "3c5888", "587c3c"))
    pack.texture("bookshelf", shelves, OAK, ramp("382814", WOOD, 2), *covers)
    simple(pack, "bookshelf", "cube_column", side="bookshelf", end="oak_planks")
    pack.alias("chiseled_bookshelf", "bookshelf")

    hoops = stamp(BOARDS.T, stripes("db"), (0, 2), (0, 12))
    head = framed(BOARDS.T, "cb", "10")
    barrel = faces(
        pack, "barrel", (ramp("82603a", WOOD), FITTINGS), side=hoops, top=centered(head, "ed cb"), bottom=head
    )
    directional(pack, "barrel", pack.model("barrel", "cube_bottom_top", **barrel))

    rails = stamp(fill(), "42 " * 16, (2, 0), (12, 0))
    pack.texture(
        "ladder",
        stamp(rails, "45444444444443 32222222222221", *((1, y) for y in (1, 5, 9, 13))),
        ramp("8c6c3c", WOOD, 6),
    )
    rungs = box((0, 0, 15.2), (16, 16, 15.2), north="#texture", south=face("#texture", FLIPPED), shade=False)
    horizontal(pack, "ladder", pack.model("ladder", [rungs], smooth=False, texture="ladder"))

    inks = ramp("d0b060", WOOD), DARK_WOOD
    deck, frame = framed(repeat("43.2"), "41", "32"), framed(fill(), "41", "32")
    simple(
        pack, "scaffolding", [cube(sides="#side", up="#top")], **faces(pack, "scaffolding", inks, top=deck, side=frame)
    )


def _tables(pack):
    def legged(drawing):
        return over(stamp(drawing, "dc " * 16, (0, 0), (14, 0)), stripes("edb"))

    grid = centered(framed(fill("4"), "db", "ec"), repeat("c33 c32 ccc")[2:12, :10])
    plain_top, steel = framed(GRAIN, "db", "ec"), ramp("b8b8bc", IRON, 7)
    tables = {
        "crafting_table": (OAK, ramp("6a4424", WOOD), grid),
        "cartography_table": (ramp("d8ccac", CLOTH, 3), DARK_WOOD, grid),
        "fletching_table": (ramp("cbb980", WOOD), ramp("a08c5c", WOOD), plain_top),
        "smithing_table": (ramp("4a2a22", WOOD), ramp("363842", DARK_METAL), in_ink(LID, 1)),
        "loom": (ramp("b89c70", WOOD), ramp("8c6c44", WOOD), framed(repeat("51"), "db", "ec")),
    }
    for name, (body, trim, top) in tables.items():
        front, side = over(legged(BOARDS), TOOLS, 2, 5), legged(PLANKS)
        textures = faces(pack, name, (body, trim, steel), front=front, side=side, top=top)
        simple(
            pack,
            name,
            [cube("#side", north="#front", west="#front", up="#top", down="#bottom")],
            bottom="oak_planks",
            **textures,
        )

    speaker = centered(framed(BOARDS, "10"), repeat("04 30")[:10, :10])
    brown = ramp("64422e", WOOD)
    solid(pack, "note_block", speaker, brown)
    jukebox = faces(
        pack, "jukebox", [brown], side=speaker, top=centered(framed(BOARDS, "10"), "0000000000 0000000000 4444444444")
    )
    simple(pack, "jukebox", "cube_top", **jukebox)
    for name, color in (("beehive", "b89458"), ("bee_nest", "d4a844")):
        hive = faces(
            pack,
            name,
            [ramp(color, WOOD)],
            side=BOARDS,
            front=centered(BOARDS, "0000 0000 5555"),
            top=rings("23423432"),
        )
        horizontal(pack, name, pack.model(name, "orientable", **hive))
    solid(
        pack,
        "honeycomb_block",
        repeat("14411221 45432002 44322112 13311441 12211441 20024543 21124432 14411331"),
        ramp("e89c24", FLESH),
    )


def _ovens(pack):
    soot = ramp("282626", ROCK, 4)
    bodies = {
        "furnace": (over(CASED, LID[9:], 0, 9), CASING),
        "blast_furnace": (stamp(LID, "5 1", (3, 3), (12, 3)), ramp("626266", DARK_METAL, 6)),
        "smoker": (framed(BOARDS, "10", "21"), ramp("62523c", WOOD, 6)),
    }
    for name, (side, ink) in bodies.items():
        vented = over(side, "11111111 1aaaaaa1 55555554", 4, 3)
        fronts = {"front": over(vented, HEARTH, 4, 8), "front_on": over(vented, BLAZE, 4, 8)}
        textures = faces(pack, name, (ink, soot, FIRE), side=side, top=CASED, **fronts)
        shell = {"side": textures["side"], "top": textures["top"]}
        cold = pack.model(name, "orientable", front=textures["front"], **shell)
        burning = pack.model(f"{name}_on", "orientable", front=textures["front_on"], **shell)
        horizontal(pack, name, {"lit=false": cold, "lit=true": burning})


def add(pack):
    _chest(pack)
    _woodwork(pack)
    _tables(pack)
    _ovens(pack)
    cage = repeat("4333 3... 3... 2...")
    for name, color in (("spawner", "2c3c4c"), ("trial_spawner", "4c5a68"), ("vault", "44484c")):
        solid(pack, name, framed(cage, "41"), ramp(color, DARK_METAL, 6))
