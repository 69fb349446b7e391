"""Copper, at each stage of weathering and with or without wax."""

import numpy as np

from ..drawing import TONES, centered, framed, in_ink, repeat, rings
from ..ink import COPPER, ROCK, ramp
from ..models.blocks import cut_forms, solid
from ..models.elements import post
from ..models.states import directional, plain
from ..patterns import clusters, courses, laid
from .lights import AMBER, GREEN_FIRE, lantern
from .ores import RIVETED, metalwork
from .stone import SMOOTH

PATINA = ROCK.but(smoothness=0.3, relief=0.5)
# By prefix: the main ink, the ink of its stains, and their shares.
STAGES = {
    "": (ramp("c46e50", COPPER), ramp("c46e50", COPPER), "0"),
    "exposed_": (ramp("a67e68", COPPER.but(smoothness=0.5)), ramp("8c9174", PATINA), "0001"),
    "weathered_": (ramp("6a9c72", PATINA), ramp("948466", COPPER.but(smoothness=0.4)), "0001"),
    "oxidized_": (ramp("53a487", PATINA), ramp("5aae98", PATINA), "001"),
}
FORMS = ("cut_copper", "cut_copper_stairs", "cut_copper_slab", "chiseled_copper", "copper_grate", "copper_bulb")
FORMS += ("copper_door", "copper_trapdoor", "copper_bars", "copper_chain", "copper_lantern", "lightning_rod")


def _stage(pack, prefix, ink, stain, shares):
    def stained(drawing):
        return np.where(drawing < 0, drawing, drawing + TONES * clusters("patina", shares, (2, 3)))

    block = f"{prefix}copper" if prefix else "copper_block"
    solid(pack, block, stained(RIVETED), ink, stain)
    solid(pack, f"{prefix}cut_copper", stained(laid(courses(8, 8, 0), SMOOTH, "1")), ink, stain)
    cut_forms(pack, f"{prefix}cut_copper", walls=False)
    solid(pack, f"{prefix}chiseled_copper", stained(rings("43142431")), ink, stain)
    solid(pack, f"{prefix}copper_grate", stained(framed(repeat("2443 4..2 4..2 3221"), "41")), ink, stain)
    metalwork(pack, f"{prefix}copper", ink, ink, ink)
    lantern(pack, f"{prefix}copper_lantern", ink, GREEN_FIRE)

    bulb, models = f"{prefix}copper_bulb", {}
    for is_lit, name, core in (("false", bulb, ramp("4a342c", ROCK)), ("true", f"{bulb}_lit", AMBER)):
        pack.texture(name, centered(rings("11111431"), in_ink(rings("55432222")[3:13, 3:13], 1)), ink, core)
        models[f"lit={is_lit}"] = pack.model(name, "cube_all", all=name)
    plain(pack, bulb, models)
    rod = [post(2, 0, 12, "#texture", up=None), post(4, 12, 16, "#texture")]
    directional(pack, f"{prefix}lightning_rod", pack.model(f"{prefix}lightning_rod", rod, texture=block))
    for name in (block, *(prefix + form for form in FORMS)):
        pack.alias(f"waxed_{name}", name)


def add(pack):
    for prefix, stage in STAGES.items():
        _stage(pack, prefix, *stage)
