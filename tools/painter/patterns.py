"""Seamless patterns: clusters, scattered motifs and laid stones. Each is a pure function of its seed."""

import math
from functools import cache
from random import Random

import numpy as np

from .drawing import SIZE, X, Y, draw, over, shade

_SIDES = ((1, 0), (-1, 0), (1, 1), (-1, 1))  # (shift, axis)


def _blur(values, passes, axis):
    for _ in range(passes):
        values = 2 * values + np.roll(values, 1, axis) + np.roll(values, -1, axis)
    return values / 4**passes


def field(seed, grain=(1, 1), size=SIZE):
    """Noise blurred `grain` times across and down. Its broad swells are removed, as they would show the tiling."""
    random = Random(seed)
    noise = np.array([[random.random() for _ in range(size)] for _ in range(size)])
    smooth = _blur(_blur(noise, grain[0], 1), grain[1], 0)
    return smooth - _blur(_blur(smooth, 6, 1), 6, 0)


def posterize(values, letters):
    """Gives each letter an equal share of the pixels, lowest values first; repeat one to give it more."""
    ranks = values.round(9).ravel().argsort(kind="stable").argsort().reshape(values.shape)
    return draw(letters)[0][ranks * len(letters) // values.size]


def _without_specks(drawing):
    """Lone pixels read as noise, so each joins its left neighbour."""
    joined = sum(drawing == np.roll(drawing, *side) for side in _SIDES)
    return np.where(joined == 0, np.roll(drawing, 1, 1), drawing)


def clusters(seed, letters, grain=(1, 1)):
    return _without_specks(posterize(field(seed, grain), letters))


def churn(seed, letters, frames, grain):
    """Clusters that melt into one another in a loop."""
    fields = [field(f"{seed}{index}", grain) for index in range(4)]
    angles = [2 * math.pi * frame / frames for frame in range(frames)]
    weights = [(math.cos(a), math.sin(a), 0.5 * math.cos(2 * a), 0.5 * math.sin(2 * a)) for a in angles]
    return [posterize(sum(w * f for w, f in zip(row, fields)), letters) for row in weights]


def _gap(a, b):
    """The shortest way from b to a across a tiling texture."""
    return (a - b + SIZE // 2) % SIZE - SIZE // 2


@cache
def spots(seed, count):
    """Places that keep their distance, without forming a grid."""
    random, places = Random(seed), []
    for _ in range(count):
        tries = [(int(random.random() * SIZE), int(random.random() * SIZE)) for _ in range(24)]
        room = [min((_gap(x, a) ** 2 + _gap(y, b) ** 2 for a, b in places), default=0) for x, y in tries]
        places.append(tries[room.index(max(room))])
    return places


def scatter(base, seed, count, *stencils):
    for index, (x, y) in enumerate(spots(seed, count)):
        base = over(base, stencils[index % len(stencils)], x, y)
    return base


def cells(seed, count, squash=1):
    """Numbers the pixels by the irregular stone that they belong to."""
    return np.argmin([_gap(X, x) ** 2 + (squash * _gap(Y, y)) ** 2 for x, y in spots(seed, count)], axis=0)


def courses(width, height, stagger=0.5):
    """Numbers the pixels by the brick that they belong to."""
    row = Y // height
    return row * SIZE + (X + (row % 2) * int(width * stagger)) % SIZE // width


def _joints(stones):
    return (stones != np.roll(stones, -1, 0)) | (stones != np.roll(stones, -1, 1))


def laid(stones, face, joint="0", variety=(0,), shadow=True):
    """Cuts the drawing `face` into bevelled stones, each shaded by one of `variety`."""
    gaps = _joints(stones)
    facing = np.roll(gaps, 1, 0) | np.roll(gaps, 1, 1)
    averted = (np.roll(gaps, -1, 0) | np.roll(gaps, -1, 1)) & shadow
    own = np.array(variety)[np.unique(stones, return_inverse=True)[1].reshape(stones.shape) % len(variety)]
    return np.where(gaps, draw(joint), shade(face, own + facing - averted))


def heaped(stones, letters):
    """Loose pebbles with no mortar, each in one of `letters`."""
    facing = stones != np.roll(stones, 1, 0)
    return shade(draw(letters)[0][stones % len(letters)], np.where(_joints(stones), -1, facing))
