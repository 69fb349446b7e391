"""What grows under water."""

import math

import numpy as np

from ..drawing import draw, over, repeat, standing
from ..ink import CLOTH, FLESH, GLOW, LEAF, ROCK, ramp
from ..models.blocks import plant, simple, solid, tall_plant
from ..models.elements import WHOLE, box, face, turned
from ..models.states import any_turn, horizontal
from ..patterns import clusters, scatter
from .grasses import TALL_TUFT, TUFT

KELP = """
    .......32.......
    ..54...32.......
    .5443..32.......
    ..4332.32....5..
    ....22332..544..
    .......32.5443..
    .......324332...
    .......3222.....
    .......32.......
    ...5...32.......
    ..544..32.......
    ..4433.32...54..
    ...332232..5443.
    .....2232.4432..
    .......32322....
    .......32.......
"""
BRANCHES = """
    ..5....5......
    ..4..5.4...5..
    5.43.4.43..4..
    4..3.43.3.43.5
    43.32.3.3.3..4
    .33.2.32332.43
    ..3222.22..32.
    ....222.2322..
    ......2221....
    ......211.....
"""
FAN = """
    ...5.55.5...
    .5545445455.
    544343434445
    .4332323334.
    ..32222223..
    ....2112....
"""
CORALS = {"tube": "3558d4", "brain": "d05a9e", "bubble": "a620a4", "fire": "b02832", "horn": "d8c642"}


def _swaying(drawing, frames=8):
    """Each row slides with a wave that travels up the plant."""

    def slide(frame, y):
        return round(0.8 * math.sin(2 * math.pi * (frame / frames + y / 16)))

    return [np.array([np.roll(row, slide(frame, y)) for y, row in enumerate(drawing)]) for frame in range(frames)]


def _coral(pack, name, ink):
    solid(pack, f"{name}_block", scatter(clusters("reef", "2334"), "polyps", 11, ".4. 412 .2.", "54 31"), ink)
    plant(pack, name, standing(BRANCHES), ink)
    plant(pack, f"{name}_fan", standing(FAN), ink)
    horizontal(pack, f"{name}_wall_fan", pack.model(f"{name}_wall_fan", "coral_wall_fan", fan=f"{name}_fan"))


def add(pack):
    weed = ramp("3c8a22", LEAF, 6)
    pack.texture("seagrass", TUFT, weed)
    simple(pack, "seagrass", "template_seagrass", texture="seagrass")
    tall_plant(pack, "tall_seagrass", TALL_TUFT, weed, parent="template_seagrass", variable="texture")
    for name, drawing in (("kelp", standing(draw(KELP)[1:8])), ("kelp_plant", draw(KELP))):
        pack.animation(name, _swaying(drawing), ramp("588a2c", LEAF, 6), ticks=6)
        simple(pack, name, "cross", cross=name)

    shelf = box((0, 8, 0), (16, 8, 16), up=face("#fan", WHOLE), down=face("#fan", (0, 16, 16, 0)), shade=False)
    pack.model("coral_wall_fan", [turned(shelf, "x", angle, (8, 8, 16), True) for angle in (22.5, -22.5)], smooth=False)
    for name, color in CORALS.items():
        _coral(pack, f"{name}_coral", ramp(color, FLESH, 6))
        _coral(pack, f"dead_{name}_coral", ramp("857e79", ROCK))
    pores = scatter(clusters("sponge", "334"), "pores", 13, "10 .4", "1 4")
    solid(pack, "sponge", pores, ramp("c6c24c", CLOTH))
    solid(pack, "wet_sponge", pores, ramp("aab046", FLESH))

    pack.texture(
        "sea_pickle", over(repeat("4332 3423"), repeat("ef fe")[:5]), ramp("62702c", FLESH), ramp("b8dc8c", GLOW)
    )
    places = ((6, 6, 6), (1, 2, 4), (10, 11, 5), (11, 2, 6))
    pickles = [
        box((x, 0, z), (x + 4, h, z + 4), face("#all", (4, 5, 8, 5 + h)), up=face("#all", (4, 1, 8, 5)))
        for x, z, h in places
    ]
    models = {count: pack.model(f"sea_pickle_{count}", pickles[:count], all="sea_pickle") for count in range(1, 5)}
    pack.variants("sea_pickle", {f"pickles={count}": any_turn(model) for count, model in models.items()})
