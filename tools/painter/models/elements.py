"""Builds the elements of a model, in sixteenths of a block."""

# The axis of each face, and where the block ends on that side.
_BOUNDS = {"down": (1, 0), "up": (1, 16), "north": (2, 0), "south": (2, 16), "west": (0, 0), "east": (0, 16)}
FACES = tuple(_BOUNDS)
SIDES = FACES[2:]
WHOLE, FLIPPED = (0, 0, 16, 16), (16, 0, 0, 16)


def face(texture, uv=None, turn=0, cull=None):
    """`cull` names the neighbour that hides a face which does not touch it."""
    extras = {"uv": uv, "rotation": turn, "cullface": cull}
    return {"texture": texture} | {key: value for key, value in extras.items() if value}


def box(start, end, rest=None, *, sides=None, ends=None, tint=False, shade=True, **named):
    """A face takes its own keyword, else `sides` or `ends`, else `rest`; None leaves it out.

    A face on the surface of the block is culled by the neighbour there.
    """
    faces = {}
    for name, (axis, bound) in _BOUNDS.items():
        look = named.get(name, (sides if name in SIDES else ends) or rest)
        if look is None:
            continue
        faces[name] = face(look) if isinstance(look, str) else dict(look)
        if (end if bound else start)[axis] == bound and min(start) >= 0 and max(end) <= 16:
            faces[name].setdefault("cullface", name)
        if tint:
            faces[name]["tintindex"] = 0
    return {"from": start, "to": end, "faces": faces} | ({} if shade else {"shade": False})


def cube(rest=None, **options):
    return box((0, 0, 0), (16, 16, 16), rest, **options)


def post(width, bottom, top, rest=None, **options):
    """A box around the vertical axis."""
    near = (16 - width) // 2 if width % 2 == 0 else (16 - width) / 2
    return box((near, bottom, near), (16 - near, top, 16 - near), rest, **options)


def sheet(start, end, texture, uv=None, **options):
    """A flat element that shows from both sides."""
    axis = next(axis for axis in range(3) if start[axis] == end[axis])
    front, back = (name for name in FACES if _BOUNDS[name][0] == axis)
    return box(start, end, **{front: face(texture, uv), back: face(texture, uv)}, **{"shade": False} | options)


def turned(element, axis, angle, origin=(8, 8, 8), rescale=False):
    rotation = {"origin": origin, "axis": axis, "angle": angle} | ({"rescale": True} if rescale else {})
    return element | {"rotation": rotation}


def crossed(texture, width=14.4, bottom=0, top=16, uv=WHOLE, second_uv=None, rescale=True, **options):
    """Two upright sheets on the diagonals."""
    near, far = round(8 - width / 2, 2), round(8 + width / 2, 2)
    first = sheet((near, bottom, 8), (far, top, 8), texture, uv, **options)
    second = sheet((8, bottom, near), (8, top, far), texture, second_uv or uv, **options)
    return [turned(element, "y", 45, rescale=rescale) for element in (first, second)]


def hashed(texture, bottom):
    """Four upright sheets, like a # from above."""
    across = [sheet((0, bottom, at), (16, bottom + 16, at), texture, WHOLE) for at in (4, 12)]
    return across + [sheet((at, bottom, 0), (at, bottom + 16, 16), texture, WHOLE) for at in (4, 12)]


def against_north(texture, gap=0.8, **options):
    """A sheet that lies on the wall to the north, as a vine does."""
    return box((0, 0, gap), (16, 16, gap), north=face(texture, FLIPPED), south=texture, shade=False, **options)


def on_floor(texture, height, **options):
    return box((0, height, 0), (16, height, 16), ends=texture, **options)
