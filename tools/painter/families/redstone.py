"""Redstone parts and rails."""

import numpy as np

from ..drawing import centered, fill, framed, in_ink, over, repeat, rings, stamp
from ..ink import CLOTH, FLESH, GOLD, IRON, POLISHED, ROCK, SAND, grey, ramp
from ..models.blocks import faces, simple, solid
from ..models.elements import WHOLE, against_north, box, cube, face, post, turned
from ..models.parents import torch_stick
from ..models.states import BOOLEANS, COMPASS, FROM_NORTH, attached, directional, horizontal, plain, use
from .furniture import BOARDS, CASED, CASING, LID
from .lights import REDSTONE, STICK
from .stone import SMOOTH
from .utensils import CAST_IRON, rim, tub
from .wood import OAK

UNPOWERED = ramp("5c1410", ROCK)
RAIL_IRON = ramp("a0a0a4", IRON, 8)
SLOPES = {
    "ascending_north": ("ne", 0),
    "ascending_east": ("ne", 90),
    "ascending_south": ("sw", 0),
    "ascending_west": ("sw", 90),
}
BENDS = {"south_east": 0, "south_west": 90, "north_west": 180, "north_east": 270}
CURVE = """
    .............db.
    .........db..db.
    .........db44444
    ........44422222
    ...dd.4422db.db.
    ...bd422..db.db.
    ....42d....dbdb.
    ....42bd...dbdb.
    ...42..bd..dbdb.
    .dd42d..bd..ddb.
    .bb42bddd.d..db.
    ..42...bbddd.db.
    ..42......bbd444
    .d42dddddddd4422
    .b42bbbbbbbb42b.
    ..42........42..
"""


def _wire(pack):
    dust = grey(220, SAND.but(emission=0.2), 17)
    pack.texture("redstone_dust_dot", centered(fill(), ".3443. 345543 455432 354432 .3322."), dust)
    pack.texture("redstone_dust_line0", over(fill(), ".43. 354. .432 .53. " * 4, 6), dust)
    flat = {"tint": True, "shade": False}
    dot = pack.model(
        "redstone_dust_dot", [post(16, 0.3, 0.3, up="#line", **flat)], smooth=False, line="redstone_dust_dot"
    )
    line = {"smooth": False, "line": "redstone_dust_line0"}
    side = pack.model("redstone_dust_side", [box((0, 0.25, 0), (16, 0.25, 8), up="#line", **flat)], **line)
    rise = pack.model("redstone_dust_up", [against_north("#line", 0.25, tint=True)], **line)
    corners = [{a: "side|up", b: "side|up"} for a in ("north", "south") for b in ("east", "west")]
    parts = [({"OR": [dict.fromkeys(COMPASS, "none"), *corners]}, use(dot))]
    for way, y in COMPASS.items():
        parts += [({way: "side|up"}, use(side, y=y)), ({way: "up"}, use(rise, y=y))]
    pack.multipart("redstone_wire", parts)


def _diodes(pack):
    for name, torches in (("repeater", ((7, 2), (7, 8))), ("comparator", ((7, 2), (4, 11), (10, 11)))):
        models = {}
        for powered, suffix, trace, torch in zip(
            BOOLEANS, ("", "_on"), (UNPOWERED, REDSTONE), ("redstone_torch_off", "redstone_torch")
        ):
            pack.texture(name + suffix, centered(framed(SMOOTH, "41"), "dc " * 12), ramp("a1a1a1", POLISHED, 4), trace)
            elements = [post(16, 0, 2, "#slab", up="#top"), *(torch_stick(x, 2, z, 5) for x, z in torches)]
            models[f"powered={powered}"] = pack.model(
                name + suffix, elements, smooth=False, slab="smooth_stone", top=name + suffix, torch=torch
            )
        horizontal(pack, name, models, front="south")


def _shaft(start, end, rim_uv, **ends):
    """A box along z whose sides show a strip of #side, its top edge to the north."""
    turns = {"up": 0, "down": 180, "west": 270, "east": 90}
    return box(start, end, **{name: face("#side", rim_uv, turn) for name, turn in turns.items()}, **ends)


def _pistons(pack):
    inks = CASING, OAK, ramp("78b860", FLESH)
    plate = stamp(in_ink(framed(BOARDS, "10"), 1), "54 42", (0, 0), (14, 0), (0, 14), (14, 14))
    sticky = centered(plate, "..DEED.... .DEFEDDD.. DEFEDDDDC. DEEDDDDDCC .DDDDDDDCC .DDDDDDCC. ..CDDCCB.. ....CB....")
    side = over(CASED, np.vstack([in_ink(BOARDS[:4], 1), fill("0", 16, 1)]))
    inner = centered(CASED, rings("55410000")[4:12, 4:12])
    faces(pack, "piston", inks, top=plate, top_sticky=sticky, side=side, bottom=CASED, inner=inner)
    shell = {"side": "piston_side", "bottom": "piston_bottom"}
    body = _shaft((0, 0, 4), (16, 16, 16), (0, 4, 16, 16), north="#inside", south="#bottom")
    base = pack.model("piston_base", [body], inside="piston_inner", **shell)
    heads = {}
    for name, kind, top in (("piston", "normal", "piston_top"), ("sticky_piston", "sticky", "piston_top_sticky")):
        pack.model(
            name, [_shaft((0, 0, 0), (16, 16, 16), WHOLE, north="#platform", south="#bottom")], platform=top, **shell
        )
        directional(pack, name, {"extended=false": name, "extended=true": base}, FROM_NORTH)
        head = _shaft((0, 0, 0), (16, 16, 4), (0, 0, 16, 4), north="#platform", south="#unsticky")
        arm = _shaft((6, 6, 4), (10, 10, 20), (0, 0, 4, 4))
        heads[f"type={kind}"] = pack.model(
            f"piston_head_{kind}", [head, arm], platform=top, unsticky="piston_top", side="piston_side"
        )
    directional(pack, "piston_head", heads, FROM_NORTH)


def _machines(pack):
    inks = CASING, ramp("282626", ROCK, 4), REDSTONE
    mouths = {
        "dispenser": ".1111. 1abba1 1baab4 1baab4 1abba4 .4444.",
        "dropper": "111111 1aaaa4 .1aa4. ..44..",
        "crafter": "1111111111 1aaaaaaaa4 1abCbbCba4 4444444444",
    }
    for name, mouth in mouths.items():
        front = faces(pack, name, inks, front=centered(CASED, mouth))["front"]
        model = pack.model(name, "orientable", front=front, side="furnace_side", top="furnace_top")
        if name == "crafter":
            plain(pack, name)
        else:
            directional(pack, name, model, FROM_NORTH)
    dark = ramp("5c5c5e", ROCK, 6), *inks[1:]
    visor = centered(
        CASED, "555555555555 1aaa4444aaa1 1aba3333aba1 222222222222 ............ ..11111111.. ..44444444.."
    )
    arrow = centered(LID, "...55... ..5443.. .544332. ...42... ...42... ...42... ...42... ...11...")
    observer = faces(
        pack, "observer", dark, front=visor, back=centered(LID, "1111 1CB4 1BA4 4444"), side=CASED, top=arrow
    )
    body = cube("#side", north="#front", south="#back", ends="#top")
    directional(pack, "observer", pack.model("observer", [body], **observer), FROM_NORTH)

    hopper = faces(pack, "hopper", [CAST_IRON], outside=LID, top=rim(LID), inside=SMOOTH)
    textures = {"side": hopper["outside"], "top": hopper["top"], "inside": hopper["inside"]}
    funnel = [*tub(10, 11), post(8, 4, 10, "#side", up=None)]
    pack.model("hopper", [*funnel, post(4, 0, 4, "#side", up=None)], **textures)
    pack.model("hopper_side", [*funnel, box((6, 4, 0), (10, 8, 4), "#side", south=None)], **textures)
    pack.variants(
        "hopper",
        {"facing=down": use("hopper")} | {f"facing={way}": use("hopper_side", y=y) for way, y in COMPASS.items()},
    )


def _odds_and_ends(pack):
    inks = ramp("cc3420", CLOTH), ramp("e4e0d8", CLOTH, 3), ramp("282626", CLOTH)
    label = centered(centered(repeat("4331"), fill("d", 16, 6)), "DDD.D..D.DDD .D..DD.D..D. .D..D.DD..D. .D..D..D..D.")
    ends = repeat("2332 3443 3432 1221")
    simple(
        pack, "tnt", "cube_bottom_top", **faces(pack, "tnt", inks, side=label, top=centered(ends, "DC CB"), bottom=ends)
    )
    solid(pack, "target", rings("3de33ded"), *inks)
    cells = framed(repeat("bbbb beed bedd bddc"), "32")
    detector = faces(
        pack, "daylight_detector", (ramp("553a20", ROCK), ramp("c4b8a4", POLISHED, 8)), top=cells, side=BOARDS
    )
    simple(pack, "daylight_detector", [post(16, 0, 6, "#side", up="#top")], **detector)

    pack.texture("lever", over(fill(), "54 21 " + "42 32 " * 4, 7, 6), STICK)
    levers = {}
    for powered, name, angle in zip(BOOLEANS, ("lever_on", "lever"), (45, -45)):
        handle = turned(torch_stick(7, 1, 7, texture="#lever"), "x", angle, (8, 1, 8))
        levers[f"powered={powered}"] = pack.model(
            name, [box((5, 0, 4), (11, 3, 12), "#base"), handle], base="cobblestone", lever="lever"
        )
    attached(pack, "lever", levers)
    hook = [box((6, 1, 14), (10, 9, 16), "#wood"), box((7, 5, 9), (9, 7, 14), "#hook", south=None)]
    horizontal(pack, "tripwire_hook", pack.model("tripwire_hook", hook, wood="oak_planks", hook="iron_block"))
    thread = pack.model(
        "tripwire_side", [box((7.75, 1.5, 0), (8.25, 1.5, 8), ends="#texture")], smooth=False, texture="white_wool"
    )
    along = {"OR": [{"north": "true"}, {"south": "true"}, {"east": "false", "west": "false"}]}
    across = {"OR": [{"east": "true"}, {"west": "true"}]}
    pack.multipart("tripwire", [(across if y % 180 else along, use(thread, y=y)) for y in COMPASS.values()])


def _track(pack, name, drawing, *inks):
    """Paints a straight rail, and returns how each of its shapes is shown."""
    pack.texture(name, drawing, *inks)
    pack.model(name, "rail_flat", rail=name)
    raised = {end: pack.model(f"{name}_raised_{end}", f"template_rail_raised_{end}", rail=name) for end in ("ne", "sw")}
    shapes = {"north_south": use(name), "east_west": use(name, y=90)}
    return shapes | {shape: use(raised[end], y=y) for shape, (end, y) in SLOPES.items()}


def _rails(pack):
    sleepers = stamp(fill(), f"{'d' * 14} {'b' * 14}", *((1, y) for y in (1, 5, 9, 13)))
    straight = stamp(sleepers, "42 " * 16, (2, 0), (12, 0))
    pack.texture("rail_corner", CURVE, RAIL_IRON, STICK)
    corner = pack.model("rail_corner", "rail_curved", rail="rail_corner")
    shapes = _track(pack, "rail", straight, RAIL_IRON, STICK) | {bend: use(corner, y=y) for bend, y in BENDS.items()}
    pack.variants("rail", {f"shape={shape}": model for shape, model in shapes.items()})
    kinds = (
        ("powered_rail", ramp("e8bc34", GOLD, 8), "DC " * 16),
        ("activator_rail", RAIL_IRON, "DC " * 16),
        ("detector_rail", RAIL_IRON, "4443 4DC2 4CB2 3222"),
    )
    for name, metal, mark in kinds:
        variants = {}
        for powered, suffix, glow in zip(BOOLEANS, ("", "_on"), (UNPOWERED, REDSTONE)):
            shapes = _track(pack, name + suffix, centered(straight, mark), metal, STICK, glow)
            variants |= {f"powered={powered},shape={shape}": model for shape, model in shapes.items()}
        pack.variants(name, variants)


def add(pack):
    for group in (_wire, _diodes, _pistons, _machines, _odds_and_ends, _rails):
        group(pack)
