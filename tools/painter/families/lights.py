"""Blocks that shine."""

from ..drawing import centered, fill, framed, in_ink, over, repeat, rings, stamp, standing
from ..ink import DARK_METAL, FLAME, GLOW, MASONRY, WOOD, chosen, ramp
from ..models.blocks import faces, pillar, solid
from ..models.elements import box, crossed, cube, face, post
from ..models.states import directional, horizontal, plain
from ..patterns import cells, heaped
from .fluids import FIRE, SOUL_FIRE, flames
from .wood import FITTINGS

STICK = ramp("80633a", WOOD, 6)
REDSTONE = chosen("5a0400 8c0a02 c41206 f42410 ff7a4a ffd8a0", FLAME)
GREEN_FIRE = chosen("1c6a28 2a8f34 48b83c 7ada58 b4f28a eaffd0", FLAME)
AMBER = chosen("6b4420 94622c c48c40 eab45c fcd98a fff6d2", GLOW)

TORCH = standing("ed fe cb 10 42 32 42 31 32 21")
LANTERN = """
    .4443...........
    .2221......432..
    444432.....3.1..
    2dedc1.....3.1..
    3effd1.....221..
    3effd1..........
    2deec1.....432..
    2cddb1.....3.1..
    332221.....3.1..
    444443.....221..
    433332..........
    434322.....432..
    433212.....3.1..
    432222..........
    322221..........
    ................
"""
GLOWSTONE = """
    4542103432124310
    5553214554213201
    4543135543101123
    2321024432134213
    1101112321455321
    3421343101454210
    5531455421232134
    4320454321101345
    2111232113431244
    0134101245542012
    1455321345432101
    2454312123211343
    1232134101113554
    3101355421324543
    4212454320213321
    3311232112101112
"""
LAMP = centered(
    framed(fill("2"), "cb"),
    """
    1b2332bb2332b1
    b2b44b22b44b2b
    23.bb2332bb.32
    34b.b3443b.b43
    34bb345543bb43
    2bb34555543bb2
    b2345555554321
    b2345555554321
    2bb34555543bb2
    34bb345543bb43
    34b.b3443b.b43
    23.bb2332bb.32
    b2b44b22b44b2b
    1b2332bb2332b1
    """,
)


def _torch_models(pack, texture, flame):
    pack.texture(texture, TORCH, STICK, flame)
    on_wall = texture.replace("torch", "wall_torch")
    return pack.model(texture, "template_torch", torch=texture), pack.model(
        on_wall, "template_torch_wall", torch=texture
    )


def _torches(pack):
    for kind, flame in (("", FIRE), ("soul_", SOUL_FIRE), ("copper_", GREEN_FIRE)):
        upright, leaning = _torch_models(pack, f"{kind}torch", flame)
        plain(pack, upright)
        horizontal(pack, leaning, front="east")
    on = _torch_models(pack, "redstone_torch", REDSTONE)
    off = _torch_models(pack, "redstone_torch_off", ramp("501410", WOOD))
    plain(pack, on[0], {"lit=false": off[0], "lit=true": on[0]})
    horizontal(pack, on[1], {"lit=false": off[1], "lit=true": on[1]}, front="east")


def lantern(pack, name, metal, flame):
    pack.texture(name, LANTERN, metal, flame)
    standing_model = pack.model(name, "template_lantern", lantern=name)
    hanging_model = pack.model(f"{name}_hanging", "template_hanging_lantern", lantern=name)
    plain(pack, name, {"hanging=false": standing_model, "hanging=true": hanging_model})


def _campfire(texture):
    bark, end = face(texture, (0, 0, 16, 4)), face(texture, (0, 4, 4, 8))
    lengthwise = face(texture, (0, 0, 16, 4), 90)
    lower = [box((x, 0, 0), (x + 4, 4, 16), bark, north=end, south=end, ends=lengthwise) for x in (1, 11)]
    upper = [box((0, 3, z), (16, 7, z + 4), bark, west=end, east=end) for z in (1, 11)]
    ash = face(texture, (0, 15, 6, 16))
    return [*lower, *upper, box((5, 0, 0), (11, 1, 16), ends=face(texture, (0, 8, 16, 14), 90), north=ash, south=ash)]


def _campfires(pack):
    logs = over(over(fill("1"), repeat("44334443 33233322 23332233 11211121")[:4]), "2332 3553 3543 2332", 0, 4)
    logs = over(logs, in_ink(heaped(cells("embers", 26), "1412")[:8], 1), 0, 8)
    bark = ramp("68502e", WOOD)
    pack.texture("campfire_log", logs, bark, ramp("3c3a3a", MASONRY))
    cold = pack.model("campfire_off", _campfire("#log"), log="campfire_log")
    for name, flame in (("campfire", FIRE), ("soul_campfire", SOUL_FIRE)):
        pack.texture(f"{name}_log_lit", logs, bark, flame)
        pack.animation(f"{name}_fire", flames("camp", taper=0.75), flame)
        elements = _campfire("#log") + crossed("#fire", bottom=1, top=17)
        pack.model(name, elements, smooth=False, log=f"{name}_log_lit", fire=f"{name}_fire")
        horizontal(pack, name, {"lit=false": cold, "lit=true": name}, front="south")


def _glowing_cubes(pack):
    solid(pack, "glowstone", GLOWSTONE, AMBER)
    solid(
        pack,
        "shroomlight",
        heaped(cells("shroomlight", 12), "3434"),
        chosen("b8481c d8642a ee8438 fca550 ffcc7c fff0c0", GLOW),
    )
    sea = chosen("4f8a84 74a89e 9cc4b8 bcdad0 dceee6 f6fffa", GLOW)
    solid(pack, "sea_lantern", stamp(rings("55545320"), "11 11", (1, 1), (13, 1), (1, 13), (13, 13)), sea)
    for name, color in (("ochre", "f7e3a4"), ("verdant", "d2ecc8"), ("pearlescent", "ecdae6")):
        textures = faces(
            pack, f"{name}_froglight", [ramp(color, GLOW, 4)], side=rings("55544321"), top=rings("54544321")
        )
        pillar(pack, f"{name}_froglight", *textures.values())
    frame = ramp("5a3a24", DARK_METAL)
    for name, ink in (("redstone_lamp", ramp("7a4a26", MASONRY, 6)), ("redstone_lamp_on", AMBER)):
        pack.texture(name, LAMP, ink, frame)
        pack.model(name, "cube_all", all=name)
    plain(pack, "redstone_lamp", {"lit=false": "redstone_lamp", "lit=true": "redstone_lamp_on"})


def add(pack):
    _torches(pack)
    lantern(pack, "lantern", FITTINGS, FIRE)
    lantern(pack, "soul_lantern", FITTINGS, SOUL_FIRE)
    _campfires(pack)
    _glowing_cubes(pack)

    pack.texture("beacon", rings("55443211"), ramp("78e0dc", GLOW, 6))
    elements = [post(12, 0.1, 3, "#obsidian"), post(10, 3, 14, "#beacon", down=None), cube("#glass")]
    plain(
        pack,
        "beacon",
        pack.model("beacon", elements, smooth=False, obsidian="obsidian", beacon="beacon", glass="glass"),
    )
    pack.texture(
        "end_rod", over(repeat("54"), repeat("dc")[:7, :4], 2, 0), ramp("f0e6dc", GLOW, 3), ramp("8a7490", MASONRY)
    )
    base = post(4, 0, 1, face("#end_rod", (2, 6, 6, 7)), ends=face("#end_rod", (2, 2, 6, 6)))
    rod = post(2, 1, 16, face("#end_rod", (0, 0, 2, 15)), up=face("#end_rod", (0, 0, 2, 2)), down=None)
    directional(pack, "end_rod", pack.model("end_rod", [base, rod], smooth=False, end_rod="end_rod"))
