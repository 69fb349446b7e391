"""Whole blocks of the common shapes: their models and states, and for the simplest their texture too."""

from itertools import product

from ..drawing import halves
from .states import BOOLEANS, COMPASS, along_axis, arms, attached, horizontal, oriented, plain, use


def simple(pack, name, shape, **textures):
    plain(pack, name, pack.model(name, shape, **textures))


def solid(pack, name, drawing, *inks):
    pack.texture(name, drawing, *inks)
    simple(pack, name, "cube_all", all=name)


def natural(pack, name, drawing, *inks, turns=(0, 90, 180, 270)):
    """A cube that is turned and mirrored at random, which hides the tiling."""
    pack.texture(name, drawing, *inks)
    models = pack.model(name, "cube_all", all=name), pack.model(f"{name}_mirrored", "cube_mirrored_all", all=name)
    pack.variants(name, {"": [use(model, y=y) for model in models for y in turns]})


def faces(pack, name, inks, **drawings):
    """Paints `name_side`, `name_top` and so on, and returns their names by part."""
    for part, drawing in drawings.items():
        pack.texture(f"{name}_{part}", drawing, *inks)
    return {part: f"{name}_{part}" for part in drawings}


def pillar(pack, name, side, end):
    along_axis(pack, name, pack.model(name, "cube_column", side=side, end=end))


def plant(pack, name, drawing, *inks, tinted=False, potted=False):
    prefix = "tinted_" if tinted else ""
    pack.texture(name, drawing, *inks)
    simple(pack, name, f"{prefix}cross", cross=name)
    if potted:
        simple(pack, f"potted_{name}", f"{prefix}flower_pot_cross", plant=name)


def sprite(pack, name, drawing, *inks, parent="cross", variable="cross"):
    """A texture and a model of the same name, which it returns."""
    pack.texture(name, drawing, *inks)
    return pack.model(name, parent, **{variable: name})


def tall_plant(pack, name, drawing, *inks, parent="cross", variable="cross"):
    parts = zip(("lower", "upper"), ("bottom", "top"), halves(drawing))
    shape = {"parent": parent, "variable": variable}
    plain(pack, name, {f"half={half}": sprite(pack, f"{name}_{end}", art, *inks, **shape) for half, end, art in parts})


def slab(pack, name, double, **textures):
    bottom, top = pack.model(name, "slab", **textures), pack.model(f"{name}_top", "slab_top", **textures)
    plain(pack, name, {"type=bottom": bottom, "type=double": double, "type=top": top})


def stairs(pack, name, **textures):
    models = {"straight": pack.model(name, "stairs", **textures)}
    models |= {bend: pack.model(f"{name}_{bend}", f"{bend}_stairs", **textures) for bend in ("inner", "outer")}
    variants = {}
    shapes = ("straight", "inner_left", "inner_right", "outer_left", "outer_right")
    for (way, y), half, shape in product(COMPASS.items(), ("bottom", "top"), shapes):
        bend, _, hand = shape.partition("_")
        extra = {("bottom", "left"): -90, ("top", "right"): 90}.get((half, hand), 0)
        placed = use(models[bend], 180 * (half == "top"), y - 90 + extra, uvlock=True)
        variants[f"facing={way},half={half},shape={shape}"] = placed
    pack.variants(name, variants)


def wall(pack, name, texture):
    parts = ("post", "side", "side_tall")
    post, low, tall = (pack.model(f"{name}_{part}", f"template_wall_{part}", wall=texture) for part in parts)
    pack.multipart(name, [({"up": "true"}, use(post)), *arms(low, "low"), *arms(tall, "tall")])


def cut_forms(pack, block, stem=None, *, walls=True, side=None, top=None, bottom=None):
    """The stairs, slab and wall of a block. `stone_bricks` gives `stone_brick_slab`."""
    stem, side = stem or block.removesuffix("s"), side or block
    textures = {"side": side, "top": top or side, "bottom": bottom or top or side}
    stairs(pack, f"{stem}_stairs", **textures)
    slab(pack, f"{stem}_slab", block, **textures)
    if walls:
        wall(pack, f"{stem}_wall", side)


def fence(pack, name, texture):
    post, side = (pack.model(f"{name}_{part}", f"fence_{part}", texture=texture) for part in ("post", "side"))
    pack.multipart(name, [({}, use(post)), *arms(side)])


def gate(pack, name, texture):
    models = {}
    for in_wall, is_open in product(BOOLEANS, BOOLEANS):
        pose = "_wall" * (in_wall == "true") + "_open" * (is_open == "true")
        model = pack.model(name + pose, f"template_fence_gate{pose}", texture=texture)
        models[f"in_wall={in_wall},open={is_open}"] = model
    oriented(pack, name, models, {f"facing={way}": {"y": y + 180, "uvlock": True} for way, y in COMPASS.items()})


def door(pack, name, drawing, *inks):
    bottom, top = halves(drawing)
    textures = faces(pack, name, inks, bottom=bottom, top=top)
    variants = {}
    parts, hinges = (("lower", "bottom"), ("upper", "top")), (("left", 90), ("right", 270))
    for (half, end), (hinge, swing), is_open in product(parts, hinges, (False, True)):
        pose = f"{end}_{hinge}" + "_open" * is_open
        model = pack.model(f"{name}_{pose}", f"door_{pose}", **textures)
        for way, y in COMPASS.items():
            key = f"facing={way},half={half},hinge={hinge},open={BOOLEANS[is_open]}"
            variants[key] = use(model, y=y - 90 + swing * is_open)
    pack.variants(name, variants)


def trapdoor(pack, name, drawing, *inks):
    pack.texture(name, drawing, *inks)
    poses = {"half=bottom,open=false": "bottom", "half=top,open=false": "top", "open=true": "open"}
    parent = "template_orientable_trapdoor"
    models = {key: pack.model(f"{name}_{pose}", f"{parent}_{pose}", texture=name) for key, pose in poses.items()}
    horizontal(pack, name, models)


def button(pack, name, texture):
    poses = zip(BOOLEANS, ("", "_pressed"))
    attached(
        pack, name, {f"powered={on}": pack.model(name + pose, f"button{pose}", texture=texture) for on, pose in poses}
    )


def pressure_plate(pack, name, texture, released=("powered=false",), pressed=("powered=true",)):
    up = pack.model(name, "pressure_plate_up", texture=texture)
    down = pack.model(f"{name}_down", "pressure_plate_down", texture=texture)
    plain(pack, name, dict.fromkeys(released, up) | dict.fromkeys(pressed, down))


def pane(pack, name, texture, edge):
    def part(kind, y=0):
        return use(f"{name}_{kind}", y=y)

    for kind in ("post", "side", "side_alt", "noside", "noside_alt"):
        pack.model(f"{name}_{kind}", f"template_glass_pane_{kind}", pane=texture, edge=edge)
    joined = (part("side"), part("side", 90), part("side_alt"), part("side_alt", 90))
    bare = (part("noside"), part("noside_alt"), part("noside_alt", 90), part("noside", 270))
    cases = [({way: value}, model) for value, row in zip(BOOLEANS, (bare, joined)) for way, model in zip(COMPASS, row)]
    pack.multipart(name, [({}, part("post")), *cases])
