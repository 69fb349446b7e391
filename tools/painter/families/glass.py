"""Glass, clear and stained, and the blocks that are clear like jelly."""

from ..drawing import fill, framed, over, repeat, rings
from ..ink import FLESH, GLASS, Ink, ramp
from ..models.blocks import pane, simple, solid
from ..models.elements import box, cube
from .dyes import DYES


def glazed(ground):
    """A rim, and streaks of reflected sky."""
    return over(over(framed(ground, "41"), "..5 .5. 5..", 2, 2), ".4 4.", 12, 11)


def _stained(color, alpha):
    """The rim and the streaks are denser than the body."""
    colors = ramp(color, GLASS, 4).colors
    return Ink(tuple((*c[:3], alpha + extra) for c, extra in zip(colors, (60, 60, 0, 0, 60, 40))), GLASS)


def _glass(pack, name, drawing, ink):
    solid(pack, name, drawing, ink)
    pack.texture(f"{name}_pane_top", repeat("14"), ink)
    pane(pack, f"{name}_pane", name, f"{name}_pane_top")


def add(pack):
    _glass(pack, "glass", glazed(fill()), ramp("b8d6dc", GLASS, 6))
    for dye, colors in DYES.items():
        _glass(pack, f"{dye}_stained_glass", glazed(fill("3")), _stained(colors.glass, 112))
    solid(pack, "tinted_glass", glazed(fill("3")), _stained("2c2630", 150))
    for name, color in (("slime_block", "74c25c"), ("honey_block", "f8b430")):
        pack.texture(name, glazed(rings("22222333")), ramp(color, FLESH.but(smoothness=0.8, subsurface=0.8), alpha=185))
        simple(pack, name, [box((3, 3, 3), (13, 13, 13), "#texture"), cube("#texture")], texture=name)
