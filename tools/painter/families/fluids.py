"""Water, lava, fire and portals: everything that moves."""

import numpy as np

from ..drawing import CLEAR, SIZE, X, Y
from ..ink import FLAME, GLOW, WATER, chosen, ramp
from ..models.elements import box
from ..models.states import COMPASS, plain, use
from ..patterns import churn, field

FIRE = chosen("a82a08 d4480c ee7414 f9a426 fdd24e fff4b8", FLAME)
SOUL_FIRE = chosen("0a6a78 0e8f9c 1cb4c0 45d6de 8aeff2 dcffff", FLAME)
LAVA = chosen("b03808 c8480c d6580f e06e17 ec8e26 f8bc48", GLOW)


def _flowing(frames):
    """Runs downwards. A flow texture covers two blocks each way."""
    return [np.tile(np.roll(frame, index, 0), (2, 2)) for index, frame in enumerate(frames)]


def flames(seed, taper=0):
    """Tongues that rise from the bottom edge and cool as they go, and towards the sides by `taper`."""
    slow, fast = field(seed, (1, 4)), field(f"{seed} sparks", (1, 2))
    tongues = 0.12 * np.cos((X + len(seed)) * 2 * np.pi * 3 / SIZE)
    frames = []
    for frame in range(SIZE):
        flicker = 0.15 * np.roll(slow, -frame, 0) / slow.std() + 0.07 * np.roll(fast, -2 * frame, 0) / fast.std()
        heat = 1 - (SIZE - 1 - Y) / 12 - taper * ((X - 7.5) / 7) ** 2 + tongues + flicker
        frames.append(np.where((heat > 0.1) & (Y > 0), np.clip(heat * 5.4, 0, 5).astype(int), CLEAR))
    return frames


def _fire(pack, name, ink):
    floors, sides = [], []
    for index in range(2):
        texture = f"{name}_{index}"
        pack.animation(texture, flames("fire" + "!" * index), ink, ticks=1)
        floors.append(use(pack.model(f"{name}_floor{index}", "template_fire_floor", fire=texture)))
        sides.append(pack.model(f"{name}_side{index}", "template_fire_side", fire=texture))
    walls = {way: [use(side, y=y) for side in sides] for way, y in COMPASS.items()}
    if name == "soul_fire":
        return [({}, part) for part in (floors, *walls.values())]
    grounded = dict.fromkeys(COMPASS, "false")
    return [(grounded, floors)] + [({"OR": [{way: "true"}, grounded]}, part) for way, part in walls.items()]


def add(pack):
    water = chosen("909090b4 9c9c9cb4 a8a8a8b4 b4b4b4b4 c8c8c8b4 ecececb4", WATER)
    pack.animation("water_still", churn("water", "112222222222333333334445", 32, (5, 0)), water)
    pack.animation("water_flow", _flowing(churn("stream", "1222233333445", 16, (0, 5))), water, ticks=1)
    pack.animation("lava_still", churn("lava", "011111222222222333334445", 32, (3, 3)), LAVA, ticks=4)
    pack.animation("lava_flow", _flowing(churn("lavafall", "0111222222333445", 16, (1, 5))), LAVA, ticks=3)
    for name, ink in (("fire", FIRE), ("soul_fire", SOUL_FIRE)):
        pack.multipart(name, _fire(pack, name, ink))

    pack.animation("nether_portal", churn("portal", "1235321124", 16, (4, 4)), ramp("6a14cc", GLOW, 7, alpha=200))
    across = pack.model(
        "nether_portal_ns", [box((0, 0, 6), (16, 16, 10), north="#portal", south="#portal")], portal="nether_portal"
    )
    along = pack.model(
        "nether_portal_ew", [box((6, 0, 0), (10, 16, 16), west="#portal", east="#portal")], portal="nether_portal"
    )
    plain(pack, "nether_portal", {"axis=x": across, "axis=z": along})
