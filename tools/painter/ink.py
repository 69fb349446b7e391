"""An ink is a ramp of six tones, dark to light, and the material that they stand for."""

import math
from dataclasses import dataclass, replace

import numpy as np

TONES = 6
BASE_TONE = 3

# LabPBR's codes for metals.
F0_IRON, F0_GOLD, F0_COPPER, F0_ALBEDO = 230, 231, 234, 255


@dataclass(frozen=True)
class Material:
    smoothness: float
    relief: float  # texels by which the darkest tone lies below the lightest
    f0: int = 10
    porosity: float = 0
    subsurface: float = 0
    emission: float = 0  # of the lightest tone

    def but(self, **changes):
        return replace(self, **changes)


SOIL = Material(0.06, 0.8, porosity=0.8)
SAND = Material(0.14, 0.5, porosity=1)
TURF = Material(0.16, 0.6, porosity=0.5)
ROCK = Material(0.22, 1.0, porosity=0.25)
MASONRY = Material(0.26, 1.2, porosity=0.35)
POLISHED = Material(0.66, 0.45, f0=12, porosity=0.05)
CLAY = Material(0.24, 0.25, porosity=0.5)
GLAZE = Material(0.85, 0.15, f0=13)
BARK = Material(0.1, 1.2, porosity=0.6)
WOOD = Material(0.36, 0.7, porosity=0.4)
CLOTH = Material(0.03, 0.6, porosity=0.95)
LEAF = Material(0.4, 0.4, subsurface=0.7)
PETAL = Material(0.25, 0.25, subsurface=0.9)
FLESH = Material(0.42, 0.6, subsurface=0.25)
SNOW = Material(0.3, 0.5, f0=5, subsurface=0.5)
ICE = Material(0.88, 0.2, f0=5, subsurface=0.6)
WATER = Material(0.96, 0.15, f0=5)
GLASS = Material(0.95, 0.08)
GEM = Material(0.84, 0.6, f0=36)
IRON = Material(0.68, 0.4, f0=F0_IRON)
GOLD = Material(0.8, 0.4, f0=F0_GOLD)
COPPER = Material(0.68, 0.5, f0=F0_COPPER)
DARK_METAL = Material(0.48, 0.5, f0=F0_ALBEDO)
GLOW = Material(0.3, 0.3, emission=1)
FLAME = Material(0, 0, emission=1)


@dataclass(frozen=True)
class Ink:
    colors: tuple  # RGBA by tone
    material: Material

    def of(self, material):
        return replace(self, material=material)


_RGB_TO_LMS = np.array([[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]])
_LMS_TO_LAB = np.array([[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02591, 0.78277, -0.80868]])
_LAB_TO_LMS, _LMS_TO_RGB = np.linalg.inv(_LMS_TO_LAB), np.linalg.inv(_RGB_TO_LMS)
_YELLOW = math.radians(100)


def rgb(code):
    return tuple(bytes.fromhex(code))


def _to_oklab(color):
    return _LMS_TO_LAB @ np.cbrt(_RGB_TO_LMS @ (np.array(color) / 255) ** 2.2)


def _from_oklab(lab):
    linear = np.clip(_LMS_TO_RGB @ (_LAB_TO_LMS @ lab) ** 3, 0, 1)
    return tuple(round(float(channel) ** (1 / 2.2) * 255) for channel in linear)


def _shade(color, lift):
    """Lighter turns towards yellow and darker away from it, as under a warm sun and a cool sky."""
    lightness, a, b = _to_oklab(color)
    hue = math.atan2(b, a)
    hue += lift * 1.1 * math.sin(_YELLOW - hue)
    chroma = math.hypot(a, b) * (1 + 0.5 * lift)
    return _from_oklab([lightness + lift, chroma * math.cos(hue), chroma * math.sin(hue) + 0.035 * lift])


def ramp(base, material, step=5, alpha=255):
    """Tones around the colour `base`, each `step` percent of lightness from the next."""
    lifts = [(tone - BASE_TONE) * step / 100 for tone in range(TONES)]
    return Ink(tuple((*_shade(rgb(base), lift), alpha) for lift in lifts), material)


def grey(base, material, step, alpha=255):
    """Neutral tones around the level `base`, for textures that take a tint."""
    levels = [base + (tone - BASE_TONE) * step for tone in range(TONES)]
    return Ink(tuple((level, level, level, alpha) for level in levels), material)


def chosen(codes, material):
    """Six colours given outright, as RRGGBB or RRGGBBAA."""
    return Ink(tuple((*rgb(code), 255)[:4] for code in codes.split()), material)


def blend(first, second, share):
    return bytes(round(a + (b - a) * share) for a, b in zip(rgb(first), rgb(second))).hex()
