"""Turns a drawing and its inks into a colour image and its LabPBR 1.3 normal and specular maps."""

import numpy as np

from .drawing import SIZE
from .ink import BASE_TONE, TONES

# By tone. The darkest two draw joints and cracks; the rest are the surface.
_DEPTH = (1, 0.68, 0.32, 0.16, 0.06, 0)
_EMISSION = (0.2, 0.35, 0.55, 0.72, 0.88, 1)
_TEXELS_DEEP = SIZE / 4  # what a height of zero stands for


def _look_up(drawing, inks, value_of, clear):
    # Clear pixels are -1, so they read the last row.
    return np.array([value_of(ink, tone) for ink in inks for tone in range(TONES)] + [clear])[np.maximum(drawing, -1)]


def color_map(drawing, inks):
    # Clear pixels keep a likely colour, for filters that blend them in.
    return _look_up(drawing, inks, lambda ink, tone: ink.colors[tone], (*inks[0].colors[2][:3], 0))


def _specular(ink, tone):
    material = ink.material
    smoothness = min(material.smoothness * (1 + 0.1 * material.relief * (tone - BASE_TONE)), 1)
    scattering = 65 + 190 * material.subsurface if material.subsurface else 64 * material.porosity
    emission = 254 * material.emission * _EMISSION[tone] if material.emission else 255
    return round(255 * smoothness), material.f0, round(scattering), round(emission)


def specular_map(drawing, inks):
    return _look_up(drawing, inks, _specular, (*_specular(inks[0], BASE_TONE)[:3], 255))


def normal_map(drawing, inks):
    depth = _look_up(drawing, inks, lambda ink, tone: ink.material.relief * _DEPTH[tone], 0.0)
    left, right, above, below = (np.roll(depth, shift, axis) for axis in (1, 0) for shift in (1, -1))
    x, y = (right - left) * 0.6, (below - above) * 0.6
    length = np.sqrt(x * x + y * y + 1)
    hollow = np.maximum(depth - (left + right + above + below) / 4, 0)
    occlusion = np.clip(0.35 * hollow + 0.12 * depth, 0, 1)
    height = 1 - (depth - depth.min()) / _TEXELS_DEEP
    channels = [127.4 + 127 * x / length, 127.4 + 127 * y / length, 255 * (1 - occlusion), 255 * height]
    return np.dstack(channels).round()
