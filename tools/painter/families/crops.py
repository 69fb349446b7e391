"""What is farmed."""

import numpy as np

from ..drawing import centered, draw, fill, over, repeat, rings, stamp, standing, stripes
from ..ink import CLOTH, FLESH, LEAF, WOOD, blend, grey, ramp
from ..models.blocks import faces, pillar, simple, sprite
from ..models.elements import box, face, sheet
from ..models.states import horizontal, plain
from ..patterns import clusters, scatter
from .flowers import STEM
from .fluids import FIRE
from .grasses import shrub

EAR = ".f. fe. .ed ed. .dc dc. .3. .3. 43. .34 .2. 32. .23 .1."
FEATHERY = ".5.4. 54.43 .434. 4.3.3 .323. ..2.. .edc. .ddb."
LEAFY = "..54. 54432 4322. .3243 43232 .222. .edd. .dcb."
RIBS = over(repeat("24432331"), stripes("--"), 0, 15)
GRIN = """
    .000....000.
    .0ef0..0fe0.
    .0ffe..eff0.
    ..eed..dee..
    .....00.....
    00...ee...00
    0e00....00e0
    .efe0000efe.
    .dffeffeffd.
    ..de.ee.ed..
"""


def _row(stencil, shown):
    """Plants side by side, with their top `shown` rows above the soil."""
    shoot = draw(stencil)[:shown]
    row, width = fill(), shoot.shape[1]
    for index, x in enumerate(range(0, 17 - width, width)):
        part = shoot[: max(len(shoot) - index * 2 % 3, 1)] if width < 4 else shoot
        row = over(row, part, x, 16 - len(part))
    return row


def _crop(pack, name, stages, by_age):
    shape = {"parent": "crop", "variable": "crop"}
    models = [sprite(pack, f"{name}_stage{index}", *stage, **shape) for index, stage in enumerate(stages)]
    plain(pack, name, {f"age={age}": models[stage] for age, stage in enumerate(by_age)})


def _fields(pack):
    wheat = []
    for age in range(8):
        ripeness = (age / 7) ** 3
        inks = (ramp(blend("4c9428", ripe, ripeness), LEAF, 6) for ripe in ("a89a3c", "d4b04c"))
        wheat.append((_row(EAR, (3, 4, 6, 8, 10, 12, 13, 14)[age]), *inks))
    _crop(pack, "wheat", wheat, range(8))
    slow = (0, 0, 1, 1, 2, 2, 2, 3)
    roots = (
        ("carrots", FEATHERY, "ee8a1c", slow),
        ("potatoes", LEAFY, "c8a058", slow),
        ("beetroots", LEAFY, "9c2438", range(4)),
    )
    for name, stencil, color, by_age in roots:
        _crop(pack, name, [(_row(stencil, shown), STEM, ramp(color, FLESH)) for shown in (2, 4, 6, 8)], by_age)
    _crop(pack, "torchflower_crop", [(standing(draw(LEAFY)[:shown]), STEM) for shown in (3, 6)], (0, 1))
    _crop(pack, "pitcher_crop", [(standing(draw(FEATHERY)[:shown]), STEM) for shown in (3, 6)], (0, 0, 1, 1, 1))
    models = {}
    for age, radius in enumerate((4, 6.5, 8, 8)):
        bush = shrub("berries", radius)
        berries = np.where(bush < 0, bush, scatter(bush, "berries", (0, 0, 5, 11)[age], "fd db"))
        inks = ramp("3c6c3c", LEAF, 6), ramp("b81c30", FLESH, 7)
        models[f"age={age}"] = sprite(pack, f"sweet_berry_bush_stage{age}", berries, *inks)
    plain(pack, "sweet_berry_bush", models)


def _gourds(pack):
    orange = ramp("d47c1a", FLESH, 5.5)
    top = centered(rings("12343432"), ".dc. decb cdbb .bb.")
    pumpkin = faces(pack, "pumpkin", (orange, ramp("6a6028", WOOD)), side=RIBS, top=top)
    simple(pack, "pumpkin", "cube_column", side=pumpkin["side"], end=pumpkin["top"])
    for name, inside in (("carved_pumpkin", ramp("40200c", FLESH, 3)), ("jack_o_lantern", FIRE)):
        pack.texture(name, centered(RIBS, GRIN), orange, inside)
        horizontal(pack, name, pack.model(name, "orientable", front=name, **pumpkin))
    stripes = repeat("34ed2232 34dc2332 3edd2223 34ed3223")
    melon = faces(pack, "melon", (ramp("5a8a1e", FLESH), ramp("9cb030", FLESH)), side=stripes, top=rings("1d3e2d32"))
    simple(pack, "melon", "cube_column", side=melon["side"], end=melon["top"])

    vine = standing("..45. ..3.. 543.. .23.. ..345 ..32. .43.. ..2..")
    for gourd in ("pumpkin", "melon"):
        model = sprite(pack, f"{gourd}_stem", vine, grey(170, LEAF, 18), parent="tinted_cross")
        plain(pack, model)
        plain(pack, f"attached_{gourd}_stem", model)


def _bales(pack):
    straws = clusters("straw", "1233344", (0, 4))
    bands = stamp(straws, stripes("db"), (0, 3), (0, 11))
    ends = scatter(clusters("stubble", "223"), "stubble", 26, "5 1", "4 1")
    hay = faces(pack, "hay_block", (ramp("b89a24", CLOTH, 6), ramp("8c4424", CLOTH)), side=bands, top=ends)
    pillar(pack, "hay_block", *hay.values())
    kelp = faces(
        pack, "dried_kelp", (ramp("343e28", CLOTH, 4), ramp("a8a888", CLOTH)), side=bands, top=rings("13231321")
    )
    simple(pack, "dried_kelp_block", "cube_top", **kelp)


def _cocoa(pack):
    models = {}
    for age, color in enumerate(("7c9438", "b0843c", "a05a24")):
        name, half = f"cocoa_stage{age}", 2 + age
        pack.texture(name, over(RIBS, "___1 __1_ _1__ 1___", 12), ramp(color, FLESH))
        right = 15 + age // 2
        skin, end = (
            face("#cocoa", (right - 2 * half, 4, right, 9 + 2 * age)),
            face("#cocoa", (0, 0, 2 * half, 2 * half)),
        )
        pod = box((8 - half, 7 - 2 * age, 1), (8 + half, 12, 1 + 2 * half), skin, ends=end)
        models[f"age={age}"] = pack.model(
            name, [pod, sheet((8, 12, 0), (8, 16, 4), "#cocoa", (12, 0, 16, 4))], cocoa=name
        )
    horizontal(pack, "cocoa", models)


def add(pack):
    _fields(pack)
    _gourds(pack)
    _bales(pack)
    _cocoa(pack)
