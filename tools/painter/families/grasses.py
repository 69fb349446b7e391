"""Grass, ferns, vines and the other green growth of the surface."""

from ..drawing import X, Y, centered, fill, lit, only, over, repeat, rings, shade, stamp, standing, stripes
from ..ink import BARK, FLESH, GLOW, LEAF, WOOD, grey, ramp
from ..models.blocks import faces, plant, simple, sprite, tall_plant
from ..models.elements import against_north, face, on_floor, post
from ..models.states import COMPASS, any_turn, on_faces, use
from ..patterns import scatter
from .leaves import LOBED, SMALL, foliage

TINTED = grey(156, LEAF, 17)


def blades(*stalks, height=32):
    """Each stalk is (x, length, lean). It bends as it rises and is lightest at the tip."""
    tuft = fill(".", 16, height)
    for index, (x, length, lean) in enumerate(stalks):
        for step in range(length):
            along = step / (length - 1)
            column, tone = x + round(lean * along**2), 1 + index % 2 + round(3 * along)
            tuft[height - 1 - step, column] = tone
    return tuft


TUFT = standing("""
    ......5.........
    ......4....5....
    ...5..4....4....
    ...4..43..4.....
    ...4...3..4...5.
    5...3..3..3..4..
    .4..3.43.43..4..
    .4..3.32.3..43..
    ..3.32.2.3..3..4
    ..3..2.232.32.3.
    4.32.2.22..2..3.
    .3.2.22.2.22.2..
    .2.21.2121.212..
""")
TALL_TUFT = blades((2, 21, -2), (5, 29, -2), (8, 25, 0), (10, 30, 2), (13, 22, 2))
TALL_TUFT = over(TALL_TUFT, shade(TUFT[:, ::-1], -1), 0, 16)
TALL_TUFT = stamp(stamp(TALL_TUFT, "5.. .4. .4. ..3", (2, 11), (5, 5), (10, 13)), "..5 .4. .4. 3..", (6, 13), (11, 8))
FERN = """
    .......5.......
    ......545......
    .......3.......
    .....54345.....
    ......232......
    5...5443445...5
    44...22322...44
    .434..434..434.
    43.34.232.43.34
    ..423..2..324..
    .43.23.2.32.34.
    ...32.222.23...
    ......212......
"""
FRONDS = "55....343....55 .443..434..344. ..2343.3.3432.. .3..2232322..3. ......222......"
LARGE_FERN = " ".join(
    [*FERN.split()[:5], "..54...3...45.. ...343343343... .....22322.....", FRONDS, FRONDS, *FERN.split()[4:]]
)
DEAD_BUSH = """
    ....4.......4.
    .4..3...4..3..
    ..3.3...3.3...
    ..332...32....
    4...2..32...4.
    .3..32.2..33..
    ..32.2.2.2....
    ....22222.....
    ......21......
    ......21......
"""
CANE = "43 43 32 55 21 43 43 32"
LILY_PAD = """
    ....333333....
    ..3344433333..
    .334443233433.
    .344233234433.
    33433232323333
    34333322233333
    33222224222233
    33333322333333
    333332..233333
    333323..323333
    .33233...3233.
    .33333...3333.
    ..333.....33..
    ....3.........
"""


def shrub(seed, radius):
    """A mound of small leaves."""
    return only((X - 7.5) ** 2 + (Y - 16 + radius * 0.8) ** 2 < radius**2, foliage(seed, SMALL, 26))


def _grasses(pack):
    plant(pack, "short_grass", TUFT, TINTED, tinted=True)
    plant(pack, "fern", standing(FERN), TINTED, tinted=True, potted=True)
    plant(pack, "bush", shrub("bush", 7.5), TINTED, tinted=True)
    tall_plant(pack, "tall_grass", TALL_TUFT, TINTED, parent="tinted_cross")
    tall_plant(pack, "large_fern", LARGE_FERN, TINTED, parent="tinted_cross")
    straw = ramp("c2a468", LEAF)
    plant(pack, "short_dry_grass", standing(TUFT[::2]), straw)
    plant(pack, "tall_dry_grass", TUFT[:, ::-1], straw)
    plant(pack, "dead_bush", standing(DEAD_BUSH), ramp("84592a", BARK, 6), potted=True)
    fireflies = scatter(shrub("fireflies", 7.5), "fireflies", 6, "e")
    plant(pack, "firefly_bush", fireflies, ramp("5c5c2c", LEAF), ramp("f4e070", GLOW))
    canes = stamp(fill(), f"{CANE} {CANE}", (2, 0), (7, 3), (12, 6))
    canes = stamp(stamp(canes, "..5 .4. 3..", (4, 1), (9, 12)), "5. .3", (10, 7), (0, 9))
    plant(pack, "sugar_cane", canes, grey(200, LEAF, 19), tinted=True)


def _climbers(pack):
    strands = stamp(fill(), "1. 1. .1 .1 .1 1. 1. 1. " * 2, (2, 0), (7, 3), (12, 6))
    pack.texture("vine", scatter(strands, "vine", 14, *LOBED), grey(150, LEAF, 20))
    vine = pack.model("vine", [against_north("#vine", tint=True)], smooth=False, vine="vine")
    pack.multipart("vine", on_faces(vine, faces=(*COMPASS, "up")))
    pack.texture("lily_pad", lit(centered(fill(), LILY_PAD)), grey(170, LEAF, 22))
    pack.model("lily_pad", [on_floor("#texture", 0.25, tint=True)], smooth=False, texture="lily_pad")
    pack.variants("lily_pad", {"": any_turn("lily_pad")})


def _cactus(pack):
    inks = ramp("5a8a2c", FLESH), ramp("d8d8a0", WOOD)
    ribs = stamp(repeat("1432"), "e -", (1, 2), (5, 6), (9, 1), (13, 5), (1, 10), (5, 14), (9, 9), (13, 12))
    textures = faces(pack, "cactus", inks, side=ribs, top=rings("53423421"), bottom=rings("44444321"))
    body = post(14, 0, 16, "#side", up="#top", down="#bottom")
    simple(pack, "cactus", [body], **textures)
    potted = [post(6, 0, 6, "#pot"), post(4, 6, 16, "#side", down=None)]
    simple(pack, "potted_cactus", potted, pot="flower_pot", side="cactus_side")
    plant(pack, "cactus_flower", standing("5..5..5 .4.4.4. 443e344 .32223."), ramp("e8789a", LEAF), inks[1])


def _bamboo(pack):
    green = ramp("62941e", WOOD, 6)
    pack.texture("bamboo_stalk", stamp(repeat("432"), stripes("51"), (0, 3), (0, 11)), green)
    parts = []
    for age, width in enumerate((2, 3)):
        stalk = post(width, 0, 16, face("#all", (0, 0, width, 16)), ends=face("#all", (13, 0, 13 + width, width)))
        parts.append(({"age": str(age)}, use(pack.model(f"bamboo_age{age}", [stalk], all="bamboo_stalk"))))
    spray = "554..... .4433... ...322.. ......2."
    for size, rows in (("small", (6,)), ("large", (0, 5, 10))):
        half = stamp(fill(), spray, *((0, y) for y in rows))
        leaves = over(half, half[:, ::-1], 0, 2)
        parts.append(({"leaves": size}, use(sprite(pack, f"bamboo_{size}_leaves", leaves, green.of(LEAF)))))
    pack.multipart("bamboo", parts)
    plant(pack, "bamboo_sapling", standing("...5. 5.43. .43.. .32.. .43.. .21.."), green)
    simple(pack, "potted_bamboo", "flower_pot_cross", plant="bamboo_sapling")


def add(pack):
    _grasses(pack)
    _climbers(pack)
    _cactus(pack)
    _bamboo(pack)
