"""Figures are boxes in swinging limbs. One description gives both the model and the skin that is unfolded for it."""

from dataclasses import dataclass, field, replace

import numpy as np

from .drawing import CLEAR, SIZE, draw, over, shade
from .ink import TONES
from .maps import color_map
from .patterns import clusters

_SKIN_WIDTH = 64


@dataclass(frozen=True)
class Box:
    """`coat` lists the letters of its fur. The stencils go over that, centred and from the top; `side` faces east."""

    start: tuple
    size: tuple
    coat: str
    stencils: dict = field(default_factory=dict)
    translucent: bool = False


def box(start, size, coat, translucent=False, **stencils):
    return Box(start, size, coat, stencils, translucent)


def opposite(part):
    """The same box on the other flank."""
    return replace(part, start=(-part.start[0] - part.size[0], *part.start[1:]))


def pair(part):
    return part, opposite(part)


def limb(*boxes, **motion):
    """`motion` may give pivot, rest, swing, period, phase and dwell."""
    return boxes, motion


def _side(part, name, width, height, seed):
    fur = np.tile(clusters(seed, part.coat), (1 + height // SIZE, 1 + width // SIZE))[:height, :width]
    stencil = part.stencils.get(name, part.stencils.get("band") if name in ("front", "side", "back") else None)
    if stencil is None:
        return fur
    return over(fur, stencil, max(width - draw(stencil).shape[1], 0) // 2, 0)


def _unfold(part, seed):
    """The top and bottom side by side, above a band that runs east, north, west, south."""
    width, height, depth = part.size
    side = _side(part, "side", depth, height, f"{seed}side")
    front, back = (_side(part, name, width, height, seed + name) for name in ("front", "back"))
    top, bottom = (_side(part, name, width, depth, seed + name) for name in ("top", "bottom"))
    gap = np.full((depth, depth), CLEAR)
    return np.vstack([np.hstack([gap, top, shade(bottom, -1), gap]), np.hstack([side, front, side[:, ::-1], back])])


def _lay_out(drawings):
    """Places the drawings on shelves. Returns the skin and their corners."""
    skin, corners = np.full((4 * _SKIN_WIDTH, _SKIN_WIDTH), CLEAR), {}
    x = y = bottom = 0
    for key, drawing in sorted(drawings.items(), key=lambda item: -item[1].shape[0]):
        height, width = drawing.shape
        if x + width > _SKIN_WIDTH:
            x, y = 0, bottom
        skin[y : y + height, x : x + width] = drawing
        corners[key], x, bottom = [x, y], x + width, max(bottom, y + height)
    return skin[: 1 << (bottom - 1).bit_length()], corners


def _look(part):
    """Boxes that look alike share their texels."""
    return f"{part.size}{part.coat}{part.stencils}"


def figure(pack, name, inks, *limbs, bounce=0):
    """What is drawn in an emissive ink also goes to a second texture, which is added over the first."""
    drawings = {_look(part): _unfold(part, name + _look(part)) for boxes, _ in limbs for part in boxes}
    skin, corners = _lay_out(drawings)
    glowing = [index for index, ink in enumerate(inks) if ink.material.emission]

    def describe(part):
        end = [start + size for start, size in zip(part.start, part.size)]
        flags = {"translucent": part.translucent, "glows": bool(np.isin(drawings[_look(part)] // TONES, glowing).any())}
        return {"from": part.start, "to": end, "uv": corners[_look(part)]} | {key: True for key in flags if flags[key]}

    pack.picture(f"voxshade:entity/{name}", [skin], inks)
    if glowing:
        pack.image(f"voxshade:entity/{name}_glow", color_map(skin, inks) * np.isin(skin // TONES, glowing)[..., None])
    described = [motion | {"boxes": [describe(part) for part in boxes]} for boxes, motion in limbs]
    pack.figure(name, {"texture_size": skin.shape[::-1], "bounce": bounce, "limbs": described})
