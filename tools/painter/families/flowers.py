"""Flowers and mushrooms."""

import numpy as np

from ..drawing import TONES, centered, fill, halves, in_ink, over, stamp, standing
from ..ink import CLAY, FLESH, LEAF, PETAL, SOIL, ramp
from ..models.blocks import faces, plant, sprite, tall_plant
from ..models.elements import WHOLE, box, crossed, face, turned
from ..models.states import COMPASS, on_faces, plain, use
from ..patterns import clusters, scatter

STEM = ramp("4a8a2e", LEAF, 6)
POLLEN = ramp("f2c230", PETAL, 7)

# Petals are in the first ink, stems in the second and hearts in the third.
STALK = "...d... e..d... dd.c..e .dcc.dd ..ccdc. ...b..."
SWORDS = "...d... e..d..e d..c..d dd.c.dc .dccdc. ..cbc.."
PUFF = "..454.. .45543. .44432. ..322.."
CUP = "..5.4.. .54443. .54432. .44332. ..321.."
DAISY = "..5.5.. .55454. 54ED434 .4DC33. 4.433.3 ..3.3.."
POPPY = ".44.43. 4544332 443a322 .33221. ..121.."
STAR = ".5.4.4. ..443.. 5432334 ..321.. .3.2.2."
GLOBE = "..454.. .54534. 4535432 3443232 .32321. ..121.."
BLUETS = """
    ....5......
    ...5D4..5..
    .5..4..5D4.
    5D4.d...4..
    .4..d.5.d..
    .d..c5D4c..
    ..d.c.4c...
    ..cdc.dc...
    ...cbcb....
"""
ORCHID = """
    ......54...
    .54..5432..
    5432..32...
    .32d..d.54.
    ...d.d.5432
    ....dc.d32.
    .e...cd....
    ..dd.c.....
    ...dcc.....
    .....b.....
"""
BELLS = """
    ....ddd...
    ...d...d..
    ..54...c..
    ..43.ddc..
    ....54.c..
    .e..43.c.e
    .dd....cdd
    ..dd..dcd.
    ..ddc.cdc.
    ...dccbc..
    ....cbb...
"""
FLOWERS = {
    "dandelion": (f"{PUFF} {STALK}", "fad628"),
    "golden_dandelion": (f"{GLOBE} {STALK}", "e8b020"),
    "poppy": (f"{POPPY} {STALK}", "d82a22"),
    "blue_orchid": (ORCHID, "2cb0ee"),
    "allium": (f"{GLOBE} ...d... ...c... {SWORDS}", "b872ea"),
    "azure_bluet": (BLUETS, "d8e0ec"),
    "red_tulip": (f"{CUP} {SWORDS}", "d63026"),
    "orange_tulip": (f"{CUP} {SWORDS}", "f08424"),
    "white_tulip": (f"{CUP} {SWORDS}", "dde4e4"),
    "pink_tulip": (f"{CUP} {SWORDS}", "eab0d8"),
    "oxeye_daisy": (f"{DAISY} {STALK}", "e0e4e4"),
    "cornflower": (f"{STAR} ...d... {STALK}", "4c70e8"),
    "lily_of_the_valley": (BELLS, "e8ecec"),
    "wither_rose": (f"{POPPY} {STALK}", "2c2620"),
    "torchflower": (f"...E... ..EDE.. {CUP} {STALK}", "e0602c"),
    "open_eyeblossom": (f"{DAISY} {STALK}", "a89ca8"),
    "closed_eyeblossom": (f"{CUP} {STALK}", "6c646c"),
}
SPIKE = "..5.. .454. .543. 45432 34532 44321 .321. ..2.."
ROSE = ".44. 4532 4232 .21."
PEONY = ".454. 45543 54342 43432 .221."
SUNFLOWER = """
    ...5.45...
    .55454443.
    .54DDDC43.
    54DECDCB33
    .4DCDCBB3.
    44DDCBCB32
    .43CBBB32.
    .33333222.
    ...32.2...
"""


def _bushy(top):
    """Leafy stems, two blocks high but for `top` rows."""
    bush = fill(".", 16, 32)
    for x, start in ((4, top + 5), (8, top), (11, top + 7)):
        bush = over(bush, "c " * (32 - start), x, start)
        bush = stamp(bush, "ed.. ddc. .cb.", *((x - 3, y) for y in range(start + 3, 29, 7)))
        bush = stamp(bush, ".ed edc cb.", *((x + 1, y) for y in range(start + 6, 29, 7)))
    return bush


def _tall_flowers(pack):
    kinds = {
        "lilac": (stamp(_bushy(6), SPIKE, (6, 1), (1, 7), (10, 8), (5, 14)), "c48cc8"),
        "rose_bush": (stamp(_bushy(6), ROSE, (6, 4), (2, 9), (10, 11), (5, 16), (11, 20), (1, 22)), "cc2420"),
        "peony": (stamp(_bushy(7), PEONY, (6, 4), (1, 10), (10, 12), (4, 18)), "e2b4e8"),
        "pitcher_plant": (stamp(_bushy(9), CUP, (5, 5), (0, 11), (8, 13)), "7c88dc"),
    }
    for name, (drawing, color) in kinds.items():
        tall_plant(pack, name, drawing, ramp(color, PETAL, 6.5), STEM, POLLEN)


def _sunflower(pack):
    inks = ramp("f8cc28", PETAL, 6.5), STEM, ramp("7a4a1c", PETAL)
    stalk = stamp(over(fill(".", 16, 32), "dc " * 24, 7, 8), "eed.. .ddcc ..cb.", (2, 16), (2, 25))
    bottom, top = halves(stamp(stalk, "..eed cddc. .cb..", (9, 13), (9, 21)))
    front = centered(fill(), SUNFLOWER)
    textures = faces(
        pack, "sunflower", inks, top=top, front=front, back=np.where(front >= 2 * TONES, in_ink(front, 1), front)
    )
    head = turned(
        box((9.6, -1, 1), (9.6, 15, 15), east=face("#front", WHOLE), west=face("#back", WHOLE), shade=False), "z", 22.5
    )
    upper = pack.model("sunflower_top", [*crossed("#top", top=8, uv=(0, 8, 16, 16)), head], smooth=False, **textures)
    plain(pack, "sunflower", {"half=lower": sprite(pack, "sunflower_bottom", bottom, *inks), "half=upper": upper})


def _ground_cover(pack, name, amount, drawing, *inks, tint=False):
    """One to four quarters of a block's floor."""
    pack.texture(name, drawing, *inks)
    parts = []
    for index, (x, z) in enumerate(((0, 0), (0, 8), (8, 8), (8, 0))):
        height = 0.25 if tint else (2, 1, 1.5, 1)[index]
        patch = box((x, height, z), (x + 8, height, z + 8), ends="#texture", tint=tint)
        model = pack.model(f"{name}_{index + 1}", [patch], smooth=False, texture=name)
        counts = "|".join(str(count) for count in range(index + 1, 5))
        parts += [({amount: counts, "facing": way}, use(model, y=y)) for way, y in COMPASS.items()]
    pack.multipart(name, parts)


def _mushrooms(pack):
    stalk = ramp("d2cbb8", FLESH, 3.5)
    red, brown = ramp("cc302c", FLESH, 4), ramp("997255", FLESH, 3.5)
    plant(
        pack,
        "red_mushroom",
        standing("..4443.. .4f433f. 4433f322 3f332221 .11dc11. ...dc... ...db..."),
        red,
        stalk,
        potted=True,
    )
    plant(pack, "brown_mushroom", standing("..5554.. 45444332 .21dc11. ...dc... ...db..."), brown, stalk, potted=True)
    skin = clusters("cap", "23333", (2, 2))
    caps = {
        "red_mushroom_block": (scatter(skin, "spots", 5, ".ff. feed eedd .dd.", "fe ed", ".f. fed .d."), red),
        "brown_mushroom_block": (scatter(skin, "scales", 9, "44 .2", "444 .22"), brown),
        "mushroom_stem": (clusters("stem", "233344", (0, 5)), stalk),
    }
    pack.texture("mushroom_block_inside", scatter(skin, "gills", 14, "2 4"), ramp("cdad7c", FLESH, 3))
    inside = pack.model("mushroom_block_inside", "template_single_face", texture="mushroom_block_inside")
    for name, (drawing, ink) in caps.items():
        pack.texture(name, drawing, ink, stalk)
        pack.multipart(
            name, on_faces(pack.model(name, "template_single_face", texture=name)) + on_faces(inside, "false")
        )


def add(pack):
    for name, (stencil, color) in FLOWERS.items():
        plant(pack, name, standing(stencil), ramp(color, PETAL, 6.5), STEM, POLLEN, potted=True)
    _tall_flowers(pack)
    _sunflower(pack)
    _mushrooms(pack)
    places = (0, 1), (4, 3), (12, 0), (8, 4), (4, 8), (0, 11), (9, 9), (12, 12)
    blooms = stamp(stamp(fill(), "bc", *((x + 2, y + 2) for x, y in places)), ".5. 4D3 .3.", *places)
    _ground_cover(pack, "pink_petals", "flower_amount", blooms, ramp("f2a8d0", PETAL), STEM, ramp("d8608c", PETAL))
    _ground_cover(pack, "wildflowers", "flower_amount", blooms, ramp("f0dc70", PETAL), STEM, POLLEN)
    _ground_cover(
        pack,
        "leaf_litter",
        "segment_amount",
        scatter(fill(), "litter", 14, "54. 432 .21", ".45 32."),
        ramp("b0b0b0", LEAF, 7),
        tint=True,
    )

    pot = over(
        over(fill("3"), "444443 111111 433332 433322 433322 222211", 5, 10), "444443 4cdcb2 4dbcd2 4cdbc2 4bcdc2", 5, 5
    )
    pack.texture("flower_pot", pot, ramp("8c4a36", CLAY), ramp("4a3422", SOIL))
    plain(pack, "flower_pot")
