"""The parent models, under the names and texture variables that resource packs expect."""

from .elements import FACES, FLIPPED, WHOLE, box, crossed, cube, face, hashed, on_floor, post, sheet, turned


def _cubes(pack):
    own = {name: f"#{name}" for name in FACES}
    pack.model("block")
    pack.model("thin_block", "block")
    pack.model("cube", [cube(**own)])
    pack.model("cube_mirrored", [cube(**{name: face(texture, FLIPPED) for name, texture in own.items()})])
    turns = {"down": 180, "west": 270, "east": 90}
    pack.model("cube_directional", [cube(**{name: face(own[name], turn=turns.get(name)) for name in FACES})])
    pack.model("cube_all", [cube("#all")])
    pack.model("cube_mirrored_all", [cube(face("#all", FLIPPED))])
    pack.model("leaves", [cube("#all", tint=True)])
    pack.model("cube_column", [cube("#side", ends="#end")])
    pack.model("cube_column_horizontal", [cube("#side", down="#end", up=face("#end", turn=180))])
    pack.model("cube_top", [cube("#side", up="#top")])
    pack.model("cube_bottom_top", [cube("#side", up="#top", down="#bottom")])
    pack.model("orientable_with_bottom", [cube("#side", up="#top", down="#bottom", north="#front")])
    pack.model("orientable", "orientable_with_bottom", bottom="#top")
    pack.model("orientable_vertical", [cube("#side", up="#front")])
    pack.model("template_single_face", [cube(north="#texture")])
    turns = {"north": 90, "south": 270, "east": 180}
    pack.model("template_glazed_terracotta", [cube(**{name: face("#pattern", turn=turns.get(name)) for name in FACES})])


def _steps(pack):
    def part(start, end, **faces):
        return box(start, end, "#side", **{"up": "#top", "down": "#bottom"} | faces)

    lower, step = part((0, 0, 0), (16, 8, 16)), part((8, 8, 0), (16, 16, 16), down=None)
    pack.model("slab", [lower])
    pack.model("slab_top", [part((0, 8, 0), (16, 16, 16))])
    pack.model("stairs", [lower, step])
    pack.model("inner_stairs", [lower, step, part((0, 8, 8), (8, 16, 16), down=None, east=None)])
    pack.model("outer_stairs", [lower, part((8, 8, 8), (16, 16, 16), down=None)])


def _gate(drop, is_open):
    def part(x0, y0, z0, x1, y1, z1, **faces):
        return box((x0, y0 - drop, z0), (x1, y1 - drop, z1), "#texture", **faces)

    posts = [part(x, 5, 7, x + 2, 16, 9) for x in (0, 14)]
    if is_open:
        rails = [part(x, y, 9, x + 2, y + 3, 13, north=None, south=None) for x in (0, 14) for y in (6, 12)]
        return posts + rails + [part(x, 6, 13, x + 2, 15, 15) for x in (0, 14)]
    rails = [part(2, y, 7, 14, y + 3, 9, west=None, east=None) for y in (6, 12)]
    return posts + rails + [part(6, 9, 7, 10, 12, 9, up=None, down=None)]


def _barriers(pack):
    pack.model("fence_post", [post(4, 0, 16, "#texture")])
    pack.model("fence_side", [box((7, y, 0), (9, y + 3, 6), "#texture", south=None) for y in (6, 12)])
    for height, drop in (("", 0), ("_wall", 3)):
        pack.model(f"template_fence_gate{height}", _gate(drop, False))
        pack.model(f"template_fence_gate{height}_open", _gate(drop, True))
    ledges = [box((0, y, 11), (16, y + 4, 13), "#all", south=None) for y in (0, 12)]
    pack.model("template_shelf", [box((0, 0, 13), (16, 16, 16), "#all"), *ledges])
    pack.model("template_wall_post", [post(8, 0, 16, "#wall")])
    pack.model("template_wall_side", [box((5, 0, 0), (11, 14, 8), "#wall", south=None)])
    pack.model("template_wall_side_tall", [box((5, 0, 0), (11, 16, 8), "#wall", south=None)])


def _panes(pack):
    parts = {
        "post": post(2, 0, 16, ends="#edge"),
        "side": box((7, 0, 0), (9, 16, 7), "#edge", west="#pane", east="#pane", south=None),
        "side_alt": box((7, 0, 9), (9, 16, 16), "#edge", west="#pane", east="#pane", north=None),
        "noside": post(2, 0, 16, north="#pane"),
        "noside_alt": post(2, 0, 16, east="#pane"),
    }
    for name, element in parts.items():
        pack.model(f"template_glass_pane_{name}", [element], smooth=False)


def _doors(pack):
    for half, end in (("bottom", "down"), ("top", "up")):
        texture = f"#{half}"
        for pose, flip in (("left", False), ("left_open", True), ("right", True), ("right_open", False)):
            outer, inner = (FLIPPED, WHOLE) if flip else (WHOLE, FLIPPED)
            faces = {"west": face(texture, outer), "east": face(texture, inner), end: face(texture, (0, 0, 2, 16))}
            leaf = box((0, 0, 0), (3, 16, 16), sides=face(texture, (0, 0, 2, 16)), **faces)
            pack.model(f"door_{half}_{pose}", [leaf], smooth=False)
    rim = face("#texture", (0, 0, 16, 3))
    upright_rim = face("#texture", (0, 0, 16, 3), 90)
    poses = {
        "bottom": box((0, 0, 0), (16, 3, 16), rim, ends="#texture"),
        "top": box((0, 13, 0), (16, 16, 16), rim, ends="#texture"),
        "open": box((0, 0, 13), (16, 16, 16), upright_rim, ends=rim, north="#texture", south="#texture"),
    }
    for pose, element in poses.items():
        pack.model(f"template_trapdoor_{pose}", [element])
        pack.model(f"template_orientable_trapdoor_{pose}", f"template_trapdoor_{pose}")


def _floor_pieces(pack):
    pack.model("button", [box((5, 0, 6), (11, 2, 10), "#texture")])
    pack.model("button_pressed", [box((5, 0, 6), (11, 1, 10), "#texture")])
    pack.model("pressure_plate_up", [post(14, 0, 1, "#texture")])
    pack.model("pressure_plate_down", [post(14, 0, 0.5, "#texture")])
    pack.model("carpet", [post(16, 0, 1, "#wool")])
    pack.model("template_farmland", [post(16, 0, 15, "#dirt", up="#top")])
    pack.model("rail_flat", [on_floor("#rail", 1)], smooth=False)
    pack.model("rail_curved", "rail_flat")
    for name, angle in (("ne", 45), ("sw", -45)):
        slope = turned(on_floor("#rail", 9), "x", angle, (8, 9, 8), rescale=True)
        pack.model(f"template_rail_raised_{name}", [slope], smooth=False)


def _plants(pack):
    pack.model("cross", crossed("#cross"), smooth=False)
    pack.model("tinted_cross", crossed("#cross", tint=True), smooth=False)
    pack.model("crop", hashed("#crop", -1), smooth=False)
    pack.model("template_seagrass", hashed("#texture", 0), smooth=False)
    pot = post(6, 0, 6, "#flowerpot")
    textures = {"flowerpot": "flower_pot"}
    pack.model("flower_pot", [pot], smooth=False, **textures)
    for name, tint in (("flower_pot_cross", False), ("tinted_flower_pot_cross", True)):
        pack.model(name, [pot, *crossed("#plant", 10.8, 6, 18, tint=tint)], smooth=False, **textures)


def _lantern(lift):
    body = post(6, lift, lift + 7, face("#lantern", (0, 2, 6, 9)), ends=face("#lantern", (0, 9, 6, 15)))
    cap = post(4, lift + 7, lift + 9, face("#lantern", (1, 0, 5, 2)), up=face("#lantern", (1, 10, 5, 14)), down=None)
    if lift:
        return [body, cap, *crossed("#lantern", 3, 10, 16, (11, 6, 14, 12), (11, 0, 14, 6), rescale=False)]
    return [body, cap, *crossed("#lantern", 3, 9, 11, (11, 1, 14, 3), (11, 10, 14, 12), rescale=False)]


def torch_stick(x, y, z, height=10, texture="#torch"):
    looks = {"up": face(texture, (7, 6, 9, 8)), "down": face(texture, (7, 13, 9, 15))}
    return box((x, y, z), (x + 2, y + height, z + 2), face(texture, (7, 6, 9, 6 + height)), shade=False, **looks)


def _lights(pack):
    pack.model("template_torch", [torch_stick(7, 0, 7)], smooth=False)
    pack.model("template_torch_wall", [turned(torch_stick(-1, 3.5, 7), "z", -22.5, (0, 3.5, 8))], smooth=False)
    pack.model("template_lantern", _lantern(0))
    pack.model("template_hanging_lantern", _lantern(1))
    flames = [
        turned(sheet((0, 0, 8.8), (16, 22.4, 8.8), "#fire", WHOLE), "x", -22.5, rescale=True),
        turned(sheet((0, 0, 7.2), (16, 22.4, 7.2), "#fire", WHOLE), "x", 22.5, rescale=True),
        turned(sheet((8.8, 0, 0), (8.8, 22.4, 16), "#fire", WHOLE), "z", -22.5, rescale=True),
        turned(sheet((7.2, 0, 0), (7.2, 22.4, 16), "#fire", WHOLE), "z", 22.5, rescale=True),
    ]
    pack.model("template_fire_floor", flames, smooth=False)
    pack.model("template_fire_side", [sheet((0, 0, 0.01), (16, 22.4, 0.01), "#fire", WHOLE)], smooth=False)


def add(pack):
    for group in (_cubes, _steps, _barriers, _panes, _doors, _floor_pieces, _plants, _lights):
        group(pack)
