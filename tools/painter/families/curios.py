"""Rare blocks: those of map makers, eggs and relics."""

from ..drawing import centered, fill, framed, in_ink, over, rings
from ..ink import CLAY, DARK_METAL, FLESH, GLOW, POLISHED, ROCK, ramp
from ..models.blocks import faces, simple, solid
from ..models.elements import box, on_floor, post
from ..models.states import FROM_NORTH, directional, plain
from ..patterns import scatter
from .furniture import LID
from .masonry import ROSETTE
from .soil import DRIFT
from .stone import GRITTY, SLATE, SMOOTH, STRATA

PANEL = centered(LID, "aaaaaaaa aEaDaEaa aaaaaaaa aDaEaaDa aaaaaaaa aEaaDaEa aaaaaaaa 55555555")


def _map_making(pack):
    console = ramp("44444c", DARK_METAL), ramp("e8dcb0", GLOW)
    for name, color in (
        ("command_block", "b8886c"),
        ("repeating_command_block", "8070b0"),
        ("chain_command_block", "84a494"),
    ):
        textures = faces(pack, name, (ramp(color, POLISHED, 7), *console), front=PANEL, side=ROSETTE)
        directional(pack, name, pack.model(name, "orientable", top=textures["side"], **textures), FROM_NORTH)
    for name in ("structure_block", "jigsaw", "test_block", "test_instance_block"):
        solid(pack, name, ROSETTE, ramp("5a4a5c", POLISHED, 9))


def _relics(pack):
    kinds = {
        "lodestone": (ROSETTE, ramp("808286", ROCK, 7), ramp("a8aab0", DARK_METAL)),
        "reinforced_deepslate": (framed(STRATA, "ec", "db"), SLATE, ramp("b8bca4", ROCK)),
        "respawn_anchor": (over(GRITTY, in_ink(DRIFT, 1)), ramp("241838", POLISHED), ramp("50209c", GLOW)),
    }
    for name, (side, *inks) in kinds.items():
        simple(pack, name, "cube_top", **faces(pack, name, inks, side=side, top=rings("ed1d2331")))
    pack.texture("heavy_core", rings("24314332"), ramp("52565e", DARK_METAL))
    simple(pack, "heavy_core", [post(8, 0, 8, "#all")], all="heavy_core")
    simple(pack, "dried_ghast", [post(10, 0, 10, "#all")], all="dead_brain_coral_block")


def _eggs(pack):
    speckled = scatter(SMOOTH, "speckles", 12, "ed dc", "d")
    pack.texture("turtle_egg", speckled, ramp("e4e0c0", CLAY, 3), ramp("58b090", CLAY))
    eggs = [
        box((x, 0, z), (x + 4, height, z + 4), "#all")
        for x, z, height in ((5, 4, 7), (1, 8, 5), (10, 7, 4), (6, 10, 4))
    ]
    plain(
        pack,
        "turtle_egg",
        {f"eggs={n}": pack.model(f"turtle_eggs_{n}", eggs[:n], all="turtle_egg") for n in range(1, 5)},
    )
    pack.texture("sniffer_egg", speckled, ramp("a04434", CLAY), ramp("3c7c5c", CLAY))
    simple(pack, "sniffer_egg", [box((1, 0, 2), (15, 16, 14), "#all")], all="sniffer_egg")
    pack.texture("frogspawn", scatter(fill(), "spawn", 11, ".5. 4a3 .3."), ramp("94887c", FLESH), ramp("403830", FLESH))
    simple(pack, "frogspawn", [on_floor("#texture", 0.25)], texture="frogspawn")


def add(pack):
    _map_making(pack)
    _relics(pack)
    _eggs(pack)
