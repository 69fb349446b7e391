"""Block states that place a ready model."""

from ..pack import block_id

BOOLEANS = ("false", "true")
# The turn that points a model's north side each way.
COMPASS = {"north": 0, "east": 90, "south": 180, "west": 270}
# The turns that point a model's north side, or its top, each of the six ways.
FROM_NORTH = {way: {"y": y} for way, y in COMPASS.items()} | {"up": {"x": 270}, "down": {"x": 90}}
FROM_UP = {way: {"x": 90, "y": y} for way, y in COMPASS.items()} | {"up": {}, "down": {"x": 180}}


def use(model, x=0, y=0, uvlock=False):
    turns = {axis: angle % 360 for axis, angle in (("x", x), ("y", y)) if angle % 360}
    return {"model": block_id(model)} | turns | ({"uvlock": True} if uvlock and turns else {})


def any_turn(model):
    return [use(model, y=y) for y in COMPASS.values()]


def _key(*conditions):
    return ",".join(sorted(filter(None, ",".join(conditions).split(","))))


def _by_condition(models):
    return {"": models} if isinstance(models, str) else models


def plain(pack, name, models=None):
    """Here and below, `models` is one model's name, or several by condition; by default the block's own."""
    pack.variants(name, {key: use(model) for key, model in _by_condition(models or name).items()})


def oriented(pack, name, models, turns):
    cases = _by_condition(models or name).items()
    pack.variants(name, {_key(way, key): use(model, **turn) for way, turn in turns.items() for key, model in cases})


def horizontal(pack, name, models=None, front="north"):
    """`front` is the way that the model faces as drawn."""
    oriented(pack, name, models, {f"facing={way}": {"y": y - COMPASS[front]} for way, y in COMPASS.items()})


def directional(pack, name, models=None, turns=FROM_UP):
    oriented(pack, name, models, {f"facing={way}": turn for way, turn in turns.items()})


def along_axis(pack, name, models=None):
    oriented(pack, name, models, {"axis=x": {"x": 90, "y": 90}, "axis=y": {}, "axis=z": {"x": 90}})


def attached(pack, name, models=None):
    """On a floor, wall or ceiling, as a lever is."""
    mounts = {"floor": (0, 0), "wall": (90, 0), "ceiling": (180, 180)}
    turns = {
        f"face={mount},facing={way}": {"x": x, "y": y + extra}
        for mount, (x, extra) in mounts.items()
        for way, y in COMPASS.items()
    }
    oriented(pack, name, models, turns)


def arms(model, value="true", uvlock=True):
    """Multipart cases that show a north-pointing model towards each connected side."""
    return [({way: value}, use(model, y=y, uvlock=uvlock)) for way, y in COMPASS.items()]


def on_faces(model, value="true", faces=FROM_NORTH):
    """Multipart cases that show a model of the north face on each face that is set."""
    return [({way: value}, use(model, **FROM_NORTH[way], uvlock=True)) for way in faces]
