"""Plain cubes that sweep from rough to smooth, for judging a shader's material model."""

from ..drawing import fill
from ..ink import F0_ALBEDO, Material, ramp
from ..models.blocks import solid

STEPS = 8


def add(pack):
    for kind, color, f0 in (("dielectric", "b8342c", 10), ("metal", "e0dcd4", F0_ALBEDO)):
        for step in range(STEPS):
            material = Material(smoothness=0.1 + 0.87 * step / (STEPS - 1), relief=0, f0=f0)
            solid(pack, f"voxshade:swatch_{kind}_{step}", fill("3"), ramp(color, material))
