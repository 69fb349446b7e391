"""Workstations that are not cubes."""

from ..drawing import centered, fill, framed, in_ink, over, rings, standing, stripes
from ..ink import CLOTH, DARK_METAL, POLISHED, SOIL, WOOD, ramp
from ..models.blocks import faces, simple
from ..models.elements import box, post, sheet, turned
from ..models.states import attached, horizontal, plain, use
from .furniture import BOARDS, LID
from .soil import DRIFT
from .stone import GRITTY, SMOOTH

CAST_IRON = ramp("48484b", DARK_METAL, 4)


def tub(bottom, floor):
    """Walls two thick, from `bottom` up, around a hollow that starts at `floor`."""
    inner = [
        box((2, floor, 2), (14, 16, 2), south="#side"),
        box((2, floor, 14), (14, 16, 14), north="#side"),
        box((2, floor, 2), (2, 16, 14), east="#side"),
        box((14, floor, 2), (14, 16, 14), west="#side"),
    ]
    return [post(16, bottom, 16, "#side", up="#top", down="#inside"), *inner, post(12, floor, floor, up="#inside")]


def rim(drawing):
    return centered(drawing, fill("_", 12, 12))


def _filling(height, tint=False):
    return [post(12, height, height, up="#content", tint=tint)]


def _cauldrons(pack):
    textures = faces(pack, "cauldron", [CAST_IRON], side=over(LID, stripes("530")), top=rim(LID), inner=SMOOTH)
    legs = [box((x, 0, z), (x + 4, 3, z + 4), "#side", up=None) for x in (0, 12) for z in (0, 12)]
    simple(pack, "cauldron", tub(3, 4) + legs, side=textures["side"], top=textures["top"], inside=textures["inner"])
    for name, content in (("water", "water_still"), ("powder_snow", "powder_snow")):
        parts = [({}, use("cauldron"))]
        for level in (1, 2, 3):
            model = pack.model(
                f"{name}_cauldron_contents{level}", _filling(6 + 3 * level, name == "water"), content=content
            )
            parts.append(({"level": str(level)}, use(model)))
        pack.multipart(f"{name}_cauldron", parts)
    lava = pack.model("lava_cauldron_contents", _filling(15), content="lava_still")
    pack.multipart("lava_cauldron", [({}, use("cauldron")), ({}, use(lava))])


def _composter(pack):
    textures = faces(
        pack, "composter", [ramp("84582c", WOOD, 6)], side=framed(BOARDS, "42"), top=rim(LID), bottom=BOARDS
    )
    pack.texture("composter_compost", GRITTY, ramp("54441c", SOIL, 6))
    empty = pack.model("composter", tub(0, 2), side=textures["side"], top=textures["top"], inside=textures["bottom"])
    parts = [({}, use(empty))]
    for level in range(1, 9):
        model = pack.model(f"composter_contents{level}", _filling(min(1 + 2 * level, 15)), content="composter_compost")
        parts.append(({"level": str(level)}, use(model)))
    pack.multipart("composter", parts)


def _smithy(pack):
    pack.texture("anvil", SMOOTH, CAST_IRON)
    pack.texture("anvil_top", centered(SMOOTH, framed(fill("4"), "52")[:, [0, *range(4, 12), 15]]), CAST_IRON)
    body = [
        post(12, 0, 4, "#body"),
        box((4, 4, 3), (12, 5, 13), "#body", down=None),
        box((6, 5, 4), (10, 10, 12), sides="#body"),
    ]
    pack.model("anvil", [*body, box((3, 10, 0), (13, 16, 16), "#body", up="#top")], body="anvil", top="anvil_top")
    for name in ("anvil", "chipped_anvil", "damaged_anvil"):
        horizontal(pack, name, "anvil")

    legs = [box((x, 0, 6), (x + 2, 12, 10), "#leg") for x in (2, 12)]
    wheel = box((4, 4, 2), (12, 16, 14), "#round")
    attached(pack, "grindstone", pack.model("grindstone", [wheel, *legs], round="smooth_stone", leg="dark_oak_log"))
    teeth = standing("....5.55.5.... ..5544444453.. .544333333432. 54433322333322")
    pack.texture("stonecutter_saw", teeth, ramp("c0c0c4", DARK_METAL))
    bench = [post(16, 0, 9, "#side"), sheet((1, 9, 8), (15, 16, 8), "#saw", (1, 9, 15, 16))]
    horizontal(pack, "stonecutter", pack.model("stonecutter", bench, side="furnace_top", saw="stonecutter_saw"))


def _bell(pack):
    """The frame alone: as in the game, the bell that swings in it is no part of the block's model."""

    def beam(start, end):
        return box((start, 13, 7), (end, 15, 9), "#bar")

    frames = {
        "floor": [beam(2, 14), *(box((x, 0, 6), (x + 2, 16, 10), "#post") for x in (0, 14))],
        "ceiling": [post(2, 13, 16, "#bar")],
        "single_wall": [box((7, 13, 0), (9, 15, 13), "#bar")],
        "double_wall": [box((7, 13, 0), (9, 15, 16), "#bar")],
    }
    models = {
        f"attachment={kind}": pack.model(f"bell_{kind}", frame, bar="dark_oak_planks", post="stone")
        for kind, frame in frames.items()
    }
    horizontal(pack, "bell", models)


def _study(pack):
    desk = turned(box((0, 12, 3), (16, 16, 16), "#wood"), "x", -22.5)
    stand = [post(16, 0, 2, "#wood"), post(8, 2, 15, sides="#wood")]
    horizontal(pack, "lectern", pack.model("lectern", [*stand, desk], wood="oak_planks"))
    inks = ramp("1f1630", POLISHED), ramp("a02828", CLOTH), ramp("62e4dc", POLISHED)
    table = faces(pack, "enchanting_table", inks, side=over(GRITTY, in_ink(DRIFT, 1), 0, 4), top=rings("eddcdcD2"))
    simple(pack, "enchanting_table", [post(16, 0, 12, "#side", up="#top", down="#bottom")], bottom="obsidian", **table)
    feet = [box((x, 0, z), (x + 6, 2, z + 6), "#base") for x, z in ((9, 5), (1, 1), (1, 9))]
    simple(pack, "brewing_stand", [*feet, post(2, 0, 14, "#rod")], base="cobblestone", rod="gold_block")
    inks = ramp("b8642c", SOIL), ramp("d82c24", POLISHED), ramp("f4ece4", CLOTH, 2)
    top = over(in_ink(SMOOTH, 2), ".d......d. .......... ....d..... .......... d.......d. .......... ...d..d...", 3, 4)
    cake = faces(pack, "cake", inks, side=over(GRITTY, DRIFT[1:], 0, 8), top=top)
    slices = {f"bites={n}": [box((1 + 2 * n, 0, 1), (15, 8, 15), "#side", up="#top")] for n in range(7)}
    plain(pack, "cake", {key: pack.model(f"cake_slice{key[-1]}", shape, **cake) for key, shape in slices.items()})


def add(pack):
    _cauldrons(pack)
    _composter(pack)
    _smithy(pack)
    _bell(pack)
    _study(pack)
