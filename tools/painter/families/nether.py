"""The ground and the growth of the Nether and the End."""

import numpy as np

from ..drawing import draw, fill, framed, in_ink, over, rings, stamp, standing
from ..ink import FLESH, GLOW, PETAL, POLISHED, ROCK, SAND, SOIL, TURF, ramp
from ..models.blocks import faces, natural, pillar, plant, simple, solid, sprite
from ..models.elements import box, post
from ..models.states import on_faces, plain, use
from ..patterns import cells, churn, clusters, heaped, laid, scatter
from .fluids import LAVA
from .soil import BLADES, FRINGE
from .stone import GRITTY

NETHER_RED = ramp("6c2b2a", ROCK, 4.6)
PALE = ramp("dde0a0", ROCK, 4.4)
NETHERRACK = scatter(heaped(cells("netherrack", 20), "3323"), "pits", 7, "54 .1", "0 4")
END_STONE = scatter(clusters("end stone", "23334"), "craters", 8, ".11. 1224 .44.", "12 .5", "11. 124 .4.")
WARTY = scatter(clusters("wart", "12233"), "warts", 12, "54 31", ".4. 432 .1.")

ROOTS = """
    ...5........
    ...4....5...
    .5.43...4...
    .4..3..34...
    .43.3..3..5.
    ..3.32.3..4.
    ..32.2.2.34.
    5..2.2.2.3..
    43.2.2.2.2..
    .321.1.112..
    ..11.1.11...
"""
FUNGUS = """
    ...4444...
    .444e4332.
    44d333e322
    3333d33221
    .21111111.
    ....DC....
    ....DB....
    ...CDB....
"""
TENDRIL = """
    ..432...
    ..32.4..
    .432.3..
    .3.323..
    4..432..
    ...32...
    ..432.4.
    ..3223..
    .4.32...
    .3.432..
    ..3.32..
    ...432.4
    ...3223.
    ..432...
    .4.32...
    ..332...
"""
WARTS = ("..4.. .432. ..1..", ".44. 4532 3321 .11. .1..", ".44. 4532 4332 3321 .21. .1.. .11. ..1.")


def _forest(pack, name, ground, wart, growth):
    ink = ramp(growth, PETAL, 7)
    nylium, turf = f"{name}_nylium", ramp(ground, TURF, 6)
    pack.texture(nylium, BLADES, turf)
    pack.texture(f"{nylium}_side", over(NETHERRACK, FRINGE), NETHER_RED, NETHER_RED, turf)
    simple(pack, nylium, "cube_bottom_top", top=nylium, side=f"{nylium}_side", bottom="netherrack")
    natural(pack, wart, WARTY, ramp(ground, FLESH))
    plant(pack, f"{name}_roots", standing(ROOTS), ink, potted=True)
    plant(pack, f"{name}_fungus", standing(FUNGUS), ink, ramp("f49a38", GLOW), ramp("9a7a62", FLESH), potted=True)
    return ink


def _forests(pack):
    crimson = _forest(pack, "crimson", "8a1a1a", "nether_wart_block", "9c1c28")
    warped = _forest(pack, "warped", "1f7c74", "warped_wart_block", "169a86")
    plant(pack, "nether_sprouts", standing(draw(ROOTS)[:5]), warped)
    shoot = standing(draw(TENDRIL)[5:])
    for name, ink, tip in (("weeping_vines", crimson, shoot[::-1]), ("twisting_vines", warped, shoot)):
        plant(pack, name, tip, ink)
        plant(pack, f"{name}_plant", standing(TENDRIL), ink)
    stages = []
    for stage, wart in enumerate(WARTS):
        row = stamp(fill(), wart, *((x, 16 - len(wart.split())) for x in (1, 6, 11)))
        stages.append(sprite(pack, f"nether_wart_stage{stage}", row, crimson, parent="crop", variable="crop"))
    plain(pack, "nether_wart", {f"age={age}": stages[stage] for age, stage in enumerate((0, 1, 1, 2))})


def _nether_ground(pack):
    natural(pack, "netherrack", NETHERRACK, NETHER_RED)
    wails = scatter(clusters("souls", "2334"), "faces", 4, ".444. 40403 .333. .303. ..2..")
    solid(pack, "soul_sand", wails, ramp("554133", SAND))
    natural(pack, "soul_soil", heaped(cells("soul soil", 12, 1.7), "33"), ramp("4f3c30", SOIL, 4))
    crust = laid(cells("magma", 9), fill("3"), variety=(0, -1))
    frames = [np.where(crust == 0, heat, crust) for heat in churn("magma", "bccdde", 8, (3, 3))]
    pack.animation("magma", frames, ramp("5a2416", ROCK), LAVA, ticks=8)
    simple(pack, "magma_block", "cube_all", all="magma")
    bone = faces(
        pack, "bone_block", [ramp("e0dcc4", ROCK, 4)], side=clusters("bone", "23334", (0, 6)), top=rings("01344231")
    )
    pillar(pack, "bone_block", *bone.values())


def _end(pack):
    natural(pack, "end_stone", END_STONE, PALE)
    pack.texture("chorus_plant", WARTY, ramp("664066", FLESH, 6))
    core = pack.model("chorus_plant_core", [box((4, 4, 4), (12, 12, 12), "#texture")], texture="chorus_plant")
    limb = pack.model(
        "chorus_plant_side", [box((4, 4, 0), (12, 12, 4), "#texture", south=None)], texture="chorus_plant"
    )
    pack.multipart("chorus_plant", [({}, use(core)), *on_faces(limb)])
    pack.texture("chorus_flower", rings("54243211"), ramp("9e7c9e", PETAL, 8))
    lobes = [box((0, 2, 2), (16, 14, 14), "#texture"), box((2, 2, 0), (14, 14, 16), "#texture")]
    simple(pack, "chorus_flower", [post(12, 0, 16, "#texture"), *lobes], texture="chorus_flower")


def _end_portal(pack):
    side, top = over(END_STONE, FRINGE, 0, 3), framed(in_ink(rings("00134232"), 2), "41")
    frame = faces(pack, "end_portal_frame", (PALE, PALE, ramp("3f7062", POLISHED, 6)), side=side, top=top)
    pack.texture("end_portal_frame_eye", rings("01453211"), ramp("3a9a74", GLOW, 9))
    base = pack.model(
        "end_portal_frame", [post(16, 0, 13, "#side", up="#top", down="#bottom")], bottom="end_stone", **frame
    )
    eye = pack.model("end_portal_frame_eye", [post(8, 13, 16, "#eye", down=None)], eye="end_portal_frame_eye")
    pack.multipart("end_portal_frame", [({}, use(base)), ({"eye": "true"}, use(eye))])
    pack.texture("dragon_egg", scatter(GRITTY, "egg", 9, "d"), ramp("16101c", POLISHED, 3), ramp("5a1a78", GLOW))
    tiers = ((8, 0, 1), (12, 1, 3), (14, 3, 8), (12, 8, 11), (10, 11, 13), (6, 13, 16))
    simple(pack, "dragon_egg", [post(*tier, "#all") for tier in tiers], all="dragon_egg")


def add(pack):
    _nether_ground(pack)
    _forests(pack)
    _end(pack)
    _end_portal(pack)
